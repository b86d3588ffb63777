// Checks every step and every reason of explanations against a brute force on strings.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/base/text.h"
#include "solvers/language/write/write.h"
#include "solvers/pin/explain/explain.h"
#include "tests/support/answer.h"
#include "tests/support/naive_pin.h"
#include "tests/support/naive_where.h"
#include "tests/support/suite.h"

// Any code at all, with the constraints that it holds. Two more bits are for what is never cited.
typedef struct {
  uint8_t at[PIN_MAX_LENGTH];
  uint64_t symbols, held;
} Entry;

#define DISTINCT bit(62)
#define DICTIONARY bit(63)

typedef struct {
  const Puzzle *puzzle;
  Entry *entries;
  size_t count;
  int constraint_count;
  uint64_t dictionaries; // constraints
} Table;

// Says whether a code holds the `where` rule of that index.
typedef bool WhereTwin(int rule, const char *code);
static WhereTwin *where_twin;

static Table table_of(const Puzzle *puzzle, const cJSON *rules) {
  NaiveCodes codes =
      naive_solutions(puzzle_over(puzzle->alphabet.symbols, puzzle->length, false), NULL);
  Table table = {puzzle, budget_alloc(test_budget(), codes.count + 1, sizeof(Entry)), codes.count,
                 .constraint_count = puzzle->clue_count};
  const cJSON *rule = NULL;
  cJSON_ArrayForEach (rule, rules) {
    cJSON alone = *rule;
    alone.next = NULL;
    for (size_t n = 0; n < codes.count; n++)
      if (cJSON_HasObjectItem(rule, "where")
              ? where_twin(table.constraint_count - puzzle->clue_count, codes.codes[n].string)
              : naive_rules_hold(&(cJSON){.type = cJSON_Array, .child = &alone},
                                 codes.codes[n].string))
        table.entries[n].held |= bit(table.constraint_count);
    table.dictionaries |= cJSON_HasObjectItem(rule, "one_of") ? bit(table.constraint_count) : 0;
    table.constraint_count++;
  }
  for (size_t n = 0; n < codes.count; n++) {
    Entry *entry = &table.entries[n];
    for (int i = 0; i < puzzle->length; i++) {
      entry->at[i] = (uint8_t)alphabet_index(&puzzle->alphabet, codes.codes[n].string[i]);
      entry->symbols |= bit(entry->at[i]);
    }
    for (int c = 0; c < puzzle->clue_count; c++)
      if (naive_clue_holds(puzzle, &puzzle->clues[c], codes.codes[n].string))
        entry->held |= bit(c);
    entry->held |= !puzzle->distinct || count_bits(entry->symbols) == puzzle->length ? DISTINCT : 0;
    entry->held |= table.dictionaries & ~entry->held ? 0 : DICTIONARY;
  }
  return table;
}

static size_t project(const Table *table, const Knowledge *known, uint64_t cited,
                      Knowledge *shown) {
  cited |= DISTINCT | DICTIONARY;
  size_t count = 0;
  *shown = (Knowledge){.present = UINT64_MAX};
  for (const Entry *entry = table->entries; entry < table->entries + table->count; entry++) {
    bool fits = !(cited & ~entry->held) && !(known->present & ~entry->symbols);
    for (int i = 0; fits && i < table->puzzle->length; i++)
      fits = known->positions[i] & bit(entry->at[i]);
    if (!fits)
      continue;
    count++;
    shown->present &= entry->symbols;
    for (int i = 0; i < table->puzzle->length; i++)
      shown->positions[i] |= bit(entry->at[i]);
  }
  return count;
}

static bool same(const Knowledge *a, const Knowledge *b) {
  return memcmp(a, b, sizeof *a) == 0;
}

static bool includes(const Knowledge *more, const Knowledge *less) {
  uint64_t missing = less->present & ~more->present;
  for (int i = 0; i < PIN_MAX_LENGTH; i++)
    missing |= more->positions[i] & ~less->positions[i];
  return !missing;
}

static Difficulty simplest_technique(const Table *table, const Knowledge *known) {
  Knowledge shown;
  project(table, known, 0, &shown);
  Difficulty simplest = same(&shown, known) ? DIFFICULTY_HARD : DIFFICULTY_EASY;
  for (int a = 0; a < table->constraint_count && simplest != DIFFICULTY_EASY; a++) {
    for (int b = 0; b <= a; b++) {
      project(table, known, bit(a) | bit(b), &shown);
      if (!same(&shown, known))
        simplest = MIN(simplest, a == b ? DIFFICULTY_EASY : DIFFICULTY_MEDIUM);
    }
  }
  return simplest;
}

static uint64_t set_of(IndexList list) {
  uint64_t set = 0;
  for (int i = 0; i < list.count; i++)
    set |= bit(list.at[i]);
  return set;
}

