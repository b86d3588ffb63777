#include "solvers/language/english.h"

#include "solvers/language/phrases.h"

// A count with all that is said of it.
typedef struct {
  Phrase how_many;
  bool present, absent, in_place, misplaced, not_in_place, peg, denied;
} Clause;

typedef struct {
  bool given;
  Bounds count;
} Tally;

typedef struct {
  int length;
  bool terse;
  Tally present, exact, misplaced, absent;
  bool whole; // the sentence covers every correct symbol, so a kind that it leaves out has none
  bool pegs;
} Account;

static bool is_single(Bounds bounds) {
  return bounds.min == bounds.max;
}

static Tally tally_of(int64_t count) {
  return (Tally){true, bounds_exactly(count)};
}

static bool is_known(Tally tally) {
  return tally.given && is_single(tally.count);
}

// "Bulls: 1, cows: 0" puts each verdict before its count.
static bool put_counts_first(Phrases *phrases) {
  if (phrase_is_count(phrases->items[0]))
    return true;
  for (int i = 0; i < phrases->size; i += 2) {
    Phrase verdict = phrases->items[i];
    if (i + 1 == phrases->size || phrase_is_count(verdict) ||
        !phrase_is_count(phrases->items[i + 1]))
      return false;
    phrases->items[i] = phrases->items[i + 1];
    phrases->items[i + 1] = verdict;
  }
  return true;
}

static Clause take_clause(const Phrases *phrases, int *next) {
  Clause clause = {.how_many = phrases->items[(*next)++]};
  for (; *next < phrases->size && !phrase_is_count(phrases->items[*next]); ++*next) {
    TermKind kind = phrases->items[*next].kind;
    clause.present |= kind == TERM_PRESENT;
    clause.absent |= kind == TERM_ABSENT;
    clause.in_place |= kind == TERM_IN_PLACE || kind == TERM_BULL;
    clause.misplaced |= kind == TERM_MISPLACED || kind == TERM_COW;
    clause.not_in_place |= kind == TERM_NOT_IN_PLACE;
    clause.peg |= kind == TERM_BULL || kind == TERM_COW;
    clause.denied |= kind == TERM_NOT;
  }
  return clause;
}

static int64_t placed_so_far(const Account *account) {
  return account->exact.count.min + account->misplaced.count.min;
}

// "Both", "all" and "the others" refer to the correct symbols once those have been counted.
static bool resolve_count(const Account *account, const Clause *clause, Bounds *count) {
  bool of_present = account->present.given && !clause->absent;
  int64_t all = of_present ? account->present.count.min : account->length;
  int64_t counted = account->present.given && clause->absent ? account->present.count.min
                                                             : placed_so_far(account);
  bool settled = is_single(account->present.count) && is_single(account->exact.count) &&
                 is_single(account->misplaced.count);
  TermKind kind = clause->how_many.kind;
  *count = kind == TERM_NUMBER ? clause->how_many.count
                               : bounds_exactly(kind == TERM_ALL     ? all
                                                : kind == TERM_BOTH  ? 2
                                                : kind == TERM_OTHER ? 1
                                                : kind == TERM_REST  ? all - counted
                                                                     : 0);
  if (kind == TERM_BOTH)
    return !of_present || all == 2;
  if (kind == TERM_REST)
    return settled && count->min >= 0 && (counted || account->exact.given);
  return kind != TERM_ALL || settled;
}

// In "0 correct, 2 misplaced", "correct" can only mean in place. In "2 correct, 1 misplaced" it
// may or may not include the misplaced one, and only "but" or "of them" tells.
static bool settle_correct(Account *account, const Clause *clause, Bounds misplaced, bool last) {
  Phrase how_many = clause->how_many;
  if (!account->present.given || account->exact.given || !last || how_many.narrows ||
      (how_many.kind != TERM_NUMBER && how_many.kind != TERM_NONE))
    return true;
  int64_t correct = account->present.count.min;
  if (!is_known(account->present) || !is_single(misplaced))
    return false;
  account->exact = account->present;
  account->present = (Tally){0};
  return !misplaced.min || misplaced.min > correct || (misplaced.min == correct && account->terse);
}

