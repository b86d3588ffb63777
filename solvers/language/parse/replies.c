// Guesses, verdicts and feedback.
#include "solvers/language/parse/scene.h"

// What is gathered from one clue's words.
typedef struct {
  Wording feedback;
  int64_t figures[MAX_COLUMNS];
  int figure_count;
} Gathered;

// A word with one capital may be a guess in either case.
static bool is_title(const Spelling *spelling) {
  return !spelling->boxed && symbol_bit(*spelling->symbols) & SYMBOLS_UPPER &&
         !(symbols_of(spelling->symbols + 1) & ~SYMBOLS_LOWER) && spelling->size > 2;
}

Script script_of(const Spelling *spelling) {
  SymbolSet others = symbols_of(spelling->symbols) & ~SYMBOLS_DIGIT;
  if (!others)
    return SCRIPT_DIGITS;
  if (!(others & ~SYMBOLS_UPPER) || is_title(spelling))
    return SCRIPT_CAPITALS;
  return others & ~SYMBOLS_LOWER ? SCRIPT_ANY : SCRIPT_SMALL;
}

static void recase(Spelling *spelling, bool capitals) {
  for (char *c = spelling->symbols; *c; c++)
    if (is_letter(*c))
      *c = (char)(capitals ? *c & ~('a' ^ 'A') : *c | ('a' ^ 'A'));
}

// An alphabet of one case takes a guess in the other.
static bool suits_layout(Scene *scene, Spelling *spelling) {
  SymbolSet alphabet = scene->alphabet;
  SymbolSet symbols = symbols_of(spelling->symbols);
  Script own = script_of(spelling);
  Script script = scene->layout.script;
  if (!(symbols & ~alphabet) && script != SCRIPT_PEGS)
    return true;
  bool title = is_title(spelling);
  bool suits = own == script || (script == SCRIPT_ANY && (spelling->boxed || !title)) ||
               (script == SCRIPT_CAPITALS && own == SCRIPT_DIGITS) ||
               (script == SCRIPT_SMALL && title);
  if (!spelling->boxed && !(symbols & ~symbols_in_any_case(alphabet)) &&
      !(alphabet & SYMBOLS_LOWER && alphabet & SYMBOLS_UPPER))
    recase(spelling, alphabet & SYMBOLS_UPPER);
  else if (title)
    recase(spelling, script == SCRIPT_CAPITALS);
  scene->cost += title;
  return suits;
}

static void add_guess(Scene *scene, const Term *term) {
  Spelling spelling = {.size = 0};
  if (!scene_require(scene, scene->layout.has_guesses))
    return;
  if (term->function == F_GUESS) {
    if (!scene_require(scene,
                       scene->layout.numbered || guess_digit_before(scene->page, term->span) < 0))
      return;
    spelling = guess_spelling(scene->page, term->span);
    scene_require(scene,
                  spelling.size == (size_t)scene->layout.length && suits_layout(scene, &spelling));
  } else if (scene_require(scene, scene->layout.script == SCRIPT_PEGS)) {
    Group pegs = group_of(scene, *term->arguments);
    for (int i = 0; scene_require(scene, pegs.count == scene->layout.length) && i < pegs.count; i++)
      spelling.symbols[spelling.size++] = value_symbol(pegs.items[i]);
  }
  if (scene->failed)
    scene->misfit = page_trim(scene->page, term->span);
  char *symbols = scene_alloc(scene, spelling.size + 1);
  if (symbols)
    scene_state(scene,
                (Statement){F_GUESS, page_trim(scene->page, term->span),
                            .symbols = memcpy(symbols, spelling.symbols, spelling.size + 1)});
}

static void gather(Scene *scene, const Term *term, Gathered *gathered);

// A dash is mostly punctuation, so without a legend it counts no misses, nor in "682 - 1".
static unsigned verdict_of_key(Scene *scene, const Term *term, Wording *feedback) {
  LegendKey key = legend_key(scene->page, term);
  unsigned verdict = legend_verdict(&scene->legend, key, &feedback->by_custom);
  const Token *token = &scene->page->tokens.items[term->span.first];
  bool parts_guess = !feedback->tally_count && token[0].spaced && token[1].spaced &&
                     !page_is_among(scene->page, term->span.first - 1, ":=>→|");
  bool is_doubtful =
      term->function == F_INITIAL && text_dash(key.written) && (verdict == ABSENT || parts_guess);
  scene_require(scene, verdict && (!is_doubtful || legend_defines(&scene->legend, key)));
  return verdict;
}

unsigned verdict_of(Scene *scene, const Term *term, Wording *feedback) {
  const Term *const *of = term->arguments;
  unsigned verdict = 0;
  switch (term->function) {
  case F_MIX:
    verdict = verdict_of(scene, of[0], feedback);
    return verdict | verdict_of(scene, of[1], feedback);
  case F_DENY:
    verdict = verdict_of(scene, *of, feedback);
    unsigned judgement = verdict & JUDGEMENT & ~(unsigned)OF_ORDER;
    scene_require(scene, judgement == IN_PLACE || (judgement && !(judgement & ~(unsigned)CORRECT)));
    return (verdict & ~judgement) | (judgement == IN_PLACE ? NOT_IN_PLACE : ABSENT);
  case F_MEANING:
    return verdict_of_key(scene, *of, feedback);
  case F_ABOUT: // a later tally that names a guess is a clue of its own
    scene_require(scene, !feedback->tally_count);
    gather(scene, *of, &(Gathered){0});
    return 0;
  default:
    assert(term->function == F_CONSTANT);
    return (unsigned)term->constant;
  }
}

