#include <gmp.h>
#include <string.h>

#include "solvers/base/text.h"
#include "solvers/pin/play/hint.h"
#include "solvers/pin/play/strategy.h"
#include "tests/support/naive_game.h"
#include "tests/support/scratch.h"

// In integers, so that no tie is lost: entropy is ranked by the product of size^size.
static void naive_cost(const Game *game, NaiveCodes secrets, const char *guess, mpz_t cost) {
  size_t part_of[NAIVE_MOST_CODES];
  size_t parts = naive_divide(game, secrets, guess, part_of);
  mpz_set_si(cost, game->strategy == STRATEGY_MOST_PARTS ? -(long)parts : 1);
  for (size_t part = 0; part < parts; part++) {
    unsigned long size = 0;
    for (size_t i = 0; i < secrets.count; i++)
      size += part_of[i] == part;
    if (game->strategy == STRATEGY_MINIMAX && mpz_cmp_ui(cost, size) < 0)
      mpz_set_ui(cost, size);
    if (game->strategy == STRATEGY_EXPECTED_SIZE)
      mpz_add_ui(cost, cost, size * size);
    for (size_t i = 0; game->strategy == STRATEGY_ENTROPY && i < size; i++)
      mpz_mul_ui(cost, cost, size);
  }
}

// NULL if no guess is allowed.
static const char *naive_hint(const NaiveGame *setting, NaiveCodes secrets) {
  const char *best = NULL;
  mpz_t least;
  mpz_t cost;
  mpz_inits(least, cost, NULL);
  for (size_t i = 0; i < setting->guesses.count; i++) {
    const char *guess = setting->guesses.codes[i].string;
    if (setting->game.consistent_only && !naive_codes_hold(secrets, guess))
      continue;
    naive_cost(&setting->game, secrets, guess, cost);
    int order = best ? mpz_cmp(cost, least) : -1;
    if (order < 0 ||
        (order == 0 && naive_codes_hold(secrets, guess) && !naive_codes_hold(secrets, best))) {
      best = guess;
      mpz_set(least, cost);
    }
  }
  mpz_clears(least, cost, NULL);
  return best;
}

static uint64_t naive_total(const NaiveGame *setting, NaiveCodes secrets) {
  const char *guess = naive_hint(setting, secrets);
  size_t *part_of = scratch_alloc(secrets.count * sizeof *part_of);
  size_t parts = naive_divide(&setting->game, secrets, guess, part_of);
  uint64_t total = secrets.count;
  for (size_t part = 0; part < parts; part++) {
    NaiveCodes some = {0, scratch_alloc(secrets.count * sizeof(CodeText))};
    for (size_t i = 0; i < secrets.count; i++)
      if (part_of[i] == part && strcmp(secrets.codes[i].string, guess) != 0)
        some.codes[some.count++] = secrets.codes[i];
    if (!some.count)
      continue;
    NaiveFeedback told = naive_score(some.codes[0].string, guess);
    NaiveGame after = *setting;
    after.guesses = (NaiveCodes){0, scratch_alloc(setting->guesses.count * sizeof(CodeText))};
    for (size_t i = 0; i < setting->guesses.count; i++)
      if (!setting->game.hard_mode ||
          naive_obeys_marks(setting->guesses.codes[i].string, guess, told.marks))
        after.guesses.codes[after.guesses.count++] = setting->guesses.codes[i];
    total += naive_total(&after, some);
  }
  return total;
}

