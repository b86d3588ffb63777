// Positions are numbered from left to right, so only a link that repeats something goes backwards.

#include "solvers/rules/regex/nfa.h"

enum { MOST_LINKS = 1 << 20, WORK_PER_NODE = 20, WORK_PER_LINK = 8 };

typedef struct {
  uint32_t *items;
  size_t count, capacity;
} PositionList;

// A part of the expression: where its matches can start and end, and whether one is empty.
typedef struct {
  PositionList first, last;
  bool nullable;
} Fragment;

typedef struct {
  uint32_t from, to;
} NfaLink;

typedef struct {
  Budget *budget;
  Nfa *nfa;
  size_t position_capacity;
  NfaLink *links;
  size_t link_count, link_capacity;
} NfaBuilder;

static Status list_join(Budget *budget, PositionList *list, PositionList more) {
  TRY(budget_grow(budget, &list->items, &list->capacity, list->count + more.count,
                  sizeof *more.items));
  for (size_t i = 0; i < more.count; i++)
    list->items[list->count++] = more.items[i];
  return budget_spend(budget, more.count);
}

static void fragment_free(Budget *budget, Fragment *fragment) {
  budget_free(budget, fragment->first.items);
  budget_free(budget, fragment->last.items);
}

static Status link_all(NfaBuilder *builder, PositionList from, PositionList to) {
  uint64_t total = builder->link_count + (uint64_t)from.count * to.count;
  if (total > MOST_LINKS)
    return STATUS_CAP_REACHED;
  TRY(budget_grow(builder->budget, &builder->links, &builder->link_capacity, (size_t)total,
                  sizeof(NfaLink)));
  for (size_t i = 0; i < from.count; i++)
    for (size_t j = 0; j < to.count; j++)
      builder->links[builder->link_count++] = (NfaLink){from.items[i], to.items[j]};
  return budget_spend(builder->budget, from.count * (to.count + 1) * WORK_PER_LINK);
}

static Status add_position(NfaBuilder *builder, SymbolSet symbols, Fragment *fragment) {
  Nfa *nfa = builder->nfa;
  if (nfa->count == NFA_MOST_POSITIONS)
    return STATUS_CAP_REACHED;
  TRY(budget_grow(builder->budget, &nfa->positions, &builder->position_capacity, nfa->count + 1,
                  sizeof(NfaPosition)));
  uint32_t position = (uint32_t)nfa->count++;
  nfa->positions[position] = (NfaPosition){symbols, .needs = NFA_NEVER};
  TRY(list_join(builder->budget, &fragment->first, (PositionList){&position, .count = 1}));
  return list_join(builder->budget, &fragment->last, (PositionList){&position, .count = 1});
}

static Status append(NfaBuilder *builder, Fragment *whole, Fragment next) {
  TRY(link_all(builder, whole->last, next.first));
  if (whole->nullable)
    TRY(list_join(builder->budget, &whole->first, next.first));
  if (!next.nullable)
    whole->last.count = 0;
  whole->nullable &= next.nullable;
  return list_join(builder->budget, &whole->last, next.last);
}

static Status build_fragment(NfaBuilder *builder, const RegexNode *node, Fragment *whole);

// Each copy is linked to the next alone, which keeps x{0,n} linear. Where x can be empty, the
// copies that are empty are taken to be the last.
static Status build_repeat(NfaBuilder *builder, const RegexNode *node, Fragment *whole) {
  Bounds times = node->times;
  Fragment chain = {.nullable = true};
  for (int64_t made = 1, copies = times.max; made <= copies; made++) {
    Fragment copy;
    TRY(build_fragment(builder, node->child, &copy));
    times.min = copy.nullable ? 0 : times.min;
    if (times.max == UNBOUNDED || !copy.first.count)
      copies = MAX(times.min, 1);
    if (times.max == UNBOUNDED && made == copies)
      TRY(link_all(builder, copy.last, copy.first));
    if (made >= times.min)
      TRY(list_join(builder->budget, &whole->last, copy.last));
    copy.nullable = false;
    TRY(append(builder, &chain, copy));
    fragment_free(builder->budget, &copy);
  }
  budget_free(builder->budget, chain.last.items);
  whole->first = chain.first;
  whole->nullable = times.min == 0;
  return STATUS_OK;
}

static Status build_fragment(NfaBuilder *builder, const RegexNode *node, Fragment *whole) {
  *whole = (Fragment){.nullable = node->kind == REGEX_SEQUENCE};
  TRY(budget_spend(builder->budget, WORK_PER_NODE));
  if (node->kind == REGEX_SYMBOL)
    return add_position(builder, node->symbols, whole);
  if (node->kind == REGEX_REPEAT)
    return build_repeat(builder, node, whole);
  for (const RegexNode *child = node->child; child; child = child->next) {
    Fragment part;
    TRY(build_fragment(builder, child, &part));
    if (node->kind == REGEX_SEQUENCE) {
      TRY(append(builder, whole, part));
    } else {
      TRY(list_join(builder->budget, &whole->first, part.first));
      TRY(list_join(builder->budget, &whole->last, part.last));
      whole->nullable |= part.nullable;
    }
    fragment_free(builder->budget, &part);
  }
  return STATUS_OK;
}

