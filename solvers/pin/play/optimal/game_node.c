#include "solvers/pin/play/optimal/game_node.h"

// The search recurses once for each turn. Up to so many secrets, parts are seldom large enough for
// their sizes to matter, and counting them is three times as quick.
enum { MOST_TURNS = 2000, MOST_TO_COUNT_PARTS = 24, MOST_PER_OUTCOME = 8 };

Status node_scratch_init(NodeScratch *scratch, Budget *budget, const ScoreTable *table) {
  *scratch = (NodeScratch){
      .budget = budget,
      .table = table,
      .tally =
          budget_alloc(budget, MAX(table->secrets.count, BYTE_OUTCOMES), sizeof *scratch->tally),
      .labels = budget_alloc_raw(budget, table->secrets.count, sizeof *scratch->labels),
      .excess = budget_alloc_raw(budget, table->guess_count, sizeof *scratch->excess)};
  return budget->status;
}

static Status new_node(NodeScratch *scratch, GameNode *parent, GameNode **made) {
  const ScoreTable *table = scratch->table;
  Budget *budget = scratch->budget;
  if (parent && parent->turn == MOST_TURNS)
    return STATUS_CAP_REACHED;
  size_t secrets = table->secrets.count;
  GameNode *node = budget_alloc(budget, 1, sizeof *node);
  TRY(budget->status);
  node->parent = parent;
  node->turn = parent ? parent->turn + 1 : 0;
  node->levels = budget_alloc_raw(budget, table->padded_count, 1);
  node->parts = budget_alloc_raw(budget, MIN(table->outcomes, secrets), sizeof *node->parts);
  node->grouped = budget_alloc_raw(budget, secrets, sizeof *node->grouped);
  node->open_parts = budget_alloc_raw(budget, MIN(table->outcomes, secrets), sizeof(SecretSet *));
  TRY(budget->status);
  *made = node;
  return STATUS_OK;
}

Status game_node_open_root(NodeScratch *scratch, size_t turns, GameNode **root) {
  const ScoreTable *table = scratch->table;
  size_t count = table->secrets.count;
  SecretId *members = budget_alloc_raw(scratch->budget, count, sizeof *members);
  TRY(new_node(scratch, NULL, root));
  for (size_t i = 0; i < count; i++)
    members[i] = (SecretId)i;
  (*root)->set = (SecretSet){.members = members, .count = (uint32_t)count};
  (*root)->turns_left = turns;
  (*root)->branching = table->outcomes - 1;
  (*root)->hard_mode = hard_mode_of_game(table->game);
  return STATUS_OK;
}

// What the parent's guess in hand got, on the way to this node.
static Marks marks_of(const ScoreTable *table, const GameNode *node) {
  const uint8_t *guess = score_table_guess(table, node->parent->guess);
  return score(secret_at(table->secrets, node->set.members[0]), guess, table->secrets.length).marks;
}

Status game_node_open_child(NodeScratch *scratch, GameNode *parent, const SecretSet *part) {
  if (!parent->child)
    TRY(new_node(scratch, parent, &parent->child));
  GameNode *node = parent->child;
  node->set = *part;
  node->turns_left = parent->turns_left - 1;
  node->branching = parent->branching;
  node->has_group = false;
  if (scratch->table->game->hard_mode) {
    node->hard_mode = parent->hard_mode;
    hard_mode_note(&node->hard_mode, score_table_guess(scratch->table, parent->guess),
                   marks_of(scratch->table, node));
  }
  return STATUS_OK;
}

static Status find_group(NodeScratch *scratch, GameNode *node) {
  const ScoreTable *table = scratch->table;
  const Game *game = table->game;
  if (node->has_group)
    return STATUS_OK;
  if (node->parent) {
    TRY(find_group(scratch, node->parent));
    const uint8_t *guess = score_table_guess(table, node->parent->guess);
    Marks marks = game->feedback_type == FEEDBACK_MARKS ? marks_of(table, node) : (Marks){0};
    TRY(automorphisms_after(&node->group, scratch->budget, &node->parent->group, guess, marks,
                            game->puzzle->length));
  } else {
    TRY(automorphisms_of_game(&node->group, scratch->budget, game));
  }
  node->has_group = true;
  return STATUS_OK;
}

