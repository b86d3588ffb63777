// Give each quota a weight w, and each cell the product of its quotas' weights. Multiplying out
//
//     product over positions of (sum of its cells' weights)
//
// gives one term for each code, and a solution's term is the product of w^needed. So dividing by
// that bounds the number of solutions, whatever the weights are. The bound is lowest when a code
// drawn by cell weight meets each quota on average, and the weights are nudged that way.
// Below 1 there is no solution; and none holds a cell whose share of the bound is below 1.
#include <assert.h>
#include <math.h>

#include "solvers/pin/solve/search/node.h"

// Tuned on random Number Mind puzzles of 16 to 24 digits. They change the speed, never the result.
enum { FEWEST_ROUNDS = 3, MOST_ROUNDS = 5 };
#define STEP 1.5
#define MOMENTUM 0.66
#define LARGEST_MOVE 0.7
#define WORTHWHILE 0.09 // of the bound's logarithm, that a round must gain to earn another

// Far more than rounding can add up to, so that no solution is ever lost to it.
#define SURELY_BELOW_ONE 0.999

// No product of 129 weights can then leave a double's range.
#define HEAVIEST 100.0

// A product that cannot overflow: value * e^log.
typedef struct {
  double value, log;
} Product;

static inline void multiply(Product *product, double factor) {
  product->value *= factor;
  if (product->value > 1e40 || product->value < 1e-40)
    *product = (Product){1, product->log + log(product->value)};
}

static inline double power(double base, int exponent) {
  double square = base * base;
  double result = (exponent & 1 ? base : 1) * (exponent & 2 ? square : 1);
  for (int fours = exponent / 4; fours > 0; fours--)
    result *= square * square;
  return result;
}

typedef struct {
  int count;
  uint8_t active[MAX_QUOTAS]; // the quotas that can take more hits
  double weight[MAX_QUOTAS], drift[MAX_QUOTAS], expected[MAX_QUOTAS];
  double share[PIN_MAX_LENGTH]; // one over the sum of the position's cell weights
} Weights;

// Returns the bound's logarithm, and leaves the cells' weights in `chance`.
static double bound_solutions(Board *board, const Node *node, Weights *weights) {
  double *cell_weight = board->chance;
  for (int i = 0; i < node->cell_count; i++) {
    cell_weight[node->cells[i].id] = 1;
    weights->share[node->cells[i].position] = 0;
  }
  for (int i = 0; i < node->link_count; i++)
    cell_weight[node->links[i].cell] *= weights->weight[node->links[i].quota];
  for (int i = 0; i < node->cell_count; i++)
    weights->share[node->cells[i].position] += cell_weight[node->cells[i].id];

  Product codes = {1, 0};
  Product solution = {1, 0};
  for (uint64_t rest = node->free; rest; rest &= rest - 1) {
    multiply(&codes, weights->share[lowest_bit(rest)]);
    weights->share[lowest_bit(rest)] = 1 / weights->share[lowest_bit(rest)];
  }
  for (int i = 0; i < weights->count; i++) {
    const Quota *quota = &node->quotas[weights->active[i]];
    double weight = weights->weight[weights->active[i]];
    int least = MAX(quota->min, 0); // the lightest that a solution can be
    multiply(&solution, power(weight, weight < 1 ? quota->max : least));
  }
  return log(codes.value / solution.value) + codes.log - solution.log;
}

static void weights_to_chances(Board *board, const Node *node, const Weights *weights) {
  for (int i = 0; i < node->cell_count; i++)
    board->chance[node->cells[i].id] *= weights->share[node->cells[i].position];
}

static void nudge_weights(const Board *board, const Node *node, Weights *weights) {
  for (int i = 0; i < weights->count; i++)
    weights->expected[weights->active[i]] = 1e-9;
  for (int i = 0; i < node->link_count; i++)
    weights->expected[node->links[i].quota] += board->chance[node->links[i].cell];
  for (int i = 0; i < weights->count; i++) {
    int index = weights->active[i];
    const Quota *quota = &node->quotas[index];
    double weight = weights->weight[index];
    double expected = weights->expected[index];
    double wanted = quota->max;
    double lightest = 1 / HEAVIEST;
    double heaviest = HEAVIEST;
    if (quota->min != quota->max) { // a weight above 1 presses on min, and one below 1 on max
      bool on_min = weight > 1 || (weight == 1 && expected < quota->max);
      wanted = on_min ? MAX(quota->min, 0) : quota->max;
      *(on_min ? &lightest : &heaviest) = 1;
    }
    // About (wanted / expected)^STEP, and a little more of the last move.
    double move =
        STEP * (wanted - expected) / (wanted + expected) + MOMENTUM * weights->drift[index];
    move = MAX(MIN(move, LARGEST_MOVE), -LARGEST_MOVE);
    weights->drift[index] = move;
    weight *= (1 + move) / (1 - move);
    weights->weight[index] = MAX(MIN(weight, heaviest), lightest);
  }
}

static void remove_unlikely_cells(const Board *board, Node *node, double log_bound) {
  double least = SURELY_BELOW_ONE * exp(-log_bound);
  for (int i = 0; i < node->cell_count; i++) {
    Cell cell = node->cells[i];
    // A chance that underflowed to 0 proves nothing.
    uint64_t unlikely = (uint64_t)(board->chance[cell.id] + 1e-300 < least) << cell.symbol;
    node->domain[cell.position] &= ~unlikely;
  }
}

bool node_bound(Board *board, Node *node, size_t *work) {
  Weights weights;
  weights.count = 0;
  for (int i = 0; i < board->quota_count; i++) {
    weights.weight[i] = node->quotas[i].weight;
    weights.drift[i] = 0;
    weights.active[weights.count] = (uint8_t)i;
    weights.count += node->quotas[i].max > 0;
  }
  double log_bound = INFINITY;
  for (int round = 1;; round++) {
    *work += (size_t)(node->link_count + 2 * node->cell_count + 8 * weights.count);
    double before = log_bound;
    log_bound = bound_solutions(board, node, &weights);
    assert(isfinite(log_bound));
    if (log_bound < log(SURELY_BELOW_ONE))
      return false;
    weights_to_chances(board, node, &weights);
    if (round == MOST_ROUNDS ||
        (round >= FEWEST_ROUNDS && before - log_bound < WORTHWHILE * log_bound))
      break;
    nudge_weights(board, node, &weights);
  }
  for (int i = 0; i < board->quota_count; i++)
    node->quotas[i].weight = weights.weight[i];
  remove_unlikely_cells(board, node, log_bound);
  return true;
}
