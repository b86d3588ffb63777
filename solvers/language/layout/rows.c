// Which text is whose feedback? And which unread sentences set out to be clues?
#include "solvers/language/draft.h"

// Words that lean on the sentence before.
enum { GOES_ON = THEY | OTHER | AMONG | REST | PAIR | DENIED };

static void refuse_lacking(Draft *draft, const ClueRow *row) {
  draft_refuse(draft, STATUS_INVALID_TEXT, row->span, MESSAGE("text.no_feedback"));
}

static void refuse_orphan(Draft *draft, const ClueRow *orphan) {
  draft_refuse(draft, STATUS_INVALID_TEXT, orphan->words, MESSAGE("text.no_guess_for_feedback"));
}

static void give(ClueRow *row, const ClueRow *feedback) {
  row->words = feedback->words;
  row->wording = feedback->wording;
}

// Feedback that stands apart is all below its guesses or all above them.
static void pair(Draft *draft, ClueRow *row, const ClueRow *feedback, int direction) {
  if (draft->rows.direction == -direction)
    refuse_orphan(draft, feedback);
  draft->rows.direction = direction;
  give(row, feedback);
}

static void skip_answered(Rows *rows) {
  while (rows->first_waiting < rows->count && rows->items[rows->first_waiting].wording)
    rows->first_waiting++;
}

// A log may echo a guess, or repeat it beside its feedback.
static ClueRow *find_waiting(Rows *rows, const char *guess) {
  for (ClueRow *row = rows->items + rows->first_waiting; row < rows->items + rows->count; row++)
    if (!row->wording && strcmp(row->guess, guess) == 0)
      return row;
  return NULL;
}

// NULL if there is no room.
static ClueRow *open_row(Draft *draft, const Statement *guess) {
  Rows *rows = &draft->rows;
  int most = draft->setting->max_clues;
  if (rows->count == (size_t)most) {
    draft_refuse(draft, STATUS_OVER_LIMIT, guess->span,
                 MESSAGE("text.too_many_guesses", ARG("limit", most)));
    return NULL;
  }
  if (budget_grow(draft->arena.budget, &rows->items, &rows->capacity, rows->count + 1,
                  sizeof(ClueRow)) != STATUS_OK)
    return NULL;
  const ClueRow *waiting = &rows->items[rows->first_waiting];
  bool was_passed_over = rows->first_waiting && rows->first_waiting < rows->count &&
                         waiting[-1].words.first > waiting->span.first;
  if (was_passed_over) // several guesses stood together, and not all had their feedback
    refuse_lacking(draft, waiting);
  rows->items[rows->count] = (ClueRow){guess->symbols, .span = guess->span};
  return &rows->items[rows->count++];
}

static void add_guess(Draft *draft, const Statement *guess, const ClueRow *feedback) {
  Rows *rows = &draft->rows;
  const Token *first = draft_token(draft, guess->span.first);
  bool is_announced =
      !token_opens_line(first) && (first[-1].kind == TOKEN_WORD || first[-1].symbol == ':');
  bool may_be_echo = feedback->wording || (is_announced && rows->first_waiting + 1 == rows->count);
  ClueRow *row = may_be_echo ? find_waiting(rows, guess->symbols) : NULL;
  if (!row && !(row = open_row(draft, guess)))
    return;
  rows->open = feedback->wording ? row : NULL;
  if (feedback->wording)
    give(row, feedback);
  else if (rows->first_orphan < rows->orphan_count)
    pair(draft, row, &rows->orphans[rows->first_orphan++], -1);
  else if (rows->heading.wording)
    give(row, &rows->heading);
  rows->heading_is_idle &= row->wording != rows->heading.wording;
}

