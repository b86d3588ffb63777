#include "solvers/language/read/claims.h"

#include "solvers/base/words.h"
#include "solvers/language/read/palette.h"

#define IDLE CONCEPTS(C_FILLER, C_MARKUP)
#define COMPARISONS CONCEPTS(C_LEAST, C_MOST, C_MORE, C_LESS)
#define ADJECTIVES                                                                                \
  CONCEPTS(C_DIFFERENT, C_EVEN, C_ODD, C_SAME, C_REPEAT, C_ADJACENT, C_AVAILABLE, C_MAY, C_PLAIN, \
           C_CODE)

typedef struct {
  Span rest;
  Palette *palette;
  bool lettered;
  Claim *claim;
} Scan;

static bool is_number(const Term *term) {
  return term_in(term, NUMBERS) && !term->used;
}

// The noun that a number counts, as in "4 different digits" and "two of them", or NULL.
static const Term *counted_noun(const Term *number) {
  const Term *next = term_after(number, IDLE | ADJECTIVES);
  if (number->kind == C_NUMERAL && (!number->value || number->token->letters > 2))
    return NULL;
  if (next->kind == C_DASH && !next->token->gap && term_in(next + 1, NOUNS))
    next++;
  if (next->kind == C_OF && next[-1].kind != C_CODE)
    next = term_after(next, IDLE | CONCEPTS(C_THE, C_OWN, C_OF_THEM, C_COUNT));
  bool noun = term_in(next, NOUNS | CONCEPTS(C_OF_THEM, C_LENGTH)) ||
              (next->kind == C_PLACE && !next->value);
  return noun && !(next->kind == C_NUMBER && number->kind == C_NUMERAL && number->value > 1) ? next
                                                                                             : NULL;
}

static void add_symbol(Claim *claim, char symbol) {
  claim->garbled |= !symbol;
  if (symbol && !strchr(claim->symbols, symbol))
    claim->symbols[claim->symbol_count++] = symbol;
}

static char letter_of(const Term *term) {
  const Token *token = term->token;
  if (token->boxed)
    return token->text.data[1];
  return token_is_letter(token) && token->text.size == 1 && term->size == 1 ? *token->text.data
                                                                            : '\0';
}

static bool is_peg(const Scan *scan, const Term *term) {
  const ConceptSet framing =
      NOUNS | CONCEPTS(C_THE, C_CODE, C_HAS, C_USES, C_IS, C_NOT, C_NONE, C_MAY, C_REPEAT);
  return !term->used && !term_in(term, framing) && palette_is_peg(scan->palette, term);
}

// What kind of item of a list a term could be: '0', 'a', 'A', '[' or 'p' for a peg; else 0.
static char item_kind(const Scan *scan, const Term *term) {
  char letter = letter_of(term);
  if (term >= scan->rest.end || term->used)
    return '\0';
  if (term->token->boxed)
    return '[';
  if (is_number(term))
    return term->value < 10 && (term->kind == C_COUNT || term->token->letters == 1) &&
                   !counted_noun(term) && term_after(term, IDLE)->kind != C_TIMES
               ? '0'
               : '\0';
  return letter ? (letter < 'a' ? 'A' : 'a') : is_peg(scan, term) ? 'p' : '\0';
}

// Takes an item, with the letter or name beside it in "red (R)" and "R = red".
static Term *take_item(Scan *scan, Term *term, char *symbol) {
  Term *beside = term + 1 + IS(term + 1, C_COLON, C_PAUSE, C_MEANS, C_TO);
  bool joined = beside > term + 1 && !is_one_of(token_sign(term[1].token), ",;/|)") &&
                !text_equals(term[1].token->folded, text_of("、"));
  char kind = item_kind(scan, term);
  char other = joined ? item_kind(scan, beside) : '\0';
  if ((kind == 'p' && (other == 'A' || other == '0')) ||
      ((kind == 'A' || kind == '0') && other == 'p')) {
    const Term *own = kind == 'p' ? beside : term;
    *symbol = palette_letter(scan->palette, kind == 'p' ? term : beside, *own->token->text.data);
    return beside + 1 + (token_sign(beside[1].token) == ')');
  }
  *symbol = kind == 'p'   ? palette_letter(scan->palette, term, '\0')
            : kind == '0' ? (char)('0' + term->value)
                          : letter_of(term);
  return term + 1;
}

