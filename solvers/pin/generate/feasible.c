// Demands that no puzzle can meet, refused before any work.
#include <math.h>

#include "solvers/pin/generate/generate.h"

// `key` is the field to change.
#define REFUSE(key, ...) REPORT_UNSATISFIABLE(report, __VA_ARGS__, FIELD("field", key))

static Status check_pierre(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  if (spec->has_difficulty && spec->difficulty == DIFFICULTY_EASY)
    return REFUSE("difficulty", "generate.easy_pierre");
  if (puzzle->length == 1 || puzzle->alphabet.size == 1)
    return REFUSE(puzzle->length == 1 ? "length" : "alphabet", "generate.tiny_pierre");
  if (spec->clue_count && spec->clue_count < puzzle->length)
    return REFUSE("clue_count", "generate.unshown_positions", ARG("length", puzzle->length));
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

static Status check_clue_count(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  int length = puzzle->length;
  double symbols = puzzle->alphabet.size;
  double guesses = spec->style == STYLE_PIERRE ? length * pow(symbols - 1, length - 1)
                                               : pow(symbols, length) - 1;
  if (spec->clue_count > guesses + 0.5)
    return REFUSE("clue_count", "generate.too_few_guesses", ARG("count", llround(guesses)));
  if (spec->clue_count == 1 && !puzzle->rules.count && one_clue_is_too_few(spec, puzzle))
    return REFUSE("clue_count", spec->secret ? "generate.one_clue_for_secret" : "generate.one_clue",
                  ARG("length", length));
  return STATUS_OK;
}

Status spec_check(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle) {
  if (puzzle->distinct && puzzle->length > puzzle->alphabet.size)
    return REFUSE("length", "generate.too_few_symbols", ARG("length", puzzle->length),
                  ARG("symbols", puzzle->alphabet.size));
  char repeated = spec->secret ? code_forbidden_repeat(puzzle, spec->secret) : '\0';
  if (repeated)
    return REFUSE("secret", "secret.repeats", ARG("symbol", repeated),
                  FIELD("distinct", "distinct"));
  if (spec->style == STYLE_PIERRE)
    TRY(check_pierre(report, spec, puzzle));
  bool needs_pairs = spec->has_difficulty && spec->difficulty != DIFFICULTY_EASY;
  if (needs_pairs && (spec->clue_count == 1 || puzzle->length == 1))
    return REFUSE("difficulty", puzzle->length == 1 ? "generate.one_position_is_easy"
                                                    : "generate.one_clue_is_easy");
  if (spec->style != STYLE_RIDDLE)
    return check_clue_count(report, spec, puzzle);
  if (spec->clue_count == 1 && !puzzle->rules.count)
    return REFUSE("clue_count", "riddle.one_condition");
  return STATUS_OK;
}
