#include "solvers/language/read/feedback.h"

// A count with all that is said of it.
typedef struct {
  Phrase how_many;
  unsigned verdict;
} Statement;

typedef struct {
  Statement items[MAX_PHRASES];
  int size;
} Statements;

typedef struct {
  bool given;
  Bounds count;
  const Statement *by;
} Tally;

typedef struct {
  int length;
  bool terse, literal;
  Tally good, exact, misplaced, absent;
  bool whole; // the sentence covers every correct symbol, so a kind that it leaves out has none
  bool pegs, disordered;
} Account;

static bool is_single(Bounds bounds) {
  return bounds.min == bounds.max;
}

static Tally tally_of(int64_t count) {
  return (Tally){.given = true, .count = bounds_exactly(count)};
}

static void attach(Statement *statement, const Phrase *verdict) {
  // Only a symbol that is right can be "but misplaced".
  bool conceded = verdict->narrows && verdict->verdict & VERDICT_ELSEWHERE;
  statement->verdict |= verdict->verdict | (conceded && !statement->verdict ? VERDICT_PRESENT : 0);
  statement->how_many.total |= verdict->total;
}

// Gives each verdict to a count: to the next one in "bulls: 1, cows: 0", else to the one in its
// own clause, else to the one before.
static void gather(const Phrase *first, const Phrase *end, Statements *statements) {
  bool labelled = first->kind == PHRASE_VERDICT && end[-1].kind == PHRASE_COUNT;
  Statement waiting = {0};
  bool counted = false; // in this clause
  statements->size = 0;
  for (const Phrase *phrase = first; phrase < end; phrase++) {
    Statement *last = statements->size ? &statements->items[statements->size - 1] : NULL;
    if (phrase->kind == PHRASE_PAUSE) {
      counted = false;
    } else if (phrase->kind == PHRASE_VERDICT) {
      const Phrase *next = phrase;
      while (next < end && next->kind == PHRASE_VERDICT)
        next++;
      bool leads = !counted && next < end && next->kind == PHRASE_COUNT;
      attach(labelled || !last || leads ? &waiting : last, phrase);
      waiting.how_many.narrows |= phrase->narrows && (labelled || leads);
    } else if (!(last && counted && !last->verdict && !labelled &&
                 (phrase->quantifier == C_ALL || phrase->quantifier == C_BOTH))) {
      Statement *statement = &statements->items[statements->size++];
      *statement = (Statement){*phrase, waiting.verdict};
      statement->how_many.narrows |= waiting.how_many.narrows;
      statement->how_many.total |= waiting.how_many.total;
      waiting = (Statement){0};
      counted = true;
    }
  }
}

static int64_t placed_so_far(const Account *account) {
  return account->exact.count.min + account->misplaced.count.min;
}

// "Both", "all" and "the others" refer to the correct symbols once those have been counted.
static bool resolve_count(const Account *account, const Statement *statement, Bounds *count) {
  bool absent = statement->verdict & VERDICT_ABSENT;
  bool of_good = account->good.given && !absent;
  int64_t all = of_good ? account->good.count.min : account->length;
  int64_t counted =
      account->good.given && absent ? account->good.count.min : placed_so_far(account);
  bool settled = is_single(account->good.count) && is_single(account->exact.count) &&
                 is_single(account->misplaced.count);
  switch (statement->how_many.quantifier) {
  case C_BOTH:
    *count = bounds_exactly(2);
    return !of_good || all == 2;
  case C_ALL:
    *count = bounds_exactly(all);
    return settled;
  case C_REST:
    *count = bounds_exactly(all - counted);
    return settled && count->min >= 0 && (counted || account->exact.given || account->good.given);
  default:
    *count = statement->how_many.count;
    return true;
  }
}

static bool record(Tally *tally, Bounds count, const Statement *by) {
  if (tally->given && by->how_many.other && is_single(count) && is_single(tally->count))
    count = bounds_exactly(count.min + tally->count.min);
  else if (tally->given)
    return by->how_many.quantifier != C_COUNT && count.min == tally->count.min &&
           count.max == tally->count.max; // said twice
  *tally = (Tally){true, count, by};
  return true;
}

