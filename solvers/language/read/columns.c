// What bare numbers count: a table's header, or a sentence that gives their order.
#include "solvers/language/read/legend.h"
#include "solvers/language/read/phrases.h"

enum { MOST_NAMED = 2 * MAX_COLUMNS };

#define PLACES (VERDICT_IN_PLACE | VERDICT_MISPLACED)

static unsigned column_of(const Phrase *phrase) {
  unsigned verdict = phrase->verdict;
  return verdict & VERDICT_IN_PLACE    ? VERDICT_IN_PLACE
         : verdict & VERDICT_ELSEWHERE ? VERDICT_MISPLACED
         : verdict & VERDICT_ABSENT    ? VERDICT_ABSENT
         : phrase->total               ? VERDICT_PRESENT
                                       : verdict & VERDICT_CORRECT;
}

// The verdicts that a sentence names, in order. Returns how many.
static int read_names(const Draft *draft, Span sentence, unsigned names[MOST_NAMED]) {
  Phrases phrases;
  if (!phrases_read(draft, sentence, FOR_VERDICTS, &phrases))
    return 0;
  int count = 0;
  for (const Phrase *phrase = phrases.items; phrase < phrases.items + phrases.size; phrase++) {
    unsigned name = column_of(phrase);
    if (phrase->narrows && count == 1 && names[0] == VERDICT_GOOD &&
        span_find(sentence, CONCEPT(C_OF_THEM)))
      names[0] = VERDICT_PRESENT;
    if (name && count < MOST_NAMED && !(count && names[count - 1] == name))
      names[count++] = name;
  }
  return count;
}

static int drop(unsigned *names, int count, int index) {
  memmove(names + index, names + index + 1, (size_t)(count - index - 1) * sizeof *names);
  return count - 1;
}

bool legend_columns(const Legend *legend, int wanted, unsigned columns[MAX_COLUMNS]) {
  unsigned names[MOST_NAMED];
  int count = legend->column_count;
  memcpy(names, legend->columns, sizeof names);
  if (wanted == 2 && (!count || (count == 1 && names[0] == VERDICT_IN_PLACE))) {
    names[0] = VERDICT_IN_PLACE;
    names[1] = VERDICT_MISPLACED;
    count = 2;
  }
  // In "correct and in place | correct but misplaced", "correct" is no column of its own.
  for (int i = count - 2; i >= 0 && count > wanted; i--)
    if (names[i] & VERDICT_CORRECT && names[i + 1] & PLACES)
      count = drop(names, count, i);
  unsigned all = 0;
  for (int i = 0; i < count; i++)
    if (count > wanted && (all & names[i] || !(names[i] & PLACES)))
      count = drop(names, count, i--);
    else
      all |= names[i];
  for (int i = 0; i < count && count == wanted; i++) {
    bool one_of_three =
        count == 3 && all & VERDICT_ABSENT && names[i] == VERDICT_GOOD && !(all & VERDICT_PRESENT);
    columns[i] = one_of_three ? PLACES & ~all : names[i];
    if (!columns[i])
      return false;
  }
  return count == wanted;
}

static bool has_counts(Span sentence) {
  for (const Term *term = sentence.first; term < sentence.end; term++) {
    bool of_figures = term[1].kind == C_DIGITS && !term_in(term + 2, VERDICTS | CONCEPT(C_IS));
    bool placeholder =
        term->kind == C_NUMERAL && (IS(term - 1, C_DIGIT, C_PLACE, C_UNKNOWN) ||
                                    (!term->token->gap && term[-1].token->kind == TOKEN_WORD));
    if (!term->used && term_in(term, NUMBERS | CONCEPT(C_NONE)) && !of_figures && !placeholder &&
        !(term[1].kind == C_MARKUP && term_in(term + 2, NOUNS)))
      return true;
  }
  return false;
}

