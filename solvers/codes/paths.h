// Codes of a pattern whose automaton has too many states for a table. The paths through its
// positions are still easy to count and unrank. A code may have several, so only the first of them
// is taken to spell it: then a uniform path that spells a code spells a uniform one.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/codes/code_list.h"
#include "solvers/codes/domain.h"
#include "solvers/rules/regex/nfa.h"

typedef struct {
  size_t width;
  mp_limb_t *ways; // for each position, `width` limbs: the paths from it to a match
} PathLayer;

typedef struct {
  const Domain *domain;
  const Nfa *nfa;
  SymbolSet symbols; // the domain's
  PathLayer *layers; // by symbols left
  mpz_ptr count;     // of all paths
} Paths;

// For a domain with a pattern. STATUS_CAP_REACHED if it would take more than `max_bytes`.
Status paths_build(Budget *budget, const Domain *domain, size_t max_bytes, Paths *paths);

// Appends the code of the path of this rank, and sets `first` if no earlier path spells it.
// The code may fail the pattern's lookaheads. `rank` and `scratch` are used up.
Status paths_unrank(const Paths *paths, mpz_ptr rank, mpz_ptr scratch, CodeList *codes,
                    bool *first);
