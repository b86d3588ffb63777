// /v1/passwords/solve: Secure Container.
#include "handlers/fields/domain.h"
#include "handlers/handlers.h"
#include "solvers/container/container.h"
#include "solvers/container/range_text.h"

static void read_range_text(Call *call, Text text, const Alphabet *digits, Domain *domain) {
  RangeText range;
  if (call_check(call, range_read_text(&call->budget, &call->report, text,
                                       call->limits->max_password_length, &range)) &&
      !domain_from_digits(call, domain, digits, range.min, range.max, range.line))
    call_fail(call, PROBLEM_INVALID_TEXT, (Place){range.line, 0}, MESSAGE("range.backwards"));
}

void handle_passwords_solve(Call *call) {
  Field root = field_root(call);
  Field range = field_get(&root, "range");
  Text text = field_text(&root, range);
  Alphabet digits;
  alphabet_init(&digits, ALPHABET_DIGITS);
  Domain domain = {0};
  if (!text.data)
    field_range(field_required(range, "missing.range"), &digits, &domain);
  else
    read_range_text(call, text, &digits, &domain);

  BigInt parts[2];
  if (call_failed(call) || !call_check(call, container_solve(&call->budget, &domain, parts)))
    return;
  json_bigint(&call->out, "part1", parts[0]);
  json_bigint(&call->out, "part2", parts[1]);
}
