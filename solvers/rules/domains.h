// The symbols that are still possible at each position of a short code.
#pragma once

#include "solvers/base/common.h"

enum { DOMAINS_MAX_LENGTH = 64 };

typedef struct {
  uint64_t at[DOMAINS_MAX_LENGTH]; // sets of indexes into the alphabet
} Domains;

// Of every code that is still possible.
typedef enum { VERDICT_OPEN, VERDICT_HOLDS, VERDICT_FAILS } Verdict;

static inline bool domain_is_fixed(uint64_t domain) {
  return !(domain & (domain - 1));
}

// For "so many positions hold one of their `members`". It removes all that can go.
Verdict domains_narrow_count(uint64_t *domains, int length, const uint64_t *members, Bounds count);
