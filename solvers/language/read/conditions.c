// Each kind of condition takes the parts of a claim that it explains. The claim is understood if
// nothing is left.
#include "solvers/language/read/conditions.h"

#include <inttypes.h>
#include <stdio.h>

#include "solvers/language/read/claims.h"

enum { MOST_CLAUSES_JOINED = 4, FEWEST_UNANNOUNCED = 5 };

#define DENIALS CONCEPTS(C_NOT, C_NONE, C_ABSENT)
#define PARITIES CONCEPTS(C_EVEN, C_ODD)
#define UNIVERSAL CONCEPTS(C_ALL, C_EACH, C_BOTH, C_ONLY)
#define PREDICATES                                                                                 \
  (PARITIES | CONCEPTS(C_REPEAT, C_DIFFERENT, C_SAME, C_ADJACENT, C_PREVIOUS, C_RISING, C_FALLING, \
                       C_SUM, C_MULTIPLE, C_PALINDROME))
#define FOREIGN                                                                                  \
  CONCEPTS(C_RISK, C_HEDGE, C_IF, C_OR, C_BAD, C_IN_PLACE, C_MISPLACED, C_BULL, C_COW, C_BAGELS, \
           C_SHARED, C_TRIED, C_MEANS, C_SIGN, C_EVERY_GUESS)

typedef struct {
  Circumstances circumstances;
  Claim claim;
  Claim before;   // the last clause, which may lend its subject
  bool has_topic; // the sentence names the code or its symbols
  Shape shape;
  bool follows_rule, says_something;
  Buffer *out;
} Frame;

static bool take(Claim *claim, ConceptSet set) {
  bool held = claim->has & set;
  claim->has &= ~set;
  return held;
}

static bool take_denial(Claim *claim) {
  bool denied = claim->denials == 1;
  claim->denials -= denied;
  return denied;
}

static bool has_number(const Claim *claim) {
  return claim->numbers.min != NO_NUMBER;
}

static void drop_values(Claim *claim) {
  claim->symbols[0] = '\0';
  claim->symbol_count = 0;
  claim->numbers.min = NO_NUMBER;
}

PRINTF_LIKE(3) static void add_rule(Frame *frame, bool denied, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_printf(frame->out, "%s", denied ? "{\"not\":{" : "{");
  buffer_vprintf(frame->out, format, arguments);
  buffer_printf(frame->out, "%s", denied ? "}}\n" : "}\n");
  va_end(arguments);
  frame->says_something = true;
}

typedef struct {
  char string[64];
} Members;

static Members members_of(Bounds bounds) {
  Members members;
  Buffer out = buffer_fixed(members.string, sizeof members.string);
  if (bounds.min > 0 || bounds.max == UNBOUNDED)
    buffer_printf(&out, "\"min\":%" PRId64, MAX(bounds.min, 0));
  if (bounds.max != UNBOUNDED)
    buffer_printf(&out, "%s\"max\":%" PRId64, out.size ? "," : "", bounds.max);
  return members;
}

static void add_count(Frame *frame, const char *symbols, Bounds bounds) {
  frame->claim.garbled |= bounds.max < 0 || strpbrk(symbols, "\"\\");
  add_rule(frame, false, "\"count\":{\"of\":\"%s\",%s}", symbols, members_of(bounds).string);
}

// The values that the claim's comparison, if it has one, allows beside these.
static Bounds take_comparison(Claim *claim, Bounds values) {
  Concept comparison = claim->comparison;
  claim->comparison = C_UNKNOWN;
  claim->garbled |= comparison && values.min != values.max;
  return comparison == C_LEAST  ? (Bounds){values.min, UNBOUNDED}
         : comparison == C_MORE ? (Bounds){values.min + 1, UNBOUNDED}
         : comparison == C_MOST ? (Bounds){0, values.min}
         : comparison == C_LESS ? (Bounds){0, values.min - 1}
                                : values;
}

// "Not more than 2" is "at most 2". Other bounds have no opposite.
static Bounds opposite(Claim *claim, Bounds bounds) {
  claim->garbled |= bounds.min > 0 && bounds.max != UNBOUNDED;
  return bounds.min > 0 ? (Bounds){0, bounds.min - 1}
                        : (Bounds){bounds.max + (bounds.max != UNBOUNDED), UNBOUNDED};
}

static void set_distinct(Frame *frame, bool distinct) {
  frame->shape.distinct_given = frame->says_something = true;
  frame->shape.distinct = distinct;
}

