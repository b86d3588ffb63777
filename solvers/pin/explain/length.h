// How much a key asks of its reader, in any language.
#pragma once

#include "solvers/pin/explain/grade.h"
#include "solvers/pin/explain/reason.h"

typedef struct {
  int words; // about as in English, and more for what takes work to check
  int suppositions, nested;
  int steep;         // reasons that are hard to follow, however short
  bool is_of_places; // from two guesses that tell only of places, the plain argument is to suppose
} KeyLength;

void key_length_add(KeyLength *length, ReasonList reasons);

// In words: the weight of all that a child would stumble over in a key of this grade.
int key_hurdles(KeyLength length, Difficulty difficulty);
