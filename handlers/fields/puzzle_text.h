// A PIN puzzle that comes as text, and the fields that go with that.
#pragma once

#include "handlers/fields/fields.h"
#include "solvers/language/read.h"

const Language *field_language(Field field, const Language *fallback);

// The request's "rules", as a list to add to. NULL fails the call.
cJSON *request_rules(Call *call);

// How the service reads a text that comes with no other field.
PuzzleSetting puzzle_setting(const Lexicon *lexicon, const Limits *limits);

// Reads `text`, if its `data` is not NULL, into a puzzle whose shape the other fields have set. Its
// conditions join the request's "rules", which the caller must then read.
void field_puzzle_text(const Field *root, Text text, Puzzle *puzzle, Reading *reading);

// Once the rules are read: blames a faulty condition on its line, and writes "reading".
void finish_puzzle_text(const Field *root, Puzzle *puzzle, const Reading *reading);
