// Making a pile of scratchcards, with its answers.
#pragma once

#include "solvers/base/random.h"
#include "solvers/scratchcards/pile.h"

typedef struct {
  uint64_t card_count; // at least 1
  uint64_t winning_count, number_count;
  uint32_t max_number; // numbers run from 1 to this
} PileShape;

#define PILE_USUAL_SHAPE ((PileShape){200, 10, 25, 99})

typedef struct {
  Text text; // a line of pile_line_size() bytes for each card
  BigInt part1, part2;
} PrintedPile;

// STATUS_UNSATISFIABLE if no pile of this shape solves without warnings. The functions below need
// a shape that has passed.
Status pile_check_shape(Report *report, PileShape shape);

// With the line end.
uint64_t pile_line_size(PileShape shape);

// Neither answer has more digits.
uint64_t pile_answer_digits(PileShape shape);

// The text's size must fit in a size_t. Every number of matches that the shape allows is on some
// card. With the usual shape, part 2 is above 1,000 and both answers are below 2^31.
Status pile_generate(Budget *budget, Random *random, PileShape shape, PrintedPile *pile);
