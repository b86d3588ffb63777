#include "solvers/language/read/terms.h"

#include "solvers/base/words.h"
#include "solvers/language/read/names.h"

enum { WORK_PER_TOKEN = 60, FARTHEST_LOOK = 12, WRAPPED_FROM_COLUMN = 56 };

Status terms_open(Budget *budget, Tokens tokens, size_t count, Span *terms) {
  Term *all = budget_alloc_raw(budget, count + 2 * TERM_MARGIN, sizeof *all);
  if (!all)
    return budget->status;
  for (int i = 0; i < TERM_MARGIN; i++)
    all[i] = (Term){tokens.items - 1, .size = 1, .kind = C_LINE_END, .in_margin = true};
  *terms = (Span){all + TERM_MARGIN, all + TERM_MARGIN};
  return STATUS_OK;
}

void terms_close(Tokens tokens, Span terms) {
  for (int i = 0; i < TERM_MARGIN; i++)
    terms.end[i] =
        (Term){tokens.items + tokens.count, .size = 1, .kind = C_LINE_END, .in_margin = true};
}

int term_number(const Token *token) {
  Text digits = token->folded;
  int64_t value = 0;
  for (size_t i = 0; i < digits.size && value < LARGEST_VALUE; i++)
    value = value * 10 + (digits.data[i] - '0');
  return (int)MIN(value, LARGEST_VALUE);
}

static Term look_up(Vocabulary vocabulary, const Token *token) {
  static const Concept FALLBACKS[] = {[TOKEN_LINE_END] = C_LINE_END,
                                      [TOKEN_DIGITS] = C_NUMERAL,
                                      [TOKEN_SIGN] = C_SIGN,
                                      [TOKEN_PICTURE] = C_PICTURE,
                                      [TOKEN_STAMP] = C_MARKUP};
  Term term = {token, .size = 1, .kind = (uint8_t)FALLBACKS[token->kind]};
  if (term.kind == C_NUMERAL) {
    term.value = term_number(token);
  } else if (!token->boxed && token->folded.size) {
    Sense sense = vocabulary_look_up(vocabulary, token);
    if (sense.tokens)
      term = (Term){token, sense.value, (uint16_t)sense.tokens, .kind = (uint8_t)sense.kind};
  }
  return term;
}

// What a sign is depends on what it touches.
static void settle_sign(Term *term) {
  const Token *token = term->token;
  const Token *next = token + 1;
  char sign = term->size == 1 && !token->boxed ? token_sign(token) : '\0';
  bool joins = !token->gap && !next->gap && next->kind != TOKEN_LINE_END;
  bool in_dots = (!token->gap && token_sign(token - 1) == '.') || token_sign(next) == '.';
  if (sign == '.' &&
      (in_dots || (joins && next->kind == TOKEN_DIGITS && token[-1].kind == TOKEN_DIGITS)))
    term->kind = C_PAUSE;
  if (sign == '.' && joins && next->kind == TOKEN_WORD && !next->capitals &&
      token[-1].kind == TOKEN_WORD && next->letters <= 4 && next->letters > 1)
    term->kind = C_MARKUP; // as in a file's name
  if ((sign == '.' && token->gap && token[-1].letters == 1 && next->letters == 1) ||
      (sign == '!' && token->gap && !next->gap && next->kind == TOKEN_WORD))
    term->kind = C_PAUSE; // "6 . 8 . 2", or a command to a bot
  if (sign == '>' && (token[-1].kind == TOKEN_LINE_END || token_sign(token - 1) == '>' ||
                      (!token->gap && next->gap)))
    term->kind = C_COLON; // a prompt, or a quotation
  if (sign == '-' && joins && next->kind == TOKEN_WORD && token[-1].kind <= TOKEN_DIGITS &&
      (next->letters > 1 || token[-1].letters > 1))
    term->kind = C_MARKUP; // a hyphen
  if ((sign == '#' || sign == '@') && token->gap && next->kind == TOKEN_WORD && !next->gap &&
      next->letters > 2 && (sign == '@' || token[-1].kind != TOKEN_LINE_END))
    *term = (Term){token, .size = 2, .kind = C_CHAT};
}

