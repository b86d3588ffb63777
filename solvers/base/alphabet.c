#include "solvers/base/alphabet.h"

SymbolSet symbols_of(const char *symbols) {
  uint64_t held[2] = {0};
  for (const char *c = symbols; *c; c++)
    held[*c / 64] |= bit(*c % 64);
  return (SymbolSet)held[1] << 64 | held[0];
}

void alphabet_init_set(Alphabet *alphabet, SymbolSet symbols) {
  *alphabet = (Alphabet){0};
  for (; symbols; symbols &= symbols - 1) {
    alphabet->symbols[alphabet->size++] = symbols_lowest(symbols);
    alphabet->index_plus_one[(int)symbols_lowest(symbols)] = (uint8_t)alphabet->size;
  }
}

void alphabet_init(Alphabet *alphabet, const char *symbols) {
  alphabet_init_set(alphabet, symbols_of(symbols));
}

bool alphabet_is_digits(const Alphabet *alphabet) {
  return is_digit(alphabet->symbols[0]) && is_digit(alphabet->symbols[alphabet->size - 1]);
}

size_t alphabet_span(const Alphabet *alphabet, Text text) {
  size_t span = 0;
  while (span < text.size && alphabet_index(alphabet, text.data[span]) >= 0)
    span++;
  return span;
}

const char *alphabet_find_range(Text text) {
  for (const char *c = text.data; c + 2 < text.data + text.size; c++) {
    if (c[1] != '-' || c[0] >= c[2])
      continue;
    bool letters = is_letter(c[0]) && is_letter(c[2]) && (c[0] >= 'a') == (c[2] >= 'a');
    if (letters || (is_digit(c[0]) && is_digit(c[2])))
      return c;
  }
  return NULL;
}
