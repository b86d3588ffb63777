// Drafts a reading for each layout that the text suggests, and for each choice of senses. The
// solver drops those that leave no code. If several remain, the text is refused.
#include "solvers/language/read.h"

#include <math.h>

#include "solvers/base/hash.h"
#include "solvers/language/draft.h"
#include "solvers/pin/solve/solve.h"

// Readings are solved to tell them apart only up to this many codes.
#define MOST_CODES_TRIED 1e7

enum { MOST_CODES_COMPARED = 20000, MOST_DRAFTS = 64, MOST_SENTENCES_DRAFTED = 200 * 1000 };

// The best drafts so far: equally good, and all different.
typedef struct {
  ParsedText parsed;
  const PuzzleSetting *setting;
  Draft *best[MAX_ALTERNATIVES];
  int count;
  const Draft *crowded_out; // one for which there was no room
  int drafts_left;
} Contest;

// Positive if `a` is the better layout. One that explains more of the text has the telling fault.
static int compare_layouts(const Draft *a, const Draft *b) {
  if (a->understood != b->understood)
    return a->understood - b->understood;
  if ((a->status == STATUS_OK) != (b->status == STATUS_OK))
    return a->status == STATUS_OK ? 1 : -1;
  bool other_length = a->puzzle.length != b->puzzle.length;
  bool both_have_guesses = a->scene.layout.has_guesses && b->scene.layout.has_guesses;
  if (a->status != STATUS_OK && both_have_guesses && other_length && a->faulty != b->faulty)
    return a->faulty - b->faulty; // the first guess sets the length
  if (a->cost != b->cost)
    return b->cost - a->cost;
  return a->status == STATUS_OK && other_length ? 0 : -1;
}

static Status try_layout(Contest *contest, Layout layout) {
  Budget *budget = contest->parsed.chart.budget;
  BudgetMark mark = budget_mark(budget);
  Draft *draft = draft_make(&contest->parsed, contest->setting, layout, (Choices){.count = 0});
  if (!draft)
    return budget->status;
  contest->drafts_left--;
  int order = contest->count ? compare_layouts(draft, contest->best[0]) : 1;
  if (order > 0)
    contest->count = 0;
  if (order >= 0 && contest->count < MAX_ALTERNATIVES)
    contest->best[contest->count++] = draft;
  else if (order == 0)
    contest->crowded_out = draft;
  else
    budget_rewind(budget, mark);
  return STATUS_OK;
}

// Clues that explain the whole text leave only other lengths worth a draft. One row is no proof.
static bool rules_out(const Draft *best, const Layout *layout) {
  if (best->is_bare || !best->rows.count)
    return false;
  Script script = best->scene.layout.script;
  bool explains_all = best->status == STATUS_OK && best->understood >= best->parsed->token_count;
  if (best->rows.count == 1)
    return explains_all && script == SCRIPT_DIGITS && !layout->has_guesses;
  if (explains_all)
    return layout->script != script || !layout->has_guesses;
  return !layout->has_guesses && !best->rule_count;
}

static Status find_layouts(Contest *contest) {
  ParsedText *parsed = &contest->parsed;
  Layout layouts[MOST_LAYOUTS];
  int count = layouts_suggest(parsed, contest->setting, layouts);
  uint64_t likely = legend_likely_customs(parsed);
  for (Layout *layout = layouts; layout < layouts + count && contest->drafts_left > 0; layout++) {
    if (contest->count && rules_out(contest->best[0], layout))
      continue;
    uint64_t customs = layout->has_guesses ? likely : 0;
    do {
      layout->custom = customs ? &grammar_at(parsed->language)->customs[lowest_bit(customs)] : NULL;
      TRY(try_layout(contest, *layout));
    } while ((customs &= customs - 1) && contest->drafts_left > 0);
  }
  return STATUS_OK;
}

// Counts like an odometer. False after the last.
static bool next_choices(Choices *choices) {
  for (int i = choices->count; i < MOST_CHOICES; i++)
    choices->items[i].pick = 0;
  while (choices->count--) {
    Choice *last = &choices->items[choices->count];
    last->pick = (last->pick + 1) % last->options;
    if (last->pick) {
      choices->count = 0;
      return true;
    }
  }
  return false;
}

typedef struct {
  Draft *draft;
  int merit;            // the higher, the better
  uint64_t fingerprint; // of its solutions, or 0 if that is not known
} Candidate;

