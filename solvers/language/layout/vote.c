// Which layouts are worth a draft? Each sentence votes for what its guesses could be.
#include "solvers/language/draft.h"
#include "solvers/language/layout/spelled.h"

enum { MOST_VOTED = 4, MOST_STATED = 3, LONGEST_IMPLIED = 7, TOO_LONG = PIN_MAX_LENGTH + 1 };

typedef struct {
  ParsedText *parsed;
  Scene *scene; // for the figures in a meaning
  int votes[SCRIPT_ANY + 1][TOO_LONG + 1];
  int own[SCRIPT_ANY + 1][TOO_LONG + 1]; // of the sentence in hand, each of which counts once
  uint64_t stated;                       // lengths, less one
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

// A ballot for each guess in a meaning. One that has feedback counts for more.
typedef struct {
  uint8_t script, length;
  int weight;
} Ballot;

typedef struct {
  Ballot items[MOST_SHAPES];
  int count;
} Ballots;

static void cast(Ballots *ballots, Script script, size_t size, int weight) {
  int i = 0;
  size = MIN(size, TOO_LONG);
  while (i < ballots->count &&
         (ballots->items[i].script != script || ballots->items[i].length != size))
    i++;
  if (i == ballots->count && i < MOST_SHAPES)
    ballots->items[ballots->count++] = (Ballot){(uint8_t)script, (uint8_t)size, 0};
  if (i < ballots->count)
    ballots->items[i].weight += weight;
}

static int figure_in(Poll *poll, const Term *term) {
  poll->scene->failed = false;
  poll->scene->fuel = 4096;
  int64_t figure = integer_of(poll->scene, term);
  return poll->scene->failed || figure < 0 ? 0 : (int)MIN(figure, INT16_MAX);
}

static void survey(Poll *poll, const Term *term, int weight, Ballots *ballots, int *row) {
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
    cast(ballots, script, guess.size,
         (weight - (script != SCRIPT_DIGITS && !guess.boxed)) * (int)MIN(guess.size, 3) +
             is_whole_run);
  } else if (term->function == F_PEGS) {
    cast(ballots, SCRIPT_PEGS, (size_t)count_pegs(&poll->parsed->page, *term->arguments),
         3 * weight);
  } else if (term->function == F_LENGTH) {
    int length = figure_in(poll, *term->arguments);
    poll->stated |= length ? bit(MIN(length, PIN_MAX_LENGTH) - 1) : 0;
  } else if (term->function == F_ROW) {
    *row = figure_in(poll, *term->arguments);
  }
  for (int i = 0; i < MOST_ARGUMENTS; i++)
    survey(poll, term->arguments[i], weight, ballots, row);
}

static void poll_sentence(Poll *poll, const Sentence *sentence) {
  Ballots best;
  best.count = 0;
  int row = -1;
  for (int k = 0; k < sentence->parse_count; k++) {
    Ballots ballots;
    ballots.count = 0;
    survey(poll, sentence->parses[k].meaning, 0, &ballots, &row);
    for (int i = 0; i < ballots.count; i++) {
      Ballot ballot = ballots.items[i];
      int *own = &poll->own[ballot.script][ballot.length];
      poll->votes[ballot.script][ballot.length] += MAX(ballot.weight - *own, 0);
      *own = MAX(*own, ballot.weight);
      cast(&best, ballot.script, ballot.length, 0);
    }
  }
  for (int i = 0; i < best.count; i++)
    poll->own[best.items[i].script][best.items[i].length] = 0;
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
