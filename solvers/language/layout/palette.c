#include "solvers/language/layout/palette.h"

#include "solvers/language/tokens.h"

static bool is_picture(Text name) {
  uint32_t first = 0;
  text_character(name, &first);
  return first >= 0x2000 && !(first >= 0x3040 && first <= 0x9fff);
}

// A red heart and a red square may both be pegs, so two pictures are not matched by their colour.
static const Peg *find(const Palette *palette, Peg wanted, const Folded *folded) {
  const Peg *by_colour = NULL;
  FOR_EACH (const Peg, peg, palette->pegs, palette->count) {
    if (text_equals(peg->name, wanted.name))
      return peg;
    Folded own = text_fold(peg->name);
    if (text_equals((Text){own.data, own.size}, (Text){folded->data, folded->size}) ||
        (wanted.colour && peg->colour == wanted.colour &&
         !(is_picture(peg->name) && is_picture(wanted.name))))
      by_colour = peg;
  }
  return by_colour;
}

static bool is_free(const Palette *palette, char letter) {
  for (int i = 0; i < palette->count; i++)
    if (palette->pegs[i].letter == letter)
      return false;
  return true;
}

char palette_letter(Palette *palette, Peg peg) {
  Folded folded = text_fold(peg.name);
  const Peg *known = peg.letter ? NULL : find(palette, peg, &folded);
  if (known || (peg.letter && !is_free(palette, peg.letter)))
    return known ? known->letter : peg.letter;
  if (!peg.letter) {
    char initial = folded.data[*folded.data == '('];
    peg.letter = is_letter(initial) ? (char)(initial & ~('a' ^ 'A')) : 'A';
    if (!is_free(palette, peg.letter))
      for (peg.letter = 'A'; !is_free(palette, peg.letter); peg.letter++)
        if (peg.letter == 'Z')
          return '\0';
  }
  if (palette->count == PIN_MAX_SYMBOLS)
    return '\0';
  palette->pegs[palette->count++] = peg;
  return peg.letter;
}

// "(R)ed" is red.
static void copy_name(Text name, char *copy) {
  bool initial =
      name.size > 3 && name.data[0] == '(' && name.data[2] == ')' && is_letter(name.data[3]);
  memcpy(copy, name.data + 2 * initial, name.size - 2 * initial);
  if (initial)
    *copy = (char)(name.data[1] | ('a' ^ 'A'));
}

const char **palette_names(Budget *budget, const Palette *palette, const Alphabet *alphabet) {
  const char **list = NULL;
  FOR_EACH (const Peg, peg, palette->pegs, palette->count) {
    int index = alphabet_index(alphabet, peg->letter);
    if (index < 0)
      continue;
    list = list ? list : budget_alloc(budget, ALPHABET_MAX, sizeof *list);
    char *copy = budget_alloc(budget, peg->name.size + 1, 1);
    if (!list || !copy)
      return NULL;
    copy_name(peg->name, copy);
    list[index] = copy;
  }
  return list;
}
