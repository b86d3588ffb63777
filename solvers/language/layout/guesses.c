#include "solvers/language/layout/guesses.h"

#include "solvers/base/words.h"

#define SEPARATORS ",-|/;.()[]&–—、│┃"

bool guess_may_hold(const TextPage *page, const Token *token) {
  if (token->boxed || token->kind == TOKEN_DIGITS)
    return true;
  if (token->kind == TOKEN_WORD)
    return token->line && (token->symbol || token->size == token->letters ||
                           (token->letters == UINT8_MAX && token->shouted));
  return token->symbol > ' ' && page->signs & symbol_bit(token->symbol);
}

int guess_run_end(const TextPage *page, Span span, int *size) {
  const Token *tokens = page->tokens.items;
  int at = span.first;
  for (*size = 0; at < span.end && *size <= LONGEST_RUN && guess_may_hold(page, &tokens[at]);
       at++) {
    if (at > span.first &&
        (!token_touches(&tokens[at]) || tokens[at].boxed != tokens[span.first].boxed))
      break;
    *size += tokens[at].letters;
  }
  return at;
}

static bool is_lone_symbol(const TextPage *page, int at, int limit) {
  int size = 0;
  guess_run_end(page, (Span){at, limit}, &size);
  return size == 1;
}

// The signs before the next symbol, as a number. Blanks count only where there is no sign.
static uint64_t skip_separator(const TextPage *page, int *at, int limit) {
  const Token *tokens = page->tokens.items;
  uint64_t signs = 0;
  for (int first = *at; *at < MIN(limit, first + 8) && !guess_may_hold(page, &tokens[*at]) &&
                        (tokens[*at].markup || page_is_among(page, *at, SEPARATORS));
       ++*at)
    signs = tokens[*at].markup && tokens[*at].symbol != '-'
                ? signs
                : signs << 8 | (uint8_t)(tokens[*at].symbol | 0x80);
  return signs ? signs : 1U + tokens[*at].wide;
}

// Every gap is like the first, which is how "6 8 2 - 1 0" ends after the 2. Any of the last symbols
// may be feedback, so each length is offered.
static int find_spaced_guesses(const TextPage *page, Span span, Span *found) {
  const Token *tokens = page->tokens.items;
  int count = 0;
  uint64_t usual = 0;
  for (int at = span.first + 1; count < PIN_MAX_LENGTH; at++) {
    uint64_t gap = skip_separator(page, &at, span.end);
    if (at == span.end || token_opens_line(&tokens[at]) || (count && gap != usual) ||
        tokens[at].boxed != tokens[span.first].boxed || !is_lone_symbol(page, at, span.end))
      break;
    usual = gap;
    found[count++] = (Span){span.first, at + 1};
  }
  // Only a row's number may stand before it in the same run.
  const Token *first = &tokens[span.first];
  int step = count ? found->end - 1 - span.first : 0;
  bool is_inside = count && span.first >= 2 * step && first[-2 * step].line == first->line &&
                   first[-step].letters == 1 && guess_may_hold(page, first - step) &&
                   first[-2 * step].letters == 1 && guess_may_hold(page, first - 2 * step) &&
                   (step == 1 ? first->wide == first[1].wide : first[-1].word == first[1].word);
  return is_inside ? 0 : count;
}

int guess_digit_before(const TextPage *page, Span guess) {
  const Token *first = &page->tokens.items[guess.first];
  bool is_spaced = first->letters == 1 && guess.end > guess.first + 1 && first[1].spaced &&
                   token_is_alphanumeric(first + 1);
  bool follows =
      is_spaced && !first->tabulated && !token_opens_line(first) && first->wide == first[1].wide;
  return follows && is_digit(first[-1].symbol) && token_sign(first - 2) != '#'
             ? first[-1].symbol - '0'
             : -1;
}

// Any word may be a guess, but not one that the grammar knows among others that it knows.
static bool is_plain_word(const TextPage *page, const Token *token, uint32_t line) {
  return token->kind == TOKEN_WORD && token->letters > 1 && !token->shouted &&
         token->line == line && page_knows(page, token);
}

static bool is_count(const Token *token, uint32_t line) {
  return token->line == line && token->kind == TOKEN_DIGITS && token->letters <= 2;
}

