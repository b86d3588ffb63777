#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "solvers/base/hash.h"
#include "solvers/pin/play/hint.h"
#include "solvers/pin/play/optimal/kernel.h"
#include "solvers/pin/play/optimal/optimal.h"
#include "solvers/pin/play/strategy.h"
#include "tests/support/naive_game.h"
#include "tests/support/scratch.h"

enum { IMPOSSIBLE = 1 << 20, MOST_SECRETS = 64, GUESS_WORDS = 5, MEMO_SLOTS = 1 << 18 };

// A bit for each secret that is left, and for each guess that hard mode bars.
typedef struct {
  uint64_t set, turns, barred[GUESS_WORDS];
} Position;

// Tries every guess in every position, with no bound and no symmetry.
typedef struct {
  const NaiveGame *naive;
  struct {
    Position parts[MOST_SECRETS];
    uint64_t winner;
    size_t part_count;
  } *guesses;
  struct {
    Position position;
    int total;
  } *memo;
  size_t remembered;
} Exhaustive;

static int exhaustive_total(Exhaustive *search, Position position);

static int exhaustive_after(Exhaustive *search, Position position, size_t guess) {
  int total = count_bits(position.set);
  for (size_t i = 0; i < search->guesses[guess].part_count; i++) {
    Position next = search->guesses[guess].parts[i];
    next.set &= position.set & ~search->guesses[guess].winner;
    next.turns = position.turns - 1;
    for (int word = 0; word < GUESS_WORDS; word++)
      next.barred[word] |= position.barred[word];
    total += exhaustive_total(search, next);
  }
  return MIN(total, IMPOSSIBLE);
}

static size_t memo_slot(const Exhaustive *search, const Position *position) {
  size_t slot = hash_text((Text){(const char *)position, sizeof *position}) % MEMO_SLOTS;
  while (search->memo[slot].position.set &&
         memcmp(&search->memo[slot].position, position, sizeof *position) != 0)
    slot = (slot + 1) % MEMO_SLOTS;
  return slot;
}

static int exhaustive_total(Exhaustive *search, Position position) {
  uint64_t set = position.set;
  if (!set || !position.turns)
    return set ? IMPOSSIBLE : 0;
  if (count_bits(set) == 1)
    return 1;
  position.turns = MIN(position.turns, (uint64_t)count_bits(set));
  size_t slot = memo_slot(search, &position);
  if (search->memo[slot].position.set)
    return search->memo[slot].total;
  int least = IMPOSSIBLE;
  for (size_t guess = 0; guess < search->naive->guesses.count; guess++) {
    if (position.barred[guess / 64] & bit(guess % 64))
      continue;
    bool can_win = search->guesses[guess].winner & set;
    bool tells = true;
    for (size_t i = 0; i < search->guesses[guess].part_count; i++)
      tells &= (set & search->guesses[guess].parts[i].set) != set;
    int total = can_win || (tells && !search->naive->game.consistent_only)
                    ? exhaustive_after(search, position, guess)
                    : IMPOSSIBLE;
    least = MIN(least, total);
  }
  REQUIRE(++search->remembered < MEMO_SLOTS, "the game is too large for exhaustive search");
  slot = memo_slot(search, &position);
  search->memo[slot].position = position;
  return search->memo[slot].total = least;
}

static void bar_guesses(const NaiveGame *naive, const char *earlier, const char *marks,
                        Position *position) {
  for (size_t guess = 0; naive->game.hard_mode && guess < naive->guesses.count; guess++)
    if (!naive_obeys_marks(naive->guesses.codes[guess].string, earlier, marks))
      position->barred[guess / 64] |= bit(guess % 64);
}