static uint64_t ascending_set_of(IndexList list) {
  for (int i = 1; i < list.count; i++)
    REQUIRE(list.at[i - 1] < list.at[i], "not ascending");
  return set_of(list);
}

static bool is_true_of(const Entry *entry, FactList facts) {
  for (const Fact *fact = facts.at; fact < facts.at + facts.count; fact++) {
    bool is_placed = fact->kind == FACT_AT || fact->kind == FACT_NOT_AT;
    bool has = fact->symbols & (is_placed ? bit(entry->at[fact->position]) : entry->symbols);
    if (has != (fact->kind == FACT_IN || fact->kind == FACT_AT))
      return false;
  }
  return true;
}

// What a reader has been told, and may rely on.
typedef struct {
  Fact at[MAX_FACTS];
  int count;
} Stated;

static int kinds_seen[REASON_SUPPOSITION + 1];
static int clue_trials; // those that stand in for an argument about clues

static bool was_stated(const Stated *stated, Fact fact) {
  for (const Fact *it = stated->at; it < stated->at + stated->count; it++)
    if (it->kind == fact.kind && it->position == fact.position && it->symbols == fact.symbols)
      return true;
  return false;
}

// It must earn each clue's feedback by itself, so that its blanks hide no part of the argument.
static void check_pattern(const Puzzle *puzzle, IndexList clues, const Code *way,
                          const char *text) {
  CodeText pattern = {{0}};
  for (int i = 0; i < puzzle->length; i++)
    pattern.string[i] =
        (char)(way->at[i] == WAY_BLANK ? ' ' : puzzle->alphabet.symbols[way->at[i]]);
  for (int c = 0; c < clues.count; c++)
    REQUIRE(naive_clue_holds(puzzle, &puzzle->clues[clues.at[c]], pattern.string),
            "a blank hides a match: %s", text);
}

// Its ways must be just what the codes that hold its constraints and the premises have there.
static void check_stage(const Table *table, const Reason *reason, const Stage *stage,
                        uint64_t background, const char *text) {
  uint64_t cited = background | set_of((IndexList){reason->cited.at, stage->cited_count});
  bool is_last = stage == reason->stages.at + reason->stages.count - 1;
  REQUIRE(!is_last || stage->cited_count == reason->cited.count, "a stage is missing: %s", text);
  uint64_t seen = 0;
  for (size_t n = 0; n < table->count && (stage->way_count || !is_last); n++) {
    const Entry *entry = &table->entries[n];
    if (cited & ~entry->held || !is_true_of(entry, reason->premises))
      continue;
    uint64_t alike = low_bits(stage->way_count);
    for (int way = 0; way < stage->way_count; way++)
      for (int i = 0; i < table->puzzle->length; i++)
        if (stage->positions & bit(i) && stage->ways[way].at[i] != entry->at[i] &&
            !(stage->has_blanks && stage->ways[way].at[i] == WAY_BLANK))
          alike &= ~bit(way);
    // A blank stands for any symbol, so a code may look like several ways that have them.
    REQUIRE(stage->has_blanks ? alike != 0 : count_bits(alike) == 1,
            "a combination is missing or repeated: %s", text);
    seen |= alike;
  }
  REQUIRE(seen == low_bits(stage->way_count), "a listed combination does not fit: %s", text);
  for (int way = 0; way < stage->way_count && stage->has_blanks; way++)
    check_pattern(table->puzzle, (IndexList){reason->cited.at, stage->cited_count},
                  &stage->ways[way], text);
}

static int64_t weighted_sum(const Table *table, const Relation *relation, uint64_t positions,
                            const Entry *entry) {
  int64_t sum = 0;
  for (int i = 0; i < table->puzzle->length; i++)
    if (positions & bit(i))
      sum += relation->weights[i] * (table->puzzle->alphabet.symbols[entry->at[i]] - '0');
  return sum;
}

static bool relation_holds(const Table *table, const Relation *relation, const Entry *entry) {
  int64_t sum = weighted_sum(table, relation, UINT64_MAX, entry);
  return sum >= relation->bounds.min && sum <= relation->bounds.max;
}

static int eliminations_seen;

