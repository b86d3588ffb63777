// A trial, which lists what some positions may hold as it takes in one constraint after another.
#include "solvers/language/write/key.h"

enum { FEW_WAYS = 15 }; // more get a sentence to themselves

static bool is_choice(const Reason *trial) {
  return trial->stages.count == 1 && trial->stages.at->is_choice;
}

// What is known of a position waits for the first stage that has it, unless repeats or a symbol
// that must be somewhere tie the positions together.
static Argument stage_premises(Writer *writer, const Reason *trial, const Stage *stage) {
  const Fact *end = trial->premises.at + trial->premises.count;
  bool is_first = stage == trial->stages.at;
  bool are_tied = trial->needs_distinct;
  bool uses_up = false; // if no symbol is used up, a choice needs `distinct` only for what follows
  for (const Fact *fact = trial->premises.at; fact < end; fact++) {
    are_tied |= fact->kind == FACT_IN ||
                (fact->kind >= FACT_AT && !(trial->positions & bit(fact->position)));
    uses_up |= fact->kind == FACT_IN || fact->kind == FACT_AT;
  }
  uint64_t added = stage->positions & ~(is_first ? 0 : stage[-1].positions);
  Fact facts[MAX_FACTS];
  Reason part = *trial;
  part.needs_distinct &= is_first && (uses_up || !is_choice(trial));
  part.premises = (FactList){.at = facts};
  for (const Fact *fact = trial->premises.at; fact < end; fact++)
    if (are_tied || fact->kind < FACT_AT ? is_first : (added & bit(fact->position)) != 0)
      facts[part.premises.count++] = *fact;
  return premises_listed(writer, &part);
}

// Run together, the digits of a few places would read as one number.
static Argument way_listed(Writer *writer, const Code *way, uint64_t positions) {
  Items items = items_with_room(writer, (size_t)count_bits(positions));
  for (; positions; positions &= positions - 1)
    items_add(&items, ITEM(symbol_words(writer, way->at[lowest_bit(positions)])));
  return ITEMS(NULL, "list.and", items);
}

static void say_ways(Writer *writer, Argument premises, const Stage *stage, const Stage *before) {
  const char *id = "point.ways";
  if (stage->has_blanks && !before)
    id = "point.patterns";
  else if (before && before->positions == stage->positions)
    id = "point.ways_left";
  else if (before && !premises.list.count)
    id = "point.ways_then";
  else if (!before && writer->has_dictionary)
    id = "point.ways_listed";
  bool is_whole = stage->positions == low_bits(writer->puzzle->length);
  bool is_spelled =
      !is_whole && !stage->has_blanks && count_bits(stage->positions) > 1 && stage->way_count <= 2;
  Items ways = items_with_room(writer, (size_t)stage->way_count);
  for (const Code *way = stage->ways; way < stage->ways + stage->way_count; way++)
    items_add(&ways, is_spelled ? way_listed(writer, way, stage->positions)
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

// "either 7 is second or 5 is third"
static void say_choice(Writer *writer, Argument premises, const Stage *stage) {
  Items cases = items_with_room(writer, (size_t)stage->way_count);
  for (const Code *way = stage->ways; way < stage->ways + stage->way_count; way++) {
    int place = lowest_bit(way_places(way, stage->positions));
    Fact fact = {FACT_AT, place, bit(way->at[place])};
    items_add(&cases, facts_listed(writer, NULL, (FactList){&fact, 1}));
  }
  argue(writer, premises, MESSAGE("point.either", ITEMS("cases", "list.or", cases)), NO_FACTS);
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
  bool direct = is_direct(writer, reason);
  for (const Stage *stage = first; stage <= last; stage++) {
    const Stage *before = stage > first ? stage - 1 : NULL;
    int done = before ? before->cited_count : 0;
    IndexList cited = {reason->cited.at + done, stage->cited_count - done};
    if (!is_quoted && cited.count)
      cite(writer, cited, stage == last && !reason->facts.count);
    Argument premises = stage_premises(writer, reason, stage);
    if (is_choice(reason)) {
      say_choice(writer, premises, stage);
    } else if (stage->way_count && !direct) {
      say_ways(writer, premises, stage, before);
    } else if (stage == last && reason->facts.count) {
      const char *only_if = writer->has_dictionary ? "point.listed_only_if" : "point.only_if";
      conclude(writer, premises, direct ? "point.follows" : only_if, reason->facts);
      return;
    } else {
      const char *none = writer->has_dictionary ? "point.no_listed_word" : "point.impossible";
      conclude(writer, premises, before ? "point.no_way_left" : none, NO_FACTS);
    }
  }
  say_list(writer, closing_of(writer, reason, last), facts_listed(writer, "facts", reason->facts));
}
