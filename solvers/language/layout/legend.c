#include "solvers/language/layout/legend.h"

#include "solvers/language/layout/guesses.h"

#define USES_KEYS (USES(F_KEY) | USES(F_INITIAL) | USES(F_KEY_OF) | USES(F_MARKS) | USES(F_NAME))

enum { PLACES = IN_PLACE | MISPLACED, STEM_LETTERS = 5, MOST_CUSTOMS = 64 };

LegendKey legend_key_of(Text written) {
  Folded folded = text_fold(written);
  Text stem = {folded.data, 0};
  for (int letters = 0; letters < STEM_LETTERS && stem.size < folded.size; letters++)
    stem.size += text_character((Text){text_end(stem), folded.size - stem.size}, &(uint32_t){0});
  stem.size -= stem.size == folded.size && stem.size > 3 && text_end(stem)[-1] == 's';
  return (LegendKey){grammar_hash(text_dash(written) ? text_of("-") : stem), written};
}

static Text inside_box(const TextPage *page, int at) {
  Text text = token_text(&page->tokens, at);
  return page->tokens.items[at].boxed ? (Text){text.data + 1, 1} : text;
}

LegendKey legend_key(const TextPage *page, const Term *term) {
  if (term->function != F_KEY_OF)
    return legend_key_of(inside_box(page, term->span.first));
  assert(term->arguments[0]->function == F_CONSTANT);
  return (LegendKey){(uint32_t)term->arguments[0]->constant,
                     tokens_text(&page->tokens, page_trim(page, term->span))};
}

bool legend_next_mark(const TextPage *page, Span *row, Text *rest, LegendKey *mark) {
  do {
    for (; !rest->size && row->first < row->end; row->first++)
      if (!page_is_among(page, row->first, ",\"'"))
        *rest = inside_box(page, row->first);
    if (!rest->size)
      return false;
    Text character = {rest->data, text_character(*rest, &(uint32_t){0})};
    *rest = text_between(text_end(character), text_end(*rest));
    *mark = legend_key_of(character);
  } while (!text_fold(mark->written).size); // an accent or a variant mark
  return true;
}

bool legend_word_recurs(const TextPage *page, int at) {
  enum { REACH = 300 };
  const Tokens *tokens = &page->tokens;
  uint32_t id = legend_key_of(token_text(tokens, at)).id;
  for (int i = MAX(at - REACH, 0); i < MIN(at + REACH, tokens->count); i++)
    if (i != at && tokens->items[i].kind == TOKEN_WORD &&
        tokens->items[i].word == tokens->items[at].word &&
        legend_key_of(token_text(tokens, i)).id == id)
      return true;
  return false;
}

unsigned verdict_plain(unsigned verdict) {
  if (verdict & DENIED)
    return 0;
  if (verdict & (IN_PLACE | ELSEWHERE))
    return verdict & IN_PLACE ? IN_PLACE : MISPLACED;
  return verdict & ABSENT ? ABSENT : verdict & (CORRECT | TOTAL);
}

// Only a single character is told from its other case.
static bool is_same(LegendKey a, LegendKey b) {
  return a.id == b.id && (a.id < MORE_COLOURS || symbols_in_text(a.written) > 1 ||
                          text_dash(a.written) || text_equals(a.written, b.written));
}

void legend_define(Legend *legend, LegendKey key, unsigned verdict) {
  for (int i = 0; i < legend->key_count; i++)
    if (is_same(legend->keys[i].key, key)) {
      legend->keys[i].verdict = legend->keys[i].verdict == verdict ? verdict : 0;
      return;
    }
  if (legend->key_count < MAX_KEYS) {
    legend->keys[legend->key_count].key = key;
    legend->keys[legend->key_count++].verdict = verdict;
  }
}

bool legend_defines(const Legend *legend, LegendKey key) {
  for (int i = 0; i < legend->key_count; i++)
    if (legend->keys[i].key.id == key.id)
      return true;
  return false;
}

