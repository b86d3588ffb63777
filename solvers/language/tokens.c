#include "solvers/language/tokens.h"

#include <utf8proc.h>

#include "solvers/base/words.h"

enum { WORK_PER_CHARACTER = 12, LONGEST_TAG = 24, MOST_PARTS = 4 };

static bool is_ideograph(int32_t c) {
  return (c >= 0x3040 && c <= 0x9fff) || (c >= 0x20000 && c <= 0x323af) || c == 0x3007;
}

static TokenKind kind_of(int32_t c) {
  utf8proc_category_t category = utf8proc_category(c);
  if (c >= '0' && c <= '9')
    return TOKEN_DIGITS;
  if (is_ideograph(c))
    return TOKEN_IDEOGRAPH;
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)
    return TOKEN_WORD;
  bool unassigned_emoji = category == UTF8PROC_CATEGORY_CN && c >= 0x1f000;
  return category == UTF8PROC_CATEGORY_SO || unassigned_emoji ? TOKEN_PICTURE : TOKEN_SIGN;
}

static size_t encode(int32_t c, char *bytes) {
  return (size_t)utf8proc_encode_char(c, (utf8proc_uint8_t *)bytes);
}

static Fold fold_of(int32_t c) {
  Fold fold = {.kind = (uint8_t)kind_of(c), .capital = utf8proc_isupper(c)};
  fold.size = (uint8_t)encode(c, fold.bytes);
  utf8proc_category_t category = utf8proc_category(c);
  bool skin_tone = c >= 0x1f3fb && c <= 0x1f3ff;
  if (category == UTF8PROC_CATEGORY_CF || skin_tone)
    return (Fold){.size = 0};
  // Folding would make plain digits of "²" and "①", and letters of "™".
  if (category == UTF8PROC_CATEGORY_NO || category == UTF8PROC_CATEGORY_SM ||
      category == UTF8PROC_CATEGORY_SK || fold.kind == TOKEN_PICTURE)
    if (c < 0xff00 || c > 0xff5e)
      return fold;
  int32_t parts[MOST_PARTS];
  utf8proc_ssize_t count = utf8proc_decompose_char(
      c, parts, MOST_PARTS,
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, NULL);
  if (count < 0 || count > 2 || (count && parts[0] == ' '))
    return fold;
  Fold plain = {.kind = count ? (uint8_t)kind_of(parts[0]) : 0, .capital = fold.capital};
  for (int i = 0; i < count; i++)
    plain.size += (uint8_t)encode(parts[i], plain.bytes + plain.size);
  return plain.size <= 2 * fold.size ? plain : fold;
}

void folds_init(Folds *folds) {
  for (int32_t c = 0; c < FOLDS_KEPT; c++)
    folds->of[c] = fold_of(c);
}

Fold fold_next(const Folds *folds, Text *rest) {
  uint32_t c = (unsigned char)*rest->data;
  size_t size = c < 0x80 ? 1 : MAX(text_character(*rest, &c), 1);
  *rest = (Text){rest->data + size, rest->size - size};
  if (c < FOLDS_KEPT)
    return folds->of[c];
  if (c < 0x4e00 || c > 0x9fff)
    return fold_of((int32_t)c);
  Fold ideograph = {.size = 3, .kind = TOKEN_IDEOGRAPH};
  memcpy(ideograph.bytes, rest->data - size, 3);
  return ideograph;
}

Text fold_lone_letter(Text letter, char storage[LONGEST_FOLD]) {
  uint32_t c = 0;
  text_character(letter, &c);
  return (Text){storage, encode(utf8proc_tolower((int32_t)c), storage)};
}

typedef struct {
  const Folds *folds;
  Text rest;
  char *folded; // where the next folded form goes
  uint32_t column;
} Scanner;