// "Bulls: 1" may be followed by "Cows: 2", but a whole clue is not followed by more of it.
static bool may_go_on(const Draft *draft, const ClueRow *row, const ClueRow *more) {
  uint32_t gap =
      draft_token(draft, more->words.first)->line - draft_token(draft, row->words.end - 1)->line;
  if (gap != 1)
    return !gap;
  bool leans = more->wording->tallies->verdict & GOES_ON;
  bool is_cut_short = row->guess && page_is_among(&draft->parsed->page, row->words.end, ",;");
  Response before;
  if (leans || is_cut_short || !feedback_resolve(row->wording, draft->scene.layout.length, &before))
    return true;
  bool is_lone = before.lone_good || before.lone_place || before.lone_peg;
  bool stands_apart = !row->guess || row->words.first >= row->span.end;
  return is_lone && stands_apart;
}

static bool go_on(Draft *draft, ClueRow *row, const ClueRow *more) {
  Wording joined = *row->wording;
  if (!may_go_on(draft, row, more) || !feedback_extend(&joined, more->wording))
    return false;
  Wording *kept = arena_alloc(&draft->arena, sizeof *kept);
  if (!kept)
    return false;
  *kept = joined;
  row->wording = kept;
  row->words.end = more->words.end;
  return true;
}

static void add_feedback(Draft *draft, const ClueRow *feedback, bool heads) {
  Rows *rows = &draft->rows;
  if (feedback_verdicts(feedback->wording) & EACH_GUESS) {
    if (heads || rows->first_waiting == rows->count) {
      if (rows->heading_is_idle)
        refuse_orphan(draft, &rows->heading);
      rows->heading = *feedback;
      rows->heading_is_idle = true;
    }
    for (size_t i = rows->first_waiting; !heads && i < rows->count; i++)
      if (!rows->items[i].wording)
        give(&rows->items[i], feedback);
    rows->open = NULL;
  } else if (rows->open && go_on(draft, rows->open, feedback)) {
    return;
  } else if (rows->first_waiting < rows->count) {
    rows->open = &rows->items[rows->first_waiting];
    pair(draft, rows->open, feedback, 1);
  } else if (rows->orphan_count < PIN_MAX_CLUES &&
             budget_grow(draft->arena.budget, &rows->orphans, &rows->orphan_capacity,
                         rows->orphan_count + 1, sizeof *feedback) == STATUS_OK) {
    rows->open = &rows->orphans[rows->orphan_count++];
    *rows->open = *feedback;
  } else {
    refuse_orphan(draft, feedback);
  }
}

void rows_add(Draft *draft, size_t sentence) {
  Rows *rows = &draft->rows;
  const TextPage *page = &draft->parsed->page;
  Span words = page_trim(page, draft->parsed->sentences[sentence].span);
  const Statement *first = draft->outcomes[sentence].statements;
  bool has_clue = false;
  for (const Statement *own = first; own; own = own->next) {
    if (own->kind != F_CLUE)
      continue;
    ClueRow feedback = {.words = own->span, .wording = own->feedback};
    bool has_guess = false;
    for (; first != own; first = first->next)
      if (first->kind == F_GUESS) {
        add_guess(draft, first, &feedback);
        has_guess = true;
      }
    bool is_for_earlier = own->feedback && feedback_verdicts(own->feedback) & EACH_GUESS &&
                          rows->first_waiting < rows->count;
    if (own->feedback && (!has_guess || is_for_earlier))
      add_feedback(draft, &feedback, !has_guess && page_is_among(page, words.end - 1, ":"));
    skip_answered(rows);
    has_clue = true;
  }
  if (has_clue)
    rows->sentences =
        (Span){rows->sentences.end ? rows->sentences.first : (int)sentence, (int)sentence + 1};
  else
    rows->open = NULL;
}

Span rows_opening(ParsedText *parsed, const Sentence *sentence) {
  Span longest = {0, 0};
  if (!chart_may_start(&parsed->chart, sentence->language, CATEGORY_OPENING, sentence->span))
    return longest;
  const ChartEdge *edge =
      chart_parse(&parsed->chart, sentence->language, CATEGORY_OPENING, sentence->span);
  for (size_t most = 0; edge; edge = edge->next) {
    Spelling guess = guess_spelling(&parsed->page, edge->meaning->span);
    size_t merit =
        guess.size + (script_of(&guess) == SCRIPT_DIGITS && guess.size > 2 ? ALPHABET_MAX : 0);
    longest = merit > most ? edge->meaning->span : longest;
    most = MAX(most, merit);
  }
  return longest;
}

