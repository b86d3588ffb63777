#include <string.h>

#include "solvers/pin/score.h"
#include "solvers/pin/solve/algorithms.h"
#include "solvers/pin/solve/solve.h"
#include "tests/support/naive_pin.h"
#include "tests/support/suite.h"

TEST(pin_solve, scoring_agrees_with_the_naive_twin) {
  Random random;
  random_from_seed(&random, "score");
  for (int round = 0; round < 20000; round++) {
    char codes[2][PIN_MAX_LENGTH + 1] = {"", ""};
    int length = 1 + random_int(&random, round % 10 ? 6 : PIN_MAX_LENGTH);
    for (int i = 0; i < 2 * length; i++)
      codes[i % 2][i / 2] = " a~1"[random_int(&random, 4)];
    NaiveFeedback naive = naive_score(codes[0], codes[1]);
    Feedback feedback = score((uint8_t *)codes[0], (uint8_t *)codes[1], length);
    REQUIRE(feedback.exact == naive.exact && feedback.misplaced == naive.misplaced &&
                strcmp(marks_text(feedback.marks, length).string, naive.marks) == 0,
            "%s against %s", codes[1], codes[0]);
  }
}

static void require_same(const Puzzle *puzzle, const Solutions *solutions, NaiveCodes naive,
                         int round) {
  REQUIRE(solutions_found(solutions) == naive.count, "round %d: %s counts %lu, not %zu", round,
          solutions->method, solutions_found(solutions), naive.count);
  REQUIRE(solutions->kept == MIN(solutions->limit, naive.count), "round %d: %s keeps %zu", round,
          solutions->method, solutions->kept);
  for (size_t i = 0; i < solutions->kept; i++)
    REQUIRE(strcmp(code_text(puzzle, &solutions->codes[i]).string, naive.codes[i].string) == 0,
            "round %d: %s lists the wrong code at %zu", round, solutions->method, i);
}

// `auto` would only ever enumerate a puzzle this small, so the others are called directly.
static void run_algorithm(int algorithm, const Puzzle *puzzle, Solutions *solutions) {
  if (algorithm <= METHOD_GUESS_ENUMERATION) {
    REQUIRE_OK(pin_solve(puzzle, (Method)algorithm, solutions));
    return;
  }
  Demands demands;
  demands_of(puzzle, &demands);
  solutions->method = (const char *[]){"counting", "search", "search by multiset"}[algorithm - 3];
  if (!demands.impossible)
    REQUIRE_OK(algorithm == 3
                   ? pin_count(&demands, (CountingPlan){NO_CAP, true}, solutions)
                   : pin_search(&demands, (SearchPlan){NO_CAP, NO_CAP, algorithm == 5}, solutions));
  solutions_sort(solutions);
}

TEST(pin_solve, every_algorithm_agrees_with_the_naive_twin) {
  Random random;
  random_from_seed(&random, "methods");
  for (int round = 0; round < 6000; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle = random_puzzle(&random);
    NaiveCodes naive = naive_solutions(puzzle, puzzle_maybe_give_rules(&random, puzzle));
    for (int algorithm = 0; algorithm < 6; algorithm++) {
      Solutions solutions;
      REQUIRE_OK(
          solutions_init(&solutions, test_budget(), random_below(&random, 12), ALL_SOLUTIONS));
      run_algorithm(algorithm, puzzle, &solutions);
      require_same(puzzle, &solutions, naive, round);
    }
    uint64_t count = 0;
    REQUIRE_OK(pin_count_up_to(test_budget(), puzzle, 3, &count));
    REQUIRE(count == MIN(naive.count, 3), "round %d: counts %lu up to 3", round, count);
    budget_rewind(test_budget(), mark);
  }
}

static Puzzle *planted(Random *random, const char *symbols, int length, int clues, unsigned parts) {
  Puzzle *puzzle = puzzle_over(symbols, length, false);
  Code codes[PIN_MAX_CLUES + 1] = {{{0}}};
  for (int i = 0; i <= clues; i++) {
    for (int position = 0; position < length; position++)
      codes[i].at[position] = (uint8_t)random_int(random, puzzle->alphabet.size);
    if (i)
      puzzle->clues[puzzle->clue_count++] =
          clue_of_feedback(codes[i], score(codes[0].at, codes[i].at, length), parts);
  }
  return puzzle;
}

// Too large for the naive twin, and large enough for the weighted bound to do the pruning.
TEST(pin_solve, the_algorithms_agree_with_each_other_on_longer_codes) {
  Random random;
  random_from_seed(&random, "longer");
  for (int round = 0; round < 60; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle =
        round % 3 == 0 ? planted(&random, "01", 22, 7 + round % 5, CLUE_EXACT)
        : round % 3 == 1
            ? planted(&random, ALPHABET_DIGITS, 8, 5 + round % 7, CLUE_EXACT)
            : planted(&random, "abcdef", 8, 3 + round % 5, CLUE_EXACT | CLUE_MISPLACED);
    Solutions results[4];
    for (int i = 0; i < 4; i++) {
      REQUIRE_OK(solutions_init(&results[i], test_budget(), 20, ALL_SOLUTIONS));
      run_algorithm(i ? 2 + i : METHOD_AUTO, puzzle, &results[i]);
      REQUIRE(solutions_found(&results[i]) > 0 &&
                  solutions_found(&results[i]) == solutions_found(&results[0]) &&
                  memcmp(results[i].codes, results[0].codes, results[0].kept * sizeof(Code)) == 0,
              "round %d: %s differs", round, results[i].method);
    }
    budget_rewind(test_budget(), mark);
  }
}

