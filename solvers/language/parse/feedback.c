#include "solvers/language/parse/feedback.h"

enum { QUANTIFIED = ALL | PAIR | REST | NONE };

typedef struct {
  bool given;
  Bounds count;
  const Tally *by;
} Entry;

// What the tallies so far say of each kind of symbol.
typedef struct {
  int length;
  unsigned verdicts; // of them all
  Entry good, exact, misplaced, absent;
  bool whole; // they cover every correct symbol, so a kind that they leave out has none
  bool disordered;
} Ledger;

static bool is_single(Bounds bounds) {
  return bounds.min == bounds.max;
}

static Entry entry_of(int64_t count) {
  return (Entry){.given = true, .count = bounds_exactly(count)};
}

static int64_t placed_so_far(const Ledger *ledger) {
  return ledger->exact.count.min + ledger->misplaced.count.min;
}

static bool is_terse(const Ledger *ledger) {
  return !(ledger->verdicts & VERB);
}

// "Both", "all" and "the others" refer to the correct symbols once those have been counted.
static bool resolve_count(const Ledger *ledger, Tally *tally) {
  bool absent = tally->verdict & ABSENT;
  bool of_good = ledger->good.given && !absent;
  int64_t all = of_good ? ledger->good.count.min : ledger->length;
  int64_t counted = ledger->good.given && absent ? ledger->good.count.min : placed_so_far(ledger);
  bool settled = is_single(ledger->good.count) && is_single(ledger->exact.count) &&
                 is_single(ledger->misplaced.count);
  if (tally->verdict & PAIR)
    return !of_good || all == 2;
  if (tally->verdict & ALL) {
    tally->count = bounds_exactly(all);
    return settled;
  }
  if (tally->verdict & REST) {
    tally->count = bounds_exactly(all - counted);
    return settled && all >= counted && (counted || ledger->exact.given || ledger->good.given);
  }
  // "4 is correct" names a symbol.
  bool names_symbol = (tally->verdict & (SINGULAR | NOUN | NONE)) == SINGULAR &&
                      is_single(tally->count) && tally->count.min != 1;
  return !names_symbol;
}

static bool record(Entry *entry, const Tally *by) {
  Bounds count = by->count;
  if (entry->given && by->verdict & OTHER && is_single(count) && is_single(entry->count))
    count = bounds_exactly(count.min + entry->count.min);
  else if (entry->given) // it may be said twice
    return by->verdict & QUANTIFIED && count.min == entry->count.min &&
           count.max == entry->count.max;
  *entry = (Entry){true, count, by};
  return true;
}

// In "1 correct, 2 present", the vaguer word is the one that means in place.
static bool add_good(Ledger *ledger, const Tally *tally) {
  const Tally *earlier = ledger->good.by;
  bool present = !(tally->verdict & GOOD);
  if (!earlier || present == !(earlier->verdict & GOOD) || !is_terse(ledger))
    return record(&ledger->good, tally);
  Entry entry = {true, tally->count, tally};
  bool fresh = !ledger->exact.given && !ledger->misplaced.given;
  ledger->exact = present ? ledger->good : entry;
  ledger->misplaced = present ? entry : ledger->good;
  ledger->good = (Entry){0};
  return fresh;
}

static bool add_placed(Ledger *ledger, const Tally *tally) {
  unsigned verdict = tally->verdict;
  Bounds count = tally->count;
  bool known_correct = verdict & CORRECT || ledger->good.given;
  ledger->whole |= verdict & CORRECT && is_single(count) && count.min;
  if (verdict & IN_PLACE)
    return record(&ledger->exact, tally);
  if (verdict & OF_ORDER && count.min == ledger->length && count.min > 1 && known_correct)
    return ledger->disordered = true;
  // Symbols that are "not in place", or "all misplaced", need not be in the code at all.
  bool beside_exact = ledger->exact.given && !(verdict & QUANTIFIED) &&
                      count.max < ledger->length - ledger->exact.count.min;
  bool vague = verdict & ALL || (verdict & NOT_IN_PLACE && !beside_exact && !is_terse(ledger));
  return (known_correct || !vague) && record(&ledger->misplaced, tally);
}

// "None of these", "two in total", and the "two digits" of "two digits, one in place".
static bool add_unjudged(Ledger *ledger, const Tally *tally, bool first, bool last) {
  int64_t count = tally->count.min;
  bool is_total =
      tally->verdict & TOTAL || (first && tally->verdict & NOUN && count < ledger->length);
  if (first && last ? tally->verdict & NONE : is_total)
    return record(&ledger->good, tally);
  return !last &&
         (count == ledger->length || (ledger->good.given && count == ledger->good.count.min));
}