// Joins "2" and "nd", or "第" and "二". True if `term` has become a part of the one before it.
static bool join(Term *before, const Term *term) {
  bool hyphenated = term_in(before, CONCEPTS(C_DASH, C_MARKUP)) && !before->token->gap;
  if (term->kind == C_NTH && !term->token->gap && before->kind == C_NUMERAL && !hyphenated &&
      before->value > 0 && before->value < 100) {
    before->kind = C_ORDINAL;
  } else if (before->kind == C_ORDINAL && !before->value && term_in(term, NUMBERS)) {
    before->value = term->value;
  } else {
    return false;
  }
  before->size += term->size;
  return true;
}

// Makes one term of "in the code" and the "in total" that follows, unless they come after a noun.
static bool join_total(Span *terms, const Term *total) {
  if (total->kind != C_TOTAL)
    return false;
  Term *code = terms->end - 1 - (terms->end[-1].kind == C_IN);
  Term *in = code - 1 - (code[-1].kind == C_THE);
  if (code->kind != C_CODE || in->kind != C_IN || !term_in(in - 1, NUMBERS | CONCEPT(C_QUESTION)))
    return false;
  *in = (Term){in->token, .size = (uint16_t)(total->token + total->size - in->token),
               .kind = C_SHARED};
  terms->end = in + 1;
  return true;
}

// A line that stops short in the middle of a sentence goes on in the next one.
static bool is_wrapped(const Term *last, const Token *line_end) {
  const Token *next = line_end + 1;
  if (next->kind != TOKEN_WORD && !(next->kind == TOKEN_DIGITS && last->kind != C_PAUSE))
    return false;
  if (last->token->letters > 1 && last->token->kind == TOKEN_WORD && !last->token->capitals &&
      IS(last, C_AND, C_BUT, C_THE, C_OF, C_TO, C_WITH, C_OR))
    return true;
  return line_end->column >= WRAPPED_FROM_COLUMN && next->kind == TOKEN_WORD && !next->capitals &&
         next->letters > 1 && next[1].kind != TOKEN_DIGITS &&
         !is_one_of(token_sign(next + 1), ":>=") &&
         (last->token->kind == TOKEN_WORD || token_sign(last->token) == ',');
}

// "G-Y--" with a mark for each symbol, or counts such as "1 in place, at most 2 misplaced".
static bool is_plain_feedback(Span span, size_t length) {
  const ConceptSet places = CONCEPTS(C_PLACE, C_MISPLACED, C_SHARED);
  const ConceptSet counts = CONCEPTS(C_NUMERAL, C_EXACTLY, C_LEAST, C_MOST);
  if (term_in(span.first, counts))
    return term_in(span.end - 1, places) &&
           !span_find(span, ~(places | counts | CONCEPTS(C_TO, C_IN, C_PAUSE)));
  Text marks = span_text(span);
  return marks.size == length &&
         words_skip_any(marks.data, text_end(marks), "GY-") == text_end(marks);
}

// Before a colon and plain feedback stands a guess, even one that spells "guess" or "sum".
static bool settle_row(Span line) {
  Term *colon = line.first + 1;
  while (colon < line.end && !colon->token->gap && colon->kind != C_COLON)
    colon++;
  if (colon + 1 >= line.end || colon->kind != C_COLON || !colon[1].token->gap)
    return false;
  const Token *first = line.first->token;
  size_t length =
      first->boxed ? (size_t)(colon->token - first) : span_text((Span){line.first, colon}).size;
  bool titled = colon == line.first + 1 && first->capitals == 1 && first->letters > 1;
  if (titled || !is_plain_feedback((Span){colon + 1, line.end}, length))
    return false;
  for (Term *term = line.first; term < line.end; term++) {
    term->in_no_guess = term >= colon;
    if (term < colon && term->token->kind == TOKEN_WORD)
      term->kind = C_UNKNOWN;
  }
  return true;
}

