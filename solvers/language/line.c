#include "solvers/language/line.h"

#include "solvers/base/words.h"
#include "solvers/language/lettering.h"

enum { LONGEST_ORDINAL = 3, LONGEST_LEAD_IN = 200 };

static int value_of(const char *digits, const char *end) {
  int value = 0;
  for (; digits < end; digits++)
    value = value * 10 + (*digits - '0');
  return value;
}

// So that the number before it cannot be one of its symbols.
static bool opens_with_long_guess(const char *at, const char *end) {
  const char *after = at;
  while (after < end && (is_digit(*after) || (*after >= 'A' && *after <= 'Z')))
    after++;
  return after - at >= LONGEST_ORDINAL && !(is_digit(*at) && is_letter(at[1]));
}

// Passes "2)", "2.", "(2)" or "#2". A number that could be a guess, as in "(12)", "682)" or
// "12: 10", passes only if it is the line's own ordinal.
static const char *skip_ordinal(const char *start, const char *end, int ordinal, bool labelled) {
  const char *digits = start + (start < end && is_one_of(*start, "#("));
  const char *at = words_skip_digits(digits, end);
  if (at == digits || at - digits > LONGEST_ORDINAL)
    return start;
  bool in_turn = *digits != '0' && value_of(digits, at) == ordinal;
  if (at == end)
    return in_turn && labelled ? end : start;
  bool plausible = in_turn || (at - digits < LONGEST_ORDINAL && *start != '(');
  bool spaced = at + 1 == end || at[1] == ' ';
  if (!plausible)
    return start;
  if (*at == ')' || (*at == '.' && spaced) || (*at == ':' && (in_turn || labelled)))
    return at + 1;
  const char *next = words_skip_any(at, end, " ,;|");
  size_t dash = text_dash(text_between(next, end));
  next = words_skip_any(next + dash, end, " ");
  if (in_turn && next > at && ((labelled && dash) || opens_with_long_guess(next, end)))
    return next;
  return *start == '#' && *at == ' ' ? at : start;
}

static const char *skip_bullet(const char *at, const char *end) {
  uint32_t c = 0;
  size_t size = text_character(text_between(at, end), &c);
  bool bullet = c == '*' || c == 0x2022 || text_dash(text_between(at, end));
  bool lettered = end - at > 2 && is_letter(*at) && is_one_of(at[1], ").") && at[2] == ' ';
  if (lettered)
    return at + 3;
  return (bullet || c == '|') && at + size < end && at[size] == ' ' ? at + size + 1 : at;
}

// The word that announces guesses, if one comes before any digit.
static Text find_label(Text text) {
  size_t size = 0;
  while (size < MIN(text.size, LONGEST_LEAD_IN) && !is_digit(text.data[size]))
    size++;
  for (Text rest = {text.data, size}, word; words_next(&rest, &word);)
    if (words_include(WORDS("guess", "guesses", "guessed", "try", "tries", "tried", "attempt",
                            "attempts", "clue", "clues", "hint", "hints", "turn", "round", "row"),
                      word))
      return word;
  return (Text){0};
}

static void strip_label(Line *line, int ordinal) {
  const char *end = text_end(line->text);
  const char *start = skip_bullet(line->text.data, end);
  Text label = find_label(text_between(start, end));
  const char *at = start;
  if (label.size) {
    line->lead_in = text_trim(text_between(start, label.data));
    at = words_skip_any(text_end(label), end, " :=");
  }
  line->body = text_between(skip_ordinal(at, end, ordinal, label.size), end);
}

// "Total guesses: 6" and "Attempts 2024" announce no guess.
static bool is_heading(const Line *line) {
  Text label = text_trim(text_between(line->text.data, line->body.data));
  Text body = text_trim(line->body);
  if (!label.size || words_skip_digits(body.data, text_end(body)) != text_end(body))
    return false;
  return (line->lead_in.size && body.size < 3) || is_one_of(text_end(label)[-1], "sS");
}

