// Branches on one cell at a time, anywhere in the code, until every code within the domains fits.
#include "solvers/pin/solve/algorithms.h"
#include "solvers/pin/solve/search/multisets.h"
#include "solvers/pin/solve/search/node.h"

typedef struct {
  Board board;
  Prefix prefix;
  Solutions *solutions;
  bool tests_codes; // the quotas do not say everything
  uint64_t boxes_left;
} Search;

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

static Status take_box(Search *search, const Node *node) {
  if (!search->boxes_left--)
    return STATUS_CAP_REACHED;
  int length = search->board.demands->length;
  uint64_t box[PIN_MAX_LENGTH] = {0};
  CodeCount size = {{1}};
  for (int position = 0; position < length; position++) {
    uint64_t blanks = search->board.blanks[position];
    box[position] = node->domain[position] | (node->domain[position] & blanks ? blanks : 0);
    if (box[position] & (box[position] - 1))
      mpn_mul_1(size.limbs, size.limbs, CODE_COUNT_LIMBS, (mp_limb_t)count_bits(box[position]));
  }
  if (search->tests_codes)
    return pin_enumerate_within(&search->prefix, box, search->solutions);
  keep_lowest(search->solutions, box, &(Code){{0}}, 0, length);
  TRY(search->solutions->budget->status);
  return solutions_count(search->solutions, &size);
}

// Both branches should cost the bound dearly. So the cell should be likely, and count towards many
// quotas that have few hits to spare.
static Cell most_telling_cell(const Board *board, const Node *node) {
  double scarcity[MAX_QUOTAS];
  for (int i = 0; i < board->quota_count; i++)
    scarcity[i] = 1.0 / MAX(node->quotas[i].max, 1);
  for (int i = 0; i < node->cell_count; i++)
    board->stake[node->cells[i].id] = 0;
  for (int i = 0; i < node->link_count; i++)
    board->stake[node->links[i].cell] += scarcity[node->links[i].quota];
  Cell best = node->cells[0];
  double best_score = -1;
  for (const Cell *cell = node->cells; cell < node->cells + node->cell_count; cell++) {
    double chance = board->chance[cell->id];
    double stake = board->stake[cell->id];
    double score = chance * (2 - chance) * stake * stake;
    if (score > best_score) {
      best_score = score;
      best = *cell;
    }
  }
  return best;
}

static Status explore(Search *search, Node *node, const Node *parent) {
  Board *board = &search->board;
  for (const Node *source = parent;; source = node) {
    search->solutions->examined++;
    size_t work = 100 + (size_t)(source->cell_count + source->link_count);
    NodeState state = node_settle(board, node, source);
    if (state == NODE_OPEN && !node_bound(board, node, &work))
      state = NODE_FAILS;
    TRY(budget_spend(search->solutions->budget, work));
    if (state != NODE_OPEN)
      return state == NODE_FAILS ? STATUS_OK : take_box(search, node);
    Cell cell = most_telling_cell(board, node);
    if (!(node->domain[cell.position] & bit(cell.symbol)))
      continue;
    node_copy(board, node + 1, node);
    node[1].domain[cell.position] = bit(cell.symbol);
    TRY(explore(search, node + 1, node));
    node->domain[cell.position] &= ~bit(cell.symbol);
  }
}

static Status explore_multiset(void *context, const Span *copies, const ClueVector *present) {
  Search *search = context;
  Board *board = &search->board;
  const Demands *demands = board->demands;
  Node *root = board->nodes;
  node_copy(board, root, &board->whole);
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    root->quotas[demands->clue_count + symbol] = (Quota){copies[symbol].min, copies[symbol].max, 1};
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
    Span copies = demands->copies[symbol];
    bounds_copies |= copies.min > 0 || (copies.max > 0 && copies.max < demands->length);
  }
  for (int i = 0; i < demands->clue_count; i++)
    counts_present |= demands->clues[i].counts_present;
  bool by_multiset = counts_present && plan.multisets_first;

  Search search = {.solutions = solutions, .boxes_left = plan.most_boxes};
  search.tests_codes = demands->puzzle->machine || (counts_present && !by_multiset);
  bool alive = true;
  if (search.tests_codes || by_multiset)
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
