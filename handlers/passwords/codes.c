// /v1/passwords/count, list, rank and sample.
#include "handlers/fields/domain.h"
#include "handlers/fields/rules.h"
#include "handlers/handlers.h"
#include "solvers/base/text.h"
#include "solvers/codes/count.h"
#include "solvers/codes/order.h"
#include "solvers/codes/sample.h"

enum { DEFAULT_LIMIT = 100 };

#define POLICY_KEYS DOMAIN_KEYS, "rules"

typedef struct {
  Alphabet alphabet;
  Domain domain;
  RuleList rules;
} Policy;

static void read_policy(const Field *root, Policy *policy) {
  field_domain(root, true, &policy->alphabet, &policy->domain);
  policy->rules = field_rules(field_get(root, "rules"), &policy->alphabet);
  root->call->budget_advice =
      "The rules have too many states between them: shorten the code, lower a \"multiple_of\" or "
      "a \"window\", or drop a rule. /v1/passwords/check takes any rules, and "
      "/v1/passwords/sample any that a random code has a fair chance to pass.";
}

static bool build_table(Call *call, const Policy *policy, Table *table) {
  return !call_failed(call) && call_check(call, table_build(&call->budget, &policy->domain,
                                                            policy->rules, TABLE_ANY_SIZE, table));
}

static void write_codes(JsonWriter *out, const CodeList *codes, size_t first) {
  json_begin_list(out, "codes");
  for (size_t i = first; i < codes->count && out->status == STATUS_OK; i++)
    json_text(out, NULL, code_list_at(codes, i));
  json_end_list(out);
}

void handle_passwords_count(Call *call) {
  Field root = field_root(call, KEYS(POLICY_KEYS));
  Policy policy;
  read_policy(&root, &policy);
  BigInt count;
  BigInt total;
  if (call_failed(call) ||
      !call_check(call, codes_count(&call->budget, &policy.domain, policy.rules, &count)) ||
      !call_check(call, codes_count(&call->budget, &policy.domain, (RuleList){0}, &total)))
    return;
  json_bigint(&call->out, "count", count);
  json_bigint(&call->out, "total", total);
  if (bigint_is(count, 0))
    json_null(&call->out, "bits");
  else
    json_real(&call->out, "bits", bigint_log2(count));
}

// NULL fails the call.
static mpz_ptr read_offset(Field field) {
  Call *call = field.call;
  const char *digits = field_digits(field);
  size_t length = digits ? strlen(digits) : 1;
  // A count has under two digits for each position, so no longer offset could mean anything.
  if (!field_within_limit(field, length, 2 * call->limits->max_password_length + 100, "digits"))
    return NULL;
  mpz_ptr offset = bigint_new_mpz(&call->budget, 4 * length + GMP_NUMB_BITS);
  if (!call_check(call, budget_afford(&call->budget, 50 * length)))
    return NULL;
  mpz_set_str(offset, digits ? digits : "0", 10);
  return offset;
}

void handle_passwords_list(Call *call) {
  Field root = field_root(call, KEYS(POLICY_KEYS, "offset", "limit"));
  Policy policy;
  read_policy(&root, &policy);
  size_t limit = field_amount(field_get(&root, "limit"), 0, call->limits->max_limit, DEFAULT_LIMIT);
  mpz_ptr offset = read_offset(field_get(&root, "offset"));
  Table table;
  CodeList codes = {.budget = &call->budget};
  if (!build_table(call, &policy, &table) ||
      !call_check(call, table_list(&table, offset, limit, &codes)))
    return;
  json_bigint(&call->out, "count", bigint_of_mpz(table.count));
  write_codes(&call->out, &codes, 0);
  mpz_add_ui(offset, offset, codes.count);
  if (mpz_cmp(offset, table.count) < 0)
    json_bigint(&call->out, "next_offset", bigint_of_mpz(offset));
  else
    json_null(&call->out, "next_offset");
}

void handle_passwords_rank(Call *call) {
  Field root = field_root(call, KEYS(POLICY_KEYS, "code"));
  Policy policy;
  read_policy(&root, &policy);
  const char *code = field_symbols(field_required(field_get(&root, "code"), "the code to rank"));
  Table table;
  if (!code || !build_table(call, &policy, &table))
    return;
  mpz_ptr rank = table_new_number(&table);
  bool valid = false;
  if (!call_check(call,
                  rank ? table_rank(&table, text_of(code), rank, &valid) : call->budget.status))
    return;
  json_bigint(&call->out, "rank", bigint_of_mpz(rank));
  json_bool(&call->out, "valid", valid);
}

void handle_passwords_sample(Call *call) {
  Field root = field_root(call, KEYS(POLICY_KEYS, "size", "exclude", "seed"));
  Policy policy;
  read_policy(&root, &policy);
  SampleRequest request = {.domain = &policy.domain, .rules = policy.rules};
  request.size = field_amount(field_get(&root, "size"), 0, call->limits->max_size, 1);
  request.exclude = field_codes(field_get(&root, "exclude"), &request.exclude_count);
  Random random;
  field_seed_or_secure(field_get(&root, "seed"), &random);
  call->budget_advice = "Ask for fewer or shorter codes. If the rules have too many states to "
                        "count and few codes pass them, drop a rule.";
  Sample sample;
  if (call_failed(call) ||
      !call_check(call, codes_sample(&call->budget, &call->report, &request, &random, &sample)))
    return;
  write_codes(&call->out, &sample.taken.list, sample.first);
  if (sample.counted)
    json_bigint(&call->out, "available", sample.available);
  else
    json_null(&call->out, "available");
}
