// The signs, letters and words that stand for verdicts.
#include "solvers/base/words.h"
#include "solvers/language/read/legend.h"
#include "solvers/language/read/names.h"
#include "solvers/language/read/phrases.h"

enum { MAX_SEEN = 48 };

#define PEG_WORDS CONCEPTS(C_COLOUR, C_BULL, C_COW, C_BAGELS)
#define PLACES (VERDICT_IN_PLACE | VERDICT_ELSEWHERE)

static Text name_of(const Term *term) {
  return term->kind == C_DASH ? text_of("-") : term->token->folded;
}

// A word is the same as its plural.
static bool is_same_word(Text a, Text b) {
  enum { SHORTEST_STEM = 3, LONGEST_ENDING = 4 };
  size_t same = 0;
  while (same < MIN(a.size, b.size) && a.data[same] == b.data[same])
    same++;
  bool wide = a.size && (unsigned char)*a.data >= 0x80;
  return (same == a.size && same == b.size) ||
         (same >= (size_t)SHORTEST_STEM << wide && MIN(a.size, b.size) - same <= (wide ? 2U : 0U) &&
          MAX(a.size, b.size) - same <= (size_t)LONGEST_ENDING >> !wide);
}

static bool is_character(Text text) {
  uint32_t c = 0;
  return text_character(text, &c) == text.size;
}

unsigned legend_verdict_of(const Legend *legend, Text character) {
  char storage[LONGEST_FOLD];
  Text folded = fold_lone_letter(character, storage);
  unsigned verdict = 0;
  for (const Key *key = legend->keys; key < legend->keys + legend->key_count; key++) {
    if (text_equals(key->written, character))
      return key->verdict;
    verdict = !verdict && text_equals(key->name, folded) ? key->verdict : verdict;
  }
  return verdict;
}

unsigned legend_verdict(const Legend *legend, const Term *term) {
  const Token *token = term->token;
  if (!legend->key_count || !token->folded.size || IS(term, C_TRIED, C_LABEL) ||
      (term->kind == C_SIGN && term->size > 1))
    return 0;
  Text name = name_of(term);
  bool letter = token_is_letter(token);
  // The "y" of "1 toro y 2 vacas" is no key.
  if (letter && !IS(term, C_UNKNOWN, C_SIGN) && !token->capitals && token->gap && token[1].gap &&
      token[1].kind != TOKEN_LINE_END && token[-1].letters > 1)
    return 0;
  if (letter && term->size == 1)
    return legend_verdict_of(legend, token->boxed ? name : token->text);
  for (const Key *key = legend->keys; key < legend->keys + legend->key_count; key++)
    if (term->kind == C_COLOUR ? key->colour == term->value
                               : key->name.size && *key->name.data == *name.data &&
                                     (term->size == 1 ? is_same_word(key->name, name)
                                                      : text_equals(key->written, term_text(term))))
      return key->verdict;
  return 0;
}

bool legend_spells(const Legend *legend, const Term *term) {
  const Token *token = term->token;
  if (legend->key_count < 2 ||
      !(IS(term, C_UNKNOWN, C_SIGN, C_NUMERAL) || token_is_capitals(token)) ||
      (token->kind != TOKEN_WORD && token->kind != TOKEN_DIGITS) || term->kind == C_LABEL)
    return false;
  Text rest = term_text(term);
  for (uint32_t c = 0; rest.size;) {
    Text character = {rest.data, text_character(rest, &c)};
    bool apart = character.size == 1 && !is_letter(*rest.data) && !is_digit(*rest.data);
    if (!apart && !legend_verdict_of(legend, character))
      return false;
    rest = text_between(text_end(character), text_end(rest));
  }
  return true;
}

bool legend_has_digits(const Legend *legend) {
  for (const Key *key = legend->keys; key < legend->keys + legend->key_count; key++)
    if (key->name.size && is_digit(*key->name.data))
      return true;
  return false;
}

// What stands beside the guesses, and so may be a key.
typedef struct {
  Text names[MAX_SEEN];
  int count;
  uint64_t colours; // by value, with the two squares last
  int rows, dashed_rows;
} Seen;

static int colour_bit(int colour) {
  return colour >= COLOUR_DARK_SQUARE ? 62 + colour - COLOUR_DARK_SQUARE : MIN(colour, 61);
}

