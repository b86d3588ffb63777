// Finding what a misspelt name was meant to be.
#pragma once

#include <stddef.h>

// Edits that turn `written` into `known`, ignoring case. Only the start of a long name counts.
size_t spelling_distance(const char *written, const char *known);

// `names` ends with NULL. NULL if it is empty.
const char *spelling_nearest(const char *written, const char *const *names);
