#include "solvers/scratchcards/pile.h"

#include <inttypes.h>

#include "solvers/scratchcards/cascade.h"
#include "solvers/scratchcards/match.h"

Status pile_add(Pile *pile, const Card *card) {
  CardLabel label = card->label;
  size_t index = pile_size(pile);
  if (index && label.id != pile_next_id(pile))
    report_warn(pile->report, "card_order", label.line,
                "Card %" PRIu64 " follows card %" PRIu64
                ". Cards count in the order given; check that none is missing or out of place.",
                label.id, pile->labels[index - 1].id);

  if (!pile->details)
    pile->matches.count = 0;
  size_t earlier_matches = pile->matches.count;
  Repeat repeat;
  TRY(match_card(pile->budget, card, &pile->matches, &repeat));
  if (repeat.found)
    report_warn(pile->report, "repeated_number", label.line,
                "Card %" PRIu64 " holds %" PRIu32 " more than once. Each one counts.", label.id,
                repeat.number);

  CardShape shape = {card->winning.count, card->held.count};
  // The limit on a body keeps a card far below 2^32 numbers.
  return pile_append(pile, label, shape, (uint32_t)(pile->matches.count - earlier_matches));
}

static Status warn_of_wins_past_end(const Pile *pile) {
  TRY(budget_spend(pile->budget, pile_size(pile)));
  for (size_t i = 0; i < pile_size(pile); i++) {
    size_t wins = pile->match_counts.items[i];
    size_t following = pile_size(pile) - 1 - i;
    if (wins > following)
      report_warn(pile->report, "wins_past_end", pile->labels[i].line,
                  "Card %" PRIu64 " wins %zu card%s past the end of the pile. Such wins are "
                  "ignored; check that the pile is whole.",
                  pile->labels[i].id, wins - following, plural((int64_t)(wins - following)));
  }
  return STATUS_OK;
}

static void warn_of_uneven_cards(const Pile *pile) {
  OddCards odd;
  shapes_find_odd(&pile->shapes, &odd);
  for (const OddCard *card = odd.cards; card < odd.cards + odd.count; card++) {
    CardLabel label = pile->labels[card->index];
    report_warn(pile->report, "uneven_card", label.line,
                "Card %" PRIu64 " has %zu winning number%s and %zu held, but most cards have %zu "
                "and %zu. It is scored as it stands; check that it was copied whole, with no "
                "number lost or added.",
                label.id, card->shape.winning, plural((int64_t)card->shape.winning),
                card->shape.held, odd.usual.winning, odd.usual.held);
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
