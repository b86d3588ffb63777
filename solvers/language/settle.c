// From a draft's rows to its puzzle: the sense of its wordings, its alphabet and its defaults.
#include "solvers/language/draft.h"

#define FOR_EACH_ROW(row, draft) \
  FOR_EACH (const ClueRow, row, (draft)->rows.items, (draft)->rows.count)

static Sense choose_for_signs(const Draft *draft, const int shown[3]) {
  const Legend *legend = &draft->scene.legend;
  int mixed = 0;
  FOR_EACH_ROW (row, draft) {
    int64_t exact = row->response.clue.exact.min;
    int64_t misplaced = row->response.clue.misplaced.min;
    mixed += row->response.fork == FORK_SIGNS && exact + misplaced > 0 &&
             MAX(exact, misplaced) < draft->scene.layout.length;
    if (row->response.fork == FORK_SIGNS && row->response.leans)
      return row->response.leans;
  }
  bool has_key_for_absent = false;
  for (int i = 0; i < legend->key_count; i++)
    has_key_for_absent |= legend->keys[i].verdict & ABSENT;
  if (legend->unordered || shown[SENSE_AMONG])
    return SENSE_AMONG;
  bool by_custom = legend->custom && legend->custom->positional;
  bool by_legend = has_key_for_absent && (legend->positional || mixed < 2);
  return shown[SENSE_BESIDE] || by_custom || by_legend ? SENSE_BESIDE : SENSE_AMONG;
}

// A row that can have only one sense speaks for the others; failing that, a customary wording does.
static Sense choose_sense(Draft *draft, Fork fork) {
  int shown[3] = {0};
  int leaning[3] = {0};
  const ClueRow *open = NULL;
  FOR_EACH_ROW (row, draft) {
    shown[row->response.shows[fork]]++;
    leaning[row->response.fork == fork ? row->response.leans : SENSE_OPEN]++;
    if (!open && row->response.fork == fork)
      open = row;
  }
  if (fork == FORK_SIGNS)
    return choose_for_signs(draft, shown);
  const int *votes = !shown[SENSE_AMONG] != !shown[SENSE_BESIDE] ? shown : leaning;
  if (!votes[SENSE_AMONG] != !votes[SENSE_BESIDE])
    return votes[SENSE_AMONG] ? SENSE_AMONG : SENSE_BESIDE;
  if (!open)
    return SENSE_OPEN;
  return draft_choose(draft, ASK_COUNTS, 2, open->words) ? SENSE_BESIDE : SENSE_AMONG;
}

// Where some rows count both kinds and none ever writes a 0, a kind that is left out has none.
static bool omits_zeros(const Draft *draft) {
  bool counts_misplaced = false;
  bool counts_exact = false;
  FOR_EACH_ROW (row, draft) {
    const Response *response = &row->response;
    if (response->has_zero || !row->wording)
      return false;
    bool nothing = response->clue.given & CLUE_EXACT && !response->clue.exact.max &&
                   !response->clue.misplaced.max;
    bool tells = !nothing && (response->terse || !response->lone_place);
    counts_misplaced |= tells && response->clue.given & CLUE_MISPLACED;
    counts_exact |= tells && (response->clue.given & CLUE_EXACT || response->lone_good);
  }
  return counts_exact && counts_misplaced;
}

bool draft_assumes_zero(const Draft *draft, const ClueRow *row) {
  const Response *response = &row->response;
  const Clue *clue = &response->clue;
  Bounds count = clue->given == CLUE_EXACT ? clue->exact : clue->present;
  if (clue->given == CLUE_MISPLACED)
    count = clue->misplaced;
  bool is_lone = response->lone_place ||
                 (response->lone_good && draft->senses[FORK_MISPLACED] == SENSE_BESIDE);
  return response->lone_peg ||
         (draft->omits_zeros && count.min == count.max && count.min && response->terse && is_lone);
}

static Clue clue_of_row(const Draft *draft, const ClueRow *row) {
  const Response *response = &row->response;
  const Legend *legend = &draft->scene.legend;
  Clue clue = response->fork && draft->senses[response->fork] == SENSE_BESIDE ? response->beside
                                                                              : response->clue;
  bool counts_exact = legend->column_count == 1 && *legend->columns == IN_PLACE;
  if (response->lone_good && (counts_exact || draft->senses[FORK_MISPLACED] == SENSE_BESIDE)) {
    clue = clue_about(clue.guess);
    clue_give(&clue, CLUE_EXACT, response->clue.present);
  }
  if (clue.given == CLUE_EXACT && !clue.exact.min && clue.exact.max == UNBOUNDED)
    return clue_about(clue.guess);
  if (draft_assumes_zero(draft, row) && (clue.given == CLUE_EXACT || clue.given == CLUE_MISPLACED))
    clue_give(&clue, clue.given == CLUE_EXACT ? CLUE_MISPLACED : CLUE_EXACT, bounds_exactly(0));
  return clue;
}

