// Secure Container: two fixed rule lists on the rule engine.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/codes/domain.h"

// The two lists, compiled once for short numbers. Read-only, so threads may share it.
typedef struct Container Container;

Status container_compile(Budget *budget, const Container **container);

// `domain` must be a range over the digits 0 to 9.
Status container_solve(Budget *budget, const Container *container, const Domain *domain,
                       BigInt parts[2]);
