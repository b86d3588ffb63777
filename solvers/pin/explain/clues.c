#include "solvers/pin/explain/clues.h"

static uint64_t places_of(const Trail *trail, int symbol) {
  return knowledge_places(&trail->now.known, bit(symbol), trail->puzzle->length);
}

// What the clue's counts say when taken together.
static Score score_of(const Trail *trail, int index, bool in_place) {
  const Clue *clue = &trail->puzzle->clues[index];
  int64_t length = trail->puzzle->length;
  Bounds exact = {clue->exact.min, MIN(clue->exact.max, length)};
  Bounds misplaced = {clue->misplaced.min, MIN(clue->misplaced.max, length)};
  if (clue->given & CLUE_MARKS) {
    exact = bounds_exactly(count_bits(clue->marks.in_place));
    misplaced = bounds_exactly(count_bits(clue->marks.elsewhere));
  }
  Bounds right = {MAX(clue->present.min, exact.min + misplaced.min),
                  MIN(clue->present.max, exact.max + misplaced.max)};
  exact = (Bounds){MAX(exact.min, right.min - misplaced.max),
                   MIN(exact.max, right.max - misplaced.min)};
  return (Score){index, in_place, clue->guess.at, trail->space->copies[index].at,
                 .bounds = in_place ? exact : right};
}

Score score_in_place(const Trail *trail, int clue) {
  Score score = score_of(trail, clue, true);
  for (int i = 0; i < trail->puzzle->length; i++) {
    uint64_t left = trail->now.known.positions[i];
    uint64_t symbol = bit(score.guess[i]);
    *(left == symbol ? &score.yes : left & symbol ? &score.open : &score.no) |= bit(i);
  }
  return score;
}

Score score_right(const Trail *trail, int clue) {
  Score score = score_of(trail, clue, false);
  for (int i = 0; i < trail->puzzle->length; i++) {
    uint64_t places = places_of(trail, score.guess[i]);
    int copies = score.copies[i];
    bool yes = copies == 1 ? trail->now.known.present & bit(score.guess[i])
                           : count_bits(places & trail->now.placed) >= copies;
    bool no = copies == 1 ? !places : trail->puzzle->distinct || count_bits(places) < copies;
    *(yes ? &score.yes : no ? &score.no : &score.open) |= bit(i);
  }
  return score;
}

static void rely_at(Trail *trail, FactKind kind, uint64_t positions, int symbol) {
  for (; positions; positions &= positions - 1)
    trail_rely_on(trail, kind, lowest_bit(positions), bit(symbol));
}

static void offer_at(Trail *trail, FactKind kind, uint64_t positions, int symbol) {
  for (; positions; positions &= positions - 1)
    trail_offer(trail, kind, lowest_bit(positions), bit(symbol));
}

// Relies on what is known of these places of the guess.
static void rely_on_score(Trail *trail, const Score *score, uint64_t places) {
  for (; places; places &= places - 1) {
    int i = lowest_bit(places);
    int symbol = score->guess[i];
    bool counts = score->yes & bit(i);
    uint64_t possible = places_of(trail, symbol);
    if (score->in_place)
      rely_at(trail, counts ? FACT_AT : FACT_NOT_AT, bit(i), symbol);
    else if (score->copies[i] == 1 || !possible)
      trail_rely_on(trail, counts ? FACT_IN : FACT_OUT, 0, bit(symbol));
    else if (counts)
      rely_at(trail, FACT_AT, possible & trail->now.placed, symbol);
    else if (trail->puzzle->distinct)
      trail_pending(trail)->reason.needs_distinct = true;
    else
      rely_at(trail, FACT_NOT_AT, low_bits(trail->puzzle->length) & ~possible, symbol);
  }
}

// Offers that these places of the guess count, or that they do not. Of a further copy of a symbol
// that can be said only when it is clear where it would stand.
static void offer_score(Trail *trail, const Score *score, uint64_t places, bool counts) {
  for (; places; places &= places - 1) {
    int i = lowest_bit(places);
    int symbol = score->guess[i];
    uint64_t possible = places_of(trail, symbol);
    uint64_t placed = possible & trail->now.placed;
    if (score->in_place) {
      offer_at(trail, counts ? FACT_AT : FACT_NOT_AT, bit(i), symbol);
    } else if (score->copies[i] == 1) {
      trail_offer(trail, counts ? FACT_IN : FACT_OUT, 0, bit(symbol));
    } else if (counts && count_bits(possible) == score->copies[i]) {
      offer_at(trail, FACT_AT, possible, symbol);
      rely_at(trail, FACT_NOT_AT, low_bits(trail->puzzle->length) & ~possible, symbol);
    } else if (!counts && count_bits(placed) == score->copies[i] - 1) {
      offer_at(trail, FACT_NOT_AT, possible & ~placed, symbol);
      rely_at(trail, FACT_AT, placed, symbol);
    }
  }
}

