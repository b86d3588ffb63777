#include "solvers/language/tokens.h"

#include <utf8proc.h>

#include "solvers/base/words.h"
#include "solvers/language/parse/grammar.h"

enum { WORK_PER_BYTE = 12, LONGEST_FOLD = 8, MOST_PARTS = 2 };

typedef struct {
  char bytes[LONGEST_FOLD];
  uint8_t size; // 0 for an accent or a joiner
  uint8_t kind;
  bool capital;
} Fold;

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

static uint8_t encode(int32_t c, char *bytes) {
  return (uint8_t)utf8proc_encode_char(c, (utf8proc_uint8_t *)bytes);
}

// Folding would make plain digits of "²" and "①", letters of "™", and "=" of "≠".
static bool keeps_its_form(int32_t c) {
  utf8proc_category_t category = utf8proc_category(c);
  bool full_width = c >= 0xff00 && c <= 0xff5e;
  bool strikes_out = c >= 0x334 && c <= 0x338;
  return !full_width && (strikes_out || category == UTF8PROC_CATEGORY_NO ||
                         (category >= UTF8PROC_CATEGORY_SM && category <= UTF8PROC_CATEGORY_SO));
}

static Fold fold_beyond_ascii(int32_t c) {
  bool skin_tone = c >= 0x1f3fb && c <= 0x1f3ff;
  if (skin_tone || utf8proc_category(c) == UTF8PROC_CATEGORY_CF)
    return (Fold){.size = 0};
  int32_t parts[MOST_PARTS];
  utf8proc_ssize_t count = utf8proc_decompose_char(
      c, parts, MOST_PARTS,
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, NULL);
  if (count < 0 || count > MOST_PARTS || (count && parts[0] == ' ') || keeps_its_form(c)) {
    parts[0] = c;
    count = 1;
  }
  Fold fold = {.kind = count ? (uint8_t)kind_of(parts[0]) : 0, .capital = utf8proc_isupper(c)};
  for (int i = 0; i < count; i++)
    fold.size += encode(parts[i], fold.bytes + fold.size);
  return fold;
}

// Folds the character that opens `rest`, and takes it off.
static inline Fold fold_next(Text *rest) {
  char first = *rest->data;
  uint32_t c = (unsigned char)first;
  size_t size = c < 0x80 ? 1 : MAX(text_character(*rest, &c), 1);
  *rest = (Text){rest->data + size, rest->size - size};
  if (c >= 0x80)
    return fold_beyond_ascii((int32_t)c);
  if (is_letter(first))
    return (Fold){{(char)(first | ('a' ^ 'A'))}, 1, TOKEN_WORD, first < 'a'};
  return (Fold){{first}, 1, is_digit(first) ? TOKEN_DIGITS : TOKEN_SIGN, false};
}

static inline void append(Folded *folded, const Fold *fold) {
  if (folded->size + LONGEST_FOLD >= sizeof folded->data)
    return;
  memcpy(folded->data + folded->size, fold->bytes, LONGEST_FOLD);
  folded->size += fold->size;
}

static void restore_lone_accent(Text text, Folded *folded) {
  uint32_t c = 0;
  if (text.size == 2 && text_character(text, &c) == 2 && kind_of((int32_t)c) == TOKEN_WORD)
    folded->size = encode(utf8proc_tolower((int32_t)c), folded->data);
}

Folded text_fold(Text text) {
  Folded folded = {.size = 0};
  for (Text rest = text; rest.size && folded.size + LONGEST_FOLD < sizeof folded.data;) {
    Fold fold = fold_next(&rest);
    append(&folded, &fold);
  }
  restore_lone_accent(text, &folded);
  return folded;
}

static bool opens_with_word(const char *at, const char *end, const char *const *words) {
  return words_include(words, text_between(at, words_skip_letters(at, end)));
}

