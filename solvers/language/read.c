// The last pass over the text: each line becomes a clue, a warning or a refusal.
#include "solvers/language/read.h"

#include "solvers/base/text.h"
#include "solvers/language/lettering.h"
#include "solvers/language/reader.h"
#include "solvers/language/remark.h"
#include "solvers/language/statement.h"

#define EXAMPLES "\"682 1 0\" or \"682 - one digit is correct but in the wrong place\""

typedef struct {
  const PuzzleReader *reader;
  Pass pass;
  Text waiting;     // the last guess, if its feedback is still to come
  Text prose_below; // the first prose after a guess: a fault if another guess follows
  bool skipped_prose;
} Assembly;

static Status add_clue(Assembly *assembly, Text guess, size_t size, bool opens_line, Clue clue) {
  const PuzzleReader *reader = assembly->reader;
  Puzzle *puzzle = reader->puzzle;
  size_t length = (size_t)puzzle->length;
  if (size != length) {
    const char *remedy = size > length ? "Give guesses of one length."
                         : opens_line  ? "Give guesses of one length, with any leading zeros."
                                       : "Give guesses of one length, or feedback as in " EXAMPLES
                                        ".";
    Status status =
        REFUSE(reader, STATUS_INVALID_TEXT, guess.data, "\"%s\" has %zu symbol%s, but %s %zu. %s",
               text_excerpt(guess).string, size, plural((int64_t)size),
               reader->length_stated ? "length is" : "another guess has", length, remedy);
    return size > length ? report_suspect(reader->report, MISHAP_LINE_ENDS_LOST, status) : status;
  }
  if (puzzle->clue_count == reader->setting->max_clues)
    return REFUSE(reader, STATUS_OVER_LIMIT, guess.data,
                  "There are more than %d guesses, which is the limit. Give fewer.",
                  reader->setting->max_clues);
  puzzle->clues[puzzle->clue_count++] = clue;
  return STATUS_OK;
}

static void warn_of_doubt(const Assembly *assembly, Doubt doubt, Text line) {
  Report *report = assembly->reader->report;
  if (doubt == DOUBT_NO_PLACE)
    report_warn(report, "place_not_given", assembly->pass.number,
                "\"%s\" does not say how many are in the right place, so any number may be.",
                text_excerpt(line).string);
  if (doubt == DOUBT_ONE_KIND_OF_PEG)
    report_warn(report, "count_not_given", assembly->pass.number,
                "\"%s\" gives one count of two, and the other was taken as 0.",
                text_excerpt(line).string);
}

static Status refuse_waiting(const Assembly *assembly) {
  return REFUSE(assembly->reader, STATUS_INVALID_TEXT, assembly->waiting.data,
                "\"%s\" has no feedback, though other guesses do. Add it, as in " EXAMPLES ".",
                text_excerpt(assembly->waiting).string);
}

static Status refuse_feedback(const PuzzleReader *reader, Text line, Text at, Text unknown) {
  if (unknown.size)
    return REFUSE_JOINED(
        reader, STATUS_INVALID_TEXT, at.data,
        "\"%s\" seems to hold a guess or feedback, but \"%s\" is not understood. Write "
        "one clue a line, as in " EXAMPLES ", and give alphabet for symbols other than "
        "%s.",
        text_excerpt(line).string, text_excerpt(unknown).string, reader->puzzle->alphabet.symbols);
  return REFUSE_JOINED(
      reader, STATUS_INVALID_TEXT, at.data,
      "\"%s\" seems to hold a guess or feedback, but is not a clue with one meaning. "
      "Write one clue a line, as in " EXAMPLES ", and give alphabet for symbols other "
      "than %s.",
      text_excerpt(line).string, reader->puzzle->alphabet.symbols);
}

static Status judge_prose(const PuzzleReader *reader, Text prose, const Line *line) {
  Text culprit;
  switch (remark_judge(reader->puzzle, prose, !reader->has_feedback, &culprit)) {
  case REMARK_GUESS:
  case REMARK_FEEDBACK:
    return refuse_feedback(reader, line->text, culprit, line->reading.unknown);
  case REMARK_REPEATS:
    return REFUSE(reader, STATUS_INVALID_TEXT, culprit.data,
                  "\"%s\" speaks of repeats, but distinct is %s. Write \"No digit repeats.\" or "
                  "\"Digits may repeat.\", or set distinct.",
                  text_excerpt(prose).string, reader->puzzle->distinct ? "true" : "false");
  case REMARK_CONSTRAINT:
    return REFUSE(reader, STATUS_INVALID_TEXT, culprit.data,
                  "\"%s\" looks like a rule, and rules are not read from text. Remove it, and give "
                  "it in rules.",
                  text_excerpt(prose).string);
  case REMARK_HARMLESS:
    break;
  }
  return STATUS_OK;
}

// Passes over the sentences that the survey has read as statements.
static Status skip_prose(Assembly *assembly, Text prose, const Line *line) {
  Statement statement;
  Text rest = prose;
  for (Text sentence; statement_next_sentence(&rest, &sentence);)
    if (line->text.size > LONGEST_STATEMENTS || !statement_read(sentence, &statement))
      TRY(judge_prose(assembly->reader, sentence, line));
  assembly->skipped_prose = true;
  report_warn(assembly->reader->report, "skipped_line", assembly->pass.number,
              "Skipped \"%s\", which holds no guess.", text_excerpt(prose).string);
  return STATUS_OK;
}