static void read_length(Frame *frame) {
  Claim *claim = &frame->claim;
  int length = frame->circumstances.length;
  if (take(claim, CONCEPT(C_LENGTH)) && !claim->length && has_number(claim) && !claim->is_range &&
      !claim->comparison) {
    claim->length = (int)claim->numbers.min;
    drop_values(claim);
  }
  bool counts_some =
      claim->has & (PARITIES | CONCEPTS(C_SAME, C_ADJACENT, C_GOOD)) || claim->comparison ||
      claim->position_count ||
      (claim->amount <= 2 && (claim->denials || claim->times != NO_NUMBER || claim->symbol_count ||
                              HOLDS(claim->has, C_REPEAT, C_SUM, C_DIFFERENT, C_MULTIPLE)));
  bool of_alphabet = claim->amount > 1 && claim->amount != length &&
                     (claim->amount == claim->symbol_count ||
                      (claim->noun == NOUN_COLOUR && claim->amount > length &&
                       !HOLDS(claim->has, C_DIFFERENT) && frame->circumstances.lettered));
  if (claim->amount > 0 && !HOLDS(claim->has, C_A) && !of_alphabet && !claim->length &&
      ((claim->amount == length && claim->symbol_count != 1 && !claim->comparison &&
        !claim->position_count && (length > 2 || !counts_some)) ||
       (!counts_some && !(claim->symbol_count == 1) &&
        !(length && HOLDS(claim->has, C_DIFFERENT) && claim->amount < length) &&
        (claim->amount > 2 || HOLDS(claim->has, C_CODE))))) {
    claim->length = claim->noun == NOUN_COLOUR && !length ? 0 : claim->amount;
    claim->has |= claim->has & PARITIES && !HOLDS(claim->has, C_NUMBER) ? CONCEPT(C_ALL) : 0;
    claim->amount = NO_NUMBER;
    frame->says_something = true;
  } else if (of_alphabet) {
    claim->amount = NO_NUMBER;
    claim->announced |= claim->symbol_count;
    frame->says_something = true;
  }
  frame->shape.length = claim->length;
  frame->says_something |= claim->length;
}

// "No digit appears more than twice", "each digit is used once", "one digit occurs twice".
static void read_times(Frame *frame) {
  Claim *claim = &frame->claim;
  int length = frame->circumstances.length;
  bool compared = claim->comparison;
  Bounds times = take_comparison(claim, bounds_exactly(claim->times));
  bool denied = take_denial(claim);
  bool may = HOLDS(claim->has, C_MAY) && !HOLDS(claim->has, C_ONLY);
  take(claim, CONCEPTS(C_REPEAT, C_SAME));
  claim->times = NO_NUMBER;
  if (take(claim, CONCEPT(C_ADJACENT))) {
    claim->garbled |= !denied && times.min > 0;
    add_rule(frame, false, "\"max_run\":%" PRId64, denied ? times.min - 1 : times.max);
  } else if (take(claim, CONCEPTS(C_OTHER, C_REST))) { // "and the others once each"
    claim->garbled |= times.max != 1 || denied || !frame->follows_rule;
    frame->says_something = true;
  } else if (denied ||
             (times.max != UNBOUNDED &&
              (compared || may || times.max == 1 || HOLDS(claim->has, C_ONLY)) &&
              (claim->amount == NO_NUMBER || may || compared || HOLDS(claim->has, C_A)))) {
    int64_t most = denied ? times.min - 1 : times.max;
    claim->garbled |= most < 1;
    if (most == 1)
      set_distinct(frame, true);
    else if (denied || compared || !may)
      add_rule(frame, false, "\"max_repeats\":%" PRId64, most);
    else
      set_distinct(frame, false);
  } else if (may && times.min >= 2) {
    set_distinct(frame, false);
  } else if (claim->amount == 1 && times.min == 2 && times.max == 2 && length) {
    add_rule(frame, false, "\"distinct\":%d", length - 1);
  } else if (claim->amount <= 1 && times.min >= 2 && times.max == UNBOUNDED) {
    add_rule(frame, true, "\"max_repeats\":%" PRId64, times.min - 1);
  } else {
    claim->garbled = true;
  }
  claim->amount = claim->amount <= 2 ? NO_NUMBER : claim->amount;
}

