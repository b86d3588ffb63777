// Most reasons read: "<The clue>. Since <premises>, <the point>, so <facts>."
#include "solvers/language/reasons/reasons.h"

#include <assert.h>
#include <stdlib.h>

#include "solvers/language/reasons/prose.h"

// The point of an argument from one clue, when it gives facts and when it is a contradiction.
static const struct {
  const char *holds, *fails;
} POINTS[] = {
    [REASON_MARKS] = {"each mark tells of its own place", ""},
    [REASON_MARKED_COPIES] = {"its marks allow no further copy",
                              "the code would not have as many copies as the marks show"},
    [REASON_RIGHT_FOUND] = {"in it is right", "it would have too many right"},
    [REASON_RIGHT_LEFT] = {"can be right", "it would have too few right"},
    [REASON_IN_PLACE_FOUND] = {"in it is in place", "it would have too many in place"},
    [REASON_IN_PLACE_LEFT] = {"can be in place", "it would have too few in place"},
    [REASON_RIVALS] =
        {", and cannot share it. The guess needs one of them, and all else that can be right", ""},
    [REASON_MISPLACED_FOUND] = {"", "it would have too many misplaced"},
};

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
  if (!reason->facts.count)
    say(prose, "no place is left for ");
  say_symbols(prose, reason->symbols, "");
  if (reason->kind == REASON_NO_PLACE) {
    say(prose, " has no place and is out");
  } else if (reason->facts.count) {
    say(prose, " can only be ");
    say_positions(prose, bit(reason->facts.at->position), "");
  }
}

static void say_kept_in_place(Prose *prose, const Reason *reason) {
  say_stop(prose);
  say_premises(prose, reason);
  say(prose, "and nothing in it ");
  if (reason->symbols) {
    say(prose, "but ");
    say_symbols(prose, reason->symbols, " and ");
    say(prose, " ");
  }
  say(prose, "is misplaced, ");
  say_facts(prose, reason->facts);
}

static void say_point(Prose *prose, const Reason *reason) {
  FactKind first = reason->facts.at->kind;
  if (reason->kind == REASON_MARKED_COPIES && (first == FACT_AT || first == FACT_IN)) {
    say(prose, "its marks call for every copy that there is room for");
    return;
  }
  if (reason->kind == REASON_RIGHT_FOUND || reason->kind == REASON_IN_PLACE_FOUND) {
    say(prose, reason->premises.count ? "nothing else " : "nothing ");
  } else if (reason->kind == REASON_RIGHT_LEFT) {
    say(prose, "only its ");
    say_symbols(prose, reason->symbols, " and ");
    say(prose, " ");
  } else if (reason->kind == REASON_RIVALS) {
    say_symbols(prose, reason->symbols, " and ");
    say(prose, " have only the ");
    say_positions(prose, reason->positions, "");
    say(prose, " place");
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
    else if (reason->kind == REASON_IN_PLACE_LEFT && !reason->positions)
      say(prose, "nothing in it could be in place");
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
  say(prose, "between them they need ");
  say_number(prose, reason->amount);
  say(prose, " matches in place");
  say_stop(prose);
  say_premises(prose, reason);
  say(prose, "the places from first to last can give at most ");
  int total = 0;
  for (int i = 0; i < prose->puzzle->length; i++) {
    say(prose, i ? " + %d" : "%d", reason->supply[i]);
    total += reason->supply[i];
  }
  say(prose, " = %d. That is %s", total, reason->facts.count ? "just enough" : "too few");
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
  return (a->relation && b->relation && relations_are_twins(a->relation, b->relation)) ||
         (a->cited.count == 1 && b->cited.count == 1 && *a->cited.at == *b->cited.at);
}

static void say_reasons(Prose *prose, ReasonList reasons, const Reason *within) {
  const Reason *before = NULL; // the last that did more than take stock
  for (const Reason *reason = reasons.at; reason < reasons.at + reasons.count; reason++) {
    bool is_quoted = before && cite_the_same(before, reason);
    if (reason->cited.count && !is_quoted && reason->kind != REASON_TRIAL) {
      if (!reason->facts.count)
        say(prose, "but ");
      say_constraints(prose, reason->cited);
    }
    if (reason->kind > REASON_MISPLACED_FOUND)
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
    else if (reason->relation)
      say_sum(prose, reason, before);
    else if (reason->kind == REASON_TRIAL)
      say_trial(prose, reason, is_quoted);
    else
      say_supposition(prose, reason, within);
    say_stop(prose);
    before = reason->kind <= REASON_NO_PLACE ? before : reason;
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
