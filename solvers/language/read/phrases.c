#include "solvers/language/read/phrases.h"

#include "solvers/language/read/legend.h"

enum { MOST_PASSED_OVER = 2, CORRECTION_WORK = 30000, LARGEST_COUNT = 99 };

// The terms that bear on the meaning, between margins of line ends.
typedef struct {
  Term all[LONGEST_SENTENCE + 2 * TERM_MARGIN];
  Term *first, *end;
  int first_count; // or -1
} Words;

#define QUALITIES CONCEPTS(C_GOOD, C_BAD, C_SAME, C_DIFFERENT, C_IN_PLACE, C_MISPLACED)
#define QUANTIFIERS CONCEPTS(C_ALL, C_BOTH, C_EACH)
#define COUNTS (NUMBERS | QUANTIFIERS | CONCEPTS(C_A, C_NONE, C_OTHER, C_REST))
#define SILENT                                                                                \
  (SMALL_TALK |                                                                               \
   CONCEPTS(C_FILLER, C_MARKUP, C_PICTURE, C_LABEL, C_TRIED, C_SAY, C_GUESS, C_CLUE, C_PLAIN, \
            C_ONLY, C_EXACTLY, C_COLON, C_LOCK, C_TO) |                                       \
   CONCEPTS(C_THE, C_IS, C_FROM, C_EVERY_GUESS, C_MEANS))
#define KEPT                                                                                \
  (COUNTS | VERDICTS | NOUNS | QUALITIES | BREAKS | ENDINGS |                               \
   CONCEPTS(C_ORDER, C_OWN, C_OF, C_OF_THEM, C_IN, C_OUT, C_WITH, C_HAS, C_NOT, C_OR, C_IT, \
            C_CODE, C_ANSWER, C_USES) |                                                     \
   CONCEPTS(C_LEAST, C_MOST, C_MORE, C_LESS, C_TOTAL))

// "The 6 is correct", "digit 2" and "2 is correct" speak of a symbol, and give no count.
static bool names_symbol(const Term *term) {
  if (term_in(term + 1, NOUNS) || !term->token->gap)
    return false;
  return (IS(term - 1, C_THE, C_A) && term[-1].token->capitals == 0) ||
         (IS(term - 1, C_DIGIT, C_NUMBER) && !term_in(term - 2, NUMBERS | VERDICTS) &&
          term[-1].token->kind == TOKEN_WORD) ||
         (term[1].kind == C_IS && term[1].value == 1 && term->value != 1);
}

// "Of the three", "/3" and "all three" only repeat the length or an earlier count.
static bool is_whole(const Term *term, int length, int first_count) {
  const Term *before = term_before(term, CONCEPTS(C_THE, C_OF_THEM, C_FILLER));
  bool of = before->kind == C_OF || token_sign(term[-1].token) == '/' ||
            (term[-1].kind == C_OF_THEM && term_in(term + 1, NOUNS) && term->value == length);
  return of && term[-1].token->kind != TOKEN_LINE_END &&
         (term->value == length || (term->value == first_count && before->kind == C_OF));
}

static Concept kind_of_key(unsigned verdict) {
  return verdict & VERDICT_MUTE        ? C_FILLER
         : verdict & VERDICT_IN_PLACE  ? C_BULL
         : verdict & VERDICT_ELSEWHERE ? C_COW
         : verdict & VERDICT_ABSENT    ? C_BAD
                                       : C_PRESENT;
}

// Words such as "the lock beeped:" may come before the feedback proper.
static bool is_preamble(const Words *words, const Term *term, const Term *end) {
  for (const Term *word = words->first; word < words->end; word++)
    if (term_in(word, NUMBERS | VERDICTS | QUANTIFIERS | CONCEPTS(C_NONE, C_NOT)))
      return false;
  for (; term < end && !term_in(term, NUMBERS | VERDICTS); term++)
    if (IS(term, C_SAY, C_COLON, C_TRIED, C_ANSWER) || (term_in(term, ENDINGS) && term + 1 < end))
      return true;
  return false;
}

