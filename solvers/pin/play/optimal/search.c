// A guess is refuted as cheaply as can be. Each part's bound is raised in steps, and the guess is
// dropped as soon as their sum reaches the best so far: first by size, then from the table, then by
// weighing every guess on the part, and only then by searching it.
#include "solvers/pin/play/optimal/search.h"

#include "solvers/base/hash.h"

enum { TENDING_WORK = 1000 * 1000, LAST_SHARED_TURN = 2, MOST_TO_GLANCE_AT = 8 };

Status shared_search_init(SharedSearch *shared, Budget *budget) {
  size_t count = shared->table.secrets.count;
  shared->keys = budget_alloc_raw(budget, count, sizeof *shared->keys);
  TRY(budget->status);
  for (size_t i = 0; i < count; i++)
    shared->keys[i] = (SetKey){hash_mix(hash_add(1, 4 * i + 2)), hash_mix(hash_add(1, 4 * i + 4))};
  return bound_table_init(&shared->bounds, budget);
}

Status search_init(OptimalSearch *search, SharedSearch *shared, Budget *budget) {
  *search = (OptimalSearch){.shared = shared};
  TRY(node_scratch_init(&search->scratch, budget, &shared->table));
  return game_node_open_root(&search->scratch, shared->most_turns, &search->root);
}

// No set needs more turns than it has secrets, so any more make the same problem. In hard mode the
// guesses that are left belong to the problem too.
static SetKey key_of(const SharedSearch *shared, const SecretSet *set, size_t turns,
                     const HardMode *mode) {
  uint64_t salt = hash_mix(MIN(turns, set->count));
  if (mode)
    salt ^= hash_text((Text){(const char *)mode, sizeof *mode});
  SetKey key = {salt, salt};
  for (size_t i = 0; i < set->count; i++) {
    key.first += shared->keys[set->members[i]].first;
    key.second += shared->keys[set->members[i]].second;
  }
  return key;
}

static void raise_part(GameNode *node, SecretSet *part, CostBound bound) {
  if (bound.lower < part->bound.lower)
    return;
  node->guess_cost += bound.lower - part->bound.lower;
  part->bound = bound;
}

// Tries a few secrets as guesses. One that tells the others apart costs 2n - 1, and nothing else
// does. So one that leaves a single pair, which costs 2n, is the next best.
static CostBound glance(const ScoreTable *table, const SecretSet *set, size_t turns) {
  size_t count = set->count;
  bool leaves_a_pair = false;
  for (size_t i = 0; i < count; i++) {
    size_t guess = table->guess_of[set->members[i]];
    uint64_t met[BYTE_OUTCOMES / 64] = {0};
    size_t repeats = 0;
    for (size_t j = 0; j < count; j++) {
      uint8_t label = table->labels[set->members[j] * table->stride + guess];
      repeats += met[label / 64] >> label % 64 & 1;
      met[label / 64] |= bit(label % 64);
    }
    if (!repeats)
      return (CostBound){2 * (Cost)count - 1, true};
    leaves_a_pair |= repeats == 1;
  }
  return (CostBound){2 * (Cost)count, leaves_a_pair && turns >= 3};
}

static Status recall_parts(OptimalSearch *search, GameNode *node, SecretSet **open, size_t count,
                           Cost bound) {
  const SharedSearch *shared = search->shared;
  size_t turns = node->turns_left - 1;
  bool hard = shared->table.game->hard_mode;
  for (size_t i = 0; i < count; i++) {
    if (hard)
      TRY(game_node_open_child(&search->scratch, node, open[i]));
    open[i]->key = key_of(shared, open[i], turns, hard ? &node->child->hard_mode : NULL);
    __builtin_prefetch(bound_table_bucket(&shared->bounds, open[i]->key));
  }
  for (size_t i = count; i-- > 0 && node->guess_cost < bound;)
    if (open[i]->count <= MOST_TO_GLANCE_AT && !shared->table.high_labels)
      raise_part(node, open[i], glance(&shared->table, open[i], turns));
  for (size_t i = 0; i < count && node->guess_cost < bound; i++) {
    CostBound known;
    open[i]->weighed =
        !open[i]->bound.exact && bound_table_find(&shared->bounds, open[i]->key, &known);
    if (open[i]->weighed)
      raise_part(node, open[i], known);
  }
  return budget_spend(search->scratch.budget, 50 * count);
}

static Status tend(OptimalSearch *search, const SecretSet *to_weigh) {
  search->untended_work += (uint64_t)to_weigh->count * search->shared->table.padded_count / 16;
  if (!search->tend || search->untended_work < TENDING_WORK)
    return STATUS_OK;
  search->untended_work = 0;
  return search->tend(search->context);
}

// The guesses at a node near the root are shared out: one that another thread has in hand is put
// off, and by the end the table has its answer. This is Weill's ABDADA.
static Status try_unless_claimed(OptimalSearch *search, GameNode *node, size_t guess, Cost bound) {
  uint64_t tag = hash_add(node->set.key.first, guess);
  _Atomic uint64_t *claim = &search->shared->claims[tag % CLAIM_SLOTS];
  if (atomic_exchange_explicit(claim, tag, memory_order_relaxed) == tag) {
    node->levels[guess] = LEVEL_DEFERRED;
    node->guess_cost = NO_STRATEGY;
    return STATUS_OK;
  }
  Status status = search_try_guess(search, node, guess, bound, EFFORT_FULL);
  atomic_store_explicit(claim, 0, memory_order_relaxed);
  return status;
}

