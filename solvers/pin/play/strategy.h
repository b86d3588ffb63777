// Plays every secret as a hint would, by a strategy that looks one guess ahead.
#pragma once

#include "solvers/base/report.h"
#include "solvers/pin/play/chooser.h"
#include "solvers/pin/play/tree.h"

// It points into itself, so it must not be copied.
typedef struct {
  Budget *budget;
  Game game;       // its `strategy` may change between plays
  Secrets secrets; // ascending
  GuessChooser chooser;
  StrategyTree *tree;
  Part *pending; // a stack of the parts of each guess on the way here
  size_t pending_count, pending_capacity;
} Player;

// STATUS_UNSATISFIABLE if there is no secret, or one that may not be guessed; STATUS_CAP_REACHED if
// there are over GAME_MAX_SECRETS.
Status player_init(Player *player, Budget *budget, Report *report, const Game *game);

// `first_guess` may be NULL.
Status player_play(Player *player, const Code *first_guess, bool with_moves, StrategyTree *tree);

// Both of the above.
Status pin_strategy(Budget *budget, Report *report, const Game *game, const Code *first_guess,
                    bool with_moves, StrategyTree *tree);