static void read_repeats(Frame *frame) {
  Claim *claim = &frame->claim;
  int length = frame->circumstances.length;
  bool topical = frame->has_topic || HOLDS(claim->has, C_ALL, C_REPEAT, C_EACH);
  if (claim->times != NO_NUMBER && (!claim->symbol_count || claim->is_range) &&
      (topical || claim->comparison)) {
    read_times(frame);
    return;
  }
  if (!topical || claim->position_count || (claim->symbol_count == 1 && !claim->is_range) ||
      HOLDS(claim->has, C_PALINDROME) || !HOLDS(claim->has, C_REPEAT, C_SAME, C_DIFFERENT) ||
      (HOLDS(claim->has, C_SAME, C_DIFFERENT) && HOLDS(claim->has, C_PLACE, C_LOCK, C_ORDER) &&
       !(claim->has & NOUNS)))
    return;
  // "The digits are not all the same" rules out far less than "no digits are the same".
  claim->garbled |= claim->denies_all && HOLDS(claim->has, C_SAME);
  bool alike = take(claim, CONCEPTS(C_REPEAT, C_SAME));
  bool unlike = take(claim, CONCEPT(C_DIFFERENT));
  bool denied = take_denial(claim);
  bool may = HOLDS(claim->has, C_MAY, C_AVAILABLE) || (HOLDS(claim->has, C_NEED) && denied);
  int amount = claim->amount;
  claim->garbled |= alike && unlike;
  claim->amount = NO_NUMBER;
  take(claim, CONCEPTS(C_OTHER, C_REST));
  if (take(claim, CONCEPTS(C_ADJACENT, C_PREVIOUS))) {
    claim->garbled |= amount > 3 || (may && !denied) || HOLDS(claim->has, C_NEED);
    add_rule(frame, alike != denied, "\"max_run\":%d", MAX(amount - 1, 1));
  } else if (denied ? HOLDS(claim->has, C_NEED)
                    : alike && (may || (amount == NO_NUMBER && !HOLDS(claim->has, C_ALL, C_HAS)))) {
    set_distinct(frame, false);
  } else if (alike && denied && amount > 2) {
    add_rule(frame, false, "\"max_repeats\":%d", amount - 1);
  } else if (alike ? denied : !denied && (amount <= 2 || amount > length)) {
    claim->garbled |= unlike && (amount == 2 || (amount == 1 && !HOLDS(claim->has, C_A)));
    set_distinct(frame, true);
  } else if (unlike && !denied) {
    add_rule(frame, false, "\"distinct\":{%s}",
             members_of(take_comparison(claim, bounds_exactly(amount))).string);
  } else if (amount <= 2 && length && !(alike && HOLDS(claim->has, C_ALL))) {
    bool one_pair = HOLDS(claim->has, C_EXACTLY, C_ONLY) && amount == 2;
    claim->comparison = claim->comparison == C_LEAST ? C_UNKNOWN : claim->comparison;
    claim->garbled |= HOLDS(claim->has, C_EXACTLY, C_ONLY) && !one_pair;
    add_rule(frame, false, "\"distinct\":{%s}",
             members_of((Bounds){one_pair ? length - 1 : 0, length - 1}).string);
  } else {
    claim->garbled = true;
  }
}

static void read_order(Frame *frame) {
  Claim *claim = &frame->claim;
  bool rising = HOLDS(claim->has, C_RISING);
  bool slack = claim->slack;
  if (claim->comparison && claim->neighbour && !has_number(claim) && !claim->position_count) {
    rising =
        (claim->comparison == C_MORE || claim->comparison == C_LEAST) == (claim->neighbour < 0);
    slack = claim->comparison == C_LEAST || claim->comparison == C_MOST;
    claim->comparison = C_UNKNOWN;
    take(claim, CONCEPT(C_PREVIOUS));
  } else if (rising == HOLDS(claim->has, C_FALLING)) {
    return;
  }
  bool of_the_whole =
      claim->has & CONCEPT(C_ORDER) || (HOLDS(claim->has, C_IS) && !claim->neighbour);
  take(claim, CONCEPTS(C_RISING, C_FALLING));
  bool denied = take_denial(claim);
  if (denied && !of_the_whole) { // "the digits never decrease"
    rising = !rising;
    slack = !slack;
  }
  if (claim->position_count == 2 && claim->positions[0] == 1 && claim->positions[1] == -1)
    claim->position_count = 0; // "from first to last"
  add_rule(frame, denied && of_the_whole, "\"order\":\"%s\"",
           slack    ? (rising ? "non_decreasing" : "non_increasing")
           : rising ? "increasing"
                    : "decreasing");
}

