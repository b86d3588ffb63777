// Each card's number of matches is planned first, and then numbers are drawn to fit.
//
// The pile is cut into runs, and no card wins past the end of its run. A run of n cards grows to
// fewer than 2^n, which bounds part 2 from above. One run ends in a staircase: cards with m, ...,
// 1, 0 matches. That shows every count and grows to at least 2^(m + 1) - 1 cards, which bounds it
// from below. With the usual shape, m is 10 and runs have up to 24 cards: 2,047 to 2^28 in all.
#include "solvers/scratchcards/generate.h"

#include "solvers/base/hash.h"
#include "solvers/base/text.h"
#include "solvers/scratchcards/cascade.h"

enum {
  MOST_EXTRA_CARDS = 13, // in a run, beyond those that a staircase needs
  FULL_WIN_ODDS = 3,     // one card in so many wins all that it may, before the rest are drawn
  WORK_PER_DRAW = 20,
};

static uint64_t most_matches(PileShape shape) {
  return MIN(MIN(shape.winning_count, shape.number_count), shape.card_count - 1);
}

Status pile_check_shape(Report *report, PileShape shape) {
  uint64_t longer = MAX(shape.winning_count, shape.number_count);
  uint64_t both = shape.winning_count + shape.number_count;
  if (both <= shape.max_number)
    return STATUS_OK;
  bool may_raise = both <= UINT32_MAX;
  Message remedy = MESSAGE(
      may_raise ? "pile.raise_max" : "pile.lower_counts", FIELD("winning_count", "winning_count"),
      FIELD("number_count", "number_count"), FIELD("max_number", "max_number"), ARG("sum", both));
  return REPORT_UNSATISFIABLE(
      report, longer > shape.max_number ? "pile.side_too_long" : "pile.sides_overlap",
      FIELD("field", may_raise                       ? "max_number"
                     : longer == shape.winning_count ? "winning_count"
                                                     : "number_count"),
      ARG("longer", longer), ARG("max", shape.max_number), ARG("shared", both - shape.max_number),
      ARG("remedy", remedy));
}

uint64_t pile_line_size(PileShape shape) {
  return strlen("Card : |\n") + digits_in(shape.card_count) +
         (shape.winning_count + shape.number_count) * (1 + digits_in(shape.max_number));
}

uint64_t pile_answer_digits(PileShape shape) {
  uint64_t longest_run = most_matches(shape) + 1 + MOST_EXTRA_CARDS;
  return digits_in(shape.card_count) + longest_run / 3 + 1; // since 2^3 < 10
}

// Goes backwards, so that only the first run can be cut short.
static Status plan_runs(Budget *budget, Random *random, size_t most, uint32_t *matches,
                        size_t count) {
  while (count) {
    size_t length = most + 1 + (size_t)random_below(random, MOST_EXTRA_CARDS + 1);
    for (size_t following = 0; following < length && count; following++) {
      TRY(budget_spend(budget, WORK_PER_DRAW));
      size_t allowed = MIN(most, following);
      bool full = random_below(random, FULL_WIN_ODDS) == 0;
      matches[--count] = (uint32_t)(full ? allowed : random_below(random, allowed + 1));
    }
  }
  return STATUS_OK;
}

static Status plan_matches(Budget *budget, Random *random, PileShape shape, uint32_t *matches) {
  size_t most = (size_t)most_matches(shape);
  size_t cut = most + 1 + (size_t)random_below(random, shape.card_count - most);
  TRY(plan_runs(budget, random, most, matches, cut));
  for (size_t step = 0; step <= most; step++)
    matches[cut - 1 - step] = (uint32_t)step;
  return plan_runs(budget, random, most, matches + cut, (size_t)shape.card_count - cut);
}

typedef struct {
  Budget *budget;
  Random *random;
  PileShape shape;
  uint32_t *numbers; // the different ones on a card
  uint32_t *slots;   // a hash set of them, in which 0 is a free slot
  size_t slot_count, id_width, number_width;
  char *next; // in the text
} PilePrinter;

// False if the card has the number already.
static bool claim(PilePrinter *printer, uint32_t number) {
  size_t at = hash_mix(number) % printer->slot_count;
  while (printer->slots[at] && printer->slots[at] != number)
    at = at + 1 < printer->slot_count ? at + 1 : 0;
  bool fresh = !printer->slots[at];
  printer->slots[at] = number;
  return fresh;
}

