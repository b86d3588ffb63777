// The decoder skips plain bytes in wide steps, so each test puts an odd byte at every offset.
#include "handlers/text_decoder.h"

#include "solvers/base/random.h"
#include "solvers/base/text.h"
#include "tests/support/answer.h"

enum { SIZE = 300 };

TEST(text_decoder, finds_any_odd_byte_anywhere) {
  char *text = scratch_repeat("a", "", SIZE);
  for (size_t at = 0; at < SIZE; at++) {
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
      text[at] = (char)byte;
      bool plain = byte == '\n' || (byte >= ' ' && byte < 0x80);
      REQUIRE(text_is_plain((Text){text, SIZE}) == plain, "byte %d at %zu", byte, at);
      REQUIRE(text_is_plain((Text){text, at}), "byte %d just past the end, at %zu", byte, at);
    }
    text[at] = 'a';
  }
}

// Lines of one length, with a few pieces of other kinds among their letters.
TEST(text_decoder, cleans_seeded_tables_piece_by_piece) {
  static const char *const PIECES[][2] = {
      {"\r\n", "\n"},  {"a", "a"},     {"a\n", "a\n"},       {"\ra", "\na"},   {"\t", " "},
      {"\u00a0", " "}, {"\u200b", ""}, {"\u00e9", "\u00e9"}, {"\x01", "\x01"},
  };
  Random random;
  random_from_seed(&random, "tables");
  for (int round = 0; round < 300; round++) {
    size_t count = round ? random_below(&random, 2000) : 200000;
    size_t width = 1 + random_below(&random, 70);
    char *texts[2], *ends[2];
    for (int side = 0; side < 2; side++)
      texts[side] = ends[side] = budget_alloc(test_budget(), 3 * count + 1, 1);
    for (size_t i = 0; i < count; i++) {
      size_t piece = i % width != 0;
      if (!random_below(&random, 200))
        piece = random_below(&random, COUNT_OF(PIECES));
      for (int side = 0; side < 2; side++)
        ends[side] = stpcpy(ends[side], PIECES[piece][side]);
    }
    Call call = {0};
    budget_init(&call.io_budget, BUDGET_NO_DEADLINE, SIZE_MAX, NULL);
    call.arena.budget = &call.io_budget;
    REQUIRE(text_equals(text_clean(&call, text_of(texts[0])), text_of(texts[1])), "round %d",
            round);
    budget_release(&call.io_budget);
  }
}

TEST(text_decoder, cleans_and_refuses_at_any_offset) {
  const char *path = "/v1/scratchcards/solve";
  for (int pad = 0; pad < 40; pad++) {
    Answer answer = answer_post(path, "Card 1:%*s 7\u00a08 |\t8 9\r\nCard 2: 1 | 2\r\n", pad, "");
    ck_assert_str_eq(answer_string(answer, "part2"), "3");
    ck_assert_uint_eq(answer_length(answer, "warnings"), 0);
    answer = answer_post(path, "Card 1: 7 | 8\r\n%*s\xff%20s", pad, "", "");
    ck_assert_int_eq(answer_integer(answer, "line"), 2);
    ck_assert_int_eq(answer_integer(answer, "column"), pad + 1);
  }
}
