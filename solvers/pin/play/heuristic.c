// The costs: the largest part, the sum of squares, the sum of n log n, and minus the parts.
#include "solvers/pin/play/heuristic.h"

#include <math.h>
#include <stdlib.h>

#include "solvers/base/bigint.h"

// Of an entropy's cost, relatively. Far more than a million roundings can add up to.
#define ROUNDING 1e-9

static double add_parts(Strategy strategy, double cost, size_t size, size_t times) {
  double n = (double)size;
  if (!size || !times)
    return cost;
  switch (strategy) {
  case STRATEGY_MINIMAX:
    return MAX(cost, n);
  case STRATEGY_EXPECTED_SIZE:
    return cost + (double)times * n * n;
  case STRATEGY_ENTROPY:
    return size == 1 ? cost : cost + (double)times * n * log(n);
  default:
    return cost - (double)times;
  }
}

double heuristic_cost(Strategy strategy, const Part *parts, size_t count) {
  double cost = 0;
  for (size_t i = 0; i < count; i++)
    cost = add_parts(strategy, cost, parts[i].size, 1);
  return cost;
}

static int larger_first(const void *a, const void *b) {
  uint32_t first = ((const Part *)a)->size;
  uint32_t second = ((const Part *)b)->size;
  return (first < second) - (first > second);
}

// The product of size^size, whose logarithm is the cost, from part `first` on.
static Status multiply_out(Budget *budget, Partition partition, size_t first, mpz_ptr *product) {
  size_t bits = (size_t)(partition.cost / log(2)) + 64;
  *product = bigint_new_mpz(budget, 4 * bits); // with GMP's scratch space
  mpz_ptr factor = bigint_new_mpz(budget, bits);
  TRY(budget->status);
  mpz_set_ui(*product, 1);
  for (size_t i = first; i < partition.count && partition.parts[i].size > 1; i++) {
    TRY(budget_afford(budget, 10 * bits));
    mpz_ui_pow_ui(factor, partition.parts[i].size, partition.parts[i].size);
    mpz_mul(*product, *product, factor);
  }
  return STATUS_OK;
}

Status heuristic_is_better(Budget *budget, Strategy strategy, Partition a, Partition b,
                           bool *better) {
  *better = a.cost < b.cost;
  if (strategy != STRATEGY_ENTROPY || fabs(a.cost - b.cost) > ROUNDING * b.cost)
    return STATUS_OK;
  TRY(budget_afford(budget, 200 * (a.count + b.count)));
  qsort(a.parts, a.count, sizeof(Part), larger_first);
  qsort(b.parts, b.count, sizeof(Part), larger_first);
  size_t same = 0;
  while (same < MIN(a.count, b.count) && a.parts[same].size == b.parts[same].size)
    same++;
  *better = false;
  if (same == a.count)
    return STATUS_OK;
  BudgetMark mark = budget_mark(budget);
  mpz_ptr products[2];
  TRY(multiply_out(budget, a, same, &products[0]));
  TRY(multiply_out(budget, b, same, &products[1]));
  *better = mpz_cmp(products[0], products[1]) < 0;
  budget_rewind(budget, mark);
  return STATUS_OK;
}

// By every measure, no partition into so many parts beats the most even one.
static double add_even_parts(Strategy strategy, double cost, size_t secrets, size_t parts) {
  cost = add_parts(strategy, cost, secrets / parts + 1, secrets % parts);
  return add_parts(strategy, cost, secrets / parts, parts - secrets % parts);
}

bool heuristic_tighten_cutoff(Strategy strategy, Partition best, size_t secrets, size_t most_parts,
                              Cutoff *cutoff) {
  double to_beat = best.cost * (strategy == STRATEGY_ENTROPY ? 1 + ROUNDING : 1);
  while (cutoff->fewest_parts <= most_parts &&
         add_even_parts(strategy, 0, secrets, cutoff->fewest_parts) >= to_beat)
    cutoff->fewest_parts++;
  if (cutoff->fewest_parts > most_parts)
    return false;

  // The cost of one part this large, with the rest even, rises with it. So halve the range.
  size_t fine = (secrets + most_parts - 1) / most_parts;
  size_t *largest = &cutoff->largest_part;
  while (fine < *largest && most_parts > 1) {
    size_t middle = (fine + *largest + 1) / 2;
    double one = add_parts(strategy, 0, middle, 1);
    if (add_even_parts(strategy, one, secrets - middle, most_parts - 1) < to_beat)
      fine = middle;
    else
      *largest = middle - 1;
  }
  return true;
}