static void take(Legend *legend, Span sentence, HeaderKind kind, const unsigned *names, int count) {
  if (kind < legend->header_kind ||
      (kind == legend->header_kind && count < 2 && legend->column_count))
    return;
  memcpy(legend->columns, names, (size_t)count * sizeof *names);
  legend->column_count = count;
  legend->header_kind = kind;
  legend->header = sentence;
}

static void mark_used(Span sentence) {
  for (Term *term = sentence.first; term < sentence.end; term++)
    term->used |= term_in(term, VERDICTS | CONCEPTS(C_COLOUR, C_ORDINAL, C_NUMERAL)) ||
                  (term->kind == C_UNKNOWN && term->token->letters <= 2);
}

// "First number: misplaced", alone or with the others.
static bool read_numbered(Draft *draft, Span sentence) {
  Legend *legend = &draft->legend;
  const ConceptSet ordinal = CONCEPT(C_ORDINAL);
  unsigned columns[MOST_NAMED] = {0};
  int count = legend->header_kind == HEADER_NUMBERED ? legend->column_count : 0;
  memcpy(columns, legend->columns, (size_t)count * sizeof *columns);
  int found = 0;
  for (Term *term = span_find(sentence, ordinal), *next; term; term = next) {
    next = span_find((Span){term + 1, sentence.end}, ordinal);
    unsigned names[MOST_NAMED];
    int named = read_names(draft, (Span){term + 1, next ? next : sentence.end}, names);
    int index = term->value < 0 ? MAX(count, 1) : term->value - 1;
    if (!named || index < 0 || index >= MAX_COLUMNS)
      return false;
    bool placed = named > 1 && names[1] & PLACES && names[0] & VERDICT_CORRECT;
    columns[index] = names[placed];
    if (index == 1 && columns[0] == VERDICT_GOOD && span_find(sentence, CONCEPT(C_OF_THEM)))
      columns[0] = VERDICT_PRESENT;
    count = MAX(count, index + 1);
    found++;
  }
  if (found < 2 && !HOLDS(span_concepts(sentence), C_COLON, C_MEANS, C_HOW_MANY))
    return false;
  legend->column_count = 0;
  take(legend, sentence, HEADER_NUMBERED, columns, count);
  return true;
}

static void read_sentence(Draft *draft, Span sentence, ConceptSet has, bool above_guesses) {
  Legend *legend = &draft->legend;
  if (HOLDS(has, C_ORDINAL) && read_numbered(draft, sentence)) {
    mark_used(sentence);
    return;
  }
  // Letters may head the columns of a guess, so they are keys only where no word is.
  unsigned names[MOST_NAMED];
  Draft wordy = {.source = draft->source,
                 .budget = draft->budget,
                 .terms = draft->terms,
                 .layout = draft->layout};
  int count = read_names(&wordy, sentence, names);
  if (count < 2)
    count = read_names(draft, sentence, names);
  int unknown = 0;
  for (const Term *term = sentence.first; term < sentence.end; term++)
    unknown += term->kind == C_UNKNOWN && term->token->letters > 2 && !term->used;
  unsigned all = 0;
  for (int i = 0; i < count; i++)
    all |= names[i];
  bool terse = !HOLDS(has, C_IS, C_HAS, C_ASK, C_CHAT) && unknown <= 2 * above_guesses;
  bool explains = (HOLDS(has, C_HOW_MANY) &&
                   (count > 1 || HOLDS(has, C_PLACE, C_IN_PLACE, C_MISPLACED, C_GOOD))) ||
                  (HOLDS(has, C_SAY, C_ANSWER, C_DIGITS, C_NUMBER) && (all & PLACES) == PLACES);
  bool tabular = HOLDS(has, C_GUESS, C_NUMBER, C_CODE, C_SAY, C_DIGITS) || !HOLDS(has, C_AND);
  bool whole_line = HOLDS(has, C_GUESS, C_NUMBER, C_CODE) && above_guesses;
  if (count && (explains || (terse && tabular && (count > 1 || whole_line) &&
                             (!HOLDS(has, C_ORDINAL) || (above_guesses && count > 1))))) {
    take(legend, sentence, above_guesses && terse && count > 1 ? HEADER_ABOVE : HEADER_PLAIN, names,
         count);
    mark_used(sentence);
  } else if ((all & PLACES) == PLACES) {
    take(legend, sentence, HEADER_TITLE, names, count);
  }
}

