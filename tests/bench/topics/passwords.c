#include "handlers/fields/domain.h"
#include "handlers/fields/rules.h"
#include "solvers/codes/count.h"
#include "tests/bench/timer.h"

typedef struct {
  Domain domain;
  RuleList rules;
  BigInt count;
} Counting;

static Status count(Budget *budget, void *context) {
  Counting *counting = context;
  return codes_count(budget, &counting->domain, counting->rules, &counting->count);
}

void time_passwords_count(Call *call) {
  Field root = field_root(call, KEYS(DOMAIN_KEYS, "rules"));
  Alphabet alphabet;
  Counting counting;
  field_domain(&root, true, &alphabet, &counting.domain);
  counting.rules = field_rules(field_get(&root, "rules"), &alphabet, counting.domain.longest);
  if (timer_repeat(call, count, &counting))
    json_bigint(&call->out, "count", counting.count);
}
