// Each draw is a statement of its own: C leaves the order of a call's arguments open, and a seed
// must give the same rules with every compiler.
#include "tests/support/naive_rules.h"
#include "tests/support/scratch.h"

enum { DEEPEST = 3 };

typedef struct {
  Random *random;
  const char *alphabet;
  int longest;
  bool issuing; // see random_issuing_rules_json()
} Dice;

const char *json_quoted(const char *symbols) {
  char *quoted = scratch_alloc(2 * strlen(symbols) + 3);
  char *end = quoted;
  *end++ = '"';
  for (; *symbols; symbols++) {
    if (*symbols == '"' || *symbols == '\\')
      *end++ = '\\';
    *end++ = *symbols;
  }
  *end = '"';
  return quoted;
}

static int between(const Dice *dice, int low, int high) {
  return low + random_int(dice->random, high - low + 1);
}

static bool one_in(const Dice *dice, int chances) {
  return random_int(dice->random, chances) == 0;
}

// The members of a bounds object, without braces.
static const char *draw_limits(const Dice *dice, int low, int high) {
  int a = between(dice, low, high);
  int b = between(dice, low, high);
  int form = between(dice, 0, 2);
  return form == 0   ? scratch_format("\"min\":%d", MIN(a, b))
         : form == 1 ? scratch_format("\"max\":%d", MAX(a, b))
                     : scratch_format("\"min\":%d,\"max\":%d", MIN(a, b), MAX(a, b));
}

static const char *draw_bounds(const Dice *dice, int low, int high) {
  return one_in(dice, 4) ? scratch_format("%d", between(dice, low, high))
                         : scratch_format("{%s}", draw_limits(dice, low, high));
}

static const char *draw_word(const Dice *dice, int longest) {
  int length = between(dice, 1, longest);
  char *word = scratch_alloc((size_t)length + 1);
  for (int i = 0; i < length; i++)
    word[i] = dice->alphabet[random_below(dice->random, strlen(dice->alphabet))];
  return json_quoted(word);
}

static const char *draw_subset(const Dice *dice) {
  size_t size = strlen(dice->alphabet);
  char *symbols = scratch_format("%s", dice->alphabet);
  random_shuffle(dice->random, symbols, size, 1);
  symbols[1 + random_below(dice->random, size)] = '\0';
  return json_quoted(symbols);
}

static const char *draw_words(const Dice *dice, const char *key, int longest) {
  const char *words = draw_word(dice, longest);
  for (int more = between(dice, 0, 6); more > 0; more--)
    words = scratch_format("%s,%s", words, draw_word(dice, longest));
  return scratch_format("\"%s\":[%s]", key, words);
}

static const char *draw_steps(const Dice *dice) {
  int reach = one_in(dice, 4) ? 33 : 3;
  const char *steps = scratch_format("%d", between(dice, -1, 1));
  for (int more = between(dice, 0, 4); more > 0; more--)
    steps = scratch_format("%s,%d", steps, between(dice, -reach, reach));
  return scratch_format("[%s]", steps);
}

static const char *draw_sequence(const Dice *dice) {
  const char *length = one_in(dice, 4) ? "\"whole\"" : scratch_format("%d", between(dice, 2, 4));
  const char *wrap = one_in(dice, 3) ? ",\"wrap\":true" : "";
  if (one_in(dice, 3))
    return scratch_format("\"sequence\":{\"length\":%s%s}", length, wrap);
  return scratch_format("\"sequence\":{\"length\":%s%s,\"steps\":%s}", length, wrap,
                        one_in(dice, 3) ? "\"any\"" : draw_steps(dice));
}

static const char *draw_sum(const Dice *dice) {
  if (one_in(dice, 8))
    return scratch_format("\"sum\":%d", between(dice, 0, 6 * dice->longest));
  int window = one_in(dice, 2) ? between(dice, 1, dice->longest + 1) : 0;
  const char *sum = draw_limits(dice, 0, 9 * (window ? window : dice->longest));
  if (one_in(dice, 2)) {
    const char *multiple = scratch_format("\"multiple_of\":%d", between(dice, 1, 7));
    sum = one_in(dice, 2) ? multiple : scratch_format("%s,%s", sum, multiple);
  }
  return window ? scratch_format("\"sum\":{%s,\"window\":%d}", sum, window)
                : scratch_format("\"sum\":{%s}", sum);
}

