#include "solvers/pin/solve/solve.h"

#include <math.h>

#include "solvers/pin/constraint.h"
#include "solvers/pin/solve/algorithms.h"
#include "solvers/pin/solve/estimate.h"

const char *const METHOD_NAMES[] = {"auto", "brute_force", "guess_enumeration", NULL};

// In codes and solutions.
enum {
  SMALL_SPACE = 20000,
  SMALL_ARITHMETIC = 200,
  FEW_SOLUTIONS = 2000,
  TOO_MANY_TO_VISIT = 200000
};

// A search, unless `counts`.
typedef struct {
  bool counts;
  uint64_t most_nodes, most_boxes;
} Attempt;

static const Attempt COUNT = {true, NO_CAP, 0};
static const Attempt SHORT_COUNT = {true, 1000, 0};
static const Attempt SEARCH = {false, NO_CAP, NO_CAP};
static const Attempt SEARCH_FOR_FEW = {false, NO_CAP, TOO_MANY_TO_VISIT};
static const Attempt SHORT_SEARCH = {false, 10000, 50};

// Each attempt starts afresh in `spare`, and trades places with `best` unless it is cut short with
// less to show.
static Status try_attempt(const Demands *demands, const Estimate *estimate, Attempt attempt,
                          Solutions *best, Solutions *spare) {
  Solutions own = {best->budget,
                   best->limit,
                   best->enough,
                   .codes = spare->codes,
                   .capacity = spare->capacity,
                   .method = attempt.counts ? "counting" : "search"};
  SearchPlan search = {attempt.most_boxes, attempt.most_nodes,
                       estimate->multisets < fmax(estimate->exact_solutions, 0) + 5};
  BudgetMark mark = budget_mark(own.budget);
  Status status = attempt.counts
                      ? pin_count(demands, (CountingPlan){attempt.most_nodes, false}, &own)
                      : pin_search(demands, search, &own);
  budget_rewind(own.budget, mark);
  own.examined = best->examined += own.examined;
  bool better = status == STATUS_OK || solutions_has_enough(&own) || own.kept >= best->kept;
  *spare = better ? *best : own;
  if (better)
    *best = own;
  return status;
}

// Counting goes lowest first, so it can stop once it has listed enough.
static Status solve_one_clue(const Demands *demands, Solutions *solutions) {
  BudgetMark mark = budget_mark(solutions->budget);
  solutions->method = "counting";
  solutions->enough = solutions->limit;
  Status status =
      solutions->limit ? pin_count(demands, (CountingPlan){NO_CAP, true}, solutions) : STATUS_OK;
  solutions->enough = ALL_SOLUTIONS;
  budget_rewind(solutions->budget, mark);
  if (status != STATUS_OK && status != STATUS_ENOUGH)
    return status;
  return pin_count_one_clue(solutions->budget, demands, &solutions->count);
}

// A search that may give up, then a count, and then a search that never does.
static Status follow_plan(const Demands *demands, Solutions *solutions, Solutions *spare) {
  Estimate estimate = estimate_of(demands);
  bool has_many = estimate.solutions > log(FEW_SOLUTIONS);
  bool wants_many = solutions->enough == ALL_SOLUTIONS || solutions->enough > FEW_SOLUTIONS;
  bool suits_counting = has_many && estimate.states < estimate.solutions;
  // The estimate knows nothing of rules, which may leave few solutions or many.
  bool is_unsure = demands->puzzle->rules.count &&
                   (suits_counting || estimate.solutions > log(TOO_MANY_TO_VISIT));
  bool counts_at_once = suits_counting && wants_many && !is_unsure;
  const Attempt plan[] = {is_unsure ? SHORT_SEARCH : SEARCH_FOR_FEW, COUNT, SEARCH};
  Status status = STATUS_CAP_REACHED;
  for (size_t i = counts_at_once; i < COUNT_OF(plan) && status == STATUS_CAP_REACHED; i++)
    status = try_attempt(demands, &estimate, plan[i], solutions, spare);
  return status;
}

