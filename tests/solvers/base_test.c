#include <math.h>
#include <stdlib.h>

#include "solvers/base/alphabet.h"
#include "solvers/base/arena.h"
#include "solvers/base/bigint.h"
#include "solvers/base/interner.h"
#include "solvers/base/random.h"
#include "tests/support/scratch.h"

static Budget budget_of(uint64_t deadline_ns, size_t memory_limit, const BudgetHooks *hooks) {
  Budget budget;
  budget_init(&budget, deadline_ns, memory_limit, hooks);
  return budget;
}

TEST(base, a_passed_deadline_ends_the_budget_for_good) {
  Budget budget = budget_of(budget_now_ns(), 4096, NULL);
  ck_assert_int_eq(budget_spend(&budget, 1000000), STATUS_OUT_OF_TIME);
  ck_assert_int_eq(budget_spend(&budget, 1), STATUS_OUT_OF_TIME);
  ck_assert_ptr_null(budget_alloc(&budget, 1, 1));
  ck_assert_int_eq(budget_end(&budget, STATUS_CANCELLED), STATUS_OUT_OF_TIME);
}

TEST(base, a_step_that_would_pass_the_deadline_is_not_begun) {
  const uint64_t hour = 3600000 * NS_PER_MS;
  Budget budget = budget_of(budget_now_ns() + hour, 0, NULL);
  ck_assert_int_eq(budget_afford(&budget, hour / 2), STATUS_OK);
  ck_assert_int_eq(budget_afford(&budget, 2 * hour), STATUS_OUT_OF_TIME);
}

TEST_LOOP(base, too_much_memory_is_refused, 3) {
  static const size_t COUNTS[] = {1024, SIZE_MAX / 4 + 2, SIZE_MAX / 4}; // the last two overflow
  Budget budget = budget_of(BUDGET_NO_DEADLINE, 4096, NULL);
  ck_assert_ptr_null(budget_alloc(&budget, COUNTS[_i], 4));
  ck_assert_int_eq(budget.status, STATUS_OUT_OF_MEMORY);
  ck_assert_uint_eq(budget.memory_used, 0);
}

static bool reserve(void *pool, size_t bytes) {
  size_t *left = pool;
  if (bytes > *left)
    return false;
  *left -= bytes;
  return true;
}

static void unreserve(void *pool, size_t bytes) {
  *(size_t *)pool += bytes;
}

TEST(base, shared_memory_is_all_given_back) {
  size_t pool = 10000;
  BudgetHooks hooks = {.reserve = reserve, .unreserve = unreserve, .context = &pool};
  Budget budget = budget_of(BUDGET_NO_DEADLINE, SIZE_MAX / 2, &hooks);
  char *block = budget_resize(&budget, budget_alloc(&budget, 3000, 1), 1000, 1);
  REQUIRE_OK(budget_charge_memory(&budget, 500));
  ck_assert_uint_eq(pool + budget.memory_used, 10000);
  ck_assert_ptr_null(budget_resize(&budget, block, 20000, 1));
  ck_assert_int_eq(budget.status, STATUS_OVERLOADED);
  budget_release(&budget);
  ck_assert_uint_eq(pool, 10000);
}

static Status cancel_at_third(void *polls, uint64_t now_ns) {
  (void)now_ns;
  return ++*(int *)polls == 3 ? STATUS_CANCELLED : STATUS_OK;
}

TEST(base, the_owner_is_asked_at_its_interval_and_may_cancel) {
  int polls = 0;
  BudgetHooks hooks = {.poll = cancel_at_third, .context = &polls, .poll_interval = 10};
  Budget budget = budget_of(BUDGET_NO_DEADLINE, 0, &hooks);
  int spent = 1;
  while (spent < 1000 && budget_spend(&budget, 1) == STATUS_OK)
    spent++;
  ck_assert_int_eq(spent, 30);
  ck_assert_int_eq(budget.status, STATUS_CANCELLED);
}

static void count_call(void *counter) {
  ++**(int **)counter;
}

static int **counted_block(int *freed) {
  int **block = scratch_alloc(sizeof *block);
  *block = freed;
  budget_on_free(block, count_call);
  return block;
}

TEST(base, rewinding_frees_only_newer_blocks) {
  int old_freed = 0, new_freed = 0;
  int **old = counted_block(&old_freed);
  BudgetMark mark = budget_mark(test_budget());
  counted_block(&new_freed);
  old = budget_resize(test_budget(), old, 1000000, 1);
  counted_block(&new_freed);
  budget_rewind(test_budget(), mark);
  ck_assert_int_eq(new_freed, 2);
  budget_detach(test_budget(), old);
  ck_assert_uint_eq(test_budget()->memory_used, 0);
  ck_assert_int_eq(old_freed, 0);
  budget_free_detached(old);
  ck_assert_int_eq(old_freed, 1);
}