static void correct(const Draft *draft, Term *word, const Term *term, Phrases *phrases) {
  Excerpt spelling;
  if (budget_spend(draft->budget, CORRECTION_WORK) != STATUS_OK)
    return;
  Sense sense = vocabulary_correct(draft->source->vocabulary, term->token, &spelling);
  if (sense.tokens) {
    word->kind = (uint8_t)sense.kind;
    word->value = sense.value;
    phrases->corrected = phrases->corrected ? phrases->corrected : term;
  }
}

// Settles what a term is from its neighbours in the text. C_FILLER drops it.
static void settle(const Draft *draft, Words *words, const Term *term, Term *word) {
  int length = draft->layout.length;
  if (term_in(word, NUMBERS)) {
    if (is_whole(term, length, words->first_count)) {
      words->end -= words->end[-1].kind == C_OF && words->end[-2].kind == C_OUT ? 2 : 0;
      word->kind = C_FILLER;
    } else if (term[-1].kind == C_THE && term->value > 1 &&
               term->value == (words->first_count < 0 ? length : words->first_count) &&
               (term->kind == C_COUNT || term[1].kind != C_IS || term[1].value != 1)) {
      word->kind = C_ALL; // "the two are misplaced"
    } else if (word->kind == C_NUMERAL && (term->token->letters > 2 || names_symbol(term))) {
      word->kind = C_RISK;
    } else if (words->first_count < 0) {
      words->first_count = word->value;
    }
  } else if (word->kind == C_MORE && word->token->kind == TOKEN_SIGN) {
    word->kind = C_PAUSE;
  } else if (word->kind == C_OTHER && (term[1].kind == C_DIGITS || term[1].kind == C_REST)) {
    word->kind = C_REST;
  } else if ((word->kind == C_LINE_END && !term[1].token->capitals &&
              IS(term + 1, C_PLACE, C_IN, C_THE)) ||
             (word->kind == C_TIMES && term_in(term - 1, NUMBERS))) {
    word->kind = C_FILLER; // a wrapped line, or "2 times white"
  } else if (word->kind == C_TIMES && word->value &&
             term_in(term + 1, CONCEPTS(C_COLOUR, C_BULL, C_COW, C_UNKNOWN))) {
    word->kind = C_COUNT;
  }
}

// "1 to 2", "1-2", "between 1 and 2" or "de 1 à 2". Returns how many terms it takes, or 0.
static int add_range(Words *words, const Term *first, const Term *end) {
  bool opened = IS(first, C_BETWEEN, C_FROM, C_OF);
  const Term *low = first + opened;
  const Term *link = low + 1;
  const Term *high = low + 2;
  if (high >= end || !term_in(low, NUMBERS) || !term_in(high, NUMBERS) ||
      low->value >= high->value || high->value > LARGEST_COUNT)
    return 0;
  bool closed = high + 1 < end && high[1].kind == C_BETWEEN;
  bool dash = link->kind == C_DASH && !link->token->gap && !high->token->gap &&
              !(term_in(low - 1, VERDICTS) && term_in(high + 1, VERDICTS)); // "bulls 1-2 cows"
  if (!dash && !(link->kind == C_TO && link->value) &&
      !(link->kind == C_AND ? first->kind == C_BETWEEN || closed
                            : opened && token_is_letter(link->token)))
    return 0;
  for (const Term *term = low; term <= high; term++)
    *words->end++ =
        (Term){term->token, term->value, term->size, .kind = term == link ? C_TO : C_COUNT};
  return opened + 3 + closed;
}