static void refuse_length(Draft *draft, Span guess, size_t size) {
  size_t length = (size_t)draft->scene.layout.length;
  size_t most = (size_t)draft->setting->max_length;
  const char *id = draft->length_stated || draft->setting->length ? "text.guess_length.stated"
                                                                  : "text.guess_length";
  if (size > most && length >= most)
    draft_refuse(draft, STATUS_OVER_LIMIT, guess,
                 MESSAGE("text.long_guess", ARG("count", size), ARG("limit", most)));
  const char *remedy = size > length + 1 ? "advice.one_length.line_ends" : "advice.one_length";
  if (size < length && draft->scene.layout.script == SCRIPT_DIGITS)
    remedy = "advice.one_length.zeros";
  Message advice = MESSAGE(remedy, ARG("advice", MESSAGE("advice.line_ends")));
  draft_refuse(draft, STATUS_INVALID_TEXT, guess,
               MESSAGE(id, ARG("count", size), ARG("length", length), ARG("advice", advice)));
}

static bool any_parse_uses(const Sentence *sentence, uint32_t functions) {
  for (int i = 0; i < sentence->parse_count; i++)
    if (sentence->parses[i].meaning->uses & functions)
      return true;
  return false;
}

// A whole clue with a remark after it is flagged, as the remark may be a condition.
static bool has_remark(ParsedText *parsed, const Sentence *sentence) {
  const ChartEdge *edge =
      chart_parse(&parsed->chart, sentence->language, CATEGORY_SENTENCE, sentence->span);
  bool found = false;
  for (; edge && !sentence->parse_count; edge = edge->next)
    found |= edge->meaning->uses & USES_FEEDBACK && edge->end + 1 < sentence->span.end &&
             page_is_among(&parsed->page, edge->end, ",;(") &&
             parsed->page.tokens.items[edge->end + 1].kind != TOKEN_DIGITS;
  return found;
}

static void refuse_words(Draft *draft, const Sentence *sentence) {
  Span culprit = {sentence->obstacle, sentence->obstacle + 1};
  if (sentence->parse_count || culprit.first >= sentence->span.end) {
    draft_refuse(draft, STATUS_INVALID_TEXT, sentence->span, MESSAGE("text.unclear_clue"));
    return;
  }
  Excerpt clue = draft_quote(draft, sentence->span);
  draft_refuse(draft, STATUS_INVALID_TEXT, culprit,
               MESSAGE("text.unknown_word", ARG("clue", clue.string)));
}