static bool is_lowest(const NodeScratch *scratch, const GameNode *node, size_t guess) {
  const ScoreTable *table = scratch->table;
  return automorphisms_is_lowest(&node->group, score_table_guess(table, guess),
                                 table->secrets.length);
}

// Counts the members by label, and lists the labels in the node's parts as they are met.
static size_t tally_labels(NodeScratch *scratch, GameNode *node, size_t guess) {
  const ScoreTable table = *scratch->table;
  const SecretId *members = node->set.members;
  SecretId *labels = scratch->labels;
  SecretId *met = node->grouped;
  uint32_t *tally = scratch->tally;
  size_t parts = 0;
  for (size_t i = 0, count = node->set.count; i < count; i++) {
    SecretId label = (SecretId)score_table_label(&table, members[i], guess);
    met[parts] = labels[i] = label;
    parts += !tally[label]++;
  }
  for (size_t part = 0; part < parts; part++) {
    node->parts[part].label = met[part];
    node->parts[part].count = tally[met[part]];
    tally[met[part]] = 0;
  }
  return parts;
}

// Readies the levels as a Weighing wants them, unless every guess may be played.
static bool bar_guesses(const ScoreTable *table, GameNode *node) {
  if (table->game->consistent_only) {
    memset(node->levels, LEVEL_EXCLUDED, table->padded_count);
    for (size_t i = 0; i < node->set.count; i++)
      node->levels[table->guess_of[node->set.members[i]]] = 0;
    return true;
  }
  for (size_t at = 0; node->hard_mode.found && at < table->padded_count; at += BLOCK_LANES)
    hard_mode_bar(&node->hard_mode, table->blocks + at / BLOCK_LANES * block_bytes(table->game),
                  table->secrets.length, node->levels + at);
  return node->hard_mode.found;
}

// The twin of the kernel's weigh(), for any number of secrets. It skips what symmetry allows.
static Status weigh_one_by_one(NodeScratch *scratch, GameNode *node, const Weighing *weighing) {
  size_t guesses = scratch->table->guess_count;
  size_t count = node->set.count;
  uint32_t least = UINT32_MAX;
  size_t most_parts = 0;
  TRY(find_group(scratch, node));
  for (size_t guess = 0; guess < guesses; guess++) {
    scratch->excess[guess] = UINT32_MAX;
    bool wanted =
        !(weighing->some_barred && node->levels[guess]) && is_lowest(scratch, node, guess);
    TRY(budget_spend(scratch->budget, 10 + (wanted ? 2 * count + 8 * node->group.count : 0)));
    if (!wanted)
      continue;
    size_t parts = tally_labels(scratch, node, guess);
    size_t excess = 1 + count - parts;
    for (size_t part = 0; part < parts; part++) {
      size_t size = node->parts[part].count;
      excess += size - MIN(size, weighing->within_two) + size - MIN(size, weighing->within_three);
    }
    scratch->excess[guess] = (uint32_t)excess;
    least = MIN(least, scratch->excess[guess]);
    most_parts = MAX(most_parts, parts);
  }
  uint32_t shift = count > TALLY_MAX_SECRETS ? least - 1 : 0; // to fit in a byte
  if (weighing->within_two == count)                          // as the kernel does
    shift = MIN(shift, (uint32_t)count - TALLY_MAX_SECRETS);
  for (size_t guess = 0; guess < guesses; guess++)
    node->levels[guess] = scratch->excess[guess] == UINT32_MAX
                              ? LEVEL_EXCLUDED
                              : (uint8_t)MIN(scratch->excess[guess] - shift, LEVEL_MAX);
  node->base = 2 * (Cost)count - 1 + shift;
  node->least_level = (int)MIN(least - shift, LEVEL_MAX);
  node->branching = MIN(node->branching, most_parts);
  return STATUS_OK;
}

static Status weigh_in_blocks(NodeScratch *scratch, GameNode *node, Weighing weighing) {
  const ScoreTable *table = scratch->table;
  size_t count = node->set.count;
  size_t steps = table->outcomes > FEW_OUTCOMES ? count * MIN(count + 16, 160) / 16 : count;
  TRY(budget_spend(scratch->budget, (steps + 4) * (table->padded_count / 32)));
  const uint8_t *rows[MOST_PER_OUTCOME * UINT8_MAX];
  for (size_t i = 0; i < count; i++)
    rows[i] = table->labels + node->set.members[i] * table->stride;
  weighing.rows = rows;
  Weights weights = table->kernels->weigh(&weighing, node->levels);
  node->least_level = weights.least_level;
  node->branching = MIN(node->branching, weights.most_parts);
  return STATUS_OK;
}