static bool has_seen(const Seen *seen, Text name) {
  for (int i = 0; i < seen->count; i++)
    if (is_same_word(seen->names[i], name))
      return true;
  return false;
}

static void see(Seen *seen, Text name) {
  if (seen->count < MAX_SEEN && name.size && !has_seen(seen, name))
    seen->names[seen->count++] = name;
}

static void see_letters(Seen *seen, const Term *term) {
  for (const Token *token = term->token; token < term->token + term->size; token++)
    for (size_t i = 0; token->kind == TOKEN_WORD && i < token->folded.size; i++)
      if (is_letter(token->folded.data[i]))
        see(seen, (Text){token->folded.data + i, 1});
}

static void see_term(Seen *seen, const Term *term, int length) {
  const Token *token = term->token;
  if (term->kind == C_COLOUR) {
    seen->colours |= bit(colour_bit(term->value));
  } else if (token->kind == TOKEN_WORD) {
    const Term *before = term_before(term, CONCEPT(C_MARKUP));
    bool by_number = before->kind == C_NUMERAL ||
                     term_after(term, CONCEPTS(C_COLON, C_MARKUP))->kind == C_NUMERAL;
    bool tight = !token->gap || !token[1].gap || token_is_capitals(token);
    bool among_words = token[1].kind == TOKEN_WORD && token[1].letters > 1;
    bool counted =
        by_number || IS(before, C_COUNT, C_A, C_NONE) || !among_words || term[1].kind == C_UNKNOWN;
    bool in_sentence = before->token->kind == TOKEN_WORD &&
                       !IS(before, C_COUNT, C_A, C_NONE, C_UNKNOWN, C_TRIED, C_SAY);
    if ((term->kind == C_UNKNOWN && counted && !(in_sentence && !by_number)) ||
        (token->letters <= 2 && by_number && tight && !(among_words && token[1].gap && token->gap)))
      see(seen, token->folded);
    if (!by_number && !among_words && token->letters <= length &&
        (term->kind == C_UNKNOWN ||
         (token_is_capitals(token) && (token->letters <= 2 || term->kind == C_TRIED)) ||
         term->kind == C_TRIED))
      see_letters(seen, term);
  } else if (IS(term, C_PICTURE, C_SIGN, C_DASH, C_UNKNOWN) ||
             is_one_of(token_sign(token), "*#!?") ||
             (term->kind == C_PLUS &&
              !(token->gap && term[1].token->gap && term_in(term + 1, NUMBERS)))) {
    see(seen, name_of(term));
  }
}

static bool is_bare(const Term *guess) {
  return !guess[1].in_no_guess &&
         term_after(guess, CONCEPTS(C_PAUSE, C_COLON, C_DASH, C_MARKUP, C_STOP))->kind ==
             C_LINE_END;
}

// Looks at what follows each guess on its line, or else at the next line; and at a table's header.
static Status survey(const Draft *draft, Seen *seen) {
  for (const Term *term = draft->terms.first; term < draft->terms.end; term++) {
    if (term->kind != C_TRIED)
      continue;
    if (!seen->rows++) {
      const Term *above = term;
      while (above->kind != C_LINE_END)
        above--;
      while (above > draft->terms.first &&
             term_in(above, PUNCTUATION | CONCEPTS(C_PICTURE, C_PLUS)))
        above--;
      Span line = {draft->terms.first + (above - draft->terms.first),
                   draft->terms.first + (above - draft->terms.first) + 1};
      while (line.first[-1].kind != C_LINE_END && line.first > draft->terms.first)
        line.first--;
      for (; above->kind != C_LINE_END && !line.first->lists_names; above--)
        if (above->kind == C_COLOUR && !above->shielded &&
            !span_find(line, CONCEPTS(C_IS, C_DIGITS)))
          see_term(seen, above, 0);
        else if (token_is_letter(above->token) && above[1].token->letters < 2 && !above->shielded)
          see(seen, above->token->folded);
    }
    const Term *next = term_after(term, CONCEPT(C_MARKUP));
    seen->dashed_rows += next->kind == C_DASH && next[1].token->gap && next[1].kind != C_LINE_END;
    int lines = 1 + is_bare(term);
    const Term *at = term + 1;
    for (; at < draft->terms.end && (lines -= at->kind == C_LINE_END); at++) {
      bool close = term_before(at, PUNCTUATION) == term;
      if (at->kind == C_TRIED && !close)
        break;
      if (at->kind != C_TRIED ||
          (!draft->layout.only_guesses && at->token->line == term->token->line))
        see_term(seen, at, draft->layout.length);
      if (at->kind == C_TRIED)
        break;
    }
    TRY(budget_spend(draft->budget, WORK_PER_TERM * (size_t)(at - term)));
  }
  return STATUS_OK;
}

