// The fields that name a domain of passwords.
#pragma once

#include "handlers/fields/fields.h"
#include "solvers/codes/apart/spacing.h"
#include "solvers/codes/domain.h"
#include "solvers/codes/passwordrules/passwordrules.h"

// The codes of a domain that obey some rules. It points into itself.
typedef struct {
  Alphabet alphabet;
  Domain domain;
  RuleList rules;

  Bounds lengths;            // as "length" has them, before a shape narrows them; else from 0 up
  Rule shape;                // if the domain has one
  const PasswordRules *site; // if that came from "passwordrules"
} Policy;

// Reads the domain and "rules".
void field_policy(const Field *root, Policy *policy);

// If `status` says that the budget ended, the rule or the shape with the most states; or NULL.
const Rule *policy_culprit(Call *call, const Policy *policy, Status status);

// As call_check(), for counting under a policy: if the budget ends, the advice names the rule.
bool policy_check(Call *call, const Policy *policy, Status status);

// As field_policy(), for codes of up to `longest` symbols that are to be checked, where the domain
// may be absent or have no longest code.
void field_policy_to_check(const Field *root, int longest, Policy *policy);

// Reads "min_distance", "unique_prefix" and "prefix_free".
SpacingRules field_spacing(const Field *root);

// A list of strings that may hold any text, such as "exclude".
const Text *field_codes(Field field, size_t *count);

// NULL unless "normalize" is true. Then it is as codes_normalize() has it: for each code, the one
// to judge, or a NULL `data`. Call it once the policy has been read.
const Text *field_normalized(const Field *root, const Policy *policy, const Text *codes,
                             size_t count);

// What to judge in place of code number `index`. `normalized` may be NULL.
static inline Text code_to_judge(const Text *codes, const Text *normalized, size_t index) {
  return normalized && normalized[index].data ? normalized[index] : codes[index];
}

// Writes the member "normalized" for that code, unless `normalized` is NULL.
void json_normalized(JsonWriter *out, const Text *normalized, size_t index);

// {"min": ..., "max": ...}. The field must be present.
void field_range(Field field, const Alphabet *alphabet, Domain *domain);

// As domain_of_range(), with a warning when leading zeros are dropped. `line` may be 0.
bool domain_from_digits(Call *call, Domain *domain, const Alphabet *alphabet, Text min, Text max,
                        size_t line);
