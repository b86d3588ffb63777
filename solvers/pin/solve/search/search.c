// Branches on one cell at a time, anywhere in the code, until every code within the domains fits.
#include "solvers/pin/constraint.h"
#include "solvers/pin/solve/algorithms.h"
#include "solvers/pin/solve/search/multisets.h"
#include "solvers/pin/solve/search/node.h"

typedef struct {
  Board board;
  Prefix prefix;
  Solutions *solutions;
  Constraints rest;   // those that are no quotas
  bool tests_present; // nor do the quotas say everything about the clues
  SearchPlan plan;
} Search;

// So few codes are quicker to try than to narrow.
enum { SMALL_BOX = 200 };

// Returns STATUS_ENOUGH at the first code that is not wanted, as all after it are higher.
static Status keep_lowest(Solutions *solutions, const uint64_t *box, Code *code, int position,
                          int length) {
  if (position == length)
    return solutions_wants(solutions, code) ? solutions_keep(solutions, code) : STATUS_ENOUGH;
  for (uint64_t rest = box[position]; rest; rest &= rest - 1) {
    code->at[position] = (uint8_t)lowest_bit(rest);
    TRY(keep_lowest(solutions, box, code, position + 1, length));
  }
  return STATUS_OK;
}

static Status count_node(Search *search) {
  return search->solutions->examined++ < search->plan.most_nodes ? STATUS_OK : STATUS_CAP_REACHED;
}

static CodeCount box_size(const Domains *box, int length) {
  CodeCount size = {{1}};
  for (int position = 0; position < length; position++)
    if (!domain_is_fixed(box->at[position]))
      mpn_mul_1(size.limbs, size.limbs, CODE_COUNT_LIMBS, (mp_limb_t)count_bits(box->at[position]));
  return size;
}

// Every code in the box meets the quotas. It is split from the left, as automata read, until the
// other constraints are decided too.
static Status take_box(Search *search, Domains *box) {
  int length = search->board.demands->length;
  Verdict verdict = VERDICT_OPEN;
  TRY(constraints_propagate(search->rest, box, &verdict));
  if (verdict == VERDICT_FAILS)
    return STATUS_OK;
  CodeCount size = box_size(box, length);
  bool is_leaf = verdict == VERDICT_HOLDS || code_count_clamped(&size) <= SMALL_BOX;
  if (is_leaf && !search->plan.most_boxes--)
    return STATUS_CAP_REACHED;
  if (verdict == VERDICT_HOLDS && !search->tests_present) {
    keep_lowest(search->solutions, box->at, &(Code){{0}}, 0, length);
    TRY(search->solutions->budget->status);
    return solutions_count(search->solutions, &size);
  }
  if (is_leaf)
    return pin_enumerate_from(&search->prefix, box->at, 0, search->solutions);
  int position = 0;
  while (domain_is_fixed(box->at[position]))
    position++;
  for (uint64_t rest = box->at[position]; rest; rest &= rest - 1) {
    Domains part = *box;
    part.at[position] = bit(lowest_bit(rest));
    TRY(count_node(search));
    TRY(take_box(search, &part));
  }
  return STATUS_OK;
}

// The node's domains, with every blank in place of the one that stands for them.
static void unfold_blanks(const Board *board, const Node *node, Domains *box) {
  for (int position = 0; position < board->demands->length; position++) {
    uint64_t blanks = board->blanks[position];
    box->at[position] = node->domain[position] | (node->domain[position] & blanks ? blanks : 0);
  }
}

static Status propagate_rest(Search *search, Node *node, bool *alive) {
  const Board *board = &search->board;
  Domains box;
  unfold_blanks(board, node, &box);
  for (int position = 0; position < board->demands->length; position++)
    *alive &= box.at[position] != 0;
  Verdict verdict = VERDICT_FAILS;
  if (*alive)
    TRY(constraints_propagate(search->rest, &box, &verdict));
  *alive = verdict != VERDICT_FAILS;
  for (int position = 0; *alive && position < board->demands->length; position++) {
    uint64_t blanks = board->blanks[position];
    node->domain[position] &= box.at[position] | (box.at[position] & blanks ? blanks : 0);
  }
  return STATUS_OK;
}

