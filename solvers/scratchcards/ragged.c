// Vectors find where the numbers of a side end, and give each byte the key of a number that would
// end there. So a number costs one look-up, and no branch depends on its width.
#include "solvers/scratchcards/ragged.h"

#include "solvers/base/byte_vector.h"
#include "solvers/base/text.h"

enum { STRETCH = 64, MOST_STRETCHES = 8, CARD_WORK = 60 };
enum { KEY_COUNT = 0xa0 }; // a key is two digits, in four bits each

// The marks that held numbers find add up to the matches, or to HELD or more if one is repeated.
enum { WINNING = 1, HELD = 128 };

#define HEADING "Card "

typedef uint8_t Keys __attribute__((vector_size(sizeof(ByteVector))));

// A part of a side, which cuts no number in two.
typedef struct {
  size_t size;
  bool is_last;
  uint64_t ends; // a bit for the last digit of each number
} Stretch;

typedef struct {
  uint32_t numbers;
  uint32_t marks; // the sum of those that its numbers had
} SideTotals;

static inline ByteVector are_digits(ByteVector bytes) {
  return (ByteVector)((Keys)bytes + (uint8_t)(INT8_MAX - '9')) > INT8_MAX - 10;
}

// Reads the byte before `at` too. False if a number has three digits, or the text is too short.
static inline bool read_stretch(const char *at, const char *end, uint8_t *keys, Stretch *stretch) {
  uint64_t digits = 0;
  uint64_t others = 0;
#pragma GCC unroll 4
  for (size_t i = 0; i < STRETCH; i += sizeof(ByteVector)) {
    if ((size_t)(end - at) < i + sizeof(ByteVector))
      return false;
    ByteVector bytes = byte_vector_at(at + i);
    Keys pairs = (Keys)byte_vector_at(at + i - 1) << 4 | ((Keys)bytes & 0xf); // ' ' packs as 0
    memcpy(keys + i, &pairs, sizeof pairs);
    digits |= byte_vector_bits(are_digits(bytes)) << i;
    others = byte_vector_bits(~(are_digits(bytes) | (bytes == ' '))) << i;
    if (others)
      break;
  }
  stretch->is_last = others != 0;
  stretch->size = (size_t)(others ? lowest_bit(others) : bit_width(~digits));
  digits &= low_bits((int)stretch->size);
  stretch->ends = digits & ~(digits >> 1);
  return !(digits & digits >> 1 & digits >> 2);
}

// Gives each number `mark`. Returns what follows `closer`, or NULL if the side is unusual.
static inline __attribute__((always_inline)) const char *mark_side(const char *at, const char *end,
                                                                   char closer, uint8_t *marks,
                                                                   uint8_t mark,
                                                                   SideTotals *totals) {
  if (at == end || *at != ' ')
    return NULL;
  for (int i = 0; i < MOST_STRETCHES; i++) {
    uint8_t keys[STRETCH];
    Stretch stretch;
    if (!read_stretch(at, end, keys, &stretch))
      return NULL;
    for (uint64_t rest = stretch.ends; rest; rest &= rest - 1) {
      uint8_t key = keys[(unsigned)lowest_bit(rest)];
      assert(key < KEY_COUNT);
      totals->numbers++;
      totals->marks += marks[key];
      marks[key] = mark;
    }
    at += stretch.size;
    if (stretch.is_last)
      return *at == closer ? at + 1 : NULL;
  }
  return NULL;
}

// Returns what follows the colon, or NULL.
static const char *read_heading(Text text, uint64_t *id) {
  enum { LONGEST = 15 }; // so the id is never too large
  if (text.size <= LONGEST || memcmp(text.data, HEADING, strlen(HEADING)) != 0)
    return NULL;
  const char *at = text.data + strlen(HEADING);
  const char *last = text.data + LONGEST;
  while (at < last && *at == ' ')
    at++;
  const char *first_digit = at;
  for (*id = 0; at < last && is_digit(*at); at++)
    *id = *id * 10 + (uint64_t)(*at - '0');
  return at > first_digit && *at == ':' ? at + 1 : NULL;
}

// Returns the next line, or NULL.
static const char *read_card(Text text, uint64_t *id, CardShape *shape, uint32_t *match_count) {
  const char *at = read_heading(text, id);
  if (!at)
    return NULL;
  uint8_t marks[KEY_COUNT];
#pragma GCC unroll 10
  for (size_t i = 0; i < KEY_COUNT; i += sizeof(Keys)) // memset() is slow to start
    memcpy(marks + i, &(Keys){0}, sizeof(Keys));
  SideTotals winning = {0}; // its marks do not matter: a repeated winner counts once
  SideTotals held = {0};
  at = mark_side(at, text_end(text), '|', marks, WINNING, &winning);
  at = at ? mark_side(at, text_end(text), '\n', marks, HELD, &held) : NULL;
  *shape = (CardShape){winning.numbers, held.numbers};
  *match_count = held.marks;
  return held.marks < HELD ? at : NULL;
}

Status ragged_read(Pile *pile, Text *rest, size_t *line) {
  assert(!pile->details);
  for (;;) {
    CardLabel label = {.line = *line + 1};
    uint32_t match_count = 0;
    const char *next = read_card(*rest, &label.id, &label.shape, &match_count);
    if (!next || (pile_size(pile) && label.id != pile_next_id(pile)))
      return STATUS_OK;
    TRY(budget_spend(pile->budget, CARD_WORK));
    TRY(pile_append(pile, label, match_count));
    *rest = text_between(next, text_end(*rest));
    *line = label.line;
  }
}
