#include <stdio.h>

#include "solvers/base/random.h"
#include "solvers/base/text.h"
#include "solvers/container/container.h"
#include "tests/support/suite.h"

static void solve(const Container *container, const char *min, const char *max, BigInt parts[2]) {
  static Alphabet digits;
  alphabet_init(&digits, ALPHABET_DIGITS);
  Domain domain;
  REQUIRE(domain_of_range(&domain, &digits, text_of(min), text_of(max)), "%s > %s", min, max);
  REQUIRE_OK(container_solve(test_budget(), container, &domain, parts));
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

// Widths past 19 digits take the general engine, and the others the compiled tables.
TEST(container, agrees_with_visiting_every_number) {
  static const int WIDTHS[] = {0, 0, 7, 19, 20, 33};
  const Container *container = NULL;
  REQUIRE_OK(container_compile(test_budget(), &container));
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
    solve(container, code[0], code[1], parts);
    REQUIRE(bigint_is(parts[0], naive[0]) && bigint_is(parts[1], naive[1]), "%s-%s", code[0],
            code[1]);
  }
}

TEST(container, the_tables_and_the_engine_meet_at_twenty_digits) {
  const Container *container = NULL;
  REQUIRE_OK(container_compile(test_budget(), &container));
  BigInt shorter[2];
  BigInt longer[2];
  BigInt both[2];
  solve(container, "57", "9999999999999999999", shorter);
  solve(container, "10000000000000000000", "34567777788888899998", longer);
  solve(container, "57", "34567777788888899998", both);
  for (int part = 0; part < 2; part++) {
    ck_assert(shorter[part].word > 0 && longer[part].word > 0);
    ck_assert(bigint_is(both[part], shorter[part].word + longer[part].word));
  }
}