static Status set_rules(const Contest *contest, Draft *draft) {
  const PuzzleSetting *setting = contest->setting;
  return setting->set_rules(setting->context, &draft->puzzle,
                            (StatedRules){draft->rules, draft->rule_count});
}

static uint64_t hash_codes(const Puzzle *puzzle, const Solutions *found) {
  uint64_t hash = 0;
  for (size_t i = 0; i < found->kept; i++)
    hash = hash_add(hash, hash_text(text_of(code_text(puzzle, &found->codes[i]).string)));
  return hash_add(hash, 1);
}

// One that leaves a code beats any that leaves none, and then a first choice beats a fallback.
static Status weigh(const Contest *contest, Candidate *candidate) {
  enum { LEAVES_A_CODE = 4 * MOST_CHOICES };
  Draft *draft = candidate->draft;
  Budget *budget = contest->setting->solving;
  candidate->merit = -LEAVES_A_CODE;
  if (draft->status != STATUS_OK)
    return STATUS_OK;
  TRY(set_rules(contest, draft));
  candidate->merit = LEAVES_A_CODE - MIN(draft->fallbacks, LEAVES_A_CODE - 1);
  if (puzzle_log_space(&draft->puzzle) > log(MOST_CODES_TRIED))
    return STATUS_OK;
  BudgetMark mark = budget_mark(budget);
  Solutions found;
  TRY(solutions_init(&found, budget, MOST_CODES_COMPARED, MOST_CODES_COMPARED));
  TRY(pin_solve(&draft->puzzle, METHOD_AUTO, &found));
  candidate->merit -= solutions_found(&found) ? 0 : LEAVES_A_CODE;
  candidate->fingerprint = solutions_has_enough(&found) ? 0 : hash_codes(&draft->puzzle, &found);
  budget_rewind(budget, mark);
  return STATUS_OK;
}

typedef struct {
  Candidate items[MAX_ALTERNATIVES];
  int count;
} Shortlist;

static void shortlist_add(Shortlist *list, Candidate candidate) {
  if (candidate.merit > list->items->merit)
    list->count = 0;
  bool is_new = !list->count || (candidate.merit == list->items->merit && candidate.merit >= 0);
  for (int i = 0; i < list->count; i++)
    is_new &= !candidate.fingerprint || candidate.fingerprint != list->items[i].fingerprint;
  if (is_new && list->count < MAX_ALTERNATIVES)
    list->items[list->count++] = candidate;
}

static Status find_senses(Contest *contest, Shortlist *list) {
  for (int i = 0; i < contest->count; i++)
    for (Draft *draft = contest->best[i]; draft;) {
      Candidate candidate = {draft, 0, 0};
      Choices choices = draft->choices;
      TRY(weigh(contest, &candidate));
      shortlist_add(list, candidate);
      if (!next_choices(&choices))
        break;
      if (contest->drafts_left-- <= 0) {
        *list = (Shortlist){{{draft, 0, 0}}, 1};
        draft_refuse(draft, STATUS_INVALID_TEXT, choices.items->span, MESSAGE("text.senses"));
        return STATUS_OK;
      }
      draft = draft_make(&contest->parsed, contest->setting, draft->scene.layout, choices);
    }
  return contest->parsed.chart.budget->status;
}

// The first choice in which two drafts differ.
static Choice find_difference(const Draft *a, const Draft *b) {
  for (int i = 0; a->puzzle.length == b->puzzle.length && i < a->choices.count; i++)
    if (a->choices.items[i].pick != b->choices.items[i].pick)
      return a->choices.items[i];
  return (Choice){ASK_LAYOUT, .span = a->parsed->sentences[a->rows.sentences.first].span};
}

static const char *name_sense(const Draft *draft, Choice choice) {
  switch (choice.question) {
  case ASK_COUNTS:
    return choice.pick ? "text.sense.beside" : "text.sense.among";
  case ASK_SYMBOLS:
    return "text.sense.symbols";
  case ASK_LAYOUT:
    if (!draft->rows.count)
      return "text.sense.length";
    return draft->is_bare ? "text.sense.bare" : "text.sense.scored";
  default:
    return "text.sense.sentence";
  }
}