// A legend outranks custom, and two meanings of equal rank leave none.
static void define(Legend *legend, Key fresh) {
  for (Key *key = legend->keys; key < legend->keys + legend->key_count; key++) {
    bool letters = is_character(fresh.name) && fresh.line;
    if (fresh.colour ? key->colour == fresh.colour
                     : text_equals(letters ? key->written : key->name,
                                   letters ? fresh.written : fresh.name)) {
      if (!key->line == !fresh.line && (key->verdict ^ fresh.verdict) & (PLACES | VERDICT_ABSENT))
        key->verdict = VERDICT_MUTE;
      return;
    }
  }
  if (legend->key_count < MAX_KEYS)
    legend->keys[legend->key_count++] = fresh;
}

static void define_custom(Legend *legend, Text name, int colour, unsigned verdict) {
  define(legend, (Key){name, name, colour, verdict, .line = 0});
}

static bool defines(const Term *term) {
  return term->kind == C_MEANS || (term->kind == C_COLON && term->value == 1);
}

static bool is_key(const Seen *seen, const Term *term, bool digits) {
  const Token *token = term->token;
  const Term *next = term_after(term, NOUNS | CONCEPT(C_MARKUP));
  const Term *before = term_before(term, CONCEPTS(C_MARKUP, C_A, C_THE));
  bool announced = defines(next) || next->kind == C_COLON;
  if (term->shielded && (term->kind != C_NUMERAL || token->boxed))
    return false;
  if (term->kind == C_NUMERAL)
    return digits && token->letters == 1 &&
           (announced || defines(before) ||
            term_in(next, VERDICTS | CONCEPTS(C_DASH, C_IF, C_IN, C_NOT, C_TO)));
  if (term->kind == C_COLOUR && token_is_letter(term[-1].token) && term[-1].token->capitals &&
      term[-1].kind != C_A)
    return false;
  if (term->kind == C_COLOUR && !announced && !(seen->colours & bit(colour_bit(term->value))) &&
      !IS(next, C_IS, C_TO))
    return false;
  if (term_in(term, PEG_WORDS)) // in "G = green" it is the meaning, and no key
    return !(defines(before) && before[-1].token->letters <= 2 && !announced);
  if (term_in(term, VERDICTS))
    return (defines(next) || (next == term + 1 && announced && term_in(next + 1, NOUNS))) &&
           term_in(before, PUNCTUATION) &&
           (next->kind == C_MEANS || term_in(next + 1, VERDICTS | NOUNS | CONCEPT(C_IN))) &&
           IS(term, C_GOOD, C_PRESENT, C_MISPLACED);
  if (term->kind == C_DASH)
    return defines(next) ||
           (has_seen(seen, text_of("+")) && next->kind != C_PLUS && !IS(before, C_PLUS, C_DASH) &&
            (!token[1].gap || term_in(before, PUNCTUATION | NUMBERS | CONCEPTS(C_EACH, C_AND)) ||
             before < term - 1) &&
            (token->gap || term[-1].kind == C_MARKUP || term[-1].kind == C_PAUSE));
  if (token_is_letter(token) && term->kind != C_UNKNOWN)
    return defines(next) ||
           (has_seen(seen, token->folded) && token->capitals &&
            (next->token->kind != TOKEN_WORD || IS(next, C_IS, C_TO, C_IF, C_SAY) ||
             (term->kind != C_A && term[-1].kind != C_LINE_END)));
  if (token->kind == TOKEN_SIGN && term_in(term, PUNCTUATION))
    return is_one_of(token_sign(token), "*#!?._") &&
           (defines(term + 1) ||
            (defines(next) && term[-1].kind == C_MARKUP && term[1].kind == C_MARKUP) ||
            (has_seen(seen, token->folded) && token->gap &&
             (IS(term - 1, C_A, C_EACH, C_COUNT) || defines(term - 1))));
  return (IS(term, C_PICTURE, C_SIGN, C_PLUS, C_UNKNOWN) &&
          (defines(next) || has_seen(seen, token->folded))) ||
         (defines(term + 1) && term_in(before, PUNCTUATION) &&
          !term_in(term, NOUNS | SMALL_TALK |
                             CONCEPTS(C_ORDINAL, C_SAY, C_ANSWER, C_GUESS, C_IT, C_FILLER)));
}

