#include "solvers/scratchcards/parse.h"

#include "solvers/base/words.h"
#include "solvers/scratchcards/aligned.h"
#include "solvers/scratchcards/prose.h"
#include "solvers/scratchcards/ragged.h"

// How a program writes cards as strings.
#define QUOTES "\"'`"
#define BEFORE_STRING "[({+ "
#define AFTER_STRING "])},;+ "

enum { LINE_WORK = 8, PROSE_WORK_PER_BYTE = 8 };

typedef struct {
  Pile *pile;
  Text text;
  const char *at, *line_end;
  Card card;        // the one being read; its lists serve every card
  char quote;       // that last opened a string, or NUL
  Text below_cards; // the first prose under a card, which is in the way if another card follows
} Parser;

static Text rest_of_line(const Parser *parser) {
  return text_between(parser->at, parser->line_end);
}

// NUL at the end of the line.
static char peek(const Parser *parser) {
  return parser->at < parser->line_end ? *parser->at : '\0';
}

static void skip_spaces(Parser *parser) {
  while (peek(parser) == ' ')
    parser->at++;
}

// Takes `symbol` if it comes next, and the spaces around it.
static bool take(Parser *parser, char symbol) {
  skip_spaces(parser);
  bool found = peek(parser) == symbol;
  parser->at += found;
  skip_spaces(parser);
  return found;
}

static Status refuse_expecting(const Parser *parser, const char *expected) {
  Report *report = parser->pile->report;
  Place place = text_place(parser->text, parser->at);
  if (!peek(parser))
    return report_refuse(
        report, STATUS_INVALID_TEXT, place,
        MESSAGE("cards.ends_early", ARG("line", place.line), ARG("expected", MESSAGE(expected))));
  return report_refuse(report, STATUS_INVALID_TEXT, place,
                       MESSAGE("cards.unexpected", ARG("line", place.line),
                               ARG("text", text_excerpt(rest_of_line(parser)).string),
                               ARG("column", place.column), ARG("expected", MESSAGE(expected))));
}

static Status refuse_too_large(const Parser *parser, Text digits, uint64_t max) {
  Place place = text_place(parser->text, digits.data);
  return report_refuse(parser->pile->report, STATUS_INVALID_TEXT, place,
                       MESSAGE("cards.too_large", ARG("line", place.line),
                               ARG("text", text_excerpt(digits).string),
                               ARG("column", place.column), ARG("max", max)));
}

static inline Status read_number(Parser *parser, uint64_t max, uint64_t *number) {
  const char *start = parser->at;
  uint64_t value = 0;
  for (; is_digit(peek(parser)); parser->at++)
    if (value <= max)
      value = value * 10 + (uint64_t)(*parser->at - '0');
  *number = value;
  return value <= max ? STATUS_OK : refuse_too_large(parser, text_between(start, parser->at), max);
}

// Stops at the first byte that is no part of a list of numbers.
static Status read_side(Parser *parser, NumberList *side) {
  side->count = 0;
  for (;;) {
    while (peek(parser) == ' ' || peek(parser) == ',')
      parser->at++;
    if (!is_digit(peek(parser)))
      return STATUS_OK;
    uint64_t number = 0;
    TRY(read_number(parser, UINT32_MAX, &number));
    TRY(number_list_add(parser->pile->budget, side, (uint32_t)number));
  }
}

static Status read_heading(Parser *parser) {
  size_t word = prose_card_word(rest_of_line(parser));
  if (!word)
    return refuse_expecting(parser, "cards.wants_word");
  parser->at += word;
  take(parser, '#');
  if (!is_digit(peek(parser)))
    return refuse_expecting(parser, "cards.wants_id");
  TRY(read_number(parser, CARD_MAX_ID, &parser->card.label.id));
  return take(parser, ':') ? STATUS_OK : refuse_expecting(parser, "cards.wants_colon");
}

// Takes what opens a string in a program, if a card follows. Returns its quote, or NUL.
static char take_opening(Parser *parser) {
  const char *quote = words_skip_any(parser->at, parser->line_end, BEFORE_STRING);
  const char *card = words_skip_any(quote, parser->line_end, QUOTES);
  if (card == quote || !prose_card_word(text_between(card, parser->line_end)))
    return '\0';
  parser->at = card;
  return parser->quote = *quote;
}

// Takes what follows a card in a string. Returns whether the string has ended.
static bool take_closing(Parser *parser) {
  if (text_starts_with(rest_of_line(parser), "\\n"))
    parser->at += 2;
  if (!take(parser, parser->quote))
    return false;
  while (peek(parser) == parser->quote && parser->at[-1] == parser->quote)
    parser->at++;
  parser->at = words_skip_any(parser->at, parser->line_end, AFTER_STRING);
  return true;
}