// Each link alone: the rules give the relation, the premises the figure, and those two the facts.
static void check_sum(const Table *table, const Reason *reason, const char *text) {
  const Relation *relation = reason->relation;
  const Relation *const *parents = relation->parents;
  eliminations_seen += *parents != NULL;
  REQUIRE(!*parents || !relation->weights[relation->eliminated], "not eliminated: %s", text);
  int64_t end = 0;
  for (int i = 0; i < table->puzzle->length; i++)
    end += relation->weights[i] * reason->supply[i];
  for (const Entry *entry = table->entries; entry < table->entries + table->count; entry++) {
    bool holds = relation_holds(table, relation, entry);
    bool is_given = !*parents || (relation_holds(table, parents[0], entry) &&
                                  relation_holds(table, parents[1], entry));
    REQUIRE(set_of(reason->cited) & ~entry->held || (holds && is_given), "misread: %s", text);
    REQUIRE(!*parents || !is_given || holds, "a wrong elimination: %s", text);
    if ((reason->needs_distinct && !(entry->held & DISTINCT)) ||
        !is_true_of(entry, reason->premises))
      continue;
    int64_t sum = weighted_sum(table, relation, UINT64_MAX, entry);
    int64_t excess = weighted_sum(table, relation, reason->shared, entry) - reason->amount;
    REQUIRE(reason->kind == REASON_GREATEST_SUM ? sum <= end
            : reason->kind == REASON_LEAST_SUM
                ? sum >= end
                : !(reason->modulus ? excess % reason->modulus : excess),
            "a wrong figure: %s", text);
    REQUIRE(!holds || (reason->facts.count && is_true_of(entry, reason->facts)),
            "does not follow from the sum: %s", text);
  }
}

static int count_scored(const Table *table, const Code *guess, const Entry *entry, bool in_place) {
  uint64_t used = 0;
  for (int i = 0; i < table->puzzle->length; i++) {
    for (int j = 0; j < table->puzzle->length; j++) {
      if (!(used & bit(j)) && guess->at[i] == entry->at[j] && (i == j || !in_place)) {
        used |= bit(j);
        break;
      }
    }
  }
  return count_bits(used);
}

// The counts that a reason quotes must be true as well, even on the way to a contradiction.
static bool figures_hold(const Table *table, const Reason *reason, const Entry *entry) {
  const Clue *clues = table->puzzle->clues;
  bool holds = true;
  int placeable = 0;
  for (int i = 0; i < table->puzzle->length; i++) {
    int matches = 0;
    for (int c = 0; c < reason->cited.count && reason->kind < REASON_GREATEST_SUM; c++)
      matches += clues[reason->cited.at[c]].guess.at[i] == entry->at[i];
    placeable += reason->positions & bit(i) && reason->symbols & bit(entry->at[i]);
    if (reason->kind == REASON_COUNT_IN_PLACE)
      holds &= matches <= reason->supply[i];
    if (reason->kind == REASON_IN_PLACE_LEFT)
      holds &= !matches || reason->positions & bit(i);
  }
  if (reason->kind >= REASON_RIGHT_FOUND && reason->kind <= REASON_IN_PLACE_FOUND &&
      !(set_of(reason->cited) & ~entry->held)) {
    int scored = count_scored(table, &clues[*reason->cited.at].guess, entry,
                              reason->kind == REASON_IN_PLACE_FOUND);
    holds &=
        reason->kind == REASON_RIGHT_LEFT ? scored >= reason->amount : scored <= reason->amount;
  }
  if (reason->kind == REASON_COUNT_LEFT && !(set_of(reason->cited) & ~entry->held))
    holds &= count_bits(entry->symbols & ~reason->symbols) <= reason->amount;
  if (reason->kind == REASON_COUNT_RIGHT && !(set_of(reason->cited) & ~entry->held))
    holds &= placeable >= reason->amount;
  return holds;
}

// Its own premises must be enough: no other fact is allowed, nor `distinct` unless it says so.
static void check_deduction(const Table *table, const Reason *reason, const char *text) {
  uint64_t background =
      (reason->needs_distinct ? DISTINCT : 0) | (reason->kind == REASON_TRIAL ? DICTIONARY : 0);
  for (const Entry *entry = table->entries; entry < table->entries + table->count; entry++) {
    if (background & ~entry->held || !is_true_of(entry, reason->premises))
      continue;
    REQUIRE(figures_hold(table, reason, entry), "a wrong count: %s", text);
    if (set_of(reason->cited) & ~entry->held)
      continue;
    REQUIRE(reason->facts.count && is_true_of(entry, reason->facts),
            "a reason of kind %d does not follow: %s", reason->kind, text);
  }
  for (int i = 0; i < reason->stages.count; i++)
    check_stage(table, reason, &reason->stages.at[i], background, text);
  if (reason->relation)
    check_sum(table, reason, text);
}

