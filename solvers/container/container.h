// Secure Container: the codes whose digits never fall, and in which some digit comes twice or more
// (part 1) or exactly twice (part 2).
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/codes/domain.h"

// `domain` must be a range over the digits 0 to 9.
Status container_solve(Budget *budget, const Domain *domain, BigInt parts[2]);