// The end of the bracket or tag that is open at `at`, if it is near.
static const char *past(const char *at, const char *end, char closer) {
  enum { FARTHEST = 120 };
  for (const char *c = at; c < end && c < at + FARTHEST && *c != '\n'; c++)
    if (*c == closer)
      return c + 1;
  return NULL;
}

// Tags that change what is said, such as <del> and <sup>, are not among these.
static const char *past_html_tag(const char *at, const char *end) {
  const char *name = at + 1 + (at + 1 < end && at[1] == '/');
  const char *after = words_skip_letters(name, end);
  bool is_formula = after == at + 2 && (*name < 'a' || (after < end && *after != '>'));
  return !is_formula && opens_with_word(name, end,
                                        WORDS("b", "i", "u", "p", "h", "br", "li", "ul", "ol", "td",
                                              "tr", "th", "em", "div", "pre", "span", "code",
                                              "table", "thead", "tbody", "strong", "blockquote"))
             ? past(at, end, '>')
             : NULL;
}

static const char *past_latex_command(const char *at, const char *end) {
  const char *after = words_skip_letters(at + 1, end);
  if (opens_with_word(at + 1, end, WORDS("begin", "end"))) {
    for (const char *next;
         after < MIN(end, at + UINT8_MAX) && *after == '{' && (next = past(after, end, '}'));)
      after = next;
    return after;
  }
  return opens_with_word(at + 1, end,
                         WORDS("hline", "toprule", "midrule", "bottomrule", "item", "text",
                               "textbf", "texttt", "mathbf", "mathtt", "quad", "qquad", "left",
                               "right", "centering", "tt", "bf", "mathrm", "boxed", "fbox",
                               "overline"))
             ? after
             : NULL;
}

// The end of the stamp that opens `text`, or NULL.
static const char *past_stamp(Text text) {
  const char *at = text.data;
  const char *end = text_end(text);
  if (is_digit(*at)) {
    size_t size = text.size > 4 && !(is_digit(at[2]) && is_digit(at[4])) ? words_date(text) : 0;
    return size ? at + size : NULL;
  }
  if (*at == '\033') // a terminal's colour
    return past(at, words_skip_letters(words_skip_any(at + 1, end, "[0123456789;"), end), 'm');
  if (*at == '<' || *at == '\\')
    return *at == '<' ? past_html_tag(at, end) : past_latex_command(at, end);
  bool is_link =
      (*at == 'h' && (text_starts_with(text, "http://") || text_starts_with(text, "https://"))) ||
      (*at == 'w' && text_starts_with(text, "www."));
  if (!is_link)
    return NULL;
  while (at < end && at < text.data + UINT16_MAX && *at > '"' && *at <= '~')
    at++;
  return at;
}

// Passes the "(s)" of "bull(s)", and the endings of "бык(а/ов)".
static const char *past_ending(const char *at, const char *end) {
  const char *close = at < end && *at == '(' ? past(at, MIN(end, at + 12), ')') : NULL;
  for (const char *c = at + 1; close && c < close - 1; c++) {
    bool cyrillic = (*c & 0xfe) == 0xd0 || (*c & 0xc0) == 0x80;
    if (!cyrillic && *c != '/' && (c > at + 2 || !is_one_of(*c, "sexn")))
      return at;
  }
  return close ? close : at;
}

// Takes the rest of a word or number, and the accents and variant marks after any character. A
// capital after a small letter starts a new word, as in "blackPegs".
static void extend(Text *rest, Token *token, Folded *folded) {
  const char *farthest = rest->data + MIN(rest->size, UINT16_MAX / 2);
  bool grows = token->kind <= TOKEN_DIGITS;
  for (Text after = *rest; after.data < farthest; *rest = after) {
    unsigned char byte = (unsigned char)*after.data;
    if (!grows && (byte < 0x80 || (byte >= 0xe4 && byte <= 0xe9))) // ASCII, or an ideograph
      return;
    Fold fold = fold_next(&after);
    if (fold.size && (!grows || fold.kind != token->kind || (fold.capital && !token->shouted)))
      return;
    append(folded, &fold);
    token->shouted &= fold.capital || !fold.size;
    token->letters += (uint8_t)(fold.size && token->letters < UINT8_MAX);
  }
}

