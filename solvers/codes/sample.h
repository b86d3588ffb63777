// Draws different valid codes, exactly uniformly.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/base/random.h"
#include "solvers/base/report.h"
#include "solvers/codes/apart/spacing.h"
#include "solvers/codes/code_set.h"
#include "solvers/codes/domain.h"

typedef struct {
  const Domain *domain;
  RuleList rules;
  size_t size;
  const Text *exclude; // any text, with any repeats
  size_t exclude_count;
  SpacingRules apart;
} SampleRequest;

typedef struct {
  CodeSet taken; // the excluded codes that are valid, and then the sample
  size_t first;  // where the sample starts in `taken.list`
  bool counted;  // false if the rules have too many states
  BigInt available;
} Sample;

// STATUS_UNSATISFIABLE if too few codes are left.
Status codes_sample(Budget *budget, Report *report, const SampleRequest *request, Random *random,
                    Sample *sample);
