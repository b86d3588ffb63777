// A step's reasons, and those kinds that come from facts and clues.
#include <stdlib.h>

#include "solvers/language/write/key.h"

static int places_taken(const Reason *reason) {
  int taken = 0;
  for (int i = 0; i < reason->premises.count; i++)
    taken += fact_places(reason->premises.at[i]);
  return taken;
}

// That the symbol is in the code goes without saying, and so does what has taken several places.
static Argument barred_places(Writer *writer, const Reason *reason) {
  int taken = places_taken(reason);
  Fact facts[MAX_FACTS];
  FactList named = {.at = facts};
  for (int i = 0; i < reason->premises.count; i++) {
    Fact fact = reason->premises.at[i];
    if (fact.kind != FACT_IN && (taken < 2 || !fact_places(fact)))
      facts[named.count++] = fact;
  }
  Items items = items_with_room(writer, 2);
  if (named.count)
    items_add(&items, facts_listed(writer, NULL, named));
  if (taken > 1)
    items_add(&items, ITEM(PHRASE(writer, "fact.taken")));
  return ITEMS("premises", "list.clauses", items);
}

static void say_stock_taking(Writer *writer, const Reason *reason) {
  const Fact *found = reason->facts.count ? reason->facts.at : NULL;
  writer->key->is_recalled = true;
  Argument places =
      places_listed(writer, "list.and", found ? bit(found->position) : reason->positions);
  Argument symbols =
      symbols_listed(writer, "symbols", "list.and", found ? found->symbols : reason->symbols);
  if (reason->kind == REASON_LAST_SYMBOL && found) {
    SAY(writer, reason->needs_distinct ? "key.last_distinct_symbol" : "key.last_symbol", symbols,
        places);
    return;
  }
  if (reason->kind == REASON_LAST_PLACE && found) {
    argue(writer, barred_places(writer, reason), MESSAGE("point.last_place", symbols, places),
          NO_FACTS);
    return;
  }
  const char *id = found                                ? "point.out"
                   : reason->kind == REASON_LAST_SYMBOL ? "point.no_symbol"
                                                        : "point.no_place";
  argue(writer, premises_listed(writer, reason), MESSAGE(id, symbols, places), NO_FACTS);
}

// The point of an argument from one clue, when it gives facts and when it is a contradiction.
static const struct {
  const char *holds, *fails;
} POINTS[] = {
    [REASON_MARKS] = {"point.marks", "point.impossible"},
    [REASON_MARKED_COPIES] = {"point.no_more_copies", "point.too_few_copies"},
    [REASON_RIGHT_FOUND] = {"point.no_other_right", "point.too_many_right"},
    [REASON_RIGHT_LEFT] = {"point.only_right", "point.too_few_right"},
    [REASON_IN_PLACE_FOUND] = {"point.no_other_in_place", "point.too_many_in_place"},
    [REASON_IN_PLACE_LEFT] = {"point.only_in_place", "point.too_few_in_place"},
    [REASON_MISPLACED_FOUND] = {"point.no_other_misplaced", "point.too_many_misplaced"},
};

static const char *point_of_clue(const Reason *reason) {
  ReasonKind kind = reason->kind;
  if (!reason->facts.count)
    return kind == REASON_IN_PLACE_LEFT && !reason->positions ? "point.none_could_be_in_place"
                                                              : POINTS[kind].fails;
  FactKind first = reason->facts.at->kind;
  if (kind == REASON_MARKED_COPIES && (first == FACT_AT || first == FACT_IN))
    return "point.every_copy";
  if (kind == REASON_RIGHT_FOUND && !reason->premises.count)
    return "point.none_right";
  if (kind == REASON_IN_PLACE_FOUND && !reason->premises.count)
    return "point.none_in_place";
  if (kind == REASON_MISPLACED_FOUND && !reason->symbols)
    return "point.none_misplaced";
  return POINTS[kind].holds;
}

// The symbols that a clue with none misplaced bars from other places, if that is all it shows.
static uint64_t symbols_pinned(const Reason *reason) {
  uint64_t symbols = 0;
  bool only_bars = reason->kind == REASON_MISPLACED_FOUND && reason->needs_distinct &&
                   !reason->symbols && !reason->premises.count;
  for (int i = 0; i < reason->facts.count; i++) {
    only_bars &= reason->facts.at[i].kind == FACT_NOT_AT;
    symbols |= reason->facts.at[i].symbols;
  }
  return only_bars ? symbols : 0;
}

