#include "handlers/fields/game.h"

#include "handlers/fields/rules.h"
#include "handlers/fields/words.h"

// A word game goes on as its last clue did.
static FeedbackType usual_feedback(const Puzzle *puzzle) {
  if (!puzzle_word_rule(puzzle))
    return FEEDBACK_EXACT_MISPLACED;
  for (int i = puzzle->clue_count - 1; i >= 0; i--)
    if (puzzle->clues[i].given)
      return feedback_type_of(&puzzle->clues[i]);
  return FEEDBACK_MARKS;
}

// If the budget ends here, the solver will say so.
static void read_guess_rules(const Field *root, const Puzzle *puzzle, Puzzle *guesses) {
  Field guess_rules = field_get(root, "guess_rules");
  if (!field_given(guess_rules) && !field_given(field_get(root, "guess_words")))
    return;
  RuleList rules = puzzle_own_rules(puzzle);
  if (field_given(guess_rules)) {
    guesses->distinct = false;
    rules = field_rules(guess_rules, &guesses->alphabet, guesses->length);
  }
  WordList words;
  if (field_guess_words(root, puzzle, &words))
    rules = rules_with_words(root->call, rules, words, NULL);
  puzzle_set_rules(&root->call->budget, guesses, rules);
}

Game field_game(const Field *root, const Puzzle *puzzle, Puzzle *guesses) {
  bool bars_secrets = field_given(field_get(root, "guess_rules")) ||
                      (field_given(field_get(root, "guess_words")) && !puzzle_word_rule(puzzle));
  Game game = {.puzzle = puzzle,
               .guesses = guesses,
               .same_rules = !bars_secrets,
               .lists_guesses = !field_given(field_get(root, "guess_rules")),
               .isa = root->call->service->isa,
               .lender = root->call->request->lender};
  game.strategy = (Strategy)field_choice(
      field_get(root, "strategy"),
      KEYS("minimax", "expected_size", "entropy", "most_parts", "optimal"), STRATEGY_MINIMAX);
  game.feedback_type = (FeedbackType)field_choice(field_get(root, "feedback_type"),
                                                  KEYS("exact_misplaced", "exact", "marks"),
                                                  (int)usual_feedback(puzzle));
  game.consistent_only = field_bool(field_get(root, "consistent_only"), false);
  Field hard_mode = field_get(root, "hard_mode");
  game.hard_mode = field_bool(hard_mode, false);
  if (game.hard_mode && game.feedback_type != FEEDBACK_MARKS)
    FIELD_REFUSE(hard_mode, "game.needs_marks", FIELD("type", "feedback_type"));
  Field max_guesses = field_get(root, "max_guesses");
  int64_t longest = field_integer(max_guesses, 1, FIELD_MAX_INTEGER, 0);
  game.max_guesses = (size_t)MIN(longest, INT32_MAX);
  if (game.max_guesses && game.strategy != STRATEGY_OPTIMAL)
    FIELD_REFUSE(max_guesses, "game.needs_optimal", FIELD("strategy", "strategy"));
  puzzle_copy(guesses, puzzle);
  guesses->clue_count = 0;
  read_guess_rules(root, puzzle, guesses);
  return game;
}
