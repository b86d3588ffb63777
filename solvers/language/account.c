// Accounts for every line, and judges whether what is unread could change the answer.
#include "solvers/language/draft.h"
#include "solvers/pin/solve/solve.h"

// Warnings that can be spared stop here, to leave room for those that cannot.
enum { MOST_MILD_WARNINGS = REPORT_MAX_WARNINGS - 10 };

typedef struct {
  const Draft *draft;
  Span run;       // of sentences: the clues, with any header or legend
  bool by_custom; // the text does not say what its figures or signs mean
  bool has_counted, one_code_fits;
} Judge;

static LineKind kind_of(const Statement *own) {
  switch (own->kind) {
  case F_GUESS:
  case F_CLUE:
  case F_ROW:
    return LINE_CLUE;
  case F_DEFINE:
  case F_COLUMN:
  case F_HEADING:
  case F_NAME:
  case F_NAMES:
    return LINE_LEGEND;
  case F_DECLARE:
    if (own->number == SAYS_SCORING || own->number >= SAYS_POSITIONAL)
      return LINE_LEGEND;
    return own->number >= SAYS_LEADING_ZERO ? LINE_CONDITION : LINE_PROSE;
  default:
    return LINE_CONDITION;
  }
}

static unsigned states_of(const Statement *own) {
  static const uint8_t STATES[F_SLOT] = {
      [F_LENGTH] = STATES_LENGTH, [F_ALPHABET] = STATES_ALPHABET, [F_VARIETY] = STATES_ALPHABET,
      [F_NAME] = STATES_NAMES,    [F_NAMES] = STATES_NAMES,       [F_CLUE] = STATES_CLUES};
  bool of_repeats =
      own->kind == F_DECLARE && (own->number == SAYS_DISTINCT || own->number == SAYS_REPEATS);
  return of_repeats ? STATES_DISTINCT : STATES[own->kind];
}

static bool is_legend(const SentenceOutcome *outcome) {
  const Statement *own = outcome->statements;
  while (own && (own->kind == F_DECLARE || kind_of(own) != LINE_LEGEND))
    own = own->next;
  return own;
}

static Judge judge_of(const Draft *draft) {
  Judge judge = {draft, .run = draft->rows.sentences};
  for (size_t i = 0; i < draft->rows.count; i++)
    judge.by_custom |= draft->rows.items[i].wording && draft->rows.items[i].wording->by_custom;
  for (int i = 0; draft->rows.count && i < (int)draft->parsed->count; i++)
    if (is_legend(&draft->outcomes[i]))
      judge.run = (Span){MIN(judge.run.first, i), MAX(judge.run.end, i + 1)};
  while (judge.run.first > 0 && draft->outcomes[judge.run.first - 1].is_ornament)
    judge.run.first--; // a header may stand above a rule
  return judge;
}

static int count_cells(const Draft *draft, Span span) {
  int count = 0;
  for (int at = span.first; at < span.end; at++)
    count += token_is_alphanumeric(draft_token(draft, at));
  return count;
}

// Where figures or signs are read by custom, the text may say otherwise in unknown words.
static bool may_be_legend(const Judge *judge, int index) {
  const Draft *draft = judge->draft;
  const Sentence *sentence = &draft->parsed->sentences[index];
  bool may_be_header =
      index + 1 == judge->run.first && draft->rows.items->wording->in_figures &&
      count_cells(draft, sentence->span) ==
          count_cells(draft, draft->parsed->sentences[draft->rows.sentences.first].span);
  return may_be_header || sentence_mentions(draft->parsed, sentence, CATEGORY_SCORING);
}

static bool assumes_length(const Draft *draft) {
  return !draft->rows.count && !draft->length_stated && !draft->setting->length &&
         !draft->scene.memory.letters;
}

static bool may_change_the_rest(const Judge *judge, int index) {
  ParsedText *parsed = judge->draft->parsed;
  const Sentence *sentence = &parsed->sentences[index];
  if (judge->by_custom && may_be_legend(judge, index))
    return true;
  if (assumes_length(judge->draft) && sentence_mentions(parsed, sentence, CATEGORY_SIZED))
    return true;
  return sentence_mentions(parsed, sentence, CATEGORY_RISK) ||
         (sentence_mentions(parsed, sentence, CATEGORY_SHIFT) &&
          sentence_mentions(parsed, sentence, CATEGORY_FIGURE));
}

