// Feedback that is written without grammar: bare numbers, or a row of signs.
#include "solvers/base/words.h"
#include "solvers/language/read/feedback.h"
#include "solvers/language/read/legend.h"

#define SEPARATORS (PUNCTUATION | CONCEPTS(C_MORE, C_LABEL, C_TRIED))

// Passes words such as "Result:" and "and I got".
static Span skip_preamble(const Draft *draft, Span span) {
  const ConceptSet idle = SEPARATORS | SMALL_TALK |
                          CONCEPTS(C_FILLER, C_SAY, C_ANSWER, C_GUESS, C_CLUE, C_PLAIN, C_IS, C_HAS,
                                   C_THE, C_AND, C_IT, C_LOCK, C_WITH, C_OWN) |
                          CONCEPTS(C_PICTURE, C_UNKNOWN, C_CODE, C_NUMBER);
  const Term *unknown = NULL;
  for (Term *term = span.first; term < span.end && term_in(term, idle); term++) {
    bool is_key = legend_verdict(&draft->legend, term) || legend_spells(&draft->legend, term);
    bool only_parts =
        term->kind == C_DASH && term_after(term, CONCEPT(C_MARKUP))->token->kind == TOKEN_WORD;
    if (is_key && !only_parts && term->kind != C_COLON)
      break;
    unknown = term->kind == C_UNKNOWN ? term : IS(term, C_COLON, C_SAY) ? NULL : unknown;
    if (!unknown &&
        (!term_in(term, SEPARATORS) || IS(term, C_COLON, C_LINE_END, C_LABEL, C_TRIED)) &&
        !(term->kind == C_COLON && term->value == 1 && legend_verdict(&draft->legend, term)))
      span.first = term + 1;
  }
  return span;
}

// Project Euler's ";2 correct" counts only the digits in place.
static bool read_euler(Span span, Clue *clue) {
  Span words = span_trim(span);
  bool semicolon = false;
  for (const Term *term = span.first; term < words.first; term++)
    semicolon |= token_sign(term->token) == ';';
  if (!semicolon || span_size(words) < 2 || words.first->kind != C_NUMERAL ||
      words.end[-1].kind != C_GOOD || term_after(words.first, CONCEPT(C_MARKUP)) != words.end - 1)
    return false;
  clue_give(clue, CLUE_EXACT, bounds_exactly(words.first->value));
  return true;
}

// The plus or minus that touches a number, or 0.
static char sign_of(const Term *number, bool leading) {
  const Term *sign = leading ? number - 1 : number + 1;
  bool touches = !(leading ? number : sign)->token->gap;
  return !touches ? '\0' : sign->kind == C_PLUS ? '+' : sign->kind == C_DASH ? '-' : '\0';
}

static void add_count(Phrases *phrases, int count, unsigned verdict) {
  phrases->items[phrases->size++] =
      (Phrase){PHRASE_COUNT, .quantifier = C_COUNT, .count = bounds_exactly(count),
               .has_noun = true, .total = verdict == VERDICT_PRESENT};
  phrases->items[phrases->size++] = (Phrase){PHRASE_VERDICT, .verdict = verdict};
}

// "+1 -2", "-2" and "1+ 2-", in a text where a plus is a key.
static bool read_signed(const Draft *draft, const Term *const *numbers, int count,
                        Phrases *phrases) {
  for (int leading = 1; leading >= 0; leading--) {
    phrases->size = 0;
    for (int i = 0; i < count; i++) {
      char sign = sign_of(numbers[i], leading);
      unsigned verdict = sign ? legend_verdict_of(&draft->legend, (Text){&sign, 1}) : 0;
      if (verdict & (VERDICT_IN_PLACE | VERDICT_MISPLACED))
        add_count(phrases, numbers[i]->value, verdict | VERDICT_PEG);
    }
    if (phrases->size == 2 * count)
      return true;
  }
  return false;
}

