#include "solvers/language/layout/shapes.h"

#include <strings.h>

#include "solvers/base/words.h"
#include "solvers/language/layout/spelled.h"
#include "solvers/language/parse/grammar.h"

#define MARK_SIGNS "+-_.*?!#=@%&^~−–·•×"

enum { KINDS_OF_MARK = 3, LONGEST_NAME = 64, LONGEST_QUOTED_NAME = 6 * LONGEST_NAME + 2 };

static bool is_mark(const TextPage *page, int at) {
  const Token *token = &page->tokens.items[at];
  if (token->letters > KINDS_OF_MARK &&
      symbols_count(symbols_of(guess_spelling(page, (Span){at, at + 1}).symbols)) > KINDS_OF_MARK)
    return false;
  if (token->kind == TOKEN_WORD)
    return token->letters == 1 || token->shouted || !page_knows(page, token);
  return token->boxed || token->kind == TOKEN_DIGITS || page_is_among(page, at, MARK_SIGNS);
}

// A stop that follows something, or emphasis beside a word.
static bool is_punctuation(const TextPage *page, int at) {
  const Token *token = &page->tokens.items[at];
  const Token *next = &page->tokens.items[page_skip_markup(page, (Span){at, page->tokens.count})];
  if (token->markup)
    return token->symbol == '*' &&
           ((token_touches(next) && next->letters > 1) ||
            (token_touches(token) && token[-1].kind == TOKEN_SIGN && !token[-1].markup));
  return token_touches(token) && page_is_among(page, at, ".!?");
}

// Marks stand all together or all apart, so that a stray dash is not taken for one.
static int find_marks_from(const TextPage *page, Span span, Span *found) {
  const Token *tokens = page->tokens.items;
  int at = span.first;
  if (!is_mark(page, at) || token_is_inside_word(&tokens[at]) ||
      (token_touches(&tokens[at]) && page_is_among(page, at - 1, "+-") &&
       !token_is_inside_word(&tokens[at - 1])))
    return 0;
  int end = at + 1;
  bool together = tokens[at].letters > 1 || (token_touches(&tokens[end]) && is_mark(page, end));
  bool commas = !together && token_sign(&tokens[end]) == ',';
  for (int next = end; next < MIN(span.end, at + 2 * LONGEST_RUN); next = end) {
    for (next += commas;
         commas && next < span.end && tokens[next].markup && tokens[next].symbol != '_';)
      next++;
    bool is_set_off = commas ? token_sign(&tokens[end]) == ',' : !token_touches(&tokens[next]);
    bool fits = together ? token_touches(&tokens[next]) : is_set_off && tokens[next].letters == 1;
    if (next >= span.end || !fits || !is_mark(page, next) || token_opens_line(&tokens[next]))
      break;
    end = next + 1;
  }
  int count = 0;
  if (is_punctuation(page, at) && (end == at + 1 || tokens[at].markup))
    return 0;
  found[count++] = (Span){at, end};
  while (end > at + 1 && (tokens[end - 1].markup || page_is_among(page, end - 1, ".!")))
    end--;
  if (end < found->end)
    found[count++] = (Span){at, end};
  return count;
}

static int find_key_from(const TextPage *page, Span span, Span *found) {
  const Token *token = &page->tokens.items[span.first];
  *found = (Span){span.first, span.first + 1};
  if (token->kind == TOKEN_SIGN && !token->boxed)
    return !is_punctuation(page, span.first) &&
           (!page_knows(page, token) || page_is_among(page, span.first, MARK_SIGNS));
  if (token->kind == TOKEN_DIGITS)
    return token->letters == 1;
  bool is_short = token->letters == 1 || (token->shouted && token->letters == 2);
  return token->kind != TOKEN_STAMP &&
         (!page_knows(page, token) || (token->kind == TOKEN_WORD && is_short));
}

static int find_initial_from(const TextPage *page, Span span, Span *found) {
  return page->tokens.items[span.first].kind != TOKEN_DIGITS && find_key_from(page, span, found);
}

// A star or an underscore may be markup, and may be a sign of feedback.
static int find_even_in_markup(const TextPage *page, Span span, Span *found,
                               int find(const TextPage *, Span, Span *)) {
  int next = page_skip_markup(page, span);
  int count = 0;
  for (int at = MAX(span.first, next - PIN_MAX_LENGTH); at < next && !count; at++)
    if (page_is_among(page, at, MARK_SIGNS))
      count = find(page, (Span){at, span.end}, found);
  return count + (next < span.end ? find(page, (Span){next, span.end}, found + count) : 0);
}

