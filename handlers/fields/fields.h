// Typed readers for a request's fields. Each refuses a wrong value with a pointer to it.
//
// A reader returns its fallback when the field is absent or null, or once the call has failed.
#pragma once

#include "handlers/call.h"
#include "solvers/base/alphabet.h"
#include "solvers/base/random.h"

// The largest integer that a request may write as a JSON number.
#define FIELD_MAX_INTEGER INT64_C(999999999999999)

// A place in the request. It borrows its parent, to spell its pointer if that is needed.
typedef struct Field {
  Call *call;
  const cJSON *json; // NULL when absent
  const struct Field *parent;
  const char *key; // NULL for an item of a list
  size_t index;
} Field;

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

// The request's top level. Refuses any key that is not among its route's fields.
Field field_root(Call *call);

// True if the field is present and is an object with none but these keys, each at most once.
bool field_object(Field field, const char *const *keys);

// At the top level, it also looks in "puzzle".
Field field_get(const Field *object, const char *key);

// The first member of a checked object that is not null and has none of these keys; else absent.
Field field_other_member(const Field *object, const char *const *keys);

// The length of a list, or 0.
size_t field_list(Field field, size_t limit);

// Call field_list() first. The loop stops when the call fails.
#define FIELD_FOR_EACH(item, list) \
  for (Field item = field_first(list); (item).json; field_advance(&(item)))
Field field_first(const Field *list);
void field_advance(Field *item);

bool field_given(Field field);

// Returns the field, after refusing it if it is absent. `id` says what to give.
Field field_required(Field field, const char *id);

// Refuses `other` if both are given.
void field_excludes(Field field, Field other);

// An argument that names the field: a FIELD() at the top level, since only those have flags.
Argument field_name(const char *slot, Field field);

// Fails the call at this field. The message gains the argument "field", which names it.
void field_fail(Field field, ProblemCode code, Message message);
#define FIELD_REFUSE(field, ...) field_fail(field, PROBLEM_INVALID_FIELD, MESSAGE(__VA_ARGS__))

// As call_check(), for a parser that has read the field's string: a refusal points at the field.
bool field_check_parsed(Field field, Status status);

// Refuses an `amount` above `limit`, with the message `id`. True if the call has not failed.
bool field_within_limit(Field field, uint64_t amount, size_t limit, const char *id);

bool field_bool(Field field, bool fallback);
int64_t field_integer(Field field, int64_t min, int64_t max, int64_t fallback);

// An integer from `min` up, which is `limit_exceeded` above `limit`.
size_t field_amount(Field field, size_t min, size_t limit, size_t fallback);

// One integer, or {min, max} with either side left out. No side may be below `lowest`.
Bounds field_bounds(Field field, int64_t lowest, Bounds fallback);

// The `min` and `max` of an object that has other keys too.
Bounds field_min_max(const Field *object, int64_t lowest);

// NULL when absent.
const char *field_string(Field field);

// A string of printable ASCII. NULL when absent.
const char *field_symbols(Field field);

// The index of the field's value among `names`, which ends with NULL.
int field_choice(Field field, const char *const *names, int fallback);

// A language by its code; English when absent.
static inline const Catalogue *field_catalogue(Field field) {
  return catalogue_at((size_t)field_choice(field, CATALOGUE_CODES, 0));
}

// The digits of an unbounded integer, given as a string or an integer. NULL when absent.
const char *field_digits(Field field);

// The same as a number, such as a rank; 0 when absent. NULL fails the call.
mpz_ptr field_big(Field field);

// As field_symbols(), but an integer is taken as its digits.
const char *field_guess(Field field);

// A string of its very symbols, or a list of such strings and of ranges like "a-z". Returns how
// many symbols were written, with repeats.
size_t field_symbol_set(Field field, Alphabet *symbols);

// A set of symbols; the digits 0 to 9 when absent.
void field_alphabet(Field field, Alphabet *alphabet);

// Puzzle text, from the body or "text", made clean (see solvers/base/text.h). Its `data` is NULL
// when there is none. `alternative` gives the same puzzle as JSON, and is refused beside text.
Text field_text(const Field *root, Field alternative);

// Seeds `random` from the field and returns the seed. Without one, picks a seed.
const char *field_seed(Field field, Random *random);

// Seeds `random` from the field. Without one, it draws on the system's secure randomness.
void field_seed_or_secure(Field field, Random *random);