// Returns the constraints that they cite.
static uint64_t check_reasons(const Table *table, ReasonList reasons, bool must_fail,
                              Stated *stated, const char *text) {
  uint64_t cited = 0;
  REQUIRE(reasons.count, "no reasons: %s", text);
  for (const Reason *reason = reasons.at; reason < reasons.at + reasons.count; reason++) {
    kinds_seen[reason->kind]++;
    cited |= set_of(reason->cited);
    clue_trials += reason->kind == REASON_TRIAL && !table->puzzle->rules.count &&
                   !(reason->stages.at->has_blanks && reason->stages.at->way_count);
    REQUIRE(!reason->facts.count == (must_fail && reason + 1 == reasons.at + reasons.count),
            "a contradiction must end a supposition, and nothing else: %s", text);
    for (int i = 0; i < reason->premises.count; i++)
      REQUIRE(was_stated(stated, reason->premises.at[i]), "a premise was never stated: %s", text);
    if (reason->kind == REASON_SUPPOSITION) {
      Stated within = *stated;
      Fact supposed = within.at[within.count++] = reason->supposed;
      cited |= check_reasons(table, reason->consequences, true, &within, text);
      for (const Entry *entry = table->entries; entry < table->entries + table->count; entry++)
        REQUIRE(is_true_of(entry, (FactList){&supposed, 1}) || is_true_of(entry, reason->facts),
                "concludes more than the opposite: %s", text);
    } else {
      check_deduction(table, reason, text);
    }
    for (int i = 0; i < reason->facts.count; i++) {
      REQUIRE(!was_stated(stated, reason->facts.at[i]), "states a fact twice: %s", text);
      stated->at[stated->count++] = reason->facts.at[i];
    }
  }
  return cited;
}

// The stated facts must say just what the step claims to know, position by position.
static void check_all_is_stated(const Puzzle *puzzle, const Stated *stated, const Step *step,
                                const char *text) {
  Knowledge told = {0};
  for (int i = 0; i < puzzle->length; i++)
    told.positions[i] = low_bits(puzzle->alphabet.size);
  for (int i = 0; i < stated->count; i++)
    fact_apply(puzzle, stated->at[i], &told);
  REQUIRE(same(&told, &step->known), "knows what it has not stated: %s", text);
}

static void check_step(const Table *table, const Knowledge *known, const Step *step,
                       const char *text) {
  Knowledge shown;
  uint64_t cited = ascending_set_of(step->cited);
  project(table, known, cited, &shown);
  REQUIRE(!(cited & table->dictionaries), "cites the dictionary: %s", text);
  REQUIRE(includes(&shown, &step->known), "does not follow: %s", text);
  REQUIRE(includes(&step->known, known) && !same(&step->known, known), "adds nothing: %s", text);
  REQUIRE(step->technique == simplest_technique(table, known), "not simplest: %s", text);
  if (step->technique != DIFFICULTY_HARD)
    REQUIRE(same(&shown, &step->known) && step->cited.count <= (int)step->technique + 1,
            "not the projection: %s", text);
  for (cited &= low_bits(table->puzzle->clue_count); cited; cited &= cited - 1) {
    CodeText guess = code_text(table->puzzle, &table->puzzle->clues[lowest_bit(cited)].guess);
    REQUIRE(strstr(text, guess.string), "%s is not named: %s", guess.string, text);
  }
  REQUIRE(!strstr(text, " .") && !strstr(text, "..") && !strstr(text, "  ") && !strstr(text, " ,"),
          "a phrase is missing: %s", text);
}

static size_t count_holding(const Table *table, uint64_t constraints) {
  size_t count = 0;
  for (size_t n = 0; n < table->count; n++)
    count += !((constraints | DISTINCT) & ~table->entries[n].held);
  return count;
}

static void check_grades(const Puzzle *puzzle, const Explanation *explanation, Difficulty hardest) {
  Difficulty grade;
  REQUIRE_OK(pin_grade(test_budget(), puzzle, DIFFICULTY_HARD, &grade));
  REQUIRE(explanation->difficulty == hardest && grade == hardest, "wrong difficulty");
  REQUIRE_OK(pin_grade(test_budget(), puzzle, DIFFICULTY_EASY, &grade));
  REQUIRE((grade == DIFFICULTY_EASY) == (hardest == DIFFICULTY_EASY), "wrong under a ceiling");
  int hurdles = key_hurdles(explanation->length, hardest);
  int excess = 0;
  REQUIRE_OK(pin_measure_key(test_budget(), puzzle, 0, &excess));
  REQUIRE(excess == explanation->length.words + hurdles, "the measure differs");
  REQUIRE_OK(pin_measure_key(test_budget(), puzzle, 150, &excess));
  REQUIRE(excess || (explanation->length.words <= 150 && !hurdles), "worse than it was measured");
}