static bool condense(const Draft *draft, Span span, Leniency leniency, Words *words,
                     Phrases *phrases) {
  int passed = 0;
  for (const Term *term = span.first; term < span.end; term++) {
    int range =
        term_in(term, NUMBERS | CONCEPTS(C_BETWEEN, C_FROM, C_OF)) && leniency != FOR_VERDICTS
            ? add_range(words, term, span.end)
            : 0;
    if (range) {
      term += range - 1;
      continue;
    }
    Term word = *term;
    unsigned key = draft->legend.key_count ? legend_verdict(&draft->legend, term) : 0;
    if (key && !term_in(term, PUNCTUATION | CONCEPTS(C_NUMERAL, C_PLUS)))
      word.kind = (uint8_t)kind_of_key(key);
    bool preamble = !term_in(&word, KEPT | SILENT) && !IS(&word, C_RISK, C_HEDGE, C_WIN) &&
                    leniency != FOR_VERDICTS && is_preamble(words, term, span.end);
    if (word.kind == C_UNKNOWN && !preamble &&
        (leniency == CORRECTING || leniency == PASSING_UNKNOWN))
      correct(draft, &word, term, phrases);
    settle(draft, words, term, &word);
    phrases->terse &= !IS(&word, C_IS, C_EXACTLY);
    phrases->for_each |= word.kind == C_EVERY_GUESS;
    phrases->literal |= word.kind == C_SHARED;
    phrases->wins |= word.kind == C_WIN;
    phrases->has_noun |= word.kind == C_DIGITS;
    if (leniency == FOR_VERDICTS && term->token->gap > 1 && words->end[-1].kind != C_PAUSE)
      words->end[-1].used = true; // a column ends here
    if (preamble || term_in(&word, SILENT | CONCEPT(C_WIN)) ||
        (leniency == FOR_VERDICTS && !term_in(&word, KEPT)))
      continue;
    if (!term_in(&word, KEPT) || (word.kind == C_QUESTION && leniency != FOR_VERDICTS)) {
      phrases->unknown = phrases->unknown && word.kind == C_UNKNOWN ? phrases->unknown : term;
      if (word.kind != C_UNKNOWN || leniency != PASSING_UNKNOWN ||
          (term[-1].token->kind != TOKEN_IDEOGRAPH || term[-1].kind != C_UNKNOWN) + passed++ >
              MOST_PASSED_OVER + 1)
        return false;
    }
    word.used = false;
    *words->end++ = word;
  }
  return true;
}

static void close_up(Words *words) {
  Term *kept = words->first;
  for (const Term *word = words->first; word < words->end; word++)
    if (word->kind != C_FILLER)
      *kept++ = *word;
  words->end = kept;
  for (int i = 0; i < TERM_MARGIN; i++)
    kept[i] = words->all[0];
}

// The word after `place` that says how good it is, as in "posición correcta", or NULL.
static Term *quality_after(Term *place, bool *denied) {
  Term *word = place;
  for (*denied = false; !word->used && term_in(word + 1, QUANTIFIERS | CONCEPTS(C_NOT, C_OWN));)
    *denied ^= (++word)->kind == C_NOT;
  bool matches = word[1].kind == C_PRESENT && word[1].value == 1;
  return !word->used && (term_in(word + 1, QUALITIES) || matches) ? word + 1 : NULL;
}

// Makes a verdict of a word for "place", and blanks the words that it takes in.
static bool resolve_place(Term *place) {
  Term *before = place - 1 - (place[-1].kind == C_OWN && term_in(place - 2, QUALITIES));
  bool denied = false;
  Term *after = quality_after(place, &denied);
  bool judged = !before->used && term_in(before, QUALITIES | CONCEPT(C_OTHER)) &&
                (before->value >= 0 || !IS(before, C_IN_PLACE, C_MISPLACED)) &&
                !(before->kind == C_OTHER && place->value == 1);
  if (judged && after &&
      (IS(before - 1, C_IN, C_OWN, C_A) || IS(after + 1, C_PLACE, C_DIGIT, C_DIGITS, C_NUMBER)))
    after = NULL;
  Term *quality = after ? after : judged ? before : NULL;
  if (!quality && (before->kind == C_UNKNOWN || place[1].kind == C_UNKNOWN))
    return false;
  if (!quality && place->value == 1 && place[1].kind == C_IN) { // "placed at the wrong spot"
    place->kind = C_FILLER;
    return true;
  }
  Term *out = before - (before->kind == C_OWN);
  out -= out->kind == C_OF;
  bool good = quality ? IS(quality, C_GOOD, C_SAME, C_IN_PLACE, C_PRESENT) : true;
  if (out->kind == C_OUT) {
    good = !good;
    out->kind = C_FILLER;
  }
  // In "digit and place are both right", the quality is the digit's too.
  bool shared = after && before->kind == C_AND && term_in(before - 1, NOUNS) &&
                !term_in(before - 2, QUALITIES);
  good ^= after && denied;
  for (Term *word = place + 1; after && word <= after; word++)
    word->kind = C_FILLER;
  place->used |= after && after->used;
  if (quality)
    quality->kind = C_FILLER;
  if (shared)
    before->kind = good ? C_GOOD : C_FILLER;
  place->value = place->kind == C_ORDER ? -2 : -1;
  place->kind = good ? C_IN_PLACE : shared ? C_BAD : C_MISPLACED;
  return true;
}

