// A search by breadth through the domain's automaton, for the ways to spell a folded code.
#include "solvers/codes/normalize.h"

#include <utf8proc.h>

#include "solvers/base/buffer.h"
#include "solvers/base/text.h"
#include "solvers/rules/graph.h"

// The graph serves one code after another, but that of a pattern may grow with each.
enum { MOST_GRAPH_BYTES = 1 << 22, WORK_PER_PREFIX = 30, DROPPED = 0, FOREIGN = 127 };

// The start of a code of the domain, which folds to the first `matched` symbols of the typed one.
typedef struct {
  uint32_t vertex, matched, length;
  char last;
  uint8_t arrivals; // at the place that has this prefix's number
  size_t parent;
} Prefix;

typedef struct {
  Budget *budget;
  const Domain *domain;
  Machine machine;
  Graph graph;
  SymbolSet folding_to[FOREIGN + 1];
  Arena arena; // for the results
  Buffer folded;
  Interner places;
  Prefix *prefixes;
  size_t count, capacity;
} Normalizer;

static bool is_white_space(uint32_t c) {
  if (c < 0x80)
    return c == ' ' || (c >= '\t' && c <= '\r');
  utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)c);
  return c == 0x85 || (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static char fold(uint32_t c) {
  if (c == '-' || is_white_space(c))
    return DROPPED;
  if (c < ' ' || c > '~')
    return FOREIGN;
  char capital = (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
  return (char)(capital == 'O' ? '0' : capital == 'I' || capital == 'L' ? '1' : capital);
}

static Status fold_code(Normalizer *normalizer, Text code) {
  normalizer->folded.size = 0;
  for (const char *at = code.data; at < text_end(code);) {
    uint32_t character = FOREIGN;
    size_t size = text_character(text_between(at, text_end(code)), &character);
    char symbol = fold(size ? character : FOREIGN);
    buffer_append(&normalizer->folded, (Text){&symbol, symbol != DROPPED});
    at += MAX(size, 1);
  }
  return budget_spend(normalizer->budget, 10 * code.size);
}

static Status follow(Graph *graph, char symbol, uint32_t *vertex) {
  int index = alphabet_index(graph->machine->alphabet, symbol);
  TRY(graph_expand(graph, *vertex));
  Edges edges = graph_edges(graph, *vertex);
  *vertex = GRAPH_DEAD;
  for (const Edge *edge = edges.begin; edge < edges.end && edge->first <= index; edge++)
    if (index < edge->first + edge->count)
      *vertex = edge->target;
  return budget_spend(graph->budget, WORK_PER_PREFIX);
}

// Prefixes at one place have the same endings, and the shortest come first. So two of them are
// enough to tell one code from several, and the search ends even if dashes can go on for ever.
static Status arrive(Normalizer *normalizer, Prefix prefix) {
  const Domain *domain = normalizer->domain;
  size_t least_length = prefix.length + normalizer->folded.size - prefix.matched;
  if (prefix.vertex == GRAPH_DEAD || least_length > (size_t)domain->longest)
    return STATUS_OK;
  uint64_t key[] = {(uint64_t)prefix.vertex << 32 | prefix.matched,
                    MIN(least_length, (size_t)domain->shortest)};
  uint32_t place = 0;
  TRY(interner_add(&normalizer->places, key, &place));
  TRY(budget_grow(normalizer->budget, &normalizer->prefixes, &normalizer->capacity,
                  normalizer->count + 1, sizeof prefix));
  normalizer->prefixes[normalizer->count] = prefix;
  if (normalizer->prefixes[place].arrivals < 2) {
    normalizer->prefixes[place].arrivals++;
    normalizer->count++;
  }
  return STATUS_OK;
}

static Status extend(Normalizer *normalizer, size_t index) {
  Prefix from = normalizer->prefixes[index];
  Text folded = buffer_text(normalizer->folded);
  SymbolSet next = normalizer->folding_to[DROPPED];
  if (from.matched < folded.size)
    next |= normalizer->folding_to[(int)folded.data[from.matched]];
  for (; next; next &= next - 1) {
    char symbol = symbols_lowest(next);
    Prefix to = {from.vertex, from.matched + (fold((uint32_t)symbol) != DROPPED), from.length + 1,
                 symbol, .parent = index};
    TRY(follow(&normalizer->graph, symbol, &to.vertex));
    TRY(arrive(normalizer, to));
  }
  return STATUS_OK;
}

static Text spell(Normalizer *normalizer, const Prefix *whole) {
  char *code = arena_alloc(&normalizer->arena, whole->length + 1);
  for (const Prefix *at = whole; code && at->length; at = &normalizer->prefixes[at->parent])
    code[at->length - 1] = at->last;
  return (Text){code, code ? whole->length : 0};
}

static Status search(Normalizer *normalizer, Text *normalized) {
  const Domain *domain = normalizer->domain;
  size_t size = normalizer->folded.size;
  Prefix start = {.vertex = GRAPH_DEAD};
  // Only a range starts by the length, and its codes have nothing to drop.
  if (size <= (size_t)domain->longest && (!domain->is_range || size >= (size_t)domain->shortest))
    TRY(graph_start(&normalizer->graph, (int)size, &start.vertex));
  normalizer->count = 0;
  TRY(arrive(normalizer, start));
  size_t found = 0;
  size_t whole = 0;
  for (size_t i = 0; i < normalizer->count && found < 2; i++) {
    const Prefix *prefix = &normalizer->prefixes[i];
    bool is_whole = prefix->matched == size && prefix->length >= (size_t)domain->shortest;
    if (is_whole && graph_accepts(&normalizer->graph, prefix->vertex)) {
      found++;
      whole = i;
    }
    TRY(extend(normalizer, i));
  }
  *normalized = found == 1 ? spell(normalizer, &normalizer->prefixes[whole]) : (Text){0};
  return normalizer->budget->status;
}

static Status normalize(Normalizer *normalizer, Text code, Text *normalized) {
  if (graph_bytes(&normalizer->graph) > MOST_GRAPH_BYTES) {
    graph_free(&normalizer->graph);
    TRY(graph_init(&normalizer->graph, normalizer->budget, &normalizer->machine, false));
  }
  bool is_inside = domain_contains(normalizer->domain, code);
  if (is_inside)
    TRY(machine_test(normalizer->budget, &normalizer->machine, normalizer->graph.scratch, code,
                     &is_inside));
  *normalized = code;
  if (is_inside)
    return STATUS_OK;
  TRY(fold_code(normalizer, code));
  TRY(interner_init(&normalizer->places, normalizer->budget, 2));
  TRY(search(normalizer, normalized));
  interner_free(&normalizer->places);
  return STATUS_OK;
}

Status codes_normalize(Budget *budget, const Domain *domain, const Text *codes, size_t count,
                       Text *normalized) {
  Normalizer normalizer = {budget, domain, .arena.budget = budget,
                           .folded = buffer_growing(budget)};
  for (const char *symbol = domain->alphabet->symbols; *symbol; symbol++)
    normalizer.folding_to[(int)fold((uint32_t)*symbol)] |= symbol_bit(*symbol);
  TRY(domain_compile(budget, domain, (RuleList){0}, &normalizer.machine));
  TRY(graph_init(&normalizer.graph, budget, &normalizer.machine, false));
  for (size_t i = 0; i < count; i++)
    TRY(normalize(&normalizer, codes[i], &normalized[i]));
  graph_free(&normalizer.graph);
  return STATUS_OK;
}
