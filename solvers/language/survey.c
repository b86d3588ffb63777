// The first passes over the text: what is the code like?
#include "solvers/base/words.h"
#include "solvers/language/lettering.h"
#include "solvers/language/reader.h"
#include "solvers/language/statement.h"

enum { WORK_PER_BYTE = 200, LONG_LINE = 1 << 16 };

Pass reader_start(const PuzzleReader *reader) {
  const Puzzle *puzzle = reader->puzzle;
  return (Pass){.rest = reader->text,
                .context = {.alphabet = &puzzle->alphabet, .length = puzzle->length, .ordinal = 1}};
}

Status reader_next(const PuzzleReader *reader, Pass *pass, Text *line) {
  text_next_line(&pass->rest, line);
  pass->number++;
  size_t work = (line->size + 1) * WORK_PER_BYTE;
  TRY(line->size > LONG_LINE ? budget_afford(reader->budget, work) : STATUS_OK);
  *line = text_trim(*line);
  return budget_spend(reader->budget, work);
}

bool reader_is_rule(Text line) {
  return line.size > 6 && memcmp(line.data, "Rule: ", 6) == 0;
}

bool reader_is_statement(Text line) {
  Statement statement;
  if (!line.size || line.size > LONGEST_STATEMENTS)
    return false;
  for (Text sentence; statement_next_sentence(&line, &sentence);)
    if (!statement_read(sentence, &statement))
      return false;
  return true;
}

static Status adopt(const PuzzleReader *reader, Text sentence, const Statement *said,
                    Statement *known) {
  const char *field = NULL;
  if (said->length && known->length && said->length != known->length)
    field = "length";
  if (said->distinct_given && known->distinct_given && said->distinct != known->distinct)
    field = "distinct";
  if (said->alphabet.size && known->alphabet.size &&
      strcmp(said->alphabet.symbols, known->alphabet.symbols) != 0)
    field = "alphabet";
  if (field)
    return REFUSE(reader, STATUS_INVALID_TEXT, sentence.data,
                  "\"%s\" disagrees with the %s that a field or an earlier line gave. Remove one.",
                  text_excerpt(sentence).string, field);
  if (said->length > reader->setting->max_length)
    return REFUSE(reader, STATUS_OVER_LIMIT, sentence.data,
                  "The length is %d, and the limit is %d. Use a shorter code.", said->length,
                  reader->setting->max_length);
  known->length = MAX(known->length, said->length);
  if (said->distinct_given)
    known->distinct = said->distinct;
  known->distinct_given |= said->distinct_given;
  if (said->alphabet.size)
    known->alphabet = said->alphabet;
  return STATUS_OK;
}

static Status read_statements(const PuzzleReader *reader, Statement *known) {
  for (Pass pass = reader_start(reader); pass.rest.size;) {
    Text line;
    TRY(reader_next(reader, &pass, &line));
    if (reader_is_rule(line) || line.size > LONGEST_STATEMENTS)
      continue;
    Statement said;
    for (Text sentence; statement_next_sentence(&line, &sentence);)
      if (statement_read(sentence, &said))
        TRY(adopt(reader, sentence, &said, known));
  }
  return STATUS_OK;
}

// The first lines that can be read in one way only, and the first that cannot.
typedef struct {
  Line clue, list, doubtful;
  int lists;
  bool sentences; // some line is feedback alone
} Evidence;

