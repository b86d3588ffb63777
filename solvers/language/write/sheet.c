#include "solvers/language/write/phrase.h"
#include "solvers/pin/score.h"

// A shorter guess could be taken for a line number.
enum { SHORTEST_PLAIN_GUESS = 3, MOST_WORDS_LISTED = 100 };

static Argument counted(Writer *writer, const char *id, Bounds bounds) {
  return ITEM(PHRASE(writer, id, ARG("amount", amount_of(writer, bounds))));
}

static Message counted_feedback(Writer *writer, const Clue *clue) {
  Items parts = items_with_room(writer, 3);
  if (clue->given & CLUE_EXACT)
    items_add(&parts, counted(writer, "clue.part.exact", clue->exact));
  if (clue->given & CLUE_MISPLACED)
    items_add(&parts, counted(writer, "clue.part.misplaced", clue->misplaced));
  if (clue->given & CLUE_PRESENT)
    items_add(&parts, counted(writer, "clue.part.present", clue->present));
  return PHRASE(writer, parts.count ? "clue.parts" : "clue.unknown",
                ITEMS("parts", "list.parts", parts));
}

static Message feedback_of(Writer *writer, const Clue *clue) {
  static const char *const LOCK_IDS[][2] = {{"clue.nothing", "clue.misplaced"},
                                            {"clue.in_place", "clue.mixed"}};
  int64_t exact = clue->exact.min;
  int64_t misplaced = clue->misplaced.min;
  if (clue->given == CLUE_EXACT && exact == clue->exact.max)
    return PHRASE(writer, exact ? "clue.exact" : "clue.none_in_place", ARG("count", exact));
  if (clue->given & CLUE_PRESENT || exact != clue->exact.max || misplaced != clue->misplaced.max)
    return counted_feedback(writer, clue);
  return PHRASE(writer, LOCK_IDS[exact > 0][misplaced > 0], ARG("count", exact ? exact : misplaced),
                ARG("correct", exact + misplaced));
}

void write_feedback(Buffer *out, const Catalogue *catalogue, const Puzzle *puzzle,
                    const Clue *clue) {
  BudgetMark mark = budget_mark(out->budget);
  Writer writer = {{.budget = out->budget}, out, catalogue, .puzzle = puzzle};
  if (clue->given & CLUE_MARKS)
    buffer_append(out, text_of(marks_text(clue->marks, puzzle->length).string));
  else
    print_sentence(&writer, feedback_of(&writer, clue));
  budget_rewind(out->budget, mark);
}

static bool is_plain(char symbol) {
  return is_digit(symbol) || is_letter(symbol);
}

// Square brackets hold any symbol.
static void spell(Buffer *out, const char *symbols, bool plain) {
  if (plain)
    buffer_append(out, text_of(symbols));
  for (; !plain && *symbols; symbols++)
    buffer_printf(out, "[%c]", *symbols);
}

static void write_line(Writer *writer, Message sentence) {
  print_sentence(writer, sentence);
  buffer_append(writer->out, text_of("\n"));
}

static bool needs_quotes(const char *name) {
  for (const char *c = name; *c; c++) {
    bool parts_words = *c == ' ' && c > name && c[1] && c[1] != ' ';
    if ((unsigned char)*c < 0x80 && !is_plain(*c) && !parts_words)
      return true;
  }
  return strstr(name, "“") || strstr(name, "”") || strstr(name, "„");
}

// Its name, or else itself.
static Text label_of(Writer *writer, int symbol, const char *name) {
  Buffer label = buffer_growing(writer->arena.budget);
  char own = writer->puzzle->alphabet.symbols[symbol];
  if (!name)
    spell(&label, (char[]){own, '\0'}, is_plain(own));
  else if (needs_quotes(name))
    catalogue_print(&label, writer->catalogue, quoted(writer, text_of(name)));
  else
    buffer_append(&label, text_of(name));
  return buffer_text(label);
}

// What a sheet calls the symbols.
typedef struct {
  Text items[PIN_MAX_SYMBOLS];
  const char *between; // in a guess; NULL if two are alike, so that only letters tell them apart
} Labels;

