// Which layouts are worth a draft? Each sentence votes for what its guesses could be.
#include "solvers/language/draft.h"
#include "solvers/language/layout/spelled.h"

enum { MOST_VOTED = 4, MOST_STATED = 3, LONGEST_IMPLIED = 7, TOO_LONG = PIN_MAX_LENGTH + 1 };

// What the last parse and the last sentence to speak for a layout gave it.
typedef struct {
  const Parse *parse;
  const Sentence *sentence;
  int of_parse, of_sentence;
} Ballot;

typedef struct {
  ParsedText *parsed;
  Scene *scene;             // for the figures in a meaning
  const Sentence *sentence; // in hand, as is the parse
  const Parse *parse;
  int votes[SCRIPT_ANY + 1][TOO_LONG + 1];
  Ballot ballots[SCRIPT_ANY + 1][TOO_LONG + 1];
  uint64_t stated; // lengths, less one
  int last_row, rows_in_order;
  bool rows_jump;
} Poll;

static int count_pegs(const TextPage *page, const Term *group) {
  if (group->function == F_SPELLED)
    return spelled_at(page, group->span.first).count;
  int count = 1;
  for (; group->function == F_JOIN; group = group->arguments[0])
    count += count_pegs(page, group->arguments[1]);
  return count;
}

// The guesses of a parse add up, and a sentence counts as its best parse.
static void cast(Poll *poll, Script script, size_t size, int weight) {
  size = MIN(size, TOO_LONG);
  Ballot *ballot = &poll->ballots[script][size];
  int own = weight + (ballot->parse == poll->parse ? ballot->of_parse : 0);
  int counted = ballot->sentence == poll->sentence ? ballot->of_sentence : 0;
  poll->votes[script][size] += MAX(own - counted, 0);
  *ballot = (Ballot){poll->parse, poll->sentence, own, MAX(own, counted)};
}

static int figure_in(Poll *poll, const Term *term) {
  poll->scene->failed = false;
  poll->scene->fuel = 4096;
  int64_t figure = integer_of(poll->scene, term);
  return poll->scene->failed || figure < 0 ? 0 : (int)MIN(figure, INT16_MAX);
}

// Votes for each guess in a meaning. One that has feedback counts for more.
static void survey(Poll *poll, const Term *term, int weight, int *row) {
  if (!term || !(term->uses & (USES_GUESS | USES(F_LENGTH) | USES(F_ROW))))
    return;
  if (term->function == F_CLUE)
    weight = term->uses & USES_FEEDBACK & ~USES(F_MARKS) ? 3 : 2;
  if (term->function == F_GUESS) {
    Spelling guess = guess_spelling(&poll->parsed->page, term->span);
    Script script = script_of(&guess);
    *row = *row < 0 ? guess_digit_before(&poll->parsed->page, term->span) : *row;
    // A long run of digits offers many short guesses, which must not crowd out the whole.
    const Token *after = &poll->parsed->page.tokens.items[term->span.end];
    bool is_whole_run = after->kind != TOKEN_DIGITS && after[after->line > 0].kind != TOKEN_DIGITS;
    cast(poll, script, guess.size,
         (weight - (script != SCRIPT_DIGITS && !guess.boxed)) * (int)MIN(guess.size, 3) +
             is_whole_run);
  } else if (term->function == F_PEGS) {
    cast(poll, SCRIPT_PEGS, (size_t)count_pegs(&poll->parsed->page, *term->arguments), 3 * weight);
  } else if (term->function == F_LENGTH) {
    int length = figure_in(poll, *term->arguments);
    poll->stated |= length ? bit(MIN(length, PIN_MAX_LENGTH) - 1) : 0;
  } else if (term->function == F_ROW) {
    *row = figure_in(poll, *term->arguments);
  }
  for (int i = 0; i < MOST_ARGUMENTS; i++)
    survey(poll, term->arguments[i], weight, row);
}