// Makes a verdict of "in the code" and "the code has", and drops articles and idle words.
static void resolve_word(Words *words, Term *word, bool *counted) {
  const ConceptSet wholes = CONCEPTS(C_CODE, C_ANSWER, C_NUMBER, C_IT);
  const Term *last = word - 1;
  while (last >= words->first && last->kind == C_FILLER)
    last--;
  bool placed = IS(last, C_IN_PLACE, C_MISPLACED);
  bool inside =
      (word->kind == C_IN && term_in(word + 1, wholes)) ||
      (IS(word, C_CODE, C_ANSWER) && IS(word + 1, C_HAS, C_IN, C_USES) &&
       !term_in(word + 2, wholes) && word[1 + (word[1].kind == C_IN)].kind != C_IN_PLACE &&
       (word[1].kind != C_IN || word[2].kind == C_HAS)) ||
      (word->kind == C_IN && !placed && *counted && term_in(word + 1, BREAKS | ENDINGS)) ||
      (word->kind == C_USES && !term_in(word + 1, COUNTS));
  if (inside && word->kind == C_IN && term_in(word + 1, wholes) && word[2].kind != C_HAS)
    word[1].kind = C_FILLER;
  if (inside && !placed) {
    bool said_before = last[-(last->kind == C_NOT)].kind == C_PRESENT; // "ne figure pas dans"
    *word = (Term){word->token, .kind = said_before ? C_FILLER : C_PRESENT, .used = word[1].used};
  } else if (word->kind == C_A) {
    const Term *next = term_after(word, QUALITIES | CONCEPT(C_OTHER));
    bool of_place = IS(next, C_PLACE, C_ORDER) && !next->value && *counted &&
                    IS(word - 1, C_IN, C_HAS, C_BUT, C_WITH, C_OF);
    bool article = of_place || term_in(word + 1, NUMBERS | CONCEPT(C_TOTAL)) ||
                   (*counted && term_in(last, COUNTS | NOUNS | CONCEPT(C_IT)));
    word->kind = article ? C_FILLER : C_COUNT;
    word->value = 1;
  } else if (word->kind == C_BOTH && term_in(word + 1, NOUNS) && word[2].kind == C_AND) {
    word->kind = C_FILLER;
  }
  *counted |= term_in(word, COUNTS);
}

static bool resolve(Words *words) {
  bool counted = false;
  close_up(words);
  for (Term *word = words->first; word < words->end; word++)
    if (word->kind == C_A)
      resolve_word(words, word, &counted);
    else
      counted |= term_in(word, COUNTS);
  close_up(words);
  for (Term *word = words->first; word < words->end; word++)
    if (IS(word, C_PLACE, C_ORDER) && !resolve_place(word))
      return false;
  close_up(words);
  counted = false;
  for (Term *word = words->first; word < words->end; word++)
    resolve_word(words, word, &counted);
  for (Term *word = words->first; word < words->end; word++)
    if (IS(word, C_IN, C_OF, C_OWN, C_HAS, C_IT, C_CODE, C_ANSWER, C_USES, C_UNKNOWN))
      word->kind = C_FILLER;
  close_up(words);
  return true;
}

static Bounds bounded(Concept comparison, int value) {
  return comparison == C_LEAST  ? (Bounds){value, UNBOUNDED}
         : comparison == C_MORE ? (Bounds){value + 1, UNBOUNDED}
         : comparison == C_MOST ? (Bounds){0, value}
                                : (Bounds){0, value - 1};
}