static unsigned custom_of_colour(int colour) {
  return colour == COLOUR_GREEN || colour == COLOUR_RED || colour == COLOUR_BLACK ? VERDICT_IN_PLACE
         : colour == COLOUR_YELLOW || colour == COLOUR_WHITE ? VERDICT_MISPLACED
         : colour == COLOUR_GREY                             ? VERDICT_ABSENT
                                                             : 0;
}

// The one verdict that a description gives, or 0.
static unsigned meaning_of(const Draft *draft, Span description) {
  Phrases phrases;
  const Term *colour = span_find(description, CONCEPT(C_COLOUR));
  if (description.first >= description.end || span_find(description, CONCEPT(C_ASK)) ||
      !phrases_read(draft, description, FOR_VERDICTS, &phrases))
    return 0;
  unsigned all = 0;
  bool none = false;
  for (const Phrase *phrase = phrases.items; phrase < phrases.items + phrases.size; phrase++) {
    none |= !all && phrase->kind == PHRASE_COUNT && phrase->quantifier == C_NONE;
    if (!(all & (PLACES | VERDICT_ABSENT)) || (all & PLACES && phrase->verdict & PLACES))
      all |= phrase->verdict;
  }
  if (all & VERDICT_IN_PLACE && all & VERDICT_ELSEWHERE)
    return 0;
  return none || all & (VERDICT_ABSENT | VERDICT_NOTHING)
             ? (all ? VERDICT_ABSENT | VERDICT_NOTHING : 0)
         : all & VERDICT_IN_PLACE  ? VERDICT_IN_PLACE
         : all & VERDICT_ELSEWHERE ? VERDICT_MISPLACED
         : all & VERDICT_CORRECT   ? VERDICT_PRESENT
         : colour                  ? custom_of_colour(colour->value)
                                   : 0;
}

static bool is_count_of_its_own(const Term *term) {
  return term_in(term, NUMBERS) && (term->value != 1 || term->kind == C_NUMERAL) &&
         !term_in(term + 1, NOUNS | CONCEPT(C_MARKUP));
}

// "X = in place, O = misplaced", or the other way round. Returns how many keys it defines.
static int read_definitions(const Draft *draft, const Seen *seen, Span sentence, bool digits,
                            Legend *legend) {
  Term *keys[MAX_KEYS + 1];
  int count = 0;
  for (Term *term = sentence.first; term < sentence.end && count < MAX_KEYS; term++)
    if (is_key(seen, term, digits))
      keys[count++] = term;
    else if (is_count_of_its_own(term) &&
             !(count && keys[count - 1] == term - 1 && !term->token->gap) &&
             !span_find(sentence, CONCEPT(C_MEANS)))
      return 0;
  if (!count)
    return 0;
  keys[count] = sentence.end;
  bool reversed = !meaning_of(draft, (Span){keys[count - 1] + 1, sentence.end}) &&
                  meaning_of(draft, (Span){sentence.first, keys[0]});
  int defined = 0;
  unsigned verdict = 0;
  for (int step = 0; step < count; step++) {
    int i =
        reversed ? step : count - 1 - step; // a key with no words of its own shares its neighbour's
    Span words = reversed ? (Span){i ? keys[i - 1] + 1 : sentence.first, keys[i]}
                          : (Span){keys[i] + 1, keys[i + 1]};
    unsigned own = meaning_of(draft, words);
    bool shares = !IS(keys[i], C_BULL, C_COW) && span_size(words) <= 4 &&
                  !span_find(words, CONCEPTS(C_AND, C_UNKNOWN)) &&
                  (span_size(words) != 1 || !is_one_of(token_sign(words.first->token), ",;|"));
    verdict = own || !shares ? own : verdict;
    if (!verdict ||
        (verdict == VERDICT_PRESENT &&
         (IS(keys[i], C_BULL, C_COW, C_GOOD, C_PRESENT) ||
          (keys[i]->kind == C_UNKNOWN && keys[i]->token->letters > 2 && !defines(keys[i] + 1)))))
      continue;
    define(legend,
           (Key){name_of(keys[i]), keys[i]->token->boxed ? name_of(keys[i]) : term_text(keys[i]),
                 keys[i]->kind == C_COLOUR ? keys[i]->value : 0, verdict, keys[i]->token->line});
    defined += keys[i]->kind != C_UNKNOWN || has_seen(seen, keys[i]->token->folded);
  }
  return defined;
}

