#include "solvers/language/read/guesses.h"

#include "solvers/base/words.h"
#include "solvers/language/read/names.h"
#include "solvers/language/read/palette.h"

enum { LONGEST_GAP = 3, SHORTEST_SURE = 3, SCRIPTS = SCRIPT_GIVEN + 1 };

// Symbols in a row: all together as in 682, or apart as in 6-8-2.
typedef struct {
  size_t size;
  bool spaced;
  char symbols[PIN_MAX_LENGTH];
  const Term *ends[PIN_MAX_LENGTH]; // the term after each symbol
} Run;

typedef struct {
  Script script;
  const char *alphabet; // for SCRIPT_GIVEN
  const Palette *palette;
} Reader;

static bool is_symbol(const Reader *reader, char c) {
  switch (reader->script) {
  case SCRIPT_DIGITS:
    return is_digit(c);
  case SCRIPT_CAPITALS:
    return (c >= 'A' && c <= 'Z') || is_digit(c);
  case SCRIPT_SMALL:
    return c >= 'a' && c <= 'z';
  default:
    return is_one_of(c, reader->alphabet);
  }
}

// The characters of a term, as symbols. Letters keep their case, and digits lose their width.
static Text spelling_of(const Term *term) {
  const Token *token = term->token;
  if (token->boxed)
    return (Text){token->text.data + 1, 1};
  return token->kind == TOKEN_DIGITS && term->size == 1 ? token->folded : term_text(term);
}

static bool is_alphanumeric(const Term *term) {
  return term->token->kind == TOKEN_WORD || term->token->kind == TOKEN_DIGITS;
}

static bool touches_word(const Term *term) {
  return !term->token->gap && is_alphanumeric(term) && !term->token->boxed;
}

static void add(Run *run, char symbol, const Term *end) {
  if (run->size < PIN_MAX_LENGTH) {
    run->symbols[run->size] = symbol;
    run->ends[run->size] = end;
  }
  run->size++;
}

// Adds the symbols that stand together from `term` on. NULL if there are none, or if they are only
// a part of a word; else the term after them.
static const Term *add_together(const Reader *reader, const Term *term, Run *run) {
  if (reader->script == SCRIPT_PEGS) {
    if (!palette_is_peg(reader->palette, term) || term->shielded || term->in_no_guess)
      return NULL;
    add(run, '\0', term + 1);
    return term + 1;
  }
  const Term *first = term;
  size_t size = run->size;
  for (; term == first || (!term->token->gap && !first->token->boxed && !term->token->boxed);
       term++) {
    Text text = spelling_of(term);
    size_t known = 0;
    while (known < text.size && is_symbol(reader, text.data[known]))
      known++;
    if (!known || known < text.size || term->shielded || term->in_no_guess ||
        run->size > 2 * PIN_MAX_LENGTH)
      break;
    for (size_t i = 0; i < text.size; i++)
      add(run, text.data[i], term + 1);
  }
  if (term > first && (first->token->boxed || !touches_word(term)))
    return term;
  run->size = size;
  return NULL;
}

static bool is_gap(const Reader *reader, const Term *term) {
  char sign = token_sign(term->token);
  if (term->token->boxed || (reader->script == SCRIPT_GIVEN && is_symbol(reader, sign)))
    return false;
  return IS(term, C_PAUSE, C_DASH, C_MARKUP) ||
         (reader->script == SCRIPT_PEGS && term->kind == C_AND);
}

// The signs between two symbols, as a number. Spaces count only where there is no sign.
static const Term *skip_gap(const Reader *reader, const Term *term, uint64_t *gap) {
  *gap = 0;
  for (int i = 0; i < LONGEST_GAP + 2 && is_gap(reader, term); i++, term++)
    if (term->kind != C_MARKUP || token_sign(term->token) == '-')
      *gap = *gap << 8 | (term->kind == C_AND ? ',' : (unsigned char)*term->token->folded.data);
  if (!*gap && term->token->gap)
    *gap = ' ';
  return term;
}

