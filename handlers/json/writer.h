// Prints JSON straight into a reply. cJSON's printer is not used: it corrupts large integers,
// passes invalid UTF-8 through, and cannot be stopped at a deadline or a size limit.
//
// Failure sticks in `status`, so calls need no checks; a long loop may test it to stop early.
// `key` is a plain constant, or NULL inside a list.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/codes/code_list.h"

typedef struct {
  Budget *budget; // owns `data`
  size_t limit;
  Status status; // STATUS_CAP_REACHED past `limit`, or why the budget ended
  char *data;
  size_t size, capacity;
  bool needs_comma;
} JsonWriter;

void json_begin_object(JsonWriter *out, const char *key);
void json_end_object(JsonWriter *out);
void json_begin_list(JsonWriter *out, const char *key);
void json_end_list(JsonWriter *out);

void json_null(JsonWriter *out, const char *key);
void json_bool(JsonWriter *out, const char *key, bool value);
void json_integer(JsonWriter *out, const char *key, int64_t value);
void json_real(JsonWriter *out, const char *key, double value); // must be finite

// Bytes that are not UTF-8 become U+FFFD. A NULL string is null.
void json_string(JsonWriter *out, const char *key, const char *value);
void json_text(JsonWriter *out, const char *key, Text value);

// A value that another writer has printed.
void json_printed(JsonWriter *out, const char *key, Text value);

// A decimal string.
void json_bigint(JsonWriter *out, const char *key, BigInt value);
void json_bigint_or_null(JsonWriter *out, const char *key, const BigInt *value);

// The codes from number `first` on, as a list of strings.
void json_codes(JsonWriter *out, const char *key, const CodeList *codes, size_t first);

// Ends the document with a line end, for the sake of terminals.
void json_finish(JsonWriter *out);
