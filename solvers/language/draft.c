// Picks a meaning for each sentence, and gathers what they state.
#include "solvers/language/draft.h"

#include "solvers/language/layout/markup.h"

// What these declare holds for the lines before them too, so they are read first.
static const uint32_t STAGES[] = {[1] = USES(F_ALPHABET) | USES(F_DEFINE) | USES(F_NAME) |
                                        USES(F_NAMES) | USES(F_CALL),
                                  [2] = USES(F_COLUMN) | USES(F_HEADING)};

enum { MOST_SENSES = 8, ORPHAN_COST = 2, BARE_WORD_COST = 3, OPTION_COST = 1 };

Excerpt draft_quote(const Draft *draft, Span span) {
  const TextPage *page = &draft->parsed->page;
  Span words = page_trim(page, span);
  words.end -= words.end - words.first > 1 && page_is_among(page, words.end - 1, ".。");
  return text_excerpt(tokens_text(&page->tokens, words.first < words.end ? words : span));
}

void draft_refuse(Draft *draft, Status status, Span span, Message message) {
  if (draft->status != STATUS_OK)
    return;
  Excerpt text = draft_quote(draft, span);
  Argument arguments[8] = {ARG("text", text.string)};
  for (size_t i = 0; message.arguments[i].name; i++) {
    assert(i + 2 < COUNT_OF(arguments));
    arguments[i + 1] = message.arguments[i];
  }
  draft->status = status;
  draft->fault = message_copy(&draft->arena, (Message){message.id, arguments});
  draft->faulty =
      span.first < span.end ? MIN(page_skip_markup(&draft->parsed->page, span), span.end - 1) : -1;
}

int draft_choose(Draft *draft, Question question, int options, Span span) {
  if (options > 1 && draft->choices.count == MOST_CHOICES)
    draft_refuse(draft, STATUS_INVALID_TEXT, span, MESSAGE("text.senses"));
  if (options < 2 || draft->choices.count == MOST_CHOICES)
    return 0;
  Choice *choice = &draft->choices.items[draft->choices.count++];
  *choice = (Choice){question, choice->pick, options, span};
  draft->fallbacks += question == ASK_FALLBACK && choice->pick;
  return choice->pick;
}

void draft_add_rule(Draft *draft, Span span, const Rule *rule) {
  size_t most = draft->setting->max_rules;
  if (draft->rule_count == most)
    draft_refuse(draft, STATUS_OVER_LIMIT, span,
                 MESSAGE("text.too_many_rules", ARG("limit", most)));
  if (draft->rule_count == most ||
      budget_grow(draft->arena.budget, &draft->rules, &draft->rule_capacity, draft->rule_count + 1,
                  sizeof *draft->rules) != STATUS_OK)
    return;
  Lines lines = draft_lines(draft, span);
  StatedRule *stated = &draft->rules[draft->rule_count++];
  *stated = rule ? (StatedRule){*rule, .last_line = lines.last}
                 : (StatedRule){.json = tokens_text(&draft->parsed->page.tokens, span), lines.last};
  stated->rule.line = lines.first;
}

static uint8_t stage_of(const Parse *parse) {
  uint8_t stage = COUNT_OF(STAGES) - 1;
  while (stage && !(parse->meaning->uses & STAGES[stage]))
    stage--;
  return stage;
}

// Feedback is likelier where a guess waits for some, a word alone is seldom a guess, and a row of
// bare codes after the clues is the answers to pick from.
static int cost_in_context(const Draft *draft) {
  const Scene *scene = &draft->scene;
  bool is_awaited = draft->rows.first_waiting < draft->rows.count;
  int orphan_cost = draft->rows.open ? 1 : ORPHAN_COST;
  bool guesses_are_words = scene->layout.script != SCRIPT_DIGITS && !scene->alphabet;
  int cost = scene->cost;
  bool has_guess = false;
  for (const Statement *own = scene->statements; own; own = own->next) {
    has_guess |= own->kind == F_GUESS;
    if (own->kind != F_CLUE)
      continue;
    if (own->feedback && !has_guess && !(feedback_verdicts(own->feedback) & EACH_GUESS))
      cost += is_awaited ? -1 : orphan_cost;
    if (!own->feedback && guesses_are_words)
      cost += BARE_WORD_COST;
    if (!own->feedback && draft->rows.first_waiting && own->next)
      cost += OPTION_COST;
    has_guess = false;
  }
  return cost;
}