// Every gap is like the first, which is how "6 8 2 - 1 0" ends after the 2.
static void read_run(const Reader *reader, const Term *first, Run *run) {
  run->size = 0;
  run->spaced = false;
  if (reader->script == SCRIPT_DIGITS && first->token->kind != TOKEN_DIGITS)
    return;
  bool inside_word = touches_word(first) && is_alphanumeric(first - 1) && !first[-1].token->boxed;
  const Term *end = inside_word ? NULL : add_together(reader, first, run);
  if (run->size != 1)
    return;
  for (uint64_t usual = 0, gap = 0; run->size <= 2 * PIN_MAX_LENGTH;) {
    const Term *next = skip_gap(reader, end, &gap);
    size_t size = run->size;
    if ((size > 1 && gap != usual) || next->token->boxed != first->token->boxed ||
        !(end = add_together(reader, next, run)) || run->size != size + 1) {
      run->size = size;
      return;
    }
    usual = gap;
    run->spaced = gap || reader->script == SCRIPT_PEGS;
  }
}

static bool is_roman(const Token *token) {
  return token->kind == TOKEN_WORD && token->folded.size <= 4 &&
         words_skip_any(token->folded.data, text_end(token->folded), "ivx") ==
             text_end(token->folded);
}

static bool opens_line(const Term *term) {
  return term_before(term, CONCEPTS(C_MARKUP, C_PICTURE, C_DASH, C_PAUSE, C_MORE, C_SIGN))->kind ==
         C_LINE_END;
}

// The next number that a list would have, and whether "2:" has been seen to be no label.
typedef struct {
  int length, next;
  bool colons_are_keys;
} Numbering;

// "Clue 2:", "Guess #2", "Hint B:" and "Second try".
static const Term *skip_named_label(const Term *term, const Numbering *numbering) {
  const ConceptSet names = CONCEPTS(C_GUESS, C_CLUE, C_SAY);
  if (term->kind == C_ORDINAL &&
      (term_in(term + 1, names) || (term[1].kind == C_TIMES && !token_is_letter(term[1].token))))
    return term + 2;
  if (!term_in(term, names))
    return term;
  const Term *number = term_after(term, CONCEPTS(C_MARKUP, C_NUMBER));
  const Term *after = term_after(number, CONCEPT(C_MARKUP));
  bool numeral = number->kind == C_NUMERAL && number->token->letters < SHORTEST_SURE &&
                 (number->token->letters != numbering->length || number->value == numbering->next);
  if (number->token->boxed || !(numeral || number->kind == C_COUNT ||
                                token_is_letter(number->token) || is_roman(number->token)))
    return term;
  if (after->kind == C_OF || token_sign(after->token) == '/') // "Try 2 of 10"
    return numeral && after[1].kind == C_NUMERAL && after[1].value >= number->value &&
                   IS(after + 2, C_COLON, C_DASH, C_PAUSE) && token_sign(after[2].token) != '/'
               ? after + 2
               : term;
  bool runs_on = IS(after, C_DASH, C_PAUSE) && after[1].token->letters == 1 &&
                 text_equals(after->token->folded, after[2].token->folded);
  bool set_off = IS(after, C_COLON, C_DASH, C_LINE_END, C_STOP, C_PAUSE) && !runs_on;
  bool before_guess = after->token->letters >= SHORTEST_SURE && after->token->gap &&
                      (after->kind == C_NUMERAL || token_is_capitals(after->token));
  if (term->kind == C_SAY ? after->kind != C_COLON
                          : !set_off && !before_guess && !IS(after, C_IS, C_SAY, C_GUESS))
    return term;
  return number + 1 + (number[1].kind == C_STOP);
}

// "2)", "2.", "(b)", "#2", "[2]" and "II.". A number as long as a guess is one only in its turn.
static const Term *skip_list_label(const Term *term, Numbering *numbering) {
  const Token *token = term->token;
  bool numeral = term->kind == C_NUMERAL && token->letters < SHORTEST_SURE;
  if ((!numeral && !token_is_letter(token) && !is_roman(token)) || !opens_line(term))
    return term;
  bool in_turn = numeral && term->value == numbering->next && *token->folded.data != '0';
  char before = token->gap ? '\0' : token_sign(token - 1);
  char after = token[1].gap ? '\0' : token_sign(token + 1);
  if (token->boxed)
    return numeral && !token[1].boxed && token[1].gap && numbering->length != 1 &&
                   (token[1].letters > 1 || in_turn)
               ? term + 1
               : term;
  if (numeral && !in_turn && token->letters == numbering->length)
    return term;
  if (after == ':' && numeral) {
    numbering->colons_are_keys |= !in_turn;
    return numbering->colons_are_keys ? term : term + 1;
  }
  bool chinese_comma = numeral && text_equals(token[1].folded, text_of("、")) &&
                       !text_equals(token[3].folded, token[1].folded);
  bool stop = after == '.' && (term[1].kind == C_STOP || token[2].letters > 1) &&
              token[2].kind != TOKEN_LINE_END && token_sign(token + 3) != '.';
  if ((after == ')' && token_sign(token + 2) != '(') || stop || chinese_comma)
    return term + 2;
  return before == '#' && numeral ? term + 1 : term;
}

