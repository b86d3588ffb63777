// Small things that every module uses.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// An empty list may be NULL, to which C lets no one add, not even 0.
#define FOR_EACH(Type, item, items, count) \
  for (Type *item = (items); item && item < (items) + (count); item++)

// Borrowed bytes, not always NUL-terminated.
typedef struct {
  const char *data;
  size_t size;
} Text;

// Inclusive on both sides. A missing upper side is UNBOUNDED.
typedef struct {
  int64_t min, max;
} Bounds;

#define UNBOUNDED INT64_MAX

static inline Bounds bounds_exactly(int64_t value) {
  return (Bounds){value, value};
}

static inline bool bounds_hold(Bounds bounds, int64_t value) {
  return bounds.min <= value && value <= bounds.max;
}

static inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_printable(char c) {
  return c >= ' ' && c <= '~';
}

static inline uint64_t bit(int index) {
  return UINT64_C(1) << index;
}

// The lowest `count` bits, for 0 to 64.
static inline uint64_t low_bits(int count) {
  return count >= 64 ? UINT64_MAX : bit(count) - 1;
}

static inline int count_bits(uint64_t bits) {
  return __builtin_popcountll(bits);
}

// `bits` must not be 0.
static inline int lowest_bit(uint64_t bits) {
  return __builtin_ctzll(bits);
}

// How many bits it takes to write `value`.
static inline int bit_width(uint64_t value) {
  return value ? 64 - __builtin_clzll(value) : 0;
}
