// The inside of a machine, for this folder alone.
#pragma once

#include "solvers/rules/machine.h"

// "not" is a flag on its child, so a node is a rule with an automaton, an "all" or an "any".
struct MachineNode {
  const Automaton *automaton; // NULL for "all" and "any"
  bool is_any, negated;
  size_t span;        // nodes in this tree, so the next sibling is this + span
  size_t word, words; // this tree's part of a state
  Leaf leaf;
};