static bool conclude(Trail *trail, const Score *score, uint64_t relied, bool fails) {
  if (!fails && !trail->news_count)
    return false;
  rely_on_score(trail, score, relied);
  return trail_commit(trail);
}

// As many places as the clue allows are known to count.
static bool rule_out_the_rest(Trail *trail, Score score, ReasonKind kind) {
  int64_t spare = score.bounds.max - count_bits(score.yes);
  if (spare > 0 || (!spare && !score.open))
    return false;
  trail_begin(trail, kind, (IndexList){&score.clue, 1})->amount = (int)score.bounds.max;
  offer_score(trail, &score, spare ? 0 : score.open, false);
  return conclude(trail, &score, score.yes, spare < 0);
}

// The clue cannot do without a place. If a symbol's first copy is not right, nor are its others.
static bool take_those_left(Trail *trail, Score score, ReasonKind kind) {
  int64_t spare = count_bits(score.yes | score.open) - score.bounds.min;
  uint64_t needed = 0;
  for (uint64_t rest = spare < 0 ? 0 : score.open; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    int lost = 1;
    for (int j = 0; j < trail->puzzle->length && !score.in_place; j++)
      lost += score.open & bit(j) && score.guess[j] == score.guess[i] &&
              score.copies[j] > score.copies[i];
    needed |= lost > spare ? bit(i) : 0;
  }
  if (!needed && spare >= 0)
    return false;
  Reason *reason = trail_begin(trail, kind, (IndexList){&score.clue, 1});
  reason->positions = score.yes | score.open;
  reason->amount = (int)score.bounds.min;
  offer_score(trail, &score, needed, true);
  return conclude(trail, &score, score.no, spare < 0);
}

static uint64_t guessed_at(const Trail *trail, const Score *score, int symbol) {
  uint64_t places = 0;
  for (int i = 0; i < trail->puzzle->length; i++)
    places |= score->guess[i] == symbol ? bit(i) : 0;
  return places;
}

static bool is_placed(const Trail *trail, int symbol) {
  for (int i = 0; i < trail->puzzle->length; i++)
    if (trail->now.known.positions[i] == bit(symbol))
      return true;
  return false;
}

// Once all that is misplaced is known, any other symbol is where the guess has it, or is out.
static bool keep_the_rest_in_place(Trail *trail, Score score) {
  int length = trail->puzzle->length;
  uint64_t present = trail->now.known.present;
  uint64_t strays = 0;
  uint64_t relied = 0;
  for (int i = 0; i < length; i++) {
    if (present & bit(score.guess[i]) && !(guessed_at(trail, &score, score.guess[i]) & ~score.no)) {
      strays |= bit(score.guess[i]);
      relied |= bit(i);
    }
  }
  int64_t spare = trail->puzzle->clues[score.clue].misplaced.max - count_bits(strays);
  if (spare > 0)
    return false;
  Reason *reason = trail_begin(trail, REASON_MISPLACED_FOUND, (IndexList){&score.clue, 1});
  reason->symbols = strays;
  reason->is_steep = strays && !spare;
  for (int i = 0; i < length && !spare && !trail->news_count; i++) {
    int symbol = score.guess[i];
    uint64_t guessed = guessed_at(trail, &score, symbol);
    uint64_t places = guessed & ~score.no;
    if (!places) {
      trail_offer(trail, FACT_OUT, 0, bit(symbol) & ~strays);
    } else if (present & bit(symbol) && count_bits(places) == 1) {
      offer_at(trail, FACT_AT, places, symbol);
      strays |= trail->news_count ? bit(symbol) : 0;
      reason->is_steep |= trail->news_count && is_placed(trail, symbol); // it is a second copy
    }
    relied |= trail->news_count ? guessed & score.no : 0;
  }
  if (!spare && !trail->news_count && trail->puzzle->distinct) {
    reason->needs_distinct = true;
    for (int i = 0; i < length; i++)
      if (!(strays & bit(score.guess[i])))
        offer_at(trail, FACT_NOT_AT, low_bits(length) & ~guessed_at(trail, &score, score.guess[i]),
                 score.guess[i]);
  }
  if (spare || trail->news_count)
    trail_rely_on(trail, FACT_IN, 0, strays);
  return conclude(trail, &score, relied, spare < 0);
}

