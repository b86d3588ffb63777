#include "solvers/language/parse/sentences.h"

#include "solvers/language/layout/markup.h"
#include "solvers/language/layout/spelled.h"
#include "solvers/language/layout/table.h"

#define STOPS ".!?。‼"

enum {
  MOST_LANGUAGES = 16,
  MOST_PARSES = 250,
  MOST_WRAPPED_LINES = 12,
  SHORTEST_PREFACE = 4, // in tokens, of words that end in a colon as a sentence of their own
  GLANCE = 256,         // tokens, by which the language and the slips of a sentence are found
  WRAP_WIDTH = 60,      // in bytes. A shorter line was not wrapped for its length
  MOST_SLIPS = 6,       // in a sentence
  MOST_CORRECTIONS = 128,
  MOST_KEPT_APART = 2000, // after so many sentences, a run of unread ones counts as one
  MOST_TERMS = 100 * 1000,
  STEPS_FOR_ANY_TEXT = 8 * 1000 * 1000,
  STEPS_PER_BYTE = 16,
  WORK_PER_TOKEN = 40, // in a pass over tokens
};

typedef struct {
  ParsedText *parsed;
  Arena arena;
  int votes[MOST_LANGUAGES];
  size_t terms_left, capacity;
  int corrections;
} Cutter;

static const Token *token_at(const Cutter *cutter, int at) {
  return &cutter->parsed->page.tokens.items[at];
}

static void count_words(const Cutter *cutter, Span span, int votes[MOST_LANGUAGES]) {
  for (const Token *token = token_at(cutter, span.first); token < token_at(cutter, span.end);
       token++)
    if (token->kind == TOKEN_IDEOGRAPH ||
        (token->kind == TOKEN_WORD && (token->spaced || token[-1].kind != TOKEN_DIGITS)))
      for (uint32_t rest = grammar_word_languages(token->word); rest; rest &= rest - 1)
        votes[lowest_bit(rest)]++;
}

// Takes off `languages` the one with most votes. Of equals, the one that most of the text is in.
static int take_language(const Cutter *cutter, const int *votes, uint32_t *languages) {
  int best = lowest_bit(*languages);
  for (uint32_t rest = *languages; rest; rest &= rest - 1) {
    int own = lowest_bit(rest);
    if (votes[own] != votes[best] ? votes[own] > votes[best]
                                  : cutter->votes[own] > cutter->votes[best])
      best = own;
  }
  *languages &= ~(1U << best);
  return best;
}

// The point in "1.5" and the "!" in "A != B" or "!A" are no stops.
static bool is_stop(const TextPage *page, int at) {
  const Token *token = &page->tokens.items[at];
  if (!page_is_among(page, at, STOPS))
    return false;
  if (!token->symbol || token[1].spaced)
    return true;
  bool negates = token->symbol == '!' && token->spaced;
  bool is_inside_number = token[-1].kind == TOKEN_DIGITS && token[1].kind == TOKEN_DIGITS;
  bool is_extension =
      token[1].kind == TOKEN_WORD && !token[1].capital && token_opens_line(token + 2);
  return !negates && !is_inside_number && !is_extension && !page_is_among(page, at + 1, "=(" STOPS);
}

static bool ends_with_stop(const TextPage *page, Span span) {
  span = page_trim(page, span);
  return span.first < span.end && is_stop(page, span.end - 1);
}

// Where a sentence ends if its words end at `span.end`, or 0 if none can.
static int boundary(const TextPage *page, Span span) {
  const Token *tokens = page->tokens.items;
  int end = span.end;
  while (tokens[end].markup && !token_opens_line(&tokens[end]))
    end++;
  if (token_opens_line(&tokens[end]))
    return end;
  for (end = span.end; tokens[end].markup && !tokens[end].spaced;)
    end++;
  return is_stop(page, span.end - 1) ? end : 0;
}