// 0 for its key of "in place", 1 for "misplaced", more for "absent", or -1.
static int rank_in(const Custom *custom, uint32_t id) {
  for (int rank = 0; custom && rank < (int)COUNT_OF(custom->keys); rank++)
    if (custom->keys[rank] == id)
      return rank;
  return -1;
}

unsigned legend_verdict(const Legend *legend, LegendKey key, bool *by_custom) {
  int found = -1;
  unsigned defined = 0;
  for (int i = 0; i < legend->key_count; i++) {
    defined |= legend->keys[i].verdict;
    if (legend->keys[i].key.id == key.id && (found < 0 || is_same(legend->keys[i].key, key)))
      found = i;
  }
  if (found >= 0) {
    // Beside a key for one kind of place, "correct" or "present" means the other kind.
    unsigned verdict = legend->keys[found].verdict;
    bool is_vague = verdict & CORRECT && !(verdict & TOTAL);
    return is_vague && count_bits(defined & PLACES) == 1 ? PLACES & ~defined : verdict;
  }
  if (key.id == BULL || key.id == COW)
    return key.id == BULL ? IN_PLACE : MISPLACED;
  static const unsigned BY_RANK[] = {IN_PLACE, MISPLACED, ABSENT};
  int rank = rank_in(legend->custom, key.id);
  *by_custom |= rank == 0 || rank == 1;
  return rank < 0 ? 0 : BY_RANK[MIN(rank, 2)];
}

// For each custom, a bit for the rank of each of its keys that is seen.
static void see_keys(const ParsedText *parsed, const Term *term, unsigned seen[MOST_CUSTOMS]) {
  if (!term || !(term->uses & USES_KEYS))
    return;
  LegendKey keys[PIN_MAX_LENGTH + 1];
  int count = 0;
  Span row = term->span;
  bool is_guess = guess_has_mark_per_letter(&parsed->page, &parsed->page.tokens.items[row.first]);
  bool is_dash = text_dash(inside_box(&parsed->page, row.first)); // "1234 - 1" shows no custom
  if (term->function == F_KEY || (term->function == F_INITIAL && !is_dash) ||
      (term->function == F_KEY_OF && !is_guess))
    keys[count++] = legend_key(&parsed->page, term);
  if (term->function == F_NAME && term->arguments[1]->function == F_PEG)
    keys[count++] = (LegendKey){.id = (uint32_t)term->arguments[1]->arguments[0]->constant};
  for (Text rest = {0}; term->function == F_MARKS && count <= PIN_MAX_LENGTH &&
                        legend_next_mark(&parsed->page, &row, &rest, &keys[count]);)
    count++;
  const Grammar *grammar = grammar_at(parsed->language);
  for (int custom = 0; count && custom < grammar->custom_count; custom++) {
    unsigned ranks = 0;
    int known = 0;
    for (int rank;
         known < count && (rank = rank_in(&grammar->customs[custom], keys[known].id)) >= 0; known++)
      ranks |= 1U << rank;
    seen[custom] |= known == count ? ranks : 0;
  }
  for (int i = 0; i < MOST_ARGUMENTS; i++)
    see_keys(parsed, term->arguments[i], seen);
}

uint64_t legend_likely_customs(const ParsedText *parsed) {
  const Grammar *grammar = grammar_at(parsed->language);
  assert(grammar->custom_count <= MOST_CUSTOMS);
  unsigned seen[MOST_CUSTOMS] = {0};
  for (size_t i = 0; i < parsed->count; i++)
    for (int k = 0; k < parsed->sentences[i].parse_count; k++)
      see_keys(parsed, parsed->sentences[i].parses[k].meaning, seen);
  uint64_t likely = 0;
  for (int i = 0; i < grammar->custom_count; i++) {
    int telling = grammar->customs[i].telling;
    bool told = telling < 0 ? seen[i] & 3 : seen[i] && !(~seen[i] & low_bits(telling));
    bool has_one_grey = seen[i] && count_bits(seen[i] >> 2) <= 1; // black and white are counts
    bool expected = parsed->page.has_words && grammar->customs[i].positional && has_one_grey;
    likely |= told || expected ? bit(i) : 0;
  }
  return likely;
}
