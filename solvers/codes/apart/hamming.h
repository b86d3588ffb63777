// Finds whether any code of a set, all of one length, is within some Hamming distance of another.
//
// Cut the positions into b blocks. Two codes that differ in fewer than d positions agree on at
// least b - d + 1 whole blocks, so each code is filed under every choice of that many, and only
// codes that share a key are compared (Manku, Jain and Das Sarma's scheme for near-duplicates).
// More blocks make more keys but fewer codes under each. The choice follows the codes themselves,
// so positions that never vary, as in "XMAS-", count for nothing.
#pragma once

#include "solvers/base/budget.h"

typedef struct HammingIndex HammingIndex;

Status hamming_new(Budget *budget, size_t length, size_t min_distance, HammingIndex **index);

Status hamming_add(HammingIndex *index, Text code);

// A hint that `code` will soon be looked for.
void hamming_prefetch(HammingIndex *index, Text code);

// Sets `near` if some code differs from this one in fewer than `min_distance` positions. The set is
// expected to reach `growth` times its present size, which bears on speed alone.
Status hamming_find_near(HammingIndex *index, Text code, double growth, bool *near);
