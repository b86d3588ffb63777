#include "handlers/fields/domain.h"

#include <limits.h>

#include "handlers/fields/rules.h"
#include "solvers/base/text.h"
#include "solvers/codes/count.h"
#include "solvers/codes/normalize.h"
#include "solvers/codes/survey.h"
#include "solvers/rules/regex/nfa.h"

bool domain_from_digits(Call *call, Domain *domain, const Alphabet *alphabet, Text min, Text max,
                        size_t line) {
  bool ascending = domain_of_range(domain, alphabet, min, max);
  if (domain->range.min.size != min.size || domain->range.max.size != max.size)
    report_warn(&call->report, "leading_zeros", line, MESSAGE("range.leading_zeros"));
  return ascending;
}

static Text read_bound(Field field) {
  const char *digits = field_digits(field);
  Text text = text_of(digits ? digits : "0");
  field_within_limit(field, text.size, field.call->limits->max_password_length,
                     "field.too_many_digits");
  return text;
}

void field_range(Field field, const Alphabet *alphabet, Domain *domain) {
  Text min = {0};
  Text max = {0};
  if (field_given(field) && !cJSON_IsObject(field.json)) {
    min = max = read_bound(field); // one number stands for both bounds
  } else if (field_object(field, KEYS("min", "max"))) {
    min = read_bound(field_get(&field, "min"));
    max = read_bound(field_required(field_get(&field, "max"), "missing.range_max"));
  }
  if (min.data && !call_failed(field.call) &&
      !domain_from_digits(field.call, domain, alphabet, min, max, 0))
    FIELD_REFUSE(field, "field.backwards");
}

// Refuses lengths that are past the limit, or that have no end where one is `needed`.
static bool lengths_fit(Field length, Field source, Bounds lengths, bool needed) {
  if (needed && lengths.max == UNBOUNDED)
    field_required(length.json ? field_get(&length, "max") : length,
                   length.json ? "missing.longest_length" : "missing.lengths");
  return field_within_limit(source,
                            (uint64_t)(lengths.max == UNBOUNDED ? lengths.min : lengths.max),
                            length.call->limits->max_password_length, "length.too_long");
}

// An alphabet, with a length or a range.
static void read_plain_domain(const Field *root, bool required, Policy *policy) {
  Field length = field_get(root, "length");
  Field range = field_get(root, "range");
  field_alphabet(field_get(root, "alphabet"), &policy->alphabet);
  field_excludes(length, range);
  if (field_given(range) && !alphabet_is_digits(&policy->alphabet))
    FIELD_REFUSE(range, "range.needs_digits", FIELD("length", "length"));
  if (field_given(range)) {
    field_range(range, &policy->alphabet, &policy->domain);
  } else if (field_given(length)) {
    policy->lengths = field_bounds(length, 1, bounds_exactly(1));
    if (lengths_fit(length, length, policy->lengths, true))
      policy->domain =
          domain_of_lengths(&policy->alphabet, (int)policy->lengths.min, (int)policy->lengths.max);
  } else if (required) {
    field_fail(length, PROBLEM_MISSING_FIELD,
               MESSAGE("missing.domain", FIELD("range", "range"), FIELD("pattern", "pattern")));
  }
}

// Both readers of a shape narrow `survey`, which comes with the lengths that were asked for.
static void read_pattern(Field field, Policy *policy, Survey *survey) {
  field_regex(field, &policy->shape);
  if (call_failed(field.call))
    return;
  const Nfa *nfa = policy->shape.nfa;
  survey->exact = policy->shape.children.count == 1 && survey->lengths.max >= nfa->longest &&
                  survey->lengths.min <= MAX(nfa->positions[NFA_START].needs, 1);
  survey->symbols = nfa->symbols;
  survey->lengths.max = MIN(survey->lengths.max, nfa->longest);
  call_check(field.call,
             survey_narrow(&field.call->budget, &policy->shape, CHECK_SEPARATORS, survey));
}

static void read_passwordrules(Field field, Policy *policy, Survey *survey) {
  Call *call = field.call;
  const char *source = field_string(field);
  PasswordRules *site = budget_alloc_raw(&call->budget, 1, sizeof *site);
  if (!call_check(call, call->budget.status) ||
      !field_check_parsed(
          field, passwordrules_parse(&call->budget, &call->report, text_of(source), site)) ||
      !call_check(call, passwordrules_demands(&call->budget, site, &policy->shape.children)))
    return;
  policy->site = site;
  policy->shape.kind = RULE_ALL;
  survey->symbols = alphabet_symbols(&site->allowed);
  survey->lengths = (Bounds){MAX(survey->lengths.min, site->lengths.min),
                             MIN(survey->lengths.max, site->lengths.max)};
  // With a position to spare, any symbol can stand there.
  survey->exact = survey->lengths.max > (int64_t)site->required_count && site->allowed.size > 1;
  if (!survey->exact)
    call_check(call, survey_narrow(&call->budget, &policy->shape, CHECK_SEPARATORS, survey));
}