// Some lines are known by their form alone. A row cannot follow what may be a guess that awaits it.
static void settle_line(Span line, bool *may_be_row) {
  if (line.first == line.end)
    return;
  names_mark(line);
  *may_be_row =
      line.first->lists_names || line.end[-1].kind == C_STOP || (*may_be_row && settle_row(line));
}

Status terms_read(Budget *budget, Vocabulary vocabulary, Tokens tokens, Span *terms) {
  TRY(terms_open(budget, tokens, tokens.count, terms));
  Term *line = terms->first;
  bool may_be_row = true;
  for (const Token *token = tokens.items; token < tokens.items + tokens.count;) {
    TRY(budget_spend(budget, WORK_PER_TOKEN));
    Term term = look_up(vocabulary, token);
    if (token->kind == TOKEN_SIGN)
      settle_sign(&term);
    token += term.size;
    if (join(terms->end - 1, &term) || join_total(terms, &term) ||
        (term.kind == C_LINE_END && is_wrapped(terms->end - 1, term.token)))
      continue;
    bool points =
        IS(&term, C_MORE, C_LESS) && !term.value && term.token->kind == TOKEN_WORD &&
        terms->end[-1].kind != C_COUNT &&
        (token->kind == TOKEN_LINE_END || is_one_of(token_sign(token), ".:!,)")) &&
        IS(terms->end - 1, C_CLUE, C_SAY, C_GUESS, C_ANSWER, C_CHAT, C_PUZZLE, C_IS, C_PLAIN);
    term.kind = term.kind == C_NTH || points ? C_FILLER : term.kind; // "the clues below"
    if (term.kind == C_PUZZLE && term.value && token->kind != TOKEN_DIGITS &&
        token_sign(token) != '#')
      term.kind = C_PLAIN;
    if (term.kind == C_NAMES && token_sign(token) != ':')
      term.kind = C_UNKNOWN;
    *terms->end++ = term;
    if (term.kind == C_LINE_END) {
      settle_line((Span){line, terms->end - 1}, &may_be_row);
      line = terms->end;
    }
  }
  terms_close(tokens, *terms);
  return STATUS_OK;
}

bool span_next_sentence(Span *rest, Span *sentence) {
  Term *end = rest->first;
  while (end < rest->end && !term_in(end++, ENDINGS))
    ;
  *sentence = (Span){rest->first, end};
  rest->first = end;
  return sentence->first < end;
}

ConceptSet span_concepts(Span span) {
  ConceptSet set = 0;
  for (const Term *term = span.first; term < span.end; term++)
    set |= term->used ? 0 : CONCEPT(term->kind);
  return set;
}

Term *span_find(Span span, ConceptSet set) {
  for (Term *term = span.first; term < span.end; term++)
    if (term_in(term, set) && !term->used)
      return term;
  return NULL;
}

Span span_trim(Span span) {
  while (span.first < span.end && term_in(span.first, PUNCTUATION))
    span.first++;
  while (span.first < span.end && term_in(span.end - 1, PUNCTUATION))
    span.end--;
  return span;
}

Text span_text(Span span) {
  while (span.first < span.end && span.end[-1].kind == C_LINE_END)
    span.end--;
  const char *start = span.first->token->text.data;
  return text_between(start, span.first < span.end ? text_end(term_text(span.end - 1)) : start);
}

const Term *term_after(const Term *term, ConceptSet skipped) {
  for (int i = 0; term_in(++term, skipped) && !term->in_margin && i < FARTHEST_LOOK; i++)
    ;
  return term;
}

const Term *term_before(const Term *term, ConceptSet skipped) {
  for (int i = 0; term_in(--term, skipped) && !term->in_margin && i < FARTHEST_LOOK; i++)
    ;
  return term;
}