// Each matcher returns how many words it used, or 0.
static int match_number(const Term *word, Phrase *phrase) {
  const ConceptSet comparisons = CONCEPTS(C_LEAST, C_MOST, C_MORE, C_LESS);
  int used = term_in(word, comparisons | QUANTIFIERS | CONCEPTS(C_OTHER, C_REST, C_NONE, C_NOT));
  const Term *number = word + used++;
  bool denied = IS(word, C_NONE, C_NOT);
  if (!term_in(number, NUMBERS) || (denied && number->value != 1) ||
      (word->kind == C_EACH && (number->value != 1 || number->token != word->token + word->size)))
    return 0;
  phrase->quantifier = denied ? C_NONE : word->kind == C_EACH ? C_ALL : C_COUNT;
  phrase->count = term_in(word, comparisons) ? bounded(word->kind, number->value)
                                             : bounds_exactly(denied ? 0 : number->value);
  phrase->narrows |= IS(word, C_ALL, C_BOTH);
  phrase->other |= IS(word, C_OTHER, C_REST);
  const Term *next = number + 1;
  if (number == word && term_in(next + 1, NUMBERS) &&
      (next->kind == C_TO || (next->kind == C_OR && next[1].value == number->value + 1))) {
    phrase->count.max = next[1].value;
    return used + 2;
  }
  if (term_in(next, comparisons) && next->value == 1) {
    phrase->count = bounded(next->kind, number->value);
    return used + 1;
  }
  bool another = IS(next, C_OTHER, C_REST, C_MORE) && !term_in(next + 1, NUMBERS);
  phrase->other |= another;
  return used + another;
}

static int match_count(const Term *word, Phrase *phrase) {
  int used = match_number(word, phrase);
  if (used || !term_in(word, COUNTS))
    return used;
  bool others = IS(word + 1, C_OTHER, C_REST) && word->kind != C_NONE;
  phrase->quantifier = others                  ? C_REST
                       : word->kind == C_OTHER ? C_COUNT
                       : word->kind == C_EACH  ? C_ALL
                                               : (Concept)word->kind;
  phrase->other |= word->kind == C_OTHER || IS(word + 1, C_OTHER, C_REST);
  phrase->count = bounds_exactly(word->kind == C_OTHER);
  return 1 + IS(word + 1, C_OTHER, C_REST);
}

static unsigned verdict_of(const Term *word) {
  unsigned order = word->value == -2 ? VERDICT_OF_ORDER : 0;
  switch (word->kind) {
  case C_GOOD:
  case C_SAME:
    return VERDICT_GOOD;
  case C_PRESENT:
    return word->value ? VERDICT_GOOD : VERDICT_PRESENT;
  case C_SHARED:
    return VERDICT_PRESENT;
  case C_BAD:
    return VERDICT_ABSENT;
  case C_ABSENT:
  case C_OUT:
    return VERDICT_ABSENT | VERDICT_NOTHING;
  case C_BAGELS:
    return VERDICT_NOTHING;
  case C_IN_PLACE:
    return VERDICT_IN_PLACE | order;
  case C_MISPLACED:
    return VERDICT_MISPLACED | order;
  case C_BULL:
    return VERDICT_IN_PLACE | VERDICT_PEG;
  case C_COW:
    return VERDICT_MISPLACED | VERDICT_PEG;
  default:
    return 0;
  }
}

// 0 where the denial has no sense of its own.
static unsigned denial_of(unsigned verdict) {
  if (verdict & VERDICT_CORRECT)
    return VERDICT_ABSENT | (verdict & VERDICT_PRESENT ? VERDICT_NOTHING : 0);
  if (verdict & VERDICT_IN_PLACE && !(verdict & VERDICT_PEG))
    return VERDICT_NOT_IN_PLACE | (verdict & VERDICT_OF_ORDER);
  return 0;
}

typedef struct {
  Phrases *phrases;
  Phrase next;   // the flags that wait for a count or verdict
  bool denied;   // a "not" waits for its verdict
  bool has_none; // this clause counts none, so a "not" in it only agrees with that
} Grouping;

static Phrase *last_phrase(const Grouping *grouping) {
  Phrases *phrases = grouping->phrases;
  return phrases->size ? &phrases->items[phrases->size - 1] : NULL;
}

static bool emit(Grouping *grouping, PhraseKind kind) {
  Phrases *phrases = grouping->phrases;
  if (phrases->size == MAX_PHRASES)
    return false;
  grouping->next.kind = kind;
  phrases->items[phrases->size++] = grouping->next;
  grouping->next = (Phrase){0};
  return true;
}

