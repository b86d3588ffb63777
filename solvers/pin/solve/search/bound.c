// Give each quota a weight, and each cell the sum of its quotas' weights as its score. The cells of
// a solution then score, in all, the sum of weight * hits needed. No code scores more than the best
// cell of every position, so if those fall short there is no solution. And if they leave some
// slack, no solution holds a cell that is further than that behind its position's best.
//
// This is a Lagrangian relaxation. It is in whole numbers, and true whatever the weights are.
// Floating point only chooses them: a code is drawn, each cell with a chance in proportion to
// 2^(score / DOUBLING), and the weights are nudged until it meets each quota on average.
#include <float.h>

#include "solvers/pin/solve/search/node.h"

enum {
  DOUBLING_BITS = 8,
  DOUBLING = 1 << DOUBLING_BITS,
  HEAVIEST = 128 * DOUBLING,
  RULED_OUT = -(1 << 30), // as a score
  CERTAIN = 1 << 20,      // as a chance
};

static_assert(2 * MAX_QUOTAS * PIN_MAX_LENGTH * HEAVIEST < -RULED_OUT, "no slack may reach it");

// Tuned on random Number Mind puzzles of 20 to 30 digits. They change the speed, never the result.
enum { FEWEST_ROUNDS = 4, MOST_ROUNDS = 12, CELLS_PER_ROUND = 6, LARGEST_MOVE = 2 * DOUBLING };
#define STEP (4.5F * DOUBLING)
#define MOMENTUM 0.72F
#define DAMPING (0.3F * CERTAIN)
#define WORTHWHILE 0.08F // of the slack, that a round must gain to earn another
#define LEAST_SCALE 0.55F
#define MOST_SCALE 1.75F

typedef float Floats __attribute__((vector_size(sizeof(Ints))));

#define TO_FLOATS(ints) __builtin_convertvector(ints, Floats)
#define TO_INTS(floats) __builtin_convertvector(floats, Ints)

static inline Ints choose(Ints condition, Ints yes, Ints no) {
  return (condition & yes) | (~condition & no);
}

static inline Ints clamp(Ints value, int limit) {
  value = choose(value > limit, (Ints){0} + limit, value);
  return choose(value < -limit, (Ints){0} - limit, value);
}

