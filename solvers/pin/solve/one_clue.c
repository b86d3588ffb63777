// Counting left to right must remember every symbol's copies when a clue gives `misplaced`, which
// is hopeless for long codes. For a lone clue the symbols can be dealt one at a time instead.
//
// A code is counted once for each way to mark some of its exact hits. Inclusion and exclusion then
// turns "j hits marked" into "e hits in all". Sums wrap around on the way, but the total fits.
#include "solvers/pin/score.h"
#include "solvers/pin/solve/algorithms.h"

enum { SIZE = PIN_MAX_LENGTH + 1, WORK_PER_TERM = 12 };

typedef struct {
  Budget *budget;
  const Puzzle *puzzle;
  Interval present;
  uint64_t choose[SIZE][SIZE];
} Dealing;

// Ways to have dealt so many positions, with so many present in the guess and so many marked.
typedef struct {
  int dealt, present, marked;
} Progress;

static size_t cell_count(const Dealing *dealing) {
  size_t side = (size_t)dealing->present.max + 1;
  return (size_t)(dealing->puzzle->length - dealing->present.min + 1) * side * side;
}

static CodeCount *cell(const Dealing *dealing, CodeCount *table, Progress at) {
  int side = dealing->present.max + 1;
  return &table[((at.dealt - at.present) * side + at.present) * side + at.marked];
}

// The marked copies sit on the guess's own, and the others are shuffled in among the unmarked.
static Status deal_symbol(const Dealing *dealing, int in_guess, Progress at, const CodeCount *ways,
                          CodeCount *next) {
  int length = dealing->puzzle->length;
  int most = MIN(dealing->puzzle->distinct ? 1 : length, length - at.dealt);
  for (int marked = 0; marked <= MIN(in_guess, most); marked++) {
    TRY(budget_spend(dealing->budget, WORK_PER_TERM * (size_t)(most + 1)));
    CodeCount placed;
    mpn_mul_1(placed.limbs, ways->limbs, CODE_COUNT_LIMBS, dealing->choose[in_guess][marked]);
    for (int copies = marked; copies <= most; copies++) {
      Progress to = {at.dealt + copies, at.present + MIN(copies, in_guess), at.marked + marked};
      if (to.present > dealing->present.max ||
          to.dealt - to.present > length - dealing->present.min)
        break;
      mpn_addmul_1(cell(dealing, next, to)->limbs, placed.limbs, CODE_COUNT_LIMBS,
                   dealing->choose[to.dealt - to.marked][copies - marked]);
    }
  }
  return STATUS_OK;
}

static Status deal_layer(const Dealing *dealing, int in_guess, CodeCount *table, CodeCount *next) {
  TRY(budget_spend(dealing->budget, cell_count(dealing) * WORK_PER_TERM));
  memset(next, 0, cell_count(dealing) * sizeof *next);
  for (int absent = 0; absent <= dealing->puzzle->length - dealing->present.min; absent++)
    for (int present = 0; present <= dealing->present.max; present++)
      for (int marked = 0; marked <= present; marked++) {
        Progress at = {absent + present, present, marked};
        if (code_count_clamped(cell(dealing, table, at)))
          TRY(deal_symbol(dealing, in_guess, at, cell(dealing, table, at), next));
      }
  return STATUS_OK;
}

static CodeCount sum_fitting(const Dealing *dealing, CodeCount *table) {
  const Clue *clue = dealing->puzzle->clues;
  CodeCount total = {{0}};
  for (int present = dealing->present.min; present <= dealing->present.max; present++)
    for (int exact = 0; exact <= present; exact++) {
      if (!clue_allows(clue, (Feedback){.exact = exact, .misplaced = present - exact}))
        continue;
      for (int marked = exact; marked <= present; marked++) {
        const CodeCount *ways =
            cell(dealing, table, (Progress){dealing->puzzle->length, present, marked});
        ((marked - exact) % 2 ? mpn_submul_1 : mpn_addmul_1)(
            total.limbs, ways->limbs, CODE_COUNT_LIMBS, dealing->choose[marked][exact]);
      }
    }
  return total;
}

Status pin_count_one_clue(Budget *budget, const Demands *demands, CodeCount *count) {
  const ClueDemand *clue = demands->clues;
  Dealing dealing = {budget, demands->puzzle, clue->present, {{0}}};
  for (int n = 0; n <= demands->length; n++)
    for (int k = 0; k <= n; k++)
      dealing.choose[n][k] = k == 0 ? 1 : dealing.choose[n - 1][k - 1] + dealing.choose[n - 1][k];
  CodeCount *tables[2] = {budget_alloc(budget, cell_count(&dealing), sizeof(CodeCount)),
                          budget_alloc_raw(budget, cell_count(&dealing), sizeof(CodeCount))};
  TRY(budget->status);
  tables[0]->limbs[0] = 1;
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    TRY(deal_layer(&dealing, clue->copies[symbol], tables[symbol % 2], tables[(symbol + 1) % 2]));
  *count = sum_fitting(&dealing, tables[demands->symbols % 2]);
  return STATUS_OK;
}