static Status read_all_definitions(Draft *draft, const Seen *seen, bool digits, bool for_real,
                                   Legend *legend) {
  bool awaited = false; // the sentence may be the feedback of the guess above it
  for (Span rest = draft->terms, sentence; span_next_sentence(&rest, &sentence);) {
    ConceptSet has = span_concepts(sentence);
    const Term *guess = HOLDS(has, C_TRIED) ? span_find(sentence, CONCEPT(C_TRIED)) : NULL;
    bool may_define = !guess && has & (VERDICTS | CONCEPTS(C_COLOUR, C_IN, C_OUT)) &&
                      span_size(sentence) <= LONGEST_SENTENCE && (!awaited || HOLDS(has, C_MEANS));
    awaited = guess ? is_bare(guess) : awaited && !(has & ~(PUNCTUATION));
    if (!may_define)
      continue;
    TRY(budget_spend(draft->budget, WORK_PER_TERM * MAX_KEYS * span_size(sentence)));
    if (!read_definitions(draft, seen, sentence, digits, legend) || !for_real)
      continue;
    for (Term *term = sentence.first; term < sentence.end; term++)
      term->used |= term_in(term, VERDICTS | PEG_WORDS) || is_key(seen, term, digits) ||
                    (term_in(term, NUMBERS) && !term_in(term + 1, NOUNS) &&
                     term[1].kind != C_DASH && term[-1].kind != C_DASH);
  }
  return STATUS_OK;
}

// Beside a key for "misplaced", one for "correct" means in place, and the other way round.
static void settle_vague_keys(Legend *legend) {
  unsigned all = 0;
  for (int i = 0; i < legend->key_count; i++)
    all |= legend->keys[i].verdict;
  for (Key *key = legend->keys; key < legend->keys + legend->key_count; key++)
    if (key->verdict == VERDICT_PRESENT && !(all & VERDICT_IN_PLACE) && all & VERDICT_MISPLACED)
      key->verdict = VERDICT_IN_PLACE;
}

static void define_colours(Legend *legend, uint64_t seen) {
  bool wordle = seen & (bit(COLOUR_GREEN) | bit(COLOUR_YELLOW));
  bool contrast = !wordle && seen & (bit(COLOUR_ORANGE) | bit(COLOUR_BLUE)) && seen >> 62;
  bool squares_are_pegs = !wordle && !contrast && seen >> 62 == 3;
  for (int colour = COLOUR_BLACK; colour <= COLOUR_ORANGE + 2; colour++) {
    int value = colour > COLOUR_ORANGE ? COLOUR_DARK_SQUARE + colour - COLOUR_ORANGE - 1 : colour;
    unsigned verdict = custom_of_colour(value);
    if (value >= COLOUR_DARK_SQUARE)
      verdict = squares_are_pegs ? custom_of_colour(value - COLOUR_DARK_SQUARE + COLOUR_BLACK)
                                 : VERDICT_ABSENT;
    else if (value <= COLOUR_RED && wordle)
      verdict = VERDICT_ABSENT;
    else if (value == COLOUR_RED && seen & bit(COLOUR_BLACK))
      verdict = 0;
    else if (value >= COLOUR_BLUE && contrast)
      verdict = value == COLOUR_ORANGE ? VERDICT_IN_PLACE : VERDICT_MISPLACED;
    if (verdict && seen & bit(colour_bit(value)))
      define_custom(legend, text_of(""), value, verdict);
  }
  legend->wordle |= wordle || contrast || (seen >> 62 && !squares_are_pegs);
}