static inline int sum_lanes(Ints lanes) {
  return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

// A float's bits are nearly its logarithm, which is close enough for choosing weights.
enum { BITS_OF_ONE = (FLT_MAX_EXP - 1) << (FLT_MANT_DIG - 1) };
enum { SCORE_SHIFT = FLT_MANT_DIG - 1 - DOUBLING_BITS };

static inline Floats odds_of(Ints behind) {
  const int hopeless = 32 * DOUBLING;
  Ints bits = BITS_OF_ONE - ((behind & (hopeless - 1)) << SCORE_SHIFT);
  return (Floats)(bits & (behind < hopeless));
}

static inline Ints score_of(Floats odds) {
  return ((Ints)odds - BITS_OF_ONE) >> SCORE_SHIFT;
}

// A number for each quota, and for the idle ones that fill links.
typedef union {
  int at[MAX_QUOTAS + IDLE_QUOTAS];
  Ints lanes[(MAX_QUOTAS + IDLE_QUOTAS) / LANES];
} ByQuota;

typedef struct {
  int vectors; // that the quotas fill
  ByQuota min, max, weight;
  Floats drift[MAX_QUOTAS / LANES]; // the last move
} Weights;

static void clear(ByQuota *numbers, int vectors) {
  memset(numbers, 0, (size_t)vectors * sizeof(Ints));
  memset(&numbers->at[MAX_QUOTAS], 0, IDLE_QUOTAS * sizeof(int));
}

// Adds to each cell's slot the values of its quotas.
static void add_to_cells(const Node *node, const ByQuota *values, int *grid) {
  for (const Link *link = node->links, *end = link + node->link_count; link < end; link++) {
    int sum = 0;
#pragma GCC unroll 4
    for (int i = 0; i < LINK_QUOTAS; i++)
      sum += values->at[link->quotas[i]];
    grid[link->slot] += sum;
  }
}

// Adds to each quota the values in its cells' slots.
static void add_to_quotas(const Node *node, const int *grid, ByQuota *sums) {
  for (const Link *link = node->links, *end = link + node->link_count; link < end; link++) {
    int value = grid[link->slot];
#pragma GCC unroll 4
    for (int i = 0; i < LINK_QUOTAS; i++)
      sums->at[link->quotas[i]] += value;
  }
}

// Leaves the scores in the grid, and each column's highest in `best`. Returns the slack.
static int score_cells(Grid *grid, const Node *node, const Weights *weights, Ints *best) {
  memcpy(grid->values, grid->floor, (size_t)(grid->rows * grid->width) * sizeof(Ints));
  add_to_cells(node, &weights->weight, (int *)grid->values);
  Ints slack = {0};
  for (int x = 0; x < grid->width; x++) {
    Ints most = grid->values[x];
    for (int i = x + grid->width; i < grid->rows * grid->width; i += grid->width)
      most = choose(grid->values[i] > most, grid->values[i], most);
    slack += best[x] = most;
  }
  for (int i = 0; i < weights->vectors; i++) {
    Ints weight = weights->weight.lanes[i];
    slack -= weight * choose(weight > 0, weights->min.lanes[i], weights->max.lanes[i]);
  }
  return sum_lanes(slack);
}

// Rules out the cells that are too far behind, and turns the scores into chances. Returns the
// doubt: how unlikely the best cells are to be drawn together, as a score.
static int draw_cells(Grid grid, const Ints *best, int slack) {
  Ints doubt = {0};
  for (int x = 0; x < grid.width; x++) {
    Floats total = {0};
    for (int i = x; i < grid.rows * grid.width; i += grid.width) {
      Ints behind = best[x] - grid.values[i];
      Ints out = behind > slack;
      grid.floor[i] = out & RULED_OUT;
      grid.values[i] = (Ints)odds_of(behind) & ~out;
      total += (Floats)grid.values[i];
    }
    doubt += score_of(total);
    Floats share = (float)CERTAIN / total;
    for (int i = x; i < grid.rows * grid.width; i += grid.width)
      grid.values[i] = TO_INTS((Floats)grid.values[i] * share);
  }
  return sum_lanes(doubt);
}

static void nudge_weights(const Grid *grid, const Node *node, Weights *weights) {
  ByQuota hits;
  clear(&hits, weights->vectors);
  add_to_quotas(node, (const int *)grid->values, &hits);
  for (int i = 0; i < weights->vectors; i++) {
    Ints weight = weights->weight.lanes[i];
    Ints min = weights->min.lanes[i] * CERTAIN;
    Ints max = weights->max.lanes[i] * CERTAIN;
    // A weight above 0 presses on min, and one below 0 on max.
    Ints on_min = (weight > 0) | ((weight == 0) & (hits.lanes[i] < max));
    Floats wanted = TO_FLOATS(choose(on_min, min, max));
    Floats expected = TO_FLOATS(hits.lanes[i]);
    Floats pull = STEP * (wanted - expected) / (wanted + expected + DAMPING);
    Ints move = clamp(TO_INTS(pull + MOMENTUM * weights->drift[i]), LARGEST_MOVE);
    weights->drift[i] = TO_FLOATS(move);
    weight += move;
    Ints overshoots = (min != max) & (on_min ^ (weight > 0));
    weights->weight.lanes[i] = clamp(weight & ~overshoots, HEAVIEST);
  }
}

static void load_weights(const Board *board, const Node *node, Weights *weights) {
  weights->vectors = (board->quota_count + LANES - 1) / LANES;
  memset(weights->drift, 0, (size_t)weights->vectors * sizeof(Floats));
  clear(&weights->weight, weights->vectors);
  weights->min.lanes[weights->vectors - 1] = weights->max.lanes[weights->vectors - 1] = (Ints){0};
  for (int i = 0; i < board->quota_count; i++) {
    weights->min.at[i] = MAX(node->quotas[i].min, 0);
    weights->max.at[i] = node->quotas[i].max;
    weights->weight.at[i] = node->quotas[i].weight;
  }
}

// Heavier weights leave less doubt, and so a tighter bound, but they are harder to settle. So those
// that the next node starts from grow if doubt outweighs the slack, and shrink if not.
static void store_weights(const Board *board, Node *node, Weights *weights, int slack, int doubt) {
  float scale =
      LEAST_SCALE + (MOST_SCALE - LEAST_SCALE) * (float)doubt / (float)(slack + doubt + 1);
  for (int i = 0; i < weights->vectors; i++)
    weights->weight.lanes[i] =
        clamp(TO_INTS(TO_FLOATS(weights->weight.lanes[i]) * scale), HEAVIEST);
  for (int i = 0; i < board->quota_count; i++)
    node->quotas[i].weight = weights->weight.at[i];
}

bool node_bound(Board *board, Node *node, size_t *work) {
  Grid *grid = &board->grid;
  Weights weights;
  load_weights(board, node, &weights);
  int *floor = (int *)grid->floor;
  for (int i = 0; i < grid->rows * grid->width; i++) // spare columns score 0 in the first row
    grid->floor[i] = (Ints){0} + (i < grid->width ? 0 : RULED_OUT);
  for (int i = 0; i < node->cell_count; i++)
    floor[node->cells[i].slot] = 0;

  for (int round = 1, before = 0;; round++) {
    *work += (size_t)(2 * node->link_count + 2 * grid->rows * grid->width + 4 * weights.vectors);
    Ints best[PIN_MAX_LENGTH / LANES];
    int slack = score_cells(grid, node, &weights, best);
    if (slack < 0)
      return false;
    int doubt = draw_cells(*grid, best, slack);
    int gain = before - (slack + doubt); // the nudges lower this sum, which is smooth
    if (round >= MIN(MOST_ROUNDS, node->cell_count / CELLS_PER_ROUND) ||
        (round >= FEWEST_ROUNDS && (float)gain <= WORTHWHILE * (float)slack)) {
      store_weights(board, node, &weights, slack, doubt);
      break;
    }
    before = slack + doubt;
    nudge_weights(grid, node, &weights);
  }
  FOR_EACH (const Cell, cell, node->cells, node->cell_count)
    node->domain[cell->position] &= ~((uint64_t)(floor[cell->slot] != 0) << cell->symbol);
  return true;
}

// Both branches should cost the bound dearly. So the cell should be likely, and count towards many
// quotas that have few hits to spare.
Cell node_most_telling_cell(Board *board, const Node *node) {
  ByQuota scarcity;
  clear(&scarcity, 0);
  for (int i = 0; i < board->quota_count; i++)
    scarcity.at[i] = CERTAIN / MAX(node->quotas[i].max, 1);
  const Grid *grid = &board->grid;
  const int *chances = (const int *)grid->values;
  int *stakes = memset(grid->floor, 0, (size_t)(grid->rows * grid->width) * sizeof(Ints));
  add_to_cells(node, &scarcity, stakes);
  assert(node->cell_count > 0);
  Cell best = node->cells[0];
  float best_score = -1;
  FOR_EACH (const Cell, cell, node->cells, node->cell_count) {
    float chance = (float)chances[cell->slot] / CERTAIN;
    float stake = (float)stakes[cell->slot];
    float score = chance * (3 - chance) * stake * stake;
    if (score > best_score) {
      best_score = score;
      best = *cell;
    }
  }
  return best;
}