// Where it ends by its stops alone. "e.g." and the "2." of a list end nothing.
static int plain_end(const TextPage *page, Span span) {
  const Token *tokens = page->tokens.items;
  for (int end = span.first + 1; end < span.end; end++) {
    const Token *before = &tokens[MAX(end - 2, span.first)];
    bool is_initial = before->kind == TOKEN_WORD && before->letters == 1;
    bool is_label = before->kind == TOKEN_DIGITS && before == tokens + span.first;
    bool abbreviates = tokens[end - 1].symbol == '.' && (is_initial || is_label);
    bool announces = token_sign(&tokens[end - 1]) == ':' && before->kind == TOKEN_WORD &&
                     !is_initial && tokens[end].spaced && tokens[end].capital &&
                     end > span.first + SHORTEST_PREFACE;
    if (announces)
      return end;
    if (!abbreviates && is_stop(page, end - 1))
      return boundary(page, (Span){span.first, end});
  }
  return span.end;
}

// Where line ends were lost, a clue runs into the next one or into a sentence with a capital.
static int run_on_end(const TextPage *page, int end) {
  while (page_is_among(page, end, ",;-–—"))
    end++;
  const Token *next = &page->tokens.items[page_skip_markup(page, (Span){end, page->tokens.count})];
  bool is_guess = next->boxed || (next->kind == TOKEN_DIGITS && next->letters > 2);
  bool is_opening = next->capital && (!next->shouted || next->letters == 1) &&
                    !page->tokens.items[end - 1].capital;
  return page->tokens.items[end].spaced && (is_guess || is_opening) ? end : 0;
}

// Only feedback is worth guessing at a misspelt word for. A header fills its line.
static int end_of_parse(const TextPage *page, Span span, const ChartEdge *edge, int slip) {
  const Token *tokens = page->tokens.items;
  Span words = {span.first, edge->end};
  int end = slip < 0 || edge->meaning->uses & USES(F_TALLY) ? boundary(page, words) : 0;
  if (!end && edge->meaning->uses & USES(F_TALLY) && edge->meaning->uses & USES_GUESS)
    return run_on_end(page, edge->end);
  bool fills_line = token_opens_line(&tokens[span.first]) && token_opens_line(&tokens[end]);
  return fills_line || !(edge->meaning->uses & USES(F_HEADING)) ? end : 0;
}

// Adds the longest parses that end at a boundary, unless the sentence has longer ones.
static Status add_parses(Cutter *cutter, Category category, Span span, int language, int slip,
                         Sentence *sentence) {
  ParsedText *parsed = cutter->parsed;
  const ChartEdge *edges = chart_parse(&parsed->chart, language, category, span);
  if (slip < 0)
    sentence->obstacle = MAX(sentence->obstacle, parsed->chart.furthest);
  int end = sentence->parse_count ? sentence->span.end : 1;
  size_t count = 0;
  for (const ChartEdge *edge = edges; edge; edge = edge->next) {
    int own = end_of_parse(&parsed->page, span, edge, slip);
    count = own > end ? 1 : count + (own == end);
    end = MAX(end, own);
  }
  size_t kept = end == sentence->span.end ? sentence->parse_count : 0;
  if (!count || count + kept > MOST_PARSES)
    return parsed->chart.budget->status;
  Parse *parses = arena_alloc(&cutter->arena, (count + kept) * sizeof *parses);
  if (!parses)
    return cutter->arena.budget->status;
  for (size_t i = 0; i < kept; i++)
    parses[i] = sentence->parses[i];
  for (const ChartEdge *edge = edges; edge; edge = edge->next)
    if (end_of_parse(&parsed->page, span, edge, slip) == end)
      parses[kept++] = (Parse){term_copy(&cutter->arena, edge->meaning, &cutter->terms_left),
                               edge->cost + 2 * (slip >= 0), slip};
  *sentence =
      (Sentence){{span.first, end}, parses, sentence->obstacle, (uint8_t)kept, (uint8_t)language};
  return cutter->terms_left ? cutter->arena.budget->status : STATUS_CAP_REACHED;
}

uint16_t sentence_correction(const ParsedText *parsed, const Sentence *sentence, int at) {
  Folded folded = text_fold(token_text(&parsed->page.tokens, at));
  return grammar_correct(sentence->language, (Text){folded.data, folded.size});
}

