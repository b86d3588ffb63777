#include "handlers/fields/puzzle.h"

#include "handlers/fields/puzzle_text.h"
#include "handlers/fields/rules.h"
#include "solvers/base/text.h"
#include "solvers/pin/score.h"

enum { LONGEST_NAME = 64 };

// The length is 0 unless it is given.
static void read_shape(const Field *root, bool distinct, Puzzle *puzzle) {
  const Limits *limits = root->call->limits;
  Field alphabet = field_get(root, "alphabet");
  field_alphabet(alphabet, &puzzle->alphabet);
  field_within_limit(alphabet, (size_t)puzzle->alphabet.size, limits->max_pin_symbols, "symbols");
  puzzle->length = (int)field_amount(field_get(root, "length"), 1, limits->max_pin_length, 0);
  puzzle->distinct = field_bool(field_get(root, "distinct"), distinct);
  puzzle->clue_count = 0;
  puzzle->names = NULL;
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

// With "legend" and no "alphabet", its keys are the alphabet.
static void read_legend(const Field *root, Puzzle *puzzle) {
  Field legend = field_get(root, "legend");
  if (!field_given(legend))
    return;
  if (!cJSON_IsObject(legend.json) || !legend.json->child) {
    field_fail(legend, PROBLEM_INVALID_FIELD,
               "must be an object that names symbols, such as {\"R\": \"red\"}.");
    return;
  }
  bool has_alphabet = field_given(field_get(root, "alphabet"));
  const char *by_symbol[128] = {0};
  char keys[ALPHABET_MAX + 1] = "";
  for (const cJSON *json = legend.json->child; json && !call_failed(root->call);
       json = json->next) {
    Field entry = {root->call, json, &legend, json->string, 0};
    char symbol = *json->string;
    if (!is_printable(symbol) || json->string[1])
      field_fail(entry, PROBLEM_INVALID_FIELD,
                 "is not one symbol. Make each key one printable ASCII character.");
    else if (by_symbol[(int)symbol])
      field_fail(entry, PROBLEM_INVALID_FIELD, "is given twice. Give it once.");
    else if (has_alphabet && alphabet_index(&puzzle->alphabet, symbol) < 0)
      field_fail(entry, PROBLEM_INVALID_FIELD,
                 "is not in the alphabet %s. Remove it, or add it there.",
                 puzzle->alphabet.symbols);
    else if (!cJSON_IsString(json) || !*json->valuestring)
      field_fail(entry, PROBLEM_INVALID_FIELD, "must be a name, such as \"red\".");
    else if (field_within_limit(entry, strlen(json->valuestring), LONGEST_NAME, "bytes"))
      by_symbol[(int)(keys[strlen(keys)] = symbol)] = json->valuestring;
  }
  const char **names = call_alloc(root->call, ALPHABET_MAX, sizeof *names);
  if (!field_within_limit(legend, strlen(keys), root->call->limits->max_pin_symbols, "symbols"))
    return;
  if (!has_alphabet)
    alphabet_init(&puzzle->alphabet, keys);
  for (int i = 0; i < puzzle->alphabet.size; i++)
    names[i] = by_symbol[(int)puzzle->alphabet.symbols[i]];
  puzzle->names = names;
}

// Of equal symbols that are not in place, Wordle marks the first ones Y.
static void warn_of_impossible_marks(Report *report, const Puzzle *puzzle) {
  for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++) {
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
      report_warn(report, "impossible_marks", 0,
                  "No code gives %s the marks %s: of equal symbols, the first get Y. Write %s.",
                  text_excerpt(text_of(code_text(puzzle, &clue->guess).string)).string,
                  text_excerpt(text_of(marks_text(clue->marks, puzzle->length).string)).string,
                  marks_text(proper, puzzle->length).string);
  }
}

void field_puzzle(const Field *root, Puzzle *puzzle) {
  Field clues = field_get(root, "clues");
  Field guesses = field_get(root, "guesses");
  field_excludes(clues, guesses);
  Text text = field_text(root, field_given(clues) ? clues : guesses);
  read_shape(root, field_given(guesses), puzzle);
  read_legend(root, puzzle);
  Reading reading;
  field_puzzle_text(root, text, puzzle, &reading);
  read_guesses(guesses, puzzle);
  read_clues(clues, puzzle);
  read_rules(root, puzzle);
  finish_puzzle_text(root, puzzle, &reading);
  if (!call_failed(root->call))
    warn_of_impossible_marks(&root->call->report, puzzle);
}