// Both of a pair must be seen, but for the "A" of "2A" alone.
static void define_initials(Legend *legend, const Seen *seen, const char *pairs) {
  for (const char *at = pairs; *at; at += strspn(at, ", ")) {
    Text exact = {at, strcspn(at, " ")};
    Text misplaced = {at + exact.size + 1, strcspn(at + exact.size + 1, ",")};
    bool lone_a = text_equals(exact, text_of("a")) && seen->count <= 2;
    if (has_seen(seen, exact) && (lone_a || has_seen(seen, misplaced))) {
      define_custom(legend, exact, 0, VERDICT_IN_PLACE);
      define_custom(legend, misplaced, 0, VERDICT_MISPLACED);
    }
    at = text_end(misplaced);
  }
}

static void define_customs(Draft *draft, const Seen *seen) {
  Legend *legend = &draft->legend;
  define_colours(legend, seen->colours);
  if (has_seen(seen, text_of("g")) || has_seen(seen, text_of("y"))) {
    legend->wordle = true;
    for (const char *c = "gybxw._"; *c; c++)
      define_custom(legend, (Text){c, 1}, 0,
                    *c == 'g'   ? VERDICT_IN_PLACE
                    : *c == 'y' ? VERDICT_MISPLACED
                                : VERDICT_ABSENT);
  } else {
    int before = legend->key_count;
    define_initials(legend, seen, draft->source->language->initials);
    if (legend->key_count == before)
      define_initials(legend, seen, language_named("en")->initials);
  }
  if (has_seen(seen, text_of("+")) && !legend->wordle) {
    define_custom(legend, text_of("+"), 0, VERDICT_IN_PLACE);
    define_custom(legend, text_of("-"), 0, VERDICT_MISPLACED);
  }
  bool pegs = legend->key_count && !legend->wordle;
  if (!legend_verdict_of(legend, text_of("-")))
    define_custom(legend, text_of("-"), 0, VERDICT_ABSENT | (pegs ? VERDICT_NOTHING : 0));
}

static void demote_replies(Draft *draft) {
  const Term *last = NULL;
  for (Term *term = draft->terms.first; term < draft->terms.end; term++) {
    if (term->kind != C_TRIED)
      continue;
    const Term *before = term_before(
        term, PUNCTUATION | CONCEPTS(C_SAY, C_ANSWER, C_MORE, C_FILLER, C_IS, C_PICTURE));
    Term reply = *term;
    reply.kind = C_SIGN;
    if (before == last && !term[1].in_no_guess && legend_spells(&draft->legend, &reply))
      *term = reply;
    last = term->kind == C_TRIED ? term : NULL;
  }
}

static Status adopt_names(Draft *draft, const Seen *seen) {
  char letters[MAX_SEEN + 1] = "";
  for (int i = 0, count = 0; i < seen->count; i++)
    if (seen->names[i].size == 1)
      letters[count++] = *seen->names[i].data;
  return names_adopt(draft, letters);
}

Status legend_read_keys(Draft *draft) {
  Seen seen = {.count = 0};
  Legend *legend = &draft->legend;
  TRY(survey(draft, &seen));
  TRY(adopt_names(draft, &seen));
  legend->dash_leads = seen.dashed_rows == seen.rows;
  // Digits are keys only as a full set: "0 is not in the code" is a condition.
  Legend trial = {.key_count = 0};
  TRY(read_all_definitions(draft, &seen, true, false, &trial));
  unsigned of_digits = 0;
  for (int i = 0; i < trial.key_count; i++)
    of_digits |= is_digit(*trial.keys[i].name.data) ? trial.keys[i].verdict : 0;
  bool digits = count_bits(of_digits & (PLACES | VERDICT_PRESENT | VERDICT_ABSENT)) > 2;
  if (trial.key_count) {
    trial.key_count = 0;
    TRY(read_all_definitions(draft, &seen, digits, true, &trial));
    memcpy(legend->keys, trial.keys, sizeof trial.keys);
    legend->key_count = trial.key_count;
  }
  settle_vague_keys(legend);
  define_customs(draft, &seen);
  ConceptSet has = span_concepts(draft->terms);
  legend->unordered = HOLDS(has, C_UNORDERED);
  legend->positional = HOLDS(has, C_POSITIONAL) || legend_has_digits(legend);
  if (!draft->layout.only_guesses && legend->key_count > 1)
    demote_replies(draft);
  return STATUS_OK;
}