// The term after the label that starts at `term`, or `term` if none does.
static const Term *skip_label(const Term *term, Numbering *numbering) {
  if (term->shielded || (!IS(term, C_GUESS, C_CLUE, C_SAY, C_ORDINAL, C_NUMERAL) &&
                         (term->token->kind != TOKEN_WORD || term->token->letters > 4)))
    return term;
  const Term *end = skip_named_label(term, numbering);
  if (end == term)
    end = skip_list_label(term, numbering);
  for (const Term *part = term; part < end; part++)
    if (part->kind == C_NUMERAL)
      numbering->next = part->value + 1;
  return end;
}

Term *guesses_skip_label(Span sentence) {
  Numbering numbering = {.next = sentence.first->value};
  Term *term = sentence.first;
  while (term + 1 < sentence.end && IS(term, C_MARKUP, C_PICTURE, C_DASH, C_PAUSE))
    term++;
  ptrdiff_t size = skip_label(term, &numbering) - term;
  return size ? MIN(term + size, sentence.end) : sentence.first;
}

// "Puzzle 123", "#123", "more than 500" and "120 points".
static bool is_figure(const Term *first, const Term *end) {
  const Term *before = term_before(first, CONCEPTS(C_MARKUP, C_NUMBER));
  if (before->kind == C_PUZZLE || (token_sign(first->token - 1) == '#' && !first->token->gap))
    return !IS(end, C_COLON, C_DASH) || !term_in(end + 1, NUMBERS | CONCEPTS(C_A, C_NONE));
  return end->kind == C_UNIT || (before->kind == C_COLON && before[-1].kind == C_UNIT) ||
         (IS(before, C_MORE, C_LESS, C_LEAST, C_MOST, C_BETWEEN) && is_alphanumeric(before));
}

// Any word may be spelled in the symbols, but one in a sentence has other words beside it.
static bool is_word_of_prose(const Term *first, const Term *end, const Term *last_guess) {
  const Token *token = first->token;
  if (token->kind != TOKEN_WORD || token->boxed || (end - first > 1 && !first[1].token->gap))
    return false;
  if (token_is_capitals(token) && (first->kind == C_UNKNOWN || end - first > 1))
    return false;
  const Term *before = term_before(first, CONCEPTS(C_MARKUP, C_PAUSE, C_DASH, C_COLON, C_MORE));
  bool opens = IS(before, C_LINE_END, C_GUESS, C_STOP) || before + 1 == last_guess ||
               (before->token->kind != TOKEN_WORD && !last_guess && before->kind != C_COUNT &&
                (first->kind == C_UNKNOWN || before < first - 1 || before->token->letters == 1)) ||
               (first->kind == C_UNKNOWN && (before < first - 1 || before->kind == C_IN));
  if (!opens || (last_guess && first->kind != C_UNKNOWN &&
                 (before + 1 != last_guess || term_in(first, VERDICTS | CONCEPT(C_COLOUR)))))
    return true;
  const Token *next = end->token;
  if (first->kind == C_GUESS && (end->kind == C_COLON || next->kind == TOKEN_DIGITS))
    return first->token->capitals < first->token->letters || end->kind == C_COLON;
  bool like_marks = token_is_capitals(next) && !token_is_capitals(token);
  return next->kind == TOKEN_WORD && !like_marks && next->letters != token->letters &&
         !IS(end, C_COUNT, C_NONE, C_A, C_ALL, C_COLOUR, C_SAY, C_BULL, C_COW, C_BAGELS) &&
         !(first->kind == C_UNKNOWN && IS(end, C_HAS, C_UNKNOWN) &&
           next->letters <= token->letters);
}

