// Top-down parsing that keeps every parse, and tries each category once at each word.
#include <assert.h>
#include <inttypes.h>

#include "solvers/base/words.h"
#include "solvers/language/riddle/grammar.h"

enum { LONGEST_MEANING = 2000, WORK_PER_ITEM = 20, MOST_PARSES = 600 };

typedef struct Parse {
  int end;
  const char *meaning;
  struct Parse *next;
} Parse;

typedef struct {
  Parse *first;
  int count;
  bool is_begun, is_known;
} ChartCell;

typedef struct {
  Arena *arena;
  const RiddleSentence *sentence;
  ChartCell *columns[MOST_WORDS + 1]; // by word, and then category
} Chart;

// A production that is being matched.
typedef struct {
  ChartCell *cell;
  const char *meaning;
  const char *parts[MOST_PARTS];
} Match;

static Status parse(Chart *chart, size_t category, int at, ChartCell **cell);

static Status keep(Chart *chart, Text text, const char **kept) {
  char *copy = arena_alloc(chart->arena, text.size + 1);
  if (!copy)
    return chart->arena->budget->status;
  memcpy(copy, text.data, text.size);
  copy[text.size] = '\0';
  *kept = copy;
  return STATUS_OK;
}

static Status complete(Chart *chart, const Match *match, int end) {
  char meaning[LONGEST_MEANING];
  size_t size = 0;
  for (const char *c = match->meaning; *c; c++) {
    Text piece = *c == '$' ? text_of(match->parts[*++c - '1']) : (Text){c, 1};
    if (size + piece.size >= sizeof meaning)
      return STATUS_DECLINED;
    memcpy(meaning + size, piece.data, piece.size);
    size += piece.size;
  }
  ChartCell *cell = match->cell;
  TRY(budget_spend(chart->arena->budget, size * (size_t)(cell->count + 1)));
  for (const Parse *known = cell->first; known; known = known->next)
    if (known->end == end && text_equals(text_of(known->meaning), (Text){meaning, size}))
      return STATUS_OK;
  Parse *added = arena_alloc(chart->arena, sizeof *added);
  if (!added)
    return chart->arena->budget->status;
  *added = (Parse){end, .next = cell->first};
  cell->first = added;
  return ++cell->count > MOST_PARSES ? STATUS_DECLINED
                                     : keep(chart, (Text){meaning, size}, &added->meaning);
}

static size_t category_named(Text name) {
  size_t index = 0;
  while (*RIDDLE_GRAMMAR[index].name != *name.data ||
         !text_equals(text_of(RIDDLE_GRAMMAR[index].name), name)) {
    index++;
    assert(index < RIDDLE_CATEGORIES);
  }
  return index;
}

static bool is_among(Text word, Text choices) {
  for (const char *c = choices.data, *end = text_end(choices); c + word.size <= end; c++)
    if (*c == *word.data && (c == choices.data || c[-1] == '|') &&
        (c + word.size == end || c[word.size] == '|') && memcmp(c, word.data, word.size) == 0)
      return true;
  return false;
}

static bool word_fits(const RiddleWord *word, Text item) {
  if (*item.data == '#' || *item.data == '%')
    return word->number >= 0 && word->is_ordinal == (*item.data == '%');
  if (*item.data == '&')
    return word->may_be_letters;
  if (*item.data == '_')
    return word->is_idle;
  return is_among(word->text, item);
}

// A comma may be passed over, but not before a sign whose reach it would change.
static bool is_idle_comma(const RiddleSentence *sentence, int at) {
  return at + 1 < sentence->count && text_equals(sentence->at[at].text, text_of(",")) &&
         !is_among(sentence->at[at + 1].text,
                   text_of("times|multiplied|divided|squared|cubed|doubled|halved|tripled"));
}

static Status match_from(Chart *chart, Match *match, const char *pattern, int part, int at);

// `rest` is the pattern after `item`.
static Status match_word(Chart *chart, Match *match, Text item, const char *rest, int part,
                         int at) {
  const RiddleWord *word = &chart->sentence->at[at];
  if (at == chart->sentence->count || !word_fits(word, item))
    return STATUS_OK;
  if (!is_one_of(*item.data, "#%&"))
    return match_from(chart, match, rest, part, at + 1);
  char text[24];
  Buffer out = buffer_fixed(text, sizeof text);
  if (*item.data == '&')
    buffer_printf(&out, "%.*s", (int)word->written.size, word->written.data);
  else
    buffer_printf(&out, "%" PRId64, word->number);
  match->parts[part] = text;
  Status status = match_from(chart, match, rest, part + 1, at + 1);
  match->parts[part] = ""; // `text` ends here
  return status;
}

static Status match_from(Chart *chart, Match *match, const char *pattern, int part, int at) {
  if (!*pattern)
    return complete(chart, match, at);
  TRY(budget_spend(chart->arena->budget, WORK_PER_ITEM));
  Text item = {pattern, strcspn(pattern, " ")};
  const char *rest = text_end(item) + (*text_end(item) == ' ');
  bool is_category = item.data[0] == '<' && is_letter(item.data[1]);
  bool has_meaning = is_category || is_one_of(*item.data, "#%&");
  assert(part < MOST_PARTS);
  if (text_end(item)[-1] == '?') {
    item.size--;
    match->parts[part] = "";
    TRY(match_from(chart, match, rest, part + has_meaning, at));
  }
  if (is_category) {
    ChartCell *cell = NULL;
    TRY(parse(chart, category_named((Text){item.data + 1, item.size - 2}), at, &cell));
    for (const Parse *found = cell->first; found; found = found->next) {
      match->parts[part] = found->meaning;
      TRY(match_from(chart, match, rest, part + 1, found->end));
    }
    return STATUS_OK;
  }
  if (is_idle_comma(chart->sentence, at))
    TRY(match_word(chart, match, item, rest, part, at + 1));
  return match_word(chart, match, item, rest, part, at);
}

static Status parse(Chart *chart, size_t category, int at, ChartCell **cell) {
  size_t size = RIDDLE_CATEGORIES * sizeof(ChartCell);
  if (!chart->columns[at]) {
    chart->columns[at] = arena_alloc(chart->arena, size);
    if (!chart->columns[at])
      return chart->arena->budget->status;
    memset(chart->columns[at], 0, size);
  }
  *cell = &chart->columns[at][category];
  if ((*cell)->is_known)
    return STATUS_OK;
  assert(!(*cell)->is_begun); // no category begins with itself
  (*cell)->is_begun = true;
  for (const Production *own = RIDDLE_GRAMMAR[category].productions; own->pattern; own++) {
    Match match = {*cell, own->meaning ? own->meaning : "", {0}};
    TRY(match_from(chart, &match, own->pattern, 0, at));
  }
  (*cell)->is_known = true;
  return STATUS_OK;
}

Status chart_parse(Arena *arena, const RiddleSentence *sentence,
                   const char *meanings[MOST_MEANINGS], int *count) {
  Chart chart = {arena, sentence, {0}};
  ChartCell *cell = NULL;
  TRY(parse(&chart, 0, 0, &cell));
  *count = 0;
  for (const Parse *found = cell->first; found; found = found->next) {
    if (found->end < sentence->count)
      continue;
    if (*count == MOST_MEANINGS)
      return STATUS_DECLINED;
    meanings[(*count)++] = found->meaning;
  }
  return STATUS_OK;
}
