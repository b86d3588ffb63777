// The rules of play: which guesses are allowed, what they are told, and how one is chosen.
#pragma once

#include "solvers/base/isa.h"
#include "solvers/base/lender.h"
#include "solvers/pin/score.h"

typedef enum {
  STRATEGY_MINIMAX,
  STRATEGY_EXPECTED_SIZE,
  STRATEGY_ENTROPY,
  STRATEGY_MOST_PARTS,
  STRATEGY_OPTIMAL, // the others look one guess ahead
} Strategy;
typedef enum { FEEDBACK_EXACT_MISPLACED, FEEDBACK_EXACT, FEEDBACK_MARKS } FeedbackType;

static inline FeedbackType feedback_type_of(const Clue *clue) {
  if (clue->given & CLUE_MARKS)
    return FEEDBACK_MARKS;
  return clue->given == CLUE_EXACT ? FEEDBACK_EXACT : FEEDBACK_EXACT_MISPLACED;
}

// No game weighs more secrets than this.
enum { GAME_MAX_SECRETS = 1 << 20 };

typedef struct {
  const Puzzle *puzzle;  // its solutions are the secrets
  const Puzzle *guesses; // and this one's are the guesses; it has no clues
  bool same_rules;       // so every secret is an allowed guess
  Strategy strategy;
  FeedbackType feedback_type;
  bool consistent_only;
  bool hard_mode; // see hard_mode.h; the feedback is then marks
  Isa isa;
  size_t max_guesses;       // for optimal play: the longest game allowed, or 0 for any
  const CoreLender *lender; // or NULL
  bool lists_guesses;       // so a barred guess is blamed on that list
} Game;

// Feedback of the game's type: exact and misplaced, exact and 0, or the marks G and Y.
typedef struct {
  uint64_t first, second;
} Outcome;

static inline Outcome game_outcome(const Game *game, const uint8_t *secret, const uint8_t *guess) {
  Feedback feedback = score(secret, guess, game->puzzle->length);
  if (game->feedback_type == FEEDBACK_MARKS)
    return (Outcome){feedback.marks.in_place, feedback.marks.elsewhere};
  return (Outcome){(uint64_t)feedback.exact,
                   game->feedback_type == FEEDBACK_EXACT ? 0 : (uint64_t)feedback.misplaced};
}

static inline bool game_is_won(const Game *game, Outcome outcome) {
  int length = game->puzzle->length;
  return outcome.first ==
         (game->feedback_type == FEEDBACK_MARKS ? low_bits(length) : (uint64_t)length);
}

// The outcome as a clue states it. The guess is left blank.
static inline Clue game_clue(const Game *game, Outcome outcome) {
  if (game->feedback_type == FEEDBACK_MARKS)
    return clue_of_feedback((Code){{0}}, (Feedback){.marks = {outcome.first, outcome.second}},
                            CLUE_MARKS);
  return clue_of_feedback(
      (Code){{0}}, (Feedback){.exact = (int)outcome.first, .misplaced = (int)outcome.second},
      game->feedback_type == FEEDBACK_EXACT ? CLUE_EXACT : CLUE_EXACT | CLUE_MISPLACED);
}