TEST(pin_play, a_hint_agrees_with_the_naive_twin_on_every_instruction_set) {
  Random random;
  random_from_seed(&random, "hints");
  for (int round = 0; round < 700; round++) {
    BudgetMark mark = budget_mark(test_budget());
    NaiveGame setting = random_game(&random, 3);
    bool affordable = setting.secrets.count * setting.guesses.count < (round % 40 ? 30000 : 600000);
    const char *naive = affordable ? naive_hint(&setting, setting.secrets) : NULL;
    for (Isa isa = ISA_SCALAR; affordable && setting.secrets.count && isa <= isa_best(); isa++) {
      setting.game.isa = isa;
      Hint hint;
      Status status = pin_hint(test_budget(), test_report(), &setting.game, &hint);
      REQUIRE(status == (naive ? STATUS_OK : STATUS_UNSATISFIABLE), "round %d: status %d", round,
              status);
      CodeText guess = code_text(setting.game.puzzle, &hint.guess);
      REQUIRE(!naive || (hint.complete && !strcmp(guess.string, naive) &&
                         hint.possible == naive_codes_hold(setting.secrets, naive)),
              "round %d on %s: %s, not %s", round, ISA_NAMES[isa], guess.string, naive);
    }
    budget_rewind(test_budget(), mark);
  }
}

// The second time, in hard mode.
TEST_LOOP(pin_play, a_strategy_agrees_with_the_naive_twin_on_every_instruction_set, 2) {
  Random random;
  random_from_seed(&random, "strategies");
  for (int round = 0; round < 250; round++) {
    BudgetMark mark = budget_mark(test_budget());
    NaiveGame setting = random_game(&random, 0);
    setting.game.hard_mode = _i;
    if (setting.game.hard_mode)
      setting.game.feedback_type = FEEDBACK_MARKS;
    bool playable = setting.secrets.count > 0;
    for (size_t i = 0; i < setting.secrets.count; i++)
      playable &= naive_codes_hold(setting.guesses, setting.secrets.codes[i].string);
    bool affordable = setting.guesses.count < 130;
    uint64_t naive = playable && affordable ? naive_total(&setting, setting.secrets) : 0;
    for (Isa isa = ISA_SCALAR; affordable && isa <= isa_best(); isa++) {
      setting.game.isa = isa;
      StrategyTree book;
      Status status = pin_strategy(test_budget(), test_report(), &setting.game, NULL, false, &book);
      REQUIRE(playable ? status == STATUS_OK && book.total_guesses == naive
                       : status == STATUS_UNSATISFIABLE,
              "round %d on %s", round, ISA_NAMES[isa]);
    }
    budget_rewind(test_budget(), mark);
  }
}

static NaiveCodes random_words(Random *random, Puzzle *puzzle, int one_in, NaiveCodes also) {
  NaiveCodes all = naive_solutions(puzzle, NULL);
  NaiveCodes kept = {0, all.codes};
  Text *words = scratch_alloc(all.count * sizeof *words);
  for (size_t i = 0; i < all.count; i++)
    if (!i || !random_int(random, one_in) || naive_codes_hold(also, all.codes[i].string)) {
      kept.codes[kept.count] = all.codes[i];
      words[kept.count] = text_of(kept.codes[kept.count].string);
      kept.count++;
    }
  Rule *rule = scratch_alloc(sizeof *rule);
  *rule = (Rule){RULE_ONE_OF, .words = words, kept.count, .is_word_list = true};
  REQUIRE_OK(puzzle_set_rules(test_budget(), puzzle, (RuleList){rule, 1}));
  return kept;
}

static NaiveGame random_word_game(Random *random, const char *letters, int length, int one_in) {
  Puzzle *puzzle = puzzle_over(letters, length, false);
  Puzzle *guesses = puzzle_over(letters, length, false);
  NaiveGame setting = {.game = {puzzle, guesses, true, (Strategy)random_int(random, 4)}};
  setting.game.hard_mode = random_int(random, 2);
  setting.game.feedback_type =
      setting.game.hard_mode ? FEEDBACK_MARKS : (FeedbackType)random_int(random, 3);
  setting.secrets = random_words(random, puzzle, one_in, (NaiveCodes){0});
  setting.guesses = random_words(random, guesses, 6, setting.secrets);
  const char *secret = setting.secrets.codes[random_below(random, setting.secrets.count)].string;
  Code hidden = code_parse(&puzzle->alphabet, text_of(secret));
  while (puzzle->clue_count < 3) {
    Code guess = {{0}};
    for (int position = 0; position < length; position++)
      guess.at[position] = (uint8_t)random_int(random, puzzle->alphabet.size);
    Clue clue = game_clue(&setting.game, game_outcome(&setting.game, hidden.at, guess.at));
    clue.guess = guess;
    puzzle->clues[puzzle->clue_count++] = clue;
  }
  return setting;
}

