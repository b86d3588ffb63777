// /v1/pin/solve
#include "solvers/pin/solve/solve.h"
#include "handlers/fields/puzzle.h"
#include "handlers/handlers.h"
#include "handlers/pin/diagnosis_json.h"
#include "handlers/pin/puzzle_json.h"

enum { DEFAULT_LIMIT = 100, ECHO_NS_PER_BYTE = 2 };

static void write_solutions(Call *call, const Puzzle *puzzle, const Solutions *solutions,
                            bool complete) {
  JsonWriter *out = &call->out;
  BigInt count;
  bool counted =
      complete && call_check(call, code_count_bigint(&call->io_budget, &solutions->count, &count));
  json_bigint_or_null(out, "count", counted ? &count : NULL);
  json_begin_list(out, "solutions");
  for (size_t i = 0; i < solutions->kept; i++)
    json_code(out, NULL, puzzle, &solutions->codes[i]);
  json_end_list(out);
  if (puzzle->names) {
    json_begin_list(out, "spelled");
    for (size_t i = 0; i < solutions->kept; i++)
      json_spelled(out, NULL, puzzle, &solutions->codes[i]);
    json_end_list(out);
  }
  json_bool(out, "truncated", !complete || solutions_found(solutions) > solutions->kept);
  json_bool(out, "complete", complete);
  json_string(out, "method", solutions->method);
  json_bigint(out, "examined", bigint_of_word(solutions->examined));
}

void handle_pin_solve(Call *call) {
  Field root = field_root(call);
  Puzzle puzzle;
  field_puzzle(&root, &puzzle);
  size_t limit = field_amount(field_get(&root, "limit"), 0, call->limits->max_limit, DEFAULT_LIMIT);
  Method method = (Method)field_choice(field_get(&root, "method"), METHOD_NAMES, METHOD_AUTO);
  if (call_failed(call))
    return;

  // The reply repeats the rules, which may be most of a large body. Leave time to print them.
  if (puzzle.rules.count)
    call->budget.deadline_ns -= ECHO_NS_PER_BYTE * call->request->body.size;
  Solutions solutions;
  solutions_init(&solutions, &call->budget, limit, ALL_SOLUTIONS); // a failure sticks in the budget
  Status status = pin_solve(&puzzle, method, &solutions);
  if (!call_check_partial(call, status))
    return;
  write_solutions(call, &puzzle, &solutions, status == STATUS_OK);
  if (status == STATUS_OK && !solutions_found(&solutions))
    json_diagnosis(call, &puzzle);
  json_puzzle(&call->out, call, &puzzle, NULL);
}