// One string may hold many cards. Any other that stays open was cut short.
static bool string_goes_on(const Parser *parser) {
  const char *end = text_end(parser->text);
  Text rest = text_between(words_skip_any(parser->at, end, " \n"), end);
  return prose_card_word(rest) && memchr(rest.data, parser->quote, rest.size);
}

static Status read_card(Parser *parser) {
  char quote = take_opening(parser);
  TRY(read_heading(parser));
  TRY(read_side(parser, &parser->card.winning));
  if (!take(parser, '|'))
    return refuse_expecting(parser, "cards.wants_bar");
  TRY(read_side(parser, &parser->card.held));
  bool closed = parser->quote && take_closing(parser);
  if (quote && !closed && !string_goes_on(parser))
    return refuse_expecting(parser, "cards.wants_quote");
  if (!closed && peek(parser) && !prose_card_word(rest_of_line(parser)))
    return refuse_expecting(parser, "cards.wants_number");
  return pile_add(parser->pile, &parser->card);
}

static Status refuse_prose_between_cards(const Parser *parser) {
  Place place = text_place(parser->text, parser->below_cards.data);
  return report_refuse(parser->pile->report, STATUS_INVALID_TEXT, place,
                       MESSAGE("cards.prose_between", ARG("line", place.line),
                               ARG("text", text_excerpt(parser->below_cards).string)));
}

// Moves past prose at the start of the line. All else stays, to be read as a card or refused.
static Status skip_prose(Parser *parser) {
  Text line = rest_of_line(parser);
  Text prose = prose_before_card(line);
  if (prose.size && prose.size < line.size && is_one_of(text_end(prose)[-1], QUOTES))
    prose.size--;
  prose = text_trim(prose);
  if (!prose.size)
    return STATUS_OK;
  TRY(budget_prepay(parser->pile->budget, PROSE_WORK_PER_BYTE * prose.size));
  bool after_cards = pile_size(parser->pile) > 0;
  bool shares_line = prose.size < line.size;
  // A mark before a card, as in "# Card 1", may be meant to strike it out.
  bool marks_card = shares_line && (after_cards || !words_has_letter(prose));
  if (marks_card || prose_resembles_card(prose, after_cards))
    return STATUS_OK;

  bool only_a_rule = !words_has_letter(prose) && !prose_has_digit(prose);
  if (after_cards && !only_a_rule && !parser->below_cards.size)
    parser->below_cards = prose;
  report_warn(parser->pile->report, "skipped_line", parser->card.label.line,
              MESSAGE("cards.skipped_line", ARG("text", text_excerpt(prose).string)));
  parser->at = text_end(prose);
  skip_spaces(parser);
  return STATUS_OK;
}

static Status read_line(Parser *parser, Text line) {
  TRY(budget_prepay(parser->pile->budget, LINE_WORK + 2 * line.size));
  line = text_trim(line);
  parser->at = line.data;
  parser->line_end = text_end(line);
  parser->card.label.line++;
  TRY(skip_prose(parser));
  if (peek(parser) && parser->below_cards.size)
    return refuse_prose_between_cards(parser);
  while (peek(parser))
    TRY(read_card(parser));
  return STATUS_OK;
}

// Leaves the first line that no fast path takes.
static Status read_usual_cards(Parser *parser, Isa isa, Text *rest) {
  Pile *pile = parser->pile;
  if (isa == ISA_SCALAR || pile->details || parser->below_cards.size)
    return STATUS_OK;
  size_t *line = &parser->card.label.line;
  if (!pile_size(pile) && prose_starts_card(*rest)) // only once: that line is read or refused
    TRY(aligned_read(pile, isa, rest, line));
  return ragged_read(pile, rest, line);
}

Status parse_cards(Pile *pile, Isa isa, Text text) {
  Parser parser = {.pile = pile, .text = text};
  TRY(read_usual_cards(&parser, isa, &text));
  for (Text line; text_next_line(&text, &line);) {
    TRY(read_line(&parser, line));
    TRY(read_usual_cards(&parser, isa, &text));
  }
  budget_free(pile->budget, parser.card.winning.items);
  budget_free(pile->budget, parser.card.held.items);
  if (!pile_size(pile))
    return report_refuse(pile->report, STATUS_INVALID_TEXT, (Place){1, 1},
                         MESSAGE("cards.absent", ARG("advice", MESSAGE("advice.file"))));
  return STATUS_OK;
}