// Leaves the secrets that fit the clue, and the guesses that are allowed after it.
static void naive_play(NaiveGame *setting, const Clue *clue) {
  const Puzzle *puzzle = setting->game.puzzle;
  CodeText guess = code_text(puzzle, &clue->guess);
  NaiveGame before = *setting;
  setting->secrets.count = setting->guesses.count = 0;
  for (const CodeText *code = before.secrets.codes; before.secrets.count--; code++)
    if (naive_clue_holds(puzzle, clue, code->string))
      setting->secrets.codes[setting->secrets.count++] = *code;
  NaiveFeedback told = naive_score(setting->secrets.codes->string, guess.string);
  for (const CodeText *code = before.guesses.codes; before.guesses.count--; code++)
    if (!setting->game.hard_mode || naive_obeys_marks(code->string, guess.string, told.marks))
      setting->guesses.codes[setting->guesses.count++] = *code;
}

static bool is_naive_partition(const NaiveGame *setting, const char *guess, Partition partition) {
  size_t part_of[NAIVE_MOST_CODES];
  size_t sizes[NAIVE_MOST_CODES] = {0};
  size_t parts = naive_divide(&setting->game, setting->secrets, guess, part_of);
  size_t squares = 0;
  for (size_t i = 0; i < setting->secrets.count; i++)
    squares += 2 * sizes[part_of[i]]++ + 1;
  return partition.count == parts &&
         (size_t)heuristic_cost(STRATEGY_EXPECTED_SIZE, partition.parts, parts) == squares;
}

// Half are in hard mode, and some have enough secrets for tallies in batches.
TEST(pin_play, a_review_of_words_agrees_with_the_naive_twin_on_every_instruction_set) {
  Random random;
  random_from_seed(&random, "reviews");
  for (int round = 0; round < 120; round++) {
    BudgetMark mark = budget_mark(test_budget());
    NaiveGame setting = round % 2 ? random_word_game(&random, "abcd", 5, round % 15 ? 30 : 3)
                                  : random_word_game(&random, "abcdefghij", 3, round % 20 ? 30 : 3);
    const Puzzle *puzzle = setting.game.puzzle;
    for (int clue = 0; clue < puzzle->clue_count; clue++) {
      const char *best = naive_hint(&setting, setting.secrets);
      CodeText played = code_text(puzzle, &puzzle->clues[clue].guess);
      ReviewedTurn turn = {0};
      for (Isa isa = ISA_SCALAR; isa <= isa_best(); isa++) {
        setting.game.isa = isa;
        REQUIRE_OK(pin_review_turn(test_budget(), test_report(), &setting.game, clue, &turn));
        REQUIRE(turn.best.complete && !strcmp(code_text(puzzle, &turn.best.guess).string, best) &&
                    is_naive_partition(&setting, best, turn.best.partition) &&
                    is_naive_partition(&setting, played.string, turn.played),
                "round %d, turn %d on %s", round, clue, ISA_NAMES[isa]);
      }
      ck_assert_uint_eq(code_count_clamped(&turn.best.remaining), setting.secrets.count);
      naive_play(&setting, &puzzle->clues[clue]);
      ck_assert_uint_eq(code_count_clamped(&turn.after), setting.secrets.count);
    }
    budget_rewind(test_budget(), mark);
  }
}

