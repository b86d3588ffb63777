// The files in grammar/, which the build compiles to an automaton for each category and language.
#pragma once

#include "solvers/language/parse/term.h"

// The categories that the code asks for. The grammar has many more.
typedef enum {
  CATEGORY_SENTENCE,
  CATEGORY_PRINTED, // a line of a sheet, which is tried first
  CATEGORY_COMMON,  // the commonest of other clues, which is tried next
  CATEGORY_OPENING, // a guess, with all that may lead up to one
  CATEGORY_RISK,    // a word that can change what other lines mean
  CATEGORY_SHIFT,   // one that can, beside a number
  CATEGORY_FIGURE,  // such a number
  CATEGORY_SIZED,   // a length
  CATEGORY_SCORING, // a word of feedback
  CATEGORY_PUZZLE,  // a word for the code
  CATEGORY_LINK,    // a word that neither ends nor starts a sentence
} Category;

// Its transitions are those on words, ascending, then on categories, then on shapes.
typedef struct {
  uint32_t first_transition;
  uint16_t first_ending;
  uint16_t word_count;
  uint8_t category_count, shape_count, ending_count;
} State;

// A production that is complete.
typedef struct {
  uint16_t meaning; // its first MeaningStep
  int8_t cost;
} Ending;

// A meaning is made in prefix order: a function, and then its arguments.
typedef struct {
  uint8_t function, arity;
  int32_t operand; // of F_CONSTANT and F_SLOT
} MeaningStep;

typedef struct {
  uint16_t state;
  bool has_meaning;
  uint32_t shapes; // those that it can start with, as SHAPE_BITS
} Start;

// Customary keys: the first is in place, the second misplaced and any others absent.
typedef struct {
  uint32_t keys[8];
  int telling; // so many of the first must be seen; -1 for either of two
  bool positional;
} Custom;

typedef struct {
  const uint16_t *classes;  // by word: words that the grammar treats alike; 0 if it has none
  const uint16_t *openings; // by class: where in GRAMMAR_SETS are the categories that it can start
  const Start *starts;      // by category
  const State *states;
  const uint16_t *labels;  // by transition: a class of words, a category or a shape's Function
  const uint16_t *targets; // by transition: a state
  const Custom *customs;
  int custom_count;
} Grammar;

extern const Ending GRAMMAR_ENDINGS[];
extern const MeaningStep GRAMMAR_STEPS[];
extern const uint64_t GRAMMAR_SETS[];
extern const uint32_t SHAPE_BITS[F_SLOT];

// `language` is an index into CATALOGUE_CODES. NULL past the last.
const Grammar *grammar_at(int language);

// The number of a folded word or sign, or of its longest stem. 0 if no language has it.
uint16_t grammar_word(Text folded);

// A bit for each language that has the word.
uint32_t grammar_word_languages(uint16_t word);

uint16_t grammar_word_count(void);
Text grammar_spelling(uint16_t word);

// The one word of feedback that `folded` is a slip away from, or 0.
uint16_t grammar_correct(int language, Text folded);

// FNV-1a, which the compiler computes too.
static inline uint32_t grammar_hash(Text text) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < text.size; i++)
    hash = (hash ^ (unsigned char)text.data[i]) * 16777619U;
  return hash;
}
