#include "solvers/scratchcards/pile.h"

#include "solvers/scratchcards/cascade.h"
#include "solvers/scratchcards/match.h"
#include "solvers/scratchcards/uneven.h"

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
  Repeat repeat;
  TRY(match_card(pile->budget, card, &pile->matches, &repeat));
  if (repeat.found)
    report_warn(
        pile->report, "repeated_number", label.line,
        MESSAGE("cards.repeated_number", ARG("card", label.id), ARG("number", repeat.number)));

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