static const char *draw_simple(const Dice *dice) {
  static const char *const ORDERS[] = {"non_decreasing", "increasing", "non_increasing",
                                       "decreasing"};
  bool digits = !dice->alphabet[strspn(dice->alphabet, "0123456789")];
  int longest = dice->longest;
  switch (between(dice, 0, digits ? 17 : 13)) {
  case 0:
    return scratch_format("\"order\":\"%s\"", ORDERS[between(dice, 0, 3)]);
  case 1:
    return scratch_format("\"run\":%s", draw_bounds(dice, 1, longest / 2 + 1));
  case 2:
    return scratch_format("\"max_run\":%d", between(dice, 1, 3));
  case 3:
    return scratch_format("\"steps\":%s", draw_steps(dice));
  case 4:
    return draw_sequence(dice);
  case 5:
    return "\"distinct\":true";
  case 6:
    return scratch_format("\"distinct\":%s",
                          draw_bounds(dice, 1, MIN(longest, (int)strlen(dice->alphabet))));
  case 7:
    return scratch_format("\"max_repeats\":%d", between(dice, 1, longest / 2 + 1));
  case 8: {
    const char *limits = draw_limits(dice, 0, longest);
    return scratch_format("\"count\":{\"of\":%s,%s}", draw_subset(dice), limits);
  }
  case 9: {
    int position = between(dice, -longest - 1, longest);
    return scratch_format("\"at\":{\"position\":%d,\"of\":%s}", position, draw_subset(dice));
  }
  case 10:
    return draw_words(dice, "one_of", longest);
  case 11:
    return draw_words(dice, "starts_with", 3);
  case 12:
    return draw_words(dice, "ends_with", 4);
  case 13:
    return draw_words(dice, "contains", 4);
  case 14:
    return "\"balanced\":true";
  case 15:
    return scratch_format("\"multiple_of\":%d", between(dice, 1, one_in(dice, 4) ? 500 : 16));
  default:
    return draw_sum(dice);
  }
}

#define PICK(dice, ...)   \
  ((const char *const[]){ \
      __VA_ARGS__})[between(dice, 0, (int)COUNT_OF(((const char *const[]){__VA_ARGS__})) - 1)]

static const char *draw_ranges(const Dice *dice) {
  char a = dice->alphabet[random_below(dice->random, strlen(dice->alphabet))];
  char b = dice->alphabet[random_below(dice->random, strlen(dice->alphabet))];
  const char *range = json_quoted((char[]){MIN(a, b), '-', MAX(a, b), '\0'});
  return scratch_format("[%s,%s]", range, draw_word(dice, 2));
}

static const char *draw_issuing(const Dice *dice) {
  bool digits = !dice->alphabet[strspn(dice->alphabet, "0123456789- ")];
  switch (between(dice, 0, digits ? 10 : 7)) {
  case 0: {
    const char *key = PICK(dice, "palindrome", "periodic", "palindrome", "periodic", "distinct");
    return scratch_format("\"%s\":%s", key, PICK(dice, "true", "false"));
  }
  case 1:
    return PICK(dice, "\"palindrome\":true", "\"periodic\":true");
  case 2: {
    const char *limits = draw_limits(dice, 0, dice->longest);
    return scratch_format("\"count\":{\"of\":%s,%s}", draw_ranges(dice), limits);
  }
  case 3:
    return scratch_format("\"at\":{\"position\":-1,\"of\":%s}", draw_ranges(dice));
  case 4: {
    const char *key = PICK(dice, "one_of", "starts_with", "ends_with", "contains");
    return scratch_format("%s,\"ignore_case\":true", draw_words(dice, key, 3));
  }
  case 8: {
    const char *first = PICK(dice, "DD", "MM", "YY", "DDMM", "MMDD", "YYYY", "YYDD", "MMYY");
    return scratch_format("\"date\":[\"%s\",\"%s\"]", first,
                          PICK(dice, "DDMM", "DDMMYY", "YYMMDD", "MMYYYY", "DDYYYYMM"));
  }
  case 9:
  case 10:
    return scratch_format("\"check_digit\":\"%s\"",
                          PICK(dice, "luhn", "verhoeff", "damm", "gtin", "mod97"));
  default:
    return scratch_format("\"matches\":%s",
                          json_quoted(random_pattern(dice->random, dice->alphabet, false)));
  }
}

static const char *draw_list(const Dice *dice, int depth);

static const char *draw_rule(const Dice *dice, int depth) {
  int shape = depth < DEEPEST ? between(dice, 0, 9 + 2 * depth) : 9;
  if (shape < 3)
    return scratch_format("{\"not\":%s}", draw_rule(dice, depth + 1));
  if (shape < 6)
    return scratch_format("{\"%s\":%s}", shape < 5 ? "any" : "all", draw_list(dice, depth + 1));
  return scratch_format("{%s}",
                        dice->issuing && one_in(dice, 2) ? draw_issuing(dice) : draw_simple(dice));
}

static const char *draw_list(const Dice *dice, int depth) {
  const char *rules = draw_rule(dice, depth);
  for (int more = between(dice, 0, 2); more > 0; more--)
    rules = scratch_format("%s,%s", rules, draw_rule(dice, depth));
  return scratch_format("[%s]", rules);
}

const char *random_rules_json(Random *random, const char *alphabet, int longest) {
  return draw_list(&(Dice){random, alphabet, longest, false}, 0);
}

const char *random_issuing_rules_json(Random *random, const char *alphabet, int longest) {
  return draw_list(&(Dice){random, alphabet, longest, true}, 0);
}