// The guess after the last allowed one is `opening`, if that is not NULL.
static int exhaustive_optimum(const NaiveGame *naive, const char *opening) {
  size_t count = naive->guesses.count;
  ck_assert_uint_le(count, 64 * GUESS_WORDS);
  Exhaustive search = {naive, scratch_alloc((count + 1) * sizeof *search.guesses),
                       scratch_alloc(MEMO_SLOTS * sizeof *search.memo), 0};
  for (size_t guess = 0; guess < count + (opening != NULL); guess++) {
    const char *code = guess < count ? naive->guesses.codes[guess].string : opening;
    size_t part_of[MOST_SECRETS];
    search.guesses[guess].part_count = naive_divide(&naive->game, naive->secrets, code, part_of);
    for (int i = 0; i < (int)naive->secrets.count; i++) {
      const char *secret = naive->secrets.codes[i].string;
      Position *part = &search.guesses[guess].parts[part_of[i]];
      if (!part->set)
        bar_guesses(naive, code, naive_score(secret, code).marks, part);
      part->set |= bit(i);
      search.guesses[guess].winner |= strcmp(secret, code) ? 0 : bit(i);
    }
  }
  Position start = {.set = low_bits((int)naive->secrets.count),
                    .turns = naive->game.max_guesses ? naive->game.max_guesses : MOST_SECRETS + 1};
  const Puzzle *puzzle = naive->game.puzzle;
  for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
    if (clue->given & CLUE_MARKS)
      bar_guesses(naive, code_text(puzzle, &clue->guess).string,
                  marks_text(clue->marks, puzzle->length).string, &start);
  return opening ? exhaustive_after(&search, start, count) : exhaustive_total(&search, start);
}

static bool is_told(const Game *game, const char *secret, const char *guess, Outcome outcome) {
  NaiveFeedback told = naive_score(secret, guess);
  if (game->feedback_type == FEEDBACK_MARKS)
    return !strcmp(told.marks,
                   marks_text((Marks){outcome.first, outcome.second}, game->puzzle->length).string);
  return (uint64_t)told.exact == outcome.first &&
         (game->feedback_type == FEEDBACK_EXACT || (uint64_t)told.misplaced == outcome.second);
}

static void require_hard_mode_below(const Game *game, const StrategyNode *move,
                                    const StrategyNode *end) {
  CodeText earlier = code_text(game->puzzle, &move->guess);
  Marks marks = {0};
  for (const StrategyNode *later = move + 1; later < end && later->turn > move->turn; later++) {
    if (later->turn == move->turn + 1)
      marks = (Marks){later->after.first, later->after.second};
    CodeText guess = code_text(game->puzzle, &later->guess);
    REQUIRE(naive_obeys_marks(guess.string, earlier.string,
                              marks_text(marks, game->puzzle->length).string),
            "%s breaks hard mode after %s", guess.string, earlier.string);
  }
}

// Plays each secret by the tree, and holds the tree to its own figures and to the game's rules.
static void replay(const NaiveGame *naive, const StrategyTree *tree, bool has_opening) {
  const Game *game = &naive->game;
  const StrategyNode *end = tree->moves + tree->move_count;
  uint64_t *wins = scratch_alloc(tree->turns * sizeof *wins);
  bool *has_won = scratch_alloc(tree->move_count);
  uint64_t total = 0;
  for (size_t i = 0; i < naive->secrets.count; i++) {
    const char *secret = naive->secrets.codes[i].string;
    const StrategyNode *move = tree->moves;
    for (CodeText guess;
         guess = code_text(game->puzzle, &move->guess), strcmp(guess.string, secret) != 0;) {
      int turn = move->turn;
      do
        REQUIRE(++move < end && move->turn > turn, "%s has no branch for %s", guess.string, secret);
      while (move->turn != turn + 1 || !is_told(game, secret, guess.string, move->after));
    }
    REQUIRE((size_t)move->turn < tree->turns, "%s takes too long", secret);
    has_won[move - tree->moves] = true;
    wins[move->turn]++;
    total += (uint64_t)move->turn + 1;
  }
  ck_assert_uint_eq(total, tree->total_guesses);
  ck_assert_mem_eq(wins, tree->wins, tree->turns * sizeof *wins);
  ck_assert(wins[tree->turns - 1] && (!game->max_guesses || tree->turns <= game->max_guesses));
  for (size_t i = has_opening; i < tree->move_count; i++)
    REQUIRE(has_won[i] || (!game->consistent_only &&
                           naive_codes_hold(naive->guesses,
                                            code_text(game->puzzle, &tree->moves[i].guess).string)),
            "move %zu is not allowed", i);
  for (const StrategyNode *move = tree->moves; game->hard_mode && move < end; move++)
    require_hard_mode_below(game, move, end);
}

