// Most reasons read: "<The clue>. Since <premises>, <the point>, so <facts>."
#include "solvers/language/reasons/reasons.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

#include "solvers/language/reasons/prose.h"

// The point of an argument from one clue, when it gives facts and when it is a contradiction.
static const struct {
  const char *holds, *fails;
} POINTS[] = {
    [REASON_MARKS] = {"each mark tells of its own place", ""},
    [REASON_MARKED_COPIES] = {"its marks settle the other copies",
                              "the code would not have as many copies as the marks show"},
    [REASON_RIGHT_FOUND] = {"in it is right", "it would have too many right"},
    [REASON_RIGHT_LEFT] = {"can be right", "it would have too few right"},
    [REASON_IN_PLACE_FOUND] = {"in it is in place", "it would have too many in place"},
    [REASON_IN_PLACE_LEFT] = {"can be in place", "it would have too few in place"},
    [REASON_MISPLACED_FOUND] = {"", "it would have too many misplaced"},
};

// Unlike a symbol, they may take a capital.
static void say_words(Prose *prose, const char *words) {
  say(prose, "%c%s", prose->opens_sentence ? toupper(*words) : *words, words + 1);
}

static void say_premises(Prose *prose, const Reason *reason) {
  if (!reason->premises.count && !reason->needs_distinct)
    return;
  say(prose, "since ");
  if (reason->needs_distinct)
    say(prose, "no %s repeats%s", prose->noun, reason->premises.count ? ", and " : "");
  say_facts(prose, reason->premises);
  say(prose, ", ");
}

static void say_conclusion(Prose *prose, const Reason *reason) {
  if (!reason->facts.count)
    return;
  say(prose, prose->opens_sentence ? "so " : ", so ");
  say_facts(prose, reason->facts);
}

static void say_stock_taking(Prose *prose, const Reason *reason) {
  if (reason->kind == REASON_LAST_SYMBOL && reason->facts.count) {
    say(prose, reason->needs_distinct ? "with no repeats, only " : "only ");
    say_symbols(prose, reason->facts.at->symbols, "");
    say(prose, " is left for the ");
    say_positions(prose, reason->positions, "");
    say(prose, " place");
    return;
  }
  if (!reason->facts.count)
    say(prose, "but ");
  say_premises(prose, reason);
  if (reason->kind == REASON_LAST_SYMBOL) {
    say(prose, "nothing is left for the ");
    say_positions(prose, reason->positions, "");
    say(prose, " place");
    return;
  }
  say(prose, reason->kind == REASON_LAST_PLACE && reason->facts.count ? "one place is left for "
                                                                      : "no place is left for ");
  say_symbols(prose, reason->symbols, "");
  say_conclusion(prose, reason);
}

static void say_kept_in_place(Prose *prose, const Reason *reason) {
  say_stop(prose);
  say(prose, "any %s of it that is in the code is where this guess has it", prose->noun);
  if (reason->symbols) {
    say(prose, ", apart from the misplaced ");
    say_symbols(prose, reason->symbols, " and ");
  }
  say_stop(prose);
  say_premises(prose, reason);
  say(prose, "it follows that ");
  say_facts(prose, reason->facts);
}

static void say_point(Prose *prose, const Reason *reason) {
  if (reason->kind == REASON_RIGHT_FOUND || reason->kind == REASON_IN_PLACE_FOUND) {
    say(prose, reason->premises.count ? "nothing else " : "nothing ");
  } else if (reason->kind == REASON_RIGHT_LEFT) {
    say(prose, "only its ");
    say_symbols(prose, reason->symbols, " and ");
    say(prose, " ");
  } else if (reason->kind == REASON_IN_PLACE_LEFT) {
    say(prose, "only its ");
    say_positions(prose, reason->positions, " and ");
    say(prose, " %s%s ", prose->noun, plural(count_bits(reason->positions)));
  }
  say_words(prose, POINTS[reason->kind].holds);
}