TEST(base, arena_allocations_are_aligned_and_do_not_overlap) {
  enum { COUNT = 200 };
  Arena arena = {.budget = test_budget()};
  unsigned char *pieces[COUNT];
  for (size_t i = 0; i < COUNT; i++) {
    pieces[i] = arena_alloc(&arena, i * i);
    REQUIRE(pieces[i] && (uintptr_t)pieces[i] % 8 == 0, "piece %zu is misplaced", i);
    memset(pieces[i], (int)i, i * i);
  }
  for (size_t i = 1; i < COUNT; i++)
    REQUIRE(pieces[i][0] == i && pieces[i][i * i - 1] == i, "piece %zu was overwritten", i);
}

TEST(base, the_generator_is_xoshiro256_star_star) {
  Random random = {.state = {1, 2, 3, 4}};
  ck_assert_uint_eq(random_word(&random), 11520);
  ck_assert_uint_eq(random_word(&random), 0);
  ck_assert_uint_eq(random_word(&random), 1509978240);
  ck_assert_uint_eq(random_word(&random), UINT64_C(1215971899390074240));
}

static uint64_t first_word(const char *seed) {
  Random random;
  random_from_seed(&random, seed);
  return random_word(&random);
}

TEST(base, a_seed_fixes_the_stream) {
  ck_assert_uint_eq(first_word("17"), first_word("17"));
  ck_assert_uint_ne(first_word("17"), first_word("71"));
  ck_assert_uint_ne(first_word("17"), first_word("017"));
}

// Without redrawing, this bound would give multiples of 3 half of the time.
TEST(base, draws_below_a_huge_bound_are_unbiased) {
  const uint64_t bound = 3 * bit(62);
  Random random;
  random_from_seed(&random, "bias");
  int multiples = 0;
  for (int i = 0; i < 30000; i++) {
    uint64_t drawn = random_below(&random, bound);
    REQUIRE(drawn < bound, "a draw reached the bound");
    multiples += drawn % 3 == 0;
  }
  ck_assert_int_lt(abs(multiples - 10000), 400);
}

TEST(base, every_order_of_a_shuffle_is_as_likely) {
  Random random;
  random_from_seed(&random, "shuffle");
  int seen[3][3] = {{0}};
  for (int i = 0; i < 60000; i++) {
    int items[] = {0, 1, 2};
    random_shuffle(&random, items, COUNT_OF(items), sizeof *items);
    seen[items[0]][items[1]]++;
  }
  for (int first = 0; first < 3; first++)
    for (int second = 0; second < 3; second++)
      ck_assert_int_lt(abs(seen[first][second] - (first == second ? 0 : 10000)), 400);
}

static const char *printed(BigInt figure) {
  char *digits = scratch_alloc(bigint_print_size(figure));
  size_t length = 0;
  REQUIRE_OK(bigint_print(test_budget(), figure, digits, &length));
  ck_assert_uint_eq(length, strlen(digits));
  return digits;
}

TEST(base, figures_are_exact_on_both_sides_of_a_word) {
  ck_assert_str_eq(printed(bigint_of_word(0)), "0");
  ck_assert_str_eq(printed(bigint_of_word(UINT64_MAX)), "18446744073709551615");
  BigInt figure;
  REQUIRE_OK(bigint_of_limbs(test_budget(), (mp_limb_t[]){7, 0, 0}, 3, &figure));
  ck_assert(bigint_is(figure, 7));
  REQUIRE_OK(bigint_of_limbs(test_budget(), (mp_limb_t[]){0, 1, 0}, 3, &figure));
  ck_assert(!bigint_is(figure, 0));
  ck_assert_str_eq(printed(figure), "18446744073709551616");
  ck_assert(fabs(bigint_log2(figure) - 64) < 1e-9);
}

TEST(base, a_big_number_is_charged_before_it_exists) {
  Budget budget = budget_of(BUDGET_NO_DEADLINE, 4096, NULL);
  ck_assert_ptr_nonnull(bigint_new_mpz(&budget, 8 * 3000));
  ck_assert_ptr_null(bigint_new_mpz(&budget, 8 * 3000));
  budget_release(&budget);
  ck_assert_uint_eq(budget.memory_used, 0);
}

TEST(base, the_interner_numbers_keys_as_a_table_does) {
  enum { SIDE = 50 };
  uint32_t table[SIDE][SIDE];
  memset(table, 0xff, sizeof table); // INTERNER_ABSENT
  uint32_t count = 0;
  Random random;
  random_from_seed(&random, "interner");
  Interner interner;
  REQUIRE_OK(interner_init(&interner, test_budget(), 2));
  for (int i = 0; i < 10000; i++) {
    uint64_t key[] = {random_below(&random, SIDE), random_below(&random, SIDE) << 58};
    uint32_t *expected = &table[key[0]][key[1] >> 58];
    REQUIRE(interner_find(&interner, key) == *expected, "look-up %d is wrong", i);
    if (*expected == INTERNER_ABSENT)
      *expected = count++;
    uint32_t id = 0;
    REQUIRE_OK(interner_add(&interner, key, &id));
    REQUIRE(id == *expected && memcmp(interner_key(&interner, id), key, sizeof key) == 0,
            "addition %d is wrong", i);
  }
  ck_assert_uint_eq(interner.count, count);
}

