// A trial, which lists what some positions may hold as it takes in one constraint after another.
#include "solvers/language/write/key.h"

enum { FEW_WAYS = 15, FEW_CASES = 4 }; // more do not fit a sentence beside anything else

static bool is_choice(const Reason *trial) {
  return trial->stages.count == 1 && trial->stages.at->is_choice;
}

// What is known of a position waits for the first stage that has it, unless repeats or a symbol
// that must be somewhere tie the positions together.
static Argument stage_premises(Writer *writer, const Reason *trial, const Stage *stage) {
  bool is_first = stage == trial->stages.at;
  bool are_tied = trial->needs_distinct;
  bool uses_up = false; // if no symbol is used up, a choice needs `distinct` only for what follows
  FOR_EACH (const Fact, fact, trial->premises.at, trial->premises.count) {
    are_tied |= fact->kind == FACT_IN ||
                (fact->kind >= FACT_AT && !(trial->positions & bit(fact->position)));
    uses_up |= fact->kind == FACT_IN || fact->kind == FACT_AT;
  }
  uint64_t added = stage->positions & ~(is_first ? 0 : stage[-1].positions);
  Fact facts[MAX_FACTS];
  Reason part = *trial;
  part.needs_distinct &= is_first && (uses_up || !is_choice(trial));
  part.premises = (FactList){.at = facts};
  FOR_EACH (const Fact, fact, trial->premises.at, trial->premises.count)
    if (are_tied || fact->kind < FACT_AT ? is_first : (added & bit(fact->position)) != 0)
      facts[part.premises.count++] = *fact;
  return premises_listed(writer, &part);
}

// "7 is second or 5 is third", of those ways that have blanks.
static Argument cases_listed(Writer *writer, const Stage *stage) {
  Items cases = items_with_room(writer, (size_t)stage->way_count);
  FOR_EACH (const Code, way, stage->ways, stage->way_count) {
    FactList facts = {.at = (Fact[PIN_MAX_LENGTH]){{0}}};
    for (uint64_t rest = way_places(way, stage->positions); rest; rest &= rest - 1)
      facts.at[facts.count++] = (Fact){FACT_AT, lowest_bit(rest), bit(way->at[lowest_bit(rest)])};
    if (!facts.count)
      return NO_PREMISES;
    items_add(&cases, facts_listed(writer, NULL, facts));
  }
  return ITEMS("cases", stage->is_choice ? "list.or" : "list.or_else", cases);
}

static void say_ways(Writer *writer, Argument premises, const Stage *stage, const Stage *before) {
  Argument cases = stage->has_blanks ? cases_listed(writer, stage) : NO_PREMISES;
  Message either = MESSAGE(before ? "point.either_too" : "point.either", cases);
  if (cases.list.count > 1 && is_short(writer, MESSAGE("key.thus", ARG("point", either)))) {
    argue(writer, premises, either, NO_FACTS);
    return;
  }
  const char *id = "point.ways";
  if (stage->has_blanks && !before)
    id = "point.patterns";
  else if (before && before->positions == stage->positions)
    id = "point.ways_left";
  else if (!before && writer->has_dictionary)
    id = "point.ways_listed";
  else if (!premises.list.count)
    id = "point.ways_then";
  bool is_whole = stage->positions == low_bits(writer->puzzle->length);
  bool is_spelled =
      !is_whole && !stage->has_blanks && count_bits(stage->positions) > 1 && stage->way_count <= 2;
  Items ways = items_with_room(writer, (size_t)stage->way_count);
  FOR_EACH (const Code, way, stage->ways, stage->way_count)
    items_add(&ways, is_spelled ? code_listed(writer, NULL, way, stage->positions)
                                : ITEM(code_words(writer, way, stage->positions)));
  Message part = MESSAGE(is_whole ? "part.whole" : "part.places",
                         places_listed(writer, "list.and", stage->positions),
                         one_or_several(count_bits(stage->positions)));
  if (stage->way_count <= FEW_WAYS) {
    argue(writer, premises,
          MESSAGE(id, ARG("part", part),
                  ITEMS("ways", is_spelled ? "list.or_else" : "list.or", ways)),
          NO_FACTS);
    return;
  }
  argue(writer, premises,
        MESSAGE("point.ways_counted", ARG("part", part), ARG("count", stage->way_count)), NO_FACTS);
  SAY(writer, "key.ways", ITEMS("ways", "list.and", ways));
}