static Status gather(const PuzzleReader *reader, Evidence *evidence) {
  for (Pass pass = reader_start(reader); pass.rest.size && !evidence->clue.ways;) {
    Text text;
    TRY(reader_next(reader, &pass, &text));
    if (!text.size || reader_is_rule(text) || reader_is_statement(text) ||
        feedback_read_header(text, &pass.context.columns))
      continue;
    Line line = line_read(&pass.context, text);
    Reading reading;
    bool could_be_list = line.list_length == evidence->list.list_length;
    if (evidence->lists && !could_be_list && !line.blank &&
        feedback_read(text, (int)MIN(evidence->list.list_length, PIN_MAX_LENGTH),
                      pass.context.columns, &reading)) {
      evidence->sentences = true;
      break;
    }
    pass.context.ordinal += line.ways > 0;
    if (line.ways > 1 && !evidence->doubtful.ways)
      evidence->doubtful = line;
    else if (line.ways == 1 && line.clue_length > !pass.context.length)
      evidence->clue = line;
    else if (line.ways == 1 && line.list_length && !evidence->lists++)
      evidence->list = line;
  }
  return STATUS_OK;
}

static Status take_length_of_list(const PuzzleReader *reader, const Evidence *evidence) {
  const Alphabet *alphabet = &reader->puzzle->alphabet;
  Text rest = evidence->list.body;
  Lettering guess;
  lettering_next(alphabet, &rest, true, &guess);
  bool alone = evidence->lists == 1 && !evidence->sentences && lettering_list_ends(rest);
  if (alone && guess.size > (size_t)alphabet->size)
    return REFUSE_JOINED(reader, STATUS_INVALID_TEXT, guess.text.data,
                         "\"%s\" looks like several guesses run together."
                         " If it is one guess, give length.",
                         text_excerpt(guess.text).string);
  if (guess.size == 1)
    return REFUSE(reader, STATUS_INVALID_TEXT, guess.text.data,
                  "\"%c\" may be a line number, a guess or a part of one. Write each guess without "
                  "spaces and number lines as \"1)\", or give length 1.",
                  guess.symbols[0]);
  if (guess.size > (size_t)reader->setting->max_length)
    return REFUSE(reader, STATUS_OVER_LIMIT, guess.text.data,
                  "This guess has %zu symbols, and the limit is %d. Use a shorter code.",
                  guess.size, reader->setting->max_length);
  reader->puzzle->length = (int)guess.size;
  return STATUS_OK;
}

static Status take_length(const PuzzleReader *reader, const Evidence *evidence) {
  const Line *clue = &evidence->clue;
  if (clue->clue_length > (size_t)reader->setting->max_length)
    return REFUSE(reader, STATUS_OVER_LIMIT, clue->guess.data,
                  "This guess has %zu symbols, and the limit is %d. Use a shorter code.",
                  clue->clue_length, reader->setting->max_length);
  reader->puzzle->length = (int)clue->clue_length;
  return !clue->ways && evidence->lists ? take_length_of_list(reader, evidence) : STATUS_OK;
}

Status reader_survey(PuzzleReader *reader) {
  const PuzzleSetting *setting = reader->setting;
  Puzzle *puzzle = reader->puzzle;
  Statement known = {.length = setting->length,
                     .distinct_given = setting->distinct_given,
                     .distinct = setting->distinct};
  if (setting->alphabet)
    known.alphabet = *setting->alphabet;
  puzzle->length = 0;
  TRY(read_statements(reader, &known));
  if (!known.alphabet.size)
    alphabet_init(&known.alphabet, ALPHABET_DIGITS);
  if (known.alphabet.size > setting->max_symbols)
    return report_refuse(reader->report, STATUS_OVER_LIMIT, NOWHERE,
                         "The alphabet has %d symbols, and the limit is %d. Give a smaller one.",
                         known.alphabet.size, setting->max_symbols);
  puzzle->alphabet = known.alphabet;
  puzzle->length = known.length;
  reader->length_stated = known.length;

  Evidence evidence = {0};
  TRY(gather(reader, &evidence));
  reader->has_feedback = evidence.clue.ways || evidence.sentences;
  reader->has_lists = evidence.lists;
  puzzle->distinct =
      known.distinct_given ? known.distinct : !reader->has_feedback && evidence.lists;
  return puzzle->length ? STATUS_OK : take_length(reader, &evidence);
}