// The next item of a list, or NULL. In "it has 4 and 7 is out", the 7 opens another clause.
static Term *next_item(const Scan *scan, Term *after, char kind, bool *either) {
  const ConceptSet joints =
      IDLE | CONCEPTS(C_PAUSE, C_AND, C_OR, C_NOT, C_A, C_THE, C_NONE, C_DASH);
  Term *next = after;
  bool has_or = false;
  bool has_not = false;
  for (; next < scan->rest.end && next < after + 4 && term_in(next, joints); next++) {
    if (item_kind(scan, next) == kind &&
        !(next[1].token->gap && item_kind(scan, next + 1) == kind && kind == 'a'))
      break;
    has_or |= next->kind == C_OR;
    has_not |= IS(next, C_NOT, C_NONE);
  }
  char found = item_kind(scan, next);
  bool mixes = (found == '0' || found == 'A') && (kind == '0' || kind == 'A') && next->kind != C_A;
  bool has_verb = HOLDS(scan->claim->has, C_IS, C_HAS, C_USES) || scan->claim->by_verb;
  if (!found || (found != kind && !mixes) || (has_not && !scan->claim->denials) ||
      (has_verb && kind == '0' && IS(next + 1, C_IS, C_PRESENT, C_ABSENT, C_MAY)) ||
      (has_verb && next[1].kind == C_NOT && !item_kind(scan, next + 2) && !scan->claim->denials))
    return NULL;
  *either |= has_or;
  return next;
}

// "1-6", "A to F", "between 300 and 700".
static bool read_range(Scan *scan, Term *first) {
  Claim *claim = scan->claim;
  const Term *link = term_after(first, IDLE);
  const Term *last = term_after(link, IDLE | CONCEPT(C_THE));
  bool dots = token_sign(link->token) == '.' && token_sign(link[1].token) == '.';
  if (dots)
    last = term_after(link, CONCEPT(C_PAUSE));
  bool between = HOLDS(claim->has, C_BETWEEN) || last[1].kind == C_BETWEEN;
  bool linked = dots || IS(link, C_DASH, C_TO) || (link->kind == C_MOST && !link->value) ||
                (between && link->kind == C_AND) ||
                (HOLDS(claim->has, C_FROM, C_OF) && IS(link, C_IN, C_HAS, C_THE, C_A) &&
                 last == link + 1 && link->token->letters <= 2);
  bool numeric = is_number(first) && is_number(last);
  char from = numeric ? (char)('0' + MIN(first->value, 10)) : letter_of(first);
  char to = numeric ? (char)('0' + MIN(last->value, 10)) : letter_of(last);
  bool runs_on =
      link->kind == C_DASH && ((last[1].kind == C_DASH && last[2].token->letters == 1 &&
                                !last[1].token->gap == !link->token->gap) ||
                               (first[-1].kind == C_DASH && first[-2].token->letters == 1));
  if (!linked || last >= scan->rest.end || runs_on ||
      (numeric ? first->value >= last->value
               : !is_letter(from) || !is_letter(to) || to <= from || to - from > 25 ||
                     first->token->boxed))
    return false;
  claim->garbled |= claim->symbol_count || claim->numbers.min != NO_NUMBER;
  if (numeric)
    claim->numbers = (Bounds){first->value, last->value};
  for (char c = from; (!numeric || to <= '9') && c <= to; c++)
    add_symbol(claim, c);
  claim->is_range = true;
  scan->rest.first += last + 1 - scan->rest.first;
  return true;
}

static bool read_list(Scan *scan, Term *first) {
  Claim *claim = scan->claim;
  char kind = item_kind(scan, first);
  if (!kind)
    return false;
  bool either = false;
  Term *second = next_item(scan, first + 1, kind, &either);
  bool is_word = (kind == 'a' || kind == 'A') && first->kind != C_UNKNOWN;
  bool named = kind != 'p' && IS(first + 1, C_COLON, C_PAUSE) && item_kind(scan, first + 2) == 'p';
  bool lone_symbol =
      scan->lettered &&
      (!is_word || (kind == 'A' && !term_in(first - 1, ENDINGS) && letter_of(first) != 'I'));
  if (((kind == 'a' || kind == 'A') && !second && !lone_symbol && !named) ||
      (kind == 'a' && is_word && second == first + 1 && second->kind != C_UNKNOWN) ||
      (first->kind == C_PICTURE && (!second || second->token->kind != TOKEN_PICTURE ||
                                    text_equals(second->token->folded, first->token->folded))))
    return false;
  claim->garbled |= claim->symbol_count || claim->numbers.min != NO_NUMBER;
  claim->garbled |= first[-1].kind == C_COLON && first[-2].kind == C_PRESENT; // "Matches: 2"
  claim->announced |= first[-1].kind == C_COLON && claim->has & NOUNS &&
                      !HOLDS(claim->has, C_HAS, C_NUMBER, C_DIGIT);
  claim->announced |= kind == '[' && HOLDS(claim->has, C_USES, C_AVAILABLE);
  for (Term *item = first; item;) {
    char symbol = '\0';
    scan->rest.first = take_item(scan, item, &symbol);
    add_symbol(claim, symbol);
    item = claim->garbled ? NULL : next_item(scan, scan->rest.first, kind, &claim->either);
  }
  if (kind == '0' && scan->rest.first == first + 1)
    claim->numbers = bounds_exactly(first->value);
  return true;
}

