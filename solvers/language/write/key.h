// The parts of a key. Most reasons read: "<The clue>. <Premises>, so <point>. So <facts>."
#pragma once

#include "solvers/language/write/phrase.h"

// How far the telling of a step has come.
typedef struct Key {
  StepWords *words;
  int depth;
  bool quoted[PIN_MAX_CLUES]; // in this step or before it
  bool is_recalled;           // the clue at hand has not just been quoted
} Key;

// Adds one whole sentence to the step. Nothing else prints any of it.
void say(Writer *writer, Message sentence);
#define SAY(writer, ...) say(writer, MESSAGE(__VA_ARGS__))

bool is_short(Writer *writer, Message sentence);

// Says the list in the slot of `id`, in as many sentences as keep each one short.
void say_list(Writer *writer, const char *id, Argument list);

// Makes a point, with what there is of premises and of facts that follow.
void argue(Writer *writer, Argument premises, Message point, FactList facts);

// The same for a point that ends in the facts. Without any, this and the next are a contradiction.
void conclude(Writer *writer, Argument premises, const char *id, FactList facts);

// Says that the facts follow from the premises.
void infer(Writer *writer, Argument premises, FactList facts);

#define NO_PREMISES LIST("premises", "list.clauses", NULL, 0)
#define NO_FACTS ((FactList){0})

// By its name, if it has one.
Text symbol_words(Writer *writer, int symbol);
Argument symbols_listed(Writer *writer, const char *name, const char *joint, uint64_t symbols);

// "first or last"
Argument places_listed(Writer *writer, const char *joint, uint64_t positions);

// The code's symbols at these positions, run together. Names are joined by hyphens.
Text code_words(Writer *writer, const Code *code, uint64_t positions);
Argument code_listed(Writer *writer, const char *name, const Code *code, uint64_t positions);
Text guess_words(Writer *writer, int clue);
Argument guesses_listed(Writer *writer, IndexList clues); // passes over rules

// A count for a verb to agree with. Unlike a numeral, a list of 21 is plural in every language.
static inline Argument one_or_several(int count) {
  return ARG("count", MIN(count, 2));
}

// "7 is out, and 0 is in the code, but not last"
Argument facts_listed(Writer *writer, const char *name, FactList facts);

// A list, which is empty if the reason has none.
Argument premises_listed(Writer *writer, const Reason *reason);

// What the facts come to, each position taken alone.
Knowledge knowledge_of(const Puzzle *puzzle, FactList facts);

// "682 has one digit right and in place, and the code must be a multiple of 3"
Argument constraints_quoted(Writer *writer, const char *name, IndexList constraints);

// Quotes the constraints that the key has not quoted yet.
void quote_the_new(Writer *writer, IndexList constraints, bool is_objection);

// The same, and if that leaves out a clue, names all the clues.
void cite(Writer *writer, IndexList constraints, bool is_objection);

// Where to look for the step, and what it shows.
void say_nudge(Writer *writer, const Step *step);
void say_conclusion(Writer *writer, const Step *step);

// A reason with a relation, once its rules are quoted. `before` led to it, or is NULL.
void say_sum(Writer *writer, const Reason *reason, const Reason *before);

// Quotes its own constraints, unless they have just been.
void say_trial(Writer *writer, const Reason *reason, bool is_quoted);
