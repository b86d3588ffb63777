#include "solvers/language/parse/chart.h"

#include "solvers/base/hash.h"

enum {
  FIRST_ROOM = 48 * 1024,
  MOST_ROOM = 3 * 1024 * 1024,
  MOST_WORK = 1000 * 1000, // for one sentence
  DEEPEST = 400,
  MOST_SLOTS = 12,
  WORK_PER_STEP = 8,
  BEAM = 3,
  BEATEN = -1, // as the end of an edge
};

struct ChartCell {
  int category, first;
  ChartEdge *edges, **tail;
  ChartCell *next;
};

// A production that is matched up to some token.
typedef struct {
  ChartCell *cell;
  int cost, slot_count;
  const Term *slots[MOST_SLOTS];
} Match;

static void *take_room(Chart *chart, size_t size) {
  if (chart->room_used + size > chart->room_size) {
    chart->overflowed = chart->cramped = true;
    return NULL;
  }
  chart->room_used += size;
  return chart->room + chart->room_used - size;
}

static bool take_step(Chart *chart) {
  chart->overflowed |= !chart->steps_left;
  chart->steps_left -= !chart->overflowed;
  return !chart->overflowed;
}

static const Term *make_term(Chart *chart, Term parts) {
  Term *term = take_room(chart, sizeof *term);
  if (!term)
    return NULL;
  parts.uses = parts.function < 32 ? USES(parts.function) : 0;
  parts.hash = hash_add(parts.hash + parts.function, (uint32_t)parts.constant);
  for (int i = 0; i < MOST_ARGUMENTS && parts.arguments[i]; i++) {
    parts.uses |= parts.arguments[i]->uses;
    parts.hash = hash_add(parts.hash, parts.arguments[i]->hash);
  }
  *term = parts;
  return term;
}

static bool is_empty(const Term *term) {
  return term->function == F_TRUE || term->function == F_NOTHING ||
         (term->function == F_CONSTANT && !term->constant);
}

// Drops and merges what it can, so that parses which differ in nothing that matters are one.
static const Term *apply(Chart *chart, Term parts) {
  const Term *a = parts.arguments[0];
  const Term *b = parts.arguments[1];
  bool joins = parts.function == F_BOTH || parts.function == F_THEN || parts.function == F_MIX;
  if ((joins || parts.function == F_GIVEN || parts.function == F_ASSUMING) && is_empty(a))
    return b;
  if (joins && is_empty(b))
    return a;
  if (parts.function == F_MIX && a->function == F_CONSTANT && b->function == F_CONSTANT)
    return make_term(chart, (Term){F_CONSTANT, .constant = a->constant | b->constant});
  if (joins && b->function == parts.function) { // lists lean to the left
    parts.arguments[1] = b->arguments[0];
    parts.arguments[0] = apply(chart, parts);
    parts.arguments[1] = b->arguments[1];
  }
  return chart->overflowed ? NULL : make_term(chart, parts);
}

static const Term *instantiate(Chart *chart, const MeaningStep **step, const Match *match,
                               Span span) {
  MeaningStep own = *(*step)++;
  if (own.function == F_SLOT) {
    assert(own.operand < match->slot_count);
    return match->slots[own.operand];
  }
  Term parts = {own.function, own.operand, .span = span};
  for (int i = 0; i < own.arity; i++)
    parts.arguments[i] = instantiate(chart, step, match, span);
  return chart->overflowed ? NULL : apply(chart, parts);
}

// Which of two parses makes sense may hang on a legend or a layout. With conditions alone, one that
// costs far more is never wanted.
static bool beats(const ChartEdge *a, const ChartEdge *b) {
  const uint32_t in_context = (USES(F_PLACE) - USES(F_GUESS)) & ~(USES(F_LENGTH) | USES(F_DECLARE));
  if (!a->meaning || !b->meaning || a->meaning->hash == b->meaning->hash)
    return a->cost <= b->cost;
  return a->cost + BEAM <= b->cost && !((a->meaning->uses | b->meaning->uses) & in_context);
}