// "The code uses the symbols BGOPRY": the rest of the sentence is one string of symbols.
static bool read_string(Scan *scan, Term *first) {
  Claim *claim = scan->claim;
  const Term *noun = term_before(first, CONCEPTS(C_COLON, C_IS, C_MARKUP, C_FROM));
  if (!IS(noun, C_DIGITS, C_AVAILABLE) || first->token->boxed ||
      !(first->token->gap || first[-1].kind == C_MARKUP || noun->token->kind == TOKEN_IDEOGRAPH))
    return false;
  Term *end = first;
  while (end < scan->rest.end && (end == first || !end->token->gap) &&
         (end->token->kind == TOKEN_WORD || end->token->kind == TOKEN_DIGITS))
    end++;
  const Term *after = end->kind == C_MARKUP ? end + 1 : end;
  if (end == first || (after < scan->rest.end && !term_in(after, ENDINGS | CONCEPT(C_PAUSE))))
    return false;
  Text text = span_text((Span){first, end});
  bool ascending = true;
  bool small = false;
  for (size_t i = 0; i < text.size; i++) {
    if ((!is_letter(text.data[i]) && !is_digit(text.data[i])) || memchr(text.data, text.data[i], i))
      return false;
    ascending &= !i || text.data[i - 1] < text.data[i];
    small |= text.data[i] >= 'a';
  }
  bool on_sheet = ascending && noun->value == NOUN_SYMBOL && HOLDS(claim->has, C_USES) &&
                  term_in(after, ENDINGS) && (noun == first - 1 || first[-1].kind == C_COLON);
  bool wordlike = first->kind != C_UNKNOWN && first->kind != C_NUMERAL;
  if (!on_sheet &&
      (text.size < 4 || wordlike || (small && first[-1].kind != C_COLON) ||
       (first->kind == C_NUMERAL && !ascending) ||
       (first->kind != C_NUMERAL && noun->kind == C_DIGITS && noun->value == NOUN_DIGIT)))
    return false;
  claim->garbled |= claim->symbol_count;
  for (size_t i = 0; i < text.size; i++)
    add_symbol(claim, text.data[i]);
  claim->announced = true;
  scan->rest.first = end;
  return true;
}

static void set_number(Claim *claim, int *slot, int value) {
  claim->garbled |= *slot != NO_NUMBER && *slot != value;
  *slot = value;
}

static void add_position(Claim *claim, int position) {
  claim->garbled |= claim->position_count == MAX_POSITIONS || !position;
  if (!claim->garbled &&
      !(claim->position_count && claim->positions[claim->position_count - 1] == position))
    claim->positions[claim->position_count++] = position;
}

// A number may be how many, how often, a position, or a value.
static void read_number(Scan *scan, Term *term) {
  Claim *claim = scan->claim;
  const Term *next = term_after(term, IDLE);
  const Term *noun = counted_noun(term);
  int value = term->kind == C_A ? 1 : term->value;
  bool in_words = term->kind != C_NUMERAL;
  bool of_symbol =
      (in_words || next->token->gap || next > term + 1) && item_kind(scan, next) &&
      next->kind != C_PICTURE &&
      (is_number(next) ? in_words || next->kind == C_COUNT || next > term + 1
                       : next->kind == C_COLOUR || (scan->lettered && next->kind == C_UNKNOWN));
  if (next->kind == C_TIMES && !next->value) {
    set_number(claim, &claim->times, value);
  } else if (term->kind == C_A && (!noun || noun->kind == C_NUMBER || noun->kind == C_LENGTH) &&
             !(of_symbol && HOLDS(claim->has, C_ONLY, C_EXACTLY))) {
    return; // an article
  } else if (noun && (noun->kind == C_LENGTH || (noun->kind == C_DIGIT && value > 1))) {
    claim->garbled |= claim->length;
    claim->length = value;
  } else if (noun || of_symbol ||
             (in_words && value && IS(next, C_IS, C_REPEAT, C_EVEN, C_ODD) &&
              !IS(term - 1, C_THE, C_DIGIT, C_NUMBER) &&
              !IS(term_after(next, IDLE), C_IN, C_NOT, C_USES, C_PRESENT, C_THE))) {
    if (claim->amount > 1 && claim->noun != NOUN_COLOUR && !claim->length) // "4 pegs of 6 colours"
      claim->length = claim->amount;
    else if (claim->amount != NO_NUMBER && term[-1].kind != C_THE && term[-1].kind != C_OF)
      claim->garbled = true;
    claim->amount = claim->amount != NO_NUMBER && IS(term - 1, C_THE, C_OF) && !claim->length
                        ? claim->amount
                        : value;
    claim->has |= term->kind == C_A ? CONCEPT(C_A) : 0;
  } else if (term[-1].kind == C_PLACE && value) {
    add_position(claim, value);
  } else if (!read_range(scan, term) && !read_list(scan, term)) {
    claim->garbled |= claim->symbol_count || claim->numbers.min != NO_NUMBER;
    claim->numbers = bounds_exactly(value);
    claim->digits = term->kind == C_NUMERAL ? term->token->folded : claim->digits;
  }
}

