#include "solvers/language/read/palette.h"

#include <strings.h>

static void append(Palette *palette, Text name, int colour, char letter) {
  palette->pegs[palette->count].name = name;
  palette->pegs[palette->count].colour = colour;
  palette->pegs[palette->count++].letter = letter;
}

void palette_init(Palette *palette, const PuzzleSetting *setting) {
  palette->count = 0;
  for (int i = 0; setting->names && i < setting->alphabet->size; i++)
    if (setting->names[i])
      append(palette, text_of(setting->names[i]), 0, setting->alphabet->symbols[i]);
}

static bool is_same_name(Text a, Text b) {
  return a.size == b.size && strncasecmp(a.data, b.data, a.size) == 0;
}

// A red heart and a red square may both be pegs, so only names are matched by their colour.
static int find(const Palette *palette, const Term *term) {
  int colour = term->kind == C_COLOUR ? term->value : -1;
  int by_colour = -1;
  for (int i = 0; i < palette->count; i++) {
    Text name = palette->pegs[i].name;
    if (is_same_name(name, term_text(term)) || is_same_name(name, term->token->folded))
      return i;
    uint32_t first = 0;
    text_character(name, &first);
    bool pictures = term->token->kind == TOKEN_PICTURE && first >= 0x2000 &&
                    !(first >= 0x3040 && first <= 0x9fff);
    if (palette->pegs[i].colour == colour && !pictures)
      by_colour = i;
  }
  return by_colour;
}

bool palette_is_peg(const Palette *palette, const Term *term) {
  return IS(term, C_COLOUR, C_PICTURE) ||
         (palette->count && term->token->kind != TOKEN_LINE_END && find(palette, term) >= 0);
}

static bool is_free(const Palette *palette, char letter) {
  for (int i = 0; i < palette->count; i++)
    if (palette->pegs[i].letter == letter)
      return false;
  return true;
}

void palette_add(Palette *palette, Text name, int colour, char letter) {
  if (is_free(palette, letter) && palette->count < PIN_MAX_SYMBOLS)
    append(palette, name, colour, letter);
}

char palette_letter(Palette *palette, const Term *term, char own) {
  int known = find(palette, term);
  if (known >= 0)
    return palette->pegs[known].letter;
  char initial = *term->token->folded.data;
  char letter = own ? own : is_letter(initial) ? (char)(initial & ~('a' ^ 'A')) : 'A';
  if (!is_free(palette, letter))
    for (letter = 'A'; letter <= 'Z' && !is_free(palette, letter);)
      letter++;
  if ((letter > 'Z' && letter != own) || palette->count == PIN_MAX_SYMBOLS)
    return '\0';
  Text name = term_text(term);
  append(palette, *name.data == '(' ? term->token->folded : name,
         term->kind == C_COLOUR ? term->value : 0, letter);
  return letter;
}