// Takes a token off `rest`.
static void scan(Text *rest, Token *token) {
  const char *at = rest->data;
  const char *end = text_end(*rest);
  const char *stamp = past_stamp(*rest);
  if (stamp) {
    token->kind = TOKEN_STAMP;
    *rest = text_between(stamp, end);
    return;
  }
  token->boxed = end - at > 2 && at[0] == '[' && is_printable(at[1]) && at[2] == ']';
  bool initial = end - at > 3 && at[0] == '(' && is_letter(at[1]) && at[1] < 'a' && at[2] == ')' &&
                 at[3] >= 'a' && at[3] <= 'z'; // "(R)ed"
  bool bracketed = token->boxed || initial;
  *rest = text_between(at + bracketed, end);
  Fold fold = fold_next(rest);
  *rest = text_between(rest->data + bracketed, end);
  Folded folded;
  folded.size = 0;
  append(&folded, &fold);
  token->kind = fold.size ? fold.kind : TOKEN_STAMP;
  token->capital = token->shouted = fold.capital;
  token->letters = 1;
  if (!token->boxed)
    extend(rest, token, &folded);
  restore_lone_accent(text_between(at, rest->data), &folded);
  if (folded.size == 1)
    token->symbol = (char)(fold.bytes[0] ^ (fold.capital ? 'a' ^ 'A' : 0));
  if (token->kind == TOKEN_WORD && token->letters > 1)
    *rest = text_between(past_ending(rest->data, end), end);
  token->word = token->boxed ? 0 : grammar_word((Text){folded.data, folded.size});
}

Status tokens_read(Budget *budget, Text text, Tokens *tokens) {
  enum { BLANKS = 2, FIRST_ROOM = 512 };
  size_t room = MIN(text.size, FIRST_ROOM) + BLANKS;
  Token *items = budget_alloc_raw(budget, room, sizeof *items);
  TRY(text.size < INT32_MAX ? budget->status : budget_end(budget, STATUS_OUT_OF_MEMORY));
  items[0] = (Token){.spaced = true};
  size_t count = 1;
  uint32_t line = 1;
  for (Text rest = text;; count++) {
    const char *blanks = rest.data;
    for (; rest.size && (*rest.data == ' ' || *rest.data == '\n'); rest.data++, rest.size--)
      line += *rest.data == '\n';
    if (!rest.size)
      break;
    if (count + 1 == room) { // no text has more tokens than bytes
      room = MIN(2 * room, count + rest.size + 1);
      if (!(items = budget_resize(budget, items, room, sizeof *items)))
        return budget->status;
    }
    Token *token = &items[count];
    *token = (Token){(uint32_t)(rest.data - text.data), line,
                     .spaced = rest.data > blanks || count == 1, .wide = rest.data > blanks + 1};
    scan(&rest, token);
    token->size = (uint16_t)(rest.data - (text.data + token->start));
    TRY(budget_spend(budget, (size_t)(rest.data - blanks) * WORK_PER_BYTE));
  }
  items[count] = (Token){.start = (uint32_t)text.size, .spaced = true};
  *tokens = (Tokens){text, items + 1, (int)count - 1};
  return STATUS_OK;
}

int tokens_line_end(const Tokens *tokens, int at) {
  uint32_t line = tokens->items[at].line;
  int end = tokens->count;
  for (int step = 16; at + 1 < end; step *= 2) { // gallops, and then halves
    int probe = at + MIN(step, (end - at) / 2);
    if (tokens->items[probe].line == line)
      at = probe;
    else
      end = probe;
    step = MIN(step, INT32_MAX / 4);
  }
  return end;
}
