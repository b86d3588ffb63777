#include "handlers/fields/domain.h"

#include "handlers/fields/rules.h"
#include "solvers/base/text.h"

bool domain_from_digits(Call *call, Domain *domain, const Alphabet *alphabet, Text min, Text max,
                        size_t line) {
  bool ascending = domain_of_range(domain, alphabet, min, max);
  if (domain->range.min.size != min.size || domain->range.max.size != max.size)
    report_warn(&call->report, "leading_zeros", line,
                "The bounds differ in width, so they are read as plain numbers. For fixed-width "
                "codes, pad both to the same width.");
  return ascending;
}

static Text read_bound(Field field) {
  const char *digits = field_digits(field);
  Text text = text_of(digits ? digits : "0");
  field_within_limit(field, text.size, field.call->limits->max_password_length, "digits");
  return text;
}

void field_range(Field field, const Alphabet *alphabet, Domain *domain) {
  Text min = {0};
  Text max = {0};
  if (field_given(field) && !cJSON_IsObject(field.json)) {
    min = max = read_bound(field); // one number stands for both bounds
  } else if (field_object(field, KEYS("min", "max"))) {
    min = read_bound(field_get(&field, "min"));
    max = read_bound(field_required(field_get(&field, "max"), "the highest number"));
  }
  if (min.data && !call_failed(field.call) &&
      !domain_from_digits(field.call, domain, alphabet, min, max, 0))
    field_fail(field, PROBLEM_INVALID_FIELD, "has its min above its max. Swap them.");
}

static void read_lengths(Field field, const Alphabet *alphabet, Domain *domain) {
  Bounds lengths = field_bounds(field, 1, bounds_exactly(1));
  if (lengths.max == UNBOUNDED)
    field_required(field_get(&field, "max"), "the longest length");
  if (field_within_limit(field, (size_t)lengths.max, field.call->limits->max_password_length,
                         "positions"))
    *domain = domain_of_lengths(alphabet, (int)lengths.min, (int)lengths.max);
}

bool field_domain(const Field *root, bool required, Alphabet *alphabet, Domain *domain) {
  Field length = field_get(root, "length");
  Field range = field_get(root, "range");
  field_alphabet(field_get(root, "alphabet"), alphabet);
  *domain = domain_of_lengths(alphabet, 0, 0);
  field_excludes(length, range);
  if (field_given(range) && !alphabet_is_digits(alphabet))
    field_fail(range, PROBLEM_INVALID_FIELD,
               "needs an alphabet of digits alone. Use \"length\" with this one.");
  if (field_given(range))
    field_range(range, alphabet, domain);
  else if (field_given(length))
    read_lengths(length, alphabet, domain);
  else if (required)
    field_required(length, "the codes' length, or a \"range\" of numbers");
  return field_given(range) || field_given(length);
}

void field_policy(const Field *root, Policy *policy) {
  field_domain(root, true, &policy->alphabet, &policy->domain);
  policy->rules = field_rules(field_get(root, "rules"), &policy->alphabet, policy->domain.longest);
  root->call->budget_advice =
      "The rules have too many states between them: shorten the code, lower a \"multiple_of\" or "
      "a \"window\", or drop a rule. /v1/passwords/check takes any rules, and "
      "/v1/passwords/sample any that a random code has a fair chance to pass.";
}

const Text *field_codes(Field field, size_t *count) {
  *count = field_list(field, field.call->limits->max_words);
  Text *codes = call_alloc(field.call, *count, sizeof *codes);
  FIELD_FOR_EACH (item, &field) {
    const char *code = field_string(item);
    codes[item.index] = text_of(code ? code : "");
  }
  return codes;
}