static bool record(Tally *tally, Bounds count) {
  bool fresh = !tally->given;
  *tally = (Tally){true, count};
  return fresh;
}

static bool add_absent(Account *account, const Clause *clause, Bounds count) {
  bool rest = clause->how_many.kind == TERM_REST;
  account->whole |= rest;
  return rest || (is_single(count) && record(&account->absent, count));
}

static bool add_clause(Account *account, Clause clause, bool first, bool last) {
  int kinds = clause.absent + clause.in_place + (clause.misplaced || clause.not_in_place);
  bool bare = !kinds && !clause.present;
  if (clause.denied) { // "... and the other is not"
    if (!bare || !last || !account->present.given || !account->exact.given)
      return false;
    clause.misplaced = true;
  } else if (bare) { // "None of these"
    clause.present = first && last && clause.how_many.kind == TERM_NONE;
    if (!clause.present)
      return false;
  }
  Bounds count;
  if (kinds > 1 || (clause.absent && clause.present) || !resolve_count(account, &clause, &count))
    return false;
  if (clause.absent)
    return add_absent(account, &clause, count);
  if (!kinds && !clause.denied)
    return first && record(&account->present, count);
  account->pegs |= clause.peg;
  account->whole |= clause.present && is_single(count) && count.min;
  if (clause.in_place)
    return record(&account->exact, count);
  // Symbols that are "not in place", or "all misplaced", need not be in the code at all.
  bool vague = clause.not_in_place || clause.how_many.kind == TERM_ALL;
  if (vague && !clause.present && !account->present.given)
    return false;
  return settle_correct(account, &clause, count, last) && record(&account->misplaced, count);
}

// Wrong symbols stand in for the correct ones, or else must agree with them.
static bool use_absent(Account *account) {
  if (!account->absent.given)
    return true;
  int64_t present = account->length - account->absent.count.min;
  if (account->present.given)
    return is_known(account->present) && account->present.count.min == present;
  account->present = tally_of(present);
  bool placed = account->exact.given || account->misplaced.given;
  return present >= 0 && (!placed || placed_so_far(account) == present);
}

// Works out the kind that was left out, where the rest fixes it.
static bool complete(Account *account) {
  Tally *exact = &account->exact;
  Tally *misplaced = &account->misplaced;
  if (!is_single(exact->count) || !is_single(misplaced->count))
    return true;
  if (account->present.given) {
    int64_t left = account->present.count.min - placed_so_far(account);
    if (!is_known(account->present) || (left > 0 && !exact->given && !misplaced->given))
      return true;
    if (left < 0 || (left && exact->given && misplaced->given))
      return false;
    account->present = (Tally){0};
    if (left)
      *(exact->given ? misplaced : exact) = tally_of(left);
    account->whole = true;
  }
  exact->given |= account->whole || account->pegs;
  misplaced->given |= account->whole || account->pegs;
  return true;
}

bool english_read(Text text, int length, Reading *reading) {
  Phrases phrases;
  bool read = phrases_read(text, length, &phrases);
  reading->unknown = phrases.unknown;
  if (!read || !phrases.size || !put_counts_first(&phrases))
    return false;
  Account account = {.length = length, .terse = phrases.terse};
  for (int next = 0; next < phrases.size;) {
    bool first = !next;
    Clause clause = take_clause(&phrases, &next);
    if (!add_clause(&account, clause, first, next == phrases.size))
      return false;
  }
  bool lone_peg = account.pegs && account.exact.given != account.misplaced.given &&
                  !account.present.given && placed_so_far(&account) < length;
  if ((lone_peg && !placed_so_far(&account)) || !use_absent(&account) || !complete(&account))
    return false;
  if (account.exact.given)
    clue_give(&reading->clue, CLUE_EXACT, account.exact.count);
  if (account.misplaced.given)
    clue_give(&reading->clue, CLUE_MISPLACED, account.misplaced.count);
  if (account.present.given)
    clue_give(&reading->clue, CLUE_PRESENT, account.present.count);
  reading->doubt = reading->clue.given == CLUE_PRESENT ? DOUBT_NO_PLACE
                   : lone_peg                          ? DOUBT_ONE_KIND_OF_PEG
                                                       : DOUBT_NONE;
  return reading->clue.given;
}