static bool same_moves(const StrategyTree *a, const StrategyTree *b) {
  bool same = a->move_count == b->move_count;
  for (size_t i = 0; same && i < a->move_count; i++)
    same = !memcmp(&a->moves[i].guess, &b->moves[i].guess, sizeof(Code));
  return same;
}

static bool is_playable(const NaiveGame *naive) {
  bool playable = naive->secrets.count > 0;
  for (size_t i = 0; i < naive->secrets.count; i++)
    playable &= naive_codes_hold(naive->guesses, naive->secrets.codes[i].string);
  return playable;
}

// Returns true if the search had to beat every strategy that looks one guess ahead.
static bool check_against_exhaustive(NaiveGame *naive, const Code *opening, int round) {
  Game *game = &naive->game;
  game->strategy = STRATEGY_OPTIMAL;
  int optimum =
      is_playable(naive)
          ? exhaustive_optimum(naive, opening ? code_text(game->puzzle, opening).string : NULL)
          : IMPOSSIBLE;
  OptimalPlay plays[ISA_AVX512 + 1];
  for (game->isa = ISA_SCALAR; game->isa <= isa_best(); game->isa++) {
    OptimalPlay *play = &plays[game->isa];
    Status status = pin_optimal(test_budget(), test_report(), game, opening, true, play);
    REQUIRE(status == (optimum == IMPOSSIBLE ? STATUS_UNSATISFIABLE : STATUS_OK),
            "round %d: status %d", round, status);
    if (optimum == IMPOSSIBLE)
      continue;
    REQUIRE(play->complete && play->tree.total_guesses == (uint64_t)optimum &&
                play->lower_bound == (uint64_t)optimum,
            "round %d on %s: %d, not %d", round, ISA_NAMES[game->isa],
            (int)play->tree.total_guesses, optimum);
    REQUIRE(same_moves(&play->tree, &plays[0].tree), "round %d: the trees differ", round);
  }
  game->isa = isa_best();
  if (optimum == IMPOSSIBLE)
    return false;
  replay(naive, &plays[0].tree, opening);
  if (!opening) {
    Hint hint;
    REQUIRE_OK(pin_hint(test_budget(), test_report(), game, &hint));
    CodeText guess = code_text(game->puzzle, &hint.guess);
    REQUIRE(hint.complete && hint.total_guesses == (uint64_t)optimum &&
                !memcmp(&hint.guess, &plays[0].tree.first_guess, sizeof(Code)) &&
                hint.possible == naive_codes_hold(naive->secrets, guess.string),
            "round %d: the hint", round);
  }
  bool beats_all = true;
  for (game->strategy = STRATEGY_MINIMAX; game->strategy < STRATEGY_OPTIMAL; game->strategy++) {
    StrategyTree tree;
    REQUIRE_OK(pin_strategy(test_budget(), test_report(), game, opening, true, &tree));
    if (!game->max_guesses)
      replay(naive, &tree, opening);
    beats_all &= tree.total_guesses > (uint64_t)optimum;
  }
  return beats_all;
}

// Each type of feedback, and then hard mode.
enum { HARD_MODE = FEEDBACK_MARKS + 1 };

