#include "solvers/pin/play/optimal/team.h"

// A helper that needs more gives up, and the leader goes on alone.
enum { HELPER_TURNS = 12, HELPER_BASE_MEMORY = 256 * 1024 };

static Status check_if_wanted(void *context, uint64_t now_ns) {
  (void)now_ns;
  const SearchTeam *team = context;
  return team->dismissed || team->lender->is_recalled(team->lender->context) ? STATUS_CANCELLED
                                                                             : STATUS_OK;
}

// A budget serves one thread, so a helper has its own, whose memory the leader has paid for.
static void *help(void *argument) {
  SearchHelper *helper = argument;
  SearchTeam *team = helper->team;
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, team->helper_memory,
              &(BudgetHooks){.poll = check_if_wanted, .context = team, .poll_interval = 200000});
  OptimalSearch search;
  if (search_init(&search, team->leader->shared, &budget) == STATUS_OK) {
    search.has_company = true;
    search.root->branching = team->branching;
    search_try_guess(&search, search.root, team->guess, team->bound, EFFORT_FULL);
  }
  helper->has_returned = budget.status == STATUS_CANCELLED; // else another try would do no more
  budget_release(&budget);
  return NULL;
}

static void give_back(SearchTeam *team, SearchHelper *helper) {
  assert(team->lender);
  team->lender->give_back(team->lender->context, helper->loan);
  helper->loan = NULL;
  budget_refund_memory(team->leader->scratch.budget, team->helper_memory);
}

static void dismiss_helpers(SearchTeam *team) {
  team->dismissed = true;
  for (int i = 0; i < MOST_HELPERS; i++)
    if (team->helpers[i].loan)
      give_back(team, &team->helpers[i]);
  team->dismissed = team->leader->has_company = false;
}

static bool borrow(SearchTeam *team, SearchHelper *helper) {
  Budget *budget = team->leader->scratch.budget;
  if (team->helper_memory > budget_memory_left(budget) / 4 ||
      !budget_charge_spare(budget, team->helper_memory))
    return false;
  helper->team = team;
  helper->has_returned = false;
  helper->loan = team->lender->borrow(team->lender->context, help, helper);
  if (!helper->loan)
    budget_refund_memory(budget, team->helper_memory);
  return helper->loan;
}

static Status tend(void *context) {
  SearchTeam *team = context;
  OptimalSearch *leader = team->leader;
  if (bound_table_wants_to_grow(&leader->shared->bounds)) {
    dismiss_helpers(team);
    TRY(bound_table_grow(&leader->shared->bounds, leader->scratch.budget));
  }
  if (!team->lender || !team->has_task)
    return STATUS_OK;
  bool may_borrow = true;
  leader->has_company = false;
  FOR_EACH (SearchHelper, helper, team->helpers, MOST_HELPERS) {
    if (helper->loan && helper->has_returned)
      give_back(team, helper);
    if (!helper->loan && may_borrow)
      may_borrow = borrow(team, helper);
    leader->has_company |= helper->loan != NULL;
  }
  return STATUS_OK;
}

void team_init(SearchTeam *team, OptimalSearch *leader) {
  const ScoreTable *table = &leader->shared->table;
  size_t per_turn = table->padded_count + table->secrets.count * sizeof(SecretId) +
                    MIN(table->outcomes, table->secrets.count) * 2 * sizeof(SecretSet);
  *team = (SearchTeam){.leader = leader,
                       .lender = table->game->lender,
                       .helper_memory = HELPER_BASE_MEMORY + (HELPER_TURNS + 4) * per_turn};
  leader->tend = tend;
  leader->context = team;
}

Status team_try_opening(SearchTeam *team, size_t guess, Cost bound) {
  GameNode *root = team->leader->root;
  team->guess = guess;
  team->bound = bound;
  team->branching = root->branching;
  team->has_task = true;
  Status status = search_try_guess(team->leader, root, guess, bound, EFFORT_FULL);
  team->has_task = false;
  dismiss_helpers(team);
  return status;
}