// The cheapest parses that make sense, and say different things.
typedef struct {
  const Parse *items[MOST_SENSES];
  uint64_t fingerprints[MOST_SENSES];
  int count; // more than MOST_SENSES if they did not fit
  int cost;
} Senses;

static void add_sense(Senses *senses, const Parse *parse, int cost, uint64_t fingerprint) {
  if (senses->count && cost > senses->cost)
    return;
  if (cost < senses->cost)
    senses->count = 0;
  senses->cost = cost;
  for (int i = 0; i < MIN(senses->count, MOST_SENSES); i++)
    if (senses->fingerprints[i] == fingerprint)
      return;
  if (senses->count < MOST_SENSES) {
    senses->items[senses->count] = parse;
    senses->fingerprints[senses->count] = fingerprint;
  }
  senses->count++;
}

// Leaves the scene as it was.
static Senses find_senses(Draft *draft, size_t index, bool any_stage) {
  const Sentence *sentence = &draft->parsed->sentences[index];
  SentenceOutcome *outcome = &draft->outcomes[index];
  Scene *scene = &draft->scene;
  Arena arena = draft->arena;
  Memory memory = scene->memory;
  SymbolSet alphabet = scene->alphabet;
  int pegs = scene->palette.count;
  Senses senses = {.count = 0};
  for (int i = 0; i < sentence->parse_count; i++) {
    const Parse *parse = &sentence->parses[i];
    if (!any_stage && stage_of(parse) != outcome->stage)
      continue;
    BudgetMark mark = budget_mark(arena.budget);
    scene_evaluate(scene, parse->meaning);
    if (scene->misfit.first >= outcome->misfit.first && scene->misfit.end > outcome->misfit.end)
      outcome->misfit = scene->misfit;
    if (!scene->failed)
      add_sense(&senses, parse, parse->cost + cost_in_context(draft) + scene->disagrees,
                sentence->parse_count > 1 ? scene_fingerprint(scene) : 0);
    budget_rewind(arena.budget, mark);
    draft->arena = arena;
    scene->memory = memory;
    scene->alphabet = alphabet;
    scene->palette.count = pegs;
  }
  return senses;
}

static void disagree(Draft *draft, Span sentence, const char *field) {
  draft_refuse(draft, STATUS_INVALID_TEXT, sentence,
               MESSAGE("text.disagrees", ARG("setting", field)));
}

// Of two alphabets that a text gives, the narrower holds.
static void adopt_alphabet(Draft *draft, Span sentence, SymbolSet symbols) {
  SymbolSet known = draft->scene.alphabet;
  if (symbols != known && (draft->setting->alphabet || (symbols & ~known && known & ~symbols)))
    disagree(draft, sentence, "alphabet");
  draft->scene.alphabet &= symbols;
}

static void adopt_names(Draft *draft, Span names) {
  Peg peg = {.colour = 0};
  while (shape_next_name(&draft->parsed->page, &names, &peg.letter, &peg.name)) {
    bool is_quoted = peg.name.size > 2 && *peg.name.data == '"' && text_end(peg.name)[-1] == '"';
    const char *unquoted = is_quoted ? settings_unquote(&draft->arena, peg.name) : NULL;
    if (unquoted)
      peg.name = text_of(unquoted);
    palette_letter(&draft->scene.palette, peg);
  }
}

// A header outweighs what a sentence says of the columns.
static void adopt_column(Legend *legend, const Statement *column, bool opens) {
  if (opens && (column->kind == F_HEADING || column->number <= 1)) {
    legend->column_count = 0;
    memset(legend->columns, 0, sizeof legend->columns);
  }
  int number = column->number ? column->number : legend->column_count + 1;
  if (!column->verdict || number > MAX_COLUMNS)
    return;
  legend->columns[number - 1] = column->verdict;
  legend->column_count = MAX(legend->column_count, number);
}