static void check_words(const StepWords *words) {
  const char *text = words->text.data;
  size_t next = 0;
  int depth = 0;
  for (const StepSentence *it = words->sentences; it < words->sentences + words->sentence_count;
       it++) {
    REQUIRE(it->start == next && (!next || text[next - 1] == ' '), "not joined by spaces: %s",
            text);
    next += it->size + 1;
    int count = 1;
    for (size_t i = 0; i < it->size; i++)
      count += text[it->start + i] == ' ';
    REQUIRE(count <= 30, "a sentence has %d words: %s", count, text + it->start);
    depth += !strncmp(text + it->start, "Suppose ", 8);
    depth -= !strncmp(text + it->start, "So the supposition fails", 24) ||
             !strncmp(text + it->start, "So, still supposing", 19);
    REQUIRE(it->depth == depth, "a wrong depth: %s", text + it->start);
  }
  REQUIRE(next == words->text.size + 1 && !depth, "a sentence is missing: %s", text);
  REQUIRE(words->nudge.size && words->conclusion.size, "a hint is missing: %s", text);
  REQUIRE(!strstr(words->conclusion.data, "Since"), "it says why: %s", words->conclusion.data);
}

// Its steps do not outlast the call.
static Explanation check_puzzle(const Puzzle *puzzle, const cJSON *rules) {
  BudgetMark mark = budget_mark(test_budget());
  Explanation explanation;
  REQUIRE_OK(pin_explain(test_budget(), puzzle, &explanation));
  Table table = table_of(puzzle, rules);
  Knowledge known = {0};
  for (int i = 0; i < puzzle->length; i++)
    known.positions[i] = low_bits(puzzle->alphabet.size);
  Knowledge goal;
  uint64_t all = low_bits(table.constraint_count);
  uint64_t redundant = 0;
  size_t count = project(&table, &known, all, &goal);
  for (int c = 0; c < table.constraint_count; c++)
    redundant |= count_holding(&table, all & ~bit(c)) == count ? bit(c) : 0;
  REQUIRE(explanation.solution_count == count, "wrong count");
  REQUIRE(ascending_set_of(explanation.redundant) == redundant, "wrong redundant constraints");
  REQUIRE(count || !explanation.steps.count, "steps without a solution");
  Difficulty hardest = DIFFICULTY_EASY;
  Stated stated = {0};
  for (size_t i = 0; i < explanation.steps.count; i++) {
    const Step *step = &explanation.steps.at[i];
    StepWords words = step_words_on(test_budget());
    write_step(&words, catalogue_english(), puzzle, &explanation, i);
    const char *text = words.text.data;
    check_words(&words);
    check_step(&table, &known, step, text);
    REQUIRE(check_reasons(&table, step->reasons, false, &stated, text) == set_of(step->cited),
            "the step and its reasons cite different things: %s", text);
    check_all_is_stated(puzzle, &stated, step, text);
    known = step->known;
    hardest = MAX(hardest, step->technique);
  }
  if (count) {
    REQUIRE(same(&known, &goal), "the last step does not hold all that can be known");
    check_grades(puzzle, &explanation, hardest);
  }
  budget_rewind(test_budget(), mark);
  return explanation;
}

// By the test of riddles, where they arise.
static bool is_counted_elsewhere(size_t kind) {
  return kind >= REASON_GREATEST_SUM && kind <= REASON_REMAINDER;
}

TEST(pin_explain, every_reason_follows_in_puzzles_of_every_kind) {
  Random random;
  random_from_seed(&random, "kinds");
  for (int round = 0; round < 1000; round++) {
    Puzzle *puzzle = random_puzzle(&random);
    check_puzzle(puzzle, puzzle_maybe_give_rules(&random, puzzle));
  }
  for (size_t kind = 0; kind < COUNT_OF(kinds_seen); kind++)
    ck_assert_msg(kinds_seen[kind] || is_counted_elsewhere(kind),
                  "no reason of kind %zu was checked", kind);
}

static CodeText random_digits(Random *random, const Puzzle *puzzle) {
  CodeText code = {{0}};
  for (int i = 0; i < puzzle->length; i++)
    code.string[i] = puzzle->alphabet.symbols[random_int(random, puzzle->alphabet.size)];
  return code;
}

// Its clues are true of one code, and each has something right.
static Puzzle *tight_puzzle(Random *random, const char *symbols, int length, bool is_lock) {
  Puzzle *puzzle = puzzle_over(symbols, length, false);
  CodeText secret = random_digits(random, puzzle);
  while (puzzle->clue_count < 7) {
    CodeText guess = random_digits(random, puzzle);
    NaiveFeedback feedback = naive_score(secret.string, guess.string);
    Clue clue = clue_about(code_parse(&puzzle->alphabet, text_of(guess.string)));
    clue_give(&clue, CLUE_EXACT, bounds_exactly(feedback.exact));
    if (is_lock)
      clue_give(&clue, CLUE_MISPLACED, bounds_exactly(feedback.misplaced));
    if (feedback.exact || (is_lock && feedback.misplaced))
      puzzle->clues[puzzle->clue_count++] = clue;
  }
  return puzzle;
}