// A short line above the guesses that names them, and some things more.
static bool looks_like_header(Span sentence) {
  ConceptSet has = span_concepts(sentence);
  int words = 0;
  int unknown = 0;
  for (const Term *term = sentence.first; term < sentence.end; term++) {
    words += !term_in(term, PUNCTUATION);
    unknown += IS(term, C_UNKNOWN, C_PICTURE, C_SIGN, C_COLOUR, C_PLAIN, C_PLACE) ||
               token_is_letter(term->token);
  }
  return unknown >= 2 && words <= 8 && !(has & SMALL_TALK) &&
         (HOLDS(has, C_GUESS, C_NUMBER, C_CODE) || words == 3 ||
          token_sign(span_trim(sentence).first[1].token) == '|') &&
         !HOLDS(has, C_IS, C_ASK, C_OWN, C_THE);
}

Status legend_read_columns(Draft *draft) {
  const Term *first_guess = span_find(draft->terms, CONCEPT(C_TRIED));
  Span above = {0};
  for (Span rest = draft->terms, sentence;
       first_guess && span_next_sentence(&rest, &sentence) && sentence.end <= first_guess;)
    if (span_find(sentence, ~(PUNCTUATION | CONCEPTS(C_PLUS, C_PICTURE, C_LABEL))))
      above = sentence;
  if (above.first && looks_like_header(above))
    draft->legend.header = above;
  bool awaited = false;
  for (Span rest = draft->terms, sentence; span_next_sentence(&rest, &sentence);) {
    ConceptSet has = span_concepts(sentence);
    bool is_above = sentence.first == above.first;
    bool names = has & (VERDICTS | CONCEPT(C_COLOUR)) || is_above;
    for (const Term *term = sentence.first; term < sentence.end && !names; term++)
      names = term->used;
    bool is_reply = awaited && !HOLDS(has, C_ORDINAL, C_HOW_MANY, C_MEANS);
    awaited =
        HOLDS(has, C_TRIED) ? !(has & (NUMBERS | VERDICTS)) : awaited && !(has & ~PUNCTUATION);
    bool states_symbols = sentence.first->shielded && HOLDS(has, C_USES);
    if (!names || is_reply || states_symbols || HOLDS(has, C_TRIED) ||
        span_size(sentence) > LONGEST_SENTENCE || has_counts(sentence))
      continue;
    TRY(budget_spend(draft->budget, WORK_PER_TERM * 4 * span_size(sentence) + sizeof(Draft)));
    read_sentence(draft, sentence, has, is_above);
  }
  return STATUS_OK;
}

static const char *words_for(unsigned verdict) {
  return verdict & VERDICT_IN_PLACE    ? "in place"
         : verdict & VERDICT_MISPLACED ? "misplaced"
         : verdict & VERDICT_ABSENT    ? "absent"
                                       : "correct";
}

void legend_describe(Buffer *out, const Legend *legend, size_t line) {
  for (const Key *key = legend->keys; key < legend->keys + legend->key_count; key++)
    if (key->line == line && key->verdict != VERDICT_MUTE)
      buffer_printf(out, "%s\"%s\" means %s.", out->size ? " " : "",
                    text_excerpt(key->written).string, words_for(key->verdict));
  if (out->size || !legend->column_count || legend->header.first->token->line != line)
    return;
  for (int i = 0; i < legend->column_count; i++)
    buffer_printf(out, "%s%s", i ? ", " : "Names what is counted: ", words_for(legend->columns[i]));
  buffer_printf(out, ".");
}