static void adopt_declarations(Draft *draft, Span sentence, const Statement *first,
                               uint32_t kinds) {
  Scene *scene = &draft->scene;
  int columns = 0;
  for (const Statement *own = first; own; own = own->next) {
    Function kind = own->kind < 32 && kinds & USES(own->kind) ? own->kind : F_TRUE;
    if (kind == F_ALPHABET)
      adopt_alphabet(draft, sentence, symbols_of(own->symbols));
    else if (kind == F_DEFINE)
      legend_define(&scene->legend, own->key, own->verdict);
    else if (kind == F_NAME)
      palette_letter(&scene->palette, (Peg){tokens_text(&scene->page->tokens, own->span),
                                            own->number, *own->symbols});
    else if (kind == F_NAMES)
      adopt_names(draft, own->span);
    else if (kind == F_COLUMN || kind == F_HEADING)
      adopt_column(&scene->legend, own, !columns++);
  }
}

static void read_stage(Draft *draft, uint8_t stage) {
  for (size_t i = 0; i < draft->parsed->count; i++) {
    const Sentence *sentence = &draft->parsed->sentences[i];
    bool may_declare = false;
    for (int k = 0; k < sentence->parse_count; k++)
      may_declare |= stage_of(&sentence->parses[k]) == stage;
    if (!may_declare || draft->outcomes[i].stage)
      continue;
    Senses senses = find_senses(draft, i, true);
    if (senses.count != 1 || stage_of(*senses.items) != stage)
      continue;
    draft->outcomes[i].stage = stage;
    scene_evaluate(&draft->scene, senses.items[0]->meaning);
    adopt_declarations(draft, sentence->span, draft->scene.statements, STAGES[1] | STAGES[2]);
  }
}

// After "G = green", a G in the feedback is a green peg.
static void define_named_colours(Scene *scene) {
  FOR_EACH (const Peg, peg, scene->palette.pegs, scene->palette.count) {
    unsigned verdict = legend_verdict_of_peg(&scene->legend, *peg);
    if (verdict)
      legend_define(&scene->legend, legend_key_of((Text){&peg->letter, 1}), verdict);
  }
}

static void adopt_declaration(Draft *draft, Span sentence, Declaration said) {
  if (said == SAYS_NUMERAL && !draft->numeral.end)
    draft->numeral = sentence;
  draft->fallbacks += said == SAYS_FALLBACK;
  draft->is_code |= said == SAYS_CODE;
  draft->allows_leading_zero |= said == SAYS_LEADING_ZERO;
  draft->scene.legend.positional |= said == SAYS_POSITIONAL;
  draft->scene.legend.unordered |= said == SAYS_UNORDERED;
  if (said == SAYS_LISTED && !draft->setting->words_given)
    draft_refuse(draft, STATUS_INVALID_TEXT, sentence,
                 MESSAGE("text.needs_words", FIELD("words", "words")));
  if (said != SAYS_DISTINCT && said != SAYS_REPEATS)
    return;
  if (draft->distinct_given && draft->distinct != (said == SAYS_DISTINCT))
    disagree(draft, sentence, "distinct");
  draft->distinct_given = true;
  draft->distinct = said == SAYS_DISTINCT;
}

static void adopt_variety(Draft *draft, Span sentence, int count) {
  int known = draft->scene.alphabet ? symbols_count(draft->scene.alphabet) : draft->symbol_count;
  if (known && count != known)
    disagree(draft, sentence, "alphabet");
  draft->variety = sentence;
  draft->symbol_count = count;
}

static void adopt(Draft *draft, Span sentence, const Statement *own) {
  if (own->kind == F_DECLARE)
    adopt_declaration(draft, sentence, (Declaration)own->number);
  else if (own->kind == F_RULE || own->kind == F_JSON)
    draft_add_rule(draft, own->rule ? sentence : own->span, own->rule);
  else if (own->kind == F_VARIETY)
    adopt_variety(draft, sentence, own->number);
  else if (own->kind == F_LENGTH && own->number > draft->setting->max_length)
    draft_refuse(draft, STATUS_OVER_LIMIT, sentence,
                 MESSAGE("text.long_code", ARG("length", own->number),
                         ARG("limit", draft->setting->max_length)));
  else if (own->kind == F_LENGTH && own->number != draft->scene.layout.length)
    disagree(draft, sentence, "length");
  draft->length_stated |= own->kind == F_LENGTH;
}