// A weight presses on whichever bound of a loose quota it favours, and changes sides as it moves.
TEST(pin_solve, the_search_agrees_with_counting_on_loose_clues) {
  Random random;
  random_from_seed(&random, "loose");
  for (int round = 0; round < 150; round++) {
    BudgetMark mark = budget_mark(test_budget());
    int clues = 10 + random_int(&random, round % 3 ? 20 : PIN_MAX_CLUES - 9);
    Puzzle *puzzle = round % 2 ? planted(&random, "abcd", 11, clues, CLUE_EXACT)
                               : planted(&random, ALPHABET_DIGITS, 7, clues, CLUE_EXACT);
    for (Clue *clue = puzzle->clues; clue < puzzle->clues + clues; clue++) {
      clue->exact.min -= clue->exact.min > 0 && random_int(&random, 2);
      clue->exact.max += random_int(&random, 3) == 0;
    }
    Solutions results[2];
    for (int i = 0; i < 2; i++) {
      REQUIRE_OK(solutions_init(&results[i], test_budget(), 20, ALL_SOLUTIONS));
      run_algorithm(3 + i, puzzle, &results[i]);
    }
    REQUIRE(results[0].kept && solutions_found(&results[0]) == solutions_found(&results[1]) &&
                memcmp(results[0].codes, results[1].codes, results[0].kept * sizeof(Code)) == 0,
            "round %d", round);
    budget_rewind(test_budget(), mark);
  }
}

TEST(pin_solve, the_bound_keeps_the_search_of_the_longest_codes_short) {
  Random random;
  random_from_seed(&random, "short search");
  for (int round = 0; round < 10; round++) {
    Puzzle *puzzle = planted(&random, "abcdef", PIN_MAX_LENGTH, PIN_MAX_CLUES, CLUE_EXACT);
    Demands demands;
    demands_of(puzzle, &demands);
    Solutions solutions;
    REQUIRE_OK(solutions_init(&solutions, test_budget(), 2, ALL_SOLUTIONS));
    REQUIRE_OK(
        pin_search(&demands, (SearchPlan){.most_boxes = NO_CAP, .most_nodes = 50}, &solutions));
    ck_assert(solutions.kept == 1 && code_fits_clues(puzzle, solutions.codes));
  }
}

TEST(pin_solve, the_largest_count_is_exact) {
  Puzzle *puzzle =
      puzzle_over("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 64, false);
  for (int algorithm = 3; algorithm <= 4; algorithm++) {
    Solutions solutions;
    REQUIRE_OK(solutions_init(&solutions, test_budget(), 2, ALL_SOLUTIONS));
    run_algorithm(algorithm, puzzle, &solutions);
    CodeCount two_to_the_384 = {.limbs[6] = 1};
    ck_assert(memcmp(&solutions.count, &two_to_the_384, sizeof two_to_the_384) == 0);
  }
}

TEST(pin_solve, the_formula_for_one_clue_agrees_with_the_naive_twin) {
  Random random;
  random_from_seed(&random, "one clue");
  for (int round = 0; round < 1000;) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle = random_puzzle(&random);
    puzzle->clue_count = MIN(puzzle->clue_count, 1);
    Demands demands;
    demands_of(puzzle, &demands);
    CodeCount count;
    if (!demands.impossible && pin_has_one_clue(&demands)) {
      REQUIRE_OK(pin_count_one_clue(test_budget(), &demands, &count));
      REQUIRE(code_count_clamped(&count) == naive_solutions(puzzle, NULL).count, "round %d", round);
      round++;
    }
    budget_rewind(test_budget(), mark);
  }
}

// Whatever `misplaced` is, it is below 30 or it is not.
TEST(pin_solve, one_long_clue_with_misplaced_is_counted) {
  Random random;
  random_from_seed(&random, "long clue");
  Puzzle *puzzle = planted(&random, ALPHABET_DIGITS, 40, 1, CLUE_EXACT);
  Bounds parts[] = {{0, 29}, {30, UNBOUNDED}, {0, UNBOUNDED}};
  Solutions results[3];
  for (int i = 0; i < 3; i++) {
    clue_give(puzzle->clues, CLUE_MISPLACED, parts[i]);
    REQUIRE_OK(solutions_init(&results[i], test_budget(), 3, ALL_SOLUTIONS));
    REQUIRE_OK(pin_solve(puzzle, METHOD_AUTO, &results[i]));
    ck_assert(results[i].kept == 3 && code_fits_clues(puzzle, &results[i].codes[2]));
  }
  code_count_add(&results[0].count, &results[1].count);
  ck_assert(memcmp(&results[0].count, &results[2].count, sizeof(CodeCount)) == 0);
}