static void say_one_clue(Prose *prose, const Reason *reason) {
  if (reason->kind == REASON_MISPLACED_FOUND && reason->facts.count) {
    say_kept_in_place(prose, reason);
    return;
  }
  if (reason->premises.count || reason->needs_distinct || prose->opens_sentence ||
      !reason->facts.count) {
    say_stop(prose);
    say_premises(prose, reason);
    if (reason->facts.count)
      say_point(prose, reason);
    else
      say_words(prose, POINTS[reason->kind].fails);
  }
  say_conclusion(prose, reason);
}

static void say_comparison(Prose *prose, const Reason *reason) {
  bool in_place = reason->kind == REASON_COMPARE_IN_PLACE;
  const Code *guess = &prose->puzzle->clues[reason->cited.at[0]].guess;
  say(prose, "leaving aside the ");
  int said = 0;
  for (uint64_t rest = reason->shared; rest; rest &= rest - 1) {
    say_separator(prose, said++, count_bits(reason->shared), " and ");
    say_symbol(prose, guess->at[lowest_bit(rest)]);
  }
  say(prose, " that they %s, ", in_place ? "place alike" : "share");
  say_guess(prose, reason->cited.at[0]);
  say(prose, reason->amount < 0 ? " has at most " : " has at least ");
  if (reason->amount)
    say_number(prose, abs(reason->amount));
  say(prose, "%s %s %s ",
      reason->amount > 0 ? " more"
      : reason->amount   ? " fewer"
                         : "as many",
      in_place ? "in place" : "right", reason->amount ? "than" : "as");
  say_guess(prose, reason->cited.at[1]);
  say_stop(prose);
  say_premises(prose, reason);
  say(prose, reason->facts.count ? "that works only if " : "that cannot be");
  say_facts(prose, reason->facts);
}

static void say_count_of_right(Prose *prose, const Reason *reason) {
  say_premises(prose, reason);
  say(prose, "the code still needs ");
  say_number(prose, reason->amount);
  say(prose, " %s%s from among ", prose->noun, plural(reason->amount));
  say_symbols(prose, reason->symbols, " and ");
  if (reason->shared) {
    say(prose, ", even with ");
    say_symbols(prose, reason->shared, " and ");
    say(prose, " counting for both guesses");
  }
  say_stop(prose);
  int room = count_bits(reason->positions);
  say(prose, room ? "there %s only " : "there %s ", room > 1 ? "are" : "is");
  say_number(prose, room);
  say(prose, " place%s for %s", room > 1 ? "s" : "", reason->amount > 1 ? "them" : "it");
  say_conclusion(prose, reason);
}

static void say_count_in_place(Prose *prose, const Reason *reason) {
  int length = prose->puzzle->length;
  say(prose, "between them they need ");
  say_number(prose, reason->amount);
  say(prose, " matches in place");
  say_stop(prose);
  say_premises(prose, reason);
  int total = 0;
  for (int i = 0; i < length; i++) {
    say_separator(prose, i, length, " and ");
    say(prose, "the ");
    say_positions(prose, bit(i), "");
    say(prose, i ? " " : " %s can match %s", prose->noun, reason->supply[0] ? "at most " : "");
    if (reason->supply[i])
      say_number(prose, reason->supply[i]);
    say(prose, "%s%s", reason->supply[i] ? "" : "none", i ? "" : " of them");
    total += reason->supply[i];
  }
  say_stop(prose);
  say(prose, "that is %s", reason->facts.count ? "just enough" : "too few");
  say(prose, " (%d)", total);
  say_conclusion(prose, reason);
}

static void say_ways(Prose *prose, Combinations ways, uint64_t positions) {
  for (int i = 0; i < ways.count; i++) {
    say_separator(prose, i, ways.count, " or ");
    say_code(prose, &ways.at[i], positions);
  }
}

