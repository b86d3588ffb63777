// How many numbers a pile's cards have on each side. A card that was cut short is still a card, so
// only the others can give it away.
#pragma once

#include "solvers/base/common.h"

// With more odd cards than this, a pile is taken to be ragged on purpose.
enum { SHAPES_MOST_ODD = 20, SHAPES_MOST_RUNS = 2 * SHAPES_MOST_ODD + 1 };

typedef struct {
  size_t winning, held;
} CardShape;

// The cards from `first` up to, but without, `end`.
typedef struct {
  CardShape shape;
  size_t first, end;
} ShapeRun;

// Starts zeroed.
typedef struct {
  bool ragged; // the runs did not fit
  size_t run_count;
  ShapeRun runs[SHAPES_MOST_RUNS];
} Shapes;

typedef struct {
  size_t index;
  CardShape shape;
} OddCard;

typedef struct {
  CardShape usual;
  size_t count;
  OddCard cards[SHAPES_MOST_ODD];
} OddCards;

static inline bool same_shape(CardShape a, CardShape b) {
  return a.winning == b.winning && a.held == b.held;
}

// Notes that the next `count` cards have this shape.
static inline void shapes_add(Shapes *shapes, CardShape shape, size_t count) {
  if (shapes->ragged)
    return;
  ShapeRun *last = shapes->run_count ? &shapes->runs[shapes->run_count - 1] : NULL;
  size_t first = last ? last->end : 0;
  if (last && same_shape(last->shape, shape))
    last->end += count;
  else if (shapes->run_count < SHAPES_MOST_RUNS)
    shapes->runs[shapes->run_count++] = (ShapeRun){shape, first, first + count};
  else
    shapes->ragged = true;
}

// The few cards that lack the shape of two thirds of the pile, unless they look meant.
void shapes_find_odd(const Shapes *shapes, OddCards *odd);
