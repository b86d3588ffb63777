#include "solvers/language/phrases.h"

enum { MAX_TERMS = 64, LOOK_AHEAD = 4 };

typedef struct {
  Term items[MAX_TERMS + LOOK_AHEAD]; // the last are TERM_END
  int size;
} Terms;

static bool is_noun(TermKind kind) {
  return kind == TERM_NOUN || kind == TERM_NOUNS;
}

// "The 6 is correct", "digit 2" and "2 is correct" speak of a symbol, and give no count.
static bool names_symbol(Term before, Term term, Term after) {
  if (term.kind != TERM_NUMBER || !is_digit(*term.text.data))
    return false;
  return before.kind == TERM_THE || before.kind == TERM_A || before.kind == TERM_NOUN ||
         (after.kind == TERM_IS && term.value > 1);
}

static bool split(Text text, Terms *terms, Phrases *phrases) {
  for (Term term; (term = vocabulary_next(&text)).kind != TERM_END;) {
    if (term.kind == TERM_UNKNOWN)
      phrases->unknown = term.text;
    if (term.kind == TERM_UNKNOWN || terms->size == MAX_TERMS)
      return false;
    phrases->terse &= term.kind != TERM_IS && term.kind != TERM_ARE;
    terms->items[terms->size++] = term;
  }
  return true;
}

// The terms in "[out] of [the] three", when that only repeats the length or an earlier count.
static int whole_size(const Term *term, int length, int first_count) {
  int size = term->kind == TERM_OUT;
  if (term[size++].kind != TERM_OF)
    return 0;
  size += term[size].kind == TERM_THE || term[size].kind == TERM_NARROW;
  bool known = term[size].value == length || term[size].value == first_count;
  return term[size].kind == TERM_NUMBER && known ? size + 1 : 0;
}

// Drops the words that only carry grammar, once they have settled their neighbours.
static bool condense(const Terms *all, int length, Terms *kept) {
  int first_count = -1;
  for (int i = 0; i < all->size; i++) {
    const Term *at = &all->items[i];
    Term term = *at;
    Term before = i ? at[-1] : (Term){0};
    int whole = first_count < 0 ? 0 : whole_size(at, length, first_count);
    if (whole) {
      i += whole - 1;
      continue;
    }
    if (names_symbol(before, term, at[1]))
      return false;
    if (term.kind == TERM_A && before.kind != TERM_IN && before.kind != TERM_IS)
      term = (Term){TERM_NUMBER, 1, term.text};
    if (term.kind == TERM_OTHER && (at[1].kind == TERM_NOUNS || at[1].kind == TERM_ARE))
      term.kind = TERM_REST;
    if (first_count < 0 && (term.kind == TERM_NUMBER || term.kind == TERM_NONE))
      first_count = MAX(term.value, 0);
    bool grammar = is_noun(term.kind) || term.kind == TERM_FILLER || term.kind == TERM_THE ||
                   term.kind == TERM_A || term.kind == TERM_OF || term.kind == TERM_IS ||
                   term.kind == TERM_ARE ||
                   (term.kind == TERM_PLACED && at[1].kind == TERM_IN && before.kind != TERM_WELL &&
                    before.kind != TERM_BADLY);
    if (!grammar)
      kept->items[kept->size++] = term;
  }
  return true;
}

// Each matcher returns how many terms it used, or 0.
static int match_number(const Term *term, Phrase *phrase) {
  bool bounded =
      term[0].kind == TERM_IN && (term[1].kind == TERM_LEAST || term[1].kind == TERM_MOST);
  bool other = term[0].kind == TERM_OTHER || term[0].kind == TERM_REST || term[0].kind == TERM_ALL;
  int used = bounded ? 2 : other;
  if (term[used].kind != TERM_NUMBER)
    return 0;
  int value = term[used++].value;
  phrase->kind = TERM_NUMBER;
  phrase->count = !bounded                     ? bounds_exactly(value)
                  : term[1].kind == TERM_LEAST ? (Bounds){value, UNBOUNDED}
                                               : (Bounds){0, value};
  phrase->narrows |= term[0].kind == TERM_ALL;
  if (used == 1 && term[1].kind == TERM_OR && term[2].kind == TERM_NUMBER &&
      term[2].value == value + 1) {
    phrase->count.max++;
    return 3;
  }
  return used + (used == 1 && term[1].kind == TERM_OTHER); // "one other"
}

