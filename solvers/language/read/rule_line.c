#include "solvers/language/read/rule_line.h"

#include "solvers/base/words.h"

enum { SLOTS = 3, DEEPEST = 16, LONGEST_LINE = 700 };

// In a phrase, N is a number, B bounds, C a class of symbols, W a list of words, S a list of steps,
// ~ an example in brackets, and ? an "s" or none. Its JSON takes their values as $1, $2 and so on.
// P is a position, T a total and Q a kind of sequence. A longer phrase comes before its start.
static const struct {
  const char *phrase, *json;
} PHRASES[] = {
    {"be in rising order, repeats allowed~", "\"order\":\"non_decreasing\""},
    {"be in rising order with no repeats~", "\"order\":\"increasing\""},
    {"be in falling order, repeats allowed~", "\"order\":\"non_increasing\""},
    {"be in falling order with no repeats~", "\"order\":\"decreasing\""},
    {"have a character that differs from those next to it", "\"run\":1"},
    {"not have the same character twice in a row", "\"max_run\":1"},
    {"not have the same character more than N times in a row", "\"max_run\":$1"},
    {"not use the same character more than once", "\"max_repeats\":1"},
    {"not use the same character more than N times", "\"max_repeats\":$1"},
    {"have the same character twice in a row", "\"not\":{\"max_run\":1}"},
    {"have the same character more than N times in a row", "\"not\":{\"max_run\":$1}"},
    {"use the same character more than once", "\"not\":{\"max_repeats\":1}"},
    {"use the same character more than N times", "\"not\":{\"max_repeats\":$1}"},
    {"have the same character B time? in a row", "\"run\":{$1}"},
    {"go from character to character only in steps of S", "\"steps\":[$1]"},
    {"be one sequence from start to end Q", "\"sequence\":{\"length\":\"whole\",$1}"},
    {"contain a sequence of N characters Q", "\"sequence\":{\"length\":$1,$2}"},
    {"use B different character?", "\"distinct\":{$1}"},
    {"contain no C", "\"count\":{\"of\":$1,\"max\":0}"},
    {"contain B C", "\"count\":{\"of\":$2,$1}"},
    {"have digits that add up to T", "\"sum\":{$1}"},
    {"have every digit be T", "\"sum\":{$1,\"window\":1}"},
    {"have every N digits in a row add up to T", "\"sum\":{$2,\"window\":$1}"},
    {"have the same digit sum in its first half as in its last", "\"balanced\":true"},
    {"be a multiple of N", "\"multiple_of\":\"$1\""},
    {"read the same backwards~", "\"palindrome\":true"},
    {"be a shorter block repeated~", "\"periodic\":true"},
    {"have C in position N from the end", "\"at\":{\"position\":-$2,\"of\":$1}"},
    {"have C in position P", "\"at\":{\"position\":$2,\"of\":$1}"},
    {"start with W", "\"starts_with\":[$1]"},
    {"end with W", "\"ends_with\":[$1]"},
    {"start with C", "\"at\":{\"position\":0,\"of\":$1}"},
    {"end with C", "\"at\":{\"position\":-1,\"of\":$1}"},
    {"contain W", "\"contains\":[$1]"},
    {"be W", "\"one_of\":[$1]"},
};

static bool take(Text *rest, const char *words) {
  size_t size = strlen(words);
  if (rest->size < size || memcmp(rest->data, words, size) != 0)
    return false;
  *rest = (Text){rest->data + size, rest->size - size};
  return true;
}

static bool take_number(Text *rest, long long *number) {
  enum { MOST_DIGITS = 18 };
  const char *end = words_skip_digits(rest->data, text_end(*rest));
  if (end == rest->data || end - rest->data > MOST_DIGITS)
    return false;
  for (*number = 0; rest->data < end; rest->size--)
    *number = *number * 10 + (*rest->data++ - '0');
  return true;
}

static bool take_bounds(Text *rest, Buffer *out) {
  long long first = 0;
  long long last = 0;
  bool least = take(rest, "at least ");
  bool most = !least && take(rest, "at most ");
  bool exactly = !least && !most && take(rest, "exactly ");
  if (!take_number(rest, &first) ||
      !(least || most || exactly || (take(rest, " to ") && take_number(rest, &last))))
    return false;
  if (least || most)
    buffer_printf(out, "\"%s\":%lld", least ? "min" : "max", first);
  else
    buffer_printf(out, "\"min\":%lld,\"max\":%lld", first, exactly ? first : last);
  return true;
}

static bool take_total(Text *rest, Buffer *out) {
  long long modulus = 0;
  bool bounded = take_bounds(rest, out);
  if (!take(rest, bounded ? " and a multiple of " : "a multiple of "))
    return bounded;
  bool taken = take_number(rest, &modulus);
  buffer_printf(out, "%s\"multiple_of\":\"%lld\"", bounded ? "," : "", modulus);
  return taken;
}

// A long word was cut short when it was written.
static bool take_quoted(Text *rest, Buffer *out) {
  const char *close = take(rest, "\"") ? memchr(rest->data, '"', rest->size) : NULL;
  Text word = text_between(rest->data, close ? close : rest->data);
  if (!close || !word.size || memchr(word.data, '\\', word.size) ||
      (word.size == sizeof(Excerpt) - 1 && memcmp(text_end(word) - 3, "...", 3) == 0))
    return false;
  buffer_printf(out, "\"%.*s\"", (int)word.size, word.data);
  *rest = text_between(close + 1, text_end(*rest));
  return true;
}

