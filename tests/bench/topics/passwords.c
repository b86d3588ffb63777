#include "handlers/fields/domain.h"
#include "solvers/codes/count.h"
#include "tests/bench/timer.h"

typedef struct {
  Policy policy;
  BigInt count;
} Counting;

static Status count(Budget *budget, void *context) {
  Counting *counting = context;
  return codes_count(budget, &counting->policy.domain, counting->policy.rules, &counting->count);
}

void time_passwords_count(Call *call) {
  Field root = field_root(call);
  Counting counting;
  field_policy(&root, &counting.policy);
  if (timer_repeat(call, count, &counting))
    json_bigint(&call->out, "count", counting.count);
}
