// Both answers, from nothing but each card's number of matches.
#pragma once

#include "solvers/base/bigint.h"

// Part 1: the sum of 2^(matches - 1) over the cards with any.
Status cascade_points(Budget *budget, const uint32_t *match_counts, size_t card_count,
                      BigInt *total);

// Part 2: the cards held once all copies are won. Wins past the last card are ignored.
// `copies` is NULL, or has room for each card's own count.
Status cascade_copies(Budget *budget, const uint32_t *match_counts, size_t card_count,
                      BigInt *copies, BigInt *total);