// A pattern or a site's rules, in the field `shape`, with any length.
static Survey read_shaped_domain(const Field *root, Field shape, bool checking, Policy *policy) {
  Field length = field_get(root, "length");
  field_excludes(shape, field_get(root, "alphabet"));
  field_excludes(shape, field_get(root, "range"));
  Survey survey = {.lengths = field_bounds(length, 1, (Bounds){1, UNBOUNDED})};
  if (field_given(length) && lengths_fit(length, length, survey.lengths, false))
    policy->lengths = survey.lengths;
  (strcmp(shape.key, "pattern") == 0 ? read_pattern : read_passwordrules)(shape, policy, &survey);
  if (!survey.symbols || survey.lengths.min > survey.lengths.max)
    survey = (Survey){SYMBOLS_DIGIT, {2, 1}, .exact = true}; // no code, and no rule is refused
  if (!checking)
    lengths_fit(length, shape, survey.lengths, true);
  alphabet_init_set(&policy->alphabet, survey.symbols);
  policy->domain = domain_of_lengths(&policy->alphabet, (int)MIN(survey.lengths.min, INT_MAX),
                                     (int)MIN(survey.lengths.max, INT_MAX));
  policy->domain.shape = &policy->shape;
  return survey;
}

static RuleSetting read_domain(const Field *root, bool checking, Policy *policy) {
  Field pattern = field_get(root, "pattern");
  Field site = field_get(root, "passwordrules");
  field_excludes(pattern, site);
  policy->domain = domain_of_lengths(&policy->alphabet, 0, INT_MAX);
  policy->lengths = (Bounds){0, UNBOUNDED};
  policy->shape = (Rule){0};
  policy->site = NULL;
  Survey survey = {.exact = true};
  if (field_given(pattern) || field_given(site))
    survey = read_shaped_domain(root, field_given(site) ? site : pattern, checking, policy);
  else
    read_plain_domain(root, !checking, policy);
  return (RuleSetting){&policy->alphabet, policy->domain.longest, &policy->domain,
                       survey.separator_counts, !survey.exact};
}

void field_policy(const Field *root, Policy *policy) {
  RuleSetting setting = read_domain(root, false, policy);
  policy->rules = field_rules_in(field_get(root, "rules"), setting);
}

const Rule *policy_culprit(Call *call, const Policy *policy, Status status) {
  bool ran_out = status == STATUS_OUT_OF_TIME || status == STATUS_OUT_OF_MEMORY;
  if (!ran_out || call->request->trial_end_ns)
    return NULL;
  Budget budget; // of its own, so that its end loses only this search
  budget_init(&budget, call->io_budget.deadline_ns, SIZE_MAX / 2, &call->io_budget.hooks);
  const Rule *rule = codes_heaviest_rule(&budget, &policy->domain, policy->rules);
  budget_release(&budget);
  return rule;
}

bool policy_check(Call *call, const Policy *policy, Status status) {
  if (status == STATUS_OK)
    return !call_failed(call);
  const Rule *rule = policy_culprit(call, policy, status);
  if (rule == &policy->shape)
    call_advise(call, MESSAGE("advice.heavy_shape",
                              FIELD("field", policy->site ? "passwordrules" : "pattern")));
  else if (rule)
    call_advise(call, MESSAGE("advice.heavy_rule", FIELD("field", "rules"),
                              ARG("index", rule - policy->rules.items), ARG("kind", rule->key)));
  else
    call_advise(call, MESSAGE("advice.states"));
  return call_check(call, status);
}

static bool needs_digits(RuleList rules) {
  for (const Rule *rule = rules.items; rules.count--; rule++)
    if (rule_needs_digits(rule->kind) || needs_digits(rule->children))
      return true;
  return false;
}

void field_policy_to_check(const Field *root, int longest, Policy *policy) {
  RuleSetting setting = read_domain(root, true, policy);
  bool has_domain = policy->domain.shortest || field_given(field_get(root, "alphabet"));
  setting.longest = longest;
  setting.domain = has_domain ? setting.domain : NULL;
  setting.separator_counts = 0; // rules are tested even on a code that leaves the domain
  policy->rules = field_rules_in(field_get(root, "rules"), setting);
  if (!has_domain && !needs_digits(policy->rules))
    alphabet_init_set(&policy->alphabet, SYMBOLS_PRINTABLE); // so no symbol is foreign
}

// No code is as long as a size_t can count.
static size_t read_positions(Field field) {
  uint64_t positions = (uint64_t)field_integer(field, 1, UNBOUNDED, 0);
  return (size_t)MIN(positions, SIZE_MAX);
}

SpacingRules field_spacing(const Field *root) {
  SpacingRules rules;
  rules.min_distance = read_positions(field_get(root, "min_distance"));
  rules.unique_prefix = read_positions(field_get(root, "unique_prefix"));
  rules.prefix_free = field_bool(field_get(root, "prefix_free"), false);
  return rules;
}

const Text *field_codes(Field field, size_t *count) {
  *count = field_list(field, field.call->limits->max_codes);
  Text *codes = call_alloc(field.call, *count, sizeof *codes);
  FIELD_FOR_EACH (item, &field) {
    const char *code = field_string(item);
    codes[item.index] = text_of(code ? code : "");
  }
  return codes;
}

const Text *field_normalized(const Field *root, const Policy *policy, const Text *codes,
                             size_t count) {
  Call *call = root->call;
  if (!field_bool(field_get(root, "normalize"), false) || call_failed(call))
    return NULL;
  Text *normalized = call_alloc(call, count, sizeof *normalized);
  if (normalized)
    call_check(call, codes_normalize(&call->budget, &policy->domain, codes, count, normalized));
  return call_failed(call) ? NULL : normalized;
}

void json_normalized(JsonWriter *out, const Text *normalized, size_t index) {
  if (normalized && normalized[index].data)
    json_text(out, "normalized", normalized[index]);
  else if (normalized)
    json_null(out, "normalized");
}