static int match_count(const Term *term, Phrase *phrase) {
  bool one = term[1].kind == TERM_NUMBER && term[1].value == 1;
  bool others = term[1].kind == TERM_OTHER || term[1].kind == TERM_REST;
  int used = match_number(term, phrase);
  if (used)
    return used;
  if (one && (term->kind == TERM_NONE || term->kind == TERM_NOT)) {
    phrase->kind = TERM_NONE;
    return 2;
  }
  phrase->kind = term->kind == TERM_ALL && others ? TERM_REST : term->kind;
  if (!phrase_is_count(*phrase))
    return 0;
  return 1 + (term->kind == TERM_ALL && others);
}

static bool is_place(TermKind kind) {
  return kind == TERM_PLACE || kind == TERM_PLACED;
}

// Which way a word such as "right" or "wrongly" goes: `good`, `bad`, or TERM_END for neither.
static TermKind choose(TermKind word, TermKind good, TermKind bad) {
  if (word == TERM_GOOD || word == TERM_WELL)
    return good;
  return word == TERM_BAD || word == TERM_BADLY ? bad : TERM_END;
}

static int match_verdict(const Term *term, TermKind *verdict) {
  int in = term->kind == TERM_IN;
  TermKind first = term[in].kind;
  TermKind second = term[in + 1].kind;
  // In "correct, placed wrongly" without its comma, "placed" goes with what follows it.
  bool postfix = second == TERM_PLACED && choose(term[in + 2].kind, TERM_GOOD, TERM_BAD);
  if (is_place(second) && !postfix && (*verdict = choose(first, TERM_IN_PLACE, TERM_MISPLACED)))
    return in + 2;
  if (!in && is_place(first) && (*verdict = choose(second, TERM_IN_PLACE, TERM_MISPLACED)))
    return 2;
  if (second == TERM_PLACE && (first == TERM_IN_PLACE || first == (in ? TERM_OTHER : TERM_OUT))) {
    *verdict = first == TERM_IN_PLACE ? TERM_IN_PLACE : TERM_MISPLACED;
    return in + 2;
  }
  if (in) {
    *verdict = first == TERM_PLACE ? TERM_IN_PLACE : TERM_PRESENT;
    return first == TERM_PLACE || first == TERM_CODE ? 2 + (second == TERM_CODE) : 0;
  }
  *verdict = first >= TERM_PRESENT ? first : choose(first, TERM_PRESENT, TERM_ABSENT);
  if ((first == TERM_IN_PLACE || first == TERM_MISPLACED) && second == TERM_PRESENT)
    return 2; // "exact match"
  if (first == TERM_PRESENT && second == TERM_IN && term[2].kind == TERM_CODE)
    return 3;
  return *verdict != TERM_END;
}

static int match_denial(const Term *term, TermKind *verdict) {
  TermKind denied = TERM_END;
  int used = match_verdict(term + 1, &denied);
  *verdict = !used                     ? TERM_NOT
             : denied == TERM_PRESENT  ? TERM_ABSENT
             : denied == TERM_IN_PLACE ? TERM_NOT_IN_PLACE
                                       : TERM_END;
  return *verdict == TERM_END ? 0 : used + 1;
}

static int match(const Term *term, Phrase *phrase) {
  int used = match_count(term, phrase);
  if (used)
    return used;
  return term->kind == TERM_NOT ? match_denial(term, &phrase->kind)
                                : match_verdict(term, &phrase->kind);
}

bool phrases_read(Text text, int length, Phrases *phrases) {
  *phrases = (Phrases){.terse = true};
  Terms all = {0};
  if (!split(text, &all, phrases))
    return false;
  Terms terms = {0};
  if (!condense(&all, length, &terms))
    return false;
  Phrase phrase = {0};
  for (const Term *term = terms.items; term->kind != TERM_END;) {
    if (term->kind == TERM_PAUSE || term->kind == TERM_NARROW) {
      phrase.narrows |= term++->kind == TERM_NARROW;
      continue;
    }
    int used = match(term, &phrase);
    if (!used || phrases->size == MAX_PHRASES)
      return false;
    term += used;
    phrase.narrows |= phrase_is_count(phrase) && term->kind == TERM_NARROW;
    phrases->items[phrases->size++] = phrase;
    phrase = (Phrase){0};
  }
  return true;
}
