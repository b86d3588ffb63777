// /v1/passwords/check
#include <stdio.h>

#include "handlers/fields/domain.h"
#include "handlers/fields/rules.h"
#include "handlers/handlers.h"
#include "solvers/base/text.h"
#include "solvers/language/describe.h"
#include "solvers/rules/check.h"

typedef struct {
  Call *call;
  Alphabet alphabet;
  Domain domain;
  bool has_span; // a length or a range
  Checker checker;
  RuleSentence *sentences; // for each rule
  bool *holds;             // for each rule, of the code in hand
  CodeSet excluded;
} CodeCheck;

static size_t count_characters(Text code) {
  size_t count = 0;
  for (size_t i = 0; i < code.size; i++)
    count += (code.data[i] & 0xc0) != 0x80;
  return count;
}

static void write_failure(JsonWriter *out, const char *pointer, const char *detail,
                          const char *id) {
  json_begin_object(out, NULL);
  json_string(out, "pointer", pointer);
  json_string(out, "detail", detail);
  if (id)
    json_string(out, "id", id);
  json_end_object(out);
}

static void write_foreign_symbol(JsonWriter *out, const Alphabet *alphabet, Text code) {
  size_t at = alphabet_span(alphabet, code);
  size_t size = text_character(text_between(code.data + at, text_end(code)), &(uint32_t){0});
  char detail[DETAIL_SIZE];
  snprintf(detail, sizeof detail, "The code must not contain \"%.*s\". It may use only %s.",
           (int)size, code.data + at,
           alphabet->size == ALPHABET_MAX ? "plain letters, digits and punctuation"
                                          : alphabet->symbols);
  write_failure(out, "/alphabet", detail, NULL);
}

static void write_wrong_span(JsonWriter *out, const Domain *domain, size_t length) {
  if (domain->is_range) {
    Rule range = {.kind = RULE_RANGE, .range = domain->range};
    write_failure(out, "/range", rule_describe(&range).string, NULL);
    return;
  }
  bool too_short = length < (size_t)domain->shortest;
  int bound = too_short ? domain->shortest : domain->longest;
  char detail[DETAIL_SIZE];
  snprintf(detail, sizeof detail, "The code must have %s%d character%s, but it has %zu.",
           domain->shortest == domain->longest ? ""
           : too_short                         ? "at least "
                                               : "at most ",
           bound, plural(bound), length);
  write_failure(out, "/length", detail, NULL);
}

// Rules are defined on printable ASCII alone. Any other code has failed its alphabet already.
static bool test_rules(CodeCheck *check, Text code) {
  Checker *checker = &check->checker;
  Call *call = check->call;
  bool testable = alphabet_span(&checker->printable, code) == code.size;
  bool all_hold = true;
  for (size_t i = 0; i < checker->rules.count && !call_failed(call); i++) {
    check->holds[i] = true;
    if (testable)
      call_check(call, checker_test(checker, &call->budget, i, code, &check->holds[i]));
    all_hold &= check->holds[i];
  }
  return all_hold;
}

static void write_result(CodeCheck *check, Text code) {
  JsonWriter *out = &check->call->out;
  const Domain *domain = &check->domain;
  size_t length = count_characters(code);
  bool in_alphabet = alphabet_span(&check->alphabet, code) == code.size;
  bool in_span = !check->has_span ||
                 (domain->is_range
                      ? domain_spans(domain, code)
                      : bounds_hold((Bounds){domain->shortest, domain->longest}, (int64_t)length));
  bool obeys = test_rules(check, code);
  bool in_use = code_set_has(&check->excluded, code);

  json_begin_object(out, NULL);
  json_text(out, "code", code);
  json_bool(out, "valid", in_alphabet && in_span && obeys && !in_use);
  json_begin_list(out, "failed");
  if (!in_alphabet)
    write_foreign_symbol(out, &check->alphabet, code);
  if (!in_span)
    write_wrong_span(out, domain, length);
  for (size_t i = 0; i < check->checker.rules.count; i++)
    if (!check->holds[i]) {
      char pointer[sizeof "/rules/" + 20];
      snprintf(pointer, sizeof pointer, "/rules/%zu", i);
      write_failure(out, pointer, check->sentences[i].string, check->checker.rules.items[i].id);
    }
  if (in_use)
    write_failure(out, "/exclude", "This code is already in use. Choose another.", NULL);
  json_end_list(out);
  json_end_object(out);
}

static Status prepare(CodeCheck *check, RuleList rules, int longest, const Text *exclude,
                      size_t exclude_count) {
  Call *call = check->call;
  Budget *budget = &call->budget;
  check->sentences = budget_alloc_raw(budget, rules.count, sizeof(RuleSentence));
  check->holds = budget_alloc(budget, rules.count, sizeof(bool));
  TRY(checker_init(&check->checker, budget, rules, longest));
  for (size_t i = 0; i < rules.count; i++)
    check->sentences[i] = rule_describe(&rules.items[i]);
  TRY(code_set_init(&check->excluded, budget, exclude_count));
  for (size_t i = 0; i < exclude_count; i++) {
    if (check->has_span && !domain_contains(&check->domain, exclude[i]))
      domain_warn_outside(&call->report, i, exclude[i]);
    TRY(code_set_add(&check->excluded, exclude[i]));
  }
  return STATUS_OK;
}

static bool needs_digits(RuleList rules) {
  for (const Rule *rule = rules.items; rules.count--; rule++)
    if (rule_needs_digits(rule->kind) || needs_digits(rule->children))
      return true;
  return false;
}

void handle_passwords_check(Call *call) {
  Field root = field_root(call, KEYS(DOMAIN_KEYS, "rules", "codes", "exclude"));
  CodeCheck check = {.call = call};
  check.has_span = field_domain(&root, false, &check.alphabet, &check.domain);

  size_t count = 0;
  size_t exclude_count = 0;
  Field listed = field_required(field_get(&root, "codes"), "a list of the codes to check");
  const Text *codes = field_codes(listed, &count);
  const Text *exclude = field_codes(field_get(&root, "exclude"), &exclude_count);
  size_t longest = 0;
  FIELD_FOR_EACH (item, &listed) {
    longest = MAX(longest, codes[item.index].size);
    field_within_limit(item, longest, call->limits->max_password_length, "positions");
  }
  RuleList rules = field_rules(field_get(&root, "rules"), &check.alphabet, (int)longest);
  if (!check.has_span && !field_given(field_get(&root, "alphabet")) && !needs_digits(rules))
    alphabet_init_printable(&check.alphabet); // no domain, so no symbol is foreign
  if (call_failed(call) ||
      !call_check(call, prepare(&check, rules, (int)longest, exclude, exclude_count)))
    return;
  json_begin_list(&call->out, "results");
  for (size_t i = 0; i < count && !call_failed(call) && call->out.status == STATUS_OK; i++)
    write_result(&check, codes[i]);
  json_end_list(&call->out);
}