TEST(base, an_alphabet_is_a_sorted_set) {
  Alphabet alphabet;
  alphabet_init(&alphabet, "b~1 b");
  ck_assert_str_eq(alphabet.symbols, " 1b~");
  ck_assert_int_eq(alphabet_index(&alphabet, 'b'), 2);
  ck_assert_int_eq(alphabet_index(&alphabet, '\xe2'), -1);
  ck_assert_uint_eq(alphabet_span(&alphabet, LITERAL("1b2b")), 2);
  ck_assert(!alphabet_is_digits(&alphabet));
}

TEST(base, only_valid_utf8_is_a_character) {
  static const char *const INVALID[] = {"\x80",         "\xc0\xaf",         "\xe0\x80\xaf", "\xc3(",
                                        "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82",     "\xff"};
  uint32_t c = 0;
  for (size_t i = 0; i < COUNT_OF(INVALID); i++)
    REQUIRE(!text_character(text_of(INVALID[i]), &c), "sequence %zu was accepted", i);
  ck_assert_uint_eq(text_character(LITERAL("\xf0\x9f\x9f\xa9!"), &c), 4);
  ck_assert_uint_eq(c, 0x1f7e9);
}

TEST(base, places_count_any_line_end_and_whole_characters) {
  Text text = LITERAL("a\r\nb\rc\néé!");
  Place place = text_place(text, strchr(text.data, '!'));
  ck_assert_uint_eq(place.line, 4);
  ck_assert_uint_eq(place.column, 3);
}

TEST(base, lines_are_split_and_trimmed) {
  Text rest = LITERAL(" a b \n\nlast");
  Text line;
  ck_assert(text_next_line(&rest, &line) && text_equals(text_trim(line), LITERAL("a b")));
  ck_assert(text_next_line(&rest, &line) && !line.size);
  ck_assert(text_next_line(&rest, &line) && text_equals(line, LITERAL("last")));
  ck_assert(!text_next_line(&rest, &line));
}

TEST(base, an_excerpt_is_cut_between_characters) {
  Excerpt excerpt = text_excerpt(text_of(scratch_repeat("€", "", 40)));
  ck_assert_str_eq(excerpt.string, scratch_format("%s...", scratch_repeat("€", "", 14)));
}

TEST(base, a_place_far_into_a_text_is_that_of_counting_each_character) {
  static const char *const PIECES[] = {"\n", "\r\n", "\rx", "a", "\xc3\xa9", "\xe2\x80\x93"};
  Random random;
  random_from_seed(&random, "places");
  for (uint64_t rarity = 1; rarity < 400; rarity += 7) {
    char text[4000];
    char *end = text;
    Place place = {1, 1};
    for (int i = 0; i < 600; i++) {
      size_t piece = random_below(&random, 3) + (random_below(&random, rarity) ? 3 : 0);
      end = stpcpy(end, PIECES[piece]);
      place = piece < 3 ? (Place){place.line + 1, 1 + (piece == 2)}
                        : (Place){place.line, place.column + 1};
      Place found = text_place(text_between(text, end), end);
      REQUIRE(found.line == place.line && found.column == place.column, "at byte %td", end - text);
    }
  }
}

TEST(base, a_long_step_that_would_pass_the_deadline_is_not_begun) {
  Budget budget;
  budget_init(&budget, budget_now_ns() + 100000 * NS_PER_MS, 0, NULL);
  REQUIRE_OK(budget_prepay(&budget, 1));
  REQUIRE_OK(budget_prepay(&budget, 1000 * NS_PER_MS));
  ck_assert_int_eq(budget_prepay(&budget, 200000 * NS_PER_MS), STATUS_OUT_OF_TIME);
}

TEST(base, a_work_clock_runs_on_work_alone) {
  uint64_t clock = 0;
  Budget budget = budget_of(1000, 0, &(BudgetHooks){.poll_interval = 10, .work_clock = &clock});
  REQUIRE_OK(budget_spend(&budget, 300));
  REQUIRE_OK(budget_afford(&budget, 600));
  ck_assert_uint_eq(budget_time_ns(&budget), 900);
  REQUIRE_OK(budget_spend(&budget, 99));
  ck_assert_int_eq(budget_spend(&budget, 10), STATUS_OUT_OF_TIME);
}

#ifdef WITH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>

TEST(base, the_sanitizer_sees_an_overrun_in_an_arena) {
  Arena arena = {.budget = test_budget()};
  for (size_t size = 1; size <= 16; size++) {
    char *piece = arena_alloc(&arena, size);
    arena_alloc(&arena, 8);
    ck_assert_ptr_eq(__asan_region_is_poisoned(piece, size + 1), piece + size);
  }
}
#endif