TEST_LOOP(pin_optimal, random_games_agree_with_exhaustive_search_on_every_instruction_set, 4) {
  Random random;
  random_from_seed(&random, scratch_format("optimal %d", _i));
  int searched = 0;
  for (int round = 0; round < 1500; round++) {
    BudgetMark mark = budget_mark(test_budget());
    NaiveGame naive = random_game(&random, 2);
    const Puzzle *puzzle = naive.game.puzzle;
    naive.game.feedback_type = (FeedbackType)MIN(_i, FEEDBACK_MARKS);
    naive.game.hard_mode = _i == HARD_MODE;
    naive.game.max_guesses = random_int(&random, 3) ? 0 : 2 + (size_t)random_int(&random, 4);
    Code opening = {{0}};
    for (int position = 0; position < puzzle->length; position++)
      opening.at[position] = (uint8_t)random_int(&random, puzzle->alphabet.size);
    bool has_opening = !random_int(&random, 4);
    // Exhaustive search meets nearly every subset where a guess tells little.
    size_t most_secrets = puzzle->length == 1                           ? 10
                          : puzzle->length == 2 || _i == FEEDBACK_EXACT ? 20
                                                                        : 40;
    if (naive.secrets.count && naive.secrets.count <= most_secrets && naive.guesses.count <= 260)
      searched += check_against_exhaustive(&naive, has_opening ? &opening : NULL, round);
    budget_rewind(test_budget(), mark);
  }
  ck_assert_int_gt(searched, 0);
}

// The first `rhymes` words differ only in their first two symbols and in which the rest repeat.
static NaiveCodes rhyming_words(Random *random, size_t count, size_t rhymes, int length) {
  NaiveCodes words = {0, scratch_alloc(count * sizeof(CodeText))};
  while (words.count < count) {
    CodeText word = {{0}};
    int ending = random_int(random, 2);
    for (int position = 0; position < length; position++)
      word.string[position] =
          "abcdef"[words.count >= rhymes || position < 2 ? random_int(random, 6) : ending];
    if (!naive_codes_hold(words, word.string))
      words.codes[words.count++] = word;
  }
  return words;
}

static Puzzle *puzzle_of_words(NaiveCodes words) {
  const char *list = "";
  for (size_t i = 0; i < words.count; i++)
    list = scratch_format("%s%s\"%s\"", list, i ? "," : "", words.codes[i].string);
  Puzzle *puzzle = puzzle_over("abcdef", (int)strlen(words.codes[0].string), false);
  puzzle_give_rules(puzzle, scratch_format("[{\"one_of\": [%s]}]", list));
  return puzzle;
}

// Random words share no symmetry. These lengths reach each way of labelling and of weighing.
TEST_LOOP(pin_optimal, word_lists_agree_with_exhaustive_search, 9) {
  Random random;
  random_from_seed(&random, scratch_format("words %d", _i));
  static const int LENGTHS[] = {5, 7, 17};
  int length = LENGTHS[_i / 3];
  for (int round = 0; round < 12; round++) {
    BudgetMark mark = budget_mark(test_budget());
    NaiveCodes words = {0, scratch_alloc(MOST_SECRETS * sizeof(CodeText))};
    while (words.count < (_i % 3 == FEEDBACK_MARKS ? 30 : 18)) {
      CodeText word = {{0}};
      for (int position = 0; position < length; position++)
        word.string[position] =
            "abcdef"[random_int(&random, length) < 2 ? random_int(&random, 6) : 0];
      if (!naive_codes_hold(words, word.string))
        words.codes[words.count++] = word;
    }
    Puzzle *puzzle = puzzle_of_words(words);
    NaiveGame naive = {{puzzle, puzzle, true, .feedback_type = (FeedbackType)(_i % 3),
                        .max_guesses = round % 3 ? 0 : 4},
                       words,
                       words};
    check_against_exhaustive(&naive, NULL, round);
    budget_rewind(test_budget(), mark);
  }
}