// A counting sort of the links.
static Status list_followers(NfaBuilder *builder) {
  Nfa *nfa = builder->nfa;
  nfa->followers = budget_alloc_raw(builder->budget, builder->link_count, sizeof *nfa->followers);
  TRY(builder->budget->status);
  for (size_t i = 0; i < builder->link_count; i++)
    nfa->positions[builder->links[i].from].first_follower++;
  for (uint32_t i = 0, before = 0; i < nfa->count; i++) {
    uint32_t own = nfa->positions[i].first_follower;
    nfa->positions[i].first_follower = before;
    before += own;
  }
  for (size_t i = 0; i < builder->link_count; i++) {
    NfaPosition *from = &nfa->positions[builder->links[i].from];
    nfa->followers[from->first_follower + from->follower_count++] = builder->links[i].to;
  }
  budget_free(builder->budget, builder->links);
  return budget_spend(builder->budget, builder->link_count * WORK_PER_LINK);
}

// One pass from the right is enough, since going round a loop never shortens a match.
static void find_needs(Nfa *nfa) {
  for (size_t i = nfa->count; i-- > 0;) {
    NfaPosition *position = &nfa->positions[i];
    NFA_FOR_EACH_FOLLOWER(follower, nfa, position) {
      const NfaPosition *next = &nfa->positions[*follower];
      if (next->symbols == REGEX_END_OF_CODE && next->needs == 0)
        position->needs = 0;
      else if ((next->symbols & SYMBOLS_PRINTABLE) && next->needs != NFA_NEVER)
        position->needs = MIN(position->needs, next->needs + 1);
    }
  }
}

// Drops the links that are repeated or on no path to a match, and measures what is left.
static Status trim(Budget *budget, Nfa *nfa) {
  // The most symbols on a path to each position, plus one; and the last to link to it, plus one.
  struct {
    uint32_t depth, source;
  } *marks = budget_alloc(budget, nfa->count, sizeof *marks);
  TRY(budget->status);
  marks[NFA_START].depth = 1;
  for (uint32_t i = 0; i < nfa->count; i++) {
    NfaPosition *position = &nfa->positions[i];
    uint32_t kept = 0;
    NFA_FOR_EACH_FOLLOWER(follower, nfa, position) {
      const NfaPosition *next = &nfa->positions[*follower];
      if (!marks[i].depth || !(next->symbols & SYMBOLS_PRINTABLE) || next->needs == NFA_NEVER ||
          marks[*follower].source == i + 1)
        continue;
      marks[*follower].source = i + 1;
      marks[*follower].depth = MAX(marks[*follower].depth, marks[i].depth + 1);
      nfa->longest = *follower <= i ? UNBOUNDED : MAX(nfa->longest, marks[i].depth);
      nfa->symbols |= next->symbols;
      nfa->followers[position->first_follower + kept++] = *follower;
    }
    position->follower_count = kept;
  }
  budget_free(budget, marks);
  return STATUS_OK;
}

// A match that ".*" can carry on to any length.
static void find_settling(Nfa *nfa) {
  for (size_t i = nfa->count; i-- > 0;) {
    NfaPosition *position = &nfa->positions[i];
    NFA_FOR_EACH_FOLLOWER(follower, nfa, position) {
      const NfaPosition *next = &nfa->positions[*follower];
      position->settles |= !position->needs && next->symbols == SYMBOLS_PRINTABLE &&
                           (next == position || next->settles);
    }
  }
}

static Status find_classes(Budget *budget, Nfa *nfa) {
  SymbolSet *classes = nfa->classes;
  classes[nfa->class_count++] = SYMBOLS_PRINTABLE;
  for (size_t i = 0; i < nfa->count; i++) {
    SymbolSet symbols = nfa->positions[i].symbols;
    TRY(budget_spend(budget, 2 * nfa->class_count));
    for (size_t known = nfa->class_count; known-- > 0;)
      if ((classes[known] & symbols) && (classes[known] & ~symbols)) {
        classes[nfa->class_count++] = classes[known] & symbols;
        classes[known] &= ~symbols;
      }
  }
  return STATUS_OK;
}

Status nfa_build(Budget *budget, const RegexNode *root, Nfa *nfa) {
  *nfa = (Nfa){0};
  NfaBuilder builder = {.budget = budget, .nfa = nfa};
  Fragment whole = {0};
  Fragment rest;
  TRY(add_position(&builder, 0, &whole));
  TRY(build_fragment(&builder, root, &rest));
  TRY(append(&builder, &whole, rest));
  for (size_t i = 0; i < whole.last.count; i++)
    nfa->positions[whole.last.items[i]].needs = 0;
  fragment_free(budget, &whole);
  fragment_free(budget, &rest);
  TRY(list_followers(&builder));
  find_needs(nfa);
  TRY(trim(budget, nfa));
  find_settling(nfa);
  nfa->words = (nfa->count + 63) / 64;
  nfa->work = 10 + 2 * nfa->words + builder.link_count / 8; // few links are in use at once
  return find_classes(budget, nfa);
}