static bool take_step(Text *rest, Buffer *out) {
  long long step = 0;
  bool falls = take(rest, "-");
  if (!falls)
    take(rest, "+");
  bool taken = take_number(rest, &step);
  buffer_printf(out, "%lld", falls ? -step : step);
  return taken;
}

static bool take_list(Text *rest, Buffer *out, bool (*take_item)(Text *, Buffer *)) {
  for (;;) {
    if (!take_item(rest, out))
      return false;
    Text after = *rest;
    if (!(take(&after, ", ") || take(&after, " or ")) || !after.size || is_letter(*after.data))
      return true;
    *rest = after;
    buffer_printf(out, ",");
  }
}

static bool take_class(Text *rest, Buffer *out) {
  static const char *const CLASSES[][2] = {{"digit", "0123456789"},
                                           {"lower-case letter", "abcdefghijklmnopqrstuvwxyz"},
                                           {"capital letter", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}};
  take(rest, "a ");
  for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
    if (take(rest, CLASSES[i][0])) {
      take(rest, "s");
      buffer_printf(out, "\"%s\"", CLASSES[i][1]);
      return true;
    }
  if (!take(rest, "characters from "))
    take(rest, "character from ");
  return take_quoted(rest, out);
}

static bool take_example(Text *rest) {
  const char *close = take(rest, " (like ") ? memchr(rest->data, ')', rest->size) : NULL;
  *rest = text_between(close ? close + 1 : rest->data, text_end(*rest));
  return close;
}

static bool take_sequence(Text *rest, Buffer *out) {
  bool any = take(rest, "in equal steps");
  bool taken = true;
  buffer_printf(out, any ? "\"steps\":\"any\"" : "\"steps\":[");
  if (!any && take(rest, "counting up or down"))
    buffer_printf(out, "-1,1");
  else if (!any)
    taken = take(rest, "in steps of ") && take_list(rest, out, take_step);
  take_example(rest);
  buffer_printf(out, "%s%s", any ? "" : "]",
                take(rest, ", with 0 following 9") ? ",\"wrap\":true" : "");
  return taken;
}

static bool take_slot(char slot, Text *rest, Buffer *out) {
  long long number = 0;
  switch (slot) {
  case 'B':
    return take_bounds(rest, out);
  case 'T':
    return take_total(rest, out);
  case 'C':
    return take_class(rest, out);
  case 'W':
    return take_list(rest, out, take_quoted);
  case 'S':
    return take_list(rest, out, take_step);
  case 'Q':
    return take_sequence(rest, out);
  default:
    if (!take_number(rest, &number))
      return false;
    buffer_printf(out, "%lld", number - (slot == 'P'));
    return true;
  }
}

static bool take_phrase(size_t row, Text *text, Buffer *json) {
  char values[SLOTS][LONGEST_LINE + 40];
  int count = 0;
  Text rest = *text;
  for (const char *c = PHRASES[row].phrase; *c; c++) {
    if (*c == '?') {
      take(&rest, "s");
    } else if (*c >= 'A' && *c <= 'Z') {
      Buffer value = buffer_fixed(values[count++], sizeof *values);
      if (!take_slot(*c, &rest, &value))
        return false;
    } else if (*c == '~' ? !take_example(&rest) : !take(&rest, (char[]){*c, '\0'})) {
      return false;
    }
  }
  buffer_printf(json, "{");
  for (const char *c = PHRASES[row].json; *c; c++)
    if (*c == '$')
      buffer_printf(json, "%s", values[*++c - '1']);
    else
      buffer_printf(json, "%c", *c);
  buffer_printf(json, "}");
  *text = rest;
  return true;
}

static bool take_group(Text *rest, Buffer *json, int depth);

static bool take_rule(Text *rest, Buffer *json, int depth) {
  if (take(rest, "("))
    return depth < DEEPEST && take_group(rest, json, depth + 1) && take(rest, ")");
  for (size_t row = 0; row < COUNT_OF(PHRASES); row++)
    if (take_phrase(row, rest, json))
      return true;
  if (depth == DEEPEST || !take(rest, "not "))
    return false;
  buffer_printf(json, "{\"not\":");
  bool taken = take_rule(rest, json, depth + 1);
  buffer_printf(json, "}");
  return taken;
}

static bool take_group(Text *rest, Buffer *json, int depth) {
  bool any = take(rest, "either ");
  const char *joint = any ? ", or else " : depth ? ", and also " : ", and must ";
  bool several = any || depth || memmem(rest->data, rest->size, joint, strlen(joint));
  buffer_printf(json, "%s", !several ? "" : any ? "{\"any\":[" : "{\"all\":[");
  while (take_rule(rest, json, depth)) {
    if (!take(rest, joint)) {
      buffer_printf(json, "%s", several ? "]}" : "");
      return true;
    }
    buffer_printf(json, ",");
  }
  return false;
}

bool rule_line_opens(const Term *term) {
  const Token *token = term->token;
  return text_equals(token->text, text_of("Rule")) && token_sign(token + 1) == ':' &&
         token[2].gap &&
         (token_sign(token + 2) == '{' || text_equals(token[2].text, text_of("The")));
}

bool rule_line_read(Text line, Buffer *json) {
  if (!take(&line, RULE_LINE))
    return false;
  line = text_trim(line);
  if (line.size && *line.data == '{') {
    buffer_printf(json, "%.*s", (int)line.size, line.data);
    return true;
  }
  return line.size < LONGEST_LINE && take(&line, "The code must ") && take_group(&line, json, 0) &&
         take(&line, ".") && !line.size;
}