static bool read_marks(Trail *trail, Score exact, Score right) {
  Marks marks = trail->puzzle->clues[exact.clue].marks;
  uint64_t matched = marks.in_place | marks.elsewhere;
  uint64_t firsts = 0;
  for (int i = 0; i < trail->puzzle->length; i++)
    firsts |= right.copies[i] == 1 ? bit(i) : 0;
  trail_begin(trail, REASON_MARKS, (IndexList){&exact.clue, 1});
  offer_score(trail, &exact, marks.in_place, true);
  offer_score(trail, &right, firsts & matched, true);
  offer_score(trail, &right, firsts & ~matched, false);
  offer_score(trail, &exact, (exact.yes | exact.open) & ~marks.in_place, false);
  if (conclude(trail, &exact, 0, false))
    return true;
  Score wanted = right;
  wanted.bounds.min = count_bits(wanted.open = right.open & matched);
  wanted.yes = wanted.no = 0;
  Score unwanted = right;
  unwanted.yes &= ~matched;
  unwanted.open &= ~matched;
  unwanted.bounds.max = 0;
  trail_begin(trail, REASON_MARKED_COPIES, (IndexList){&exact.clue, 1});
  return conclude(trail, &right, right.no & matched, right.no & matched) ||
         rule_out_the_rest(trail, unwanted, REASON_MARKED_COPIES) ||
         take_those_left(trail, wanted, REASON_MARKED_COPIES);
}

bool read_clue(Trail *trail, int clue) {
  Score exact = score_in_place(trail, clue);
  Score right = score_right(trail, clue);
  if (trail->puzzle->clues[clue].given & CLUE_MARKS)
    return read_marks(trail, exact, right);
  // What needs no premise comes first, so that it can share a sentence with the clue.
  bool places_come_first = trail->limit && !exact.bounds.max && right.bounds.max &&
                           right.bounds.min < trail->puzzle->length;
  return (places_come_first && rule_out_the_rest(trail, exact, REASON_IN_PLACE_FOUND)) ||
         rule_out_the_rest(trail, right, REASON_RIGHT_FOUND) ||
         take_those_left(trail, exact, REASON_IN_PLACE_LEFT) ||
         (tells_right(trail, clue) && take_those_left(trail, right, REASON_RIGHT_LEFT)) ||
         keep_the_rest_in_place(trail, exact) ||
         rule_out_the_rest(trail, exact, REASON_IN_PLACE_FOUND);
}

// The places of `a` that count just when some place of `b` does.
static uint64_t shared_places(const Trail *trail, const Score *a, const Score *b) {
  uint64_t shared = 0;
  for (int i = 0; i < trail->puzzle->length; i++)
    if (count_bits(guessed_at(trail, b, a->guess[i])) >= a->copies[i])
      shared |= bit(i);
  return shared;
}

// What two guesses share counts for both, so the rest must make the difference between them.
bool compare_guesses(Trail *trail, int first, int second) {
  if (!tells_right(trail, second))
    return false;
  Score a = score_right(trail, first);
  Score b = score_right(trail, second);
  uint64_t shared = shared_places(trail, &a, &b);
  if (!(shared & a.open))
    return false;
  uint64_t only_b = low_bits(trail->puzzle->length) & ~shared_places(trail, &b, &a);
  int64_t lead = a.bounds.min - b.bounds.max;
  int64_t spare = count_bits((a.yes | a.open) & ~shared) - count_bits(b.yes & only_b) - lead;
  if (spare > 0)
    return false;
  Reason *reason = trail_begin(trail, REASON_COMPARE, (IndexList){(int[]){a.clue, b.clue}, 2});
  reason->shared = shared;
  reason->besides = only_b;
  reason->amount = (int)lead;
  reason->is_steep = lead != count_bits(only_b);
  offer_score(trail, &a, spare ? 0 : a.open & ~shared, true);
  offer_score(trail, &b, spare ? 0 : b.open & only_b, false);
  rely_on_score(trail, &b, b.yes & only_b);
  return conclude(trail, &a, a.no & ~shared, spare < 0);
}
