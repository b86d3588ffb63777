// Each draw is a statement of its own, so that a seed gives the same with every compiler.
#include <ctype.h>

#include "tests/support/naive_rules.h"
#include "tests/support/scratch.h"

enum { DEEPEST = 2 };

typedef struct {
  Random *random;
  const char *alphabet;
  bool closed, in_lookahead;
} PatternDice;

static bool one_in(const PatternDice *dice, int chances) {
  return random_int(dice->random, chances) == 0;
}

static char draw_symbol(const PatternDice *dice) {
  return dice->alphabet[random_below(dice->random, strlen(dice->alphabet))];
}

static const char *spell(const PatternDice *dice, char symbol) {
  if (one_in(dice, 12))
    return scratch_format("\\x%02x", symbol);
  return scratch_format("%s%c", isalnum(symbol) ? "" : "\\", symbol);
}

static const char *draw_open_class(const PatternDice *dice) {
  return scratch_format("\\%c", "dwsDWS"[random_int(dice->random, 6)]);
}

static const char *draw_class(const PatternDice *dice) {
  const char *members = !dice->closed && one_in(dice, 3) ? "^" : "";
  for (int more = 1 + random_int(dice->random, 3); more > 0; more--) {
    char a = draw_symbol(dice);
    char b = draw_symbol(dice);
    int form = dice->closed ? 0 : random_int(dice->random, 4);
    const char *member = form == 3 ? draw_open_class(dice) : spell(dice, MIN(a, b));
    if (form == 2 || dice->closed)
      member = scratch_format("%s%s%s", member, dice->closed ? "" : "-", spell(dice, MAX(a, b)));
    members = scratch_format("%s%s", members, member);
  }
  return scratch_format("[%s%s]", members, !dice->closed && one_in(dice, 8) ? "-" : "");
}

static const char *draw_choice(const PatternDice *dice, int depth);

static const char *draw_atom(const PatternDice *dice, int depth) {
  int form = random_int(dice->random, 9);
  if (form < 2 && depth < DEEPEST)
    return scratch_format("(%s%s)", form ? "?:" : "", draw_choice(dice, depth + 1));
  if (form == 4 && !dice->closed)
    return one_in(dice, 2) ? "." : draw_open_class(dice);
  return form < 6 ? draw_class(dice) : spell(dice, draw_symbol(dice));
}

static const char *draw_quantifier(const PatternDice *dice) {
  int least = random_int(dice->random, 3);
  int most = least + random_int(dice->random, 3);
  const char *forms[] = {"*",
                         "+",
                         "?",
                         "*",
                         scratch_format("{%d}", most),
                         scratch_format("{%d,}", least),
                         scratch_format("{%d,%d}", least, most)};
  const char *form = forms[random_int(dice->random, COUNT_OF(forms))];
  return scratch_format("%s%s", form, one_in(dice, 6) ? "?" : "");
}

static const char *draw_sequence(const PatternDice *dice, int depth) {
  const char *sequence = !dice->closed && !depth && one_in(dice, 3) ? ".*" : "";
  for (int more = one_in(dice, 10) ? 0 : 1 + random_int(dice->random, 3); more > 0; more--) {
    const char *atom = draw_atom(dice, depth);
    sequence =
        scratch_format("%s%s%s", sequence, atom, one_in(dice, 2) ? draw_quantifier(dice) : "");
  }
  return scratch_format("%s%s", sequence, dice->in_lookahead && one_in(dice, 3) ? "$" : "");
}

static const char *draw_choice(const PatternDice *dice, int depth) {
  const char *choice = draw_sequence(dice, depth);
  while (one_in(dice, 3))
    choice = scratch_format("%s|%s", choice, draw_sequence(dice, depth));
  return choice;
}

const char *random_pattern(Random *random, const char *alphabet, bool closed) {
  PatternDice body = {random, alphabet, closed, false};
  PatternDice lookahead = {random, alphabet, false, true};
  const char *pattern = one_in(&body, 4) ? "^" : "";
  while (one_in(&body, 3)) {
    char sign = "=!"[random_int(random, 2)];
    pattern = scratch_format("%s(?%c%s)", pattern, sign, draw_choice(&lookahead, 0));
  }
  pattern = scratch_format("%s%s", pattern, draw_choice(&body, 0));
  return scratch_format("%s%s", pattern, one_in(&body, 4) ? "$" : "");
}
