#include "handlers/fields/puzzle.h"

#include <math.h>

#include "handlers/fields/puzzle_text.h"
#include "handlers/fields/rules.h"
#include "handlers/fields/symbols.h"
#include "handlers/fields/words.h"
#include "solvers/base/text.h"
#include "solvers/pin/score.h"

// The length is 0 unless it is given.
static void read_shape(const Field *root, bool distinct, Field secret, Puzzle *puzzle) {
  const Limits *limits = root->call->limits;
  field_pin_symbols(root, secret, puzzle);
  puzzle->length = (int)field_amount(field_get(root, "length"), 1, limits->max_pin_length, 0);
  puzzle->distinct = field_bool(field_get(root, "distinct"), distinct);
  puzzle->clue_count = 0;
  puzzle->rules = (RuleList){0};
}

Code field_code(Field field, Puzzle *puzzle) {
  const char *symbols = field_code_symbols(field, puzzle);
  Text guess = text_of(symbols ? symbols : "");
  size_t known = alphabet_span(&puzzle->alphabet, guess);
  if (!field_within_limit(field, guess.size, field.call->limits->max_pin_length, "length.too_long"))
    return (Code){{0}};
  if (!puzzle->length)
    puzzle->length = (int)guess.size;
  bool may_lack_zeros = cJSON_IsNumber(field.json) && guess.size < (size_t)puzzle->length;
  if (!guess.size)
    FIELD_REFUSE(field, "code.empty", ARG("example", "5726"));
  else if (guess.size != (size_t)puzzle->length)
    FIELD_REFUSE(field, may_lack_zeros ? "code.lost_zero" : "code.wrong_length",
                 ARG("count", guess.size), ARG("length", puzzle->length));
  else if (known < guess.size)
    FIELD_REFUSE(field, "code.foreign_symbol", ARG("symbol", guess.data[known]),
                 ARG("symbols", puzzle->alphabet.symbols), FIELD("alphabet", "alphabet"));
  return call_failed(field.call) ? (Code){{0}} : code_parse(&puzzle->alphabet, guess);
}

// 0 if it is no guess.
static size_t written_length(const cJSON *guess) {
  if (!cJSON_IsNumber(guess))
    return cJSON_IsString(guess) ? strnlen(guess->valuestring, PIN_MAX_LENGTH + 1) : 0;
  return digits_in((uint64_t)fmin(fabs(guess->valuedouble), FIELD_MAX_INTEGER));
}

// The length of most of the guesses, so that the odd one is refused. Of two that are as common it
// is the first, unless that is a shorter number, which may have lost its zeros.
static int usual_length(Field list) {
  uint16_t votes[PIN_MAX_LENGTH + 1] = {0};
  size_t usual = 0;
  bool is_number = false;
  for (const cJSON *item = list.json->child; item; item = item->next) {
    const cJSON *guess = item->child ? cJSON_GetObjectItemCaseSensitive(item, "guess") : item;
    size_t length = written_length(guess);
    if (!length || length > list.call->limits->max_pin_length)
      continue;
    if (++votes[length] + (is_number && length > usual) > votes[usual]) {
      usual = length;
      is_number = cJSON_IsNumber(guess);
    }
  }
  return (int)usual;
}

static void read_guesses(Field guesses, Puzzle *puzzle) {
  if (field_list(guesses, guesses.call->limits->max_clues) && !puzzle->length && !puzzle->names)
    puzzle->length = usual_length(guesses);
  FIELD_FOR_EACH (guess, &guesses)
    puzzle->clues[puzzle->clue_count++] = clue_of_pierre(field_code(guess, puzzle));
}

static Marks read_marks(Field field, int length) {
  const char *written = field_symbols(field);
  Marks marks = {0};
  if (written && (strlen(written) != (size_t)length || written[strspn(written, "GYgy-")]))
    FIELD_REFUSE(field, "marks.malformed", ARG("length", length));
  for (int i = 0; written && !call_failed(field.call) && i < length; i++) {
    marks.in_place |= written[i] == 'G' || written[i] == 'g' ? bit(i) : 0;
    marks.elsewhere |= written[i] == 'Y' || written[i] == 'y' ? bit(i) : 0;
  }
  return marks;
}

