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

static void demand_copies(uint8_t *restrict barred, const uint8_t *restrict rows, int row_count,
                          uint8_t symbol, uint8_t copies) {
  Row held = {0};
  for (int row = 0; row < row_count; row++)
    for (int lane = 0; lane < BLOCK_LANES; lane++)
      held[lane] = (uint8_t)(held[lane] + (rows[row * BLOCK_LANES + lane] == symbol));
  for (int lane = 0; lane < BLOCK_LANES; lane++)
    barred[lane] |= held[lane] < copies ? UINT8_MAX : 0;
}

void hard_mode_bar(const HardMode *mode, const uint8_t *block, int length, uint8_t *barred) {
  memset(barred, 0, BLOCK_LANES);
  for (uint64_t rest = mode->fixed; rest; rest &= rest - 1)
    demand_copies(barred, block + lowest_bit(rest) * BLOCK_LANES, 1,
                  mode->symbols.at[lowest_bit(rest)], 1);
  for (uint64_t rest = mode->found; rest; rest &= rest - 1)
    demand_copies(barred, block, length, (uint8_t)lowest_bit(rest), mode->copies[lowest_bit(rest)]);
}
