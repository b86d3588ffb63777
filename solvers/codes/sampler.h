// The parts of a sample that its files share, for this folder alone.
#pragma once

#include "solvers/codes/paths.h"
#include "solvers/codes/sample.h"
#include "solvers/codes/table.h"
#include "solvers/codes/tester.h"

#define QUICK_TABLE_BYTES ((size_t)24 << 20)

typedef struct {
  Budget *budget;
  const SampleRequest *request;
  Random *random;
  Sample *sample;
  CodeTester rules, shape; // the request's, and its domain's
  Spacing *spacing;        // NULL unless codes must keep apart
  mpz_ptr rank, scratch;
} Sampler;

// A set of codes that holds all the valid ones, and that can be drawn from uniformly.
typedef struct {
  const Table *table; // or NULL, for the paths
  const Paths *paths;
  RuleList rules;              // that the table was built with
  bool test_rules, test_shape; // what a code that is drawn may still fail
} CodeSource;

static inline size_t sampler_wants(const Sampler *sampler) {
  return sampler->sample->first + sampler->request->size - sampler->sample->taken.list.count;
}

// Then drawing would mostly repeat.
static inline bool sampler_wants_most_of(const Sampler *sampler, const Table *table) {
  return mpz_cmp_ui(table->count, 2 * (sampler->sample->first + sampler->request->size)) <= 0;
}

// draw.c

// Whether a code of the source is valid, and keeps apart from those taken.
Status sampler_allows(Sampler *sampler, const CodeSource *source, Text code, bool *allowed);

// Tries each code in random order, until the sample is full: those `listed`, or if that is NULL,
// all of the source's table.
Status sampler_deal(Sampler *sampler, const CodeSource *source, const CodeList *listed);

// Draws until the sample is full, or `most_draws` times, or until every code has been tried.
Status sampler_draw(Sampler *sampler, const CodeSource *source, uint64_t most_draws);

// Draws as sampler_draw() does, but only counts how many pass the source's tests.
Status sampler_probe(Sampler *sampler, const CodeSource *source, int draws, int *passes);

// apart/place.c

// Fills the sample with codes that keep apart, or stops when it is proved that none is left.
Status sampler_place_apart(Sampler *sampler, CodeSource source);