static void write_names(Writer *writer, Labels *labels) {
  const Puzzle *puzzle = writer->puzzle;
  Items names = items_with_room(writer, (size_t)puzzle->alphabet.size);
  bool are_alike = false;
  labels->between = " ";
  for (int i = 0; i < puzzle->alphabet.size; i++) {
    Text label = labels->items[i] = label_of(writer, i, puzzle->names[i]);
    if (writer->arena.budget->status != STATUS_OK)
      break;
    for (int other = 0; other < i; other++)
      are_alike |= text_equals(labels->items[other], label);
    if (memchr(label.data, ' ', label.size))
      labels->between = ", ";
    if (puzzle->names[i])
      items_add(&names, ITEM(PHRASE(writer, "sheet.name", ARG("symbol", label_of(writer, i, NULL)),
                                    ARG("name", label))));
  }
  if (are_alike || writer->arena.budget->status != STATUS_OK)
    labels->between = NULL;
  if (names.count)
    write_line(writer, MESSAGE("sheet.names", ITEMS("names", "list.commas", names)));
}

static Text named_word(Writer *writer, Text word) {
  Buffer names = buffer_growing(writer->arena.budget);
  for (size_t i = 0; i < word.size; i++) {
    const char *name =
        writer->puzzle->names[alphabet_index(&writer->puzzle->alphabet, word.data[i])];
    buffer_printf(&names, "%s%s", i ? ", " : "", name ? name : (char[]){word.data[i], '\0'});
  }
  return word.size > 1 ? buffer_text(names) : word;
}

static void write_words(Writer *writer, WordList list, bool in_names) {
  if (!list.count || list.count > MOST_WORDS_LISTED) {
    write_line(writer, MESSAGE("sheet.many_words"));
    return;
  }
  Items items = items_with_room(writer, list.count);
  for (size_t i = 0; i < list.count; i++)
    items_add(&items,
              ITEM(quoted(writer, in_names ? named_word(writer, list.words[i]) : list.words[i])));
  write_line(writer, MESSAGE("sheet.words", ITEMS("words", "list.or", items)));
}

static void write_heading(Writer *writer, bool has_plain_symbols, Labels *labels) {
  const Puzzle *puzzle = writer->puzzle;
  Buffer alphabet = buffer_growing(writer->arena.budget);
  spell(&alphabet, puzzle->alphabet.symbols, has_plain_symbols);
  write_line(writer, MESSAGE("sheet.length", ARG("count", puzzle->length)));
  write_line(writer, MESSAGE("sheet.alphabet", ARG("alphabet", buffer_text(alphabet))));
  if (puzzle->names)
    write_names(writer, labels);
  write_line(writer, MESSAGE(puzzle->distinct ? "sheet.distinct" : "sheet.repeats"));
  if (puzzle_word_rule(puzzle))
    write_words(writer, puzzle_words(puzzle), labels->between != NULL);
}

void write_sheet(Buffer *out, const Catalogue *catalogue, const Puzzle *puzzle) {
  BudgetMark mark = budget_mark(out->budget);
  Writer writer = {{.budget = out->budget}, out, catalogue, puzzle, .reads_back = true};
  bool has_plain_symbols = !(alphabet_symbols(&puzzle->alphabet) & SYMBOLS_SPECIAL);
  Labels labels = {.between = NULL};
  write_heading(&writer, has_plain_symbols, &labels);
  for (size_t i = 0; i < puzzle_own_rules(puzzle).count; i++) {
    write_sentence(out, catalogue, rule_stated(&writer, &puzzle->rules.items[i]));
    buffer_append(out, text_of("\n"));
  }
  buffer_append(out, text_of("\n"));
  FOR_EACH (const Clue, clue, puzzle->clues, puzzle->clue_count) {
    for (int i = 0; labels.between && i < puzzle->length; i++) {
      buffer_append(out, text_of(i ? labels.between : ""));
      buffer_append(out, labels.items[clue->guess.at[i]]);
    }
    if (!labels.between)
      spell(out, code_text(puzzle, &clue->guess).string,
            has_plain_symbols && puzzle->length >= SHORTEST_PLAIN_GUESS);
    buffer_append(out, text_of(clue->given & CLUE_MARKS ? ": " : " - ")); // "-" is a mark
    write_feedback(out, catalogue, puzzle, clue);
    buffer_append(out, text_of("\n"));
  }
  budget_rewind(out->budget, mark);
}