static void complete(Chart *chart, const Match *match, Ending ending, int end) {
  ChartCell *cell = match->cell;
  size_t room_used = chart->room_used;
  const MeaningStep *step = &GRAMMAR_STEPS[ending.meaning];
  ChartEdge made = {end, match->cost + ending.cost, NULL, NULL};
  if (chart->grammar->starts[cell->category].has_meaning)
    made.meaning = instantiate(chart, &step, match, (Span){cell->first, end});
  for (ChartEdge *edge = cell->edges; edge && take_step(chart); edge = edge->next) {
    if (edge->end == end && beats(edge, &made)) {
      chart->room_used = room_used;
      return;
    }
    if (edge->end == end && beats(&made, edge))
      edge->end = BEATEN;
  }
  ChartEdge *edge = chart->overflowed ? NULL : take_room(chart, sizeof *edge);
  if (!edge)
    return;
  *edge = made;
  *cell->tail = edge;
  cell->tail = &edge->next;
}

// Where one of `count` transitions leads on `label`, or 0.
static uint16_t find_target(const Grammar *grammar, uint32_t first, unsigned count, int label) {
  for (; count > 1; count -= count / 2)
    first += grammar->labels[first + count / 2] <= label ? count / 2 : 0;
  return count && grammar->labels[first] == label ? grammar->targets[first] : 0;
}

static const ChartEdge *parse(Chart *chart, int category, int first);
static void walk(Chart *chart, Match *match, uint16_t number, int at);

static void walk_past(Chart *chart, Match *match, uint16_t target, const ChartEdge *edge) {
  assert(match->slot_count < MOST_SLOTS);
  match->slots[match->slot_count] = edge->meaning;
  match->slot_count += edge->meaning != NULL;
  match->cost += edge->cost;
  walk(chart, match, target, edge->end);
  match->cost -= edge->cost;
  match->slot_count -= edge->meaning != NULL;
}

static void walk_shape(Chart *chart, Match *match, Function function, uint16_t target, int at) {
  Span found[MOST_SHAPES];
  int count = shape_find(chart->page, function, (Span){at, chart->limit}, found);
  FOR_EACH (const Span, span, found, count) {
    ChartEdge edge = {span->end, 0, NULL, NULL};
    uint64_t place = (uint64_t)span->first << 32 | (uint32_t)span->end;
    if (function < F_STRANGER)
      edge.meaning =
          make_term(chart, (Term){(uint8_t)function, .span = *span, .hash = hash_mix(place)});
    walk_past(chart, match, target, &edge);
  }
}

static Sight look(Chart *chart, Span span) {
  int next = page_skip_markup(chart->page, span);
  chart->furthest = MAX(chart->furthest, next);
  uint16_t class = next < span.end ? chart->page->classes[chart->page->tokens.items[next].word] : 0;
  return (Sight){span.first, next, class, shapes_possible(chart->page, span, next)};
}

static bool may_start(const Grammar *grammar, int category, Sight sight) {
  const uint64_t *opened = &GRAMMAR_SETS[grammar->openings[sight.class]];
  return opened[(unsigned)category / 64] & bit(category % 64) ||
         grammar->starts[category].shapes & sight.shapes;
}

// Follows every transition of a state that the tokens from `at` allow.
static void walk(Chart *chart, Match *match, uint16_t number, int at) {
  chart->overflowed |= chart->depth == DEEPEST;
  if (!take_step(chart))
    return;
  chart->depth++;
  const Grammar *grammar = chart->grammar;
  State state = grammar->states[number];
  for (int i = 0; i < state.ending_count; i++)
    complete(chart, match, GRAMMAR_ENDINGS[state.first_ending + i], at);

  Sight *known = &chart->sights[at % CHART_SIGHTS];
  if (known->at != at)
    *known = look(chart, (Span){at, chart->limit});
  Sight sight = *known;
  uint16_t on_word = find_target(grammar, state.first_transition, state.word_count, sight.class);
  if (on_word)
    walk(chart, match, on_word, sight.next + 1);
  const uint16_t *label = &grammar->labels[state.first_transition + state.word_count];
  const uint16_t *target = &grammar->targets[state.first_transition + state.word_count];

  for (int i = 0; i < state.category_count; i++, label++, target++)
    if (may_start(grammar, *label, sight) &&
        (*label != match->cell->category || at != match->cell->first))
      for (const ChartEdge *edge = parse(chart, *label, at); edge; edge = edge->next)
        walk_past(chart, match, *target, edge);
  for (int i = 0; i < state.shape_count; i++, label++, target++)
    if (SHAPE_BITS[*label] & sight.shapes)
      walk_shape(chart, match, *label, *target, at);
  chart->depth--;
}

