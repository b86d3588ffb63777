// A regular expression as a tree.
#pragma once

#include "solvers/base/alphabet.h"
#include "solvers/base/report.h"

// "$" reads this symbol, which no code holds.
#define REGEX_END_OF_CODE symbol_bit('\0')

typedef enum { REGEX_SYMBOL, REGEX_SEQUENCE, REGEX_CHOICE, REGEX_REPEAT } RegexKind;

typedef struct RegexNode {
  RegexKind kind;
  SymbolSet symbols;              // a symbol: any one of these
  Bounds times;                   // a repeat, of its one child
  struct RegexNode *child, *next; // the first child, and the next sibling
} RegexNode;

enum { REGEX_MOST_LOOKAHEADS = 64 };

typedef struct {
  const RegexNode *body; // a choice. Lookaheads belong to its first alternative alone
  size_t lookahead_count;
  struct {
    const RegexNode *whole; // with ".*" added, so that it is about the whole code
    bool negated;
  } lookaheads[REGEX_MOST_LOOKAHEADS];
} RegexSyntax;

// A refusal is STATUS_INVALID_TEXT or STATUS_OVER_LIMIT, with its column.
Status regex_parse(Budget *budget, Report *report, Text source, RegexSyntax *syntax);