static void add_sign(Scene *scene, Wording *feedback, unsigned verdict) {
  if (scene_require(scene, verdict && feedback->sign_count < PIN_MAX_LENGTH))
    feedback->signs[feedback->sign_count++] =
        (uint8_t)(verdict & (CORRECT | ABSENT | IN_PLACE | MISPLACED));
}

// A short row of Wordle's letters has lost one.
static void add_marks(Scene *scene, Span row, Wording *feedback) {
  const Custom *custom = scene->legend.custom;
  LegendKey mark;
  for (Text rest = {0}; !scene->failed && legend_next_mark(scene->page, &row, &rest, &mark);)
    add_sign(scene, feedback, legend_verdict(&scene->legend, mark, &feedback->by_custom));
  scene_require(scene,
                !(custom && custom->positional) || feedback->sign_count == scene->layout.length);
  if (scene->page->has_words && feedback->sign_count == scene->layout.length)
    scene->cost -= 6; // more than a label, a header or a second guess saves
}

static void add_tally(Scene *scene, const Term *term, Wording *feedback) {
  Tally tally = {bounds_of(scene, term->arguments[0]),
                 verdict_of(scene, term->arguments[1], feedback),
                 page_trim(scene->page, term->span).first};
  if (scene_require(scene, feedback->tally_count < MAX_TALLIES && tally.count.min < INT16_MAX))
    feedback->tallies[feedback->tally_count++] = tally;
}

static void gather(Scene *scene, const Term *term, Gathered *gathered) {
  Wording *feedback = &gathered->feedback;
  switch (scene->failed ? F_NOTHING : term->function) {
  case F_THEN:
    gather(scene, term->arguments[0], gathered);
    gather(scene, term->arguments[1], gathered);
    break;
  case F_GUESS:
  case F_PEGS:
    add_guess(scene, term);
    break;
  case F_TALLY:
    add_tally(scene, term, feedback);
    break;
  case F_FIGURE:
    if (scene_require(scene, gathered->figure_count < MAX_COLUMNS))
      gathered->figures[gathered->figure_count++] = integer_of(scene, *term->arguments);
    break;
  case F_SIGN:
    add_sign(scene, feedback, verdict_of(scene, *term->arguments, feedback));
    break;
  case F_MARKS:
    add_marks(scene, term->span, feedback);
    break;
  default:
    break;
  }
}

// Two counts are exact and misplaced, unless the text names the columns. Among signs, 0 is none.
static void tally_figures(Scene *scene, Gathered *gathered, int token) {
  enum { PLACES = IN_PLACE | MISPLACED };
  const Legend *legend = &scene->legend;
  Wording *feedback = &gathered->feedback;
  int count = gathered->figure_count;
  static const unsigned CUSTOM[MAX_COLUMNS] = {IN_PLACE, MISPLACED};
  int named = legend->column_count;
  feedback->by_custom = count == 2 && (!named || (named == 1 && *legend->columns == IN_PLACE));
  const unsigned *columns = feedback->by_custom ? CUSTOM : legend->columns;
  bool lone_zero =
      count == 1 && !*gathered->figures && !named && (legend->custom || legend->key_count > 1);
  if (!scene_require(scene, !feedback->tally_count &&
                                (lone_zero || feedback->by_custom || count == named)))
    return;
  unsigned all = columns[0] | columns[1] | columns[2];
  for (int i = 0; i < count; i++) {
    unsigned verdict = lone_zero ? PRESENT : columns[i];
    if (count == 3 && all & ABSENT && verdict == GOOD) // as in "right, moved, wrong"
      verdict = PLACES & ~all;
    scene_require(scene, verdict);
    feedback->tallies[feedback->tally_count++] =
        (Tally){bounds_exactly(gathered->figures[i]), verdict | NOUN, token};
  }
  feedback->in_figures = true;
}

void clue_state(Scene *scene, const Term *reply) {
  Gathered gathered = {0};
  Span span = page_trim(scene->page, reply->span);
  gather(scene, reply, &gathered);
  if (gathered.figure_count)
    tally_figures(scene, &gathered, span.first);
  Wording *feedback = NULL;
  if ((gathered.feedback.tally_count || gathered.feedback.sign_count) &&
      (feedback = scene_alloc(scene, sizeof *feedback))) {
    *feedback = gathered.feedback;
    // Tallies may be completed by the next sentence. Signs and figures cannot.
    bool resolves = feedback_resolve(feedback, scene->layout.length, &(Response){0});
    for (int i = 0; feedback->by_custom && !feedback->in_figures && i < feedback->tally_count; i++)
      scene_require(scene,
                    feedback->tallies[i].verdict & (PEG | EACH_GUESS)); // "2-1 in place" has no "-"
    scene_require(scene, resolves || !(feedback->sign_count || feedback->in_figures));
    scene->cost += resolves ? 0 : 3;
  }
  scene_state(scene, (Statement){F_CLUE, span, .feedback = feedback});
}
