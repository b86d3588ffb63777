// A pile of scratchcards. Each is matched as it is added, so that its numbers need not be kept.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/base/report.h"
#include "solvers/scratchcards/card.h"

// Start one as (Pile){.budget = budget, .report = report, .details = details}.
typedef struct {
  Budget *budget;
  Report *report;
  bool details;

  NumberList match_counts; // one for each card
  CardLabel *labels;
  size_t label_capacity;
  NumberList matches; // with `details`, those of every card, end to end
} Pile;

typedef struct {
  BigInt part1, part2;
  BigInt *points, *copies; // with `details`, those of each card
} PileAnswer;

static inline size_t pile_size(const Pile *pile) {
  return pile->match_counts.count;
}

// The id that would follow the last card's.
static inline uint64_t pile_next_id(const Pile *pile) {
  return pile_size(pile) ? pile->labels[pile_size(pile) - 1].id + 1 : 1;
}

// For a card that is matched already.
static inline Status pile_append(Pile *pile, CardLabel label, uint32_t match_count) {
  size_t index = pile_size(pile);
  if (index == pile->label_capacity)
    TRY(budget_grow(pile->budget, &pile->labels, &pile->label_capacity, index + 1, sizeof label));
  pile->labels[index] = label;
  return number_list_add(pile->budget, &pile->match_counts, match_count);
}

// Warns of `card_order` and `repeated_number`.
Status pile_add(Pile *pile, const Card *card);

// Warns of `wins_past_end` and `uneven_card`.
Status pile_solve(const Pile *pile, PileAnswer *answer);