static void say_one_clue(Writer *writer, const Reason *reason) {
  ReasonKind kind = reason->kind;
  Argument premises = premises_listed(writer, reason);
  Argument count = kind == REASON_IN_PLACE_LEFT     ? one_or_several(count_bits(reason->positions))
                   : kind == REASON_MISPLACED_FOUND ? one_or_several(count_bits(reason->symbols))
                                                    : ARG("count", reason->amount);
  Message point =
      MESSAGE(point_of_clue(reason), ARG("guess", guess_words(writer, *reason->cited.at)),
              symbols_listed(writer, "symbols", "list.and", reason->symbols),
              places_listed(writer, "list.and", reason->positions), count);
  Message pinned = MESSAGE("key.there_or_out",
                           symbols_listed(writer, "symbols", "list.and", symbols_pinned(reason)));
  bool takes_the_rest = kind == REASON_RIGHT_LEFT || kind == REASON_IN_PLACE_LEFT;
  // The point of most recalls the clue, and so is one more premise.
  bool recalls = kind >= REASON_RIGHT_FOUND && kind != REASON_IN_PLACE_LEFT && !reason->symbols;
  if (count_bits(symbols_pinned(reason)) > 2 && is_short(writer, pinned)) {
    say(writer, pinned);
  } else if (reason->facts.count && takes_the_rest && premises.list.count &&
             !writer->key->is_recalled && (recalls || !places_taken(reason))) {
    infer(writer, premises, reason->facts);
  } else if (reason->facts.count && recalls && premises.list.count) {
    infer(writer, LIST("premises", "list.clauses", ((Argument[]){premises, ITEM(point)}), 2),
          reason->facts);
  } else {
    argue(writer, premises, point, reason->facts);
  }
}

static void say_comparison(Writer *writer, const Reason *reason) {
  static const char *const IDS[] = {"key.fewer_right", "key.as_many_right", "key.more_right"};
  const int *cited = reason->cited.at;
  const Clue *clues = writer->puzzle->clues;
  uint64_t own = low_bits(writer->puzzle->length) & ~reason->shared;
  Argument guess = ARG("guess", guess_words(writer, cited[0]));
  Argument other = ARG("other_guess", guess_words(writer, cited[1]));
  SAY(writer, "key.both_have", guess, other,
      code_listed(writer, "symbols", &clues[cited[0]].guess, reason->shared),
      code_listed(writer, "own", &clues[cited[0]].guess, own),
      code_listed(writer, "others", &clues[cited[1]].guess, reason->besides));
  SAY(writer, IDS[(reason->amount > 0) - (reason->amount < 0) + 1], guess, other,
      ARG("count", abs(reason->amount)));
  conclude(writer, premises_listed(writer, reason), "point.only_if", reason->facts);
}

// What each guess supplies, and what that comes to.
static void say_supplies(Writer *writer, const Reason *reason) {
  Items supplies = items_with_room(writer, 2);
  for (int c = 0; c < reason->cited.count; c++)
    items_add(&supplies,
              ITEM(PHRASE(writer, places_taken(reason) ? "point.supplies_more" : "point.supplies",
                          ARG("guess", guess_words(writer, reason->cited.at[c])),
                          ARG("count", (int)reason->supply[c]))));
  say_list(writer, "key.known", premises_listed(writer, reason));
  say_list(writer, "key.point", ITEMS("point", "list.clauses", supplies));
  if (reason->cited.count > 1)
    SAY(writer, reason->shared ? "key.overlap" : "key.no_overlap",
        symbols_listed(writer, "symbols", "list.and", reason->shared),
        ARG("count", reason->amount - count_bits(reason->besides)));
  if (reason->besides)
    SAY(writer, "key.with_known", symbols_listed(writer, "symbols", "list.and", reason->besides),
        ARG("count", reason->amount));
}

