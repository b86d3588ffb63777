// The outcome of every guess against every secret. The search knows codes only by their numbers
// here, so it runs no rule, and any thread may share in it.
#pragma once

#include <string.h>

#include "solvers/pin/play/chooser.h"
#include "solvers/pin/play/optimal/kernel.h"

typedef uint16_t SecretId;
enum { TABLE_MAX_SECRETS = UINT16_MAX };

typedef struct {
  const Game *game;
  Secrets secrets;
  uint8_t *guesses;    // their symbols, ascending
  uint8_t *blocks;     // the same, as ../kernel.h lays them out; kept only in hard mode
  size_t guess_count;  // that a strategy may choose from
  size_t padded_count; // to whole blocks, with copies. The guess of this number is the opening
  uint32_t *guess_of;  // by secret: the guess that is the same code

  // [secret][guess]. Two secrets have the same label where they give a guess the same outcome.
  uint8_t *labels;
  uint8_t *high_labels; // their second bytes, or NULL if none needs one
  size_t stride;
  size_t outcomes;             // that the game has, or over BYTE_OUTCOMES
  const TableKernels *kernels; // or NULL
} ScoreTable;

// `opening` may be NULL. STATUS_CAP_REACHED if the table would leave no memory for a search.
Status score_table_init(ScoreTable *table, GuessChooser *chooser, Secrets secrets,
                        const Code *opening);

static inline size_t score_table_label(const ScoreTable *table, SecretId secret, size_t guess) {
  size_t at = secret * table->stride + guess;
  return table->labels[at] | (table->high_labels ? (size_t)table->high_labels[at] << 8 : 0);
}

static inline const uint8_t *score_table_guess(const ScoreTable *table, size_t guess) {
  return table->guesses + guess * (size_t)table->secrets.length;
}

static inline bool score_table_wins(const ScoreTable *table, SecretId secret, size_t guess) {
  return guess == table->padded_count
             ? !memcmp(secret_at(table->secrets, secret), score_table_guess(table, guess),
                       (size_t)table->secrets.length)
             : table->guess_of[secret] == guess;
}
