// Password rules read straight from their JSON, on strings. It shares no logic with solvers/rules.
#pragma once

#include <cjson/cJSON.h>

#include "solvers/base/random.h"

// `rules` is a well-formed list of them, or NULL. Luhn's check is the decimal one.
bool naive_rules_hold(const cJSON *rules, const char *code);

// One to three nested rules as a JSON list, for codes of up to `longest` (1 or more) symbols.
// Any plain rule that the alphabet allows may come up. The text lasts until the test ends.
const char *random_rules_json(Random *random, const char *alphabet, int longest);

// Whether PCRE2 matches the whole of `code`.
bool naive_matches(const char *pattern, const char *code);

// `digits` are in the order of their values.
bool naive_check_digit(const char *scheme, const char *digits, const char *code);

// As random_rules_json(), but half of the rules are patterns, check digits, tests for weak PINs,
// or use ranges or "ignore_case". It is apart so that a seed keeps its rules there.
const char *random_issuing_rules_json(Random *random, const char *alphabet, int longest);

// A regular expression that uses any of the syntax. If `closed`, it matches only over `alphabet`.
const char *random_pattern(Random *random, const char *alphabet, bool closed);

// `symbols` as a JSON string, with its quotes.
const char *json_quoted(const char *symbols);