// One sentence for all, "each has one right and in its place", may leave the other symbols open.
static bool is_pierres(Draft *draft) {
  bool none_misplaced = false;
  FOR_EACH_ROW (row, draft) {
    const Clue *clue = &row->response.clue;
    bool is_for_all = row->wording && feedback_verdicts(row->wording) & EACH_GUESS;
    bool one_in_place = clue->exact.min == 1 && clue->exact.max == 1 &&
                        (clue->given == CLUE_EXACT || !clue->misplaced.max);
    if (row->wording && !(is_for_all && one_in_place))
      return false;
    none_misplaced |= clue->given & CLUE_MISPLACED;
  }
  return draft->rows.count &&
         (!none_misplaced || draft_choose(draft, ASK_FALLBACK, 2, draft->rows.items->words));
}

// An empty span if it holds none.
static Span find_guess(const Draft *draft, Span span) {
  for (int at = span.first; at < span.end; at++)
    if (draft_token(draft, at)->kind == TOKEN_DIGITS &&
        draft_token(draft, at)->letters == draft->scene.layout.length)
      return (Span){at, at + 1};
  return (Span){0, 0};
}

// Bare guesses are Pierre's form only if nothing around them could be their feedback.
static void check_bare(Draft *draft) {
  const ClueRow *first = draft->rows.items;
  Layout layout = draft->scene.layout;
  Span run = draft->rows.sentences;
  for (int i = 0; i < (int)draft->parsed->count; i++) {
    const Sentence *sentence = &draft->parsed->sentences[i];
    if (!outcome_is_unread(&draft->outcomes[i]))
      continue;
    Span guess = find_guess(draft, sentence->span);
    if (guess.end)
      draft_refuse(draft, STATUS_INVALID_TEXT, guess, MESSAGE("text.stray_guess"));
    if (i > run.first && i < run.end)
      draft_refuse(draft, STATUS_INVALID_TEXT, sentence->span, MESSAGE("text.between_guesses"));
    if (sentence_mentions(draft->parsed, sentence, CATEGORY_SCORING) &&
        sentence_mentions(draft->parsed, sentence, CATEGORY_FIGURE))
      draft_refuse(draft, STATUS_INVALID_TEXT, sentence->span, MESSAGE("text.unread_feedback"));
  }
  SymbolSet stated = draft->scene.alphabet;
  bool has_length = draft->length_stated || draft->setting->length;
  if (draft->rows.count == 1 && !has_length &&
      layout.length > symbols_count(stated ? stated : SYMBOLS_DIGIT))
    draft_refuse(draft, STATUS_INVALID_TEXT, first->span,
                 MESSAGE("text.run_together", FIELD("length", "length"),
                         ARG("advice", MESSAGE("advice.line_ends"))));
  bool is_wordlike =
      layout.script == SCRIPT_SMALL || (layout.script != SCRIPT_DIGITS && draft->rows.count == 1);
  bool in_riddle =
      draft->numeral.end && !draft->is_code && draft->rule_count; // as answers to pick from
  if ((is_wordlike && !stated && !has_length) || in_riddle)
    draft_refuse(draft, STATUS_INVALID_TEXT, first->span,
                 MESSAGE("text.bare_word", FIELD("alphabet", "alphabet")));
}

// In "Roughly two in place", the first word is no guess.
static void check_lone_word(Draft *draft) {
  const ClueRow *row = draft->rows.items;
  const Token *word = draft_token(draft, row->span.first);
  bool is_prose = word->kind == TOKEN_WORD && word->letters > 1 && !word->shouted &&
                  (word->capital || word->word);
  bool is_set_off = word[1].kind == TOKEN_SIGN && word[1].symbol != '(';
  if (is_prose && !is_set_off && draft->scene.layout.script != SCRIPT_PEGS &&
      !draft->scene.alphabet && row->wording->sign_count < word->letters)
    draft_refuse(draft, STATUS_INVALID_TEXT, row->words, MESSAGE("text.no_guess_for_feedback"));
}

