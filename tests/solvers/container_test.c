#include <stdio.h>

#include "solvers/base/random.h"
#include "solvers/base/text.h"
#include "solvers/codes/count.h"
#include "solvers/container/container.h"
#include "tests/support/suite.h"

static void solve(const char *min, const char *max, BigInt parts[2]) {
  static Alphabet digits;
  alphabet_init(&digits, ALPHABET_DIGITS);
  Domain domain;
  REQUIRE(domain_of_range(&domain, &digits, text_of(min), text_of(max)), "%s > %s", min, max);
  REQUIRE_OK(container_solve(test_budget(), &domain, parts));
}

static void tally_naively(const char *code, uint64_t parts[2]) {
  bool any_run = false;
  bool pair = false;
  for (const char *c = code; *c;) {
    size_t run = strspn(c, (char[]){*c, 0});
    any_run |= run >= 2;
    pair |= run == 2;
    c += run;
    if (*c && *c < c[-1])
      return;
  }
  parts[0] += any_run;
  parts[1] += pair;
}

// Widths past 19 digits take the general engine, and the others the formula.
TEST(container, agrees_with_visiting_every_number) {
  static const int WIDTHS[] = {0, 0, 7, 19, 20, 33};
  Random random;
  random_from_seed(&random, "container");
  for (int round = 0; round < 300; round++) {
    int width = WIDTHS[round % (int)COUNT_OF(WIDTHS)];
    int min = random_int(&random, 2 << random_int(&random, 18));
    int max = min + random_int(&random, 2 << random_int(&random, 14));
    char code[2][40];
    uint64_t naive[2] = {0};
    for (int number = min; number <= max; number++) {
      snprintf(code[1], sizeof code[1], "%0*d", width, number);
      tally_naively(code[1], naive);
    }
    snprintf(code[0], sizeof code[0], "%0*d", width, min);
    BigInt parts[2];
    solve(code[0], code[1], parts);
    REQUIRE(bigint_is(parts[0], naive[0]) && bigint_is(parts[1], naive[1]), "%s-%s", code[0],
            code[1]);
  }
}

TEST(container, the_formula_and_the_engine_meet_at_twenty_digits) {
  BigInt shorter[2];
  BigInt longer[2];
  BigInt both[2];
  solve("57", "9999999999999999999", shorter);
  solve("10000000000000000000", "34567777788888899998", longer);
  solve("57", "34567777788888899998", both);
  for (int part = 0; part < 2; part++) {
    ck_assert(shorter[part].word > 0 && longer[part].word > 0);
    ck_assert(bigint_is(both[part], shorter[part].word + longer[part].word));
  }
}

TEST(container, the_formula_agrees_with_the_engine_on_wide_ranges) {
  Alphabet digits;
  alphabet_init(&digits, ALPHABET_DIGITS);
  Random random;
  random_from_seed(&random, "wide ranges");
  for (int round = 0; round < 400; round++) {
    char bounds[2][20] = {""};
    for (int side = 0; side < 2; side++) // mostly rising, so that the whole bound is walked
      for (int i = 0, digit = 0, size = 1 + random_int(&random, 19); i < size; i++) {
        digit = (digit + (random_int(&random, 20) ? random_int(&random, 5) / 3 : 9)) % 10;
        bounds[side][i] = (char)('0' + digit);
      }
    Domain domain;
    if (!domain_of_range(&domain, &digits, text_of(bounds[0]), text_of(bounds[1])))
      domain_of_range(&domain, &digits, text_of(bounds[1]), text_of(bounds[0]));
    BigInt parts[2];
    REQUIRE_OK(container_solve(test_budget(), &domain, parts));
    for (int part = 0; part < 2; part++) {
      Rule rules[] = {{RULE_ORDER, .order = ORDER_NON_DECREASING},
                      {RULE_RUN, .bounds = {2, part ? 2 : UNBOUNDED}}};
      BigInt count;
      REQUIRE_OK(codes_count(test_budget(), &domain, (RuleList){rules, 2}, &count));
      REQUIRE(bigint_is(parts[part], count.word), "%s, %s", bounds[0], bounds[1]);
    }
  }
}