// The digits that a claim describes, as "even", "above 5" or "1, 2 or 3". False if it has none.
static bool take_set(Claim *claim, char set[ALPHABET_MAX + 1]) {
  bool even = take(claim, CONCEPT(C_EVEN));
  bool odd = take(claim, CONCEPT(C_ODD));
  bool multiple = has_number(claim) && claim->numbers.min && take(claim, CONCEPT(C_MULTIPLE));
  int64_t modulus = multiple ? claim->numbers.min : 1;
  bool compared = claim->comparison && has_number(claim) && !multiple;
  if (!even && !odd && !compared && !multiple) {
    memcpy(set, claim->symbols, sizeof claim->symbols);
    if (*set)
      drop_values(claim);
    return *set;
  }
  Bounds bounds =
      compared || claim->is_range ? take_comparison(claim, claim->numbers) : (Bounds){0, 9};
  claim->garbled |= even == odd && even;
  claim->garbled |= (compared && claim->numbers.min > 10) ||
                    (!compared && !multiple && !claim->is_range && claim->symbol_count);
  drop_values(claim);
  for (int digit = 0; digit < 10; digit++)
    if (bounds_hold(bounds, digit) && !(digit % 2 ? even : odd) && digit % modulus == 0)
      *set++ = (char)('0' + digit);
  *set = '\0';
  return true;
}

static void read_sum(Frame *frame) {
  Claim *claim = &frame->claim;
  if (!HOLDS(claim->has, C_SUM) || claim->position_count)
    return;
  bool denied = take_denial(claim);
  if (claim->has & PARITIES && !has_number(claim)) {
    bool odd = take(claim, CONCEPT(C_ODD));
    take(claim, CONCEPT(C_EVEN));
    add_rule(frame, denied != odd, "\"sum\":{\"multiple_of\":2}");
  } else if (!has_number(claim)) {
    return;
  } else if (claim->numbers.min && take(claim, CONCEPT(C_MULTIPLE))) {
    add_rule(frame, denied, "\"sum\":{\"multiple_of\":%" PRId64 "}", claim->numbers.min);
  } else {
    Bounds bounds = take_comparison(claim, claim->numbers);
    claim->garbled |= bounds.max < 0;
    if (bounds.min == bounds.max)
      add_rule(frame, denied, "\"sum\":%" PRId64, bounds.min);
    else
      add_rule(frame, denied, "\"sum\":{%s}", members_of(bounds).string);
  }
  take(claim, CONCEPTS(C_SUM, C_SAME));
  drop_values(claim);
}

// As `at` counts them. False if the code has no such position.
static bool index_of(int position, int length, int *index) {
  *index = position == MIDDLE ? length / 2 : position > 0 ? position - 1 : position;
  return position == MIDDLE ? length % 2 : !length || (position <= length && -position <= length);
}

static void read_positions(Frame *frame) {
  static const char *const OPERATORS[] = {
      [C_LEAST] = ">=", [C_MOST] = "<=", [C_MORE] = ">", [C_LESS] = "<"};
  Claim *claim = &frame->claim;
  int at[MAX_POSITIONS];
  int count = claim->position_count;
  for (int i = 0; i < count; i++)
    claim->garbled |= !index_of(claim->positions[i], frame->circumstances.length, &at[i]);
  if (!count || claim->garbled || HOLDS(claim->has, C_SUM))
    return;
  char set[ALPHABET_MAX + 1];
  bool listed = claim->symbol_count > 1 && !claim->is_range && !claim->either && !claim->denials;
  if (has_number(claim) && !claim->symbol_count && !claim->comparison && claim->by_verb &&
      count == 1 && claim->digits.size && claim->digits.size <= PIN_MAX_LENGTH &&
      !HOLDS(claim->has, C_MULTIPLE)) {
    add_rule(frame, take_denial(claim), "\"%s_with\":[\"%.*s\"]", at[0] ? "ends" : "starts",
             (int)claim->digits.size, claim->digits.data);
    drop_values(claim);
  } else if (!listed && take_set(claim, set)) {
    bool denied = take_denial(claim) || take(claim, CONCEPT(C_DIFFERENT));
    bool in_one = count > 1 && !denied && HOLDS(claim->has, C_OR);
    claim->garbled |= !*set || strpbrk(set, "\"\\") || in_one;
    take(claim, CONCEPTS(C_SAME, C_OR));
    frame->says_something = true;
    for (int i = 0; i < count && (denied || !HOLDS(claim->has, C_MAY) || HOLDS(claim->has, C_ONLY));
         i++)
      add_rule(frame, denied, "\"at\":{\"position\":%d,\"of\":\"%s\"}", at[i], set);
  } else if (count == 2 && !frame->circumstances.lettered && !HOLDS(claim->has, C_MAY) &&
             (claim->comparison || HOLDS(claim->has, C_SAME, C_DIFFERENT))) {
    const char *sign = claim->comparison              ? OPERATORS[claim->comparison]
                       : take(claim, CONCEPT(C_SAME)) ? "="
                                                      : "!=";
    take(claim, claim->comparison ? 0 : CONCEPT(C_DIFFERENT));
    claim->comparison = C_UNKNOWN;
    add_rule(frame, take_denial(claim), "\"where\":\"digit(%d) %s digit(%d)\"", at[0], sign, at[1]);
  } else {
    return;
  }
  claim->position_count = 0;
  claim->amount = claim->amount == 1 ? NO_NUMBER : claim->amount;
}