static bool add_tally(Ledger *ledger, Tally *tally, bool first, bool last) {
  if (tally->verdict & DENIED) {
    if ((tally->verdict & JUDGEMENT) != DENIED || !ledger->good.given ||
        (!ledger->exact.given && ledger->misplaced.given))
      return false;
    tally->verdict ^= DENIED | (ledger->exact.given ? MISPLACED : ABSENT);
  }
  if (!resolve_count(ledger, tally))
    return false;
  unsigned verdict = tally->verdict;
  if (!(verdict & JUDGEMENT))
    return add_unjudged(ledger, tally, first, last);
  bool absent = verdict & ABSENT;
  bool elsewhere = verdict & ELSEWHERE && !(absent && verdict & ALL); // "all wrong, and misplaced"
  int kinds = absent + elsewhere + !!(verdict & IN_PLACE);
  if (kinds > 1 || (absent && verdict & CORRECT))
    return false;
  if (absent) {
    ledger->whole |= (verdict & REST) != 0;
    return verdict & REST || (is_single(tally->count) && record(&ledger->absent, tally));
  }
  if (!kinds && verdict & NONE && verdict & OTHER) // "and nothing else is right"
    return ledger->whole = !first;
  return kinds ? add_placed(ledger, tally) : add_good(ledger, tally);
}

// Wrong symbols stand in for the correct ones, or else must agree with them.
static bool use_absent(Ledger *ledger) {
  if (!ledger->absent.given)
    return true;
  int64_t present = ledger->length - ledger->absent.count.min;
  if (ledger->good.given)
    return is_single(ledger->good.count) && ledger->good.count.min == present;
  ledger->good = entry_of(present);
  bool placed = ledger->exact.given || ledger->misplaced.given;
  return present >= 0 && (!placed || placed_so_far(ledger) == present);
}

// Works out the kind that was left out, where the rest fixes it.
static bool complete(Ledger *ledger) {
  Entry *exact = &ledger->exact;
  Entry *misplaced = &ledger->misplaced;
  if (!is_single(exact->count) || !is_single(misplaced->count))
    return true;
  if (ledger->good.given) {
    int64_t left = ledger->good.count.min - placed_so_far(ledger);
    if (!is_single(ledger->good.count) || (left > 0 && !exact->given && !misplaced->given))
      return true;
    if (left < 0 || (left && exact->given && misplaced->given)) // a total is taken at its word
      return ledger->good.by && !(~ledger->good.by->verdict & (TOTAL | PRESENT));
    ledger->good = (Entry){0};
    if (left)
      *(exact->given ? misplaced : exact) = entry_of(left);
    ledger->whole = true;
  }
  exact->given |= ledger->whole || ledger->verdicts & PEG;
  misplaced->given |= ledger->whole || ledger->verdicts & PEG;
  return true;
}

static bool make_clue(Ledger ledger, Clue *clue) {
  *clue = clue_about((Code){{0}});
  if (ledger.disordered) {
    clue_give(clue, CLUE_PRESENT, bounds_exactly(ledger.length));
    clue_give(clue, CLUE_EXACT, (Bounds){0, ledger.length - 1});
    return !ledger.exact.given && !ledger.misplaced.given && !ledger.absent.count.min;
  }
  if (!use_absent(&ledger) || !complete(&ledger))
    return false;
  if (ledger.exact.given)
    clue_give(clue, CLUE_EXACT, ledger.exact.count);
  if (ledger.misplaced.given)
    clue_give(clue, CLUE_MISPLACED, ledger.misplaced.count);
  if (ledger.good.given)
    clue_give(clue, CLUE_PRESENT, ledger.good.count);
  return clue->given;
}

// "Correct" beside one kind of place may count all the symbols that are present, or the other kind.
static bool resolve_fork(const Ledger *ledger, Response *response) {
  Fork fork = ledger->exact.given ? FORK_IN_PLACE : FORK_MISPLACED;
  const Entry *placed = fork == FORK_IN_PLACE ? &ledger->exact : &ledger->misplaced;
  unsigned good = ledger->good.by->verdict;
  unsigned second = placed->by->verdict;
  bool good_first = ledger->good.by < placed->by;
  Ledger apart = *ledger;
  *(fork == FORK_IN_PLACE ? &apart.misplaced : &apart.exact) = ledger->good;
  apart.good = (Entry){0};

  bool said_among = (good_first && second & (AMONG | ALL | PAIR)) || good & TOTAL;
  bool said_beside = (good_first ? second : good) & OTHER ||
                     (fork == FORK_MISPLACED && second & (PEG | CORRECT) && !said_among);
  bool among = !said_beside && make_clue(*ledger, &response->clue);
  int64_t sum = placed_so_far(&apart);
  bool can_happen =
      sum < ledger->length || (sum == ledger->length && apart.misplaced.count.min != 1);
  bool is_idiom =
      fork == FORK_IN_PLACE && good_first && !is_terse(ledger); // "2 are right, 1 is in place"
  bool beside = (said_beside || (!said_among && !is_idiom)) && (can_happen || !among) &&
                is_single(ledger->good.count) && is_single(placed->count) &&
                make_clue(apart, &response->beside);
  if (!among || !beside) {
    response->clue = among ? response->clue : response->beside;
    response->shows[fork] = among ? SENSE_AMONG : SENSE_BESIDE;
  } else if (placed->count.min) {
    bool mirrored =
        is_terse(ledger) && !(good & NOUN) && placed->count.min == ledger->good.count.min;
    response->fork = fork;
    if (fork == FORK_MISPLACED && mirrored)
      response->leans = SENSE_BESIDE;
    if (fork == FORK_IN_PLACE && good_first)
      response->leans = SENSE_AMONG;
  }
  return among || beside;
}