// Tries again with each unknown word as the word of feedback that it nearly is.
static Status add_corrected(Cutter *cutter, Span span, Span words, Sentence *sentence) {
  Token *tokens = cutter->parsed->page.tokens.items;
  const uint16_t *classes = grammar_at(sentence->language)->classes;
  int slips[MOST_SLIPS];
  int count = 0;
  for (int at = words.first; at < words.end; at++)
    if (tokens[at].kind == TOKEN_WORD && tokens[at].letters > 3 && !classes[tokens[at].word]) {
      if (count == MOST_SLIPS)
        return STATUS_OK;
      slips[count++] = at;
    }
  uint16_t written[MOST_SLIPS];
  int done = 0;
  for (uint16_t word; done < count && cutter->corrections++ < MOST_CORRECTIONS &&
                      (word = sentence_correction(cutter->parsed, sentence, slips[done]));
       done++) {
    written[done] = tokens[slips[done]].word;
    tokens[slips[done]].word = word;
  }
  Status status = count && done == count ? add_parses(cutter, CATEGORY_SENTENCE, span,
                                                      sentence->language, *slips, sentence)
                                         : STATUS_OK;
  while (done--)
    tokens[slips[done]].word = written[done];
  return status;
}

static bool has_guess(const Sentence *sentence) {
  bool found = sentence->parse_count;
  for (int i = 0; i < sentence->parse_count; i++)
    found &= (sentence->parses[i].meaning->uses & USES_GUESS) != 0;
  return found;
}

static bool is_sure(const Sentence *sentence) {
  for (int i = 0; i < sentence->parse_count; i++)
    if (!(sentence->parses[i].meaning->uses & (USES(F_KEY) | USES(F_INITIAL))) &&
        (sentence->parses[i].meaning->uses & (USES_GUESS | USES_FEEDBACK)) != USES(F_GUESS))
      return true;
  return false;
}

// The words that tell a sentence's language. A sheet's names, in a guess or after "Names:", may be
// in any other.
static Span telling_words(const TextPage *page, Span span) {
  span.first = MAX(span.first, MIN(spelled_at(page, span.first).end, span.end));
  Span found[MOST_SHAPES];
  for (int at = span.first + 2; at < MIN(span.first + 4, span.end); at++)
    if (token_sign(&page->tokens.items[at - 1]) == ':' &&
        shape_find(page, F_NAMES, (Span){at, span.end}, found))
      return (Span){span.first, at};
  return (Span){span.first,
                plain_end(page, (Span){span.first, MIN(span.end, span.first + GLANCE)})};
}

// Parses from the start of `span`, in the languages that know most of its first sentence.
static Status parse_within(Cutter *cutter, Span span, Sentence *sentence) {
  ParsedText *parsed = cutter->parsed;
  Span words = {span.first, MIN(span.end, span.first + GLANCE)};
  words.end = plain_end(&parsed->page, words);
  int votes[MOST_LANGUAGES] = {0};
  count_words(cutter, telling_words(&parsed->page, span), votes);
  uint32_t untried = parsed->languages;
  int best = take_language(cutter, votes, &untried);
  *sentence = (Sentence){words, .obstacle = span.first, .language = (uint8_t)best};
  const Token *first = token_at(cutter, span.first);
  bool is_spelled = spelled_at(&parsed->page, span.first).end;
  bool opens_with_guess = (first->kind == TOKEN_DIGITS && first->letters > 2) || is_spelled;
  bool may_be_common = opens_with_guess || first->capital || first->kind == TOKEN_IDEOGRAPH;
  for (Category kind = CATEGORY_PRINTED; may_be_common && kind <= CATEGORY_COMMON; kind++) {
    Sentence common = *sentence;
    TRY(add_parses(cutter, kind, span, best, -1, &common));
    // A sheet's line is in the language of its first word, whatever names it lists.
    uint32_t others = kind == CATEGORY_PRINTED ? grammar_word_languages(first->word) & untried : 0;
    for (; others && !common.parse_count; others &= others - 1)
      TRY(add_parses(cutter, kind, span, lowest_bit(others), -1, &common));
    // What follows a plain guess may only look like marks, as "1A0B" and "1 0" do.
    if (!is_spelled && common.parse_count && common.parses->meaning->uses & USES(F_MARKS))
      continue;
    if (common.span.end == span.end && is_sure(&common) && has_guess(&common) == opens_with_guess) {
      *sentence = common;
      return STATUS_OK;
    }
  }
  TRY(add_parses(cutter, CATEGORY_SENTENCE, span, best, -1, sentence));
  for (int tries = 0; tries < 2 && untried && !sentence->parse_count; tries++) {
    int language = take_language(cutter, votes, &untried);
    if (votes[language] && (3 * votes[language] > 2 * votes[best] || language == parsed->language))
      TRY(add_parses(cutter, CATEGORY_SENTENCE, span, language, -1, sentence));
  }
  if (!is_sure(sentence))
    TRY(add_corrected(cutter, span, words, sentence));
  if (!sentence->parse_count)
    sentence->span.end = plain_end(&parsed->page, span);
  return STATUS_OK;
}

