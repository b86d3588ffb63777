#include "solvers/pin/generate/feasible.h"

#include <math.h>

#include "solvers/base/text.h"
#include "solvers/language/describe.h"
#include "solvers/pin/constraint.h"

#define REFUSE(...) report_refuse(report, STATUS_UNSATISFIABLE, NOWHERE, __VA_ARGS__)

static Status check_secret(Budget *budget, Report *report, const Puzzle *puzzle,
                           const Code *secret) {
  char repeated = code_forbidden_repeat(puzzle, secret);
  if (repeated)
    return REFUSE("The secret repeats '%c', but its symbols are to be distinct. Change it, or "
                  "use the style \"lock\" or \"exact\" with \"distinct\" false.",
                  repeated);
  Constraints rules; // there are no clues yet
  TRY(constraints_of(budget, puzzle, &rules));
  for (int i = 0; i < rules.count; i++) {
    bool holds = false;
    TRY(constraint_holds(&rules.items[i], secret, &holds));
    if (!holds)
      return REFUSE("The secret breaks rule %d, so change one of them. %s", i,
                    rule_describe(rules.items[i].rule).string);
  }
  return STATUS_OK;
}

static Status check_pierre(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  if (spec->has_difficulty && spec->difficulty == DIFFICULTY_EASY)
    return REFUSE(
        "Pierre puzzles are not made easy, as one such clue alone seldom rules out a digit. For an "
        "easy puzzle, use the style \"lock\".");
  if (puzzle->length == 1 || puzzle->alphabet.size == 1)
    return REFUSE("A Pierre guess has one symbol right and the others wrong, which takes at least "
                  "two positions and two symbols. Add some, or use the style \"exact\".");
  if (spec->clue_count && spec->clue_count < puzzle->length)
    return REFUSE("Each Pierre guess shows one position, so %d positions need at least %d clues. "
                  "Raise \"clue_count\" or leave it out.",
                  puzzle->length, puzzle->length);
  return STATUS_OK;
}

// A lone clue's guess is wrong somewhere. With symbols to spare, the secret could be otherwise
// there and get the same feedback. The exception is a lock whose guess only rearranges the secret,
// in a way that can be undone in one way: 111222 for 222111. That takes a secret chosen for it.
static bool one_clue_is_too_few(const PuzzleSpec *spec, const Puzzle *puzzle) {
  int length = puzzle->length;
  int symbols = puzzle->alphabet.size;
  if (spec->style == STYLE_EXACT)
    return symbols >= (puzzle->distinct ? length + 2 : 3);
  if (length < 3 || symbols < length + 2)
    return false;
  if (puzzle->distinct || !spec->secret)
    return true;
  int like_first = 0;
  uint64_t used = 0;
  for (int position = 0; position < length; position++) {
    like_first += spec->secret->at[position] == spec->secret->at[0];
    used |= bit(spec->secret->at[position]);
  }
  return count_bits(used) != 2 || 2 * like_first != length;
}

static Status check_riddle(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  if (spec->clue_count == 1 && !puzzle->rules.count)
    return REFUSE("No condition of a riddle fixes a position alone, so it takes at least two. "
                  "Raise \"clue_count\" or leave it out.");
  return STATUS_OK;
}

static Status check_clue_count(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  int length = puzzle->length;
  double symbols = puzzle->alphabet.size;
  double guesses = spec->style == STYLE_PIERRE ? length * pow(symbols - 1, length - 1)
                                               : pow(symbols, length) - 1;
  if (spec->clue_count > guesses + 0.5)
    return REFUSE("There are only %.0f different guesses for such a code. Lower \"clue_count\".",
                  guesses);
  if (spec->clue_count == 1 && !puzzle->rules.count && one_clue_is_too_few(spec, puzzle))
    return REFUSE("One clue cannot single out %s of %d symbols: another code would get "
                  "the same feedback. Raise \"clue_count\" or leave it out.",
                  spec->secret ? "this code" : "a random code", length);
  return STATUS_OK;
}

Status spec_check(Budget *budget, Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  if (puzzle->distinct && puzzle->length > puzzle->alphabet.size)
    return REFUSE("A code of %d different symbols cannot be made from %d. Shorten it, widen the "
                  "alphabet, or allow repeats.",
                  puzzle->length, puzzle->alphabet.size);
  if (spec->secret)
    TRY(check_secret(budget, report, puzzle, spec->secret));
  if (spec->style == STYLE_PIERRE)
    TRY(check_pierre(report, spec, puzzle));
  bool needs_pairs = spec->has_difficulty && spec->difficulty != DIFFICULTY_EASY;
  if (needs_pairs && (spec->clue_count == 1 || puzzle->length == 1))
    return REFUSE(
        "With one %s, single clues tell all, so the puzzle can only be easy. Drop \"difficulty\".",
        puzzle->length == 1 ? "position" : "clue");
  if (spec->style == STYLE_RIDDLE)
    return check_riddle(report, spec, puzzle);
  return check_clue_count(report, spec, puzzle);
}
