#include <string.h>

#include "solvers/pin/constraint.h"
#include "solvers/pin/score.h"
#include "solvers/pin/solve/solve.h"
#include "tests/support/naive_pin.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static bool naive_holds(const Puzzle *puzzle, const cJSON *rules, int number, const char *code) {
  if (number < puzzle->clue_count)
    return naive_clue_holds(puzzle, &puzzle->clues[number], code);
  cJSON rule = *cJSON_GetArrayItem(rules, number - puzzle->clue_count);
  rule.next = NULL;
  return naive_rules_hold(&(cJSON){.type = cJSON_Array, .child = &rule}, code);
}

static void check_propagation(Random *random, Constraints constraints, int number,
                              const cJSON *rules, NaiveCodes all, int round) {
  Constraint *constraint = &constraints.items[number];
  const Puzzle *puzzle = constraint->puzzle;
  Domains before = random_domains(random, puzzle);
  Domains after = before;
  Verdict verdict = VERDICT_OPEN;
  REQUIRE_OK(constraint_propagate(constraint, &after, &verdict));
  size_t left = 0;
  for (size_t i = 0; i < all.count; i++) {
    Code code = code_parse(&puzzle->alphabet, text_of(all.codes[i].string));
    bool kept = verdict != VERDICT_FAILS && domains_hold(puzzle, &after, all.codes[i].string);
    if (!domains_hold(puzzle, &before, all.codes[i].string)) {
      REQUIRE(!kept, "round %d: a domain grew", round);
      continue;
    }
    bool holds = false;
    REQUIRE_OK(constraint_holds(constraint, &code, &holds));
    REQUIRE(holds == naive_holds(puzzle, rules, number, all.codes[i].string), "round %d", round);
    REQUIRE(kept || !holds, "round %d: lost %s", round, all.codes[i].string);
    REQUIRE(!kept || holds || verdict == VERDICT_OPEN, "round %d: wrongly holds", round);
    left += kept;
  }
  REQUIRE(verdict != VERDICT_OPEN || left > 1, "round %d: undecided on one code", round);
}

TEST(constraint, propagation_loses_no_code_and_its_verdict_is_true) {
  Random random;
  random_from_seed(&random, "propagate");
  for (int round = 0; round < 3000; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle = random_puzzle(&random);
    NaiveCodes all =
        naive_solutions(puzzle_over(puzzle->alphabet.symbols, puzzle->length, false), NULL);
    const cJSON *rules = puzzle_give_rules(
        puzzle, random_rules_json(&random, puzzle->alphabet.symbols, puzzle->length));
    Constraints constraints;
    REQUIRE_OK(constraints_of(test_budget(), puzzle, &constraints));
    for (int i = 0; i < 2 * constraints.count; i++)
      check_propagation(&random, constraints, i / 2, rules, all, round);
    budget_rewind(test_budget(), mark);
  }
}

static Code plant_clues(Random *random, Puzzle *puzzle, int count, unsigned parts) {
  Code codes[PIN_MAX_CLUES + 1] = {{{0}}};
  for (int i = 0; i <= count; i++) {
    for (int position = 0; position < puzzle->length; position++)
      codes[i].at[position] = (uint8_t)random_int(random, puzzle->alphabet.size);
    if (i)
      puzzle->clues[puzzle->clue_count++] =
          clue_of_feedback(codes[i], score(codes[0].at, codes[i].at, puzzle->length), parts);
  }
  return codes[0];
}

// Spaces this large are presolved and searched, and passes over their rules may end early.
TEST_LOOP(constraint, the_search_with_rules_agrees_with_brute_force, 4) {
  static const struct {
    const char *symbols;
    int length;
  } SPACES[] = {{"0123456789", 5}, {"0369", 9}, {"01", 17}, {"a1B2c3d", 6}};
  Random random;
  random_from_seed(&random, SPACES[_i].symbols);
  for (int round = 0; round < 100; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle = puzzle_over(SPACES[_i].symbols, SPACES[_i].length, round % 10 == 9);
    plant_clues(&random, puzzle, random_int(&random, 5),
                round % 3 ? CLUE_EXACT : 1 + (unsigned)random_int(&random, CLUE_MARKS));
    puzzle_give_rules(puzzle, random_rules_json(&random, SPACES[_i].symbols, puzzle->length));
    Solutions found[2];
    for (int method = METHOD_AUTO; method <= METHOD_BRUTE_FORCE; method++) {
      REQUIRE_OK(solutions_init(&found[method], test_budget(), 10, ALL_SOLUTIONS));
      REQUIRE_OK(pin_solve(puzzle, (Method)method, &found[method]));
    }
    REQUIRE(solutions_found(&found[0]) == solutions_found(&found[1]) &&
                memcmp(found[0].codes, found[1].codes, found[1].kept * sizeof(Code)) == 0,
            "round %d: %s differs", round, found[0].method);
    budget_rewind(test_budget(), mark);
  }
}

// Rules that are tested on finished codes alone leave too many nodes to visit.
TEST_LOOP(constraint, true_facts_shorten_the_search, 6) {
  Random random;
  random_from_seed(&random, scratch_format("facts %d", _i));
  Puzzle *puzzle = puzzle_over(ALPHABET_DIGITS, _i % 2 ? 24 : 20, false);
  Code secret = plant_clues(&random, puzzle, 22, CLUE_EXACT);
  int sum = 0;
  int fives = 0;
  for (int position = 0; position < puzzle->length; position++) {
    sum += secret.at[position];
    fives += secret.at[position] == 5;
  }
  const char *rules = _i < 2   ? "{\"all\":[]}"
                      : _i < 4 ? scratch_format("{\"sum\":%d}", sum)
                               : scratch_format("{\"count\":{\"of\":\"5\",\"max\":%d}}", fives);
  for (int position = 14; position < puzzle->length; position++)
    rules = scratch_format("%s,{\"at\":{\"position\":%d,\"of\":\"%d\"}}", rules, position,
                           secret.at[position]);
  puzzle_give_rules(puzzle, scratch_format("[%s]", rules));
  Solutions solutions;
  REQUIRE_OK(solutions_init(&solutions, test_budget(), 10000, ALL_SOLUTIONS));
  size_t memory = test_budget()->memory_used;
  uint64_t count = 0;
  REQUIRE_OK(pin_count_up_to(test_budget(), puzzle, 1, &count));
  ck_assert_uint_eq(test_budget()->memory_used, memory);
  REQUIRE_OK(pin_solve(puzzle, METHOD_AUTO, &solutions));
  ck_assert_uint_lt(solutions.examined, 1000000);
  ck_assert(memmem(solutions.codes, solutions.kept * sizeof secret, &secret, sizeof secret));
}
