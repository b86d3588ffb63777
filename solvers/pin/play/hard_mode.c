#include "solvers/pin/play/hard_mode.h"

#include <string.h>

HardMode hard_mode_of_game(const Game *game) {
  HardMode mode = {0};
  for (int i = 0; game->hard_mode && i < game->puzzle->clue_count; i++) {
    const Clue *clue = &game->puzzle->clues[i];
    if (clue->given & CLUE_MARKS)
      hard_mode_note(&mode, clue->guess.at, clue->marks);
  }
  return mode;
}

void hard_mode_note(HardMode *mode, const uint8_t *guess, Marks marks) {
  uint8_t marked[PIN_MAX_SYMBOLS] = {0};
  mode->fixed |= marks.in_place;
  for (uint64_t rest = marks.in_place; rest; rest &= rest - 1)
    mode->symbols.at[lowest_bit(rest)] = guess[lowest_bit(rest)];
  for (uint64_t rest = marks.in_place | marks.elsewhere; rest; rest &= rest - 1) {
    uint8_t symbol = guess[lowest_bit(rest)];
    marked[symbol]++;
    mode->found |= bit(symbol);
    mode->copies[symbol] = MAX(mode->copies[symbol], marked[symbol]);
  }
}

bool hard_mode_allows(const HardMode *mode, const uint8_t *guess, int length) {
  for (uint64_t rest = mode->fixed; rest; rest &= rest - 1)
    if (guess[lowest_bit(rest)] != mode->symbols.at[lowest_bit(rest)])
      return false;
  for (uint64_t rest = mode->found; rest; rest &= rest - 1) {
    int held = 0;
    for (int position = 0; position < length; position++)
      held += guess[position] == lowest_bit(rest);
    if (held < mode->copies[lowest_bit(rest)])
      return false;
  }
  return true;
}

static void bar_outside(uint8_t *restrict barred, const uint8_t *restrict row, uint8_t least,
                        uint8_t most) {
  for (int lane = 0; lane < BLOCK_LANES; lane++)
    barred[lane] |= (uint8_t)(row[lane] - least) > (uint8_t)(most - least) ? UINT8_MAX : 0;
}

void hard_mode_bar(const HardMode *mode, const uint8_t *block, int length, uint8_t *barred) {
  memset(barred, 0, BLOCK_LANES);
  for (uint64_t rest = mode->fixed; rest; rest &= rest - 1) {
    uint8_t symbol = mode->symbols.at[lowest_bit(rest)];
    bar_outside(barred, block + lowest_bit(rest) * BLOCK_LANES, symbol, symbol);
  }
  for (uint64_t rest = mode->found; rest; rest &= rest - 1)
    bar_outside(barred, block + (length + lowest_bit(rest)) * BLOCK_LANES,
                mode->copies[lowest_bit(rest)], UINT8_MAX);
}
