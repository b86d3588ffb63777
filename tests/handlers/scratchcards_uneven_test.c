#include <string.h>

#include "solvers/base/random.h"
#include "tests/support/answer.h"

#define SOLVE "/v1/scratchcards/solve"

// Each form takes another path through the parsers.
typedef enum { FORM_ALIGNED, FORM_RAGGED, FORM_GENERAL, FORM_JSON, FORM_COUNT } PileForm;

// The winning numbers start at 10 and the held ones at 50, so no card wins.
static const char *side_of(PileForm form, int first, char count) {
  const char *side = "";
  for (int i = 0; i < count - '0'; i++)
    side = scratch_format("%s%s %d", side, i && form >= FORM_GENERAL ? "," : "", first + i);
  return side;
}

// `shapes` has two digits and a space for each card: its winning and its held count.
static Answer solve(PileForm form, const char *shapes) {
  const char *pile = "";
  for (size_t card = 1; card <= (strlen(shapes) + 1) / 3; card++) {
    const char *winning = side_of(form, 10, shapes[3 * card - 3]);
    const char *held = side_of(form, 50, shapes[3 * card - 2]);
    int width = form == FORM_RAGGED ? 1 + (int)card % 3 : 3;
    pile = form == FORM_JSON
               ? scratch_format("%s%s{\"winning\": [%s], \"numbers\": [%s]}", pile,
                                card > 1 ? "," : "", winning, held)
               : scratch_format("%sCard %*zu:%s |%s\n", pile, width, card, winning, held);
  }
  return form == FORM_JSON ? answer_post(SOLVE, "{\"cards\": [%s]}", pile)
                           : answer_post(SOLVE, "%s", pile);
}

// `expected` has each odd card's id, with a space before it.
static void require_odd_cards(const char *shapes, const char *expected) {
  for (PileForm form = 0; form < FORM_COUNT; form++) {
    Answer answer = solve(form, shapes);
    REQUIRE_STATUS(answer, 200);
    const char *found = "";
    for (size_t i = 0; i < answer_length(answer, "warnings"); i++) {
      ck_assert_str_eq(answer_string(answer, scratch_format("warnings/%zu/code", i)),
                       "uneven_card");
      const char *id = answer_string(answer, scratch_format("warnings/%zu/detail", i)) + 5;
      id = scratch_format("%.*s", (int)strcspn(id, " "), id);
      found = scratch_format("%s %s", found, id);
      const char *line = scratch_format("warnings/%zu/line", i);
      if (form == FORM_JSON)
        ck_assert_ptr_null(answer_find(answer, line));
      else
        ck_assert_str_eq(answer_print(answer, line), id);
    }
    REQUIRE(strcmp(found, expected) == 0, "form %d of %s: %s", form, shapes, answer.body);
  }
}

static const struct {
  const char *shapes, *odd;
} PILES[] = {
    {"58 58 58", ""},
    {"58 58 53", " 3"},
    {"58 58 50", " 3"},
    {"22 22 21", " 3"},
    {"48 58 58", " 1"},
    {"58 59 58", " 2"},
    {"69 58 58 58", " 1"},
    {"58 57 57 58 58 58", " 2 3"},
    {"58 58 58 58 57 51", " 5 6"},
    {"58 53", ""},
    {"58 57 56", ""},
    {"58 58 57 57", ""},
    {"58 47 58 69 58", ""},
    {"34 11 11 11", ""},                  // padding
    {"33 33 33 33 33 33 32 31 31", ""},   // a taper
    {"23 33 33 33 33 33 33 31 30", " 1"}, // which excuses no other card
};

TEST_LOOP(scratchcards_uneven, warns_of_the_odd_cards_in_every_form, COUNT_OF(PILES)) {
  require_odd_cards(PILES[_i].shapes, PILES[_i].odd);
}

TEST(scratchcards_uneven, names_up_to_twenty_odd_cards) {
  const char *odd = "";
  for (int card = 2; card <= 80; card += 4)
    odd = scratch_format("%s %d", odd, card);
  const char *twenty = scratch_repeat("34 33 34 34", " ", 20);
  require_odd_cards(twenty, odd);
  require_odd_cards(scratch_format("%s %s", scratch_repeat("33", " ", 40), twenty), "");
}

TEST_LOOP(scratchcards_uneven, sums_up_more_in_one_warning, FORM_COUNT) {
  Answer answer = solve((PileForm)_i, scratch_repeat("34 33 34 31 34", " ", 11));
  ck_assert_uint_eq(answer_length(answer, "warnings"), 1);
  ck_assert_str_eq(answer_string(answer, "warnings/0/code"), "uneven_card");
  ck_assert_int_eq(answer_integer(answer, "warnings/0/arguments/count"), 22);
  ck_assert_int_eq(answer_integer(answer, "warnings/0/arguments/card"), 2);
}

TEST(scratchcards_uneven, finds_the_cards_that_were_changed_at_random) {
  Random random;
  random_from_seed(&random, "uneven");
  for (int round = 0; round < 100; round++) {
    size_t size = 1 + random_below(&random, 40);
    char *shapes = scratch_format("%s", scratch_repeat("58", " ", size));
    const char *odd = "";
    for (size_t card = 0, left = size / 3; card < size && left; card++)
      if (!random_below(&random, 5)) {
        shapes[3 * card + random_below(&random, 2)] = "234679"[random_below(&random, 6)];
        odd = scratch_format("%s %zu", odd, card + 1);
        left--;
      }
    require_odd_cards(shapes, odd);
  }
}

TEST(scratchcards_uneven, names_the_card_both_shapes_and_the_remedy) {
  Answer answer = answer_post(SOLVE, "\nCard 7: 1 2 | 3 4 5\nCard 8: 1 2 | 3 4 5\nCard 9: 1 | 3 4");
  ck_assert_int_eq(answer_integer(answer, "warnings/0/line"), 4);
  ck_assert_str_eq(answer_string(answer, "warnings/0/detail"),
                   "Card 9 has 1 winning number and 2 held, but most cards have 2 and 3. It is "
                   "scored as it stands; check that it was copied whole, with no number lost or "
                   "added.");
}
