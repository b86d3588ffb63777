// /v1/passwords/check
#include <stdio.h>

#include "handlers/fields/domain.h"
#include "handlers/handlers.h"
#include "handlers/json/message.h"
#include "solvers/base/text.h"
#include "solvers/codes/code_set.h"
#include "solvers/codes/tester.h"
#include "solvers/language/write/write.h"

// A failure as JSON. It is printed for the first code that has it, and then copied.
typedef struct {
  size_t about; // the length or the symbol that it names, if any
  JsonWriter json;
} Failure;

enum { IN_USE, TOO_NEAR, SAME_PREFIX, NOT_PREFIX_FREE, EMPTY, OUT_OF_RANGE, PLAIN_FAILURES };
enum { FAILURES_KEPT = 64, MOST_OTHER_FAILURES = 8 };

typedef struct {
  Call *call;
  Policy policy;
  const Text *codes, *normalized;
  Alphabet printable;
  Domain testable; // rules are tested even on a code that leaves the policy's domain
  CodeTester *rules, shape;
  CodeSet excluded;
  SpacingRules apart;
  Spacing *spacing; // NULL unless codes must keep apart

  Failure *of_rule;
  Failure *of_letters; // for each rule, where letters are why it fails
  Failure *of_demand;  // for each of a site's, or else for the pattern
  Failure plain[PLAIN_FAILURES];
  Failure of_symbol[FAILURES_KEPT], of_length[FAILURES_KEPT];

  Text *failures; // of the code in hand
  size_t failure_count;
} CodeCheck;

static void print_failure(const Call *call, JsonWriter *json, const char *pointer, Message message,
                          const char *id) {
  Buffer detail = buffer_growing(json->budget);
  write_sentence(&detail, call->reply_language, message);
  json_begin_object(json, NULL);
  json_string(json, "pointer", pointer);
  json_text(json, "detail", buffer_text(detail));
  json_id_and_arguments(json, message);
  if (id)
    json_string(json, "id", id);
  json_end_object(json);
  budget_free(json->budget, detail.data);
}

static void fail_with_id(CodeCheck *check, Failure *failure, const char *pointer, Message message,
                         const char *id) {
  JsonWriter *json = &failure->json;
  if (!json->size) {
    json->budget = &check->call->io_budget;
    json->limit = SIZE_MAX / 2;
    print_failure(check->call, json, pointer, message, id);
  }
  check->failures[check->failure_count++] = (Text){json->data, json->size};
}

static void fail(CodeCheck *check, Failure *failure, const char *pointer, Message message) {
  fail_with_id(check, failure, pointer, message, NULL);
}

static void fail_rule(CodeCheck *check, Failure *failure, const char *pointer, const Rule *rule) {
  Message demand = failure->json.size ? (Message){0} : rule_demand(&check->call->io_budget, rule);
  fail_with_id(check, failure, pointer, demand, rule->id);
}

// It takes the place of any other that is kept there.
static void fail_about(CodeCheck *check, Failure *kept, size_t about, const char *pointer,
                       Message message) {
  Failure *failure = &kept[about % FAILURES_KEPT];
  if (failure->about != about)
    *failure = (Failure){about, {.data = failure->json.data, .capacity = failure->json.capacity}};
  fail(check, failure, pointer, message);
}

static void test_symbols(CodeCheck *check, const char *pointer, const Alphabet *alphabet,
                         Text code) {
  size_t at = alphabet_span(alphabet, code);
  if (at == code.size)
    return;
  uint32_t code_point = 0;
  Text symbol = {code.data + at,
                 text_character(text_between(code.data + at, text_end(code)), &code_point)};
  fail_about(check, check->of_symbol, code_point, pointer,
             MESSAGE(alphabet->size == ALPHABET_MAX ? "check.unprintable" : "check.symbol",
                     ARG("symbol", symbol), ARG("alphabet", (const char *)alphabet->symbols)));
}

static void test_length(CodeCheck *check, bool is_sites, Bounds lengths, Text code) {
  size_t length = symbols_in_text(code);
  if (bounds_hold(lengths, (int64_t)length))
    return;
  bool is_short = (int64_t)length < lengths.min;
  const char *id = lengths.min == lengths.max ? "check.length"
                   : is_short                 ? "check.too_short"
                                              : "check.too_long";
  fail_about(
      check, check->of_length, 2 * length + is_sites, is_sites ? "/passwordrules" : "/length",
      MESSAGE(id, ARG("count", is_short ? lengths.min : lengths.max), ARG("length", length)));
}