static bool joins_digits(const Token *sign, char which) {
  return token_sign(sign) == which && token_touches(sign) && token_touches(sign + 1) &&
         sign[-1].kind == TOKEN_DIGITS && sign[1].kind == TOKEN_DIGITS;
}

static bool groups_thousands(const Token *sign) {
  return joins_digits(sign, ',') && sign[-1].letters <= 3 && sign[1].letters == 3;
}

// "1.000" is a thousand in some languages and one in others, so it is no number.
static int number_end(const Token *tokens, int at) {
  if (tokens[at].kind != TOKEN_DIGITS || groups_thousands(&tokens[at - 1]) ||
      joins_digits(&tokens[at - 1], '.'))
    return 0;
  for (at++; groups_thousands(&tokens[at]);)
    at += 2;
  if (!joins_digits(&tokens[at], '.'))
    return at;
  return tokens[at + 1].letters < 3 ? at + 2 : 0;
}

static int quoted_end(const TextPage *page, Span span) {
  const Token *tokens = page->tokens.items;
  if (*token_text(&page->tokens, span.first).data != '"')
    return 0;
  Text rest = tokens_text(&page->tokens, span);
  const char *close = rest.data + 1;
  for (; close < text_end(rest) && *close != '"'; close++)
    close += *close == '\\';
  int at = span.first + 1;
  while (at < span.end && page->tokens.text.data + tokens[at].start < close)
    at++;
  return at < span.end && page->tokens.text.data + tokens[at].start == close ? at + 1 : 0;
}

static bool opens_naming(const Token *token) {
  bool symbol = token->boxed || (token_is_alphanumeric(token) && token->symbol);
  return symbol && !token_is_inside_word(token) && token_sign(token + 1) == '=';
}

bool shape_next_name(const TextPage *page, Span *rest, char *symbol, Text *name) {
  const Token *tokens = page->tokens.items;
  if (rest->end - rest->first < 3 || !opens_naming(&tokens[rest->first]))
    return false;
  Span words = {rest->first + 2,
                MAX(rest->first + 3, quoted_end(page, (Span){rest->first + 2, rest->end}))};
  while (words.end < rest->end && !opens_naming(&tokens[words.end]))
    words.end++;
  int next = words.end;
  words.end -= words.end - words.first > 1 &&
               page_is_among(page, words.end - 1, next < rest->end ? ",;|/、" : ".,;。");
  *symbol = tokens[rest->first].symbol;
  *name = tokens_text(&page->tokens, words);
  bool fits = name->size <= (*name->data == '"' ? LONGEST_QUOTED_NAME : LONGEST_NAME);
  rest->first = fits ? next : rest->first;
  return fits;
}

static int find_names(const TextPage *page, Span span, Span *found) {
  int count = 0;
  Text rest = tokens_text(&page->tokens, span);
  FOR_EACH (const Text, name, page->names, page->name_count) {
    if (name->size > rest.size || strncasecmp(name->data, rest.data, name->size) != 0)
      continue;
    Span words = {span.first, span.first + 1};
    while (tokens_text(&page->tokens, words).size < name->size)
      words.end++;
    if (tokens_text(&page->tokens, words).size == name->size)
      found[count++] = words;
  }
  return count;
}

static bool is_label(const TextPage *page, int at) {
  const Token *token = &page->tokens.items[at];
  Text text = token_text(&page->tokens, at);
  if (token->kind == TOKEN_DIGITS)
    return token->letters <= 2;
  return token->kind == TOKEN_WORD &&
         (token->letters == 1 ||
          words_skip_any(text.data, text_end(text), "ivxIVX") == text_end(text));
}

// For the shapes that are one token.
static bool is_shape(const TextPage *page, Function shape, int at) {
  const Token *token = &page->tokens.items[at];
  bool is_word = token->kind == TOKEN_WORD;
  bool is_unknown = is_word && token->letters > 2 && !page_knows(page, token);
  switch (shape) {
  case F_NUMERAL:
    return token->kind == TOKEN_DIGITS && token->letters <= 2;
  case F_LETTERS:
    return is_word && !token->boxed && guess_may_hold(page, token) &&
           (token->symbol || token->shouted || !page_knows(page, token));
  case F_SYMBOL:
    return token->symbol && guess_may_hold(page, token) && !token_is_inside_word(token) &&
           !token_is_inside_word(token + 1);
  case F_PICTURE:
  case F_PICTURED:
    return token->kind == TOKEN_PICTURE && !page_knows(page, token);
  case F_STRANGER:
    return is_unknown && token->capital && !token->shouted;
  case F_UNKNOWN:
    return is_unknown;
  case F_SERIAL:
    return token->kind == TOKEN_DIGITS;
  default:
    assert(shape == F_LABEL);
    return is_label(page, at);
  }
}