// Large enough for tallies in batches and for the cache of guesses.
TEST_LOOP(pin_play, every_kernel_plays_the_scalar_path_s_tree, 12) {
  Puzzle *puzzle = _i % 2 ? puzzle_over("12345", 4, false) : puzzle_over("1234", 5, false);
  Game game = {puzzle, puzzle, true, (Strategy)(_i / 3), (FeedbackType)(_i % 3), .isa = ISA_SCALAR};
  StrategyTree scalar;
  REQUIRE_OK(pin_strategy(test_budget(), test_report(), &game, NULL, true, &scalar));
  for (game.isa = ISA_PORTABLE; game.isa <= isa_best(); game.isa++) {
    StrategyTree book;
    REQUIRE_OK(pin_strategy(test_budget(), test_report(), &game, NULL, true, &book));
    ck_assert_uint_eq(book.move_count, scalar.move_count);
    for (size_t i = 0; i < book.move_count; i++)
      REQUIRE(!memcmp(&book.moves[i].guess, &scalar.moves[i].guess, sizeof(Code)), "move %zu on %s",
              i, ISA_NAMES[game.isa]);
  }
}

// 4^4 = (2^2)^4, though the two sums of logarithms need not round alike.
TEST(pin_play, equal_entropies_of_unlike_divisions_tie) {
  Part four[] = {{.size = 4}, {.size = 1}, {.size = 1}, {.size = 1}, {.size = 1}};
  Part twos[] = {{.size = 2}, {.size = 2}, {.size = 2}, {.size = 2}};
  double cost = heuristic_cost(STRATEGY_ENTROPY, twos, COUNT_OF(twos));
  Partition rounded_down = {four, COUNT_OF(four), cost * (1 - 1e-15)};
  bool better = true;
  REQUIRE_OK(heuristic_is_better(test_budget(), STRATEGY_ENTROPY, rounded_down,
                                 (Partition){twos, COUNT_OF(twos), cost}, &better));
  ck_assert(!better);
}

TEST(pin_play, a_game_too_large_to_list_gets_a_hint_without_figures) {
  Puzzle *puzzle = puzzle_over(ALPHABET_DIGITS, 12, false);
  Game game = {puzzle, puzzle, true, .isa = isa_best()};
  Hint hint;
  REQUIRE_OK(pin_hint(test_budget(), test_report(), &game, &hint));
  ck_assert(hint.has_guess && hint.possible && !hint.complete && !hint.partition.parts);
  ck_assert_uint_eq(code_count_clamped(&hint.remaining), 1000000000000);
  ck_assert_str_ne(code_text(puzzle, &hint.guess).string, "000000000000");
}

static Status end_after_polls(void *polls_left, uint64_t now_ns) {
  (void)now_ns;
  return --*(int *)polls_left > 0 ? STATUS_OK : STATUS_OUT_OF_TIME;
}

TEST(pin_play, a_hint_cut_short_while_counting_is_not_the_lowest_code) {
  Puzzle *puzzle = puzzle_over(ALPHABET_DIGITS, 40, false);
  Puzzle *guesses = puzzle_over(ALPHABET_DIGITS, 40, false);
  Code guess = code_parse(&puzzle->alphabet, text_of(scratch_repeat("1234567890", "", 4)));
  puzzle->clues[puzzle->clue_count++] =
      clue_of_feedback(guess, (Feedback){.exact = 1, .misplaced = 20}, CLUE_EXACT | CLUE_MISPLACED);
  Game game = {puzzle, guesses, true, .isa = isa_best()};
  int polls_left = 100;
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, 64 << 20,
              &(BudgetHooks){.poll = end_after_polls, .context = &polls_left});
  Hint hint;
  ck_assert_int_eq(pin_hint(&budget, test_report(), &game, &hint), STATUS_OUT_OF_TIME);
  budget_release(&budget);
  ck_assert(hint.has_guess && hint.possible && !hint.counted);
  ck_assert(!strstr(code_text(puzzle, &hint.guess).string, "0000000000"));
}
