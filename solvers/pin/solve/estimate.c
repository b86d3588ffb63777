#include "solvers/pin/solve/estimate.h"

#include <math.h>

// That a code drawn from the allowed symbols has so many exact hits.
static double chance_of_hits(const Demands *demands, const ClueDemand *clue) {
  double chances[PIN_MAX_LENGTH + 1] = {1};
  for (int position = 0; position < demands->length; position++) {
    uint64_t allowed = demands->allowed[position];
    double hit = allowed & bit(clue->guess->at[position]) ? 1.0 / count_bits(allowed) : 0;
    for (int hits = clue->exact.max; hits >= 0; hits--)
      chances[hits] = chances[hits] * (1 - hit) + (hits ? chances[hits - 1] * hit : 0);
  }
  double chance = 0;
  for (int hits = clue->exact.min; hits <= clue->exact.max; hits++)
    chance += chances[hits];
  return chance;
}

Estimate estimate_of(const Demands *demands) {
  double allowed = 1;
  double multisets = 1;
  double tallies = 1;
  for (int position = 0; position < demands->length; position++) {
    allowed *= (double)count_bits(demands->allowed[position]) / demands->symbols;
    multisets *= (double)(demands->symbols + (demands->puzzle->distinct ? -position : position)) /
                 (position + 1);
  }
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    tallies *= demands->telling_copies[symbol] + 1;
  Estimate estimate = {.exact_solutions = puzzle_log_space(demands->puzzle) + log(allowed),
                       .states = log(tallies * demands->length)};

  double present = 0;
  FOR_EACH (const ClueDemand, clue, demands->clues, demands->clue_count) {
    double likely_values = 1.5 + 0.6 * sqrt(demands->length);
    if (clue->counts_present)
      present += log(fmin((clue->present.max - clue->present.min + 1) / likely_values, 1));
    if (clue->exact.max > 0) // else it is in `allowed`
      estimate.exact_solutions += log(chance_of_hits(demands, clue));
    estimate.states +=
        log(1 + (clue->exact.max < demands->length ? clue->exact.max : clue->exact.min));
  }
  estimate.solutions = estimate.exact_solutions + present;
  estimate.multisets = log(fmin(multisets, tallies)) + present;
  return estimate;
}