// The length that the first guess has, if `text` is nothing but guesses; else 0.
static size_t read_list(const LineContext *context, Text text) {
  size_t size = 0;
  for (Lettering item; lettering_next(context->alphabet, &text, context->length != 1, &item);) {
    if (item.spaced && context->length && item.size != (size_t)context->length)
      return 0;
    size = size ? size : item.size;
  }
  return lettering_list_ends(text) ? size : 0;
}

// Passes the "Code" of "Clue 1: Code 6 8 2".
static Text skip_introduction(Text text) {
  const char *end = text_end(text);
  const char *start = words_skip_any(text.data, end, " ");
  Text word = text_between(start, words_skip_letters(start, end));
  if (!words_include(WORDS("code", "number", "pin", "guess", "in", "for", "with"), word))
    return text;
  return text_between(words_skip_any(text_end(word), end, " :"), end);
}

static bool is_possible(const Clue *clue, size_t length) {
  return clue->exact.min <= (int64_t)length && clue->misplaced.min <= (int64_t)length;
}

// Tries each place where the guess could end.
static void read_clue(const LineContext *context, Text text, Line *line) {
  Lettering guess;
  if (words_date(text_trim(text)) ||
      !lettering_read(context->alphabet, text, context->length != 1, &guess))
    return;
  size_t longest = MIN(guess.size, PIN_MAX_LENGTH);
  // The feedback takes up at most two numbers, or a mark for each symbol.
  for (size_t size = guess.spaced ? MAX(guess.size / 2, 2) : guess.size; size <= longest; size++) {
    if (guess.spaced && context->length && size != (size_t)context->length)
      continue;
    Reading reading;
    Text feedback = text_between(guess.ends[size - 1], text_end(text));
    if (!feedback_read(feedback, (int)size, context->columns, &reading)) {
      line->reading.unknown = reading.unknown;
    } else if (context->length || size == guess.size || is_possible(&reading.clue, size)) {
      reading.clue.guess = code_parse(context->alphabet, (Text){guess.symbols, size});
      line->reading = reading;
      line->guess = text_between(guess.text.data, feedback.data);
      line->clue_length = size;
      line->ways++;
    }
  }
}

static void read_body(const LineContext *context, Line *line) {
  read_clue(context, line->body, line);
  Text introduced = skip_introduction(line->body);
  if (!line->ways && introduced.data != line->body.data)
    read_clue(context, introduced, line);
  size_t listed = is_heading(line) ? 0 : read_list(context, line->body);
  if (line->ways && listed == line->clue_length) {
    // "682 1 0" is a list too, but an uneven one.
    Text rest = line->body;
    for (Lettering item; lettering_next(context->alphabet, &rest, context->length != 1, &item);)
      listed = item.size == listed ? listed : 0;
  }
  line->list_length = listed;
  line->ways += listed != 0;
}

static bool has_words(Text text) {
  for (size_t i = 0; i < text.size; i++)
    if (!is_one_of(text.data[i], " ,;:|\"'`[](){}-=_*+#~"))
      return true;
  return false;
}

Line line_read(const LineContext *context, Text text) {
  text = text_trim(text);
  Line line = {.text = text, .body = text, .blank = !text.size};
  if (line.blank)
    return line;
  // In an alphabet of letters, TRY is a guess and not a label.
  if (is_letter(*text.data))
    read_body(context, &line);
  if (line.clue_length || (line.ways && !memchr(text.data, ':', text.size)))
    return line;
  line = (Line){.text = text};
  strip_label(&line, context->ordinal);
  read_body(context, &line);
  bool numbered = line.body.data > text.data && !line.lead_in.size &&
                  !is_letter(line.body.data[-1]) && strpbrk(text_excerpt(text).string, "123456789");
  line.blank = !line.ways && !has_words(numbered ? line.body : text);
  return line;
}