// Those of the alphabet, or else those that have names.
static void list_given(const Source *source, char symbols[ALPHABET_MAX + 1]) {
  if (*source->shape.symbols)
    memcpy(symbols, source->shape.symbols, sizeof source->shape.symbols);
  else
    names_list_symbols(source->terms, symbols);
}

size_t guesses_size_at(const Draft *draft, const Term *term, Span *span) {
  Reader reader = {draft->layout.script, draft->given, &draft->palette};
  Run run;
  read_run(&reader, term, &run);
  if (!run.size)
    return 0;
  const Term *end = run.ends[MIN(run.size, PIN_MAX_LENGTH) - 1];
  span->first = draft->terms.first + (term - draft->terms.first);
  span->end = span->first + (end - term);
  return is_figure(term, end) || is_word_of_prose(term, end, NULL) ? 0 : run.size;
}

static Term merged(const Term *first, const Term *end, Concept kind, int value) {
  size_t size = (size_t)(end[-1].token + end[-1].size - first->token);
  return (Term){first->token, value, (uint16_t)size, .kind = (uint8_t)kind};
}

static bool has_letter(const Run *run) {
  for (size_t i = 0; i < MIN(run->size, PIN_MAX_LENGTH); i++)
    if (!is_digit(run->symbols[i]))
      return true;
  return false;
}

// The term after the guess that starts at `term`, or NULL.
static const Term *find_guess(const Draft *draft, const Reader *reader, const Term *term,
                              const Term *last_guess, Run *run) {
  size_t length = (size_t)draft->layout.length;
  read_run(reader, term, run);
  if (!length || run->size < length || (run->size > length && !run->spaced))
    return NULL;
  // What follows a guess on its line is its feedback, unless it is plainly another guess.
  bool follows_closely = last_guess && term - last_guess <= LONGEST_GAP;
  bool listed =
      term->token->gap && (is_one_of(token_sign(term[-1].token), ",;") || term[-1].kind == C_AND);
  bool like_counts = run->spaced && term->kind == C_NUMERAL &&
                     (run->size > length || (follows_closely && !listed));
  if (last_guess && !term->token->boxed &&
      (like_counts || last_guess[-1].token->boxed || (length < SHORTEST_SURE && !follows_closely)))
    return NULL;
  if (length < SHORTEST_SURE && term->token->kind == TOKEN_SIGN && !term->token->boxed &&
      term[-1].kind != C_LINE_END)
    return NULL;
  const Term *end = run->ends[length - 1];
  if (reader->script == SCRIPT_PEGS)
    return follows_closely || (term_in(term - 1, NUMBERS) && !opens_line(term - 1)) ? NULL : end;
  if (reader->script == SCRIPT_CAPITALS && !has_letter(run) && !opens_line(term))
    return NULL;
  return is_figure(term, end) || is_word_of_prose(term, end, last_guess) ? NULL : end;
}

static bool add_guess(Draft *draft, const Term *first, const Term *end, Run *run, int index) {
  size_t length = (size_t)draft->layout.length;
  for (size_t i = 0; draft->layout.script == SCRIPT_PEGS && i < length; i++)
    if (!(run->symbols[i] = palette_letter(&draft->palette, run->ends[i] - 1, '\0')))
      return false;
  memcpy(draft->symbols + (size_t)index * length, run->symbols, length);
  *draft->terms.end++ = merged(first, end, C_TRIED, index);
  return true;
}

// Black and white pegs on the line below a guess are its feedback.
static bool is_reply_in_pegs(const Draft *draft, const Run *run) {
  const Term *last = draft->terms.end - 1;
  if (draft->layout.script != SCRIPT_PEGS || last->kind != C_LINE_END ||
      term_before(last, CONCEPTS(C_PAUSE, C_COLON, C_DASH, C_MARKUP))->kind != C_TRIED)
    return false;
  for (int i = 0; i < draft->layout.length; i++)
    if (run->ends[i][-1].kind != C_COLOUR || run->ends[i][-1].value > COLOUR_GREY)
      return run->ends[i][-1].value >= COLOUR_DARK_SQUARE;
  return true;
}