static bool read_numbers(const Draft *draft, Span span, Response *response) {
  const Term *numbers[MAX_COLUMNS];
  int count = 0;
  for (const Term *term = span.first; term < span.end; term++) {
    bool numeral = term->kind == C_NUMERAL && term->token->letters <= 2 && count < MAX_COLUMNS;
    if (numeral)
      numbers[count++] = term;
    else if (!term_in(term, SEPARATORS | CONCEPTS(C_PLUS, C_AND)) || term->kind == C_QUESTION ||
             (term->kind == C_LINE_END && term + 1 < span.end))
      return false;
  }
  if (!count)
    return false;
  Phrases phrases = {.terse = true};
  if (!read_signed(draft, numbers, count, &phrases)) {
    unsigned columns[MAX_COLUMNS];
    bool lone_zero = count == 1 && !numbers[0]->value && draft->legend.key_count > 1 &&
                     draft->legend.column_count != 1 && !draft->legend.wordle;
    if (lone_zero)
      columns[0] = VERDICT_PRESENT;
    else if (!legend_columns(&draft->legend, count, columns))
      return false;
    phrases.size = 0;
    for (int i = 0; i < count; i++)
      add_count(&phrases, numbers[i]->value, columns[i]);
    response->bare_numbers = !lone_zero;
  }
  bool read = feedback_of_phrases(&phrases, draft->layout.length, response);
  response->lone_place = response->lone_good = false;
  if (response->fork == FORK_MISPLACED) // columns count different things, unless they say not
    response->leans = SENSE_BESIDE;
  return read;
}

typedef struct {
  unsigned verdicts[PIN_MAX_LENGTH + 1];
  int count, gaps;
} Signs;

static bool add_sign(Signs *signs, unsigned verdict, bool gap) {
  if (!verdict || signs->count > PIN_MAX_LENGTH)
    return false;
  signs->gaps += signs->count && gap;
  signs->verdicts[signs->count++] = verdict;
  return true;
}

static unsigned verdict_of_word(const Term *term) {
  switch (term->kind) {
  case C_BULL:
  case C_IN_PLACE:
    return VERDICT_IN_PLACE;
  case C_COW:
  case C_MISPLACED:
    return VERDICT_MISPLACED;
  case C_ABSENT:
  case C_BAGELS:
    return VERDICT_ABSENT | VERDICT_NOTHING;
  case C_GOOD: // as one of a row such as "correct, present, absent"
    return VERDICT_IN_PLACE | VERDICT_GOOD;
  case C_PRESENT:
    return VERDICT_MISPLACED | VERDICT_GOOD;
  case C_BAD:
    return VERDICT_ABSENT | VERDICT_GOOD;
  default:
    return 0;
  }
}

static bool gather_signs(const Legend *legend, Span span, Signs *signs) {
  signs->count = signs->gaps = 0;
  bool gap = false;
  for (const Term *term = span.first; term < span.end; term++) {
    unsigned verdict = legend_verdict(legend, term);
    gap |= term->token->gap;
    if (!verdict && legend_spells(legend, term)) {
      Text rest = term_text(term);
      for (uint32_t c = 0; rest.size; gap = false) {
        Text letter = {rest.data, text_character(rest, &c)};
        unsigned of_letter = legend_verdict_of(legend, letter);
        if (of_letter && !add_sign(signs, of_letter, gap))
          return false;
        rest = text_between(text_end(letter), text_end(rest));
      }
    } else if (!verdict &&
               term_in(term, (SEPARATORS | CONCEPTS(C_AND, C_PLUS)) & ~CONCEPT(C_QUESTION))) {
      gap |= term->kind != C_MARKUP;
      if (term->kind == C_LINE_END && term + 1 < span.end)
        return false;
    } else if (!(verdict & VERDICT_MUTE)) {
      if (!add_sign(signs, verdict ? verdict : verdict_of_word(term), gap && !term->token->boxed))
        return false;
      gap = false;
    }
  }
  return signs->count;
}