// Does the line before `at` end in mid-sentence, with another right below it?
static bool is_open_at(const TextPage *page, Span before) {
  const Token *next = &page->tokens.items[before.end];
  return next->line == next[-1].line + 1 && !ends_with_stop(page, before) && !next->tabulated &&
         page_skip_markup(page, before) < before.end;
}

static bool starts_small(const TextPage *page, int at) {
  const Token *token =
      &page->tokens.items[page_skip_markup(page, (Span){at, tokens_line_end(&page->tokens, at)})];
  return token->line == page->tokens.items[at].line && token->kind == TOKEN_WORD &&
         !token->capital && token[1].symbol != ')';
}

static bool is_clue(const Sentence *sentence) {
  return is_sure(sentence) && sentence->parses->meaning->uses & (USES_GUESS | USES_FEEDBACK);
}

// A sentence goes on over a line's end if it parses so, and its lines do not by themselves.
static Status parse_at(Cutter *cutter, int first, Sentence *sentence) {
  const TextPage *page = &cutter->parsed->page;
  Span span = {first, tokens_line_end(&page->tokens, first)};
  TRY(parse_within(cutter, span, sentence));
  Sentence joined = *sentence;
  bool may_stand_apart = false;
  for (int lines = 1; lines < MOST_WRAPPED_LINES && span.end < page->tokens.count; lines++) {
    bool is_whole = joined.parse_count && joined.span.end == span.end;
    bool may_go_on = is_whole ? starts_small(page, span.end) : joined.obstacle >= span.end;
    if (!may_go_on || !is_open_at(page, span))
      break;
    Span next = {span.end, tokens_line_end(&page->tokens, span.end)};
    Sentence alone = {0};
    if (is_whole)
      TRY(parse_within(cutter, next, &alone));
    if (is_clue(&alone) || (alone.parse_count && has_guess(&joined)))
      break;
    may_stand_apart |= alone.parse_count > 0;
    span.end = next.end;
    TRY(add_parses(cutter, CATEGORY_SENTENCE, span, sentence->language, -1, &joined));
    if (joined.span.end > next.first && (!may_stand_apart || ends_with_stop(page, joined.span)))
      *sentence = joined;
  }
  return STATUS_OK;
}

static bool is_link(Cutter *cutter, const Sentence *sentence, int at) {
  return chart_longest(&cutter->parsed->chart, sentence->language, CATEGORY_LINK,
                       (Span){at, at + 1});
}

// A line that parses may be only the head or the tail of a wrapped sentence that does not.
static bool belong_together(Cutter *cutter, const Sentence *head, const Sentence *tail) {
  const TextPage *page = &cutter->parsed->page;
  const Token *next = token_at(cutter, page_skip_markup(page, tail->span));
  bool on_one_line = !token_opens_line(token_at(cutter, tail->span.first));
  if (on_one_line && head->parse_count)
    return !ends_with_stop(page, head->span) && !has_guess(tail) && !next->capital;
  if (on_one_line)
    return !tail->parse_count && markup_is_ornament(page, tail->span);
  if ((head->parse_count && tail->parse_count) || has_guess(tail) ||
      !is_open_at(page, head->span) || !starts_small(page, tail->span.first))
    return false;
  int line_start = head->span.end - 1;
  while (line_start > head->span.end - WRAP_WIDTH &&
         !token_opens_line(token_at(cutter, line_start)))
    line_start--;
  bool is_long = tokens_text(&page->tokens, (Span){line_start, head->span.end}).size >= WRAP_WIDTH;
  return (is_long && !has_guess(head)) ||
         is_link(cutter, head, page_trim(page, head->span).end - 1) ||
         is_link(cutter, head, page_skip_markup(page, tail->span));
}

