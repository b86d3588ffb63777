#include "solvers/language/read/prose.h"

enum { LONGEST_TITLE = 6 };

#define TOPICS (NOUNS | CONCEPTS(C_CODE, C_ANSWER))
#define IDLE CONCEPTS(C_FILLER, C_MARKUP, C_THE, C_A, C_OWN, C_PICTURE)
#define MARKERS (SMALL_TALK | CONCEPTS(C_ASK, C_LOCK, C_UNORDERED, C_POSITIONAL, C_WIN))

typedef struct {
  Span span;
  ConceptSet has;
  bool explains; // a legend, or an account of how the game is scored
  bool chatty;
  int words, unknown;
} Prose;

static bool is_year(const Term *term) {
  return term->value >= 1900 && term->value < 2100;
}

// The words of a term's own clause.
static Span clause_of(Span span, const Term *term) {
  Span clause = {span.first + (term - span.first), span.first + (term - span.first) + 1};
  for (int i = 0;
       i < LONGEST_SENTENCE && clause.first > span.first && !term_in(clause.first - 1, BREAKS); i++)
    clause.first--;
  for (int i = 0; i < LONGEST_SENTENCE && clause.end < span.end && !term_in(clause.end, BREAKS);
       i++)
    clause.end++;
  return clause;
}

// "10 tries", "Puzzle 7", "3/6" and "2 hours ago" count things other than symbols.
static bool is_idle_number(const Prose *prose, const Term *term, ConceptSet clause) {
  const ConceptSet others = SMALL_TALK | CONCEPTS(C_GUESS, C_CLUE, C_LOCK, C_TIMES, C_PLAIN, C_SAY);
  const Term *next = term_after(term, IDLE | CONCEPTS(C_MORE, C_OTHER, C_OF, C_OF_THEM));
  const Term *before = term_before(term, IDLE | CONCEPTS(C_COLON, C_NUMBER, C_IS));
  bool spoiler = before->kind == C_ANSWER ||
                 (term->guess_like && is_year(term) && !(clause & (TOPICS | CONCEPT(C_GUESS))));
  bool some_of = term[1].kind == C_OF && IS(next, C_CLUE, C_GUESS, C_SAY); // "one of the hints"
  bool in_name = !term->token->gap && term[-1].token->kind == TOKEN_WORD &&
                 (term[-1].token->letters > 2 || term[-2].kind == C_LINE_END);
  in_name |= !term[1].token->gap && token_is_letter(term[1].token) &&
             (prose->chatty || HOLDS(prose->has, C_GUESS) || prose->words <= 4); // "1A2B"
  if (some_of)
    return false;
  if (spoiler || in_name || (term_in(next, others) && !term->guess_like) ||
      before->kind == C_PUZZLE)
    return true;
  if (term->guess_like)
    return term_in(before, SMALL_TALK) && !(clause & TOPICS);
  if (term->kind == C_COUNT && term->value == 1) // "this one"
    return !(clause & (VERDICTS | NOUNS)) || (term_in(term + 1, PUNCTUATION) && !(clause & TOPICS));
  return !(clause & (TOPICS | VERDICTS | CONCEPTS(C_NONE, C_NOT, C_USES, C_ONLY, C_IT))) &&
         (prose->chatty || term_in(before, others) ||
          (prose->has & others && prose->words <= LONGEST_TITLE));
}

// "The code is ..." with anything that we cannot vouch for.
static bool describes_code(const Prose *prose, const Term *term, Span clause) {
  const Term *verb = term_after(
      term, IDLE | CONCEPTS(C_NOT, C_ALL, C_MAY, C_OF, C_LOCK, C_CODE, C_ONLY, C_TO, C_IN, C_FROM));
  if (verb >= clause.end || verb->used ||
      !(IS(verb, C_IS, C_HAS, C_USES, C_SAME) || (verb->kind == C_UNKNOWN && term->kind != C_IT) ||
        (verb->kind == C_COLON && verb->value)) ||
      span_find((Span){clause.first, clause.first + (term - clause.first)},
                CONCEPTS(C_ASK, C_HOW_MANY)))
    return false;
  Span rest = {clause.first + (verb - clause.first), clause.end};
  if (prose->explains || span_find(rest, SMALL_TALK | CONCEPTS(C_ASK, C_CLUE, C_GUESS, C_QUESTION)))
    return false;
  if (verb->kind == C_UNKNOWN && prose->chatty && term->kind != C_DIGITS && term->kind != C_DIGIT)
    return false;
  return span_find(rest, CONCEPTS(C_UNKNOWN, C_NUMBER, C_CODE, C_COLOUR, C_SAME, C_LOCK,
                                  C_PICTURE)) != NULL;
}

