// Depth-first branch and bound over sets of secrets.
#pragma once

#include "solvers/pin/play/optimal/game_node.h"

enum { CLAIM_SLOTS = 1024 };

// What the threads of one search have in common.
typedef struct {
  ScoreTable table;
  SetKey *keys; // by secret
  BoundTable bounds;
  size_t most_turns;
  _Atomic uint64_t claims[CLAIM_SLOTS]; // the guesses that threads have in hand
} SharedSearch;

// One thread's search.
typedef struct {
  SharedSearch *shared;
  NodeScratch scratch;
  GameNode *root;
  bool has_company;
  Status (*tend)(void *context); // if not NULL, it is called after each millisecond or so of work
  void *context;
  uint64_t untended_work;
} OptimalSearch;

// `shared` needs its `table` and `most_turns` set.
Status shared_search_init(SharedSearch *shared, Budget *budget);
Status search_init(OptimalSearch *search, SharedSearch *shared, Budget *budget);

typedef enum { EFFORT_ONE_AHEAD, EFFORT_FULL } SearchEffort;

// Takes a guess in hand and raises the node's `guess_cost`, which is always a true lower bound.
// With full effort it ends exact, and so do the parts' bounds, unless it reaches `bound`.
Status search_try_guess(OptimalSearch *search, GameNode *node, size_t guess, Cost bound,
                        SearchEffort effort);

// For a node whose set has an exact bound: leaves in hand the first guess that attains it. That
// depends on the game alone, and not on what the table holds or other threads do.
Status search_find_best_guess(OptimalSearch *search, GameNode *node);
