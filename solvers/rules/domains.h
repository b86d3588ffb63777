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