TEST(pin_explain, every_reason_follows_in_hard_puzzles) {
  Random random;
  random_from_seed(&random, "hard");
  int hard = 0;
  for (int round = 0; round < 100; round++) {
    Puzzle *puzzle = round % 2 ? tight_puzzle(&random, "123456", 4, round % 4 == 1)
                               : tight_puzzle(&random, "abc", 7, round % 4 == 0);
    hard += check_puzzle(puzzle, NULL).difficulty == DIFFICULTY_HARD;
  }
  ck_assert_int_gt(hard, 10);
}

// Taking the simplest step first can force more: each clue, and then each pair, may show a little.
TEST(pin_explain, nine_in_ten_three_digit_locks_take_under_ten_steps) {
  Random random;
  random_from_seed(&random, "locks");
  int longer = 0;
  for (int round = 0; round < 100; round++) {
    Puzzle *puzzle = tight_puzzle(&random, ALPHABET_DIGITS, 3, true);
    puzzle->clue_count = 5;
    longer += check_puzzle(puzzle, NULL).steps.count >= 10;
  }
  ck_assert_int_le(longer, 10);
}

TEST(pin_explain, pierres_pin_takes_under_fifteen_steps) {
  Answer answer = answer_post("/v1/pin/explain", "5726 7358 1191 7628 4882 9307");
  ck_assert_uint_lt(answer_length(answer, "steps"), 15);
  ck_assert_ptr_nonnull(strstr(answer_string(answer, "steps/1/text"), "Suppose "));
  ck_assert_ptr_nonnull(strstr(answer.body, "The code is 4321."));
  int suppositions = 0;
  for (const char *at = answer_string(answer, "steps/1/text"); (at = strstr(at, "Suppose ")); at++)
    suppositions++;
  ck_assert_int_le(suppositions, 4);
}

TEST(pin_explain, the_679_lock_needs_no_supposition) {
  Answer answer = answer_post("/v1/pin/explain", "147 0 1\n189 1 0\n964 0 2\n523 0 0\n286 0 1");
  ck_assert_ptr_nonnull(strstr(
      answer.body, "147 needs one right, so 7 is in the code. The other places are taken, so "
                   "7 can only be second. The code is 679."));
  ck_assert_ptr_null(strstr(answer.body, "Suppose"));
}

TEST(pin_explain, a_short_list_replaces_a_run_of_suppositions) {
  Answer answer = answer_post("/v1/pin/explain", "0129 0 3\n4258 1 0\n6521 1 1\n4216 0 1");
  ck_assert_ptr_nonnull(strstr(answer.body, "either 5 is third or 8 is last. In each case nothing "
                                            "else can match, so 5 is not first, second or last"));
  ck_assert_ptr_null(strstr(answer.body, "Suppose"));
}

TEST(pin_explain, the_symbols_that_are_left_are_counted) {
  Answer answer = answer_post("/v1/pin/explain", "No digit repeats.\n5748 0 0\n2813 1 0");
  ck_assert_ptr_nonnull(strstr(answer.body, "only 0, 6 and 9 are left outside 2813."));
  ck_assert_ptr_null(strstr(answer.body, "Suppose"));
}

TEST(pin_explain, a_count_shows_what_each_guess_supplies) {
  Answer answer =
      answer_post("/v1/pin/explain", "No digit repeats.\n0362 0 2\n3528 1 2\n2451 0 3\n3205 0 3");
  ck_assert_ptr_nonnull(strstr(
      answer.body, "2451 must supply three digits, and 3205 must supply three digits. Only 2 and 5 "
                   "can count for both, so together they supply at least four. Just four places "
                   "are open, so each of them holds 0, 1, 2, 3, 4 or 5. There is no room for "
                   "anything else, so 6, 7, 8 and 9 are out."));
}

TEST(pin_explain, hints_come_in_three_stages) {
  Answer answer = answer_post("/v1/pin/explain", "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1");
  ck_assert_str_eq(answer_string(answer, "steps/0/nudge"), "Look at 738.");
  ck_assert_str_eq(answer_string(answer, "steps/0/conclusion"), "7, 3 and 8 are out.");
  ck_assert_str_eq(answer_string(answer, "steps/0/reasons/0/text"),
                   answer_string(answer, "steps/0/text"));
  answer = answer_post("/v1/pin/explain", "682 3 0");
  ck_assert_str_eq(answer_string(answer, "steps/0/nudge"), "Look at clue 1.");
}

