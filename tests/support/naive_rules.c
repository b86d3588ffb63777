#include "tests/support/naive_rules.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "tests/support/scratch.h"

static const cJSON *member(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

static int64_t number_or(const cJSON *value, int64_t absent) {
  return cJSON_IsNumber(value) ? (int64_t)value->valuedouble : absent;
}

static bool is_word(const cJSON *value, const char *word) {
  return cJSON_IsString(value) && strcmp(value->valuestring, word) == 0;
}

static bool within(const cJSON *bounds, int64_t value) {
  if (cJSON_IsNumber(bounds))
    return value == number_or(bounds, 0);
  return value >= number_or(member(bounds, "min"), 0) &&
         value <= number_or(member(bounds, "max"), INT64_MAX);
}

static int length_of(const char *code) {
  return (int)strlen(code);
}

static bool order_holds(const cJSON *order, const char *code) {
  for (int i = 1; i < length_of(code); i++) {
    int rise = code[i] - code[i - 1];
    if (is_word(order, "increasing")       ? rise <= 0
        : is_word(order, "decreasing")     ? rise >= 0
        : is_word(order, "non_decreasing") ? rise < 0
                                           : rise > 0)
      return false;
  }
  return true;
}

static int run_at(const char *code) {
  return (int)strspn(code, (char[]){*code, 0});
}

static bool run_holds(const cJSON *bounds, const char *code) {
  for (; *code; code += run_at(code))
    if (within(bounds, run_at(code)))
      return true;
  return false;
}

static bool max_run_holds(const cJSON *most, const char *code) {
  for (; *code; code++)
    if (run_at(code) > number_or(most, 0))
      return false;
  return true;
}

static bool is_step(int from, int to, int64_t step, bool wrap) {
  bool digits = isdigit(from) && isdigit(to);
  if (wrap && digits)
    return (to - from - step) % 10 == 0;
  bool akin = digits || (islower(from) && islower(to)) || (isupper(from) && isupper(to));
  return to - from == step && (akin || step == 0);
}

static bool steps_hold(const cJSON *steps, const char *code) {
  for (int i = 1; i < length_of(code); i++) {
    bool listed = is_word(steps, "any") && is_step(code[i - 1], code[i], code[i] - code[i - 1], 0);
    for (const cJSON *step = steps->child; step; step = step->next)
      listed |= is_step(code[i - 1], code[i], number_or(step, 0), false);
    if (!listed)
      return false;
  }
  return true;
}

static bool has_sequence(const char *code, int span, int64_t step, bool wrap) {
  for (int start = 0; span >= 2 && start + span <= length_of(code); start++) {
    int i = start + 1;
    while (i < start + span && is_step(code[i - 1], code[i], step, wrap))
      i++;
    if (i == start + span)
      return true;
  }
  return false;
}

static bool sequence_holds(const cJSON *sequence, const char *code) {
  int span = (int)number_or(member(sequence, "length"), length_of(code));
  bool wrap = cJSON_IsTrue(member(sequence, "wrap"));
  const cJSON *steps = member(sequence, "steps");
  if (!steps)
    return has_sequence(code, span, 1, wrap) || has_sequence(code, span, -1, wrap);
  for (int step = 'a' - 'z'; is_word(steps, "any") && step <= 'z' - 'a'; step++)
    if (has_sequence(code, span, step, wrap))
      return true;
  for (const cJSON *step = steps->child; step; step = step->next)
    if (has_sequence(code, span, number_or(step, 0), wrap))
      return true;
  return false;
}

static int occurrences(const char *symbols, const char *code) {
  int count = 0;
  for (; *code; code++)
    count += strchr(symbols, *code) != NULL;
  return count;
}

static bool distinct_holds(const cJSON *bounds, const char *code) {
  int different = 0;
  for (const char *at = code; *at; at++)
    different += strchr(code, *at) == at;
  return cJSON_IsBool(bounds) ? (different == length_of(code)) == (bool)cJSON_IsTrue(bounds)
                              : within(bounds, different);
}

static bool max_repeats_holds(const cJSON *most, const char *code) {
  for (const char *at = code; *at; at++)
    if (occurrences((char[]){*at, 0}, code) > number_or(most, 0))
      return false;
  return true;
}

static bool is_in(const cJSON *set, char symbol) {
  for (const cJSON *item = set->child; item; item = item->next) {
    const char *text = item->valuestring;
    if (strlen(text) == 3 && text[1] == '-' ? text[0] <= symbol && symbol <= text[2]
                                            : is_in(item, symbol))
      return true;
  }
  return cJSON_IsString(set) && strchr(set->valuestring, symbol);
}

static bool count_holds(const cJSON *count, const char *code) {
  int members = 0;
  for (; *code; code++)
    members += is_in(member(count, "of"), *code);
  return within(count, members);
}

static int digit_sum(const char *digits, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += digits[i] - '0';
  return sum;
}

static bool sum_holds(const cJSON *rule, const char *code) {
  int window = (int)number_or(member(rule, "window"), length_of(code));
  for (int start = 0; start + window <= length_of(code); start++) {
    int sum = digit_sum(code + start, window);
    if (!within(rule, sum) || sum % number_or(member(rule, "multiple_of"), 1) != 0)
      return false;
  }
  return true;
}

static bool balanced_holds(const cJSON *wanted, const char *code) {
  int half = length_of(code) / 2;
  bool equal = digit_sum(code, half) == digit_sum(code + length_of(code) - half, half);
  return equal == (bool)cJSON_IsTrue(wanted);
}

static bool multiple_holds(const cJSON *divisor, const char *code) {
  int64_t rest = 0;
  for (; *code; code++)
    rest = (rest * 10 + *code - '0') % number_or(divisor, 1);
  return rest == 0;
}

static bool at_holds(const cJSON *at, const char *code) {
  int64_t position = number_or(member(at, "position"), 0);
  if (position < 0)
    position += length_of(code);
  return position >= 0 && position < length_of(code) && is_in(member(at, "of"), code[position]);
}

static bool words_hold(const cJSON *words, const char *code) {
  bool whole = strcmp(words->string, "one_of") == 0;
  bool at_start = whole || strcmp(words->string, "starts_with") == 0;
  bool at_end = whole || strcmp(words->string, "ends_with") == 0;
  bool any_case =
      words->next && strcmp(words->next->string, "ignore_case") == 0 && cJSON_IsTrue(words->next);
  for (const cJSON *word = words->child; word; word = word->next) {
    size_t size = strlen(word->valuestring);
    for (size_t start = 0; start + size <= strlen(code); start++)
      if ((any_case ? strncasecmp : strncmp)(code + start, word->valuestring, size) == 0 &&
          !(at_start && start > 0) && !(at_end && code[start + size]))
        return true;
  }
  return false;
}

bool naive_matches(const char *pattern, const char *code) {
  static struct {
    char *pattern;
    pcre2_code *compiled;
  } cache[16];
  static size_t oldest;
  size_t at = 0;
  while (at < COUNT_OF(cache) && !(cache[at].pattern && strcmp(cache[at].pattern, pattern) == 0))
    at++;
  if (at == COUNT_OF(cache)) {
    at = oldest++ % COUNT_OF(cache);
    free(cache[at].pattern);
    pcre2_code_free(cache[at].compiled);
    cache[at].pattern = strdup(pattern);
    cache[at].compiled =
        pcre2_compile((PCRE2_SPTR)scratch_format("(?:%s)\\z", pattern), PCRE2_ZERO_TERMINATED,
                      PCRE2_ANCHORED | PCRE2_NO_AUTO_POSSESS | PCRE2_NO_START_OPTIMIZE, &(int){0},
                      &(PCRE2_SIZE){0}, NULL);
    REQUIRE(cache[at].compiled, "PCRE2 refuses %s", pattern);
  }
  int workspace[4000]; // this matcher does not backtrack, which nested repeats would make slow
  pcre2_match_data *data = pcre2_match_data_create(1, NULL);
  int result = pcre2_dfa_match(cache[at].compiled, (PCRE2_SPTR)code, strlen(code), 0, 0, data, NULL,
                               workspace, COUNT_OF(workspace));
  if (result == PCRE2_ERROR_DFA_WSSIZE) // its room for a lookahead is fixed
    result = pcre2_match(cache[at].compiled, (PCRE2_SPTR)code, strlen(code), 0, 0, data, NULL);
  pcre2_match_data_free(data);
  REQUIRE(result >= PCRE2_ERROR_NOMATCH, "PCRE2 gave %d for %s", result, pattern);
  return result >= 0;
}

static bool matches_holds(const cJSON *pattern, const char *code) {
  return naive_matches(pattern->valuestring, code);
}

static bool palindrome_holds(const cJSON *wanted, const char *code) {
  bool mirrored = true;
  for (int i = 0; code[i]; i++)
    mirrored &= code[i] == code[length_of(code) - 1 - i];
  return mirrored == (bool)cJSON_IsTrue(wanted);
}

static bool periodic_holds(const cJSON *wanted, const char *code) {
  bool repeats = false;
  for (size_t block = 1; block < strlen(code); block++)
    repeats |= strlen(code) % block == 0 && strncmp(code, code + block, strlen(code) - block) == 0;
  return repeats == (bool)cJSON_IsTrue(wanted);
}

static int part_of_date(const char *layout, const char *code, char letter, int absent) {
  int value = strchr(layout, letter) ? 0 : absent;
  for (int i = 0; layout[i]; i++)
    value = layout[i] == letter ? 10 * value + code[i] - '0' : value;
  return value;
}

// The C library moves a day that does not exist into another month.
static bool is_date(const char *layout, const char *code) {
  if (strlen(layout) != strlen(code) || code[strspn(code, "0123456789")])
    return false;
  int year = part_of_date(layout, code, 'Y', 0) + (strstr(layout, "YYYY") ? 0 : 2000);
  int month = part_of_date(layout, code, 'M', 1);
  int day = part_of_date(layout, code, 'D', 1);
  struct tm date = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};
  timegm(&date);
  return year >= 1900 && year <= 2099 && date.tm_mon == month - 1 && date.tm_mday == day;
}

