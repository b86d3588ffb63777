// One position of the game on a search's way down: a set of secrets, and the guesses to try on it.
#pragma once

#include "solvers/pin/play/optimal/automorphisms.h"
#include "solvers/pin/play/optimal/bound_table.h"
#include "solvers/pin/play/optimal/score_table.h"

typedef struct {
  const SecretId *members; // ascending
  uint32_t count;
  uint32_t label;
  SetKey key;
  CostBound bound;
  bool weighed; // the bound is as good as weighing every guess would give
} SecretSet;

typedef struct GameNode {
  struct GameNode *parent, *child;
  int turn; // from 0
  SecretSet set;
  size_t turns_left;
  size_t branching; // no guess leaves more sets than this, here or below
  HardMode hard_mode;

  bool has_group; // it is worked out only when needed
  Automorphisms group;

  // No strategy that starts with a guess costs less than `base` plus its level.
  uint8_t *levels;
  Cost base;
  int least_level;

  // The guess in hand, what it leaves (a win leaves nothing), and a lower bound on its cost.
  size_t guess;
  SecretSet *parts;
  size_t part_count;
  SecretSet **open_parts; // those whose cost is in doubt, largest first
  Cost guess_cost;
  SecretId *grouped;
} GameNode;

// What one thread needs in order to weigh and split nodes.
typedef struct {
  Budget *budget;
  const ScoreTable *table;
  uint32_t *tally;  // by label; all 0 between uses
  SecretId *labels; // by member
  uint32_t *excess; // by guess
} NodeScratch;

Status node_scratch_init(NodeScratch *scratch, Budget *budget, const ScoreTable *table);

// The cost of the fullest tree: one secret is found at once, `branching` by the second guess, and
// its square by the third. NO_STRATEGY if the turns are too few even for that.
static inline Cost cost_of_fullest_tree(size_t count, size_t branching, size_t turns) {
  Cost cost = 0;
  for (size_t width = 1; count; width *= branching) {
    if (!turns--)
      return NO_STRATEGY;
    cost += (Cost)count;
    count -= MIN(count, width);
  }
  return cost;
}

// The node of all the secrets.
Status game_node_open_root(NodeScratch *scratch, size_t turns, GameNode **root);

// Makes `parent->child` the node of one of the parts of the guess in hand.
Status game_node_open_child(NodeScratch *scratch, GameNode *parent, const SecretSet *part);

// Sets the levels, and may lower `branching`. Levels that would cost `bound` or more may be too
// low, but still cost that. If only the least level is wanted, the others may be too low.
Status game_node_weigh(NodeScratch *scratch, GameNode *node, Cost bound, bool least_only);

// Takes a guess in hand. Each part gets the bound that its size gives.
Status game_node_split(NodeScratch *scratch, GameNode *node, size_t guess);

// Goes through a weighed node's guesses by level, and then in order. Start at its least level.
typedef struct {
  int level;
  size_t next, guess;
} GuessCursor;

// Moves to the next guess that is the lowest of its kind. False if all the rest cost at least
// `bound`; the cursor's level then says how much.
Status game_node_next_guess(NodeScratch *scratch, GameNode *node, Cost bound, GuessCursor *cursor,
                            bool *found);

static inline Cost game_node_level_cost(const GameNode *node, GuessCursor cursor) {
  return cursor.level > LEVEL_MAX ? NO_STRATEGY : node->base + cursor.level;
}
