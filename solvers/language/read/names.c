#include "solvers/language/read/names.h"

#include <ctype.h>

#include "solvers/base/words.h"
#include "solvers/language/read/palette.h"

enum { LONGEST_NAME = 64, MOST_WORDS = 3 };

#define NAMELIKE CONCEPTS(C_COLOUR, C_PICTURE, C_UNKNOWN)
#define HARMLESS (NAMELIKE | CONCEPTS(C_PLAIN, C_CHAT, C_MARKUP))

typedef struct {
  char symbol;
  Span words;
  Text name;
} Naming;

static bool opens_naming(const Term *term) {
  const Token *token = term->token;
  bool symbol = token->boxed || (term->size == 1 && token->text.size == 1 &&
                                 (is_letter(*token->text.data) || is_digit(*token->text.data)));
  return symbol && (token->gap || is_one_of(token_sign(token - 1), ",;:")) && !token[1].boxed &&
         token_sign(token + 1) == '=' && term[1].size == 1;
}

// Takes one off a line, which has no line end.
static bool take_naming(Span *line, Naming *naming) {
  Term *first = line->first;
  if (span_size(*line) < 3 || !opens_naming(first))
    return false;
  Term *end = first + 3;
  while (end < line->end && !opens_naming(end))
    end++;
  line->first = end;
  Span words = {first + 2, end};
  Text name = span_text(words);
  if (end < line->end ? is_one_of(token_sign(end[-1].token), ",;|/") || end[-1].kind == C_AND
                      : is_one_of(text_end(name)[-1], ".,;")) {
    name.size -= end < line->end ? term_text(end - 1).size : 1;
    words.end -= span_size(words) > 1;
  }
  *naming = (Naming){first->token->text.data[first->token->boxed], words, text_trim(name)};
  return naming->name.size && naming->name.size <= LONGEST_NAME;
}

// Passes a bullet, or an opening such as "Key:" or "where".
static Span skip_opening(Span line) {
  for (Term *first = line.first; line.first < line.end && line.first < first + 3; line.first++)
    if (opens_naming(line.first) ||
        !IS(line.first, C_NAMES, C_MEANS, C_CODE, C_FILLER, C_COLON, C_DASH, C_MARKUP))
      break;
  return line;
}

void names_mark(Span line) {
  bool headed = line.first->kind == C_NAMES;
  bool namelike = headed;
  Span rest = skip_opening(line);
  do {
    Naming naming;
    if (!take_naming(&rest, &naming))
      return;
    ConceptSet has = span_concepts(naming.words);
    if (!headed && (has & ~HARMLESS || span_size(naming.words) > MOST_WORDS ||
                    token_is_letter(naming.words.first->token)))
      return;
    namelike |= (has & NAMELIKE) != 0;
  } while (rest.first < rest.end);
  line.first->lists_names = namelike;
  for (Term *term = line.first; namelike && term < line.end; term++) {
    term->in_no_guess = true;
    if (headed && term > line.first && !IS(term, C_COLOUR, C_AND))
      term->kind = C_MARKUP;
  }
}

// Takes the next marked line off `rest`.
static bool next_line(Span *rest, Span *line) {
  while (rest->first < rest->end && !rest->first->lists_names)
    rest->first++;
  line->first = rest->first;
  while (rest->first < rest->end && rest->first->kind != C_LINE_END)
    rest->first++;
  line->end = rest->first;
  return line->first < line->end;
}

static void add_symbol(char symbols[ALPHABET_MAX + 1], char symbol) {
  size_t count = strlen(symbols);
  if (!strchr(symbols, symbol))
    memcpy(symbols + count, (char[]){symbol, '\0'}, 2);
}

static void list_symbols(Span line, char symbols[ALPHABET_MAX + 1]) {
  Naming naming;
  for (Span rest = skip_opening(line); take_naming(&rest, &naming);)
    add_symbol(symbols, naming.symbol);
}