static bool date_holds(const cJSON *layouts, const char *code) {
  for (const cJSON *layout = layouts->child; layout; layout = layout->next)
    if (is_date(layout->valuestring, code))
      return true;
  return false;
}

// By the published tables, where the product calculates.
static int verhoeff_total(const int *from_right, int count) {
  static const char *const PRODUCT[] = {"0123456789", "1234067895", "2340178956", "3401289567",
                                        "4012395678", "5987604321", "6598710432", "7659821043",
                                        "8765932104", "9876543210"};
  static const char *const PERMUTED[] = {"0123456789", "1576283094", "5803796142", "8916043527",
                                         "9453126870", "4286573901", "2793806415", "7046913258"};
  int total = 0;
  for (int i = 0; i < count; i++)
    total = PRODUCT[total][PERMUTED[i % 8][from_right[i]] - '0'] - '0';
  return total;
}

bool naive_check_digit(const char *scheme, const char *digits, const char *code) {
  static const char DAMM[] =
      "0317598642709215486342068713591750983426612304597836742095815869720134"
      "894536201794386172052581436790";
  int from_right[100];
  int count = 0;
  for (int i = length_of(code); i-- > 0;)
    if (strchr(digits, code[i]))
      from_right[count++] = (int)(strchr(digits, code[i]) - digits);
    else if (!strchr("- ", code[i]))
      return false;
  int base = length_of(digits);
  int luhn = 0, gtin = 0, damm = 0, remainder = 0;
  for (int i = 0; i < count; i++) {
    int doubled = from_right[i] << i % 2;
    luhn += doubled < base ? doubled : doubled - base + 1;
    gtin += from_right[i] * (1 + i % 2 * 2);
    damm = DAMM[10 * damm + from_right[count - 1 - i] % 10] - '0';
    remainder = (10 * remainder + from_right[count - 1 - i]) % 97;
  }
  return count && (strcmp(scheme, "luhn") == 0    ? luhn % base == 0
                   : strcmp(scheme, "gtin") == 0  ? gtin % 10 == 0
                   : strcmp(scheme, "damm") == 0  ? damm == 0
                   : strcmp(scheme, "mod97") == 0 ? remainder == 1
                                                  : verhoeff_total(from_right, count) == 0);
}

