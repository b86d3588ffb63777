// Evaluates a sentence's meaning, on one supposition about the rest of the text.
//
// A meaning that makes no sense there fails, and the first failure sticks. So the evaluators always
// return something harmless, and nothing is checked until the sentence is done.
#pragma once

#include "solvers/language/layout/legend.h"
#include "solvers/language/parse/feedback.h"
#include "solvers/rules/where/expression.h"

// What guesses are written in.
typedef enum { SCRIPT_DIGITS, SCRIPT_CAPITALS, SCRIPT_SMALL, SCRIPT_PEGS, SCRIPT_ANY } Script;

typedef struct {
  int length;
  Script script;
  bool has_guesses;
  bool numbered; // the rows open with numbers that count up
  const Custom *custom;
} Layout;

typedef struct {
  const Expression **items;
  int count;
} Group;

// What a sentence leaves for the pronouns and letters of later ones.
typedef struct {
  const Expression *topic; // a digit
  bool topic_is_open;      // so little was said of it that "it" may well go on about it
  bool it_is_the_code;     // as it was before
  bool introduced;         // the code has been spoken of
  bool lost;               // what came before was not read
  Group they;
  uint64_t subjects, mentioned; // the positions of the last clause
  uint64_t spoken_of;           // and those of all clauses
  const Expression *result;
  const Expression *const *letters; // NULL, or what a to z stand for; and then any that is a digit
} Memory;

// One thing that a sentence says.
typedef struct Statement Statement;
struct Statement {
  Function kind; // the function that says such things
  Span span;
  int number;       // of a length, a variety, a column, a declaration; a peg's colour
  unsigned verdict; // of a key, a column, a heading
  LegendKey key;
  const char *symbols; // of a guess, an alphabet, a name
  const Rule *rule;
  const Wording *feedback; // of a clue, and of the guesses just before it; or NULL
  Statement *next;
};

typedef struct {
  Arena *arena;
  const TextPage *page;
  Layout layout;
  SymbolSet alphabet; // or 0 if it is not stated
  Legend legend;
  Palette palette;
  Memory memory;

  // Of the meaning in hand.
  Statement *statements, **last_statement;
  bool failed;
  bool disagrees;   // with the length
  Span misfit;      // a guess of another length or script, if that is why
  bool pins_length; // it could not be said of a longer code
  bool skeptical;   // see F_SENSIBLE
  int cost, fuel;
  int denials; // of "not" and "or" alone
  int depth;   // of "not", "or" and their like, under which nothing is asserted
  const Expression *subject, *outer;
  Group subjects;
} Scene;

// Fills in `statements` and the members after it.
void scene_evaluate(Scene *scene, const Term *claim);

// The same for meanings that say the same.
uint64_t scene_fingerprint(const Scene *scene);

// For the evaluators alone.

static inline bool scene_require(Scene *scene, bool condition) {
  scene->failed |= !condition;
  return !scene->failed;
}

static inline bool scene_has_digits(const Scene *scene) {
  return scene->alphabet ? !(scene->alphabet & ~SYMBOLS_DIGIT)
                         : scene->layout.script == SCRIPT_DIGITS;
}

// NULL fails the scene.
void *scene_alloc(Scene *scene, size_t size);
const char *scene_spell_set(Scene *scene, SymbolSet symbols);
void scene_state(Scene *scene, Statement statement);

// values.c
const Expression *value_of(Scene *scene, const Term *term);
const Expression *value_make(Scene *scene, Operator op, const Expression *left,
                             const Expression *right);
const Expression *value_digit(Scene *scene, int position);
const Expression *value_integer(Scene *scene, int64_t integer);
const Expression *value_of_symbol(Scene *scene, char symbol);
bool value_is_constant(const Expression *value, int64_t *integer);
int64_t integer_of(Scene *scene, const Term *term);
int value_terms(const Expression *value);
int value_position(const Expression *value); // or -1
char value_symbol(const Expression *value);  // or 0
extern const Expression IT;

// groups.c
Group group_of(Scene *scene, const Term *term);
Group group_of_digits(Scene *scene);
bool group_is_code(const Scene *scene, Group group, bool in_order);
uint64_t group_positions(Group group);
SymbolSet symbols_of_group(Scene *scene, const Term *term);
Bounds bounds_of(Scene *scene, const Term *term);

// claims.c
const Rule *claim_of(Scene *scene, const Term *term);
void claim_presuppose(Scene *scene, const Term *term);
// The symbols of which a claim holds. False if it speaks of more than its subject.
bool claim_symbols(Scene *scene, const Term *term, SymbolSet *symbols);

// replies.c
void clue_state(Scene *scene, const Term *reply);
unsigned verdict_of(Scene *scene, const Term *term, Wording *feedback);
Script script_of(const Spelling *spelling);

// settings.c
// Fails the scene unless a request could give the same rule.
const Rule *settings_rule(Scene *scene, RuleKind kind, const Term *settings);
// A string in double quotes without its escapes, and with a NUL after it. NULL if one is faulty.
char *settings_unquote(Arena *arena, Text quoted);

// logic.c
const Rule *logic_truth(bool truth);
const Rule *logic_rule(Scene *scene, Rule rule);
const Rule *logic_where(Scene *scene, const Expression *condition);
const Rule *logic_not(Scene *scene, const Rule *rule);

// `kind` is RULE_ALL or RULE_ANY.
const Rule *logic_join(Scene *scene, RuleKind kind, const Rule *a, const Rule *b);

// The symbols that the rule allows at one position. False if it reads anything else.
bool logic_symbols_at(Scene *scene, const Rule *rule, int position, SymbolSet *symbols);

// All the symbols that the code might hold.
SymbolSet logic_universe(const Scene *scene);

// States it, unless it is plainly true.
void logic_assert(Scene *scene, const Rule *rule);

uint64_t logic_fingerprint(const Rule *rule);