// In "1 correct, 2 present", the vaguer word is the one that means in place.
static bool add_good(Account *account, const Statement *statement, Bounds count) {
  const Statement *earlier = account->good.by;
  bool present = !(statement->verdict & VERDICT_GOOD);
  if (!earlier || present == !(earlier->verdict & VERDICT_GOOD) || !account->terse)
    return record(&account->good, count, statement);
  Tally tally = {true, count, statement};
  bool fresh = !account->exact.given && !account->misplaced.given;
  account->exact = present ? account->good : tally;
  account->misplaced = present ? tally : account->good;
  account->good = (Tally){0};
  return fresh;
}

static bool add_placed(Account *account, const Statement *statement, Bounds count) {
  unsigned verdict = statement->verdict;
  bool correct = verdict & VERDICT_CORRECT;
  account->pegs |= verdict & VERDICT_PEG;
  account->whole |= correct && is_single(count) && count.min;
  if (verdict & VERDICT_IN_PLACE)
    return record(&account->exact, count, statement);
  if (verdict & VERDICT_OF_ORDER && count.min == account->length && count.min > 1 &&
      (correct || account->good.given)) {
    account->disordered = true;
    return true;
  }
  // Symbols that are "not in place", or "all misplaced", need not be in the code at all.
  bool vague = verdict & VERDICT_NOT_IN_PLACE || statement->how_many.quantifier == C_ALL;
  bool beside_exact = account->exact.given && statement->how_many.quantifier == C_COUNT &&
                      count.max + account->exact.count.min < account->length;
  if (vague && !correct && !account->good.given && !beside_exact && !account->terse)
    return false;
  if (statement->how_many.quantifier == C_ALL && !correct && !account->good.given)
    return false;
  return record(&account->misplaced, count, statement);
}

static bool add_statement(Account *account, Statement *statement, bool first, bool last) {
  Concept quantifier = statement->how_many.quantifier;
  Bounds count;
  if (statement->verdict & VERDICT_DENIED) {
    if (statement->verdict != VERDICT_DENIED || first)
      return false;
    statement->verdict = account->good.given && account->exact.given        ? VERDICT_MISPLACED
                         : account->good.given && !account->misplaced.given ? VERDICT_ABSENT
                                                                            : 0;
    if (!statement->verdict)
      return false;
  }
  if (!resolve_count(account, statement, &count))
    return false;
  if (!statement->verdict) {
    if (quantifier == C_NONE && first && last) // "none of these"
      return record(&account->good, count, statement);
    if ((statement->how_many.total && !(first && last)) ||
        (first && statement->how_many.has_noun && !last && count.min < account->length))
      return record(&account->good, count, statement); // "two digits, one in place"
    return !last && (count.min == account->length ||   // "of the three digits, one ..."
                     (account->good.given && count.min == account->good.count.min));
  }
  unsigned verdict = statement->verdict;
  bool absent = verdict & VERDICT_ABSENT;
  int kinds = absent + !!(verdict & VERDICT_IN_PLACE) + !!(verdict & VERDICT_ELSEWHERE);
  if (absent && verdict & VERDICT_ELSEWHERE && quantifier == C_ALL)
    kinds--; // "all wrong, and in the wrong places"
  if (kinds > 1 || (absent && verdict & VERDICT_CORRECT) || verdict == VERDICT_NOTHING)
    return false;
  if (absent) {
    account->whole |= quantifier == C_REST;
    return quantifier == C_REST || (is_single(count) && record(&account->absent, count, statement));
  }
  if (!kinds && quantifier == C_NONE && statement->how_many.other) { // "and nothing else is right"
    account->whole = true;
    return !first;
  }
  return kinds ? add_placed(account, statement, count) : add_good(account, statement, count);
}

