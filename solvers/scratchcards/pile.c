#include "solvers/scratchcards/pile.h"

#include "solvers/scratchcards/cascade.h"
#include "solvers/scratchcards/match.h"

// More odd cards than this get one warning between them.
enum { MOST_NAMED = 20 };

Status pile_add(Pile *pile, const Card *card) {
  CardLabel label = card->label;
  size_t index = pile_size(pile);
  if (index && label.id != pile_next_id(pile))
    report_warn(pile->report, "card_order", label.line,
                MESSAGE("cards.out_of_order", ARG("card", label.id),
                        ARG("previous", pile->labels[index - 1].id)));

  if (!pile->details)
    pile->matches.count = 0;
  size_t earlier_matches = pile->matches.count;
  int64_t repeat = -1;
  TRY(match_card(pile->budget, card, &pile->matches, &repeat));
  if (repeat >= 0)
    report_warn(pile->report, "repeated_number", label.line,
                MESSAGE("cards.repeated_number", ARG("card", label.id), ARG("number", repeat)));

  label.shape = (CardShape){(uint32_t)card->winning.count, (uint32_t)card->held.count};
  return pile_append(pile, label, (uint32_t)(pile->matches.count - earlier_matches));
}

static Status warn_of_wins_past_end(const Pile *pile) {
  TRY(budget_spend(pile->budget, pile_size(pile)));
  for (size_t i = 0; i < pile_size(pile); i++) {
    size_t wins = pile->match_counts.items[i];
    size_t following = pile_size(pile) - 1 - i;
    if (wins > following)
      report_warn(pile->report, "wins_past_end", pile->labels[i].line,
                  MESSAGE("cards.wins_past_end", ARG("card", pile->labels[i].id),
                          ARG("count", wins - following)));
  }
  return STATUS_OK;
}

static bool has_shape(const CardLabel *card, CardShape shape) {
  return card->shape.winning == shape.winning && card->shape.held == shape.held;
}

// Boyer and Moore's vote: if most cards have one shape, it is this one.
static CardShape likeliest_shape(const Pile *pile, size_t *lead) {
  CardShape shape = {0};
  FOR_EACH (const CardLabel, card, pile->labels, pile_size(pile)) {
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

// A card that was cut short is still a card, so only the others can give it away. Warns of those
// that lack the usual counts of numbers, unless they look meant.
static void warn_of_uneven_cards(const Pile *pile) {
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

Status pile_solve(const Pile *pile, PileAnswer *answer) {
  Budget *budget = pile->budget;
  const uint32_t *match_counts = pile->match_counts.items;
  size_t size = pile_size(pile);
  *answer = (PileAnswer){0};
  TRY(warn_of_wins_past_end(pile));
  warn_of_uneven_cards(pile);
  if (pile->details) {
    answer->points = budget_alloc(budget, size, sizeof *answer->points);
    answer->copies = budget_alloc(budget, size, sizeof *answer->copies);
    TRY(budget->status);
    for (size_t i = 0; i < size; i++)
      TRY(cascade_points(budget, &match_counts[i], 1, &answer->points[i]));
  }
  TRY(cascade_points(budget, match_counts, size, &answer->part1));
  return cascade_copies(budget, match_counts, size, answer->copies, &answer->part2);
}