static Status read_prose(Assembly *assembly, const Line *line) {
  if (assembly->reader->puzzle->clue_count && !assembly->prose_below.size)
    assembly->prose_below = line->text;
  bool labelled = line->body.data != line->text.data && !line->lead_in.size && line->body.size;
  return skip_prose(assembly, labelled ? line->body : line->text, line);
}

static Status read_list(Assembly *assembly, Text list) {
  const PuzzleReader *reader = assembly->reader;
  const Puzzle *puzzle = reader->puzzle;
  Lettering guess;
  for (bool first = true; lettering_next(&puzzle->alphabet, &list, puzzle->length != 1, &guess);
       first = false) {
    Code code =
        code_parse(&puzzle->alphabet, (Text){guess.symbols, MIN(guess.size, PIN_MAX_LENGTH)});
    TRY(add_clue(assembly, guess.text, guess.size, first, clue_of_pierre(code)));
    if (assembly->waiting.size)
      return refuse_waiting(assembly);
    if (reader->has_feedback)
      assembly->waiting = guess.text;
  }
  return STATUS_OK;
}

static Status read_guesses(Assembly *assembly, const Line *line) {
  const PuzzleReader *reader = assembly->reader;
  if (assembly->prose_below.size)
    return REFUSE(reader, STATUS_INVALID_TEXT, assembly->prose_below.data,
                  "\"%s\" stands between guesses, but is not one in the symbols %s. Remove it, or "
                  "give alphabet.",
                  text_excerpt(assembly->prose_below).string, reader->puzzle->alphabet.symbols);
  if (line->ways > 1 && !reader->has_feedback && !reader->has_lists)
    return REFUSE(reader, STATUS_INVALID_TEXT, line->text.data,
                  "\"%s\" can be read in more than one way. Give length, or set the feedback off "
                  "with a colon, as in \"6 8 2: 1 0\".",
                  text_excerpt(line->text).string);
  if (line->lead_in.size)
    TRY(skip_prose(assembly, line->lead_in, line));
  assembly->pass.context.ordinal++;
  if (!line->clue_length || (line->list_length && !reader->has_feedback))
    return read_list(assembly, line->body);
  warn_of_doubt(assembly, line->reading.doubt, line->text);
  return add_clue(assembly, line->guess, line->clue_length, true, line->reading.clue);
}

static Status read_awaited_feedback(Assembly *assembly, const Line *line) {
  Puzzle *puzzle = assembly->reader->puzzle;
  Reading reading;
  if (!feedback_read(line->text, puzzle->length, assembly->pass.context.columns, &reading))
    return line->ways ? refuse_waiting(assembly)
                      : refuse_feedback(assembly->reader, line->text, line->text, reading.unknown);
  Clue *clue = &puzzle->clues[puzzle->clue_count - 1];
  reading.clue.guess = clue->guess;
  *clue = reading.clue;
  assembly->waiting = (Text){0};
  warn_of_doubt(assembly, reading.doubt, line->text);
  return STATUS_OK;
}

// With letters for symbols, a title can be spelled in them.
static bool is_title(const Assembly *assembly, const Line *line) {
  const PuzzleReader *reader = assembly->reader;
  return reader->has_feedback && !line->clue_length && is_letter(*line->text.data) &&
         line->body.data == line->text.data && line->list_length != (size_t)reader->puzzle->length;
}

static Status read_line(Assembly *assembly, Text text) {
  const PuzzleReader *reader = assembly->reader;
  if (reader_is_rule(text)) {
    report_warn(reader->report, "skipped_line", assembly->pass.number,
                "Skipped \"%s\". Rules are not read from text: give them in rules.",
                text_excerpt(text).string);
    return STATUS_OK;
  }
  if (!text.size || reader_is_statement(text) ||
      (!assembly->waiting.size && feedback_read_header(text, &assembly->pass.context.columns)))
    return STATUS_OK;
  Line line = line_read(&assembly->pass.context, text);
  if (line.blank)
    return STATUS_OK;
  if (assembly->waiting.size)
    return read_awaited_feedback(assembly, &line);
  return line.ways && !is_title(assembly, &line) ? read_guesses(assembly, &line)
                                                 : read_prose(assembly, &line);
}

Status puzzle_read_text(Budget *budget, Report *report, Text text, const PuzzleSetting *setting,
                        Puzzle *puzzle) {
  PuzzleReader reader = {
      .budget = budget, .report = report, .text = text, .setting = setting, .puzzle = puzzle};
  puzzle->clue_count = 0;
  TRY(reader_survey(&reader));
  Assembly assembly = {.reader = &reader, .pass = reader_start(&reader)};
  while (assembly.pass.rest.size) {
    Text line;
    TRY(reader_next(&reader, &assembly.pass, &line));
    TRY(read_line(&assembly, line));
  }
  if (assembly.waiting.size)
    return refuse_waiting(&assembly);
  // A sheet may need no clue, but then it says what the code is like and nothing else.
  if (!puzzle->clue_count && (assembly.skipped_prose || !reader.length_stated))
    return REFUSE_JOINED(
        &reader, STATUS_INVALID_TEXT, text.data,
        "The text holds no guess in the symbols %s. List guesses such as 5726 7358, or "
        "give alphabet for other symbols.",
        puzzle->alphabet.symbols);
  return STATUS_OK;
}