// Words that are much alike make hard mode cost, and lead to one set by ways that bar unlike
// guesses.
TEST_LOOP(pin_optimal, hard_mode_on_word_lists_agrees_with_exhaustive_search, 4) {
  Random random;
  random_from_seed(&random, scratch_format("hard words %d", _i));
  int dearer = 0;
  for (int round = 0; round < 40; round++) {
    BudgetMark mark = budget_mark(test_budget());
    NaiveCodes guesses = rhyming_words(&random, 70, 32, 3 + _i);
    NaiveCodes secrets = {32, guesses.codes};
    NaiveGame naive = {{puzzle_of_words(secrets), puzzle_of_words(guesses),
                        .feedback_type = FEEDBACK_MARKS, .hard_mode = true,
                        .max_guesses = round % 3 ? 0 : 4},
                       secrets,
                       guesses};
    Code opening = code_parse(&naive.game.puzzle->alphabet, text_of(guesses.codes[round].string));
    check_against_exhaustive(&naive, round % 2 ? &opening : NULL, round);
    int hard = exhaustive_optimum(&naive, guesses.codes[round].string);
    naive.game.hard_mode = false;
    dearer += hard > exhaustive_optimum(&naive, guesses.codes[round].string);
    budget_rewind(test_budget(), mark);
  }
  ck_assert_int_gt(dearer, 0);
}

static NaiveGame plain_game(const char *symbols, int length, FeedbackType type) {
  Puzzle *puzzle = puzzle_over(symbols, length, false);
  NaiveCodes codes = naive_solutions(puzzle, NULL);
  return (NaiveGame){
      {puzzle, puzzle, true, STRATEGY_OPTIMAL, type, .isa = isa_best()}, codes, codes};
}

static OptimalPlay play_in_full(Budget *budget, const Game *game) {
  OptimalPlay play;
  REQUIRE_OK(pin_optimal(budget, test_report(), game, NULL, true, &play));
  ck_assert(play.complete);
  return play;
}

// A rule that every code obeys changes no game, but it turns all use of symmetry off. These games
// are too large for exhaustive search.
TEST_LOOP(pin_optimal, symmetry_changes_no_total, 4) {
  Random random;
  random_from_seed(&random, scratch_format("symmetry %d", _i));
  static const unsigned PARTS[] = {CLUE_EXACT | CLUE_MISPLACED, CLUE_EXACT, CLUE_MARKS};
  for (int round = 0; round < 150; round++) {
    BudgetMark mark = budget_mark(test_budget());
    int length = 3 + random_int(&random, 3);
    const char *symbols = length == 5 ? "0123" : "012345";
    Puzzle *puzzle = puzzle_over(symbols, length, length < 5 && random_int(&random, 2));
    Puzzle *guesses = puzzle_over(symbols, length, puzzle->distinct && random_int(&random, 2));
    NaiveCodes codes = naive_solutions(puzzle, NULL);
    Code drawn[3];
    for (int i = 0; i < 3; i++)
      drawn[i] = code_parse(&puzzle->alphabet,
                            text_of(codes.codes[random_int(&random, (int)codes.count)].string));
    for (int i = 1 + random_int(&random, 2); i > 0; i--)
      puzzle->clues[puzzle->clue_count++] = clue_of_feedback(
          drawn[i], score(drawn[0].at, drawn[i].at, length), PARTS[random_int(&random, 3)]);
    Game game = {puzzle,
                 guesses,
                 false,
                 STRATEGY_OPTIMAL,
                 (FeedbackType)MIN(_i, FEEDBACK_MARKS),
                 !random_int(&random, 4),
                 .hard_mode = _i == HARD_MODE,
                 .isa = isa_best()};
    if (naive_solutions(puzzle, NULL).count <= (_i == FEEDBACK_EXACT ? 50 : 300)) {
      uint64_t total = play_in_full(test_budget(), &game).tree.total_guesses;
      puzzle_give_rules(guesses, "[{\"max_run\": 9}]");
      ck_assert(guesses->machine);
      REQUIRE(play_in_full(test_budget(), &game).tree.total_guesses == total, "round %d", round);
    }
    budget_rewind(test_budget(), mark);
  }
}