static int names_end(const TextPage *page, int first) {
  if (!opens_naming(&page->tokens.items[first]))
    return 0;
  Span rest = {first, tokens_line_end(&page->tokens, first)};
  int count = 0;
  while (count < PIN_MAX_SYMBOLS && shape_next_name(page, &rest, &(char){0}, &(Text){0}))
    count++;
  return rest.first == rest.end ? rest.end : 0;
}

// For the shapes that have at most one end. 0 if there is none.
static int only_end(const TextPage *page, Function shape, Span span) {
  const Token *token = &page->tokens.items[span.first];
  switch (shape) {
  case F_NUMBER:
    return number_end(page->tokens.items, span.first);
  case F_SYMBOLS:
    return guess_alphabet_end(page, span);
  case F_RUN:
    return guess_may_hold(page, token) ? guess_run_end(page, span, &(int){0}) : 0;
  case F_JSON:
    return token_sign(token) == '{' ? tokens_line_end(&page->tokens, span.first) : 0;
  case F_NAMES:
    return names_end(page, span.first);
  default:
    return is_shape(page, shape, span.first) ? span.first + 1 : 0;
  }
}

static bool opens_sentence(const Token *token) {
  return token->capital && token[-1].symbol != '.' &&
         (token->letters > 1 ? !token->shouted : token->symbol == 'I');
}

int shape_find(const TextPage *page, Function shape, Span span, Span found[MOST_SHAPES]) {
  const Token *tokens = page->tokens.items;
  *found = (Span){span.first, span.first};
  switch (shape) {
  case F_TIGHT:
  case F_SPACE:
    return tokens[span.first].spaced == (shape == F_SPACE);
  case F_CAPITAL:
    return opens_sentence(&tokens[span.first]);
  case F_GUESS:
    return guesses_find(page, span, found);
  case F_MARKS:
    return find_even_in_markup(page, span, found, find_marks_from);
  case F_KEY:
  case F_INITIAL:
    return find_even_in_markup(page, span, found,
                               shape == F_KEY ? find_key_from : find_initial_from);
  case F_SPELLED:
    found->end = spelled_at(page, span.first).end;
    return found->end > span.first && found->end <= span.end;
  case F_QUOTED:
    found->end = span.first < span.end ? quoted_end(page, span) : 0;
    return found->end > 0;
  default:
    span.first = page_skip_markup(page, span);
    if (span.first == span.end || shape == F_NAMED)
      return span.first < span.end ? find_names(page, span, found) : 0;
    *found = (Span){span.first, only_end(page, shape, span)};
    return found->end > 0 && found->end <= span.end;
  }
}

uint32_t shapes_possible(const TextPage *page, Span span, int next) {
  const uint32_t *of = SHAPE_BITS;
  const Token *token = &page->tokens.items[next];
  uint32_t shapes = of[F_TIGHT] | of[F_SPACE] | (token->capital ? of[F_CAPITAL] : 0);
  shapes |= page->name_count ? of[F_SPELLED] : 0;
  if (next > span.first)
    shapes |=
        of[F_MARKS] | of[F_KEY] | of[F_INITIAL] | of[F_QUOTED] | (page->signs ? of[F_GUESS] : 0);
  if (next == span.end)
    return shapes;
  shapes |= of[F_RUN] | (page->name_count ? of[F_NAMED] : 0);
  uint32_t of_runs = of[F_GUESS] | of[F_MARKS] | of[F_SYMBOLS];
  uint32_t of_symbols = of_runs | of[F_KEY] | of[F_SYMBOL] | of[F_NAMES] | of[F_LABEL];
  if (token->kind == TOKEN_DIGITS)
    return shapes | of[F_NUMBER] | of[F_SERIAL] |
           (token->letters <= 3 ? of_symbols | of[F_NUMERAL] : of_runs);
  of_symbols |= of[F_INITIAL];
  if (token->boxed || (token->kind == TOKEN_WORD && (token->letters == 1 || token->shouted)))
    return shapes | of_symbols | of[F_LETTERS] | of[F_UNKNOWN];
  if (!page_knows(page, token))
    return shapes | of_symbols | of[F_LETTERS] | of[F_PICTURE] | of[F_PICTURED] | of[F_STRANGER] |
           of[F_UNKNOWN];
  if (token->kind == TOKEN_WORD)
    return shapes | (is_label(page, next) ? of[F_LABEL] : 0) |
           (guess_is_prose(page, token) ? 0 : of[F_GUESS] | of[F_SYMBOLS]);
  if (token->kind == TOKEN_SIGN)
    shapes |= of[F_JSON] | of[F_KEY] | of[F_INITIAL] | (page->signs ? of_symbols : of[F_MARKS]);
  return shapes;
}