// The "D" of "sum = 2 * D" is not the idle "d" of "I'd".
static bool is_variable(const Term *term) {
  return term->kind == C_FILLER && term->size == 1 && token_is_letter(term->token) &&
         is_one_of(token_sign(term->token - 1), "+-*/=<>");
}

static void read_word(Claim *claim, const Term *term) {
  Concept kind =
      term->kind == C_TOTAL && !claim->symbol_count &&
              term_in(term_after(term, IDLE | CONCEPTS(C_IS, C_OF, C_COLON, C_TO, C_EXACTLY)),
                      NUMBERS) &&
              !counted_noun(
                  term_after(term, IDLE | CONCEPTS(C_IS, C_OF, C_COLON, C_TO, C_EXACTLY))) &&
              claim->has & (NOUNS | CONCEPT(C_OWN))
          ? C_SUM
          : term->kind;
  if (kind == C_ORDINAL || kind == C_STARTS) {
    add_position(claim, term->value);
    claim->by_verb |= kind == C_STARTS;
  } else if (kind == C_UNKNOWN || is_variable(term)) {
    claim->unknown = claim->unknown ? claim->unknown : term;
    claim->unknown_inside |= claim->has & (NOUNS | CONCEPTS(C_CODE, C_SUM, C_NOT, C_NONE)) ||
                             claim->position_count || claim->symbol_count;
  } else if (IS(term, C_SAY, C_GUESS, C_PLAIN) && claim->unknown && !claim->unknown_inside &&
             !(claim->has & (NOUNS | CONCEPT(C_CODE))) &&
             (kind == C_SAY || (claim->unknown == term - 1 && claim->unknown->token->capitals))) {
    claim->unknown = NULL; // it only named who speaks
    claim->has |= CONCEPT(kind);
  } else if (kind == C_LENGTH && term->value) {
    claim->length = term->value;
  } else if (kind == C_TIMES) {
    if (term->value)
      set_number(claim, &claim->times, term->value);
  } else if (term_in(term, COMPARISONS)) {
    bool is_arrow = term->token->kind == TOKEN_SIGN && !claim->has && !claim->position_count;
    claim->garbled |= claim->comparison && claim->comparison != kind;
    claim->comparison = is_arrow ? claim->comparison : kind;
  } else {
    claim->denials += kind == C_NOT || kind == C_ABSENT || (kind == C_NONE && !claim->denials);
    claim->denials -=
        kind == C_NOT && HOLDS(claim->has, C_NONE) && claim->denials > 1; // they agree
    claim->denies_all |= IS(term, C_ALL, C_EACH, C_ONLY) && HOLDS(claim->has, C_NOT);
    claim->noun = kind == C_DIGIT || kind == C_DIGITS ? (Noun)term->value : claim->noun;
    claim->neighbour = kind == C_PREVIOUS ? term->value : claim->neighbour;
    claim->slack |= (kind == C_RISING || kind == C_FALLING) && term->value;
    claim->has |= CONCEPT(kind);
  }
}

void claim_read_clause(Span *rest, Palette *palette, bool lettered, Claim *claim) {
  Scan scan = {*rest, palette, lettered, claim};
  for (Term *start = rest->first; scan.rest.first < scan.rest.end;) {
    Term *term = scan.rest.first;
    if (!term->used && read_string(&scan, term))
      continue;
    if (term > start && term_in(term, BREAKS | CONCEPTS(C_WITH, C_PICTURE)) &&
        !(term->kind == C_PICTURE && !term[1].token->capitals) &&
        !(token_is_letter(term->token) && token_is_capitals(term->token)))
      break;
    scan.rest.first++;
    if (term->used) {
      claim->has |= CONCEPT(C_MEANS); // the clause belongs to a legend

    } else if (is_number(term) && !term->token->boxed) {
      read_number(&scan, term);
    } else if (!(letter_of(term) && read_range(&scan, term)) && !read_list(&scan, term)) {
      if (term->kind == C_A)
        read_number(&scan, term);
      else
        read_word(claim, term);
    }
  }
  *rest = scan.rest;
}