static Status test_site(CodeCheck *check, Text code) {
  static const char POINTER[] = "/passwordrules";
  const PasswordRules *site = check->policy.site;
  RuleList demands = check->policy.shape.children;
  test_symbols(check, POINTER, &site->allowed, code);
  test_length(check, true, site->lengths, code);
  for (size_t i = 0; i < demands.count; i++) {
    TRY(budget_spend(&check->call->budget, 4 * code.size));
    if (!passwordrules_is_met(&demands.items[i], code))
      fail_rule(check, &check->of_demand[i], POINTER, &demands.items[i]);
  }
  return STATUS_OK;
}

static bool is_testable(const CodeCheck *check, Text code) {
  return alphabet_span(&check->printable, code) == code.size;
}

static Status test_pattern(CodeCheck *check, Text code) {
  bool matches = code.size && is_testable(check, code);
  if (matches)
    TRY(tester_run(&check->shape, code, &matches));
  if (!code.size)
    fail(check, &check->plain[EMPTY], "/pattern", MESSAGE("check.empty"));
  else if (!matches)
    fail_rule(check, check->of_demand, "/pattern", &check->policy.shape);
  return STATUS_OK;
}

static Status test_domain(CodeCheck *check, Text code) {
  const Policy *policy = &check->policy;
  if (policy->site)
    TRY(test_site(check, code));
  else if (policy->domain.shape)
    TRY(test_pattern(check, code));
  else
    test_symbols(check, "/alphabet", &policy->alphabet, code);
  test_length(check, false, policy->lengths, code);
  const RangeRule *range = &policy->domain.range;
  if (policy->domain.is_range && !domain_spans(&policy->domain, code))
    fail(check, &check->plain[OUT_OF_RANGE], "/range",
         MESSAGE(range->fixed_width ? "check.padded_range" : "check.range", ARG("min", range->min),
                 ARG("max", range->max)));
  return budget_spend(&check->call->budget, 10 + code.size);
}

static bool fails_by_letters(const Rule *rule, Text code) {
  bool is_mod97 = rule->kind == RULE_CHECK_DIGIT && rule->check == CHECK_MOD97;
  for (size_t i = 0; is_mod97 && i < code.size; i++)
    if (is_letter(code.data[i]))
      return true;
  return false;
}

static Status test_rules(CodeCheck *check, Text code) {
  RuleList rules = check->policy.rules;
  for (size_t i = 0; i < rules.count; i++) {
    bool holds = true;
    TRY(tester_run(&check->rules[i], code, &holds));
    if (holds)
      continue;
    char pointer[sizeof "/rules/" + 20] = "";
    bool by_letters = fails_by_letters(&rules.items[i], code);
    Failure *failure = by_letters ? &check->of_letters[i] : &check->of_rule[i];
    if (!failure->json.size)
      snprintf(pointer, sizeof pointer, "/rules/%zu", i);
    if (by_letters)
      fail_with_id(check, failure, pointer, MESSAGE("check.mod97_letters"), rules.items[i].id);
    else
      fail_rule(check, failure, pointer, &rules.items[i]);
  }
  return STATUS_OK;
}

// No sentence names the other code, which may be someone's secret.
static Status test_spacing(CodeCheck *check, Text code) {
  SpacingClash clash;
  TRY(spacing_test(check->spacing, code, &clash));
  if (clash.min_distance)
    fail(check, &check->plain[TOO_NEAR], "/min_distance",
         MESSAGE("check.min_distance", ARG("count", check->apart.min_distance)));
  if (clash.unique_prefix)
    fail(check, &check->plain[SAME_PREFIX], "/unique_prefix",
         MESSAGE("check.unique_prefix", ARG("count", check->apart.unique_prefix)));
  if (clash.prefix_free)
    fail(check, &check->plain[NOT_PREFIX_FREE], "/prefix_free", MESSAGE("check.prefix_free"));
  return STATUS_OK;
}

// Rules and spacing are defined on printable ASCII alone. Any other code has failed its domain.
static Status test_code(CodeCheck *check, Text code) {
  bool testable = is_testable(check, code);
  check->failure_count = 0;
  TRY(test_domain(check, code));
  if (testable)
    TRY(test_rules(check, code));
  if (code_set_has(&check->excluded, code))
    fail(check, &check->plain[IN_USE], "/exclude", MESSAGE("check.in_use"));
  if (testable && check->spacing)
    TRY(test_spacing(check, code));
  return check->spacing ? spacing_hold(check->spacing, code) : STATUS_OK;
}