static Clue read_clue(Field field, Puzzle *puzzle) {
  static const struct {
    const char *key;
    unsigned part;
  } COUNTS[] = {{"exact", CLUE_EXACT}, {"misplaced", CLUE_MISPLACED}, {"present", CLUE_PRESENT}};
  field_object(field, KEYS("guess", "exact", "misplaced", "present", "marks", "text"));
  Clue clue =
      clue_about(field_code(field_required(field_get(&field, "guess"), "missing.guess"), puzzle));
  Field marks = field_get(&field, "marks");
  for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
    Field count = field_get(&field, COUNTS[i].key);
    field_excludes(count, marks);
    if (field_given(count))
      clue_give(&clue, COUNTS[i].part, field_bounds(count, 0, clue.exact));
  }
  if (field_given(marks)) {
    clue.given = CLUE_MARKS;
    clue.marks = read_marks(marks, puzzle->length);
  }
  field_string(field_get(&field, "text"));
  if (!clue.given)
    report_warn(&field.call->report, "no_feedback", 0,
                MESSAGE("clue.no_feedback", ARG("index", field.index), FIELD("field", "clues")));
  return clue;
}

static void read_clues(Field clues, Puzzle *puzzle) {
  if (field_list(clues, clues.call->limits->max_clues) && !puzzle->length && !puzzle->names)
    puzzle->length = usual_length(clues);
  FIELD_FOR_EACH (clue, &clues)
    puzzle->clues[puzzle->clue_count++] = read_clue(clue, puzzle);
}

// Last, as rules need the length and the alphabet.
static void read_rules(const Field *root, Puzzle *puzzle) {
  WordList words = field_words(root, "words", puzzle);
  if (!puzzle->length)
    puzzle->length = field_words_length(root, words);
  RuleList rules = field_rules(field_get(root, "rules"), &puzzle->alphabet, puzzle->length);
  field_set_rules(root, words, rules, puzzle);
}

void field_code_space(const Field *root, bool distinct, Field example, Puzzle *puzzle, Code *code) {
  read_shape(root, distinct, field_get(root, "secret"), puzzle);
  if (field_given(example))
    *code = field_code(example, puzzle);
  read_rules(root, puzzle);
}

// Of equal symbols that are not in place, Wordle marks the first ones Y.
static void warn_of_impossible_marks(Report *report, const Puzzle *puzzle) {
  FOR_EACH (const Clue, clue, puzzle->clues, puzzle->clue_count) {
    if (!(clue->given & CLUE_MARKS))
      continue;
    int spare[PIN_MAX_SYMBOLS] = {0};
    Marks proper = {.in_place = clue->marks.in_place};
    for (uint64_t rest = clue->marks.elsewhere; rest; rest &= rest - 1)
      spare[clue->guess.at[lowest_bit(rest)]]++;
    for (int i = 0; i < puzzle->length; i++)
      proper.elsewhere |=
          !(proper.in_place & bit(i)) && spare[clue->guess.at[i]]-- > 0 ? bit(i) : 0;
    if (proper.elsewhere != clue->marks.elsewhere)
      report_warn(
          report, "impossible_marks", 0,
          MESSAGE(
              "marks.impossible",
              ARG("guess", text_excerpt(text_of(code_text(puzzle, &clue->guess).string)).string),
              ARG("marks",
                  text_excerpt(text_of(marks_text(clue->marks, puzzle->length).string)).string),
              ARG("proper", marks_text(proper, puzzle->length).string)));
  }
}

void field_puzzle_with(const Field *root, Field other, Puzzle *puzzle, Code *code) {
  Field clues = field_get(root, "clues");
  Field guesses = field_get(root, "guesses");
  field_excludes(clues, guesses);
  Text text = field_text(root, field_given(clues) ? clues : guesses);
  read_shape(root, field_given(guesses), (Field){0}, puzzle);
  bool is_text = field_puzzle_text(root, text, puzzle);
  if (!is_text) {
    read_guesses(guesses, puzzle);
    read_clues(clues, puzzle);
  }
  if (field_given(other))
    *code = field_code(other, puzzle);
  if (!is_text)
    read_rules(root, puzzle);
  if (!call_failed(root->call))
    warn_of_impossible_marks(&root->call->report, puzzle);
}

void field_puzzle(const Field *root, Puzzle *puzzle) {
  field_puzzle_with(root, (Field){.call = root->call}, puzzle, &(Code){{0}});
}