static bool is_doubtful(const Prose *prose, const Term *term, Standing standing) {
  const ConceptSet telling =
      CONCEPTS(C_SUM, C_MULTIPLE, C_PALINDROME, C_REPEAT, C_RISING, C_FALLING, C_ADJACENT);
  const ConceptSet telling_of_code =
      CONCEPTS(C_EVEN, C_ODD, C_SAME, C_DIFFERENT, C_STARTS, C_MORE, C_LESS, C_LEAST, C_MOST,
               C_ORDINAL, C_PREVIOUS, C_BETWEEN, C_TIMES, C_LENGTH);
  bool blank_of_form =
      term[1].kind == C_COLON && !(prose->has & (TOPICS | NUMBERS | CONCEPT(C_UNKNOWN)));
  if (term->kind == C_RISK || term_in(term, telling))
    return !blank_of_form;
  if (!term_in(term, telling_of_code | NUMBERS | TOPICS | VERDICTS |
                         CONCEPTS(C_IT, C_HEDGE, C_COLOUR, C_SIGN, C_ONLY, C_OTHER)) ||
      term->token->kind == TOKEN_SIGN)
    return false;
  Span clause = clause_of(prose->span, term);
  ConceptSet has = span_concepts(clause);
  bool chatty = has & MARKERS;
  const Term *next = term_after(term, IDLE);
  if (term->kind == C_HEDGE)
    return standing != STANDS_ALONE || has & (TOPICS | VERDICTS | CONCEPT(C_CLUE))
               ? !HOLDS(has, C_ASK) && standing != LEADS_GUESS
               : false;
  if (term_in(term, TOPICS | CONCEPT(C_IT)))
    return describes_code(prose, term, clause);
  if (prose->explains)
    return IS(term, C_EVEN, C_ODD, C_STARTS) && has & TOPICS && !HOLDS(has, C_IF);
  if (term_in(term, NUMBERS))
    return standing == LEADS_GUESS ? term->guess_like && !is_year(term)
                                   : !is_idle_number(prose, term, has);
  if (term->kind == C_ORDINAL)
    return !IS(next, C_GUESS, C_PUZZLE, C_UNIT, C_CHAT, C_TIMES, C_PLAIN) &&
           (has & (NOUNS | VERDICTS) ||
            (!chatty && standing == STANDS_ALONE && !HOLDS(has, C_GUESS)));
  if (term->kind == C_TIMES)
    return has & NOUNS && !HOLDS(has, C_GUESS);
  if (IS(term, C_ONLY, C_OTHER))
    return has & NOUNS && !chatty && !HOLDS(has, C_GUESS, C_SAY);
  if (term_in(term, telling_of_code))
    return standing == LEADS_GUESS
               ? IS(term, C_EVEN, C_ODD) && has & TOPICS
               : (has & (NOUNS | CONCEPT(C_CODE)) && !HOLDS(has, C_GUESS, C_UNIT)) ||
                     (!prose->chatty && !HOLDS(has, C_GUESS)) ||
                     (IS(term, C_EVEN, C_ODD) && !chatty);
  if (term->kind == C_COLOUR)
    return term->token->kind != TOKEN_PICTURE && !prose->chatty;
  if (IS(term, C_GOOD, C_BAD)) // "the right code", "a wrong guess"
    return !IS(next, C_CODE, C_ANSWER, C_GUESS, C_NUMBER) &&
           (term_in(next, NOUNS)
                ? !HOLDS(has, C_ASK)
                : HOLDS(has, C_CLUE, C_DIGIT, C_DIGITS, C_SAY, C_OF_THEM, C_ORDINAL) &&
                      !HOLDS(has, C_ASK));
  return IS(term, C_IN_PLACE, C_MISPLACED, C_ABSENT, C_PLACE, C_PRESENT, C_SHARED) && !chatty &&
         (has & (TOPICS | CONCEPT(C_CLUE)) || (standing != LEADS_GUESS && term->kind != C_PRESENT));
}