// Bytes in the ASCII stamp that opens `text`, or 0.
static size_t stamp_size(Text text) {
  char first = *text.data;
  if (is_digit(first))
    return text.size > 4 && !(is_digit(text.data[2]) && is_digit(text.data[4])) ? words_date(text)
                                                                                : 0;
  if (first == '\033' && text.size > 2 && text.data[1] == '[') { // a terminal's colour
    const char *end = words_skip_any(text.data + 2, text_end(text), "0123456789;");
    return (size_t)(end - text.data) + (end < text_end(text) && is_letter(*end));
  }
  bool tag = first == '<' && text.size > 2 && (is_letter(text.data[1]) || text.data[1] == '/');
  if (!tag &&
      !(first == 'h' &&
        (text_starts_with(text, "http://") || text_starts_with(text, "https://"))) &&
      !(first == 'w' && text_starts_with(text, "www.")))
    return 0;
  size_t size = 0;
  while (size < text.size && text.data[size] > ' ' && text.data[size] <= '~' &&
         !(tag && (size == LONGEST_TAG || text.data[size] == '>')))
    size++;
  return !tag ? size : size < text.size && text.data[size] == '>' ? size + 1 : 0;
}

static void skip(Scanner *scanner, size_t bytes) {
  scanner->rest = (Text){scanner->rest.data + bytes, scanner->rest.size - bytes};
  scanner->column += (uint32_t)bytes;
}

static void append(Scanner *scanner, Token *token, const Fold *fold) {
  memcpy(scanner->folded, fold->bytes, LONGEST_FOLD);
  scanner->folded += fold->size;
  token->folded.size += fold->size;
  if (fold->size && token->letters < UINT8_MAX) {
    token->letters++;
    token->capitals += fold->capital;
  }
}

// Takes the rest of a word or number, and the accents and variant marks after any character.
static void extend(Scanner *scanner, Token *token) {
  bool grows = token->kind == TOKEN_WORD || token->kind == TOKEN_DIGITS;
  while (scanner->rest.size) {
    Text after = scanner->rest;
    unsigned char byte = (unsigned char)*after.data;
    if (byte < 0x80) {
      if (!grows || scanner->folds->of[byte].kind != token->kind)
        return;
      append(scanner, token, &scanner->folds->of[byte]);
      skip(scanner, 1);
      continue;
    }
    if (grows && byte >= 0xc2 && byte < 0xc0 + FOLDS_KEPT / 64 && after.size > 1) {
      const Fold *kept = &scanner->folds->of[(byte & 0x1f) << 6 | (after.data[1] & 0x3f)];
      if (kept->size && kept->kind != token->kind)
        return;
      append(scanner, token, kept);
      scanner->rest = (Text){after.data + 2, after.size - 2};
      scanner->column++;
      continue;
    }
    if (!grows && byte >= 0xe4 && byte <= 0xe9) // an ideograph, which needs no closer look
      return;
    Fold fold = fold_next(scanner->folds, &after);
    if (fold.size && !(grows && fold.kind == token->kind))
      return;
    append(scanner, token, &fold);
    scanner->rest = after;
    scanner->column++;
  }
}

// Passes the "(s)" of "bull(s)".
static void skip_ending(Scanner *scanner) {
  enum { LONGEST_ENDING = 10 };
  Text rest = scanner->rest;
  const char *close = rest.size && *rest.data == '('
                          ? memchr(rest.data, ')', MIN(rest.size, LONGEST_ENDING))
                          : NULL;
  uint32_t characters = 2;
  for (const char *c = rest.data + 1; close && c < close; c++) {
    bool cyrillic = (*c & 0xfe) == 0xd0 || (*c & 0xc0) == 0x80;
    if (!cyrillic && (c > rest.data + 2 || !is_one_of(*c, "sexn")) && *c != '/')
      return;
    characters += (*c & 0xc0) != 0x80;
  }
  if (close) {
    scanner->rest = text_between(close + 1, text_end(rest));
    scanner->column += characters;
  }
}