void names_list_symbols(Span terms, char symbols[ALPHABET_MAX + 1]) {
  *symbols = '\0';
  for (Span line; next_line(&terms, &line);)
    if (line.first->kind == C_NAMES)
      list_symbols(line, symbols);
}

static int colour_of(const Naming *naming) {
  const Term *word = naming->words.first;
  return span_size(naming->words) == 1 && word->kind == C_COLOUR ? word->value : 0;
}

static bool has_colour_of_feedback(const Naming *naming) {
  const Term *colour = span_find(naming->words, CONCEPT(C_COLOUR));
  return colour && (colour->value <= COLOUR_GREY || colour->value >= COLOUR_DARK_SQUARE);
}

static void fill_palette(Palette *palette, Span line) {
  Naming naming;
  for (Span rest = skip_opening(line); take_naming(&rest, &naming);)
    palette_add(palette, naming.name, colour_of(&naming), naming.symbol);
}

static bool are_surely_names(Span terms) {
  Naming naming;
  for (Span line; next_line(&terms, &line);)
    for (Span rest = skip_opening(line); take_naming(&rest, &naming);)
      if (line.first->kind == C_NAMES || !has_colour_of_feedback(&naming))
        return true;
  return false;
}

void names_lend_letters(Draft *draft) {
  Span terms = draft->source->terms;
  if (draft->layout.script == SCRIPT_PEGS && are_surely_names(terms))
    for (Span line; next_line(&terms, &line);)
      fill_palette(&draft->palette, line);
}

static void list_guessed(const Draft *draft, char symbols[ALPHABET_MAX + 1]) {
  for (const Term *term = draft->terms.first; term < draft->terms.end; term++)
    for (int i = 0; term->kind == C_TRIED && i < draft->layout.length; i++)
      add_symbol(symbols, draft_guess(draft, term).data[i]);
}

// A symbol that feedback holds is a key, unless it is guessed and all that is guessed has a name.
static bool may_be_keys(Span line, const char *in_feedback, const char *guessed, bool all_named) {
  Naming naming;
  for (Span rest = skip_opening(line); take_naming(&rest, &naming);)
    if (has_colour_of_feedback(&naming) && !(all_named && strchr(guessed, naming.symbol)) &&
        (is_digit(naming.symbol) ? !all_named
                                 : is_one_of((char)tolower(naming.symbol), in_feedback)))
      return true;
  return false;
}

Status names_adopt(Draft *draft, const char *in_feedback) {
  char named[ALPHABET_MAX + 1] = "";
  char guessed[ALPHABET_MAX + 1] = "";
  char adopted[ALPHABET_MAX + 1] = "";
  for (Span rest = draft->terms, line; next_line(&rest, &line);)
    list_symbols(line, named);
  if (!*named)
    return STATUS_OK;
  TRY(budget_spend(draft->budget, WORK_PER_TERM * span_text(draft->source->terms).size));
  list_guessed(draft, guessed);
  bool pegs = draft->layout.script == SCRIPT_PEGS;
  bool all_named = !guessed[strspn(guessed, named)];
  bool sure = are_surely_names(draft->terms);
  bool in_use = pegs ? sure : strpbrk(guessed, named) && (sure || all_named || !named[1]);
  for (Span rest = draft->terms, line; next_line(&rest, &line);) {
    if (line.first->kind != C_NAMES &&
        (!in_use || (!pegs && may_be_keys(line, in_feedback, guessed, all_named))))
      continue;
    fill_palette(&draft->palette, line);
    list_symbols(line, adopted);
    for (Term *term = line.first; term < line.end; term++) {
      term->kind = C_NAMES;
      term->used = true;
    }
  }
  // As with the field `legend`, the symbols that are named are the alphabet unless one is given.
  if (!pegs && !*draft->source->shape.symbols && !guessed[strspn(guessed, adopted)]) {
    Alphabet alphabet;
    alphabet_init(&alphabet, adopted);
    memcpy(draft->shape.symbols, alphabet.symbols, sizeof alphabet.symbols);
  }
  return STATUS_OK;
}
