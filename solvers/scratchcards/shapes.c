#include "solvers/scratchcards/shapes.h"

static size_t count_others(const Shapes *shapes, CardShape shape) {
  size_t count = 0;
  for (const ShapeRun *run = shapes->runs; run < shapes->runs + shapes->run_count; run++)
    if (!same_shape(run->shape, shape))
      count += run->end - run->first;
  return count;
}

static bool find_usual(const Shapes *shapes, size_t pile_size, CardShape *usual) {
  for (size_t i = 0; i < shapes->run_count; i++) {
    *usual = shapes->runs[i].shape;
    if (count_others(shapes, *usual) <= MIN(pile_size / 3, (size_t)SHAPES_MOST_ODD))
      return true;
  }
  return false;
}

// A pile made by hand pads itself with the least of cards, for the real ones to win.
static bool is_padding(CardShape shape) {
  return shape.winning <= 1 && shape.held <= 1;
}

// Or its last cards hold ever fewer numbers, so that none wins past the end. A cut shortens only
// one card, so one is no taper.
static size_t taper_size(const OddCards *odd, size_t pile_size) {
  size_t size = 0;
  for (; size < odd->count; size++) {
    OddCard card = odd->cards[odd->count - 1 - size];
    size_t following = pile_size - 1 - card.index;
    if (following != size || card.shape.held > MAX(following, (size_t)1))
      break;
  }
  return size > 1 ? size : 0;
}

void shapes_find_odd(const Shapes *shapes, OddCards *odd) {
  odd->count = 0;
  if (shapes->ragged || shapes->run_count < 2)
    return;
  size_t pile_size = shapes->runs[shapes->run_count - 1].end;
  if (!find_usual(shapes, pile_size, &odd->usual) || is_padding(odd->usual))
    return;
  for (const ShapeRun *run = shapes->runs; run < shapes->runs + shapes->run_count; run++)
    if (!same_shape(run->shape, odd->usual))
      for (size_t i = run->first; i < run->end; i++)
        odd->cards[odd->count++] = (OddCard){i, run->shape};
  odd->count -= taper_size(odd, pile_size);
}