// Floyd's sampling: one draw for each number, however few there are to choose from.
static Status draw_numbers(PilePrinter *printer, size_t count) {
  memset(printer->slots, 0, printer->slot_count * sizeof *printer->slots);
  for (size_t i = 0; i < count; i++) {
    TRY(budget_spend(printer->budget, WORK_PER_DRAW));
    uint32_t highest = (uint32_t)(printer->shape.max_number - count + 1 + i);
    uint32_t drawn = 1 + (uint32_t)random_below(printer->random, highest);
    printer->numbers[i] = claim(printer, drawn) ? drawn : highest;
    claim(printer, printer->numbers[i]);
  }
  return STATUS_OK;
}

// Moves `picks` of the numbers, chosen and ordered at random, to their end.
static Status pick(PilePrinter *printer, uint32_t *numbers, size_t count, size_t picks) {
  for (; picks; picks--, count--) {
    TRY(budget_spend(printer->budget, WORK_PER_DRAW));
    size_t chosen = (size_t)random_below(printer->random, count);
    uint32_t number = numbers[chosen];
    numbers[chosen] = numbers[count - 1];
    numbers[count - 1] = number;
  }
  return STATUS_OK;
}

// A space, and then the number, which is not 0, set to the right of its column.
static void print_number(PilePrinter *printer, size_t number, size_t width) {
  memset(printer->next, ' ', 1 + width);
  printer->next += 1 + width;
  for (char *at = printer->next; number; number /= 10)
    *--at = (char)('0' + number % 10);
}

static Status print_side(PilePrinter *printer, const uint32_t *numbers, size_t count) {
  for (size_t i = 0; i < count; i++) {
    TRY(budget_spend(printer->budget, 2 * printer->number_width));
    print_number(printer, numbers[i], printer->number_width);
  }
  return STATUS_OK;
}

// The two sides are stretches of `numbers` that overlap in the matches.
static Status print_card(PilePrinter *printer, size_t id, size_t matches) {
  size_t winning_count = (size_t)printer->shape.winning_count;
  size_t held_count = (size_t)printer->shape.number_count;
  size_t different = winning_count + held_count - matches;
  uint32_t *held = printer->numbers + winning_count - matches;
  TRY(budget_spend(printer->budget, WORK_PER_DRAW));
  TRY(draw_numbers(printer, different));
  TRY(pick(printer, printer->numbers, different, different));
  printer->next = stpcpy(printer->next, "Card");
  print_number(printer, id, printer->id_width);
  *printer->next++ = ':';
  TRY(print_side(printer, printer->numbers, winning_count));
  TRY(pick(printer, printer->numbers, winning_count, matches));
  TRY(pick(printer, held, held_count, held_count));
  printer->next = stpcpy(printer->next, " |");
  TRY(print_side(printer, held, held_count));
  *printer->next++ = '\n';
  return STATUS_OK;
}

static Status print_pile(Budget *budget, Random *random, PileShape shape, const uint32_t *matches,
                         Text *text) {
  size_t room = (size_t)(shape.winning_count + shape.number_count + 1);
  PilePrinter printer = {.budget = budget,
                         .random = random,
                         .shape = shape,
                         .slot_count = 2 * room,
                         .id_width = digits_in(shape.card_count),
                         .number_width = digits_in(shape.max_number)};
  text->size = (size_t)(shape.card_count * pile_line_size(shape));
  text->data = printer.next = budget_alloc_raw(budget, text->size, 1);
  BudgetMark mark = budget_mark(budget);
  printer.numbers = budget_alloc(budget, room, sizeof *printer.numbers);
  printer.slots = budget_alloc_raw(budget, printer.slot_count, sizeof *printer.slots);
  TRY(budget->status);
  for (size_t i = 0; i < shape.card_count; i++)
    TRY(print_card(&printer, i + 1, matches[i]));
  budget_rewind(budget, mark);
  return STATUS_OK;
}

Status pile_generate(Budget *budget, Random *random, PileShape shape, PrintedPile *pile) {
  size_t count = (size_t)shape.card_count;
  uint32_t *matches = budget_alloc(budget, count, sizeof *matches);
  TRY(budget->status);
  TRY(plan_matches(budget, random, shape, matches));
  TRY(cascade_points(budget, matches, count, &pile->part1));
  TRY(cascade_copies(budget, matches, count, NULL, &pile->part2));
  return print_pile(budget, random, shape, matches, &pile->text);
}