TEST(pin_explain, made_puzzles_have_short_keys_that_neither_nest_nor_list_patterns) {
  static const struct {
    const char *style, *difficulty;
    int words, suppositions;
  } KINDS[] = {{"lock", "easy", 280, 0},
               {"lock", "medium", 450, 1},
               {"lock", "hard", 800, 4},
               {"pierre", "hard", 800, 4}};
  for (int round = 0; round < 16; round++) {
    Answer made = answer_post("/v1/pin/generate",
                              "{\"style\":\"%s\",\"length\":4,\"difficulty\":\"%s\",\"seed\":%d}",
                              KINDS[round % 4].style, KINDS[round % 4].difficulty, round);
    Answer key = answer_post("/v1/pin/explain", "%s", answer_string(made, "text"));
    int words = 0;
    int suppositions = 0;
    for (size_t i = 0; i < answer_length(key, "steps"); i++) {
      const char *text = answer_string(key, scratch_format("steps/%zu/text", i));
      for (const char *c = text; *c; c++) {
        words += c == text || *c == ' ';
        suppositions += !strncmp(c, "Suppose ", 8);
      }
      ck_assert_msg(!strstr(text, "Suppose also") && !strchr(text, '_'), "%s", text);
    }
    ck_assert_int_gt(words, 0);
    ck_assert_int_le(words, KINDS[round % 4].words);
    ck_assert_int_le(suppositions, KINDS[round % 4].suppositions);
  }
}

TEST(pin_explain, a_step_gives_its_list_once) {
  Answer answer = answer_post("/v1/pin/explain", "1239 0 0\n6483 0 2\n3984 1 0\n2751 1 0");
  const char *list =
      strstr(answer_string(answer, "steps/4/text"), "either 7 is second or 5 is third");
  ck_assert_ptr_nonnull(list);
  ck_assert_ptr_null(strstr(list + 1, "either"));
}

TEST(pin_explain, locks_are_argued_without_trying_codes) {
  Random random;
  random_from_seed(&random, "argued");
  clue_trials = 0;
  for (int round = 0; round < 300; round++) {
    Puzzle *puzzle = tight_puzzle(&random, ALPHABET_DIGITS, 3, true);
    puzzle->clue_count = 5;
    check_puzzle(puzzle, NULL);
  }
  ck_assert_int_eq(clue_trials, 0);
}

TEST(pin_explain, every_reason_follows_where_rules_and_clues_mix) {
  Random random;
  random_from_seed(&random, "mixed");
  int beyond_easy = 0;
  for (int round = 0; round < 400; round++) {
    Puzzle *puzzle = tight_puzzle(&random, "012345", 3 + round % 2, round % 3);
    puzzle->clue_count = round % 5;
    puzzle->distinct = round % 7 == 0;
    const cJSON *rules =
        puzzle_give_rules(puzzle, random_rules_json(&random, "012345", puzzle->length));
    beyond_easy += check_puzzle(puzzle, rules).difficulty != DIFFICULTY_EASY;
  }
  ck_assert_int_gt(beyond_easy, 10);
}

// A random formula, or else a weighted sum that is at most, or just, `total`.
static struct {
  const NaiveFormula *formula;
  int weights[4], total;
  bool is_equation;
} drawn[4];

static int drawn_sum(int rule, const char *code) {
  int sum = 0;
  for (int i = 0; code[i]; i++)
    sum += drawn[rule].weights[i] * (code[i] - '0');
  return sum;
}

static bool drawn_holds(int rule, const char *code) {
  if (drawn[rule].formula)
    return naive_where_holds(drawn[rule].formula, code);
  int sum = drawn_sum(rule, code);
  return drawn[rule].is_equation ? sum == drawn[rule].total : sum <= drawn[rule].total;
}

// It is true of the secret. Equations that tie neighbours into a ring make a riddle hard.
static const char *draw_where(Random *random, int rule, const char *secret, bool is_ring) {
  int length = (int)strlen(secret);
  for (int tries = is_ring || random_int(random, 3) ? 0 : 20; tries; tries--) {
    drawn[rule].formula = naive_where_draw(random, length);
    if (drawn_holds(rule, secret))
      return naive_where_text(drawn[rule].formula);
  }
  drawn[rule].formula = NULL;
  drawn[rule].is_equation = is_ring || random_int(random, 3);
  const char *terms = "0";
  for (int i = 0; i < length; i++) {
    int weight = is_ring ? i == rule % length || i == (rule + 1) % length
                         : (int[]){0, 0, 1, 1, 1, -1, 2, -3}[random_int(random, 8)];
    drawn[rule].weights[i] = weight;
    terms = scratch_format("%s %c %d * %c", terms, weight < 0 ? '-' : '+', abs(weight), 'A' + i);
  }
  drawn[rule].total = drawn_sum(rule, secret);
  return scratch_format("%s + 200 %s %d", terms, drawn[rule].is_equation ? "=" : "<",
                        drawn[rule].total + 200 + !drawn[rule].is_equation);
}