// A sheet may need no clue, but then it says what the code is like.
static void check_without_guesses(Draft *draft) {
  bool states = draft->rule_count || draft->distinct_given > draft->setting->distinct_given ||
                (draft->scene.alphabet && !draft->setting->alphabet);
  bool has_length = draft->length_stated || draft->setting->length || draft->length_pinned;
  Span prose = {0, 0};
  bool may_state = false;
  bool may_guess = false;
  for (size_t i = draft->parsed->count; i-- > 0;) {
    const Statement *own = draft->outcomes[i].statements;
    while (own && (own->kind != F_DECLARE || own->number != SAYS_SMALL_TALK))
      own = own->next;
    Span span = draft->parsed->sentences[i].span;
    bool is_unread = outcome_is_unread(&draft->outcomes[i]);
    prose = own || is_unread ? span : prose;
    may_state |= is_unread &&
                 sentence_mentions(draft->parsed, &draft->parsed->sentences[i], CATEGORY_PUZZLE);
    may_guess |= is_unread && find_guess(draft, span).end;
  }
  bool is_riddle = draft->length_stated && (draft->numeral.end || (may_state && !may_guess));
  if (!has_length || draft->scene.layout.has_guesses || (!states && !is_riddle && prose.end))
    draft_refuse(draft, STATUS_INVALID_TEXT,
                 prose.end ? prose : (Span){0, MIN(1, draft->parsed->page.tokens.count)},
                 MESSAGE(states && !has_length ? "text.no_length" : "text.no_puzzle",
                         FIELD("length", "length")));
}

// An n-digit number does not start with 0. If it is called a code too, it may have to.
static void bar_leading_zero(Draft *draft) {
  static const Expression FIRST = {OP_LETTERS, {"A", 1}, .magnitude = {4, 0}};
  static const Expression ZERO = {OP_LITERAL, .text = {"0", 1}};
  static const Expression UNEQUAL = {OP_UNEQUAL, .left = &FIRST, .right = &ZERO};
  bool is_implied = draft->length_pinned && !draft->length_stated && !draft->setting->length;
  bool is_number = draft->numeral.end || (is_implied && !draft->is_code);
  bool has_zero = !draft->scene.alphabet || draft->scene.alphabet & symbol_bit('0');
  if (!is_number || !has_zero || draft->allows_leading_zero || draft->scene.layout.length == 1 ||
      !scene_has_digits(&draft->scene))
    return;
  Span span = draft->numeral.end ? draft->numeral : draft->parsed->sentences->span;
  if (!draft->is_code || !draft_choose(draft, ASK_FALLBACK, 2, span))
    draft_add_rule(draft, span,
                   &(Rule){RULE_WHERE, .modulus = 1, .formula = "A != 0", .condition = &UNEQUAL});
}

// A guess may try digits that the code is said not to hold.
static SymbolSet widen(Draft *draft, SymbolSet stated) {
  SymbolSet outside = 0;
  Span first = {0, 0};
  draft->scene.failed = false;
  draft->scene.fuel = 4 * ALPHABET_MAX;
  FOR_EACH_ROW (row, draft) {
    SymbolSet own = symbols_of(row->guess) & ~stated;
    if (own && (draft->setting->alphabet || (own | stated) & ~SYMBOLS_DIGIT))
      draft_refuse(draft, STATUS_INVALID_TEXT, row->span,
                   MESSAGE("text.foreign_symbol", ARG("symbol", symbols_lowest(own)),
                           ARG("symbols", scene_spell_set(&draft->scene, stated))));
    if (own && !outside)
      first = row->span;
    outside |= own;
  }
  if (outside)
    draft_add_rule(
        draft, first,
        &(Rule){RULE_COUNT, .modulus = 1, .symbols = scene_spell_set(&draft->scene, outside)});
  return stated | outside;
}

// "Six colours" are 0 to 5 or 1 to 6, or A to F, as the guesses allow. 0 if they allow none.
static SymbolSet symbols_by_count(Draft *draft, SymbolSet seen) {
  int count = draft->symbol_count;
  if (count == symbols_count(seen))
    return seen;
  if (!count || count > symbols_count(SYMBOLS_UPPER) || draft->scene.layout.script == SCRIPT_PEGS)
    return 0;
  SymbolSet options[4];
  int found = 0;
  for (const char *first = "10Aa"; *first; first++) {
    int last = *first + count - 1;
    bool is_possible = is_letter(*first) ? seen != 0 : last <= '9';
    SymbolSet own = is_possible ? symbols_between(*first, last) : 0;
    if (own && !(seen & ~own))
      options[found++] = own;
  }
  if (!found && draft->scene.layout.script == SCRIPT_DIGITS)
    draft_refuse(draft, STATUS_INVALID_TEXT, draft->variety,
                 MESSAGE("text.disagrees", ARG("setting", "alphabet")));
  return found ? options[draft_choose(draft, ASK_SYMBOLS, found, draft->variety)] : 0;
}