// Narrows the demands by all constraints. `reduced` is without the rules that then hold of every
// code, so that a true fact never slows the search.
static Status presolve(Budget *budget, Demands *demands, Puzzle *reduced) {
  const Puzzle *puzzle = demands->puzzle;
  bool *kept = budget_alloc_raw(budget, (size_t)puzzle_constraint_count(puzzle), sizeof *kept);
  BudgetMark mark = budget_mark(budget);
  Constraints constraints;
  TRY(constraints_of(budget, puzzle, &constraints));
  Domains domains;
  memcpy(domains.at, demands->allowed, sizeof domains.at);
  Verdict verdict = VERDICT_OPEN;
  TRY(constraints_propagate(constraints, &domains, &verdict));
  for (int i = 0; i < constraints.count && verdict != VERDICT_FAILS; i++) {
    TRY(constraint_propagate(&constraints.items[i], &domains, &verdict));
    kept[i] = i < puzzle->clue_count || verdict == VERDICT_OPEN;
  }
  budget_rewind(budget, mark);
  demands->impossible = verdict == VERDICT_FAILS;
  memcpy(demands->allowed, domains.at, sizeof domains.at);
  demands->puzzle = reduced;
  return demands->impossible ? STATUS_OK : puzzle_select(budget, puzzle, kept, reduced);
}

static bool has_rule(RuleList rules, RuleKind kind) {
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i].kind == kind)
      return true;
  return false;
}

static Status solve_large(Demands *demands, Solutions *solutions, Solutions *spare) {
  if (pin_has_one_clue(demands) && demands->counts_copies && solutions->enough == ALL_SOLUTIONS)
    return solve_one_clue(demands, solutions);
  if (!demands->puzzle->rules.count)
    return follow_plan(demands, solutions, spare);
  if (has_rule(demands->puzzle->rules,
               RULE_ONE_OF)) { // words are quicker to walk than to propagate
    Status status = try_attempt(demands, &(Estimate){0}, SHORT_COUNT, solutions, spare);
    if (status != STATUS_CAP_REACHED)
      return status;
  }
  Puzzle reduced;
  TRY(presolve(solutions->budget, demands, &reduced));
  return demands->impossible ? STATUS_OK : follow_plan(demands, solutions, spare);
}

static Status run(const Puzzle *puzzle, Method method, Solutions *solutions) {
  Budget *budget = solutions->budget;
  TRY(budget_spend(budget, (size_t)(puzzle->clue_count + 1) * sizeof(Clue)));
  Demands demands;
  demands_of(puzzle, &demands);
  if (demands.impossible && method != METHOD_BRUTE_FORCE)
    return STATUS_OK;
  bool large = method == METHOD_AUTO &&
               puzzle_log_space(puzzle) >
                   log(has_rule(puzzle->rules, RULE_WHERE) ? SMALL_ARITHMETIC : SMALL_SPACE);
  Solutions spare = {0};
  if (large)
    TRY(solutions_init(&spare, budget, solutions->limit, solutions->enough));
  BudgetMark mark = budget_mark(budget);
  Status status = large                          ? solve_large(&demands, solutions, &spare)
                  : method == METHOD_BRUTE_FORCE ? pin_brute_force(puzzle, solutions)
                                                 : pin_enumerate(&demands, solutions);
  budget_rewind(budget, mark);
  budget_free(budget, spare.codes);
  return status == STATUS_OK || status == STATUS_ENOUGH ? budget->status : status;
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

Status pin_count_selected(Budget *budget, const Puzzle *puzzle, const bool *kept, uint64_t enough,
                          uint64_t *count) {
  BudgetMark mark = budget_mark(budget);
  Puzzle selected;
  TRY(puzzle_select(budget, puzzle, kept, &selected));
  TRY(pin_count_up_to(budget, &selected, enough, count));
  budget_rewind(budget, mark);
  return STATUS_OK;
}