// For a weighed node: the least that any guess costs, which is exact if it is below `bound`.
static Status try_guesses(OptimalSearch *search, GameNode *node, Cost bound, Cost *least) {
  Cost floor = node->set.bound.lower;
  GuessCursor cursor = {.level = node->least_level};
  bool has_claimed = false;
  *least = NO_STRATEGY;
  for (bool first = true, found = true; *least > floor; first = false) {
    TRY(game_node_next_guess(&search->scratch, node, MIN(bound, *least), &cursor, &found));
    if (!found)
      break;
    bool claims = search->has_company && !first && node->turn <= LAST_SHARED_TURN;
    has_claimed |= claims;
    TRY(claims ? try_unless_claimed(search, node, cursor.guess, MIN(bound, *least))
               : search_try_guess(search, node, cursor.guess, MIN(bound, *least), EFFORT_FULL));
    *least = MIN(*least, node->guess_cost);
  }
  for (size_t guess = 0; has_claimed && guess < search->shared->table.guess_count; guess++) {
    if (node->levels[guess] != LEVEL_DEFERRED || *least <= floor)
      continue;
    TRY(search_try_guess(search, node, guess, MIN(bound, *least), EFFORT_FULL));
    *least = MIN(*least, node->guess_cost);
  }
  if (*least > floor)
    *least = MIN(*least, game_node_level_cost(node, cursor));
  return STATUS_OK;
}

// Raises one part of the guess in hand, no further than it takes for the guess to reach `bound`.
static Status raise_by_search(OptimalSearch *search, GameNode *node, SecretSet *part, Cost bound,
                              SearchEffort effort) {
  BoundTable *bounds = &search->shared->bounds;
  CostBound found;
  if (search->has_company && bound_table_find(bounds, part->key, &found))
    raise_part(node, part, found);
  if (part->bound.exact || node->guess_cost >= bound)
    return STATUS_OK;
  Cost enough = bound - (node->guess_cost - part->bound.lower);
  TRY(tend(search, part));
  TRY(game_node_open_child(&search->scratch, node, part));
  GameNode *child = node->child;
  TRY(game_node_weigh(&search->scratch, child, enough, effort == EFFORT_ONE_AHEAD));
  found = (CostBound){child->base + child->least_level, false};
  if (effort == EFFORT_FULL && found.lower < enough) {
    TRY(try_guesses(search, child, enough, &found.lower));
    found.exact = found.lower < enough;
  }
  raise_part(node, part, found);
  bound_table_store(bounds, part->key, part->bound);
  return STATUS_OK;
}

Status search_try_guess(OptimalSearch *search, GameNode *node, size_t guess, Cost bound,
                        SearchEffort effort) {
  TRY(game_node_split(&search->scratch, node, guess));
  if (node->parent && node->part_count == 1 && node->parts[0].count == node->set.count)
    node->guess_cost = NO_STRATEGY; // it tells nothing
  if (node->guess_cost >= bound)
    return STATUS_OK;
  SecretSet **open = node->open_parts;
  size_t count = 0;
  FOR_EACH (SecretSet, part, node->parts, node->part_count) {
    if (part->bound.exact)
      continue;
    size_t at = count++;
    for (; at > 0 && open[at - 1]->count < part->count; at--)
      open[at] = open[at - 1];
    open[at] = part;
  }
  TRY(recall_parts(search, node, open, count, bound));
  // Size alone bounds a part fairly well once it is too large to be told apart, so those come last.
  size_t large = 0;
  while (large < count && open[large]->count > node->branching)
    large++;
  for (size_t i = 0; i < count && node->guess_cost < bound; i++) {
    SecretSet *part = open[large + i < count ? large + i : count - 1 - i];
    if (!part->weighed)
      TRY(raise_by_search(search, node, part, bound, EFFORT_ONE_AHEAD));
  }
  for (size_t i = count; i-- > 0 && effort == EFFORT_FULL && node->guess_cost < bound;)
    TRY(raise_by_search(search, node, open[i], bound, EFFORT_FULL));
  return STATUS_OK;
}

Status search_find_best_guess(OptimalSearch *search, GameNode *node) {
  Cost bound = node->set.bound.lower + 1;
  assert(node->set.bound.exact);
  TRY(game_node_weigh(&search->scratch, node, bound, false));
  GuessCursor cursor = {.level = node->least_level};
  do {
    bool found = false;
    TRY(game_node_next_guess(&search->scratch, node, bound, &cursor, &found));
    if (!found) // only if two sets had one key
      return STATUS_NOT_FOUND;
    TRY(search_try_guess(search, node, cursor.guess, bound, EFFORT_FULL));
  } while (node->guess_cost >= bound);
  return STATUS_OK;
}
