#include "tests/support/naive_game.h"

#include <string.h>

#include "tests/support/scratch.h"

CodeText naive_outcome(const Game *game, const char *secret, const char *guess) {
  NaiveFeedback feedback = naive_score(secret, guess);
  CodeText outcome = {{(char)('a' + feedback.exact)}};
  if (game->feedback_type == FEEDBACK_EXACT_MISPLACED)
    outcome.string[1] = (char)('a' + feedback.misplaced);
  if (game->feedback_type == FEEDBACK_MARKS)
    memcpy(outcome.string, feedback.marks, sizeof outcome.string);
  return outcome;
}

size_t naive_divide(const Game *game, NaiveCodes secrets, const char *guess, size_t *part_of) {
  static CodeText outcomes[NAIVE_MOST_CODES];
  size_t parts = 0;
  for (size_t i = 0; i < secrets.count; i++) {
    outcomes[parts] = naive_outcome(game, secrets.codes[i].string, guess);
    for (part_of[i] = 0; strcmp(outcomes[part_of[i]].string, outcomes[parts].string) != 0;)
      part_of[i]++;
    parts += part_of[i] == parts;
  }
  return parts;
}

bool naive_codes_hold(NaiveCodes codes, const char *code) {
  for (size_t i = 0; i < codes.count; i++)
    if (strcmp(codes.codes[i].string, code) == 0)
      return true;
  return false;
}

bool naive_obeys_marks(const char *guess, const char *earlier, const char *marks) {
  CodeText unused = {{0}};
  memcpy(unused.string, guess, strlen(guess));
  for (size_t i = 0; marks[i]; i++) {
    if (marks[i] == '-')
      continue;
    char *copy = strchr(unused.string, earlier[i]);
    if (!copy || (marks[i] == 'G' && guess[i] != earlier[i]))
      return false;
    *copy = ' ';
  }
  return true;
}

NaiveGame random_game(Random *random, int most_clues) {
  Puzzle *puzzle = random_puzzle(random);
  puzzle->clue_count = MIN(puzzle->clue_count, random_int(random, most_clues + 1));
  const cJSON *rules = puzzle_maybe_give_rules(random, puzzle);
  Puzzle *guesses = scratch_alloc(sizeof *guesses);
  *guesses = *puzzle;
  guesses->clue_count = 0;
  NaiveGame setting = {.game = {puzzle, guesses, .same_rules = random_int(random, 3),
                                .strategy = (Strategy)random_int(random, 4),
                                .feedback_type = (FeedbackType)random_int(random, 3),
                                .consistent_only = !random_int(random, 4)},
                       .secrets = naive_solutions(puzzle, rules)};
  if (!setting.game.same_rules) {
    guesses->distinct = false;
    puzzle_give_rules(guesses, "[]");
    rules = puzzle_maybe_give_rules(random, guesses);
  }
  setting.guesses = naive_solutions(guesses, rules);
  return setting;
}