static bool check_digit_holds(const cJSON *scheme, const char *code) {
  return naive_check_digit(scheme->valuestring, "0123456789", code);
}

static bool rule_holds(const cJSON *rule, const char *code);

static bool any_holds(const cJSON *rules, const char *code) {
  for (const cJSON *rule = rules->child; rule; rule = rule->next)
    if (rule_holds(rule, code))
      return true;
  return false;
}

static bool not_holds(const cJSON *rule, const char *code) {
  return !rule_holds(rule, code);
}

static bool rule_holds(const cJSON *rule, const char *code) {
  static const struct {
    const char *key;
    bool (*holds)(const cJSON *value, const char *code);
  } RULES[] = {
      {"not", not_holds},
      {"any", any_holds},
      {"all", naive_rules_hold},
      {"order", order_holds},
      {"run", run_holds},
      {"max_run", max_run_holds},
      {"steps", steps_hold},
      {"sequence", sequence_holds},
      {"distinct", distinct_holds},
      {"max_repeats", max_repeats_holds},
      {"count", count_holds},
      {"sum", sum_holds},
      {"balanced", balanced_holds},
      {"multiple_of", multiple_holds},
      {"at", at_holds},
      {"one_of", words_hold},
      {"starts_with", words_hold},
      {"ends_with", words_hold},
      {"contains", words_hold},
      {"matches", matches_holds},
      {"palindrome", palindrome_holds},
      {"periodic", periodic_holds},
      {"date", date_holds},
      {"check_digit", check_digit_holds},
  };
  for (const cJSON *value = rule->child; value; value = value->next)
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
      if (value->string[0] == RULES[i].key[0] && strcmp(value->string, RULES[i].key) == 0)
        return RULES[i].holds(value, code);
  ck_abort_msg("not a rule: %s", cJSON_PrintUnformatted(rule));
  return false;
}

bool naive_rules_hold(const cJSON *rules, const char *code) {
  for (const cJSON *rule = rules ? rules->child : NULL; rule; rule = rule->next)
    if (!rule_holds(rule, code))
      return false;
  return true;
}
