#include "solvers/pin/puzzle.h"

#include <math.h>
#include <string.h>

Clue clue_about(Code guess) {
  Bounds unknown = {0, UNBOUNDED};
  return (Clue){.guess = guess, .exact = unknown, .misplaced = unknown, .present = unknown};
}

void clue_give(Clue *clue, unsigned part, Bounds bounds) {
  clue->given |= part;
  *(part == CLUE_EXACT       ? &clue->exact
    : part == CLUE_MISPLACED ? &clue->misplaced
                             : &clue->present) = bounds;
}

Clue clue_of_pierre(Code guess) {
  Clue clue = clue_about(guess);
  clue_give(&clue, CLUE_EXACT, bounds_exactly(1));
  return clue;
}

Code code_parse(const Alphabet *alphabet, Text symbols) {
  Code code = {{0}};
  for (size_t i = 0; i < symbols.size; i++)
    code.at[i] = (uint8_t)alphabet_index(alphabet, symbols.data[i]);
  return code;
}

CodeText code_text(const Puzzle *puzzle, const Code *code) {
  CodeText text = {{0}};
  for (int i = 0; i < puzzle->length; i++)
    text.string[i] = puzzle->alphabet.symbols[code->at[i]];
  return text;
}

char code_forbidden_repeat(const Puzzle *puzzle, const Code *code) {
  CodeText text = code_text(puzzle, code);
  for (const char *c = text.string; puzzle->distinct && *c; c++)
    if (strchr(c + 1, *c))
      return *c;
  return 0;
}

Status puzzle_set_rules(Budget *budget, Puzzle *puzzle, RuleList rules) {
  puzzle->rules = rules;
  puzzle->rule_machines = puzzle->machine = NULL;
  if (!rules.count)
    return STATUS_OK;
  Machine *machines = NULL;
  TRY(machine_compile_each(budget, &puzzle->alphabet, puzzle->length, rules, &machines));
  return puzzle_set_machines(budget, puzzle, rules, machines);
}

Status puzzle_set_machines(Budget *budget, Puzzle *puzzle, RuleList rules,
                           const Machine *machines) {
  puzzle->rules = rules;
  puzzle->rule_machines = machines;
  puzzle->machine = rules.count ? machines : NULL;
  if (rules.count <= 1)
    return STATUS_OK;
  Machine *product = budget_alloc_raw(budget, 1, sizeof *product);
  puzzle->machine = product;
  return product ? machine_join(budget, machines, rules.count, product) : budget->status;
}

double puzzle_log_space(const Puzzle *puzzle) {
  double codes = 1; // 64^64 is well within a double's range
  for (int i = 0; i < puzzle->length; i++)
    codes *= MAX(puzzle->alphabet.size - (puzzle->distinct ? i : 0), 0);
  return codes > 0 ? log(codes) : -INFINITY;
}

void puzzle_copy(Puzzle *to, const Puzzle *from) {
  memcpy(to, from, offsetof(Puzzle, clues) + (size_t)from->clue_count * sizeof(Clue));
}

void puzzle_remove_clue(Puzzle *puzzle, int index) {
  size_t later = (size_t)(--puzzle->clue_count - index);
  memmove(&puzzle->clues[index], &puzzle->clues[index + 1], later * sizeof(Clue));
}