static void say_count_of_right(Writer *writer, const Reason *reason) {
  static const char *const ROOM_IDS[][2] = {{"point.no_room_for_one", "point.no_room_for_several"},
                                            {"point.room_for_one", "point.room_for_several"}};
  int room = count_bits(reason->positions);
  bool fills = reason->facts.count && room + places_taken(reason) == writer->puzzle->length;
  if (reason->cited.count) {
    say_supplies(writer, reason);
  } else if (fills) {
    argue(writer, premises_listed(writer, reason), MESSAGE("point.full"), reason->facts);
    return;
  } else {
    argue(writer, premises_listed(writer, reason),
          MESSAGE("point.needs", ARG("count", reason->amount),
                  symbols_listed(writer, "symbols", "list.and", reason->symbols)),
          NO_FACTS);
  }
  FactList crowded = reason->facts; // the last may say that the shared symbols are in
  while (crowded.count && crowded.at[crowded.count - 1].kind == FACT_IN)
    crowded.count--;
  if (fills)
    SAY(writer, "key.fills", ARG("count", room),
        symbols_listed(writer, "symbols", "list.or", reason->symbols));
  const char *id = fills ? "point.full" : ROOM_IDS[room > 0][reason->amount > 1];
  argue(writer, NO_PREMISES, MESSAGE(id, ARG("count", room)), crowded);
  if (crowded.count < reason->facts.count)
    argue(writer, NO_PREMISES,
          MESSAGE("point.overlap_needed",
                  symbols_listed(writer, "symbols", "list.and", reason->shared)),
          (FactList){crowded.at + crowded.count, reason->facts.count - crowded.count});
}

static void say_count_of_left(Writer *writer, const Reason *reason) {
  IndexList clues = reason->cited;
  if (clues.count)
    SAY(writer, clues.count > 1 ? "key.they_supply" : "key.it_supplies",
        ARG("count", reason->amount), ARG("first", (int)reason->supply[0]),
        ARG("second", (int)reason->supply[1]));
  const char *id = !reason->symbols ? "point.none_left"
                   : clues.count    ? "point.others_left"
                                    : "point.left";
  Reason outs = {.premises = clues.count && reason->symbols ? reason->premises : NO_FACTS};
  argue(writer, premises_listed(writer, &outs),
        MESSAGE(id, symbols_listed(writer, "symbols", "list.and", reason->symbols),
                guesses_listed(writer, clues), one_or_several(count_bits(reason->symbols))),
        NO_FACTS);
  argue(writer, NO_PREMISES,
        MESSAGE(reason->facts.count ? "point.enough_to_differ" : "point.too_few_to_differ"),
        reason->facts);
}

// Places that can give as many matches share a sentence, while that is short.
static void say_count_in_place(Writer *writer, const Reason *reason) {
  enum { MOST_PLACES = 12 };
  SAY(writer, "key.matches_needed", ARG("count", reason->amount));
  say_list(writer, "key.known", premises_listed(writer, reason));
  int total = 0;
  for (uint64_t rest = low_bits(writer->puzzle->length), alike = 0; rest; rest ^= alike) {
    int most = reason->supply[lowest_bit(rest)];
    alike = 0;
    for (int i = 0; i < writer->puzzle->length && count_bits(alike) < MOST_PLACES; i++)
      alike |= reason->supply[i] == most ? rest & bit(i) : 0;
    total += most * count_bits(alike);
    argue(writer, NO_PREMISES,
          MESSAGE(most ? "point.matches_at_most" : "point.matches_none", ARG("most", most),
                  places_listed(writer, "list.and", alike), one_or_several(count_bits(alike))),
          NO_FACTS);
  }
  argue(writer, NO_PREMISES,
        MESSAGE(reason->facts.count ? "point.just_enough" : "point.too_few", ARG("count", total)),
        reason->facts);
}

static void say_reasons(Writer *writer, ReasonList reasons, const Reason *within);

static Argument supposed_by(Writer *writer, const Reason *supposition) {
  Fact supposed = supposition->supposed;
  return facts_listed(writer, "supposed", (FactList){&supposed, 1});
}

static void say_supposition(Writer *writer, const Reason *reason, const Reason *within) {
  writer->key->depth++;
  SAY(writer, within ? "key.suppose_also" : "key.suppose", supposed_by(writer, reason));
  say_reasons(writer, reason->consequences, reason);
  writer->key->depth--;
  Argument facts = facts_listed(writer, "facts", reason->facts);
  say(writer, within ? MESSAGE("key.refuted_within", supposed_by(writer, within), facts)
                     : MESSAGE("key.refuted", facts));
}

static bool cite_the_same(const Reason *a, const Reason *b) {
  return (a->relation && b->relation && relations_are_twins(a->relation, b->relation)) ||
         (a->cited.count == 1 && b->cited.count == 1 && *a->cited.at == *b->cited.at);
}

