#include "solvers/language/statement.h"

#include "solvers/base/words.h"
#include "solvers/language/lettering.h"
#include "solvers/language/vocabulary.h"

enum { LONGEST_STATEMENT = 400 };

enum {
  SAYS_NOTHING = 1 << 0,
  SAYS_CODE = 1 << 1,
  SAYS_HAS = 1 << 2,
  SAYS_USES = 1 << 3,
  SAYS_LENGTH = 1 << 4,
  SAYS_DIGITS = 1 << 5,
  SAYS_SYMBOLS = 1 << 6,
  SAYS_ALL = 1 << 7,
  SAYS_NOT = 1 << 8,
  SAYS_MAY = 1 << 9,
  SAYS_NEED = 1 << 10,
  SAYS_REPEAT = 1 << 11,
  SAYS_DIFFERENT = 1 << 12,
  SAYS_MORE = 1 << 13,
  SAYS_ONCE = 1 << 14,
  SAYS_NOUN = SAYS_DIGITS | SAYS_SYMBOLS,
};

static const struct {
  unsigned says;
  const char *const *words;
} VOCABULARY[] = {
    {SAYS_NOTHING, WORDS("the", "a", "an", "of", "in", "with", "and", "be", "been", "to", "do",
                         "does", "don", "doesn", "exactly", "only", "just", "made", "up", "from",
                         "there", "than", "at", "most", "must", "appear", "appears", "occur",
                         "occurs", "note", "that", "its", "between", "any", "this", "following")},
    {SAYS_CODE, WORDS("code", "pin", "secret", "password", "passcode", "combination", "it")},
    {SAYS_HAS, WORDS("has", "is", "are", "contains", "contain", "consists")},
    {SAYS_USES, WORDS("uses", "use", "used", "using")},
    {SAYS_LENGTH, WORDS("length", "long", "positions")},
    {SAYS_DIGITS, WORDS("digit", "digits", "number", "numbers")},
    {SAYS_SYMBOLS, WORDS("symbol", "symbols", "letter", "letters", "character", "characters",
                         "colour", "colours", "color", "colors", "pegs", "alphabet")},
    {SAYS_ALL, WORDS("all", "each", "every")},
    {SAYS_NOT, WORDS("no", "not", "t", "never", "cannot", "without", "none", "false", "forbidden")},
    {SAYS_MAY, WORDS("may", "can", "might", "could", "allowed", "permitted", "possible", "yes")},
    {SAYS_NEED, WORDS("need", "necessarily", "have")},
    {SAYS_REPEAT, WORDS("repeat", "repeats", "repeated", "repeating", "repetition", "repetitions",
                        "duplicate", "duplicates", "duplicated", "twice", "reused")},
    {SAYS_DIFFERENT, WORDS("different", "distinct", "unique", "differ")},
    {SAYS_MORE, WORDS("more")},
    {SAYS_ONCE, WORDS("once")},
};

bool statement_next_sentence(Text *rest, Text *sentence) {
  const char *end = text_end(*rest);
  const char *stop = memmem(rest->data, rest->size, ". ", 2);
  *sentence = text_trim(text_between(rest->data, stop ? stop + 1 : end));
  *rest = text_between(stop ? stop + 2 : end, end);
  return sentence->size;
}

static unsigned meaning_of(Text word) {
  for (size_t i = 0; i < COUNT_OF(VOCABULARY); i++)
    if (words_include(VOCABULARY[i].words, word))
      return VOCABULARY[i].says;
  return 0;
}

// "1-6", "A to F" or, after "between", "1 and 6".
static bool read_range(Text text, bool between, char *symbols) {
  if (text.size < 3)
    return false;
  char first = *text.data;
  char last = text_end(text)[-1];
  Text link = text_trim((Text){text.data + 1, text.size - 2});
  bool linked = link.size && (text_dash(link) == link.size ||
                              words_include(between ? WORDS("and") : WORDS("to", "through"), link));
  if (!linked || first >= last)
    return false;
  for (char c = first; c <= last; c++) {
    if (!(is_digit(first) ? is_digit(c) : is_letter(c)))
      return false;
    *symbols++ = c;
  }
  *symbols = '\0';
  return true;
}

