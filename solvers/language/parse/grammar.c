#include "solvers/language/parse/grammar.h"

#include "solvers/rules/rule.h"
#include "solvers/rules/where/expression.h"

typedef struct {
  uint32_t spelling; // in SPELLINGS; a stem ends in "*"
  uint8_t size;
  uint16_t languages, in_feedback; // a bit for each language
} Word;

#include "grammar.inc"

enum { SHORTEST_STEM = 3, LONGEST_STEM = 40, SHORTEST_CORRECTED = 4 };

const Grammar *grammar_at(int language) {
  return (size_t)language < COUNT_OF(GRAMMARS) ? &GRAMMARS[language] : NULL;
}

uint16_t grammar_word_count(void) {
  return COUNT_OF(WORDS);
}

Text grammar_spelling(uint16_t word) {
  return (Text){SPELLINGS + WORDS[word].spelling, WORDS[word].size};
}

uint32_t grammar_word_languages(uint16_t word) {
  return WORDS[word].languages;
}

static uint16_t look_up(Text spelling) {
  for (uint32_t slot = grammar_hash(spelling);; slot++) {
    uint16_t word = WORD_SLOTS[slot % COUNT_OF(WORD_SLOTS)];
    if (!word || text_equals(grammar_spelling(word), spelling))
      return word;
  }
}

uint16_t grammar_word(Text folded) {
  uint16_t word = look_up(folded);
  if (word || is_digit(*folded.data))
    return word;
  char stem[LONGEST_STEM + 1];
  memcpy(stem, folded.data, MIN(folded.size, LONGEST_STEM));
  for (size_t size = MIN(folded.size, LONGEST_STEM); !word && size >= SHORTEST_STEM; size--) {
    stem[size] = '*';
    word = look_up((Text){stem, size + 1});
  }
  return word;
}

// A letter was added, dropped or changed, or two were swapped.
static bool is_slip(Text a, Text b) {
  while (a.size && b.size && *a.data == *b.data) {
    a = (Text){a.data + 1, a.size - 1};
    b = (Text){b.data + 1, b.size - 1};
  }
  while (a.size && b.size && a.data[a.size - 1] == b.data[b.size - 1]) {
    a.size--;
    b.size--;
  }
  bool is_swap = a.size == 2 && b.size == 2 && a.data[0] == b.data[1] && a.data[1] == b.data[0];
  return is_swap || (a.size <= 1 && b.size <= 1);
}

uint16_t grammar_correct(int language, Text folded) {
  uint16_t found = 0;
  for (uint16_t word = 1; folded.size >= SHORTEST_CORRECTED && word < COUNT_OF(WORDS); word++) {
    bool eligible =
        WORDS[word].in_feedback & bit(language) && WORDS[word].size >= SHORTEST_CORRECTED;
    if (!eligible || !is_slip(folded, grammar_spelling(word)))
      continue;
    const uint16_t *classes = GRAMMARS[language].classes;
    if (found && classes[found] != classes[word])
      return 0;
    found = found ? found : word;
  }
  return found;
}