static void poll_sentence(Poll *poll, const Sentence *sentence) {
  int row = -1;
  poll->sentence = sentence;
  for (int k = 0; k < sentence->parse_count; k++) {
    poll->parse = &sentence->parses[k];
    survey(poll, poll->parse->meaning, 0, &row);
  }
  Span opening = sentence->parse_count ? (Span){0, 0} : rows_opening(poll->parsed, sentence);
  Spelling guess = guess_spelling(&poll->parsed->page, opening);
  if (guess.size > 2 && script_of(&guess) == SCRIPT_DIGITS)
    poll->votes[SCRIPT_DIGITS][MIN(guess.size, TOO_LONG)] += 3;
  if (row >= 0) {
    poll->rows_jump |= poll->rows_in_order ? row != poll->last_row + 1 : row > 1;
    poll->rows_in_order++;
    poll->last_row = row;
  }
}

// Takes the votes of the likeliest layout, of that script or any. Returns how many it had.
static int take_likeliest(Poll *poll, const PuzzleSetting *setting, Script first_script,
                          Script last_script, Layout *layout) {
  int *best = &poll->votes[0][0];
  for (Script script = first_script; script <= last_script; script++)
    for (int length = 1; length <= TOO_LONG; length++) {
      int *own = &poll->votes[script][length];
      bool is_stated = poll->stated >> (MIN(length, PIN_MAX_LENGTH) - 1) & 1;
      bool wins_tie = script == layout->script && (is_stated || length <= PIN_DEFAULT_LENGTH);
      if (*own && (*own > *best || (*own == *best && wins_tie))) {
        best = own;
        layout->script = script;
        layout->length = setting->length ? setting->length : MIN(length, PIN_MAX_LENGTH);
      }
    }
  int votes = *best;
  *best = 0;
  return votes;
}

static int add(Layout *layouts, int count, Layout layout) {
  for (int i = 0; i < count; i++)
    if (layouts[i].length == layout.length && layouts[i].script == layout.script &&
        layouts[i].has_guesses == layout.has_guesses)
      return count;
  assert(count < MOST_LAYOUTS);
  layouts[count] = layout;
  return count + 1;
}

int layouts_suggest(ParsedText *parsed, const PuzzleSetting *setting,
                    Layout layouts[MOST_LAYOUTS]) {
  Arena arena = {.budget = parsed->chart.budget};
  Scene scene = {&arena, .page = &parsed->page};
  Poll poll = {parsed, .scene = &scene};
  for (size_t i = 0; i < parsed->count; i++)
    poll_sentence(&poll, &parsed->sentences[i]);
  // Pegs are spelled in capitals, so in a game of small words a row of colours is marks.
  if (setting->words_given && !setting->names &&
      !(alphabet_symbols(setting->alphabet) & SYMBOLS_UPPER))
    memset(poll.votes[SCRIPT_PEGS], 0, sizeof poll.votes[SCRIPT_PEGS]);
  Layout layout = {.has_guesses = true, .numbered = poll.rows_in_order > 1 && !poll.rows_jump};
  int count = 0;
  int most = 0;
  for (int i = 0; i < MOST_VOTED; i++) {
    int votes = take_likeliest(&poll, setting, SCRIPT_DIGITS, SCRIPT_ANY, &layout);
    if (!votes || (3 * votes < most && !setting->words_given)) // marks can outvote a word
      break;
    most = MAX(most, votes);
    count = add(layouts, count, layout);
  }
  unsigned voted = 0;
  for (int i = 0; i < count; i++)
    voted |= 1U << layouts[i].script;
  for (Script script = SCRIPT_DIGITS; script <= SCRIPT_PEGS; script++)
    if (!(voted & 1U << script) && take_likeliest(&poll, setting, script, script, &layout))
      count = add(layouts, count, layout);
  uint64_t lengths = poll.stated ? poll.stated : low_bits(LONGEST_IMPLIED);
  if (setting->length)
    lengths = bit(setting->length - 1);
  for (int i = 0; lengths && i < (poll.stated ? MOST_STATED : LONGEST_IMPLIED);
       i++, lengths &= lengths - 1)
    count = add(layouts, count, (Layout){lowest_bit(lengths) + 1, .script = SCRIPT_DIGITS});
  return count;
}