// The cases of a choice that fail by a fact, which takes their place or their symbol.
static FactList cases_blocked(const Stage *choice, Fact block, Fact *room) {
  FactList blocked = {.at = room};
  FOR_EACH (const Code, way, choice->ways, choice->way_count) {
    int place = lowest_bit(way_places(way, choice->positions));
    if (block.kind == FACT_AT && (place == block.position || bit(way->at[place]) == block.symbols))
      room[blocked.count++] = (Fact){FACT_NOT_AT, place, bit(way->at[place])};
  }
  return blocked;
}

// Says for each fact how its opposite would leave no case, if that is all that a choice shows.
static bool say_blocked(Writer *writer, const Reason *trial) {
  const Stage *choice = trial->stages.at;
  Fact room[PIN_MAX_LENGTH];
  if (!is_choice(trial) || !trial->needs_distinct || choice->way_count > FEW_CASES)
    return false;
  FOR_EACH (const Fact, fact, trial->facts.at, trial->facts.count)
    if (fact->kind != FACT_IN &&
        cases_blocked(choice, fact_opposite(*fact), room).count < choice->way_count)
      return false;
  FOR_EACH (const Fact, fact, trial->facts.at, trial->facts.count) {
    Fact block = fact_opposite(*fact);
    if (fact->kind != FACT_IN)
      SAY(writer, "key.blocked", facts_listed(writer, "supposed", (FactList){&block, 1}),
          facts_listed(writer, "facts", cases_blocked(choice, block, room)));
  }
  return true;
}

// A list of one digit's values would only say the conclusion twice.
static bool is_direct(const Writer *writer, const Reason *trial) {
  if (trial->stages.count > 1 || writer->has_dictionary || trial->stages.at->has_blanks)
    return false;
  Knowledge known = knowledge_of(writer->puzzle, trial->premises);
  int unknowns = 0;
  for (uint64_t rest = trial->positions; rest; rest &= rest - 1)
    unknowns += !domain_is_fixed(known.positions[lowest_bit(rest)]);
  return count_bits(trial->positions) == 1 || (unknowns < 2 && trial->stages.at->way_count == 1);
}

// Says what keeps a symbol out of a blank. A clue with a range of counts may allow it there.
static const char *closing_of(const Writer *writer, const Reason *trial, const Stage *last) {
  if (!last->has_blanks || last->way_count < 2)
    return "key.hence";
  for (int c = 0; c < trial->cited.count && !trial->needs_distinct; c++) {
    const Clue *clue = &writer->puzzle->clues[trial->cited.at[c]];
    if (clue->exact.min < clue->exact.max ||
        (clue->given != CLUE_EXACT && clue->misplaced.min < clue->misplaced.max))
      return "key.hence";
  }
  return trial->needs_distinct ? "key.each_distinct_case" : "key.each_case";
}

void say_trial(Writer *writer, const Reason *reason, bool is_quoted) {
  const Stage *first = reason->stages.at;
  const Stage *last = first + reason->stages.count - 1;
  for (const Stage *stage = first; stage <= last; stage++) {
    const Stage *before = stage > first ? stage - 1 : NULL;
    int done = before ? before->cited_count : 0;
    IndexList cited = {done ? reason->cited.at + done : reason->cited.at,
                       stage->cited_count - done};
    if (!is_quoted && cited.count)
      cite(writer, cited, stage == last && !reason->facts.count);
    else if (!reason->cited.count && writer->has_dictionary)
      SAY(writer, "key.see_words");
    Argument premises = stage_premises(writer, reason, stage);
    if (is_direct(writer, reason)) {
      infer(writer, premises, reason->facts);
      return;
    }
    if (stage->way_count) {
      say_ways(writer, premises, stage, before);
    } else if (stage == last && reason->facts.count) {
      conclude(writer, premises, writer->has_dictionary ? "point.listed_only_if" : "point.only_if",
               reason->facts);
      return;
    } else {
      const char *none = writer->has_dictionary ? "point.no_listed_word" : "point.impossible";
      argue(writer, premises, MESSAGE(before ? "point.no_way_left" : none), NO_FACTS);
    }
  }
  say_list(writer, say_blocked(writer, reason) ? "key.hence" : closing_of(writer, reason, last),
           facts_listed(writer, "facts", reason->facts));
}