static Status explore(Search *search, Node *node, const Node *parent) {
  Board *board = &search->board;
  for (const Node *source = parent;; source = node) {
    assert(node <= board->nodes + board->demands->length); // each level fixes a position
    TRY(count_node(search));
    bool alive = true;
    if (search->rest.count)
      TRY(propagate_rest(search, node, &alive));
    size_t work = 100 + (size_t)(source->cell_count + source->link_count);
    NodeState state = alive ? node_settle(board, node, source) : NODE_FAILS;
    if (state == NODE_OPEN && !node_bound(board, node, &work))
      state = NODE_FAILS;
    TRY(budget_spend(search->solutions->budget, work));
    if (state == NODE_FAILS)
      return STATUS_OK;
    if (state == NODE_ANY_WILL_DO) {
      Domains box;
      unfold_blanks(board, node, &box);
      return take_box(search, &box);
    }
    Cell cell = node_most_telling_cell(board, node);
    if (!(node->domain[cell.position] & bit(cell.symbol)))
      continue;
    node_copy(board, node + 1, node);
    node[1].domain[cell.position] = bit(cell.symbol);
    TRY(explore(search, node + 1, node));
    node->domain[cell.position] &= ~bit(cell.symbol);
  }
}

static Status explore_multiset(void *context, const Interval *copies, const ClueVector *present) {
  Search *search = context;
  Board *board = &search->board;
  const Demands *demands = board->demands;
  Node *root = board->nodes;
  node_copy(board, root, &board->whole);
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    root->quotas[demands->clue_count + symbol] = (Quota){copies[symbol].min, copies[symbol].max, 0};
  for (int i = 0; i < demands->clue_count; i++) {
    const ClueDemand *clue = &demands->clues[i];
    int in_code = (uint8_t)present[i / CLUE_LANES][i % CLUE_LANES];
    Quota *exact = &root->quotas[i];
    if (!clue->counts_present)
      continue;
    exact->min = MAX(exact->min, in_code - clue->misplaced.max);
    exact->max = MIN(exact->max, in_code - clue->misplaced.min);
    if (exact->min > exact->max)
      return STATUS_OK;
  }
  return explore(search, root, &board->whole);
}

Status pin_search(const Demands *demands, SearchPlan plan, Solutions *solutions) {
  bool bounds_copies = false;
  bool counts_present = false;
  for (int symbol = 0; symbol < demands->symbols; symbol++) {
    Interval copies = demands->copies[symbol];
    bounds_copies |= copies.min > 0 || (copies.max > 0 && copies.max < demands->length);
  }
  for (int i = 0; i < demands->clue_count; i++)
    counts_present |= demands->clues[i].counts_present;
  bool by_multiset = counts_present && plan.multisets_first;

  Search search = {.solutions = solutions, .plan = plan};
  search.tests_present = counts_present && !by_multiset;
  const Puzzle *puzzle = demands->puzzle;
  if (puzzle->rules.count) {
    Constraints all;
    TRY(constraints_of(solutions->budget, puzzle, &all));
    search.rest = (Constraints){all.items + puzzle->clue_count, (int)puzzle->rules.count};
  }
  bool alive = true;
  if (search.rest.count || counts_present)
    TRY(prefix_init(&search.prefix, solutions->budget, demands, &alive));
  if (!alive)
    return STATUS_OK;
  Board *board = &search.board;
  TRY(board_init(board, solutions->budget, demands, bounds_copies || by_multiset));
  if (by_multiset)
    return multisets_visit(solutions->budget, &search.prefix, explore_multiset, &search);
  node_copy(board, board->nodes, &board->whole);
  return explore(&search, board->nodes, &board->whole);
}
