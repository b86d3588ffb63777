// Groups of values, and amounts.
#include "solvers/language/layout/spelled.h"
#include "solvers/language/parse/scene.h"

// With no members if it cannot be had.
static Group open_group(Scene *scene, int64_t count) {
  const Expression **items = scene_require(scene, count >= 0 && count <= ALPHABET_MAX)
                                 ? scene_alloc(scene, (size_t)count * sizeof *items)
                                 : NULL;
  return (Group){items, items ? (int)count : 0};
}

static Group group_at(Scene *scene, uint64_t positions) {
  Group group = open_group(scene, count_bits(positions));
  for (int i = 0; i < group.count; i++, positions &= positions - 1)
    group.items[i] = value_digit(scene, lowest_bit(positions));
  return group;
}

Group group_of_digits(Scene *scene) {
  return group_at(scene, low_bits(scene->layout.length));
}

uint64_t group_positions(Group group) {
  uint64_t positions = 0;
  for (int i = 0; i < group.count; i++) {
    int position = value_position(group.items[i]);
    if (position < 0)
      return 0;
    positions |= bit(position);
  }
  return positions;
}

bool group_is_code(const Scene *scene, Group group, bool in_order) {
  for (int i = 0; in_order && i < group.count; i++)
    if (value_position(group.items[i]) != i)
      return false;
  return group.count == scene->layout.length && group_positions(group) == low_bits(group.count);
}

static Group group_of_symbols(Scene *scene, const char *symbols) {
  Group group = open_group(scene, (int64_t)strlen(symbols));
  for (int i = 0; i < group.count; i++)
    group.items[i] = value_of_symbol(scene, symbols[i]);
  return group;
}

static Group range(Scene *scene, const Expression *from, const Expression *to) {
  char first = value_symbol(from);
  char last = value_symbol(to);
  SymbolSet symbols = first && first < last ? symbols_between(first, last) : 0;
  scene_require(scene, symbols && (!(symbols & ~SYMBOLS_DIGIT) || !(symbols & ~SYMBOLS_UPPER) ||
                                   !(symbols & ~SYMBOLS_LOWER)));
  return group_of_symbols(scene, scene_spell_set(scene, symbols));
}

static Group slice(Scene *scene, int64_t from, int64_t count) {
  int length = scene->layout.length;
  if (!scene_require(scene, count > 0 && count <= length && from >= -1 && from <= length))
    return (Group){0};
  int64_t first = from < 0 ? length - count : from - 1;
  if (!from)
    first = (length - count) / 2;
  scene_require(scene, first + count <= length && (from || 2 * first + count == length));
  return group_at(scene, low_bits((int)count) << first);
}

static Group join(Scene *scene, Group a, Group b) {
  Group group = open_group(scene, a.count + b.count);
  for (int i = 0; i < group.count; i++)
    group.items[i] = i < a.count ? a.items[i] : b.items[i - a.count];
  return group;
}

// Each member as `value` has it, or else the members backwards.
static Group map(Scene *scene, Group from, const Term *value) {
  const Expression *subject = scene->subject;
  Group group = open_group(scene, from.count);
  for (int i = 0; i < group.count; i++) {
    scene->subject = from.items[i];
    group.items[i] = value ? value_of(scene, value) : from.items[from.count - 1 - i];
  }
  scene->subject = subject;
  return group;
}

static Group swap(Scene *scene, Group pair) {
  uint64_t positions = group_positions(pair);
  Group group = open_group(
      scene, scene_require(scene, count_bits(positions) == 2) ? scene->layout.length : 0);
  for (int i = 0; i < group.count; i++)
    group.items[i] = value_digit(scene, positions & bit(i) ? lowest_bit(positions ^ bit(i)) : i);
  return group;
}

static Group without(Scene *scene, uint64_t all, uint64_t some) {
  scene_require(scene, some && !(some & ~all) && some != all);
  return group_at(scene, all & ~some);
}

// After "the first digit is twice the last", "they" may be those two or all.
static Group they(Scene *scene) {
  const Memory *memory = &scene->memory;
  int mentioned = count_bits(memory->mentioned);
  scene_require(scene, !memory->lost && (memory->they.count || mentioned < 2 ||
                                         mentioned == scene->layout.length));
  return memory->they.count ? memory->they : group_of_digits(scene);
}

// Outside a clause about some digits, "the others" may leave out any that have been spoken of.
static Group others(Scene *scene) {
  const Memory *memory = &scene->memory;
  bool has_subject = scene->subjects.count || (scene->subject && scene->subject->op != OP_NUMBER);
  scene_require(scene, has_subject || memory->spoken_of == memory->subjects);
  return without(scene, low_bits(scene->layout.length), memory->subjects);
}

static Group sized(Scene *scene, int64_t size, const Term *term) {
  Group group = group_of(scene, term);
  scene->pins_length |= term->function == F_DIGITS;
  scene_require(scene, group.count == size);
  return group;
}

Group group_of(Scene *scene, const Term *term) {
  const Term *const *of = term->arguments;
  const Expression *value = NULL;
  Group group = {0};
  int64_t integer = 0;
  switch (scene->failed ? F_SLOT : term->function) {
  case F_DIGITS:
    return group_of_digits(scene);
  case F_THEY:
    return they(scene);
  case F_SUBJECTS:
    scene_require(scene, scene->subjects.count);
    return scene->subjects;
  case F_OTHERS:
    return others(scene);
  case F_SYMBOLS:
  case F_RUN:
    return group_of_symbols(scene, guess_spelling(scene->page, term->span).symbols);
  case F_SPELLED:
    return group_of_symbols(scene, spelled_at(scene->page, term->span.first).symbols);
  case F_ONE:
    value = value_of(scene, *of);
    if ((group = open_group(scene, 1)).count)
      *group.items = value;
    return group;
  case F_JOIN:
    group = group_of(scene, of[0]);
    return join(scene, group, group_of(scene, of[1]));
  case F_RANGE:
    value = value_of(scene, of[0]);
    return range(scene, value, value_of(scene, of[1]));
  case F_SLICE:
    integer = integer_of(scene, of[0]);
    return slice(scene, integer, integer_of(scene, of[1]));
  case F_SIZED:
    return sized(scene, integer_of(scene, of[0]), of[1]);
  case F_MAP:
  case F_REVERSE:
    return map(scene, group_of(scene, of[0]), of[1]);
  case F_SWAP:
    return swap(scene, group_of(scene, *of));
  case F_WITHOUT:
    group = group_of(scene, of[0]);
    return without(scene, group_positions(group), group_positions(group_of(scene, of[1])));
  case F_ASSUMING:
    claim_presuppose(scene, of[0]);
    return group_of(scene, of[1]);
  default:
    assert(scene->failed);
    return group;
  }
}

SymbolSet symbols_of_group(Scene *scene, const Term *term) {
  Group group = group_of(scene, term);
  SymbolSet symbols = 0;
  for (int i = 0; i < group.count && scene_require(scene, value_symbol(group.items[i])); i++)
    symbols |= symbol_bit(value_symbol(group.items[i]));
  scene_require(scene, symbols_count(symbols) == group.count);
  return symbols;
}

Bounds bounds_of(Scene *scene, const Term *term) {
  Bounds bounds = {integer_of(scene, term->arguments[0]), UNBOUNDED};
  if (term->function == F_BOUNDS)
    bounds.max = integer_of(scene, term->arguments[1]);
  return scene_require(scene, bounds.min >= 0 && bounds.min <= bounds.max) ? bounds
                                                                           : bounds_exactly(1);
}
