#include "solvers/pin/solve/demands.h"

static inline void narrow(Demands *demands, Interval *span, int64_t min, int64_t max) {
  demands->impossible |= min > span->max || max < span->min || min > max;
  if (!demands->impossible)
    *span = (Interval){(int)MAX(span->min, min), (int)MIN(span->max, max)};
}

static void add_marks(Demands *demands, const Clue *clue) {
  int found[PIN_MAX_SYMBOLS] = {0};
  uint64_t used_up = 0;
  for (int position = 0; position < demands->length; position++) {
    int symbol = clue->guess.at[position];
    bool in_place = clue->marks.in_place & bit(position);
    bool elsewhere = clue->marks.elsewhere & bit(position);
    demands->allowed[position] &= in_place ? bit(symbol) : ~bit(symbol);
    demands->impossible |= elsewhere && (used_up & bit(symbol)); // Y is given left to right
    found[symbol] += in_place || elsewhere;
    used_up |= in_place || elsewhere ? 0 : bit(symbol);
  }
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    narrow(demands, &demands->copies[symbol], found[symbol],
           used_up & bit(symbol) ? found[symbol] : demands->length);
}

static void add_counts(Demands *demands, const Clue *clue) {
  int length = demands->length;
  ClueDemand *demand = &demands->clues[demands->clue_count];
  Interval *exact = &demand->exact;
  Interval *misplaced = &demand->misplaced;
  Interval *present = &demand->present;
  *exact = *misplaced = *present = (Interval){0, length};
  narrow(demands, exact, clue->exact.min, clue->exact.max);
  narrow(demands, misplaced, clue->misplaced.min, clue->misplaced.max);
  narrow(demands, present, clue->present.min, clue->present.max);
  demand->counts_present = misplaced->min > 0 || misplaced->max < length - exact->min ||
                           present->min > exact->min || present->max < length;
  narrow(demands, present, exact->min + misplaced->min, exact->max + misplaced->max);
  narrow(demands, exact, present->min - misplaced->max, present->max - misplaced->min);
  narrow(demands, misplaced, present->min - exact->max, present->max - exact->min);

  demand->guess = &clue->guess;
  memset(demand->copies, 0, sizeof demand->copies);
  for (int position = 0; position < length; position++) {
    int symbol = clue->guess.at[position];
    demand->copies[symbol]++;
    if (demand->counts_present)
      demands->telling_copies[symbol] =
          MAX(demands->telling_copies[symbol], demand->copies[symbol]);
    if (exact->max == 0)
      demands->allowed[position] &= ~bit(symbol);
    if (present->max == 0)
      narrow(demands, &demands->copies[symbol], 0, 0);
  }
  bool says_more = demand->counts_present
                       ? present->max > 0
                       : exact->max > 0 && (exact->min > 0 || exact->max < length);
  demands->clue_count += says_more;
}

static void find_telling_copies(Demands *demands) {
  for (int symbol = 0; symbol < demands->symbols; symbol++) {
    Interval copies = demands->copies[symbol];
    int telling = copies.max < demands->length ? copies.max : copies.min;
    demands->telling_copies[symbol] =
        MIN(MAX(telling, demands->telling_copies[symbol]), copies.max);
    demands->counts_copies |= demands->telling_copies[symbol] > 0;
  }
}

void demands_of(const Puzzle *puzzle, Demands *demands) {
  demands->puzzle = puzzle;
  demands->length = puzzle->length;
  demands->symbols = puzzle->alphabet.size;
  demands->impossible = demands->counts_copies = false;
  demands->clue_count = 0;
  for (int position = 0; position < demands->length; position++)
    demands->allowed[position] = low_bits(demands->symbols);
  for (int symbol = 0; symbol < demands->symbols; symbol++) {
    demands->copies[symbol] = (Interval){0, puzzle->distinct ? 1 : demands->length};
    demands->telling_copies[symbol] = 0;
  }
  FOR_EACH (const Clue, clue, puzzle->clues, puzzle->clue_count) {
    if (clue->given & CLUE_MARKS)
      add_marks(demands, clue);
    else
      add_counts(demands, clue);
  }

  Interval total = {0, 0};
  uint64_t usable = 0;
  for (int symbol = 0; symbol < demands->symbols; symbol++) {
    total = (Interval){total.min + demands->copies[symbol].min,
                       total.max + demands->copies[symbol].max};
    usable |= demands->copies[symbol].max ? bit(symbol) : 0;
  }
  demands->impossible |= total.min > demands->length || total.max < demands->length;
  for (int position = 0; position < demands->length; position++) {
    demands->allowed[position] &= usable;
    demands->impossible |= !demands->allowed[position];
  }
  find_telling_copies(demands);
}
