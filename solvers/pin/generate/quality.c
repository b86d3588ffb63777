// Whether a sound puzzle is also a good one.
#include "solvers/pin/generate/draft.h"

// In positions. With none, the commonest symbol would tell by being wrong too often.
#define MARGIN 0.75

// The chance of getting a position right by taking its commonest symbol, with ties drawn by lot.
static double chance_from_column(const Puzzle *puzzle, const Code *secret, int position) {
  int copies[PIN_MAX_SYMBOLS] = {0};
  for (int i = 0; i < puzzle->clue_count; i++)
    copies[puzzle->clues[i].guess.at[position]]++;
  int tied = 0;
  for (int symbol = 0; symbol < puzzle->alphabet.size; symbol++) {
    if (copies[symbol] > copies[secret->at[position]])
      return 0;
    tied += copies[symbol] == copies[secret->at[position]];
  }
  return 1.0 / tied;
}

bool quality_leaks_secret(const Puzzle *puzzle, const Code *secret) {
  double right = 0;
  for (int position = 0; position < puzzle->length; position++)
    right += chance_from_column(puzzle, secret, position);
  double by_luck = (double)puzzle->length / puzzle->alphabet.size;
  return right > by_luck + MARGIN;
}

bool quality_is_monotonous(const Puzzle *puzzle, Style style) {
  int kinds = 0;
  for (int i = 0; i < puzzle->clue_count; i++) {
    const Clue *clue = &puzzle->clues[i];
    const Clue *first = puzzle->clues;
    while (first->exact.min != clue->exact.min || first->misplaced.min != clue->misplaced.min)
      first++;
    kinds += first == clue;
  }
  int wanted = style == STYLE_PIERRE ? 1 : style == STYLE_EXACT ? 2 : 3;
  return kinds < MIN(MIN(wanted, puzzle->clue_count), puzzle->length);
}