// "It is even", "a multiple of 3", "above 500".
static void read_whole(Frame *frame) {
  Claim *claim = &frame->claim;
  int length = frame->circumstances.length;
  bool of_digits = claim->has & (UNIVERSAL | CONCEPTS(C_DIGITS, C_NONE, C_OF_THEM)) ||
                   claim->amount != NO_NUMBER ||
                   (HOLDS(claim->has, C_DIGIT, C_HAS) && !claim->length);
  if (take(claim, CONCEPT(C_PALINDROME))) {
    take(claim, CONCEPT(C_SAME));
    add_rule(frame, false, "\"palindrome\":%s", take_denial(claim) ? "false" : "true");
  }
  bool large = has_number(claim) &&
               (claim->numbers.max > 10 || (length == 1 && !HOLDS(claim->has, C_DIGITS)));
  of_digits &= !(claim->length && !(claim->has & UNIVERSAL));
  if (claim->position_count || HOLDS(claim->has, C_SUM, C_MAY) || (of_digits && !large) ||
      !(frame->has_topic || HOLDS(claim->has, C_IT, C_IS) || HOLDS(claim->has, C_MULTIPLE)))
    return;
  if (claim->has & PARITIES && (claim->has & PARITIES) != PARITIES) {
    bool odd = take(claim, CONCEPT(C_ODD)) != take_denial(claim);
    take(claim, CONCEPT(C_EVEN));
    add_rule(frame, false, "\"at\":{\"position\":-1,\"of\":\"%s\"}", odd ? "13579" : "02468");
  }
  if (!has_number(claim) || claim->numbers.max >= LARGEST_VALUE)
    return;
  if (claim->numbers.min && !claim->is_range && take(claim, CONCEPT(C_MULTIPLE))) {
    add_rule(frame, take_denial(claim), "\"multiple_of\":%" PRId64, claim->numbers.min);
  } else if (large && (claim->comparison || claim->is_range) &&
             HOLDS(claim->has, C_CODE, C_NUMBER, C_IT, C_ANSWER, C_IS)) {
    Bounds bounds = take_comparison(claim, claim->numbers);
    if (bounds.max == UNBOUNDED)
      add_rule(frame, take_denial(claim), "\"where\":\"number >= %" PRId64 "\"", bounds.min);
    else
      add_rule(frame, take_denial(claim), "\"where\":\"%" PRId64 " <= number <= %" PRId64 "\"",
               bounds.min, bounds.max);
  } else {
    return;
  }
  drop_values(claim);
}

static bool is_alphabet(const Frame *frame) {
  const Claim *claim = &frame->claim;
  int length = frame->circumstances.length;
  if (claim->denials || claim->comparison || claim->times != NO_NUMBER || claim->has & PARITIES ||
      (claim->amount != NO_NUMBER &&
       !(claim->amount == 1 && HOLDS(claim->has, C_EACH, C_ALL, C_FROM, C_AVAILABLE))) ||
      !claim->symbol_count)
    return false;
  if (claim->is_range)
    return !HOLDS(claim->has, C_GUESS, C_CLUE) || claim->has & NOUNS
               ? frame->has_topic || HOLDS(claim->has, C_LOCK, C_USES, C_AVAILABLE, C_ONLY) ||
                     claim->symbol_count >= FEWEST_UNANNOUNCED
               : false;
  bool offered = HOLDS(claim->has, C_ONLY, C_AVAILABLE, C_FROM, C_EACH, C_ALL) &&
                 !HOLDS(claim->has, C_PRESENT, C_IN, C_GUESS);
  bool many = length ? claim->symbol_count > length : claim->symbol_count >= FEWEST_UNANNOUNCED;
  bool of_pegs = !is_digit(*claim->symbols) && claim->symbol_count > 2 &&
                 HOLDS(claim->has, C_DIGITS) && !HOLDS(claim->has, C_HAS);
  return claim->announced ||
         (claim->symbol_count > 1 &&
          (offered || (HOLDS(claim->has, C_ONLY) && !HOLDS(claim->has, C_GUESS)) || of_pegs ||
           (many &&
            (claim->has & NOUNS || HOLDS(claim->has, C_USES, C_HAS, C_WITH, C_MAY, C_PUZZLE)))));
}