bool guess_has_mark_per_letter(const TextPage *page, const Token *token) {
  if (!page->has_words || token->kind != TOKEN_WORD)
    return false;
  int marks = 0;
  const Token *next = token + 1;
  for (; next->line == token->line && next - token <= 2 * token->letters + 2; next++)
    marks += !is_one_of(token_sign(next), ":=,.-");
  return marks == token->letters && next->line != token->line;
}

bool guess_is_prose(const TextPage *page, const Token *token) {
  uint32_t line = token->line;
  if (!is_plain_word(page, token, line) || guess_has_mark_per_letter(page, token))
    return false;
  bool runs_into_guess =
      token[1].kind == TOKEN_DIGITS && token[1].letters > 2 && token[1].letters != token->letters;
  bool ends_clause =
      runs_into_guess || (is_one_of(token_sign(token + 1), ".,!?") && token[2].spaced);
  bool is_counted = is_count(token - 1, line) && !token_opens_line(token - 1);
  bool is_caption = is_one_of(token_sign(token + 1), ":=") && is_count(token + 2, line);
  return is_plain_word(page, token + 1, line) ||
         (ends_clause && is_plain_word(page, token - 1, line)) || is_counted || is_caption;
}

int guesses_find(const TextPage *page, Span span, Span *found) {
  const Token *tokens = page->tokens.items;
  while (span.first < span.end && tokens[span.first].markup &&
         (tokens[span.first].tabulated || !guess_may_hold(page, &tokens[span.first])))
    span.first++;
  const Token *first = &tokens[span.first];
  if (span.first == span.end || !guess_may_hold(page, first) || token_is_inside_word(first))
    return 0;
  *found = (Span){span.first, span.first};
  if (first->tabulated) {
    while (found->end < span.end && tokens[found->end].guessed &&
           tokens[found->end].line == first->line)
      if (token_sign(&tokens[found->end++]) == '+' && !page->signs)
        return 0; // a spreadsheet's 1.234E+03
    return first->guessed && (!first[-1].guessed || token_opens_line(first));
  }
  int size = 0;
  found->end = guess_run_end(page, span, &size);
  if (size == 1)
    return first->boxed + find_spaced_guesses(page, span, found + first->boxed);
  int count = !token_is_inside_word(&tokens[found->end]) && !guess_is_prose(page, first) &&
              !(first->boxed && first[-1].boxed && token_touches(first));
  // If the alphabet holds signs, the last of them may be punctuation.
  if (count && !first->boxed && tokens[found->end - 1].kind == TOKEN_SIGN && size > 2)
    found[count++] = (Span){span.first, found->end - 1};
  return count;
}

Spelling guess_spelling(const TextPage *page, Span span) {
  Spelling spelling = {.size = 0};
  for (int at = span.first; at < span.end; at++) {
    const Token *token = &page->tokens.items[at];
    if (!guess_may_hold(page, token) || (spelling.boxed && !token->boxed))
      continue;
    Text text = token->symbol ? (Text){&token->symbol, 1} : token_text(&page->tokens, at);
    Folded digits;
    if (token->kind == TOKEN_DIGITS && text.size != token->letters && token->letters < UINT8_MAX) {
      digits = text_fold(text);
      text = (Text){digits.data, digits.size};
    }
    spelling.boxed |= token->boxed;
    for (size_t i = 0; i < text.size; i++)
      if (is_printable(text.data[i]) && spelling.size++ < ALPHABET_MAX)
        spelling.symbols[spelling.size - 1] = text.data[i];
  }
  return spelling;
}

// No symbol stands twice in an alphabet. A word is one only if its letters are in order, and the
// grammar does not know it, as it does "del".
int guess_alphabet_end(const TextPage *page, Span span) {
  const Token *first = &page->tokens.items[span.first];
  int size = 0;
  int end = guess_run_end(page, span, &size);
  if (end == span.first + 1 && is_plain_word(page, first, first->line))
    return 0;
  Spelling run = guess_spelling(page, (Span){span.first, end});
  bool ascending = true;
  for (size_t i = 1; i < MIN(run.size, ALPHABET_MAX); i++)
    ascending &= run.symbols[i - 1] < run.symbols[i];
  SymbolSet symbols = symbols_of(run.symbols);
  return size > 1 && symbols_count(symbols) == size && (ascending || !(symbols & SYMBOLS_LOWER))
             ? end
             : 0;
}