// Where one code fits the rest, a further condition could leave no other answer.
static bool is_excused(Judge *judge, int index) {
  const Draft *draft = judge->draft;
  Text text = tokens_text(&draft->parsed->page.tokens, draft->parsed->sentences[index].span);
  if (draft->setting->rules_given && text_starts_with(text, "Rule:"))
    return true; // an old sheet sums up a long list, which the request gives whole
  bool is_among_clues = index >= judge->run.first && index < judge->run.end;
  bool is_hopeless = judge->has_counted && !judge->one_code_fits;
  if (is_hopeless || draft->is_bare || is_among_clues || may_change_the_rest(judge, index))
    return false;
  if (!judge->has_counted) {
    uint64_t count = 0;
    Status status = pin_count_up_to(draft->setting->solving, &draft->puzzle, 2, &count);
    judge->one_code_fits = status == STATUS_OK && count == 1;
    judge->has_counted = true;
  }
  return judge->one_code_fits;
}

static void warn_about(const Draft *draft, Report *report, const char *code, Span span,
                       const char *id) {
  Span words = page_trim(&draft->parsed->page, span);
  if (report->warning_count < MOST_MILD_WARNINGS || strcmp(code, "unread_condition") == 0)
    report_warn(report, code,
                draft_token(draft, words.first < words.end ? words.first : span.first)->line,
                MESSAGE(id, ARG("text", draft_quote(draft, span).string)));
}

static void warn_of_rows(const Draft *draft, Report *report, Span sentence, size_t *next) {
  for (; *next < draft->rows.count && draft->rows.items[*next].span.first < sentence.end; ++*next) {
    const ClueRow *row = &draft->rows.items[*next];
    if (!row->wording || (*next && row[-1].wording == row->wording))
      continue;
    if (draft->puzzle.clues[*next].given == CLUE_PRESENT)
      warn_about(draft, report, "place_not_given", row->words, "text.place_not_given");
    if (draft_assumes_zero(draft, row))
      warn_about(draft, report, "count_not_given", row->words, "text.count_not_given");
  }
}

static void warn_of_slip(const Draft *draft, Report *report, const Sentence *sentence, int slip) {
  Text meant = grammar_spelling(sentence_correction(draft->parsed, sentence, slip));
  if (report->warning_count < MOST_MILD_WARNINGS)
    report_warn(report, "assumed_word", draft_token(draft, slip)->line,
                MESSAGE("text.assumed_word",
                        ARG("text", draft_quote(draft, (Span){slip, slip + 1}).string),
                        ARG("word", meant)));
}

// Adds the part of a sentence that stands on one line to the account of that line.
static Status enter(const Draft *draft, Span part, LineAccount said, Reading *reading,
                    size_t capacities[2]) {
  uint32_t number = draft_token(draft, part.first)->line;
  LineAccount *line = reading->line_count ? &reading->lines[reading->line_count - 1] : NULL;
  if (!line || line->line != number) {
    uint32_t first_unread = line ? line->first_unread + line->unread_count : 0;
    TRY(budget_grow(draft->arena.budget, &reading->lines, &capacities[0], reading->line_count + 1,
                    sizeof *line));
    line = &reading->lines[reading->line_count++];
    *line = (LineAccount){number, .first_unread = first_unread};
  }
  line->kind = MAX(line->kind, said.kind);
  line->states |= said.states;
  if (said.kind == LINE_CONDITION || said.kind == LINE_CLUE)
    line->states |= STATES_RULES;
  if (said.unread_count) {
    TRY(budget_grow(draft->arena.budget, &reading->unread, &capacities[1],
                    line->first_unread + line->unread_count + 1, sizeof(Text)));
    reading->unread[line->first_unread + line->unread_count++] =
        tokens_text(&draft->parsed->page.tokens, part);
  }
  return STATUS_OK;
}