// Wrong symbols stand in for the correct ones, or else must agree with them.
static bool use_absent(Account *account) {
  if (!account->absent.given)
    return true;
  int64_t present = account->length - account->absent.count.min;
  if (account->good.given)
    return is_single(account->good.count) && account->good.count.min == present;
  account->good = tally_of(present);
  bool placed = account->exact.given || account->misplaced.given;
  return present >= 0 && (!placed || placed_so_far(account) == present);
}

// Works out the kind that was left out, where the rest fixes it.
static bool complete(Account *account) {
  Tally *exact = &account->exact;
  Tally *misplaced = &account->misplaced;
  if (!is_single(exact->count) || !is_single(misplaced->count))
    return true;
  if (account->good.given) {
    int64_t left = account->good.count.min - placed_so_far(account);
    if (!is_single(account->good.count) || (left > 0 && !exact->given && !misplaced->given))
      return true;
    if (left < 0 || (left && exact->given && misplaced->given))
      return account->literal;
    account->good = (Tally){0};
    if (left)
      *(exact->given ? misplaced : exact) = tally_of(left);
    account->whole = true;
  }
  exact->given |= account->whole || account->pegs;
  misplaced->given |= account->whole || account->pegs;
  return true;
}

static bool make_clue(Account account, Clue *clue) {
  *clue = clue_about((Code){{0}});
  if (account.disordered) {
    clue_give(clue, CLUE_PRESENT, bounds_exactly(account.length));
    clue_give(clue, CLUE_EXACT, (Bounds){0, account.length - 1});
    return !account.exact.given && !account.misplaced.given && !account.absent.count.min;
  }
  if (!use_absent(&account) || !complete(&account))
    return false;
  if (account.exact.given)
    clue_give(clue, CLUE_EXACT, account.exact.count);
  if (account.misplaced.given)
    clue_give(clue, CLUE_MISPLACED, account.misplaced.count);
  if (account.good.given)
    clue_give(clue, CLUE_PRESENT, account.good.count);
  return clue->given;
}

// "Correct" beside one kind of place may count all the symbols that are present, or the other kind.
static bool read_fork(const Account *account, Response *response) {
  Fork fork = account->exact.given ? FORK_IN_PLACE : FORK_MISPLACED;
  const Tally *placed = fork == FORK_IN_PLACE ? &account->exact : &account->misplaced;
  Phrase good = account->good.by->how_many;
  Phrase second = placed->by->how_many;
  bool good_first = account->good.by < placed->by;
  Account apart = *account;
  *(fork == FORK_IN_PLACE ? &apart.misplaced : &apart.exact) = account->good;
  apart.good = (Tally){0};
  int64_t exact = apart.exact.count.min;
  int64_t sum = placed_so_far(&apart);
  bool part_of_it = (good_first && (second.narrows || second.quantifier == C_ALL ||
                                    second.quantifier == C_BOTH)) ||
                    good.total;
  bool others = (good_first ? second : good).other ||
                (fork == FORK_MISPLACED && placed->by->verdict & (VERDICT_PEG | VERDICT_CORRECT) &&
                 !part_of_it);
  bool among = !others && make_clue(*account, &response->clue);
  bool beside =
      (!part_of_it || others) && is_single(account->good.count) && is_single(placed->count) &&
      (fork == FORK_MISPLACED || account->terse || !good_first || others) &&
      (!among || (sum <= account->length && !(sum == account->length && exact == sum - 1))) &&
      make_clue(apart, &response->beside);
  if (!among || !beside) {
    response->clue = among ? response->clue : response->beside;
    response->shows[fork] = among ? SENSE_AMONG : SENSE_BESIDE;
  } else if (placed->count.min) {
    response->fork = fork;
    bool bare = account->terse && !good.has_noun && placed->count.min == account->good.count.min;
    response->leans = fork == FORK_MISPLACED ? (bare ? SENSE_BESIDE : SENSE_OPEN)
                      : good_first           ? SENSE_AMONG
                                             : SENSE_OPEN;
  }
  return among || beside;
}

