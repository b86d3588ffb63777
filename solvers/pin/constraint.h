// A clue or a rule, as the search, diagnosis, explanation and generation see it.
#pragma once

#include "solvers/pin/puzzle.h"
#include "solvers/rules/domains.h"

typedef struct Constraint Constraint;

typedef struct {
  Status (*holds)(Constraint *constraint, const Code *code, bool *holds);
  Status (*propagate)(Constraint *constraint, Domains *domains, Verdict *verdict);
} ConstraintType;

struct Constraint {
  const ConstraintType *type;
  const Puzzle *puzzle;
  const Clue *clue; // one of these two is NULL; only wording needs to know which
  const Rule *rule;
  uint64_t scope; // the positions that it may depend on
  void *state;
  size_t work, rest; // of its last propagation; turns that it sits out
};

// A puzzle's constraints are numbered: its clues, and then its top-level rules.
typedef struct {
  Constraint *items;
  int count;
} Constraints;

static inline int puzzle_constraint_count(const Puzzle *puzzle) {
  return puzzle->clue_count + (int)puzzle->rules.count;
}

// They borrow the puzzle. What they allocate later grows blocks that are allocated now, so they
// outlive a rewind to any later mark.
Status constraints_of(Budget *budget, const Puzzle *puzzle, Constraints *constraints);

static inline Status constraint_holds(Constraint *constraint, const Code *code, bool *holds) {
  return constraint->type->holds(constraint, code, holds);
}

// Removes symbols that no code within the domains can have if it is to hold; perhaps not all of
// them. The verdict is on the codes that are left. It may be VERDICT_OPEN even where it is decided,
// unless every position is fixed. After VERDICT_FAILS the domains are meaningless.
Status constraint_propagate(Constraint *constraint, Domains *domains, Verdict *verdict);

// The same for all of them, until none removes more. A costly one that has just removed nothing
// sits out some turns, so the verdict may be VERDICT_OPEN even on a single code.
Status constraints_propagate(Constraints constraints, Domains *domains, Verdict *verdict);

// `to` gets the constraints of `from` that are `kept`, by number, in their order.
Status puzzle_select(Budget *budget, const Puzzle *from, const bool *kept, Puzzle *to);