// "There is a 7", "no even digits", "exactly two 5s", "all digits are below 7".
static void read_presence(Frame *frame) {
  Claim *claim = &frame->claim;
  char set[ALPHABET_MAX + 1];
  bool counted = claim->amount != NO_NUMBER || claim->times != NO_NUMBER;
  bool named = claim->symbol_count && !claim->is_range &&
               !(claim->has & (PARITIES | CONCEPT(C_MULTIPLE))) && (!claim->comparison || counted);
  bool has_verb =
      HOLDS(claim->has, C_HAS, C_PRESENT, C_ABSENT, C_USES, C_OUT, C_WITH, C_NONE) ||
      claim->times != NO_NUMBER ||
      (HOLDS(claim->has, C_IN, C_OF) &&
       (HOLDS(claim->has, C_CODE, C_IT, C_NUMBER, C_ANSWER, C_IS, C_DIGITS))) ||
      (claim->denials && (claim->has & NOUNS || HOLDS(claim->has, C_MAY, C_AVAILABLE))) ||
      (counted && HOLDS(claim->has, C_IS));
  Concept comparison = claim->comparison;
  if (named || (counted && !has_number(claim)))
    claim->comparison = C_UNKNOWN;
  if (claim->position_count || HOLDS(claim->has, C_SUM, C_GUESS, C_PLACE) ||
      (named ? !has_verb : !frame->has_topic && !(claim->has & UNIVERSAL) && !counted) ||
      !take_set(claim, set)) {
    claim->comparison = comparison;
    return;
  }
  claim->comparison = named || (counted && claim->comparison == C_UNKNOWN && comparison && !named &&
                                strlen(set) == 5)
                          ? comparison
                          : claim->comparison;
  bool denied = take_denial(claim) != HOLDS(claim->has, C_OUT);
  if (named && strlen(set) > 1 && claim->denials > 1) // "neither 2 nor 9"
    denied = true, claim->denials = 0;
  int amount = claim->times != NO_NUMBER ? claim->times : claim->amount;
  bool exactly = claim->times != NO_NUMBER || HOLDS(claim->has, C_EXACTLY, C_ONLY) || amount > 1 ||
                 claim->comparison;
  Bounds count = exactly && amount != NO_NUMBER ? take_comparison(claim, bounds_exactly(amount))
                                                : (Bounds){1, UNBOUNDED};
  claim->garbled |= !*set || (named && set[1] && counted && claim->times == NO_NUMBER &&
                              !claim->either && !denied);
  claim->garbled |= !named && amount == 1 && !exactly && !denied &&
                    !HOLDS(claim->has, C_A); // one, or at least one?
  claim->amount = claim->times == NO_NUMBER || claim->amount == 1 ? NO_NUMBER : claim->amount;
  claim->times = NO_NUMBER;
  take(claim, named && count.min > 1 ? CONCEPTS(C_REPEAT, C_SAME) : 0);
  frame->says_something = true;
  if (HOLDS(claim->has, C_MAY, C_AVAILABLE, C_NEED) &&
      (HOLDS(claim->has, C_NEED) ? denied : !denied) && !HOLDS(claim->has, C_ONLY) &&
      count.max == UNBOUNDED)
    return; // it only allows
  if (!named && !counted && !HOLDS(claim->has, C_NONE) && !(denied && !(claim->has & UNIVERSAL)) &&
      (claim->has & UNIVERSAL || !HOLDS(claim->has, C_HAS))) {
    claim->garbled |= claim->denies_all;
    char others[11] = "";
    for (const char *digit = ALPHABET_DIGITS; *digit; digit++)
      if (!strchr(set, *digit) != denied)
        others[strlen(others)] = *digit;
    if (*others)
      add_count(frame, others, (Bounds){0, 0});
  } else if (named && !denied && !claim->either) {
    for (const char *symbol = set; *symbol; symbol++)
      add_count(frame, (char[]){*symbol, '\0'}, count);
  } else {
    add_count(frame, set,
              denied
                  ? opposite(claim, count.min == count.max ? (Bounds){count.min, UNBOUNDED} : count)
                  : count);
  }
}

