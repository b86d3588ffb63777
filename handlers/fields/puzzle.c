#include "handlers/fields/puzzle.h"

#include "handlers/fields/rules.h"
#include "solvers/base/text.h"
#include "solvers/language/read.h"

// The length is 0 unless it is given.
static void read_shape(const Field *root, bool distinct, Puzzle *puzzle) {
  const Limits *limits = root->call->limits;
  Field alphabet = field_get(root, "alphabet");
  field_alphabet(alphabet, &puzzle->alphabet);
  field_within_limit(alphabet, (size_t)puzzle->alphabet.size, limits->max_pin_symbols, "symbols");
  puzzle->length = (int)field_amount(field_get(root, "length"), 1, limits->max_pin_length, 0);
  puzzle->distinct = field_bool(field_get(root, "distinct"), distinct);
  puzzle->clue_count = 0;
}

// The first guess sets the puzzle's length, unless it has one.
static Code read_guess(Field field, Puzzle *puzzle) {
  const char *symbols = field_guess(field);
  Text guess = text_of(symbols ? symbols : "");
  size_t known = alphabet_span(&puzzle->alphabet, guess);
  if (!field_within_limit(field, guess.size, field.call->limits->max_pin_length, "positions"))
    return (Code){{0}};
  if (!puzzle->length)
    puzzle->length = (int)guess.size;
  if (!guess.size)
    field_fail(field, PROBLEM_INVALID_FIELD, "is empty. Give a code such as \"5726\".");
  else if (guess.size != (size_t)puzzle->length)
    field_fail(field, PROBLEM_INVALID_FIELD, "has %zu symbol%s, but the code has %d. %s",
               guess.size, plural((int64_t)guess.size), puzzle->length,
               cJSON_IsNumber(field.json) ? "Put it in quotes to keep a leading 0."
                                          : "Make them equally long.");
  else if (known < guess.size)
    field_fail(field, PROBLEM_INVALID_FIELD,
               "holds '%c', which is not in the alphabet %s. List every symbol in \"alphabet\".",
               guess.data[known], puzzle->alphabet.symbols);
  return call_failed(field.call) ? (Code){{0}} : code_parse(&puzzle->alphabet, guess);
}

static void read_guesses(Field guesses, Puzzle *puzzle) {
  field_list(guesses, guesses.call->limits->max_clues);
  FIELD_FOR_EACH (guess, &guesses)
    puzzle->clues[puzzle->clue_count++] = clue_of_pierre(read_guess(guess, puzzle));
}

static Marks read_marks(Field field, int length) {
  const char *written = field_symbols(field);
  Marks marks = {0};
  if (written && (strlen(written) != (size_t)length || written[strspn(written, "GYgy-")]))
    field_fail(
        field, PROBLEM_INVALID_FIELD,
        "must have one mark for each of the %d positions: G in place, Y elsewhere, - neither.",
        length);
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
  Clue clue = clue_about(
      read_guess(field_required(field_get(&field, "guess"), "the code that was tried"), puzzle));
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
    report_warn(
        &field.call->report, "no_feedback", 0,
        "\"clues\"[%zu] has no exact, misplaced, present or marks, so it rules nothing out.",
        field.index);
  return clue;
}

static void read_clues(Field clues, Puzzle *puzzle) {
  field_list(clues, clues.call->limits->max_clues);
  FIELD_FOR_EACH (clue, &clues)
    puzzle->clues[puzzle->clue_count++] = read_clue(clue, puzzle);
}

// Last, as rules need the length and the alphabet. If the solver's budget ends here, the solver
// will say so.
static void read_rules(const Field *root, Puzzle *puzzle) {
  if (!puzzle->length)
    puzzle->length = PIN_DEFAULT_LENGTH;
  RuleList rules = field_rules(field_get(root, "rules"), &puzzle->alphabet, puzzle->length);
  puzzle_set_rules(&root->call->budget, puzzle, rules);
}

void field_code_space(const Field *root, bool distinct, Field example, Puzzle *puzzle, Code *code) {
  read_shape(root, distinct, puzzle);
  if (field_given(example))
    *code = read_guess(example, puzzle);
  read_rules(root, puzzle);
}

// On the I/O budget, so that even a request whose time is up can say what it was asked.
static void read_text(const Field *root, Text text, Puzzle *puzzle) {
  Call *call = root->call;
  Alphabet alphabet = puzzle->alphabet;
  PuzzleSetting setting = {
      .length = puzzle->length,
      .alphabet = field_given(field_get(root, "alphabet")) ? &alphabet : NULL,
      .distinct_given = field_given(field_get(root, "distinct")),
      .distinct = puzzle->distinct,
      .max_length = (int)call->limits->max_pin_length,
      .max_symbols = (int)call->limits->max_pin_symbols,
      .max_clues = (int)call->limits->max_clues,
  };
  if (!call_failed(call))
    call_check(call, puzzle_read_text(&call->io_budget, &call->report, text, &setting, puzzle));
}

void field_puzzle(const Field *root, Puzzle *puzzle) {
  Field clues = field_get(root, "clues");
  Field guesses = field_get(root, "guesses");
  field_excludes(clues, guesses);
  Text text = field_text(root, field_given(clues) ? clues : guesses);
  read_shape(root, field_given(guesses), puzzle);
  if (text.data)
    read_text(root, text, puzzle);
  read_guesses(guesses, puzzle);
  read_clues(clues, puzzle);
  read_rules(root, puzzle);
}
