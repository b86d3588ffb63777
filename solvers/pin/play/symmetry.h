// Guesses that differ only by swapping symbols or positions that nothing has told apart divide the
// secrets alike. The lowest of them wins any tie, so it is the only one that needs weighing.
#pragma once

#include "solvers/pin/play/secrets.h"

typedef struct {
  uint64_t unguessed; // symbols that no guess so far holds
  uint64_t absent;    // symbols that no secret holds
  bool absent_merge;  // guesses may repeat symbols, so one absent symbol can stand for them all
  int twin_before[PIN_MAX_LENGTH]; // the nearest earlier position that all guesses treat alike,
                                   // or -1
} Symmetry;

// Rules tell everything apart.
Symmetry symmetry_before_clues(const Game *game);
// After the puzzle's clues.
Symmetry symmetry_of_game(const Game *game);

void symmetry_note_guess(Symmetry *symmetry, const uint8_t *guess, int length);
void symmetry_note_marks(Symmetry *symmetry, Marks marks, int length);
void symmetry_note_secrets(Symmetry *symmetry, const Game *game, Secrets secrets);

// The symbols that may come at `position` of a guess that is the lowest of its kind. `used` holds
// those of `guess` before it.
static inline uint64_t symmetry_allows(const Symmetry *symmetry, const uint8_t *guess, int position,
                                       uint64_t used) {
  uint64_t fresh = symmetry->unguessed & ~used; // of these only the lowest may come next
  uint64_t absent = symmetry->absent & ~(symmetry->absent_merge ? 0 : used);
  int twin = symmetry->twin_before[position];
  return ~(fresh & (fresh - 1)) & ~(absent & (absent - 1)) & ~(twin < 0 ? 0 : bit(guess[twin]) - 1);
}

bool symmetry_is_lowest(const Symmetry *symmetry, const uint8_t *guess, int length);
