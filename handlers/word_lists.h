// The word lists that a service holds by name. They are sorted once, so a request only points at
// the words of its length.
#pragma once

#include "handlers/call.h"
#include "solvers/pin/word_list.h"

struct NamedWords {
  const char *name;
  WordList written;
  WordList lower; // those that are all letters from a to z, in lower case
  NamedWords *next;
};

// NULL if there is none.
const NamedWords *word_lists_find(const Service *service, const char *name);

// Before any request: lets "words" name this file of a word a line. If it cannot, `fault` says why.
bool word_lists_add(Service *service, const char *name, Text bytes, const char *content_type,
                    Buffer *fault);