// They have too many ways to list, so only algebra is left.
static void check_wide_equations(Random *random) {
  Puzzle *puzzle = puzzle_over(ALPHABET_DIGITS, 4, false);
  CodeText secret = random_digits(random, puzzle);
  const char *rules[2];
  for (int rule = 0; rule < 2; rule++) {
    int *weights = drawn[rule].weights;
    for (int i = 0; i < puzzle->length; i++)
      weights[i] = 1 + rule * random_int(random, 3);
    drawn[rule].formula = NULL;
    drawn[rule].is_equation = true;
    drawn[rule].total = drawn_sum(rule, secret.string);
    rules[rule] = scratch_format("{\"where\":\"%d * A + %d * B + %d * C + %d * D = %d\"}",
                                 weights[0], weights[1], weights[2], weights[3], drawn[rule].total);
  }
  check_puzzle(puzzle, puzzle_give_rules(puzzle, scratch_format("[%s,%s]", rules[0], rules[1])));
}

TEST(pin_explain, every_reason_follows_in_riddles) {
  Random random;
  random_from_seed(&random, "riddles");
  where_twin = drawn_holds;
  int hard = 0;
  for (int round = 0; round < 800; round++) {
    Puzzle *puzzle = round % 2 ? tight_puzzle(&random, ALPHABET_DIGITS, 3, true)
                               : tight_puzzle(&random, "985210", 4, true);
    puzzle->clue_count = round % 5 == 0;
    puzzle->distinct = round % 7 == 0;
    CodeText secret = random_digits(&random, puzzle);
    const char *json = "";
    for (int rule = 0; rule <= round / 2 % 4; rule++)
      json = scratch_format("%s%s{\"where\":\"%s\"}", json, rule ? "," : "",
                            draw_where(&random, rule, secret.string, round % 3 == 0));
    const cJSON *rules = puzzle_give_rules(puzzle, scratch_format("[%s]", json));
    hard += check_puzzle(puzzle, rules).difficulty == DIFFICULTY_HARD;
  }
  for (int round = 0; round < 30; round++)
    check_wide_equations(&random);
  ck_assert_int_gt(hard, 5);
  ck_assert_int_gt(eliminations_seen, 10);
  for (int kind = REASON_GREATEST_SUM; kind <= REASON_TRIAL; kind++)
    ck_assert_int_gt(kinds_seen[kind], 10);
}

TEST(pin_explain, a_sum_is_argued_from_its_bounds) {
  Answer answer = answer_post("/v1/pin/explain", "{\"length\": 4, \"rules\": [{\"sum\": 31}]}");
  ck_assert_ptr_nonnull(strstr(answer_string(answer, "steps/0/text"),
                               "at most 9 + 9 + 9 + 9 = 36. That leaves only 5 to spare"));
}

TEST(pin_explain, rules_are_cited_and_graded_like_clues) {
  Answer answer = answer_post(
      "/v1/pin/explain",
      "{\"length\": 2, \"rules\": [{\"sum\": 9}, {\"multiple_of\": 7}, {\"multiple_of\": 1}]}");
  ck_assert_str_eq(answer_string(answer, "difficulty"), "medium");
  ck_assert_str_eq(answer_print(answer, "steps/0/rules"), "[0,1]");
  ck_assert_str_eq(answer_print(answer, "steps/0/clues"), "[]");
  ck_assert_str_eq(answer_print(answer, "redundant_rules"), "[2]");
}

TEST(pin_explain, a_thousand_rules_can_all_be_needed) {
  enum { CODES = 1000 };
  static Rule listed[CODES], banned[CODES];
  static char digits[CODES][4];
  static Text words[CODES];
  for (int i = 1; i < CODES; i++) {
    words[i] = (Text){digits[i], (size_t)snprintf(digits[i], sizeof *digits, "%03d", i)};
    listed[i] = (Rule){RULE_ONE_OF, .words = &words[i], .word_count = 1};
    banned[i] = (Rule){RULE_NOT, .children = {&listed[i], 1}};
  }
  Puzzle *puzzle = puzzle_over(ALPHABET_DIGITS, 3, false);
  REQUIRE_OK(puzzle_set_rules(test_budget(), puzzle, (RuleList){banned + 1, CODES - 1}));
  Explanation explanation;
  REQUIRE_OK(pin_explain(test_budget(), puzzle, &explanation));
  ck_assert_uint_eq(explanation.solution_count, 1);
  ck_assert_int_eq(explanation.difficulty, DIFFICULTY_HARD);
  ck_assert_int_eq(explanation.redundant.count, 0);
  ck_assert_int_gt(explanation.steps.at->cited.count, PIN_MAX_CLUES);
}
