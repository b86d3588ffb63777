// /v1/passwords/count
#include "solvers/codes/count.h"
#include "handlers/fields/domain.h"
#include "handlers/handlers.h"
#include "solvers/base/words.h"
#include "solvers/codes/positions.h"

static Status write_without(Call *call, const Policy *policy) {
  RuleList rules = policy->rules;
  Rule *others = budget_alloc_raw(&call->budget, rules.count, sizeof *others);
  TRY(call->budget.status);
  BudgetMark mark = budget_mark(&call->budget);
  json_begin_list(&call->out, "without");
  for (size_t dropped = 0; dropped < rules.count; dropped++) {
    for (size_t i = 0; i + 1 < rules.count; i++)
      others[i] = rules.items[i + (i >= dropped)];
    BigInt count;
    TRY(codes_count(&call->budget, &policy->domain, (RuleList){others, rules.count - 1}, &count));
    json_bigint(&call->out, NULL, count);
    budget_rewind(&call->budget, mark);
  }
  json_end_list(&call->out);
  return STATUS_OK;
}

static void write_symbols(JsonWriter *out, const Alphabet *alphabet, mpz_ptr *counts) {
  json_begin_object(out, NULL);
  for (int i = 0; i < alphabet->size; i++) {
    char escaped[] = {'\\', alphabet->symbols[i], '\0'}; // the writer takes keys as they are
    if (mpz_sgn(counts[i]))
      json_bigint(out, escaped + !is_one_of(escaped[1], "\"\\"), bigint_of_mpz(counts[i]));
  }
  json_end_object(out);
}

static Status write_positions(Call *call, const Policy *policy) {
  const Domain *domain = &policy->domain;
  Positions positions;
  TRY(positions_count(&call->budget, domain, policy->rules, &positions));
  mpz_ptr counts[ALPHABET_MAX] = {0};
  for (int i = 0; i < domain->alphabet->size; i++)
    counts[i] = table_new_number(&positions.table);
  TRY(call->budget.status);
  json_begin_list(&call->out, "positions");
  for (int at = 0; at < domain->longest && call->out.status == STATUS_OK; at++) {
    TRY(positions_read(&positions, at, counts));
    write_symbols(&call->out, domain->alphabet, counts);
  }
  json_end_list(&call->out);
  return STATUS_OK;
}

void handle_passwords_count(Call *call) {
  Field root = field_root(call);
  Policy policy;
  field_policy(&root, &policy);
  bool wants_breakdown = field_bool(field_get(&root, "breakdown"), false);
  BigInt count;
  if (call_failed(call) ||
      !policy_check(call, &policy,
                    codes_count(&call->budget, &policy.domain, policy.rules, &count)))
    return;
  BigInt total = count;
  if (policy.rules.count &&
      !policy_check(call, &policy,
                    codes_count(&call->budget, &policy.domain, (RuleList){0}, &total)))
    return;
  json_bigint(&call->out, "count", count);
  json_bigint(&call->out, "total", total);
  if (bigint_is(count, 0))
    json_null(&call->out, "bits");
  else
    json_real(&call->out, "bits", bigint_log2(count));
  if (!wants_breakdown)
    return;
  call_advise(call, MESSAGE("advice.breakdown", FIELD("field", "breakdown")));
  if (call_check(call, write_without(call, &policy)))
    call_check(call, write_positions(call, &policy));
}