// Refuses an unread sentence that sets out to be a clue. True if it is one, refused or not.
static bool check_unread(Draft *draft, size_t index) {
  const Sentence *sentence = &draft->parsed->sentences[index];
  Layout layout = draft->scene.layout;
  Span misfit = draft->outcomes[index].misfit;
  Span opening = rows_opening(draft->parsed, sentence);
  Spelling guess = guess_spelling(&draft->parsed->page, misfit);
  bool is_further_guess =
      misfit.first >= opening.end && script_of(&guess) == layout.script &&
      guess_spelling(&draft->parsed->page, opening).size == (size_t)layout.length;
  Span span = is_further_guess || !opening.end ? misfit : opening;
  guess = guess_spelling(&draft->parsed->page, span);
  Script script = script_of(&guess);
  size_t digits = 0;
  for (const char *c = guess.symbols; *c; c++)
    digits += is_digit(*c);
  bool suits = (script == layout.script &&
                (script == SCRIPT_DIGITS || !(symbols_of(guess.symbols) & SYMBOLS_LOWER))) ||
               guess.boxed;
  bool has_figures = any_parse_uses(sentence, USES(F_FIGURE) | USES(F_TALLY));
  bool is_as_long = guess.size == (size_t)layout.length;
  bool has_guess_size = guess.size > 2 || layout.length <= 3;
  bool is_credible = digits || has_figures || draft->rows.count || draft->scene.alphabet;
  bool is_misfit = misfit.first == span.first && misfit.end == span.end;
  bool has_slip = 2 * digits > guess.size ||
                  (layout.script == SCRIPT_DIGITS && any_parse_uses(sentence, USES(F_FIGURE)));
  if (suits && !is_as_long && misfit.end && has_guess_size && is_credible)
    refuse_length(draft, span, guess.size);
  else if (is_as_long && suits && span.first == opening.first && misfit.first != span.first &&
           has_remark(draft->parsed, sentence))
    return true;
  else if (is_as_long && suits && !is_misfit)
    refuse_words(draft, sentence);
  else if (is_as_long && misfit.end && has_slip)
    draft_refuse(draft, STATUS_INVALID_TEXT, span,
                 MESSAGE("text.foreign_guess", FIELD("alphabet", "alphabet")));
  else
    return false;
  return true;
}

// Those among the clues, and those next to them.
static void check_all_unread(Draft *draft) {
  Span *run = &draft->rows.sentences;
  int count = (int)draft->parsed->count;
  bool has_run = run->end;
  for (int i = run->first; i < count; i++) {
    const SentenceOutcome *outcome = &draft->outcomes[i];
    bool is_clue = outcome_is_unread(outcome) && check_unread(draft, (size_t)i);
    run->end = is_clue ? MAX(run->end, i + 1) : run->end;
    if (has_run && i >= run->end && !outcome->is_ornament)
      break;
  }
  for (int i = run->first - 1; i >= 0; i--) {
    if (!draft->outcomes[i].is_ornament &&
        (draft->outcomes[i].statements || !check_unread(draft, (size_t)i)))
      break;
    run->first = i;
  }
}

static void resolve(Draft *draft, ClueRow *row) {
  const Wording *wording = row->wording;
  if (feedback_resolve(wording, draft->scene.layout.length, &row->response))
    return;
  Wording fewer = *wording;
  fewer.tally_count--;
  bool last_is_odd =
      fewer.tally_count > 1 && feedback_resolve(&fewer, draft->scene.layout.length, &row->response);
  if (last_is_odd)
    draft_refuse(draft, STATUS_INVALID_TEXT,
                 (Span){wording->tallies[fewer.tally_count].token, row->words.end},
                 MESSAGE("text.odd_count"));
  draft_refuse(draft, STATUS_INVALID_TEXT, row->words, MESSAGE("text.unclear_clue"));
}

void rows_finish(Draft *draft) {
  Rows *rows = &draft->rows;
  // A clue that is not read explains the faults that its loss has caused.
  Status later = draft->status;
  draft->status = later == STATUS_OVER_LIMIT ? later : STATUS_OK;
  if (draft->scene.layout.has_guesses)
    check_all_unread(draft);
  draft->status = draft->status == STATUS_OK ? later : draft->status;
  size_t answered = 0;
  FOR_EACH (ClueRow, row, rows->items, rows->count)
    if (row->wording) {
      resolve(draft, row);
      answered++;
      const Clue *clue = &row->response.clue;
      bool is_impossible = row->wording->in_figures &&
                           clue->exact.min + clue->misplaced.min > draft->scene.layout.length;
      draft->understood -= is_impossible; // so that a layout in which it can happen is better
    }
  if (answered && answered < rows->count)
    refuse_lacking(draft, &rows->items[rows->first_waiting]);
  if (rows->first_orphan < rows->orphan_count)
    refuse_orphan(draft, &rows->orphans[rows->first_orphan]);
  if (rows->heading_is_idle)
    refuse_orphan(draft, &rows->heading);
  draft->is_bare = rows->count && !answered;
}