// Some guesses get more outcomes here than a byte can number.
TEST(pin_optimal, a_guess_may_have_over_256_outcomes) {
  Random random;
  random_from_seed(&random, "wide");
  NaiveCodes words = {0, scratch_alloc(600 * sizeof(CodeText))};
  char *list = scratch_alloc(600 * 12);
  while (words.count < 600) {
    CodeText word = {{0}};
    for (int position = 0; position < 9; position++)
      word.string[position] = "abcd"[random_int(&random, 4)];
    if (naive_codes_hold(words, word.string))
      continue;
    sprintf(list + strlen(list), "%s\"%s\"", words.count ? "," : "", word.string);
    words.codes[words.count++] = word;
  }
  Puzzle *puzzle = puzzle_over("abcd", 9, false);
  puzzle_give_rules(puzzle, scratch_format("[{\"one_of\": [%s]}]", list));
  NaiveGame naive = {
      {puzzle, puzzle, true, STRATEGY_OPTIMAL, FEEDBACK_MARKS, .isa = isa_best()}, words, words};
  size_t most_parts = 0;
  size_t part_of[600];
  for (size_t i = 0; i < words.count; i++) {
    size_t parts = naive_divide(&naive.game, words, words.codes[i].string, part_of);
    most_parts = MAX(most_parts, parts);
  }
  ck_assert_uint_gt(most_parts, 256);
  OptimalPlay play = play_in_full(test_budget(), &naive.game);
  replay(&naive, &play.tree, false);
  ck_assert_uint_eq(play.tree.total_guesses,
                    3 * words.count - most_parts - 1); // the least conceivable
}

static size_t naive_repeats(const Weighing *weighing, size_t guess) {
  bool met[BYTE_OUTCOMES] = {false};
  size_t repeats = MIN(weighing->count, TALLY_MAX_SECRETS);
  for (size_t s = 0; s < weighing->count; s++) {
    repeats -= !met[weighing->rows[s][guess]];
    met[weighing->rows[s][guess]] = true;
  }
  return repeats;
}

static void check_weighing(const TableKernels *kernels, const Weighing *weighing,
                           const uint8_t *barred) {
  uint8_t *levels = memcpy(scratch_alloc(weighing->guesses), barred, weighing->guesses);
  Weights weights = kernels->weigh(weighing, levels);
  size_t fewest = SIZE_MAX;
  for (size_t guess = 0; guess < weighing->guesses; guess++)
    fewest = barred[guess] ? fewest : MIN(fewest, naive_repeats(weighing, guess));
  size_t hopeful = MIN(weighing->most_repeats, weighing->least_only ? fewest : SIZE_MAX);
  for (size_t guess = 0; guess < weighing->guesses; guess++) {
    size_t repeats = naive_repeats(weighing, guess);
    size_t lowest = MIN(1 + MIN(repeats, hopeful + 1), LEVEL_MAX);
    REQUIRE(barred[guess] ? levels[guess] == LEVEL_EXCLUDED
                          : lowest <= levels[guess] && levels[guess] <= 1 + repeats &&
                                weights.least_level <= levels[guess],
            "%zu secrets with %zu repeats have level %d", weighing->count, repeats, levels[guess]);
  }
  ck_assert_uint_ge(weights.most_parts + fewest, MIN(weighing->count, TALLY_MAX_SECRETS));
}