// "BGOPRY", "[+][-]" or "R, G and B".
static bool read_list(Text text, char *symbols) {
  Alphabet alphabet;
  alphabet_init_printable(&alphabet);
  Lettering item;
  if (!lettering_read(&alphabet, text, false, &item))
    return false;
  if (item.text.size == text.size && item.size > 1 && item.size <= ALPHABET_MAX &&
      (*text.data == '[' ? item.size < text.size : !memchr(text.data, ',', text.size)) &&
      !is_one_of(*text.data, "\"'({")) {
    memcpy(symbols, item.symbols, item.size);
    symbols[item.size] = '\0';
    return true;
  }
  size_t count = 0;
  if (text.size == 3 && item.size == 1 && *text.data == '[')
    symbols[count++] = item.symbols[0];
  else
    for (Term term; (term = vocabulary_next(&text)).kind != TERM_END;) {
      if (term.kind == TERM_PAUSE)
        continue;
      if (term.text.size != 1 || !is_printable(*term.text.data) || count == ALPHABET_MAX)
        return false;
      symbols[count++] = *term.text.data;
    }
  symbols[count] = '\0';
  return count;
}

// A word may pass for a list, as in "The letters are lower", unless it is plainly announced.
static bool is_plausible(const char *symbols, const Alphabet *alphabet, Text text, unsigned says) {
  size_t size = strlen(symbols);
  if ((size_t)alphabet->size != size || (says & SAYS_DIGITS && !alphabet_is_digits(alphabet)))
    return false;
  if (says & SAYS_USES && says & SAYS_CODE && strcmp(symbols, alphabet->symbols) == 0)
    return true;
  bool lower_case = text.size == size && strpbrk(symbols, "abcdefghijklmnopqrstuvwxyz");
  return size > 2 && (!lower_case || text.data[-2] == ':' || !strcmp(symbols, alphabet->symbols));
}

static bool read_alphabet(Text text, unsigned says, bool between, Alphabet *alphabet) {
  const char *end = text_end(text);
  text = text_between(words_skip_any(text.data, end, " :="), end);
  bool list_follows = text.size && text.data[-1] == ' ';
  if (text.size > 2 && is_one_of(*text.data, "\"'(") && is_one_of(end[-1], "\"')"))
    text = (Text){text.data + 1, text.size - 2};
  char symbols[ALPHABET_MAX + 1];
  bool dashed = text.size > 2 && *text.data != '[' && memchr(text.data, '-', text.size);
  if (!list_follows ||
      !(read_range(text, between, symbols) || (!dashed && read_list(text, symbols))))
    return false;
  Alphabet found;
  alphabet_init(&found, symbols);
  if (!is_plausible(symbols, &found, text, says))
    return false;
  *alphabet = found;
  return true;
}

static bool read_distinct(unsigned says, Statement *statement) {
  bool repeat = says & SAYS_REPEAT || (says & SAYS_MORE && says & SAYS_ONCE);
  bool different = says & SAYS_DIFFERENT || (says & SAYS_ONCE && !(says & SAYS_MORE));
  bool denied = says & SAYS_NOT;
  statement->distinct_given = repeat || different;
  statement->distinct = repeat == denied;
  if (repeat)
    return !different && !(says & SAYS_NEED) && (denied || says & SAYS_MAY);
  if (different && denied)
    return says & SAYS_NEED;
  if (different)
    return says & SAYS_NOUN && (!(says & SAYS_MAY) || says & SAYS_ONCE);
  return !(says & (SAYS_NOT | SAYS_MORE | SAYS_ALL));
}

// A number is the length in "The code has 4 digits" and "Length: 4", but not in a title.
static bool is_length(unsigned says) {
  if (says & (SAYS_MAY | SAYS_MORE))
    return false;
  return says & SAYS_LENGTH || (says & SAYS_CODE && says & SAYS_HAS && says & SAYS_NOUN);
}

bool statement_read(Text sentence, Statement *statement) {
  if (sentence.size > LONGEST_STATEMENT)
    return false;
  *statement = (Statement){0};
  if (sentence.size && is_one_of(text_end(sentence)[-1], ".!"))
    sentence.size--;
  unsigned says = 0;
  bool bounded = false;
  for (Term term; (term = vocabulary_next(&sentence)).kind != TERM_END;) {
    unsigned word = meaning_of(term.text);
    if (term.kind == TERM_NUMBER) {
      if (statement->length || !term.value || says & (SAYS_NOT | SAYS_USES | SAYS_NOUN))
        return false;
      statement->length = term.value;
      if (bounded)
        return false;
    } else if (word ? word & says & SAYS_NOT : term.kind != TERM_PAUSE) {
      return false;
    }
    says |= word;
    bounded |= words_include(WORDS("most", "to", "from", "between"), term.text);
    Text rest = text_between(text_end(term.text), text_end(sentence));
    if (word && says & SAYS_NOUN && !(says & SAYS_NOT) &&
        read_alphabet(rest, says, words_include(WORDS("between"), term.text),
                      &statement->alphabet)) {
      says &= ~(unsigned)SAYS_ALL;
      break;
    }
  }
  if (!read_distinct(says, statement) || (statement->length && !is_length(says)))
    return false;
  return statement->length || statement->distinct_given || statement->alphabet.size;
}
