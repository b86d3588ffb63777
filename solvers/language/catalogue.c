#include "solvers/language/catalogue.h"

#include <utf8proc.h>

#include "solvers/base/text.h"

// One form of an entry. Members are offsets into STRINGS, since pointers would have to be relocated
// at each start. Rows are sorted by id and then variant, and plural forms follow each other.
typedef struct {
  uint32_t id, variant;
  uint32_t counter; // the argument that picks the plural form, or ""
  uint32_t parts;   // strings: words, and then for each slot its name, its variant and more words
} Row;

struct Catalogue {
  const Row *rows;
  size_t count;
  const uint16_t *first_rows; // a hash table of the ids: one more than the index of a row, or 0
  uint32_t mask;
  int (*plural_form)(uint64_t n);
};

// STRINGS, CATALOGUE_CODES, and CATALOGUES with the shell's last: without flags, and with.
#include "catalogues.inc"

const Catalogue *catalogue_at(size_t index) {
  assert(index < COUNT_OF(CATALOGUE_CODES) - 1);
  return &CATALOGUES[index];
}

const Catalogue *catalogue_english(void) {
  return CATALOGUES;
}

const Catalogue *catalogue_shell(bool flags) {
  return &CATALOGUES[COUNT_OF(CATALOGUES) - (flags ? 1 : 2)];
}

// As catalogue.py has it.
static uint32_t hash_of(const char *id) {
  uint32_t hash = 0;
  for (; *id; id++)
    hash = hash * 33 + (uint8_t)*id;
  return hash;
}

static const Row *first_row(const Catalogue *catalogue, const char *id) {
  for (uint32_t at = hash_of(id); catalogue->first_rows[at & catalogue->mask]; at++) {
    const Row *row = &catalogue->rows[catalogue->first_rows[at & catalogue->mask] - 1];
    if (strcmp(STRINGS + row->id, id) == 0)
      return row;
  }
  return NULL;
}

// The row of that variant, else the plain one, else NULL.
static const Row *find_row(const Catalogue *catalogue, const char *id, const char *variant) {
  const Row *end = catalogue->rows + catalogue->count;
  const Row *first = first_row(catalogue, id);
  if (!first)
    return NULL;
  for (const Row *row = first; *variant && row < end && row->id == first->id; row++)
    if (strcmp(STRINGS + row->variant, variant) == 0)
      return row;
  return STRINGS[first->variant] ? NULL : first;
}

// As find_row(), but turns to English if need be.
static const Row *find_wording(const Catalogue **catalogue, const char *id, const char *variant) {
  const Row *row = find_row(*catalogue, id, variant);
  if (row)
    return row;
  *catalogue = catalogue_english();
  return find_row(*catalogue, id, variant);
}

const char *catalogue_id(const Catalogue *catalogue, const char *id) {
  const Row *row = find_wording(&catalogue, id, "");
  return row ? STRINGS + row->id : NULL;
}

typedef struct {
  Buffer *out;
  const Catalogue *catalogue;
  const char *usual_variant; // of entries that are asked for no other
  bool wants_capital;
} Printer;

static const char *next_part(const char *part) {
  return part + (*part ? strlen(part) : 0) + 1;
}

static void print_text(Printer *printer, Text text) {
  if (!text.size)
    return;
  buffer_append(printer->out, text);
  printer->wants_capital = false;
}

static void print_words(Printer *printer, Text words) {
  uint32_t first = 0;
  size_t size = printer->wants_capital ? text_character(words, &first) : 0;
  if (size) {
    uint8_t capital[4];
    utf8proc_ssize_t length = utf8proc_encode_char(utf8proc_totitle((int32_t)first), capital);
    print_text(printer, (Text){(const char *)capital, (size_t)length});
  }
  print_text(printer, text_between(words.data + size, text_end(words)));
}

