// What the words or signs after a guess were taken to say.
#pragma once

#include "solvers/pin/puzzle.h"

// What a reading had to assume, for a warning.
typedef enum { DOUBT_NONE, DOUBT_NO_PLACE, DOUBT_ONE_KIND_OF_PEG } Doubt;

typedef struct {
  Clue clue;
  Doubt doubt;
  Text unknown; // when reading failed: the word that stopped it, if one did
} Reading;