static bool signs_to_clue(const Signs *signs, int length, Response *response) {
  Marks marks = {0};
  bool sorted = true;
  int absent = 0;
  unsigned all = 0;
  for (int i = 0, rank = 0; i < signs->count && i < length; i++) {
    unsigned verdict = signs->verdicts[i];
    int own = verdict & VERDICT_IN_PLACE ? 0 : verdict & VERDICT_ELSEWHERE ? 1 : 2;
    marks.in_place |= own == 0 ? bit(i) : 0;
    marks.elsewhere |= own == 1 ? bit(i) : 0;
    absent += own == 2;
    sorted &= own >= rank;
    rank = own;
    all |= verdict;
  }
  bool full = signs->count == length;
  if (signs->count > length || (all & VERDICT_GOOD && (!full || length < 3)) ||
      all & VERDICT_PRESENT)
    return false;
  clue_give(&response->clue, CLUE_EXACT, bounds_exactly(count_bits(marks.in_place)));
  clue_give(&response->clue, CLUE_MISPLACED, bounds_exactly(count_bits(marks.elsewhere)));
  response->signs = true;
  response->shows[FORK_SIGNS] = !full && (marks.in_place || marks.elsewhere) ? SENSE_AMONG
                                : !sorted && absent                          ? SENSE_BESIDE
                                                                             : SENSE_OPEN;
  response->fork = full ? FORK_SIGNS : FORK_NONE;
  response->leans = all & VERDICT_GOOD ? SENSE_BESIDE : SENSE_OPEN;
  response->beside = clue_about(response->clue.guess);
  response->beside.given = CLUE_MARKS;
  response->beside.marks = marks;
  return true;
}

// Marks stand all together or all apart, so that a stray dash or stop is not taken for one.
static bool read_signs(const Draft *draft, Span span, Response *response) {
  const Legend *legend = &draft->legend;
  int length = draft->layout.length;
  while (span.first < span.end && span.end[-1].kind == C_LINE_END)
    span.end--;
  while (span.first < span.end && IS(span.first, C_PAUSE, C_MARKUP) &&
         !legend_verdict(legend, span.first))
    span.first++;
  bool dash = span_size(span) > 1 && span.first->kind == C_DASH;
  bool touches_guess = dash && !span.first->token->gap && span.first[-1].kind == C_TRIED;
  bool stop = span_size(span) > 1 && span.end[-1].kind == C_STOP;
  Signs signs;
  for (int cut = 0; cut < 4; cut++) {
    if ((cut & 1 && !dash) || (cut & 2 && !stop) || (!(cut & 1) && touches_guess) ||
        (cut & 1 && !touches_guess && !span.first[1].token->gap))
      continue;
    if (gather_signs(legend, (Span){span.first + (cut & 1), span.end - cut / 2}, &signs) &&
        signs.count == length && (!signs.gaps || signs.gaps == length - 1) &&
        (cut & 1 || !dash || !legend->dash_leads || legend->wordle))
      return signs_to_clue(&signs, length, response);
  }
  span.first += dash && (legend->dash_leads || touches_guess ||
                         legend_verdict(legend, span.first) & VERDICT_ABSENT);
  span.end -= stop && token_sign(span.end[-1].token) == '.';
  if (!gather_signs(legend, span, &signs))
    return false;
  // A short row of Wordle's marks has lost one, unless it has no mark for "absent" at all.
  bool padded = false;
  for (int i = 0; i < signs.count; i++)
    padded |= !(signs.verdicts[i] & (VERDICT_IN_PLACE | VERDICT_ELSEWHERE));
  padded |= legend->wordle && !span_find(span, CONCEPTS(C_COLOUR, C_BULL, C_COW, C_BAGELS));
  bool nothing = signs.count == 1 && signs.verdicts[0] & VERDICT_NOTHING;
  return (!padded || nothing || (signs.count == length && !legend->wordle)) &&
         signs_to_clue(&signs, length, response);
}

bool feedback_of_notation(const Draft *draft, Span span, Response *response) {
  if (read_euler(span, &response->clue))
    return true;
  span = skip_preamble(draft, span);
  if (span_find(span, CONCEPTS(C_IS, C_BUT, C_IN)) && draft->legend.key_count < 2)
    return false; // a sentence
  if (legend_has_digits(&draft->legend) && read_signs(draft, span, response))
    return true;
  return read_numbers(draft, span, response) || read_signs(draft, span, response);
}
