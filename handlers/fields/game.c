#include "handlers/fields/game.h"

#include "handlers/fields/rules.h"

Game field_game(const Field *root, const Puzzle *puzzle, Puzzle *guesses) {
  Field guess_rules = field_get(root, "guess_rules");
  Game game = {.puzzle = puzzle,
               .guesses = guesses,
               .same_rules = !field_given(guess_rules),
               .isa = root->call->service->isa};
  game.strategy = (Strategy)field_choice(field_get(root, "strategy"),
                                         KEYS("minimax", "expected_size", "entropy", "most_parts"),
                                         STRATEGY_MINIMAX);
  game.feedback_type = (FeedbackType)field_choice(field_get(root, "feedback_type"),
                                                  KEYS("exact_misplaced", "exact", "marks"),
                                                  FEEDBACK_EXACT_MISPLACED);
  game.consistent_only = field_bool(field_get(root, "consistent_only"), false);
  puzzle_copy(guesses, puzzle);
  guesses->clue_count = 0;
  if (!game.same_rules) { // if the budget ends here, the solver will say so
    guesses->distinct = false;
    puzzle_set_rules(&root->call->budget, guesses,
                     field_rules(guess_rules, &guesses->alphabet, guesses->length));
  }
  return game;
}