static void learn_names(TextPage *page, const Term *term) {
  if (!term || !(term->uses & (USES(F_NAME) | USES(F_NAMES))))
    return;
  Text name;
  for (Span rest = term->span;
       term->function == F_NAMES && page->name_count < PIN_MAX_SYMBOLS &&
       shape_next_name(page, &rest, &page->sheet_symbols[page->name_count], &name);)
    page->names[page->name_count++] = name;
  if (term->function == F_NAME && page->name_count < PIN_MAX_SYMBOLS)
    page->names[page->name_count++] =
        tokens_text(&page->tokens, page_trim(page, term->arguments[1]->span));
  for (int i = 0; i < MOST_ARGUMENTS; i++)
    learn_names(page, term->arguments[i]);
}

// Legends and headers bear on how the lines after them are parsed.
static void learn(Cutter *cutter, const Sentence *sentence) {
  const Parse *best = NULL;
  for (const Parse *own = sentence->parses; own && own < sentence->parses + sentence->parse_count;
       own++)
    if (own->meaning->uses & (USES(F_NAME) | USES(F_NAMES) | USES(F_HEADING)) &&
        (!best || own->cost < best->cost))
      best = own;
  if (!best)
    return;
  learn_names(&cutter->parsed->page, best->meaning);
  if (best->meaning->uses & USES(F_HEADING) &&
      token_opens_line(token_at(cutter, sentence->span.end)))
    table_mark(&cutter->parsed->chart, sentence->language, best->meaning, sentence->span);
}

static Status add_sentence(Cutter *cutter, Sentence sentence) {
  ParsedText *parsed = cutter->parsed;
  Sentence *last = parsed->count ? &parsed->sentences[parsed->count - 1] : NULL;
  bool both_unread = last && !last->parse_count && !sentence.parse_count;
  if (last && ((both_unread && parsed->count > MOST_KEPT_APART) ||
               belong_together(cutter, last, &sentence))) {
    int obstacle = last->parse_count ? sentence.obstacle : last->obstacle;
    *last = (Sentence){{last->span.first, sentence.span.end}, NULL, obstacle, 0, last->language};
    return STATUS_OK;
  }
  learn(cutter, &sentence);
  TRY(budget_grow(cutter->arena.budget, &parsed->sentences, &cutter->capacity, parsed->count + 1,
                  sizeof sentence));
  parsed->sentences[parsed->count++] = sentence;
  parsed->token_count += sentence.parse_count ? sentence.span.end - sentence.span.first : 0;
  return STATUS_OK;
}

Status sentences_parse(Budget *budget, Text text, int language, ParsedText *parsed) {
  TextPage *page = &parsed->page;
  TRY(tokens_read(budget, text, &page->tokens));
  TRY(budget_prepay(budget, (size_t)page->tokens.count * WORK_PER_TOKEN));
  markup_find(page);
  parsed->chart =
      (Chart){budget, page, .allowance = STEPS_FOR_ANY_TEXT + STEPS_PER_BYTE * text.size};
  parsed->sentences = NULL;
  parsed->token_count = 0;
  parsed->count = parsed->languages = 0;
  for (int i = 0; grammar_at(i); i++)
    parsed->languages |= language < 0 || i == language || i == 0 ? 1U << i : 0;
  Cutter cutter = {parsed, .arena = {.budget = budget}, .terms_left = MOST_TERMS};
  count_words(&cutter, (Span){0, page->tokens.count}, cutter.votes);
  if (language >= 0)
    cutter.votes[language] = INT32_MAX;
  parsed->language = take_language(&cutter, cutter.votes, &(uint32_t){parsed->languages});
  for (Sentence sentence = {0}; sentence.span.end < page->tokens.count;) {
    TRY(parse_at(&cutter, sentence.span.end, &sentence));
    TRY(add_sentence(&cutter, sentence));
  }
  return STATUS_OK;
}

bool sentence_mentions(ParsedText *parsed, const Sentence *sentence, Category category) {
  uint32_t languages = 1U << sentence->language | 1U << parsed->language;
  for (Span rest = sentence->span; rest.first < rest.end; rest.first++)
    for (uint32_t left = languages; left && !parsed->page.tokens.items[rest.first].markup;
         left &= left - 1)
      if (budget_spend(parsed->chart.budget, WORK_PER_TOKEN) != STATUS_OK ||
          chart_longest(&parsed->chart, lowest_bit(left), category, rest))
        return true;
  return !parsed->chart.allowance;
}
