// A rule of any kind from its members, as a sheet states them.
#pragma once

#include "solvers/language/parse/scene.h"

// Fails the scene unless a request could give the same rule.
const Rule *settings_rule(Scene *scene, RuleKind kind, const Term *settings);

// A string in double quotes without its escapes, and with a NUL after it. NULL if one is faulty.
char *settings_unquote(Arena *arena, Text quoted);