// Level 0 is a secret that tells all the others apart, which costs 2n - 1. Any other guess costs
// one more if it cannot win, and one more for each turn that it puts off a secret.
Status game_node_weigh(NodeScratch *scratch, GameNode *node, Cost bound, bool least_only) {
  const ScoreTable *table = scratch->table;
  size_t count = node->set.count;
  size_t branching = node->branching;
  bool few_outcomes = table->outcomes <= FEW_OUTCOMES;
  bool by_sizes = count > (few_outcomes ? MOST_TO_COUNT_PARTS : MOST_PER_OUTCOME * table->outcomes);
  bool fits_kernel = count <= TALLY_MAX_SECRETS || (!by_sizes && table->outcomes <= UINT8_MAX);
  size_t forced_repeats = fits_kernel ? count - MIN(count, TALLY_MAX_SECRETS) : 0;
  node->base = 2 * (Cost)count - 1 + (Cost)forced_repeats;
  Weighing weighing = {.some_barred = bar_guesses(table, node),
                       .count = count,
                       .guesses = table->padded_count,
                       .outcomes = table->outcomes,
                       .within_two = by_sizes ? 1 + branching : count,
                       .within_three = by_sizes ? 1 + branching + branching * branching : count,
                       .most_repeats = (size_t)MAX(bound - node->base - 1, 0),
                       .least_only = least_only};
  TRY(table->kernels && fits_kernel ? weigh_in_blocks(scratch, node, weighing)
                                    : weigh_one_by_one(scratch, node, &weighing));
  for (size_t i = 0; i < count; i++) {
    uint8_t *level = &node->levels[table->guess_of[node->set.members[i]]];
    if (*level != LEVEL_EXCLUDED)
      --*level;
    node->least_level = MIN(node->least_level, *level);
  }
  return STATUS_OK;
}

Status game_node_split(NodeScratch *scratch, GameNode *node, size_t guess) {
  size_t count = node->set.count;
  TRY(budget_spend(scratch->budget, 50 + 4 * count));
  size_t parts = tally_labels(scratch, node, guess);
  uint32_t *next = scratch->tally;
  uint32_t start = 0;
  for (size_t part = 0; part < parts; start += node->parts[part++].count)
    next[node->parts[part].label] = start;
  for (size_t i = 0; i < count; i++)
    node->grouped[next[scratch->labels[i]]++] = node->set.members[i];

  node->guess = guess;
  node->guess_cost = (Cost)count;
  node->part_count = 0;
  for (size_t i = 0; i < parts; i++) {
    uint32_t size = node->parts[i].count;
    const SecretId *members = node->grouped + next[node->parts[i].label] - size;
    next[node->parts[i].label] = 0;
    if (size == 1 && score_table_wins(scratch->table, members[0], guess))
      continue;
    Cost cost = cost_of_fullest_tree(size, node->branching, node->turns_left - 1);
    node->parts[node->part_count++] =
        (SecretSet){.members = members, .count = size, .bound = {cost, size <= 2}};
    node->guess_cost += cost;
  }
  return STATUS_OK;
}

Status game_node_next_guess(NodeScratch *scratch, GameNode *node, Cost bound, GuessCursor *cursor,
                            bool *found) {
  size_t guesses = scratch->table->guess_count;
  *found = false;
  while (!*found && game_node_level_cost(node, *cursor) < bound) {
    const uint8_t *at = memchr(node->levels + cursor->next, cursor->level, guesses - cursor->next);
    if (at) {
      TRY(find_group(scratch, node));
      cursor->guess = (size_t)(at - node->levels);
      cursor->next = cursor->guess + 1;
      *found = is_lowest(scratch, node, cursor->guess);
    } else {
      *cursor = (GuessCursor){.level = cursor->level + 1};
    }
    TRY(budget_spend(scratch->budget, 20 + (at ? 4 * node->group.count : guesses / 64)));
  }
  return STATUS_OK;
}