Status guesses_mark(Draft *draft) {
  const Source *source = draft->source;
  if (draft->layout.script == SCRIPT_GIVEN)
    list_given(source, draft->given);
  names_lend_letters(draft);
  Reader reader = {draft->layout.script, draft->given, &draft->palette};
  Numbering numbering = {.length = draft->layout.length, .next = 1};
  Text all = span_text(source->terms);
  TRY(terms_open(draft->budget, source->tokens, span_size(source->terms), &draft->terms));
  if (!(draft->symbols = budget_alloc_raw(draft->budget, all.size + 1, 1)))
    return draft->budget->status;
  const Term *last_guess = NULL; // the term after it, if it is on this line
  int count = 0;
  for (const Term *term = source->terms.first; term < source->terms.end;) {
    TRY(budget_spend(draft->budget, WORK_PER_TERM));
    Run run;
    const Term *end = skip_label(term, &numbering);
    if (end == term && draft->layout.numbered && term->kind == C_NUMERAL && opens_line(term))
      end++;
    if (end > term) {
      *draft->terms.end++ = merged(term, end, C_LABEL, term->kind);
    } else if ((end = find_guess(draft, &reader, term, last_guess, &run)) &&
               !is_reply_in_pegs(draft, &run) && add_guess(draft, term, end, &run, count)) {
      count++;
      last_guess = end;
    } else {
      last_guess = term->kind == C_LINE_END ? NULL : last_guess;
      *draft->terms.end++ = *term;
      end = term + 1;
    }
    term = end;
  }
  terms_close(source->tokens, draft->terms);
  return STATUS_OK;
}

// How well each script and length would account for the runs of symbols in a text.
typedef struct {
  int votes[SCRIPTS][PIN_MAX_LENGTH + 1];
  uint32_t first_line[SCRIPTS][PIN_MAX_LENGTH + 1];
  int longest;
  bool spaced;
  int rows, numbered_rows; // of those that open with symbols set apart
} Poll;

static void vote(Poll *poll, Script script, size_t length, int weight, const Term *term) {
  if (length < 1 || length > PIN_MAX_LENGTH)
    return;
  if (!poll->votes[script][length])
    poll->first_line[script][length] =
        (uint32_t)(term->token->line << 8 | MIN(term->token->column, 255));
  poll->votes[script][length] += weight;
  poll->longest = MAX(poll->longest, (int)length);
}

static void vote_for_run(Poll *poll, Script script, const Run *run, const Term *term) {
  enum { SURE = 12, LIKELY = 6, POSSIBLE = 1 };
  size_t size = run->size;
  bool wordlike = script == SCRIPT_SMALL ||
                  (term->token->kind == TOKEN_WORD && term->kind != C_UNKNOWN && !run->spaced);
  if (size < SHORTEST_SURE && !term->token->boxed) {
    vote(poll, script, size == 2 && opens_line(term) ? size : 0,
         run->spaced || script != SCRIPT_DIGITS ? POSSIBLE : LIKELY / 2, term);
    return;
  }
  vote(poll, script, size,
       wordlike                                            ? LIKELY / 2
       : script == SCRIPT_DIGITS || script == SCRIPT_GIVEN ? SURE
                                                           : SURE - 1,
       term);
  if (!run->spaced)
    return;
  poll->spaced = true;
  // Its last symbols may be a count, a table's columns, or a mark for each position.
  for (size_t spare = 1; spare <= MAX_COLUMNS && spare + 2 <= size; spare++)
    vote(poll, script, size - spare, LIKELY - (int)spare, term);
  vote(poll, script, size % 2 || size < 6 ? 0 : size / 2, LIKELY / 2, term);
  if (opens_line(term) && term->kind == C_NUMERAL)
    poll->numbered_rows += term->value == ++poll->rows;
}

