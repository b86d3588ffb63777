// The limits on a request. This one table makes the struct, the flags and /v1/info.
#pragma once

#include <stddef.h>

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)
#define GIB (1024 * MIB)

enum { BYTES_PER_JSON_VALUE = 128 };

// X(name, unit, default, highest, meaning)
#define LIMIT_TABLE(X)                                                                        \
  X(time_limit_ms, NUMBER, 10000, 3600000, "time for one request, waiting included")          \
  X(max_body, BYTES, 16 * MIB, GIB, "size of a request body")                                 \
  X(max_reply, BYTES, 64 * MIB, GIB, "size of a reply")                                       \
  X(max_solver_memory, BYTES, 256 * MIB, UINT64_C(64) * GIB, "solver memory for one request") \
  X(max_json_values, NUMBER, 1000000, 100000000, "values in a JSON body")                     \
  X(max_json_depth, NUMBER, 64, 128, "nesting of a JSON body")                                \
  X(max_pin_length, NUMBER, 64, 64, "positions in a PIN puzzle")                              \
  X(max_pin_symbols, NUMBER, 64, 64, "symbols in a PIN puzzle's alphabet")                    \
  X(max_clues, NUMBER, 128, 128, "clues in a PIN puzzle")                                     \
  X(max_password_length, NUMBER, 10000, 60000, "positions in a password")                     \
  X(max_rules, NUMBER, 256, 4096, "rules in a request, nested ones included")                 \
  X(max_words, NUMBER, 100000, 10000000, "words in a request's rules")                        \
  X(max_codes, NUMBER, 500000, 10000000, "codes in \"codes\" or in \"exclude\"")              \
  X(max_limit, NUMBER, 10000, 10000, "the \"limit\" field")                                   \
  X(max_size, NUMBER, 1000000, 10000000, "the \"size\" field")

typedef struct {
#define X(name, unit, fallback, highest, meaning) size_t name;
  LIMIT_TABLE(X)
#undef X
} Limits;

static inline Limits limits_default(void) {
#define X(name, unit, fallback, highest, meaning) .name = (fallback),
  return (Limits){LIMIT_TABLE(X)};
#undef X
}