static Status list_clues(const Draft *draft, Reading *reading) {
  Lines(*clues)[2] = budget_alloc(draft->arena.budget, draft->rows.count + 1, sizeof *clues);
  for (size_t i = 0; clues && i < draft->rows.count; i++) {
    clues[i][0] = draft_lines(draft, draft->rows.items[i].span);
    clues[i][1] = draft_lines(draft, draft->rows.items[i].words);
  }
  reading->clues = (const Lines(*)[2])clues;
  reading->language = draft->parsed->language;
  return draft->arena.budget->status;
}

Status draft_account(const Draft *draft, Report *report, Reading *reading) {
  Judge judge = judge_of(draft);
  if (draft->alphabet_assumed)
    report_warn(report, "alphabet_assumed", 0,
                MESSAGE("text.alphabet_assumed", ARG("symbols", draft->puzzle.alphabet.symbols),
                        FIELD("alphabet", "alphabet")));
  if (assumes_length(draft))
    report_warn(report, "length_assumed", 0,
                MESSAGE("text.length_assumed", ARG("count", draft->puzzle.length),
                        FIELD("length", "length")));
  size_t next_row = 0;
  size_t capacities[2] = {0, 0};
  uint32_t skipped_line = 0; // the last to have had its one warning
  const Tokens *tokens = &draft->parsed->page.tokens;
  for (int i = 0; i < (int)draft->parsed->count; i++) {
    const Sentence *sentence = &draft->parsed->sentences[i];
    const SentenceOutcome *outcome = &draft->outcomes[i];
    LineAccount said = {.unread_count = outcome_is_unread(outcome)};
    bool has_small_talk = false;
    for (const Statement *own = outcome->statements; own; own = own->next) {
      said.kind = (uint8_t)MAX(said.kind, kind_of(own));
      said.states |= (uint8_t)states_of(own);
      has_small_talk |= own->kind == F_DECLARE && own->number == SAYS_SMALL_TALK;
    }
    bool is_skipped = outcome_is_unread(outcome) || (has_small_talk && said.kind == LINE_PROSE);
    if (outcome_is_unread(outcome) && draft->setting->strict)
      return report_refuse(report, STATUS_INVALID_TEXT, token_place(tokens, sentence->span.first),
                           MESSAGE("text.strict",
                                   ARG("text", draft_quote(draft, sentence->span).string),
                                   FIELD("setting", "strict")));
    if (outcome_is_unread(outcome) && !is_excused(&judge, i))
      said.kind = LINE_UNREAD;
    if (outcome->statements && outcome->slip >= 0)
      warn_of_slip(draft, report, sentence, outcome->slip);
    warn_of_rows(draft, report, sentence->span, &next_row);
    for (Span part = {0, sentence->span.first}; (part.first = part.end) < sentence->span.end;) {
      part.end = MIN(sentence->span.end, tokens_line_end(tokens, part.first));
      if (is_skipped && tokens->items[part.first].line > skipped_line) {
        warn_about(draft, report, "skipped_line", part, "text.skipped");
        skipped_line = tokens->items[part.first].line;
      }
      if (draft->setting->wants_lines)
        TRY(enter(draft, part, said, reading, capacities));
    }
    if (said.kind == LINE_UNREAD)
      warn_about(draft, report, "unread_condition", sentence->span, "text.unread");
  }
  return draft->setting->wants_lines ? list_clues(draft, reading) : STATUS_OK;
}

Status draft_list_unread(const Draft *draft, Alternative *alternative) {
  size_t capacity = 0;
  for (size_t i = 0, last = 0; i < draft->parsed->count; i++) {
    Span span = draft->parsed->sentences[i].span;
    for (int at = span.first; outcome_is_unread(&draft->outcomes[i]) && at < span.end; at++) {
      if (draft_token(draft, at)->line == last)
        continue;
      TRY(budget_grow(draft->arena.budget, &alternative->unread, &capacity,
                      alternative->unread_count + 1, sizeof(size_t)));
      alternative->unread[alternative->unread_count++] = last = draft_token(draft, at)->line;
    }
  }
  return STATUS_OK;
}