static uint64_t magnitude(int64_t value) {
  return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

static void print_message(Printer *printer, Message message, const char *variant);

// In digits, or for a variant by the entry "number.3", or failing that "number.any".
static void print_integer(Printer *printer, int64_t value, const char *variant) {
  char id[sizeof "number.-9223372036854775808"] = "number.";
  char *digits = id + strlen("number.");
  if (value < 0)
    *digits = '-';
  char *end = put_number(digits + (value < 0), magnitude(value), 1);
  const char *ids[] = {id, "number.any"};
  for (size_t i = 0; *variant && i < COUNT_OF(ids); i++)
    if (find_row(printer->catalogue, ids[i], variant)) {
      print_message(printer, MESSAGE(ids[i], ARG("number", value)), variant);
      return;
    }
  print_text(printer, text_between(digits, end));
}

static void print_field(Printer *printer, Text name, const char *variant) {
  if (printer->catalogue != catalogue_shell(true)) {
    print_message(printer, MESSAGE("field.name", ARG("name", name)), variant);
    return;
  }
  print_text(printer, text_of("--"));
  for (const char *c = name.data; c < text_end(name); c++)
    print_text(printer, (Text){*c == '_' ? "-" : c, 1});
}

static bool has_variant(const Catalogue *catalogue, const char *id, const char *variant) {
  const Row *row = *variant ? find_row(catalogue, id, variant) : NULL;
  return row && STRINGS[row->variant];
}

// What stands between the two slots of a list's entry. The last joint may suit the symbol that
// follows it: Spanish "o" is "u" before 8.
static Text joint_before(const Catalogue *catalogue, ArgumentList list, size_t index,
                         const char *variant) {
  const Argument *item = &list.items[index];
  char before_symbol[] = "before_?";
  if (item->kind == ARGUMENT_TEXT && item->text.size)
    before_symbol[strlen("before_")] = *item->text.data;
  if (!has_variant(catalogue, list.joint, variant))
    variant = index + 1 < list.count ? "before_last" : before_symbol;
  const Row *row = find_wording(&catalogue, list.joint, variant);
  assert(row);
  return text_of(row ? next_part(next_part(next_part(STRINGS + row->parts))) : " ");
}

static void print_argument(Printer *printer, const Argument *argument, const char *variant) {
  switch (argument->kind) {
  case ARGUMENT_INTEGER:
    print_integer(printer, argument->integer, variant);
    break;
  case ARGUMENT_TEXT:
    print_text(printer, argument->text);
    break;
  case ARGUMENT_FIELD:
    print_field(printer, argument->text, variant);
    break;
  case ARGUMENT_MESSAGE:
    print_message(printer, argument->message, variant);
    break;
  case ARGUMENT_LIST:
    for (size_t i = 0; i < argument->list.count; i++) {
      if (i)
        print_text(printer, joint_before(printer->catalogue, argument->list, i, variant));
      print_argument(printer, &argument->list.items[i], variant);
    }
    break;
  }
}

// The variant that words take to agree with an argument: the text of its entry's "gender".
static const char *gender_of(const Catalogue *catalogue, const Argument *argument) {
  assert(argument);
  bool has_entry = argument && argument->kind == ARGUMENT_MESSAGE && argument->message.id;
  const Row *row = has_entry ? find_row(catalogue, argument->message.id, "gender") : NULL;
  return row && STRINGS[row->variant] ? STRINGS + row->parts : "";
}

static uint64_t count_of(const Argument *argument) {
  assert(argument && (argument->kind == ARGUMENT_INTEGER || argument->kind == ARGUMENT_LIST));
  if (!argument)
    return 0;
  return argument->kind == ARGUMENT_LIST ? argument->list.count : magnitude(argument->integer);
}

static void print_message(Printer *printer, Message message, const char *variant) {
  const Catalogue *source = printer->catalogue;
  if (!message.id)
    return;
  const Argument *subject = message_argument(message, "subject");
  const char *unasked = subject ? gender_of(source, subject) : printer->usual_variant;
  bool is_as_asked = !*unasked || has_variant(source, message.id, variant);
  const Row *row = find_wording(&source, message.id, is_as_asked ? variant : unasked);
  assert(row);
  if (!row)
    return;
  if (STRINGS[row->counter])
    row += source->plural_form(count_of(message_argument(message, STRINGS + row->counter)));
  for (const char *part = STRINGS + row->parts;;) {
    Text words = text_of(part);
    print_words(printer, words);
    const char *name = text_end(words) + 1;
    if (!*name)
      return;
    const char *wanted = next_part(name);
    part = next_part(wanted);
    if (*wanted == '@')
      wanted = gender_of(source, message_argument(message, wanted + 1));
    printer->wants_capital |= *name == '^';
    const Argument *argument = message_argument(message, name + (*name == '^'));
    assert(argument);
    if (argument)
      print_argument(printer, argument, *wanted == '*' ? variant : wanted);
  }
}

void catalogue_print(Buffer *out, const Catalogue *catalogue, Message message) {
  print_message(&(Printer){out, catalogue, "", false}, message, "");
}

void catalogue_print_sentence(Buffer *out, const Catalogue *catalogue, Message message) {
  catalogue_print_sentence_as(out, catalogue, "", message);
}

void catalogue_print_sentence_as(Buffer *out, const Catalogue *catalogue, const char *variant,
                                 Message message) {
  print_message(&(Printer){out, catalogue, variant, true}, message, "");
}