static void say_trial(Prose *prose, const Reason *reason) {
  bool is_whole = reason->positions == low_bits(prose->puzzle->length);
  say_stop(prose);
  say_premises(prose, reason);
  if (!reason->facts.count) {
    say(prose, prose->has_dictionary ? "no listed word fits" : "that cannot be");
    return;
  }
  if (!reason->ways.count || count_bits(reason->positions) == 1) {
    say(prose, prose->has_dictionary ? "a listed word fits only if " : "that works only if ");
    say_facts(prose, reason->facts);
    return;
  }
  if (reason->tried.count)
    say(prose, "by the %s ", reason->tried_by == *reason->cited.at ? "former" : "latter");
  say(prose, prose->has_dictionary ? "of the listed words the " : "the ");
  if (!is_whole)
    say_positions(prose, reason->positions, " and ");
  say(prose, is_whole ? "code can only be " : " %ss can only be ", prose->noun);
  if (reason->tried.count) {
    say_ways(prose, reason->tried, reason->positions);
    say(prose, ", and the other leaves only ");
  }
  say_ways(prose, reason->ways, reason->positions);
  say_stop(prose);
  say_conclusion(prose, reason);
}

static void say_reasons(Prose *prose, ReasonList reasons, const Reason *within);

static void say_supposition(Prose *prose, const Reason *reason, const Reason *within) {
  Fact supposed = reason->supposed;
  say(prose, within ? "suppose also that " : "suppose ");
  say_facts(prose, (FactList){&supposed, 1});
  say_stop(prose);
  say_reasons(prose, reason->consequences, reason);
  say(prose, within ? "so, still supposing that " : "so the supposition fails: ");
  if (within) {
    supposed = within->supposed;
    say_facts(prose, (FactList){&supposed, 1});
    say(prose, ", ");
  }
  say_facts(prose, reason->facts);
}

static bool cite_the_same(const Reason *a, const Reason *b) {
  return a->cited.count == 1 && b->cited.count == 1 && *a->cited.at == *b->cited.at;
}

static void say_reasons(Prose *prose, ReasonList reasons, const Reason *within) {
  for (const Reason *reason = reasons.at; reason < reasons.at + reasons.count; reason++) {
    if (reason->cited.count && !(reason > reasons.at && cite_the_same(reason - 1, reason))) {
      if (!reason->facts.count)
        say(prose, "but ");
      say_constraints(prose, reason->cited);
    }
    if (reason->kind > REASON_MISPLACED_FOUND && reason->kind != REASON_TRIAL)
      say_stop(prose);
    if (reason->kind <= REASON_NO_PLACE)
      say_stock_taking(prose, reason);
    else if (reason->kind <= REASON_MISPLACED_FOUND)
      say_one_clue(prose, reason);
    else if (reason->kind <= REASON_COMPARE_IN_PLACE)
      say_comparison(prose, reason);
    else if (reason->kind == REASON_COUNT_RIGHT)
      say_count_of_right(prose, reason);
    else if (reason->kind == REASON_COUNT_IN_PLACE)
      say_count_in_place(prose, reason);
    else if (reason->kind == REASON_TRIAL)
      say_trial(prose, reason);
    else
      say_supposition(prose, reason, within);
    say_stop(prose);
  }
}

static void say_outcome(Prose *prose, const Knowledge *known, size_t solution_count) {
  if (solution_count > 1) {
    say(prose, "that is all that can be known: %zu codes fit", solution_count);
  } else {
    Code code = {{0}};
    for (int i = 0; i < prose->puzzle->length; i++)
      code.at[i] = (uint8_t)lowest_bit(known->positions[i]);
    say(prose, "the code is ");
    say_code(prose, &code, low_bits(prose->puzzle->length));
  }
  say_stop(prose);
}

Status step_describe(Budget *budget, const Puzzle *puzzle, const Explanation *explanation,
                     size_t step, const char **text) {
  assert(step < explanation->steps.count);
  Prose prose = {buffer_growing(budget), puzzle,
                 alphabet_is_digits(&puzzle->alphabet) ? "digit" : "symbol",
                 explanation->has_dictionary, .opens_sentence = true};
  say_reasons(&prose, explanation->steps.at[step].reasons, NULL);
  if (step + 1 == explanation->steps.count)
    say_outcome(&prose, &explanation->steps.at[step].known, explanation->solution_count);
  *text = prose.out.data;
  return budget->status;
}
