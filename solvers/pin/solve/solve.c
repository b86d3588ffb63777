#include "solvers/pin/solve/solve.h"

#include <math.h>

#include "solvers/pin/solve/algorithms.h"
#include "solvers/pin/solve/estimate.h"

const char *const METHOD_NAMES[] = {"auto", "brute_force", "guess_enumeration", NULL};

// In codes, solutions and nodes.
enum { SMALL_SPACE = 20000, FEW_SOLUTIONS = 2000, TRIAL_BOXES = 200000, TRIAL_NODES = 100000 };

// A search, unless `counts`.
typedef struct {
  bool counts;
  uint64_t cap; // on boxes or nodes
} Attempt;

// The last attempt of a plan never gives up.
typedef struct {
  int count;
  Attempt attempts[3];
} Plan;

static Plan plan_for(const Demands *demands, const Estimate *estimate, uint64_t enough) {
  const Attempt search = {false, NO_CAP};
  const Attempt count = {true, NO_CAP};
  if (demands->puzzle->machine) { // only counting, which goes left to right, can prune by rules
    if (estimate->solutions > log(TRIAL_BOXES))
      return (Plan){1, {count}};
    return (Plan){3, {{true, TRIAL_NODES}, {false, TRIAL_BOXES}, count}};
  }
  bool many = estimate->solutions > log(FEW_SOLUTIONS) &&
              (enough == ALL_SOLUTIONS || enough > FEW_SOLUTIONS);
  if (many && estimate->states < estimate->solutions)
    return (Plan){2, {count, search}};
  return (Plan){3, {{false, TRIAL_BOXES}, count, search}};
}

// Each attempt starts afresh, and replaces `best` unless it is cut short with less to show.
static Status try_attempt(const Demands *demands, const Estimate *estimate, Attempt attempt,
                          bool last, Solutions *best) {
  Budget *budget = best->budget;
  Solutions own;
  TRY(solutions_init(&own, budget, best->limit, best->enough));
  BudgetMark mark = budget_mark(budget);
  bool multisets_first = estimate->multisets < fmax(estimate->exact_solutions, 0) + 5;
  own.method = attempt.counts ? "counting" : "search";
  Status status = attempt.counts
                      ? pin_count(demands, (CountingPlan){attempt.cap, last}, &own)
                      : pin_search(demands, (SearchPlan){attempt.cap, multisets_first}, &own);
  budget_rewind(budget, mark);
  own.examined = best->examined += own.examined;
  bool better = status == STATUS_OK || solutions_has_enough(&own) || own.kept >= best->kept;
  budget_free(budget, better ? best->codes : own.codes);
  if (better)
    *best = own;
  return status == STATUS_ENOUGH ? STATUS_OK : status;
}

// Counting goes lowest first, so it can stop once it has listed enough.
static Status solve_one_clue(const Demands *demands, Solutions *solutions) {
  Budget *budget = solutions->budget;
  BudgetMark mark = budget_mark(budget);
  solutions->method = "counting";
  solutions->enough = solutions->limit;
  Status status =
      solutions->limit ? pin_count(demands, (CountingPlan){NO_CAP, true}, solutions) : STATUS_OK;
  solutions->enough = ALL_SOLUTIONS;
  budget_rewind(budget, mark);
  if (status == STATUS_OK || status == STATUS_ENOUGH)
    status = pin_count_one_clue(budget, demands, &solutions->count);
  budget_rewind(budget, mark);
  return status;
}

static Status solve_large(const Demands *demands, Solutions *solutions) {
  if (pin_has_one_clue(demands) && demands->counts_copies && solutions->enough == ALL_SOLUTIONS)
    return solve_one_clue(demands, solutions);
  Estimate estimate = estimate_of(demands);
  Plan plan = plan_for(demands, &estimate, solutions->enough);
  Status status = STATUS_CAP_REACHED;
  for (int i = 0; i < plan.count && status == STATUS_CAP_REACHED; i++)
    status = try_attempt(demands, &estimate, plan.attempts[i], i + 1 == plan.count, solutions);
  return status;
}

static Status run(const Puzzle *puzzle, Method method, Solutions *solutions) {
  Budget *budget = solutions->budget;
  TRY(budget_spend(budget, (size_t)(puzzle->clue_count + 1) * sizeof(Clue)));
  Demands demands;
  demands_of(puzzle, &demands);
  if (demands.impossible && method != METHOD_BRUTE_FORCE)
    return STATUS_OK;
  if (method == METHOD_AUTO && puzzle_log_space(puzzle) > log(SMALL_SPACE))
    return solve_large(&demands, solutions);
  BudgetMark mark = budget_mark(budget);
  Status status = method == METHOD_BRUTE_FORCE ? pin_brute_force(puzzle, solutions)
                                               : pin_enumerate(&demands, solutions);
  budget_rewind(budget, mark);
  return status == STATUS_ENOUGH ? STATUS_OK : status;
}

Status pin_solve(const Puzzle *puzzle, Method method, Solutions *solutions) {
  solutions->method = METHOD_NAMES[method == METHOD_AUTO ? METHOD_GUESS_ENUMERATION : method];
  Status status = run(puzzle, method, solutions);
  Status sorted = solutions_sort(solutions);
  return status == STATUS_OK ? sorted : status;
}

Status pin_count_up_to(Budget *budget, const Puzzle *puzzle, uint64_t enough, uint64_t *count) {
  Solutions solutions;
  TRY(solutions_init(&solutions, budget, 0, enough));
  TRY(pin_solve(puzzle, METHOD_AUTO, &solutions));
  *count = MIN(solutions_found(&solutions), enough);
  budget_free(budget, solutions.codes);
  return STATUS_OK;
}