const Term *prose_find_doubt(Span span, Standing standing) {
  Prose prose = {span, .has = span_concepts(span)};
  const Term *unknown = NULL;
  bool stated = false;
  int places = 0;
  for (const Term *term = span.first; term < span.end; term++) {
    prose.explains |= term->used && term_in(term, VERDICTS);
    stated |= term->used;
    places += IS(term, C_PLACE, C_IN_PLACE, C_MISPLACED);
    if (term->used ||
        (term->kind == C_UNKNOWN && term[-1].kind == C_LINE_END && token_is_letter(term->token) &&
         term[1].kind == C_NUMERAL) ||
        term_in(term, PUNCTUATION | CONCEPTS(C_PICTURE, C_LABEL, C_SIGN, C_PLUS, C_MORE)))
      continue;
    bool same_word = term->token->kind == TOKEN_IDEOGRAPH && term->kind == C_UNKNOWN &&
                     term[-1].kind == C_UNKNOWN && term[-2].kind != C_UNKNOWN;
    prose.words += !same_word;
    prose.unknown += term->kind == C_UNKNOWN && !token_is_letter(term->token);
    unknown = !unknown && term->kind == C_UNKNOWN ? term : unknown;
  }
  prose.explains |=
      HOLDS(prose.has, C_UNORDERED, C_POSITIONAL) ||
      (places > 1 && HOLDS(prose.has, C_GOOD) && !HOLDS(prose.has, C_ORDINAL, C_NUMERAL)) ||
      ((places || HOLDS(prose.has, C_GOOD)) &&
       HOLDS(prose.has, C_MEANS, C_HOW_MANY, C_EVERY_GUESS)) ||
      (HOLDS(prose.has, C_BULL) && HOLDS(prose.has, C_COW) && !(prose.has & NUMBERS));
  prose.chatty = prose.has & MARKERS || prose.explains;
  for (const Term *term = span.first; term < span.end; term++)
    if (!term->used && is_doubtful(&prose, term, standing))
      return term;
  const Term *opening = span_trim(span).first;
  bool announced = (opening->kind == C_LABEL && opening->value == C_CLUE) ||
                   (opening->kind == C_CLUE && opening[1].kind == C_COLON);
  if (!unknown) {
    bool bare_denial = !prose.chatty && prose.words <= 2 && !stated && standing != LEADS_GUESS;
    return bare_denial ? span_find(span, CONCEPTS(C_NOT, C_NONE)) : NULL;
  }
  if (standing == LEADS_GUESS || (prose.explains && !HOLDS(prose.has, C_HEDGE, C_MAY)))
    return NULL;
  if (prose.explains)
    return unknown;
  if ((announced && !(prose.has & SMALL_TALK)) ||
      (standing == TRAILS_FEEDBACK && prose.has & TOPICS))
    return unknown;
  if (prose.chatty || (HOLDS(prose.has, C_QUESTION) && !HOLDS(prose.has, C_IS, C_IT)))
    return NULL;
  bool title = prose.words <= LONGEST_TITLE && standing == STANDS_ALONE &&
               !HOLDS(prose.has, C_IS, C_HAS, C_USES, C_NOT, C_NONE, C_ONLY, C_ALL, C_EACH, C_DIGIT,
                      C_DIGITS, C_IT, C_STOP, C_LABEL);
  bool of_play = !(prose.has & (TOPICS | VERDICTS)) &&
                 ((HOLDS(prose.has, C_GUESS) && prose.unknown <= 2) ||
                  (HOLDS(prose.has, C_SAY) &&
                   !HOLDS(prose.has, C_IT, C_NOT, C_IS, C_HAS, C_CLUE, C_MAY, C_ONLY) &&
                   !(prose.has & NUMBERS)));
  return title || of_play ? NULL : unknown;
}
