// Drafts of a puzzle whose clues are arithmetic conditions.
#pragma once

#include "solvers/pin/generate/conditions.h"

// Makes `riddle` the dealer's puzzle with conditions after its own rules: at most `most`, with the
// secret as their only answer and none to spare. STATUS_NOT_FOUND if this draft is hopeless.
Status riddle_draft(ConditionDealer *dealer, int most, Puzzle *riddle);
