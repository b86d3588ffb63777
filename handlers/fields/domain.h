// The fields that name a domain of passwords.
#pragma once

#include "handlers/fields/fields.h"
#include "solvers/codes/domain.h"

#define DOMAIN_KEYS "alphabet", "length", "range"

// Reads the request's DOMAIN_KEYS. False if it gives neither `length` nor `range`, which is a
// problem if one is `required`. The domain borrows `alphabet`.
bool field_domain(const Field *root, bool required, Alphabet *alphabet, Domain *domain);

#define POLICY_KEYS DOMAIN_KEYS, "rules"

// The codes of a domain that obey some rules. It points into itself.
typedef struct {
  Alphabet alphabet;
  Domain domain;
  RuleList rules;
} Policy;

void field_policy(const Field *root, Policy *policy);

// A list of strings that may hold any text, such as "exclude".
const Text *field_codes(Field field, size_t *count);

// {"min": ..., "max": ...}. The field must be present.
void field_range(Field field, const Alphabet *alphabet, Domain *domain);

// As domain_of_range(), with a warning when leading zeros are dropped. `line` may be 0.
bool domain_from_digits(Call *call, Domain *domain, const Alphabet *alphabet, Text min, Text max,
                        size_t line);