// "G = green" explains the feedback, unless it is one of the names of all that is guessed.
static SymbolSet keep_names(Draft *draft, SymbolSet seen) {
  Palette *palette = &draft->scene.palette;
  SymbolSet named = 0;
  bool has_signs = false;
  FOR_EACH_ROW (row, draft)
    has_signs |=
        row->wording && row->wording->sign_count && draft->scene.layout.script != SCRIPT_PEGS;
  for (int i = 0; i < palette->count; i++)
    named |= symbol_bit(palette->pegs[i].letter);
  SymbolSet guessed = seen & ~named ? 0 : seen;
  int kept = 0;
  named = 0;
  FOR_EACH (const Peg, peg, palette->pegs, palette->count) {
    bool is_key = has_signs && legend_verdict_of_peg(&draft->scene.legend, *peg);
    if (is_key && !(guessed & symbol_bit(peg->letter)))
      continue;
    named |= symbol_bit(peg->letter);
    palette->pegs[kept++] = *peg;
  }
  palette->count = kept;
  return named;
}

// A letter or two among guesses of digits is a slip, and no larger alphabet.
static void check_letters(Draft *draft) {
  const ClueRow *lettered = draft->rows.items;
  size_t count = 0;
  FOR_EACH_ROW (row, draft)
    if (symbols_of(row->guess) & ~SYMBOLS_DIGIT && !count++)
      lettered = row;
  if (draft->rows.count && 2 * count <= draft->rows.count)
    draft_refuse(draft, STATUS_INVALID_TEXT, lettered->span,
                 MESSAGE("text.foreign_guess", FIELD("alphabet", "alphabet")));
}

static SymbolSet choose_alphabet(Draft *draft) {
  SymbolSet seen = 0;
  bool has_marks = false;
  FOR_EACH_ROW (row, draft) {
    seen |= symbols_of(row->guess);
    has_marks |= row->response.fork == FORK_SIGNS && draft->senses[FORK_SIGNS] == SENSE_BESIDE;
  }
  Script script = draft->scene.layout.script;
  SymbolSet named = keep_names(draft, seen);
  if (draft->scene.alphabet)
    return widen(draft, draft->scene.alphabet);
  seen |= script == SCRIPT_PEGS ? named : 0;
  SymbolSet counted = draft->variety.end ? symbols_by_count(draft, seen) : 0;
  if (counted)
    return counted;
  if (script != SCRIPT_PEGS && seen && !(seen & ~named))
    return named;
  if (script == SCRIPT_DIGITS)
    return SYMBOLS_DIGIT;
  check_letters(draft);
  if (has_marks && script != SCRIPT_PEGS && (!(seen & ~SYMBOLS_LOWER) || !(seen & ~SYMBOLS_UPPER)))
    return seen & SYMBOLS_LOWER ? SYMBOLS_LOWER : SYMBOLS_UPPER;
  draft->alphabet_assumed = true;
  return seen;
}

void draft_settle(Draft *draft) {
  Puzzle *puzzle = &draft->puzzle;
  const PuzzleSetting *setting = draft->setting;
  puzzle->length = draft->scene.layout.length;
  if (draft->rows.count && puzzle->length > setting->max_length)
    draft_refuse(draft, STATUS_OVER_LIMIT, draft->rows.items->span,
                 MESSAGE("text.long_guess", ARG("count", puzzle->length),
                         ARG("limit", setting->max_length)));
  if (draft->is_bare)
    check_bare(draft);
  else if (draft->rows.count == 1 && draft->status == STATUS_OK)
    check_lone_word(draft);
  if (!draft->rows.count)
    check_without_guesses(draft);
  if (draft->status != STATUS_OK)
    return;
  if (!draft->rows.count)
    bar_leading_zero(draft);
  draft->omits_zeros = omits_zeros(draft);
  for (Fork fork = FORK_MISPLACED; fork < FORK_COUNT; fork++)
    draft->senses[fork] = choose_sense(draft, fork);
  alphabet_init_set(&puzzle->alphabet, choose_alphabet(draft));
  if (puzzle->alphabet.size > setting->max_symbols)
    draft_refuse(draft, STATUS_OVER_LIMIT, (Span){0, 0},
                 MESSAGE("text.large_alphabet", ARG("count", puzzle->alphabet.size),
                         ARG("limit", setting->max_symbols)));
  if (draft->status != STATUS_OK)
    return;
  bool pierres = is_pierres(draft);
  puzzle->distinct = draft->distinct_given ? draft->distinct : pierres;
  FOR_EACH_ROW (row, draft) {
    Clue *clue = &puzzle->clues[puzzle->clue_count++];
    *clue = pierres ? clue_of_pierre((Code){{0}}) : clue_of_row(draft, row);
    clue->guess = code_parse(&puzzle->alphabet, text_of(row->guess));
  }
  puzzle->names = palette_names(draft->arena.budget, &draft->scene.palette, &puzzle->alphabet);
}