// True if its facts follow from one clue so plainly that they can share that clue's sentence.
static bool is_immediate(const Reason *reason) {
  return reason->kind > REASON_NO_PLACE && reason->kind < REASON_MISPLACED_FOUND &&
         reason->facts.count && !reason->premises.count && !reason->needs_distinct;
}

// What a list shows takes no way off it, so a second trial of its clue would list the same.
static bool draws_on_the_list_before(const Reason *trial, const Reason *before) {
  return trial->facts.count && before->kind == REASON_TRIAL && before->stages.at->has_blanks &&
         before->stages.at->way_count;
}

static void say_reason(Writer *writer, const Reason *reason, const Reason *before,
                       const Reason *within) {
  bool is_quoted = before && cite_the_same(before, reason);
  if (reason->cited.count && !is_quoted && reason->kind != REASON_TRIAL) {
    if (is_immediate(reason) && !writer->key->quoted[*reason->cited.at]) {
      argue(writer, NO_PREMISES,
            MESSAGE("quote.all", constraints_quoted(writer, "quotes", reason->cited)),
            reason->facts);
      return;
    }
    bool names_guesses = reason->kind >= REASON_RIGHT_FOUND && reason->kind <= REASON_COUNT_RIGHT;
    (names_guesses ? quote_the_new : cite)(writer, reason->cited, !reason->facts.count);
  }
  if (reason->kind <= REASON_NO_PLACE)
    say_stock_taking(writer, reason);
  else if (reason->kind <= REASON_MISPLACED_FOUND)
    say_one_clue(writer, reason);
  else if (reason->kind == REASON_COMPARE)
    say_comparison(writer, reason);
  else if (reason->kind == REASON_COUNT_RIGHT)
    say_count_of_right(writer, reason);
  else if (reason->kind == REASON_COUNT_LEFT)
    say_count_of_left(writer, reason);
  else if (reason->kind == REASON_COUNT_IN_PLACE)
    say_count_in_place(writer, reason);
  else if (reason->relation)
    say_sum(writer, reason, before);
  else if (reason->kind == REASON_TRIAL && is_quoted && draws_on_the_list_before(reason, before))
    infer(writer, NO_PREMISES, reason->facts);
  else if (reason->kind == REASON_TRIAL)
    say_trial(writer, reason, is_quoted);
  else
    say_supposition(writer, reason, within);
}

static void say_reasons(Writer *writer, ReasonList reasons, const Reason *within) {
  const Reason *before = NULL; // the last that did more than take stock
  FOR_EACH (const Reason, reason, reasons.at, reasons.count) {
    say_reason(writer, reason, before, within);
    before = reason->kind <= REASON_NO_PLACE ? before : reason;
  }
}

static void say_outcome(Writer *writer, const Knowledge *known, size_t solution_count) {
  if (solution_count > 1) {
    SAY(writer, "key.several_codes", ARG("count", solution_count));
    return;
  }
  int length = writer->puzzle->length;
  Code code = {{0}};
  for (int i = 0; i < length; i++)
    code.at[i] = (uint8_t)lowest_bit(known->positions[i]);
  SAY(writer, "key.code", ARG("code", code_words(writer, &code, low_bits(length))));
}

void write_step(StepWords *words, const Catalogue *catalogue, const Puzzle *puzzle,
                const Explanation *explanation, size_t step) {
  assert(step < explanation->steps.count);
  const Step *told = &explanation->steps.at[step];
  Key key = {.words = words};
  for (const Step *earlier = explanation->steps.at; earlier < told; earlier++)
    for (int i = 0; i < earlier->cited.count && earlier->cited.at[i] < puzzle->clue_count; i++)
      key.quoted[earlier->cited.at[i]] = true;
  Writer writer = {{.budget = words->text.budget},
                   &words->nudge,
                   catalogue,
                   puzzle,
                   .has_dictionary = explanation->has_dictionary,
                   .key = &key};
  bool is_last = step + 1 == explanation->steps.count;
  say_nudge(&writer, told);
  writer.out = &words->text;
  say_reasons(&writer, told->reasons, NULL);
  if (is_last)
    say_outcome(&writer, &told->known, explanation->solution_count);
  writer.out = &words->conclusion;
  say_conclusion(&writer, told);
  if (is_last)
    say_outcome(&writer, &told->known, explanation->solution_count);
}