static void write_result(const CodeCheck *check, size_t index) {
  JsonWriter *out = &check->call->out;
  json_begin_object(out, NULL);
  json_text(out, "code", check->codes[index]);
  json_normalized(out, check->normalized, index);
  json_bool(out, "valid", !check->failure_count);
  json_begin_list(out, "failed");
  for (size_t i = 0; i < check->failure_count; i++)
    json_printed(out, NULL, check->failures[i]);
  json_end_list(out);
  json_end_object(out);
}

static Status prepare_tests(CodeCheck *check, int longest) {
  Budget *budget = &check->call->budget;
  const Policy *policy = &check->policy;
  RuleList demands =
      policy->site ? policy->shape.children : (RuleList){&policy->shape, !!policy->domain.shape};
  check->of_rule = budget_alloc(budget, policy->rules.count, sizeof *check->of_rule);
  check->of_letters = budget_alloc(budget, policy->rules.count, sizeof *check->of_letters);
  check->of_demand = budget_alloc(budget, demands.count, sizeof *check->of_demand);
  check->failures = budget_alloc_raw(
      budget, policy->rules.count + demands.count + MOST_OTHER_FAILURES, sizeof *check->failures);
  check->rules = budget_alloc_raw(budget, policy->rules.count, sizeof *check->rules);
  TRY(budget->status);
  alphabet_init_set(&check->printable, SYMBOLS_PRINTABLE);
  check->testable = domain_of_lengths(&check->printable, 0, longest);
  check->shape = (CodeTester){budget, &check->testable, .rules = demands};
  for (size_t i = 0; i < policy->rules.count; i++)
    check->rules[i] = (CodeTester){budget, &check->testable, .rules = {&policy->rules.items[i], 1}};
  return STATUS_OK;
}

static Status take_excluded(CodeCheck *check, const Text *exclude, size_t count) {
  Call *call = check->call;
  TRY(code_set_init(&check->excluded, &call->budget, count));
  for (size_t i = 0; i < count; i++) {
    code_set_prefetch(&check->excluded, exclude[MIN(i + CODES_AHEAD, count - 1)]);
    check->failure_count = 0;
    if (check->policy.domain.shortest) // there is more to it than an alphabet
      TRY(test_domain(check, exclude[i]));
    if (check->failure_count)
      domain_warn_outside(&call->report, i, exclude[i], check->spacing);
    TRY(code_set_add(&check->excluded, exclude[i]));
    if (check->spacing)
      TRY(spacing_hold(check->spacing, exclude[i]));
  }
  return STATUS_OK;
}

static Bounds lengths_with(Bounds lengths, Text code) {
  return (Bounds){MIN(lengths.min, (int64_t)symbols_in_text(code)),
                  MAX(lengths.max, (int64_t)code.size)};
}

void handle_passwords_check(Call *call) {
  Field root = field_root(call);
  size_t count = 0;
  size_t exclude_count = 0;
  Field listed = field_get(&root, "codes");
  const Text *codes = field_codes(listed, &count);
  const Text *exclude = field_codes(field_get(&root, "exclude"), &exclude_count);
  Bounds lengths = {UNBOUNDED, 0};
  FIELD_FOR_EACH (item, &listed) {
    Text code = codes[item.index];
    lengths = lengths_with(lengths, code);
    field_within_limit(item, code.size, call->limits->max_password_length, "length.too_long");
  }
  CodeCheck check = {.call = call, .codes = codes};
  field_policy_to_check(&root, (int)lengths.max, &check.policy);
  field_required(listed, "missing.codes_to_check");
  check.normalized = field_normalized(&root, &check.policy, codes, count);
  for (size_t i = 0; check.normalized && i < count; i++)
    lengths = lengths_with(lengths, code_to_judge(codes, check.normalized, i));
  check.apart = field_spacing(&root);
  Spacing spacing = spacing_start(&call->budget, check.apart, count + exclude_count, lengths);
  check.spacing = spacing_is_asked(check.apart) ? &spacing : NULL;
  if (call_failed(call) || !call_check(call, prepare_tests(&check, (int)lengths.max)) ||
      !call_check(call, take_excluded(&check, exclude, exclude_count)))
    return;
  json_begin_list(&call->out, "results");
  for (size_t i = 0; i < count && call->out.status == STATUS_OK; i++) {
    if (check.spacing)
      spacing_prefetch(check.spacing, codes[MIN(i + CODES_AHEAD, count - 1)]);
    if (!call_check(call, test_code(&check, code_to_judge(codes, check.normalized, i))))
      return;
    write_result(&check, i);
  }
  json_end_list(&call->out);
}