// "... and greater than 5", "... but it is not the first".
static void borrow_subject(Frame *frame) {
  Claim *claim = &frame->claim;
  const Claim *before = &frame->before;
  bool has_subject = claim->has & (NOUNS | UNIVERSAL | CONCEPTS(C_CODE, C_SUM, C_ANSWER, C_HAS)) ||
                     claim->position_count || claim->amount != NO_NUMBER;
  bool describes = claim->has & (PARITIES | CONCEPT(C_MULTIPLE)) || claim->comparison ||
                   (claim->symbol_count && claim->denials &&
                    !HOLDS(claim->has, C_NONE, C_USES, C_PRESENT, C_IN));
  if (!has_subject && describes && claim->times == NO_NUMBER) {
    claim->has |= before->has & (CONCEPTS(C_SUM, C_DIGITS, C_ALL, C_EACH, C_HAS));
    claim->has &= ~(before->length && !(before->has & UNIVERSAL) ? CONCEPTS(C_DIGITS, C_HAS) : 0);
    claim->position_count = before->by_verb ? 0 : before->position_count;
    memcpy(claim->positions, before->positions, sizeof claim->positions);
  }
  bool lacks_symbol = (claim->position_count || claim->times != NO_NUMBER) &&
                      !claim->symbol_count && !has_number(claim) && !describes &&
                      !(claim->has & (PREDICATES | CONCEPTS(C_ALL, C_EACH))) &&
                      (claim->position_count || !(claim->has & NOUNS));
  if (lacks_symbol && before->symbol_count == 1 && !before->denials)
    claim->symbols[claim->symbol_count++] = *before->symbols;
}

static bool interpret(Frame *frame) {
  Claim *claim = &frame->claim;
  bool or_of_positions = claim->position_count > 1 && claim->denials;
  if (claim->garbled || claim->has & FOREIGN & ~(or_of_positions ? CONCEPT(C_OR) : 0) ||
      (HOLDS(claim->has, C_GOOD) && !HOLDS(claim->has, C_CODE, C_ANSWER, C_REPEAT) &&
       !claim->is_range && !claim->announced))
    return false;
  claim->denials = or_of_positions ? 1 : claim->denials;
  read_length(frame);
  read_repeats(frame);
  read_order(frame);
  read_sum(frame);
  read_positions(frame);
  read_whole(frame);
  if (!claim->position_count && is_alphabet(frame)) {
    Alphabet alphabet;
    alphabet_init(&alphabet, claim->symbols);
    memcpy(frame->shape.symbols, alphabet.symbols, sizeof alphabet.symbols);
    frame->says_something = true;
    claim->amount = NO_NUMBER;
    drop_values(claim);
  }
  read_presence(frame);
  bool only_length = frame->shape.length && !frame->out->size;
  return frame->says_something && !claim->garbled && !(claim->has & PREDICATES) &&
         (!claim->denials || only_length) && !claim->position_count && !claim->symbol_count &&
         !has_number(claim) && !claim->comparison && claim->amount == NO_NUMBER &&
         claim->times == NO_NUMBER && !(HOLDS(claim->has, C_OTHER, C_REST) && !only_length);
}

bool conditions_possible(ConceptSet has) {
  return has & (PREDICATES | NUMBERS |
                CONCEPTS(C_LENGTH, C_TIMES, C_COLOUR, C_DIGITS, C_DIGIT, C_ORDINAL, C_STARTS,
                         C_USES, C_AVAILABLE, C_HAS, C_CODE));
}

static bool is_idle(const Claim *claim) {
  return !(claim->has & PREDICATES) && !claim->position_count && !claim->symbol_count &&
         !has_number(claim) && !claim->length && claim->amount == NO_NUMBER &&
         claim->times == NO_NUMBER && !claim->comparison;
}

