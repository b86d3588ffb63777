#include "solvers/pin/explain/length.h"

enum { WORDS_TO_CITE = 3, WORDS_FOR_A_WAY = 3, WORDS_TO_BLOCK = 25 };
enum { WORDS_FOR_STEEPNESS = 120, WORDS_FOR_A_DETOUR = 400 };
enum { FEW_SYMBOLS = 20, MOST_SUPPOSITIONS = 4 };

// Besides its facts and its clues.
static int words_of_point(const Reason *reason) {
  static const int WORDS[REASON_SUPPOSITION + 1] = {
      [REASON_LAST_SYMBOL] = 4,   [REASON_LAST_PLACE] = 4,      [REASON_NO_PLACE] = 12,
      [REASON_MARKED_COPIES] = 6, [REASON_RIGHT_FOUND] = 4,     [REASON_IN_PLACE_FOUND] = 4,
      [REASON_IN_PLACE_LEFT] = 6, [REASON_MISPLACED_FOUND] = 6, [REASON_COMPARE] = 34,
      [REASON_COUNT_RIGHT] = 34,  [REASON_COUNT_LEFT] = 16,     [REASON_COUNT_IN_PLACE] = 45,
      [REASON_GREATEST_SUM] = 25, [REASON_LEAST_SUM] = 25,      [REASON_REMAINDER] = 20,
      [REASON_TRIAL] = 4,         [REASON_SUPPOSITION] = 14};
  int words = WORDS[reason->kind];
  for (int i = 0; i < reason->stages.count; i++)
    words += 8 + WORDS_FOR_A_WAY * reason->stages.at[i].way_count;
  if (reason->stages.count && reason->stages.at->is_choice && reason->needs_distinct)
    words += WORDS_TO_BLOCK * (reason->facts.count - 1);
  return words;
}

// Symbols that are in, or out, share a clause.
static int words_of_facts(FactList facts) {
  int words = 0;
  FOR_EACH (const Fact, fact, facts.at, facts.count) {
    bool is_shared = fact > facts.at && fact[-1].kind == fact->kind && fact->kind < FACT_AT;
    words += count_bits(fact->symbols) + (is_shared ? 0 : 3);
  }
  return words;
}

// A trial whose ways are too many to list only states what they show.
static bool is_leap(const Reason *reason) {
  StageList stages = reason->stages;
  return reason->facts.count && stages.count && !stages.at[stages.count - 1].way_count;
}

// A long list is steep, and so is one with blanks. But without repeats, what follows from a choice
// of one symbol is plain to see.
static bool is_steep(const Reason *reason) {
  bool is_plain =
      reason->needs_distinct && reason->stages.count == 1 && reason->stages.at->is_choice;
  for (int i = 0; is_plain && i < reason->premises.count; i++)
    is_plain = reason->premises.at[i].kind != FACT_IN;
  bool steep = reason->is_steep;
  FOR_EACH (const Stage, it, reason->stages.at, reason->stages.count)
    steep |= it->has_blanks ? !is_plain : it->way_count * count_bits(it->positions) > FEW_SYMBOLS;
  return steep;
}

void key_length_add(KeyLength *length, ReasonList reasons) {
  FOR_EACH (const Reason, reason, reasons.at, reasons.count) {
    length->words += words_of_point(reason) + words_of_facts(reason->facts) +
                     WORDS_TO_CITE * reason->cited.count;
    length->steep += is_leap(reason) ? 2 : is_steep(reason);
    if (reason->kind == REASON_SUPPOSITION) {
      int before = ++length->suppositions;
      key_length_add(length, reason->consequences);
      length->nested += length->suppositions > before;
    } else if (reason->kind > REASON_LAST_PLACE) {
      length->words += words_of_facts(reason->premises);
    }
  }
}

int key_hurdles(KeyLength length, Difficulty difficulty) {
  int allowed = difficulty == DIFFICULTY_EASY                             ? 0
                : difficulty == DIFFICULTY_MEDIUM && !length.is_of_places ? 1
                                                                          : MOST_SUPPOSITIONS;
  int detours = MAX(length.suppositions - allowed, 0) + length.nested;
  return WORDS_FOR_A_DETOUR * detours + WORDS_FOR_STEEPNESS * length.steep;
}