static bool resolve_ledger(const Ledger *ledger, Response *response) {
  int kinds = ledger->exact.given + ledger->misplaced.given;
  if (ledger->good.given && kinds == 1 && !ledger->disordered)
    return resolve_fork(ledger, response);
  const Tally *misplaced = ledger->misplaced.by;
  if (misplaced && misplaced->verdict & GOOD)
    response->shows[FORK_MISPLACED] = SENSE_AMONG; // "correct" is said of a misplaced symbol
  bool counts_rest = ledger->absent.given || ledger->whole;
  bool lone = kinds == 1 && !counts_rest && placed_so_far(ledger) < ledger->length;
  response->lone_peg = lone && ledger->verdicts & PEG;
  response->lone_place = lone && !response->lone_peg;
  response->lone_good = ledger->good.given && ledger->good.count.max && !kinds && !counts_rest &&
                        ledger->good.by->verdict & GOOD;
  return !(response->lone_peg && !placed_so_far(ledger)) && make_clue(*ledger, &response->clue);
}

static bool resolve_signs(const Wording *feedback, int length, Response *response) {
  Marks marks = {0};
  bool sorted = true;
  unsigned all = 0;
  for (int i = 0; i < feedback->sign_count; i++) {
    unsigned verdict = feedback->signs[i];
    marks.in_place |= verdict & IN_PLACE ? bit(i) : 0;
    marks.elsewhere |= verdict & MISPLACED ? bit(i) : 0;
    sorted &= verdict & ABSENT || !(all & (verdict & IN_PLACE ? MISPLACED | ABSENT : ABSENT));
    all |= verdict;
  }
  bool full = feedback->sign_count == length;
  bool in_words = all & GOOD; // as in "correct, present, absent"
  // A short row that has a sign for "absent" has lost one, unless that is all it has.
  if (feedback->sign_count > length || all & PRESENT || (in_words && (!full || length < 3)) ||
      (!full && all & ABSENT && feedback->sign_count > 1))
    return false;
  clue_give(&response->clue, CLUE_EXACT, bounds_exactly(count_bits(marks.in_place)));
  clue_give(&response->clue, CLUE_MISPLACED, bounds_exactly(count_bits(marks.elsewhere)));
  response->beside = clue_about(response->clue.guess);
  response->beside.given = CLUE_MARKS;
  response->beside.marks = marks;
  response->fork = full ? FORK_SIGNS : FORK_NONE;
  response->leans = in_words ? SENSE_BESIDE : SENSE_OPEN;
  if (!full && !(all & ABSENT))
    response->shows[FORK_SIGNS] = SENSE_AMONG;
  if (!sorted && all & ABSENT)
    response->shows[FORK_SIGNS] = SENSE_BESIDE;
  return true;
}

bool feedback_resolve(const Wording *feedback, int length, Response *response) {
  *response = (Response){.clue = clue_about((Code){{0}})};
  if (feedback->sign_count)
    return !feedback->tally_count && resolve_signs(feedback, length, response);
  Tally tallies[MAX_TALLIES];
  int count = 0;
  FOR_EACH (const Tally, tally, feedback->tallies, feedback->tally_count) {
    if (tally->verdict & EACH_GUESS && !(tally->verdict & JUDGEMENT))
      continue;
    if (!(tally->verdict & THEY))
      tallies[count++] = *tally;
    else if (count == 1 && !(tallies->verdict & (IN_PLACE | ELSEWHERE | ABSENT)) &&
             tallies->count.min)
      tallies->verdict |= tally->verdict & (JUDGEMENT | VERB);
    else
      return false;
  }
  Ledger ledger = {length, .verdicts = feedback_verdicts(feedback)};
  response->terse = is_terse(&ledger);
  for (int i = 0; i < count; i++) {
    response->has_zero |= count > 1 && !(tallies[i].verdict & QUANTIFIED) && !tallies[i].count.max;
    if (!add_tally(&ledger, &tallies[i], i == 0, i + 1 == count))
      return false;
  }
  bool resolved = resolve_ledger(&ledger, response);
  if (feedback->in_figures) { // columns count different things, unless they say not
    response->lone_place = response->lone_good = false;
    response->leans = response->fork == FORK_MISPLACED ? SENSE_BESIDE : response->leans;
  }
  return resolved;
}

bool feedback_extend(Wording *feedback, const Wording *more) {
  if (!feedback->tally_count || !more->tally_count || feedback->in_figures || more->in_figures ||
      feedback->tally_count + more->tally_count > MAX_TALLIES)
    return false;
  for (int i = 0; i < more->tally_count; i++)
    feedback->tallies[feedback->tally_count++] = more->tallies[i];
  feedback->by_custom |= more->by_custom;
  return true;
}

unsigned feedback_verdicts(const Wording *feedback) {
  unsigned all = 0;
  for (int i = 0; i < feedback->tally_count; i++)
    all |= feedback->tallies[i].verdict;
  return all;
}