static void merge(Conditions *conditions, const Frame *frame, Span clause) {
  const Shape *shape = &frame->shape;
  bool only_length =
      shape->length && !shape->distinct_given && !*shape->symbols && !frame->out->size;
  if (shape->length && !conditions->shape.length) {
    conditions->shape.length = shape->length;
    conditions->names_code = HOLDS(span_concepts(clause), C_CODE, C_LENGTH) &&
                             !frame->claim.unknown && !HOLDS(frame->claim.has, C_ASK);
  }
  if (shape->distinct_given) {
    conditions->shape.distinct_given = true;
    conditions->shape.distinct |= shape->distinct;
  }
  if (*shape->symbols) { // "0-9 and A-F"
    char both[2 * ALPHABET_MAX + 1];
    Alphabet alphabet;
    snprintf(both, sizeof both, "%s%s", conditions->shape.symbols, shape->symbols);
    alphabet_init(&alphabet, both);
    memcpy(conditions->shape.symbols, alphabet.symbols, sizeof alphabet.symbols);
  }
  buffer_printf(&conditions->out, "%s", frame->out->data);
  conditions->understood = true;
  if (!only_length && !conditions->unknown)
    conditions->unknown = frame->claim.unknown;
  for (Term *term = clause.first; term < clause.end; term++)
    term->used |=
        !only_length
            ? !term_in(term, SMALL_TALK | CONCEPT(C_ASK))
            : term_in(term, NUMBERS | NOUNS | CONCEPTS(C_LENGTH, C_PLACE, C_EXACTLY, C_ONLY)) ||
                  (!frame->claim.unknown && IS(term, C_IS, C_HAS, C_USES, C_AVAILABLE));
}

// Takes the fewest clauses that make a condition, or else one that makes none.
static void read_clauses(Frame *start, Span *rest, Conditions *conditions) {
  Claim claim = claim_empty();
  Span after = *rest;
  Span after_first = *rest;
  int pegs = start->circumstances.palette->count;
  for (int joined = 0; joined < MOST_CLAUSES_JOINED && after.first < after.end; joined++) {
    claim_read_clause(&after, start->circumstances.palette, start->circumstances.lettered, &claim);
    after_first = joined ? after_first : after;
    bool opens_one = HOLDS(claim.has, C_NOT, C_NONE, C_ONLY, C_EACH, C_AVAILABLE, C_MAY) &&
                     after.first < after.end && after.first->kind == C_WITH;
    if (claim.garbled || (is_idle(&claim) && !opens_one))
      break;
    char storage[RULES_OF_A_SENTENCE / 4];
    Buffer out = buffer_fixed(storage, sizeof storage);
    Frame frame = *start;
    frame.claim = claim;
    frame.out = &out;
    borrow_subject(&frame);
    Claim whole = frame.claim;
    frame.follows_rule = conditions->out.size;
    bool fits = interpret(&frame) && out.size + 1 < sizeof storage &&
                conditions->out.size + out.size + 1 < sizeof conditions->rules;
    if (fits && !(out.size && claim.unknown_inside)) {
      merge(conditions, &frame, (Span){rest->first, after.first});
      start->before = whole;
      start->before.length = frame.shape.length;
      *rest = after;
      return;
    }
  }
  start->circumstances.palette->count = pegs;
  conditions->likely_length = conditions->likely_length ? conditions->likely_length : claim.length;
  start->before =
      is_idle(&claim) && !(claim.has & ~(BREAKS | PUNCTUATION)) ? start->before : claim_empty();
  *rest = after_first;
}

void conditions_read(Circumstances circumstances, Span sentence, Conditions *conditions) {
  conditions->shape = (Shape){0};
  conditions->names_code = conditions->understood = false;
  conditions->unknown = NULL;
  conditions->likely_length = 0;
  conditions->out = buffer_fixed(conditions->rules, sizeof conditions->rules);
  ConceptSet has = span_concepts(sentence);
  // "Is it even?" states nothing, and neither does one half of "if ..., then ...".
  if (!conditions_possible(has) || span_size(sentence) > LONGEST_SENTENCE ||
      (HOLDS(has, C_QUESTION) && !HOLDS(has, C_ASK, C_CHAT, C_PUZZLE)) ||
      budget_spend(circumstances.budget, WORK_PER_TERM * 8 * span_size(sentence)) != STATUS_OK)
    return;
  Frame frame = {.circumstances = circumstances,
                 .before = claim_empty(),
                 .has_topic = has & (NOUNS | CONCEPTS(C_CODE, C_ANSWER, C_LENGTH))};
  for (Span rest = sentence; rest.first < rest.end;)
    read_clauses(&frame, &rest, conditions);
  if (HOLDS(span_concepts(sentence), C_IF, C_OR) && conditions->out.size &&
      !HOLDS(has, C_ASK, C_CHAT))
    conditions->out = buffer_fixed(conditions->rules, sizeof conditions->rules),
    conditions->unknown = span_find(sentence, CONCEPTS(C_IF, C_OR));
}
