// A set of printable ASCII symbols. Solvers work on their indexes, which follow ASCII order.
#pragma once

#include <string.h>

#include "solvers/base/common.h"

enum { ALPHABET_MAX = 95 };

#define ALPHABET_DIGITS "0123456789"

typedef __uint128_t SymbolSet; // by ASCII

static inline SymbolSet symbol_bit(char symbol) {
  return (SymbolSet)1 << symbol;
}

// Inclusive, and within 0 to '~'.
static inline SymbolSet symbols_between(int first, int last) {
  return ((SymbolSet)2 << last) - ((SymbolSet)1 << first);
}

#define SYMBOLS_DIGIT symbols_between('0', '9')
#define SYMBOLS_LOWER symbols_between('a', 'z')
#define SYMBOLS_UPPER symbols_between('A', 'Z')
#define SYMBOLS_PRINTABLE symbols_between(' ', '~')
#define SYMBOLS_SPECIAL (SYMBOLS_PRINTABLE & ~(SYMBOLS_DIGIT | SYMBOLS_LOWER | SYMBOLS_UPPER))

static inline int symbols_count(SymbolSet symbols) {
  return count_bits((uint64_t)symbols) + count_bits((uint64_t)(symbols >> 64));
}

// The set must not be empty.
static inline char symbols_lowest(SymbolSet symbols) {
  return (char)((uint64_t)symbols ? lowest_bit((uint64_t)symbols)
                                  : 64 + lowest_bit((uint64_t)(symbols >> 64)));
}

// `symbols` is ASCII.
SymbolSet symbols_of(const char *symbols);

// Adds the other case of each letter.
static inline SymbolSet symbols_in_any_case(SymbolSet symbols) {
  return symbols | (symbols & SYMBOLS_LOWER) >> ('a' - 'A') |
         (symbols & SYMBOLS_UPPER) << ('a' - 'A');
}

typedef struct {
  int size;
  char symbols[ALPHABET_MAX + 1]; // ascending, NUL-terminated
  uint8_t index_plus_one[128];
} Alphabet;

// `symbols` holds printable ASCII, in any order and with any repeats.
void alphabet_init(Alphabet *alphabet, const char *symbols);
void alphabet_init_set(Alphabet *alphabet, SymbolSet symbols);

static inline SymbolSet alphabet_symbols(const Alphabet *alphabet) {
  return symbols_of(alphabet->symbols);
}

// -1 for a symbol that is not in the alphabet.
static inline int alphabet_index(const Alphabet *alphabet, char symbol) {
  return (unsigned char)symbol < 128 ? alphabet->index_plus_one[(unsigned char)symbol] - 1 : -1;
}

bool alphabet_is_digits(const Alphabet *alphabet);

// How many bytes at the start of `text` are in the alphabet.
size_t alphabet_span(const Alphabet *alphabet, Text text);

// The characters in UTF-8 text.
static inline size_t symbols_in_text(Text text) {
  size_t count = 0;
  for (uint64_t word = 0; count + sizeof word <= text.size; count += sizeof word) {
    memcpy(&word, text.data + count, sizeof word);
    if (word & UINT64_C(0x8080808080808080)) // not all ASCII
      break;
  }
  for (size_t i = count; i < text.size; i++)
    count += (text.data[i] & 0xc0) != 0x80;
  return count;
}

// The first "-" between two rising digits or letters of one case, with them: "a-z". Or NULL.
const char *alphabet_find_range(Text text);
