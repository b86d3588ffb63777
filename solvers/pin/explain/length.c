#include "solvers/pin/explain/length.h"

enum { WORDS_TO_CITE = 3, WORDS_FOR_A_WAY = 3, WORDS_FOR_A_LEAP = 150 };
enum { FEW_WAYS = 10, WORDS_FOR_STEEPNESS = 60, WORDS_FOR_A_DETOUR = 200 };

// Besides its facts and its clues.
static int words_of_point(const Reason *reason) {
  static const int WORDS[REASON_SUPPOSITION + 1] = {
      [REASON_LAST_SYMBOL] = 4,   [REASON_LAST_PLACE] = 4,      [REASON_NO_PLACE] = 12,
      [REASON_MARKED_COPIES] = 6, [REASON_RIGHT_FOUND] = 4,     [REASON_IN_PLACE_FOUND] = 4,
      [REASON_IN_PLACE_LEFT] = 6, [REASON_MISPLACED_FOUND] = 6, [REASON_COMPARE] = 20,
      [REASON_COUNT_RIGHT] = 18,  [REASON_COUNT_LEFT] = 16,     [REASON_COUNT_IN_PLACE] = 45,
      [REASON_GREATEST_SUM] = 25, [REASON_LEAST_SUM] = 25,      [REASON_REMAINDER] = 20,
      [REASON_TRIAL] = 4,         [REASON_SUPPOSITION] = 14};
  int words = WORDS[reason->kind];
  for (int i = 0; i < reason->stages.count; i++) {
    int ways = reason->stages.at[i].way_count;
    words += ways ? 8 + WORDS_FOR_A_WAY * ways : reason->facts.count ? WORDS_FOR_A_LEAP : 8;
  }
  return words;
}

// Symbols that are in, or out, share a clause.
static int words_of_facts(FactList facts) {
  int words = 0;
  for (const Fact *fact = facts.at; fact < facts.at + facts.count; fact++) {
    bool is_shared = fact > facts.at && fact[-1].kind == fact->kind && fact->kind < FACT_AT;
    words += count_bits(fact->symbols) + (is_shared ? 0 : 3);
  }
  return words;
}

// Algebra, a long list, or a list with blanks: but without repeats, what follows from a choice of
// one symbol is plain to see.
static bool is_steep(const Reason *reason) {
  bool steep = reason->relation;
  for (int i = 0; i < reason->stages.count; i++) {
    const Stage *stage = &reason->stages.at[i];
    bool is_plain = !i && stage->is_choice && reason->needs_distinct;
    steep |= stage->has_blanks ? !is_plain : stage->way_count > FEW_WAYS;
  }
  return steep;
}

void key_length_add(KeyLength *length, ReasonList reasons) {
  for (const Reason *reason = reasons.at; reason < reasons.at + reasons.count; reason++) {
    length->words += words_of_point(reason) + words_of_facts(reason->facts) +
                     WORDS_TO_CITE * reason->cited.count;
    length->steep += is_steep(reason);
    if (reason->kind == REASON_SUPPOSITION) {
      int before = ++length->suppositions;
      key_length_add(length, reason->consequences);
      for (int i = 0; i < reason->consequences.count; i++) // too much to keep in mind at once
        length->steep += reason->consequences.at[i].kind == REASON_COUNT_IN_PLACE;
      length->nested += length->suppositions > before;
    } else if (reason->kind > REASON_LAST_PLACE) {
      length->words += words_of_facts(reason->premises);
    }
  }
}

int key_hurdles(KeyLength length, Difficulty difficulty) {
  static const int SUPPOSITIONS[] = {
      [DIFFICULTY_EASY] = 0, [DIFFICULTY_MEDIUM] = 1, [DIFFICULTY_HARD] = 4};
  int detours = MAX(length.suppositions - SUPPOSITIONS[difficulty], 0) + length.nested;
  return WORDS_FOR_A_DETOUR * detours + WORDS_FOR_STEEPNESS * length.steep;
}
