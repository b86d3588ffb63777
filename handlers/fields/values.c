// Reading one field's value. A field from the query string is untyped, and is read as the type
// that its reader wants.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "handlers/fields/fields.h"
#include "handlers/text_decoder.h"
#include "solvers/base/text.h"

enum { INTEGER_SIZE = 24, LONGEST_SEED = 1000, MOST_CHOICES = 32, WORK_PER_SYMBOL = 4 };

static bool is_untyped(Field field, const char *value) {
  return cJSON_IsRaw(field.json) && strcmp(field.json->valuestring, value) == 0;
}

static bool all_digits(const char *string) {
  return *string && !string[strspn(string, ALPHABET_DIGITS)];
}

bool field_bool(Field field, bool fallback) {
  if (!field_given(field))
    return fallback;
  if (cJSON_IsTrue(field.json) || is_untyped(field, "true"))
    return true;
  if (!cJSON_IsFalse(field.json) && !is_untyped(field, "false"))
    FIELD_REFUSE(field, "field.not_boolean");
  return false;
}

// NAN unless the field holds a whole number.
static double whole_number(Field field) {
  const cJSON *json = field.json;
  if (cJSON_IsNumber(json))
    return json->valuedouble == floor(json->valuedouble) ? json->valuedouble : NAN;
  if (cJSON_IsRaw(json) && all_digits(json->valuestring + (*json->valuestring == '-')))
    return strtod(json->valuestring, NULL);
  return NAN;
}

int64_t field_integer(Field field, int64_t min, int64_t max, int64_t fallback) {
  if (!field_given(field))
    return fallback;
  double value = whole_number(field);
  min = MAX(min, -FIELD_MAX_INTEGER);
  max = MIN(max, FIELD_MAX_INTEGER);
  if (isnan(value))
    FIELD_REFUSE(field, cJSON_IsString(field.json) ? "field.quoted_integer" : "field.not_integer");
  else if (value < (double)min)
    FIELD_REFUSE(field, "field.too_low", ARG("min", min));
  else if (value > (double)max)
    FIELD_REFUSE(field, "field.too_high", ARG("max", max));
  return call_failed(field.call) ? fallback : (int64_t)value;
}

size_t field_amount(Field field, size_t min, size_t limit, size_t fallback) {
  uint64_t amount = (uint64_t)field_integer(field, (int64_t)min, UNBOUNDED, 0);
  bool is_usable =
      field_given(field) && field_within_limit(field, amount, limit, "field.over_limit");
  return is_usable ? (size_t)amount : MIN(fallback, limit);
}

Bounds field_min_max(const Field *object, int64_t lowest) {
  Bounds bounds = {field_integer(field_get(object, "min"), lowest, UNBOUNDED, lowest),
                   field_integer(field_get(object, "max"), lowest, UNBOUNDED, UNBOUNDED)};
  if (bounds.min > bounds.max)
    FIELD_REFUSE(*object, "field.backwards");
  return bounds;
}

Bounds field_bounds(Field field, int64_t lowest, Bounds fallback) {
  if (!field_given(field))
    return fallback;
  Bounds bounds = fallback;
  if (cJSON_IsNumber(field.json) || cJSON_IsRaw(field.json))
    bounds = bounds_exactly(field_integer(field, lowest, UNBOUNDED, lowest));
  else if (!cJSON_IsObject(field.json))
    FIELD_REFUSE(field, "field.not_bounds");
  else if (field_object(field, KEYS("min", "max")))
    bounds = field_min_max(&field, lowest);
  return call_failed(field.call) ? fallback : bounds;
}

const char *field_string(Field field) {
  if (!field_given(field))
    return NULL;
  if (cJSON_IsString(field.json) || cJSON_IsRaw(field.json))
    return field.json->valuestring;
  FIELD_REFUSE(field, cJSON_IsNumber(field.json) ? "field.unquoted_code" : "field.not_string");
  return NULL;
}

const char *field_symbols(Field field) {
  const char *symbols = field_string(field);
  if (!symbols || !call_check(field.call, budget_prepay(&field.call->io_budget,
                                                        WORK_PER_SYMBOL * strlen(symbols))))
    return NULL;
  for (const char *c = symbols; *c; c++)
    if (!is_printable(*c)) {
      FIELD_REFUSE(field, "field.not_ascii", ARG("position", c - symbols));
      return NULL;
    }
  return symbols;
}

int field_choice(Field field, const char *const *names, int fallback) {
  if (!field_given(field))
    return fallback;
  bool is_string = cJSON_IsString(field.json) || cJSON_IsRaw(field.json);
  for (int i = 0; is_string && names[i]; i++)
    if (strcmp(names[i], field.json->valuestring) == 0)
      return i;
  Argument choices[MOST_CHOICES];
  size_t count = 0;
  for (; names[count] && count < MOST_CHOICES; count++)
    choices[count] = ITEM(names[count]);
  FIELD_REFUSE(field, "field.not_a_choice", LIST("choices", "list.quoted_or", choices, count));
  return fallback;
}

// A JSON integer as its digits. NULL fails the call.
static const char *integer_as_string(Field field, int64_t min) {
  if (whole_number(field) > (double)FIELD_MAX_INTEGER)
    FIELD_REFUSE(field, "field.loses_digits");
  int64_t value = field_integer(field, min, UNBOUNDED, 0);
  char *digits = call_failed(field.call) ? NULL : call_alloc(field.call, INTEGER_SIZE, 1);
  if (digits)
    snprintf(digits, INTEGER_SIZE, "%" PRId64, value);
  return digits;
}

