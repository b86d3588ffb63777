#include "solvers/scratchcards/uneven.h"

// More odd cards than this get one warning between them.
enum { MOST_NAMED = 20 };

static bool has_shape(const CardLabel *card, CardShape shape) {
  return card->shape.winning == shape.winning && card->shape.held == shape.held;
}

// Boyer and Moore's vote: if most cards have one shape, it is this one.
static CardShape likeliest_shape(const Pile *pile, size_t *lead) {
  CardShape shape = {0};
  for (const CardLabel *card = pile->labels; card < pile->labels + pile_size(pile); card++) {
    shape = *lead ? shape : card->shape;
    *lead = has_shape(card, shape) ? *lead + 1 : *lead - 1;
  }
  return shape;
}

// The last cards of a pile made by hand may hold ever fewer numbers, so that none wins past the
// end. A cut shortens only one card, so one is no taper.
static size_t taper_size(const Pile *pile, CardShape usual) {
  size_t size = 0;
  for (const CardLabel *card = pile->labels + pile_size(pile); card-- > pile->labels; size++)
    if (has_shape(card, usual) || card->shape.held > MAX(size, (size_t)1))
      break;
  return size > 1 ? size : 0;
}

void warn_of_uneven_cards(const Pile *pile) {
  size_t size = pile_size(pile);
  size_t lead = 0;
  CardShape usual = likeliest_shape(pile, &lead);
  // A pile made by hand pads itself with the least of cards, for the real ones to win.
  if (lead == size || (usual.winning <= 1 && usual.held <= 1))
    return;
  size_t odd = 0;
  for (size_t i = 0; i < size; i++)
    odd += !has_shape(&pile->labels[i], usual);
  size_t count = odd - taper_size(pile, usual);
  bool sums_up = count > MOST_NAMED;
  if (sums_up ? 2 * odd >= size : odd > size / 3)
    return;
  for (const CardLabel *card = pile->labels; count; card++) {
    if (has_shape(card, usual))
      continue;
    report_warn(pile->report, "uneven_card", card->line,
                MESSAGE(sums_up ? "cards.many_uneven" : "cards.uneven", ARG("card", card->id),
                        ARG("winning", card->shape.winning), ARG("held", card->shape.held),
                        ARG("usual_winning", usual.winning), ARG("usual_held", usual.held),
                        sums_up ? ARG("count", count) : (Argument){0}));
    count = sums_up ? 0 : count - 1;
  }
}