static Status offer(const Shortlist *list, Reading *reading) {
  static const char *const QUESTIONS[] = {[ASK_LAYOUT] = "text.layouts",
                                          [ASK_SENTENCE] = "text.senses",
                                          [ASK_COUNTS] = "text.counts",
                                          [ASK_SYMBOLS] = "text.symbols",
                                          [ASK_FALLBACK] = "text.senses"};
  Draft *first = list->items->draft;
  for (int i = 0; i < list->count; i++) {
    Draft *draft = list->items[i].draft;
    Choice choice = find_difference(draft, list->items[!i].draft);
    Message detail = MESSAGE(name_sense(draft, choice), ARG("length", draft->puzzle.length),
                             ARG("symbols", draft->puzzle.alphabet.symbols),
                             ARG("text", draft_quote(draft, choice.span).string));
    Alternative *alternative = &reading->alternatives[reading->alternative_count++];
    *alternative = (Alternative){message_copy(&draft->arena, detail), .puzzle = &draft->puzzle};
    TRY(draft_list_unread(draft, alternative));
  }
  Choice choice = find_difference(first, list->items[1].draft);
  bool lacks_length = choice.question == ASK_LAYOUT && !first->rows.count;
  draft_refuse(first, STATUS_INVALID_TEXT, choice.span,
               MESSAGE(lacks_length ? "text.no_length" : QUESTIONS[choice.question],
                       FIELD("length", "length"), FIELD("alphabet", "alphabet")));
  return STATUS_OK;
}

static Status parse_text(Budget *budget, Report *report, Text text, Contest *contest) {
  const PuzzleSetting *setting = contest->setting;
  TextPage *page = &contest->parsed.page;
  page->signs = setting->alphabet ? alphabet_symbols(setting->alphabet) & SYMBOLS_SPECIAL : 0;
  page->name_count = 0;
  page->has_words = setting->words_given;
  memset(page->sheet_symbols, 0, sizeof page->sheet_symbols);
  for (int i = 0; setting->alphabet && setting->names && i < setting->alphabet->size; i++)
    if (setting->names[i])
      page->names[page->name_count++] = text_of(setting->names[i]);
  Status status = sentences_parse(budget, text, setting->language, &contest->parsed);
  if (status == STATUS_CAP_REACHED)
    return report_refuse(report, STATUS_OVER_LIMIT, NOWHERE, MESSAGE("text.too_long"));
  contest->count = 0;
  contest->crowded_out = NULL;
  contest->drafts_left =
      (int)MIN(MOST_DRAFTS, 2 + MOST_SENTENCES_DRAFTED / (contest->parsed.count + 1));
  return status;
}

Status puzzle_read(Budget *budget, Report *report, Text text, const PuzzleSetting *setting,
                   Puzzle *puzzle, Reading *reading) {
  *reading = (Reading){0};
  puzzle->names = setting->names;
  TRY(budget_prepay(budget, text.size));
  while (text.size && (text_end(text)[-1] == ' ' || text_end(text)[-1] == '\n'))
    text.size--;
  if (plain_read(text, setting, puzzle) == STATUS_OK)
    return setting->set_rules(setting->context, puzzle, reading->rules);
  Contest contest;
  contest.setting = setting;
  TRY(parse_text(budget, report, text, &contest));
  TRY(find_layouts(&contest));
  if (contest.crowded_out && compare_layouts(contest.crowded_out, contest.best[0]) == 0)
    return report_refuse(report, STATUS_INVALID_TEXT, text_place(text, text.data),
                         MESSAGE("text.no_length", FIELD("length", "length")));
  Shortlist list = {{{contest.best[0], 0, 0}}, 0};
  if (contest.count > 1 || list.items->draft->choices.count)
    TRY(find_senses(&contest, &list));
  if (list.items->draft->status == STATUS_OK) // last, so that the warnings are this draft's
    TRY(set_rules(&contest, list.items->draft));
  if (list.count > 1)
    TRY(offer(&list, reading));
  const Draft *draft = list.items->draft;
  if (draft->status != STATUS_OK) {
    bool has_place = draft->faulty >= 0 || draft->status == STATUS_INVALID_TEXT;
    Place place =
        has_place ? token_place(&contest.parsed.page.tokens, MAX(draft->faulty, 0)) : NOWHERE;
    return report_refuse(report, draft->status, place, draft->fault);
  }
  puzzle_copy(puzzle, &draft->puzzle);
  reading->rules = (StatedRules){draft->rules, draft->rule_count};
  return draft_account(draft, report, reading);
}