static const ChartEdge *parse(Chart *chart, int category, int first) {
  ChartCell **bucket = &chart->cells[((size_t)first * 37 + (size_t)category) % CHART_BUCKETS];
  for (const ChartCell *cell = *bucket; cell && take_step(chart); cell = cell->next)
    if (cell->category == category && cell->first == first)
      return cell->edges;
  ChartCell *cell = take_room(chart, sizeof *cell);
  if (!cell)
    return NULL;
  *cell = (ChartCell){category, first, NULL, &cell->edges, *bucket};
  *bucket = cell;
  Match match;
  match.cell = cell;
  match.cost = match.slot_count = 0;
  uint16_t start = chart->grammar->starts[category].state;
  walk(chart, &match, start, first);

  // A category that can start with itself grows from each edge, those made here too.
  State state = chart->grammar->states[start];
  uint16_t again = find_target(chart->grammar, state.first_transition + state.word_count,
                               state.category_count, category);
  for (const ChartEdge *edge = cell->edges; again && edge; edge = edge->next)
    if (edge->end != BEATEN)
      walk_past(chart, &match, again, edge);
  for (ChartEdge **link = &cell->edges; *link;)
    if ((*link)->end == BEATEN)
      *link = (*link)->next;
    else
      link = &(*link)->next;
  return cell->edges;
}

const ChartEdge *chart_parse(Chart *chart, int language, Category category, Span span) {
  chart->grammar = grammar_at(language);
  chart->page->classes = chart->grammar->classes;
  chart->limit = span.end;
  for (size_t size = MAX(chart->room_size, FIRST_ROOM); size <= MOST_ROOM; size *= 4) {
    char *room =
        size > chart->room_size ? budget_resize(chart->budget, chart->room, size, 1) : chart->room;
    if (!room)
      return NULL;
    chart->room = room;
    chart->room_size = size;
    chart->room_used = 0;
    chart->furthest = span.first;
    chart->overflowed = chart->cramped = false;
    size_t steps = chart->steps_left = MIN(chart->allowance, MOST_WORK);
    memset(chart->cells, 0, sizeof chart->cells);
    memset(chart->sights, -1, sizeof chart->sights);
    const ChartEdge *edges = parse(chart, (int)category, span.first);
    steps -= chart->steps_left;
    chart->allowance -= steps;
    if (budget_spend(chart->budget, (steps + 4) * WORK_PER_STEP) != STATUS_OK)
      return NULL;
    if (!chart->cramped)
      return chart->overflowed ? NULL : edges;
  }
  return NULL;
}

bool chart_may_start(Chart *chart, int language, Category category, Span span) {
  chart->page->classes = grammar_at(language)->classes;
  return may_start(grammar_at(language), (int)category, look(chart, span));
}

int chart_longest(Chart *chart, int language, Category category, Span span) {
  if (!chart_may_start(chart, language, category, span))
    return 0;
  int end = 0;
  for (const ChartEdge *edge = chart_parse(chart, language, category, span); edge;
       edge = edge->next)
    end = MAX(end, edge->end);
  return end;
}

const Term *term_copy(Arena *arena, const Term *term, size_t *terms_left) {
  Term *copy = *terms_left ? arena_alloc(arena, sizeof *copy) : NULL;
  if (!copy)
    return NULL;
  *copy = *term;
  --*terms_left;
  for (int i = 0; i < MOST_ARGUMENTS && term->arguments[i]; i++)
    copy->arguments[i] = term_copy(arena, term->arguments[i], terms_left);
  return copy;
}
