// Random `where` rules, evaluated the slow, obvious way. It shares no logic with solvers/rules.
#pragma once

#include "solvers/base/random.h"

typedef struct NaiveFormula NaiveFormula;

// A condition on codes of about this length. It lasts until the test ends.
const NaiveFormula *naive_where_draw(Random *random, int length);

// With no more brackets than precedence needs.
const char *naive_where_text(const NaiveFormula *f);

bool naive_where_holds(const NaiveFormula *f, const char *code);