static bool read_account(const Account *account, Response *response) {
  int kinds = account->exact.given + account->misplaced.given;
  bool counts_rest = account->absent.given || account->whole;
  if (account->good.given && kinds == 1 && !account->disordered)
    return read_fork(account, response);
  const Statement *misplaced = account->misplaced.by;
  if (misplaced && misplaced->verdict & VERDICT_GOOD)
    response->shows[FORK_MISPLACED] = SENSE_AMONG; // "correct" is said of a misplaced symbol
  bool lone = kinds == 1 && !counts_rest && placed_so_far(account) < account->length;
  response->lone_peg = lone && account->pegs;
  response->lone_place = lone && !account->pegs;
  response->lone_good = account->good.given && account->good.count.max && !kinds && !counts_rest &&
                        account->good.by->verdict & VERDICT_GOOD;
  return !(response->lone_peg && !placed_so_far(account)) && make_clue(*account, &response->clue);
}

// Feedback with no count: "Bagels", "no match", "You win".
static bool read_uncounted(const Phrases *phrases, int length, Response *response) {
  unsigned verdict = 0;
  for (int i = 0; i < phrases->size; i++)
    verdict |= phrases->items[i].verdict;
  bool nothing = !(verdict & ~(unsigned)(VERDICT_NOTHING | VERDICT_ABSENT)) &&
                 (verdict & VERDICT_NOTHING || (verdict && phrases->has_noun));
  bool won = phrases->wins && !(verdict & ~(unsigned)VERDICT_GOOD);
  clue_give(&response->clue, CLUE_EXACT, bounds_exactly(won ? length : 0));
  clue_give(&response->clue, CLUE_MISPLACED, bounds_exactly(0));
  return nothing != won;
}

bool feedback_of_phrases(const Phrases *phrases, int length, Response *response) {
  const Phrase *first = phrases->items;
  const Phrase *end = first + phrases->size;
  // "Wrong! 1 bull" and "Bagels: nothing is right" open with a summary.
  if (phrases->size > 2 && first[1].kind == PHRASE_PAUSE && first[2].kind == PHRASE_COUNT &&
      (first->verdict & (VERDICT_ABSENT | VERDICT_NOTHING | VERDICT_DENIED) ||
       (first->kind == PHRASE_COUNT && first->quantifier == C_NONE)))
    first += 2;
  bool for_each = phrases->size > 2 && first->kind == PHRASE_COUNT &&
                  first[1].kind == PHRASE_COUNT &&
                  (first->quantifier == C_ALL || first->quantifier == C_BOTH);
  first += for_each;
  if (end - first > 2 && end[-1].kind == PHRASE_COUNT && end[-1].quantifier == C_ALL &&
      first->kind == PHRASE_COUNT) { // "one correct each"
    for_each = true;
    end--;
  }
  response->for_each = for_each || phrases->for_each;
  response->terse = phrases->terse;
  Statements statements;
  statements.size = 0;
  if (first < end)
    gather(first, end, &statements);
  if (!statements.size)
    return read_uncounted(phrases, length, response);
  Account account = {.length = length, .terse = phrases->terse, .literal = phrases->literal};
  for (int i = 0; i < statements.size; i++) {
    Phrase how_many = statements.items[i].how_many;
    response->has_zero |=
        statements.size > 1 && how_many.quantifier == C_COUNT && !how_many.count.max;
    if (!add_statement(&account, &statements.items[i], i == 0, i + 1 == statements.size))
      return false;
  }
  return read_account(&account, response);
}

bool feedback_read(const Draft *draft, Span span, Leniency leniency, Response *response) {
  const Response blank = {.clue = clue_about((Code){{0}})};
  *response = blank;
  if (span_size(span) > LONGEST_SENTENCE ||
      budget_spend(draft->budget, WORK_PER_TERM * (span_size(span) + 4)) != STATUS_OK)
    return false;
  if (leniency == STRICTLY && feedback_of_notation(draft, span, response))
    return true;
  *response = blank;
  Phrases phrases;
  bool read = phrases_read(draft, span, leniency, &phrases);
  response->unknown = phrases.unknown;
  response->corrected = phrases.corrected;
  return read && feedback_of_phrases(&phrases, draft->layout.length, response);
}