static void pass_over(Draft *draft, size_t index, bool is_ornament) {
  const Sentence *sentence = &draft->parsed->sentences[index];
  Memory *memory = &draft->scene.memory;
  draft->outcomes[index].is_ornament = is_ornament;
  draft->rows.open = NULL;
  if (draft->outcomes[index].stage) // what it declared is in force already
    draft_refuse(draft, STATUS_INVALID_TEXT, sentence->span, MESSAGE("text.senses"));
  if (is_ornament)
    draft->understood += sentence->span.end - sentence->span.first;
  else if (index + 1 < draft->parsed->count && !memory->lost)
    memory->lost = memory->topic || !sentence_mentions(draft->parsed, sentence, CATEGORY_PUZZLE);
}

static void read_sentence(Draft *draft, size_t index) {
  const Sentence *sentence = &draft->parsed->sentences[index];
  SentenceOutcome *outcome = &draft->outcomes[index];
  Scene *scene = &draft->scene;
  bool is_ornament = markup_is_ornament(scene->page, sentence->span);
  bool is_awaited = draft->rows.first_waiting < draft->rows.count; // signs may be feedback
  scene->memory.lost &= !outcome->stage;                           // as when it was first read
  Senses senses =
      is_ornament && !is_awaited ? (Senses){.count = 0} : find_senses(draft, index, false);
  if (!senses.count || senses.count > MOST_SENSES) {
    pass_over(draft, index, is_ornament);
    return;
  }
  const Parse *parse =
      senses.items[draft_choose(draft, ASK_SENTENCE, senses.count, sentence->span)];
  scene_evaluate(scene, parse->meaning);
  *outcome = (SentenceOutcome){scene->statements, .slip = parse->slip, outcome->stage};
  draft->understood += scene->disagrees ? 0 : sentence->span.end - sentence->span.first;
  draft->cost += parse->cost + scene->cost;
  draft->length_pinned |= scene->pins_length;
  adopt_declarations(draft, sentence->span, scene->statements, USES(F_HEADING));
  for (const Statement *own = scene->statements; own; own = own->next)
    adopt(draft, sentence->span, own);
  rows_add(draft, index);
}

Draft *draft_make(ParsedText *parsed, const PuzzleSetting *setting, Layout layout,
                  Choices choices) {
  Budget *budget = parsed->chart.budget;
  Draft *draft = budget_alloc_raw(budget, 1, sizeof *draft);
  SentenceOutcome *outcomes = budget_alloc(budget, parsed->count + 1, sizeof *outcomes);
  if (!draft || !outcomes)
    return NULL;
  memset(draft, 0, offsetof(Draft, puzzle.clues)); // which are most of its size
  if (budget_grow(budget, &draft->rows.items, &draft->rows.capacity, 1, sizeof(ClueRow)) !=
      STATUS_OK)
    return NULL;
  draft->parsed = parsed;
  draft->setting = setting;
  draft->choices = choices;
  draft->arena.budget = budget;
  draft->outcomes = outcomes;
  draft->distinct_given = setting->distinct_given;
  draft->distinct = setting->distinct;
  Scene *scene = &draft->scene;
  scene->arena = &draft->arena;
  scene->page = &parsed->page;
  scene->layout = layout;
  scene->legend.custom = layout.custom;
  scene->alphabet = setting->alphabet ? alphabet_symbols(setting->alphabet) : 0;
  for (int i = 0; setting->alphabet && setting->names && i < setting->alphabet->size; i++)
    if (setting->names[i])
      palette_letter(&scene->palette,
                     (Peg){text_of(setting->names[i]), 0, setting->alphabet->symbols[i]});

  read_stage(draft, 1);
  define_named_colours(scene);
  read_stage(draft, 2);
  scene->memory = (Memory){.letters = scene->memory.letters};
  for (size_t i = 0; i < parsed->count && budget->status == STATUS_OK; i++)
    read_sentence(draft, i);
  rows_finish(draft);
  draft_settle(draft);
  return budget->status == STATUS_OK ? draft : NULL;
}