static void scan(Scanner *scanner, Token *token) {
  const char *at = scanner->rest.data;
  size_t left = scanner->rest.size;
  size_t stamp = stamp_size(scanner->rest);
  token->boxed = left > 2 && at[0] == '[' && is_printable(at[1]) && at[2] == ']';
  bool initial = left > 3 && at[0] == '(' && is_letter(at[1]) && at[1] < 'a' && at[2] == ')' &&
                 at[3] >= 'a' && at[3] <= 'z'; // "(R)ed"
  if (*at == '\n' || stamp) {
    token->kind = stamp ? TOKEN_STAMP : TOKEN_LINE_END;
    skip(scanner, MAX(stamp, 1));
  } else if (token->boxed || initial) {
    const Fold *fold = &scanner->folds->of[(int)at[1]];
    token->kind = fold->kind;
    append(scanner, token, fold);
    skip(scanner, 3);
    if (initial)
      extend(scanner, token);
  } else {
    Fold fold = fold_next(scanner->folds, &scanner->rest);
    scanner->column++;
    token->kind = fold.size ? fold.kind : TOKEN_STAMP;
    append(scanner, token, &fold);
    extend(scanner, token);
    if (token->kind == TOKEN_WORD && token->letters > 1)
      skip_ending(scanner);
  }
  token->text = text_between(at, token->kind == TOKEN_LINE_END ? at : scanner->rest.data);
  if (token_is_letter(token) && token->text.size == 2) {
    scanner->folded -= token->folded.size;
    token->folded = fold_lone_letter(token->text, scanner->folded);
    scanner->folded += token->folded.size;
  }
}

static Status scan_all(Budget *budget, Scanner *scanner, Tokens *tokens, size_t *capacity) {
  uint32_t line = 1;
  for (size_t gap = 1; scanner->rest.size;) {
    size_t spaces = 0;
    while (spaces < scanner->rest.size && scanner->rest.data[spaces] == ' ')
      spaces++;
    skip(scanner, spaces);
    if (!scanner->rest.size)
      break;
    if (tokens->count + TOKEN_MARGIN + 2 > *capacity)
      TRY(budget_grow(budget, &tokens->items, capacity, *capacity + 1, sizeof(Token)));
    Token *token = &tokens->items[tokens->count++];
    *token = (Token){.folded = {scanner->folded, 0},
                     .line = line,
                     .column = scanner->column,
                     .gap = (uint8_t)MIN(gap + spaces, UINT8_MAX)};
    scan(scanner, token);
    gap = token->kind == TOKEN_LINE_END;
    line += (uint32_t)gap;
    scanner->column = gap ? 1 : scanner->column;
    TRY(budget_spend(budget, (token->text.size + spaces + 1) * WORK_PER_CHARACTER));
  }
  Token end = {{scanner->rest.data, 0}, {scanner->folded, 0}, line, scanner->column, .gap = 1};
  for (size_t i = 0; i <= TOKEN_MARGIN; i++)
    tokens->items[tokens->count + i] = end;
  tokens->count++;
  return STATUS_OK;
}

Status tokens_read(Budget *budget, const Folds *folds, Text text, Tokens *tokens) {
  enum { BYTES_PER_TOKEN = 3, FIRST_GUESS_AT_MOST = 4096 };
  Scanner scanner = {folds, text, budget_alloc_raw(budget, text.size + LONGEST_FOLD, 2), 1};
  size_t capacity = MIN(text.size / BYTES_PER_TOKEN, FIRST_GUESS_AT_MOST) + 4 * TOKEN_MARGIN;
  *tokens = (Tokens){budget_alloc_raw(budget, capacity, sizeof(Token)), TOKEN_MARGIN};
  if (!scanner.folded || !tokens->items)
    return budget->status;
  for (size_t i = 0; i < TOKEN_MARGIN; i++)
    tokens->items[i] = (Token){{text.data, 0}, {text.data, 0}, 1, 1, .gap = 1};
  TRY(scan_all(budget, &scanner, tokens, &capacity));
  *tokens = (Tokens){tokens->items + TOKEN_MARGIN, tokens->count - TOKEN_MARGIN};
  return STATUS_OK;
}