static Status poll_script(const Source *source, Script script, const char *given, Poll *poll) {
  Reader reader = {script, given, &source->palette};
  Numbering numbering = {.next = 1};
  const Term *last_guess = NULL;
  for (const Term *term = source->terms.first; term < source->terms.end;) {
    TRY(budget_spend(source->budget, WORK_PER_TERM));
    last_guess = term->kind == C_LINE_END ? NULL : last_guess;
    Run run;
    run.size = 0;
    const Term *end = skip_label(term, &numbering);
    if (end == term)
      read_run(&reader, term, &run);
    if (run.size) {
      const Term *after = run.ends[MIN(run.size, PIN_MAX_LENGTH) - 1];
      bool lettered = script != SCRIPT_DIGITS && script != SCRIPT_GIVEN;
      bool in_more_boxes =
          term->token->boxed && ((term[-1].token->boxed && !term->token->gap) ||
                                 (lettered && after->token->boxed && !after->token->gap));
      if (!in_more_boxes && !is_figure(term, after) && !is_word_of_prose(term, after, last_guess) &&
          !(last_guess && (lettered || run.spaced) && term - last_guess <= LONGEST_GAP) &&
          !(script == SCRIPT_CAPITALS &&
            (!has_letter(&run) || (term->kind == C_NUMERAL && !opens_line(term)))))
        vote_for_run(poll, script, &run, term);
      if (run.size >= SHORTEST_SURE)
        end = last_guess = after;
    }
    term = MAX(end, term + 1);
  }
  return STATUS_OK;
}

static void suggest(Layouts *layouts, Layout layout) {
  if (layouts->count < MAX_LAYOUTS)
    layouts->items[layouts->count++] = layout;
}

// Takes the script and length with most votes out of the poll. Of equals, the first in the text.
static int take_winner(Poll *poll, int only_length, Layout *layout) {
  int most = 0;
  uint32_t earliest = 0;
  for (int script = 0; script < SCRIPTS; script++)
    for (int length = 1; length <= poll->longest; length++) {
      int votes = only_length && length != only_length ? 0 : poll->votes[script][length];
      if (votes > most || (votes && votes == most && poll->first_line[script][length] < earliest)) {
        most = votes;
        earliest = poll->first_line[script][length];
        *layout = (Layout){(Script)script, .length = length};
      }
    }
  if (most)
    poll->votes[layout->script][layout->length] = 0;
  return most;
}

// Digits that stand together on most lines leave no room for guesses of another kind.
static bool is_plain(const Source *source, const Poll *poll) {
  int most = 0;
  for (int length = SHORTEST_SURE; length <= PIN_MAX_LENGTH; length++)
    most = MAX(most, poll->votes[SCRIPT_DIGITS][length]);
  return !poll->spaced && most >= 36 && source->palette.count == 0;
}

Status guesses_suggest_layouts(const Source *source, Layouts *layouts) {
  char symbols[ALPHABET_MAX + 1];
  list_given(source, symbols);
  Script usual = symbols[strspn(symbols, ALPHABET_DIGITS)] ? SCRIPT_GIVEN : SCRIPT_DIGITS;
  if (source->is_riddle && source->shape.length) { // a word in capitals is then no guess
    *layouts = (Layouts){{{SCRIPT_DIGITS, .length = MIN(source->shape.length, PIN_MAX_LENGTH)}},
                         .count = 1};
    return STATUS_OK;
  }
  Poll poll = {0};
  TRY(poll_script(source, usual, symbols, &poll));
  *layouts = (Layouts){.plain = is_plain(source, &poll)};
  bool stated_digits = *source->shape.symbols && usual == SCRIPT_DIGITS;
  for (Script script = SCRIPT_CAPITALS; !layouts->plain && script <= SCRIPT_PEGS; script++)
    if (script == SCRIPT_PEGS ? !stated_digits : !source->setting->alphabet && !stated_digits)
      TRY(poll_script(source, script, symbols, &poll));
  bool numbered = poll.rows > 1 && poll.numbered_rows == poll.rows;
  int stated = source->shape.length;
  Layout layout = {usual, .length = stated};
  for (int round = !stated; round <= !source->setting->length; round++) {
    int most = 0;
    for (int votes; (votes = take_winner(&poll, round ? 0 : stated, &layout)) * 6 > most;) {
      most = MAX(most, votes);
      Layout without_numbers = {layout.script, layout.length, .numbered = true};
      if (numbered && layout.script == usual)
        suggest(layouts, without_numbers);
      if (!numbered || poll.rows <= SHORTEST_SURE || layout.script != usual)
        suggest(layouts, layout);
    }
    if (!layouts->count)
      suggest(layouts, (Layout){usual, .length = MIN(stated, PIN_MAX_LENGTH)});
  }
  if (!layouts->count)
    suggest(layouts, layout);
  return STATUS_OK;
}
