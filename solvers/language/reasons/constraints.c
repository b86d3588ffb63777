// Clues and rules in words.
#include <string.h>

#include "solvers/language/describe.h"
#include "solvers/language/describe_where.h"
#include "solvers/language/reasons/prose.h"
#include "solvers/pin/score.h"

enum { LONGEST_CONDITION = 300 }; // in words; past that, its formula is easier to read

// "at least two digits"
static void say_amount(Prose *prose, Bounds bounds) {
  bool is_open = bounds.max >= prose->puzzle->length && bounds.min != bounds.max;
  if (is_open && !bounds.min) {
    say(prose, "any number of %ss", prose->noun);
    return;
  }
  if (is_open) {
    say(prose, "at least ");
  } else if (bounds.min != bounds.max && bounds.min) {
    say_number(prose, bounds.min);
    say(prose, " to ");
  } else if (bounds.min != bounds.max) {
    say(prose, "at most ");
  }
  int64_t last = is_open ? bounds.min : bounds.max;
  say_number(prose, last);
  say(prose, " %s%s", prose->noun, last > 1 ? "s" : "");
}

static void say_lock_feedback(Prose *prose, int64_t exact, int64_t misplaced) {
  say_amount(prose, bounds_exactly(exact + misplaced));
  if (exact && misplaced) {
    say(prose, " right with just ");
    say_number(prose, exact);
    say(prose, " in place");
  } else {
    say(prose, exact ? " right and in place" : " right but misplaced");
  }
}

static void say_counts(Prose *prose, const Clue *clue) {
  const struct {
    unsigned part;
    Bounds bounds;
    const char *words;
  } parts[] = {{CLUE_PRESENT, clue->present, "right"},
               {CLUE_EXACT, clue->exact, "in place"},
               {CLUE_MISPLACED, clue->misplaced, "misplaced"}};
  int said = 0;
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (!(clue->given & parts[i].part))
      continue;
    say_separator(prose, said++, count_bits(clue->given), " and ");
    say_amount(prose, parts[i].bounds);
    say(prose, " %s", parts[i].words);
  }
}

static void say_feedback(Prose *prose, const Clue *clue) {
  if (!clue->present.max || (!clue->exact.max && !clue->misplaced.max))
    say(prose, "nothing right");
  else if (!(clue->given & CLUE_PRESENT) && clue->exact.min == clue->exact.max &&
           clue->misplaced.min == clue->misplaced.max)
    say_lock_feedback(prose, clue->exact.min, clue->misplaced.min);
  else
    say_counts(prose, clue);
}

static bool same_bounds(Bounds a, Bounds b) {
  return a.min == b.min && a.max == b.max;
}

static bool same_counts(const Puzzle *puzzle, int first, int second) {
  if (second >= puzzle->clue_count)
    return false;
  const Clue *a = &puzzle->clues[first];
  const Clue *b = &puzzle->clues[second];
  return a->given == b->given && a->given != CLUE_MARKS && same_bounds(a->exact, b->exact) &&
         same_bounds(a->misplaced, b->misplaced) && same_bounds(a->present, b->present);
}

static void say_rule(Prose *prose, const Rule *rule) {
  RuleSentence sentence;
  if (rule->kind == RULE_WHERE) { // a riddle states it, where `check` demands it
    Buffer out = buffer_fixed(sentence.string, sizeof sentence.string);
    describe_condition(&out, rule->condition, MOOD_IS);
    if (out.size < LONGEST_CONDITION)
      say_words(prose, sentence.string);
    else
      say(prose, "the rule is \"%s\"", rule->formula);
    return;
  }
  sentence = rule_describe(rule);
  const char *text = sentence.string;
  if (!prose->opens_sentence && strncmp(text, "The ", 4) == 0)
    sentence.string[0] = 't';
  say(prose, "%.*s", (int)strlen(text) - 1, text); // without its full stop
}

void say_constraints(Prose *prose, IndexList constraints) {
  const Puzzle *puzzle = prose->puzzle;
  for (int i = 0, alike = 1; i < constraints.count; i += alike) {
    const int *at = &constraints.at[i];
    for (alike = 1; i + alike < constraints.count && same_counts(puzzle, *at, at[alike]);)
      alike++;
    if (i)
      say(prose, i + alike == constraints.count ? ", and " : ", ");
    if (*at >= puzzle->clue_count) {
      say_rule(prose, &puzzle->rules.items[*at - puzzle->clue_count]);
      continue;
    }
    for (int n = 0; n < alike; n++) {
      say_separator(prose, n, alike, " and ");
      say_guess(prose, at[n]);
    }
    const Clue *clue = &puzzle->clues[*at];
    if (clue->given & CLUE_MARKS) {
      say(prose, " is marked %s", marks_text(clue->marks, puzzle->length).string);
    } else {
      say(prose, alike > 1 ? " each have " : " has ");
      say_feedback(prose, clue);
    }
  }
}