const char *field_digits(Field field) {
  if (!field_given(field))
    return NULL;
  if (cJSON_IsNumber(field.json))
    return integer_as_string(field, 0);
  if ((cJSON_IsString(field.json) || cJSON_IsRaw(field.json)) &&
      all_digits(field.json->valuestring))
    return field.json->valuestring;
  FIELD_REFUSE(field, "field.not_digits");
  return NULL;
}

mpz_ptr field_big(Field field) {
  Call *call = field.call;
  const char *digits = field_digits(field);
  size_t length = digits ? strlen(digits) : 1;
  // A count has under two digits for each position, so no longer number could mean anything.
  if (!field_within_limit(field, length, 2 * call->limits->max_password_length + 100,
                          "field.too_many_digits"))
    return NULL;
  mpz_ptr number = bigint_new_mpz(&call->budget, 4 * length + GMP_NUMB_BITS);
  if (!call_check(call, budget_afford(&call->budget, 50 * length)))
    return NULL;
  mpz_set_str(number, digits ? digits : "0", 10);
  return number;
}

const char *field_guess(Field field) {
  return cJSON_IsNumber(field.json) ? field_digits(field) : field_symbols(field);
}

// Adds the very symbols of a string, or the range that it is. Returns how many those are.
static size_t add_symbols(Field field, bool may_be_range, SymbolSet *set, const char **suspect) {
  const char *symbols = field_symbols(field);
  Text text = text_of(symbols ? symbols : "");
  if (!may_be_range || text.size != 3 || text.data[1] != '-') {
    *set |= symbols_of(text.data);
    *suspect = *suspect ? *suspect : alphabet_find_range(text);
    return text.size;
  }
  if (text.data[0] > text.data[2]) {
    FIELD_REFUSE(field, "alphabet.backwards");
    return 0;
  }
  *set |= symbols_between(text.data[0], text.data[2]);
  return (size_t)(text.data[2] - text.data[0]) + 1;
}

size_t field_symbol_set(Field field, Alphabet *symbols) {
  SymbolSet set = 0;
  const char *suspect = NULL;
  size_t written = cJSON_IsArray(field.json) ? 0 : add_symbols(field, false, &set, &suspect);
  FIELD_FOR_EACH (item, &field)
    written += add_symbols(item, true, &set, &suspect);
  if (suspect)
    report_warn(&field.call->report, "looks_like_range", 0,
                MESSAGE("alphabet.looks_like_range", field_name("field", field),
                        ARG("range", ((Text){suspect, 3}))));
  alphabet_init_set(symbols, set);
  return written;
}

void field_alphabet(Field field, Alphabet *alphabet) {
  size_t written = field_given(field) ? field_symbol_set(field, alphabet) : 0;
  if (field_given(field) && !written)
    FIELD_REFUSE(field, "alphabet.empty");
  if (!written)
    alphabet_init_set(alphabet, SYMBOLS_DIGIT);
  if (written > (size_t)alphabet->size)
    report_warn(
        &field.call->report, "repeated_symbol", 0,
        MESSAGE(cJSON_IsArray(field.json) ? "alphabet.repeats_in_list" : "alphabet.repeats"));
}

Text field_text(const Field *root, Field alternative) {
  Call *call = root->call;
  Field field = field_get(root, "text");
  if (call->body_text.data && field_given(field))
    FIELD_REFUSE(field, "query.text_twice");
  const char *string = field_string(field);
  if ((string || call->body_text.data) && field_given(alternative))
    FIELD_REFUSE(alternative, "field.beside_text");
  if (call_failed(call) || !string)
    return call_failed(call) ? (Text){0} : call->body_text;
  Text text = text_of(string);
  return text_is_plain(text) ? text : text_clean(call, text);
}

// If the system has none, the call fails, and the words are such as end any loop that draws again.
static void secure_words(void *context, uint64_t *words, size_t count) {
  Call *call = context;
  if (getentropy(words, count * sizeof *words) == 0)
    return;
  memset(words, UINT8_MAX, count * sizeof *words);
  call_fail(call, PROBLEM_INTERNAL_ERROR, NOWHERE, MESSAGE("server.no_randomness"));
  budget_end(&call->budget, STATUS_CANCELLED);
}

static const char *given_seed(Field field) {
  if (field_given(field) && cJSON_IsNumber(field.json))
    return integer_as_string(field, INT64_MIN);
  const char *seed = field_symbols(field);
  if (seed && (!*seed || strlen(seed) > LONGEST_SEED))
    FIELD_REFUSE(field, "seed.wrong_length", ARG("limit", LONGEST_SEED));
  return call_failed(field.call) ? NULL : seed;
}

const char *field_seed(Field field, Random *random) {
  const char *seed = given_seed(field);
  char *picked = seed ? NULL : call_alloc(field.call, INTEGER_SIZE, 1);
  if (picked) {
    uint64_t word = 0;
    secure_words(field.call, &word, 1);
    snprintf(picked, INTEGER_SIZE, "%" PRIu64, word % FIELD_MAX_INTEGER); // may be sent as a number
    seed = picked;
  }
  random_from_seed(random, seed ? seed : "");
  return seed;
}

void field_seed_or_secure(Field field, Random *random) {
  const char *seed = given_seed(field);
  if (seed)
    random_from_seed(random, seed);
  else
    random_from_source(random, secure_words, field.call);
}