// The sets are too large for exhaustive search, and reach both ways of counting and their
// shortcuts.
TEST(pin_optimal, weighing_many_outcomes_agrees_with_counting_them) {
  enum { GUESSES = 3 * BLOCK_LANES, MOST = 600, OUTCOMES = 243 };
  Random random;
  random_from_seed(&random, "weighing");
  static uint8_t labels[MOST][GUESSES + BLOCK_LANES];
  const uint8_t *rows[MOST];
  for (int round = 0; round < 200; round++) {
    Weighing weighing = {.rows = rows,
                         .some_barred = round % 2,
                         .count =
                             3 + (size_t)random_int(&random, 1 + random_int(&random, MOST - 3)),
                         .guesses = GUESSES,
                         .outcomes = OUTCOMES,
                         .most_repeats = (size_t)random_int(&random, 300),
                         .least_only = !random_int(&random, 2)};
    uint8_t barred[GUESSES];
    for (int guess = 0; guess < GUESSES; guess++) {
      barred[guess] = weighing.some_barred && guess && random_int(&random, 20) ? LEVEL_EXCLUDED : 0;
      int spread = 1 + random_int(&random, OUTCOMES);
      for (size_t s = 0; s < weighing.count; s++) {
        labels[s][guess] = (uint8_t)random_int(&random, random_int(&random, 4) ? spread : OUTCOMES);
        rows[s] = labels[s];
      }
    }
    for (Isa isa = ISA_PORTABLE; isa <= isa_best(); isa++)
      check_weighing(table_kernels_for(isa), &weighing, barred);
  }
}

// The opening leaves a part of more words than a byte can count.
TEST_LOOP(pin_optimal, a_long_word_list_has_one_tree_on_every_instruction_set, 2) {
  Random random;
  random_from_seed(&random, "long list");
  NaiveCodes words = rhyming_words(&random, 720, 0, 5);
  Puzzle *puzzle = puzzle_of_words(words);
  NaiveGame naive = {
      {puzzle, puzzle, true, STRATEGY_OPTIMAL, FEEDBACK_MARKS, .hard_mode = _i}, words, words};
  OptimalPlay plays[ISA_AVX512 + 1];
  for (Isa isa = ISA_SCALAR; isa <= isa_best(); isa++) {
    naive.game.isa = isa;
    REQUIRE_OK(
        pin_optimal(test_budget(), test_report(), &naive.game, &(Code){{0}}, true, &plays[isa]));
    REQUIRE(same_moves(&plays[isa].tree, &plays[0].tree), "the tree differs on %s", ISA_NAMES[isa]);
  }
  replay(&naive, &plays[0].tree, true);
}

TEST(pin_optimal, mastermind_has_one_tree_on_every_instruction_set) {
  NaiveGame naive = plain_game("012345", 4, FEEDBACK_EXACT_MISPLACED);
  OptimalPlay best = play_in_full(test_budget(), &naive.game);
  ck_assert_uint_eq(best.tree.total_guesses, 5625);
  replay(&naive, &best.tree, false);
  for (naive.game.isa = ISA_SCALAR; naive.game.isa < isa_best(); naive.game.isa++) {
    OptimalPlay play = play_in_full(test_budget(), &naive.game);
    REQUIRE(same_moves(&play.tree, &best.tree), "the tree differs on %s",
            ISA_NAMES[naive.game.isa]);
  }
}

TEST(pin_optimal, a_search_cut_off_has_a_whole_strategy_and_a_true_lower_bound) {
  NaiveGame naive = plain_game("012345", 4, FEEDBACK_EXACT_MISPLACED);
  OptimalPlay before = {.tree.total_guesses = UINT64_MAX};
  int cut_off = 0;
  for (uint64_t work = NS_PER_MS; !before.complete; work += work / 2) {
    uint64_t clock = 0;
    Budget budget;
    budget_init(&budget, work, 64 << 20, &(BudgetHooks){.work_clock = &clock});
    OptimalPlay play;
    Status status = pin_optimal(&budget, test_report(), &naive.game, NULL, true, &play);
    ck_assert_int_eq(status, play.complete ? STATUS_OK : STATUS_OUT_OF_TIME);
    ck_assert(play.has_tree || !before.has_tree);
    if (play.has_tree) {
      replay(&naive, &play.tree, false);
      ck_assert(before.lower_bound <= play.lower_bound && play.lower_bound <= 5625);
      ck_assert(play.tree.total_guesses <= MIN(before.tree.total_guesses, 5668));
      cut_off += !play.complete;
      before = play;
    }
    budget_release(&budget);
  }
  ck_assert_int_ge(cut_off, 3);
}