// A "not" at the end of a clause denies the verdict before it, or one that is left unsaid.
static bool end_clause(Grouping *grouping) {
  Phrase *last = last_phrase(grouping);
  bool denied = grouping->denied && !grouping->has_none;
  grouping->denied = grouping->has_none = false;
  if (denied && last && last->kind == PHRASE_VERDICT) {
    if (!(last->verdict = denial_of(last->verdict)))
      return false;
  } else if (denied) {
    grouping->next.verdict = VERDICT_DENIED;
    if (!emit(grouping, PHRASE_VERDICT))
      return false;
  }
  last = last_phrase(grouping);
  Phrase waiting = grouping->next;
  bool emitted = !last || last->kind == PHRASE_PAUSE || emit(grouping, PHRASE_PAUSE);
  grouping->next = waiting;
  return emitted;
}

static bool add_verdict(Grouping *grouping, unsigned verdict) {
  if (grouping->denied && !grouping->has_none && verdict & VERDICT_PEG) { // "no hay toros"
    grouping->next.quantifier = C_NONE;
    if (!emit(grouping, PHRASE_COUNT))
      return false;
  } else if (grouping->denied && !grouping->has_none) {
    verdict = denial_of(verdict);
  }
  grouping->denied = false;
  grouping->next.verdict = verdict;
  return verdict && emit(grouping, PHRASE_VERDICT);
}

// "Não acertei nenhum": the "not" that was taken for a denial only agrees with this "none".
static void undo_denial(Grouping *grouping, const Term *word) {
  Phrase *last = last_phrase(grouping);
  if (last && last->kind == PHRASE_VERDICT && word[-2].kind == C_NOT)
    last->verdict = verdict_of(word - 1);
  grouping->has_none = true;
}

static int group_word(Grouping *grouping, const Term *word, Leniency leniency) {
  Phrase *last = last_phrase(grouping);
  int used = match_count(word, &grouping->next);
  if (used) {
    if (grouping->next.quantifier == C_NONE && grouping->has_none && last->kind == PHRASE_COUNT)
      return used; // "нет ничего"
    if (grouping->next.quantifier == C_NONE)
      undo_denial(grouping, word);
    else if (grouping->denied && leniency != FOR_VERDICTS)
      return 0; // "not all"
    grouping->next.has_noun = term_in(word + used, NOUNS) || term_in(word + used + 1, NOUNS);
    return emit(grouping, PHRASE_COUNT) ? used : 0;
  }
  grouping->next.total |= word->kind == C_SHARED;
  if (verdict_of(word))
    return add_verdict(grouping, verdict_of(word)) || leniency == FOR_VERDICTS;
  if (word->kind == C_NOT) {
    grouping->denied = true;
  } else if (IS(word, C_OF_THEM, C_TOTAL)) {
    bool follows = last && last->kind != PHRASE_PAUSE && leniency != FOR_VERDICTS &&
                   (last->kind == PHRASE_COUNT || !term_in(word + 1, COUNTS));
    *(word->kind == C_TOTAL ? &(follows ? last : &grouping->next)->total
                            : &(follows ? last : &grouping->next)->narrows) = true;
  } else if (term_in(word, BREAKS | ENDINGS | CONCEPT(C_WITH))) {
    if (!end_clause(grouping))
      return 0;
    grouping->next.narrows |= word->kind == C_BUT;
  } else if (!term_in(word, NOUNS)) {
    return leniency == FOR_VERDICTS;
  }
  return 1;
}

bool phrases_read(const Draft *draft, Span span, Leniency leniency, Phrases *phrases) {
  phrases->size = 0;
  phrases->terse = true;
  phrases->for_each = phrases->has_noun = phrases->wins = phrases->literal = false;
  phrases->unknown = phrases->corrected = NULL;
  if (span_size(span) > LONGEST_SENTENCE)
    return false;
  Words words;
  for (int i = 0; i < TERM_MARGIN; i++)
    words.all[i] = draft->terms.first[-1];
  words.first = words.end = words.all + TERM_MARGIN;
  words.first_count = -1;
  if (!condense(draft, span, leniency, &words, phrases) || !resolve(&words))
    return false;
  Grouping grouping = {.phrases = phrases};
  for (const Term *word = words.first; word < words.end;) {
    int used = group_word(&grouping, word, leniency);
    if (!used)
      return false;
    word += used;
  }
  if (!end_clause(&grouping))
    return false;
  phrases->size -= phrases->size && phrases->items[phrases->size - 1].kind == PHRASE_PAUSE;
  return true;
}
