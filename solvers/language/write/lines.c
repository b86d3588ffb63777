// What was understood of a line of text.
#include "solvers/language/write/phrase.h"
#include "solvers/pin/score.h"

static void add(Writer *writer, Message sentence) {
  buffer_append(writer->out, text_of(writer->out->size ? " " : ""));
  print_sentence(writer, sentence);
}

static void add_count(Writer *writer, Items *parts, const char *id, Bounds count) {
  Argument amount =
      count.min == count.max ? ARG("amount", count.min) : ARG("amount", amount_of(writer, count));
  items_add(parts, ITEM(PHRASE(writer, id, amount)));
}

static void add_clue(Writer *writer, const Clue *clue) {
  CodeText guess = code_text(writer->puzzle, &clue->guess);
  Items parts = items_with_room(writer, 3);
  if (clue->given & CLUE_PRESENT)
    add_count(writer, &parts, "clue.part.present", clue->present);
  if (clue->given & CLUE_EXACT)
    add_count(writer, &parts, "clue.part.exact", clue->exact);
  if (clue->given & CLUE_MISPLACED)
    add_count(writer, &parts, "clue.part.misplaced", clue->misplaced);
  if (clue->given & CLUE_MARKS)
    add(writer, MESSAGE("reading.marks", ARG("guess", guess.string),
                        ARG("marks", marks_text(clue->marks, writer->puzzle->length).string)));
  else
    add(writer, MESSAGE(parts.count ? "reading.clue" : "clue.unknown", ARG("guess", guess.string),
                        ITEMS("parts", "list.parts", parts)));
}

void write_reading(Buffer *out, const Catalogue *catalogue, const Puzzle *puzzle,
                   const Reading *reading, const LineAccount *line) {
  static const char *const OTHERWISE[] = {[LINE_PROSE] = "reading.prose",
                                          [LINE_LEGEND] = "reading.legend",
                                          [LINE_CONDITION] = "reading.no_condition",
                                          [LINE_CLUE] = "reading.heading"};
  BudgetMark mark = budget_mark(out->budget);
  Writer writer = {{.budget = out->budget}, out, catalogue, .puzzle = puzzle};
  for (int i = 0; line->states & STATES_CLUES && i < puzzle->clue_count; i++)
    if (line_gives_clue(reading, line, (size_t)i))
      add_clue(&writer, &puzzle->clues[i]);
  if (line->states & STATES_LENGTH)
    add(&writer, MESSAGE("reading.length", ARG("length", puzzle->length)));
  if (line->states & STATES_ALPHABET)
    add(&writer, MESSAGE("reading.alphabet", ARG("symbols", puzzle->alphabet.symbols)));
  if (line->states & STATES_DISTINCT)
    add(&writer, MESSAGE(puzzle->distinct ? "sheet.distinct" : "sheet.repeats"));
  if (line->states & STATES_NAMES && puzzle->names)
    add(&writer, MESSAGE("reading.names"));
  const Rule *rules = puzzle->rules.items;
  size_t first = puzzle_own_rules(puzzle).count - reading->rules.count;
  for (size_t i = 0; line->states & STATES_RULES && i < reading->rules.count; i++)
    if (line_gives_rule(reading, line, i))
      add(&writer,
          MESSAGE("sheet.sentence", ARG("clause", rule_stated(&writer, &rules[first + i]))));
  if (line->kind == LINE_UNREAD)
    add(&writer, MESSAGE(out->size ? "reading.unread.rest" : "reading.unread"));
  else if (line->unread_count)
    add(&writer, MESSAGE(out->size ? "reading.excused.rest" : "reading.excused"));
  else if (!out->size)
    add(&writer, MESSAGE(OTHERWISE[line->kind]));
  budget_rewind(out->budget, mark);
}