static bool reserve_little(void *left, size_t bytes) {
  bool fits = bytes <= *(size_t *)left;
  *(size_t *)left -= fits ? bytes : 0;
  return fits;
}

static void unreserve_little(void *left, size_t bytes) {
  *(size_t *)left += bytes;
}

// Whether the request's own limit is the tight one, or the memory that all requests share.
TEST_LOOP(pin_optimal, a_small_table_of_bounds_gives_the_same_tree, 2) {
  NaiveGame naive = plain_game("012345678", 3, FEEDBACK_EXACT_MISPLACED);
  size_t before = test_budget()->memory_used;
  OptimalPlay roomy = play_in_full(test_budget(), &naive.game);
  size_t little = 900 << 10;
  ck_assert_uint_gt(test_budget()->memory_used - before, little);
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, _i ? SIZE_MAX / 2 : little,
              _i ? &(BudgetHooks){reserve_little, unreserve_little, .context = &little} : NULL);
  OptimalPlay cramped = play_in_full(&budget, &naive.game);
  ck_assert(same_moves(&roomy.tree, &cramped.tree));
  budget_release(&budget);
}

TEST(pin_optimal, a_game_whose_scores_do_not_fit_keeps_the_best_simple_strategy) {
  NaiveGame naive = plain_game("012345", 4, FEEDBACK_EXACT_MISPLACED);
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, 1 << 20, NULL);
  OptimalPlay play;
  ck_assert_int_eq(pin_optimal(&budget, test_report(), &naive.game, NULL, true, &play),
                   STATUS_CAP_REACHED);
  ck_assert(play.has_tree && !play.complete && play.lower_bound <= 5625);
  ck_assert_uint_eq(play.tree.total_guesses, 5668);
  replay(&naive, &play.tree, false);
  budget_release(&budget);
}

typedef struct {
  pthread_t threads[3];
  bool on_loan[3];
  int loans, recall_every;
  atomic_int questions;
} TestCores;

static void *borrow(void *context, void *(*run)(void *), void *argument) {
  TestCores *cores = context;
  for (size_t i = 0; i < COUNT_OF(cores->threads); i++) {
    if (cores->on_loan[i])
      continue;
    REQUIRE(!pthread_create(&cores->threads[i], NULL, run, argument), "no thread");
    cores->on_loan[i] = true;
    cores->loans++;
    return &cores->threads[i];
  }
  return NULL;
}

static void give_back(void *context, void *loan) {
  TestCores *cores = context;
  pthread_join(*(pthread_t *)loan, NULL);
  cores->on_loan[(pthread_t *)loan - cores->threads] = false;
}

static bool is_recalled(void *context) {
  TestCores *cores = context;
  return cores->recall_every && ++cores->questions % cores->recall_every == 0;
}

TEST_LOOP(pin_optimal, borrowed_cores_give_the_same_tree, 4) {
  NaiveGame naive = _i < 2 ? plain_game("012345", 4, FEEDBACK_EXACT_MISPLACED)
                           : plain_game("012345678", 3, FEEDBACK_EXACT_MISPLACED);
  naive.game.max_guesses = _i == 1 ? 5 : 0;
  OptimalPlay alone = play_in_full(test_budget(), &naive.game);
  TestCores cores = {.recall_every = _i % 2 * 7};
  naive.game.lender = &(CoreLender){borrow, give_back, is_recalled, &cores};
  OptimalPlay helped = play_in_full(test_budget(), &naive.game);
  ck_assert(same_moves(&alone.tree, &helped.tree));
  ck_assert(cores.loans && !cores.on_loan[0] && !cores.on_loan[1] && !cores.on_loan[2]);
}
