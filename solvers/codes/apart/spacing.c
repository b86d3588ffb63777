#include "solvers/codes/apart/spacing.h"

#include "solvers/base/text.h"

Bounds spacing_lengths(const Text *codes, size_t count, Bounds lengths) {
  for (const Text *code = codes; code < codes + count; code++)
    lengths.min = MIN(lengths.min, (int64_t)symbols_in_text(*code));
  return lengths;
}

Status spacing_init(Spacing *spacing, Budget *budget, SpacingRules rules, size_t most,
                    Bounds lengths) {
  size_t longest = (size_t)lengths.max;
  *spacing = (Spacing){budget, rules, most, longest, .held.budget = budget};
  if (rules.unique_prefix)
    TRY(code_set_init(&spacing->prefixes, budget, most));
  if (rules.prefix_free)
    TRY(prefix_tree_init(&spacing->tree, &spacing->held, most, (size_t)lengths.min));
  if (rules.min_distance)
    spacing->by_length = budget_alloc(budget, longest + 1, sizeof *spacing->by_length);
  return budget->status;
}

static Text prefix_of(const Spacing *spacing, Text code) {
  return (Text){code.data, MIN(code.size, spacing->rules.unique_prefix)};
}

void spacing_prefetch(const Spacing *spacing, Text code) {
  if (spacing->rules.unique_prefix)
    code_set_prefetch(&spacing->prefixes, prefix_of(spacing, code));
  if (spacing->rules.prefix_free)
    prefix_tree_prefetch(&spacing->tree, code);
  if (spacing->rules.min_distance && code.size <= spacing->longest && spacing->by_length[code.size])
    hamming_prefetch(spacing->by_length[code.size], code);
}

// A symbol outside ASCII keeps its first byte alone, which equals no symbol of a tested code.
static Status append_narrowed(CodeList *list, Text code) {
  char *narrowed = NULL;
  TRY(budget_spend(list->budget, 10 + code.size));
  size_t length = symbols_in_text(code);
  TRY(code_list_append(list, length, &narrowed));
  if (length == code.size) {
    memcpy(narrowed, code.data, length);
    return STATUS_OK;
  }
  for (size_t i = 0; i < code.size; i++)
    if ((code.data[i] & 0xc0) != 0x80)
      *narrowed++ = code.data[i];
  return STATUS_OK;
}

static Status hold_by_distance(Spacing *spacing, Text code) {
  HammingIndex **index = &spacing->by_length[code.size];
  if (!*index)
    TRY(hamming_new(spacing->budget, code.size, spacing->rules.min_distance, index));
  return hamming_add(*index, code);
}

Status spacing_hold(Spacing *spacing, Text code) {
  CodeList *held = &spacing->held;
  size_t position = held->count;
  TRY(append_narrowed(held, code));
  code = code_list_at(held, position);
  if (spacing->rules.unique_prefix)
    TRY(code_set_add(&spacing->prefixes, prefix_of(spacing, code)));
  if (spacing->rules.prefix_free)
    TRY(prefix_tree_add(&spacing->tree, (uint32_t)position));
  if (spacing->rules.min_distance && code.size <= spacing->longest)
    TRY(hold_by_distance(spacing, code));
  return STATUS_OK;
}

Status spacing_test(Spacing *spacing, Text code, SpacingClash *clash) {
  assert(code.size <= spacing->longest);
  SpacingRules rules = spacing->rules;
  *clash = (SpacingClash){
      .unique_prefix =
          rules.unique_prefix && code_set_has(&spacing->prefixes, prefix_of(spacing, code)),
      .prefix_free = rules.prefix_free && prefix_tree_clashes(&spacing->tree, code),
  };
  HammingIndex *index = rules.min_distance ? spacing->by_length[code.size] : NULL;
  if (index) {
    double growth = (double)spacing->most / (double)spacing->held.count;
    TRY(hamming_find_near(index, code, growth, &clash->min_distance));
  }
  return budget_spend(spacing->budget, 10 + code.size);
}

typedef struct {
  Text *items;
  size_t count, capacity;
} BarredWords;

static Status bar(Budget *budget, BarredWords *words, Text word) {
  TRY(budget_grow(budget, &words->items, &words->capacity, words->count + 1, sizeof word));
  words->items[words->count++] = word;
  return budget_spend(budget, 10);
}

// Lists the codes that a new one must not start with, and those that it must not be.
static Status list_barred(const Spacing *spacing, const Domain *domain, BarredWords *starts,
                          BarredWords *wholes) {
  Budget *budget = spacing->budget;
  for (size_t i = 0; i < spacing->prefixes.list.count; i++) {
    Text prefix = code_list_at(&spacing->prefixes.list, i);
    TRY(bar(budget, prefix.size == spacing->rules.unique_prefix ? starts : wholes, prefix));
  }
  for (size_t i = 0; spacing->rules.prefix_free && i < spacing->held.count; i++) {
    Text code = code_list_at(&spacing->held, i);
    TRY(bar(budget, starts, code));
    for (int length = domain->shortest; length <= domain->longest && (size_t)length < code.size;
         length++)
      TRY(bar(budget, wholes, (Text){code.data, (size_t)length}));
  }
  return STATUS_OK;
}

Status spacing_as_rules(const Spacing *spacing, const Domain *domain, bool by_distance,
                        RuleList *rules) {
  size_t codes = by_distance ? spacing->held.count : 0;
  Rule *near = budget_alloc_raw(spacing->budget, codes + 4, sizeof *near);
  Text *words = budget_alloc_raw(spacing->budget, codes, sizeof *words);
  BarredWords starts = {0};
  BarredWords wholes = {0};
  TRY(spacing->budget->status);
  TRY(list_barred(spacing, domain, &starts, &wholes));
  size_t count = 0;
  near[count++] = (Rule){RULE_STARTS_WITH, .words = starts.items, .word_count = starts.count};
  near[count++] = (Rule){RULE_ONE_OF, .words = wholes.items, .word_count = wholes.count};
  for (size_t i = 0; i < codes; i++) {
    words[i] = code_list_at(&spacing->held, i);
    near[count++] = (Rule){RULE_NEAR, .words = &words[i],
                           .bounds = {0, (int64_t)spacing->rules.min_distance - 1}};
  }
  near[count] = (Rule){RULE_ANY, .children = {near, count}};
  near[count + 1] = (Rule){RULE_NOT, .children = {&near[count], 1}};
  *rules = (RuleList){&near[count + 1], 1};
  return STATUS_OK;
}
