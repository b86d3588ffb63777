// Arguments by pigeonhole: the clues ask for as much as the positions can give, or for more.
#include "solvers/pin/explain/clues.h"

// What the open positions must still hold.
typedef struct {
  int count;
  uint8_t supply[2]; // by each clue
  uint64_t symbols, shared;
  uint64_t out; // guessed, but ruled out
  bool needs_distinct;
} Shortfall;

// False if a clue adds nothing to the count.
static bool find_shortfall(const Trail *trail, IndexList clues, Shortfall *shortfall) {
  int length = trail->puzzle->length;
  uint8_t wanted[PIN_MAX_SYMBOLS] = {0}; // copies, by the clue before
  for (int c = 0; c < clues.count; c++) {
    Score score = score_right(trail, clues.at[c]);
    int needed = (int)score.bounds.min;
    int overlap = 0;
    for (int i = 0; i < length; i++) {
      uint64_t symbol = bit(score.guess[i]);
      uint64_t places = knowledge_places(&trail->now.known, symbol, length);
      if (count_bits(places & trail->now.placed) >= score.copies[i]) {
        needed--;
      } else if (!places) {
        shortfall->out |= symbol;
      } else if (score.copies[i] > 1 && trail->puzzle->distinct) {
        shortfall->needs_distinct = true;
      } else {
        shortfall->symbols |= symbol;
        if (!c)
          wanted[score.guess[i]] = MAX(wanted[score.guess[i]], score.copies[i]);
        bool is_shared = c && score.copies[i] <= wanted[score.guess[i]];
        shortfall->shared |= is_shared ? symbol : 0;
        overlap += is_shared;
      }
    }
    if (needed <= overlap || (c && shortfall->supply[0] <= overlap))
      return false;
    shortfall->count += needed - overlap;
    shortfall->supply[c] = (uint8_t)needed;
  }
  return true;
}

bool count_those_that_must_be_in(Trail *trail, IndexList clues) {
  const TrailState *now = &trail->now;
  int length = trail->puzzle->length;
  Shortfall shortfall = {0};
  if (!find_shortfall(trail, clues, &shortfall))
    return false;
  uint64_t placed = 0;
  for (uint64_t rest = now->placed; rest; rest &= rest - 1)
    placed |= now->known.positions[lowest_bit(rest)];
  uint64_t besides = now->known.present & ~placed & ~shortfall.symbols;
  uint64_t symbols = shortfall.symbols | besides;
  uint64_t room = knowledge_places(&now->known, symbols, length) & ~now->placed;
  int needed = shortfall.count + count_bits(besides);
  if (!needed || needed < count_bits(room))
    return false;

  Reason *reason = trail_begin(trail, REASON_COUNT_RIGHT, clues);
  *reason = (Reason){
      reason->kind,       reason->cited,     .needs_distinct = shortfall.needs_distinct,
      .symbols = symbols, .positions = room, .shared = shortfall.shared,
      .besides = besides, .amount = needed,  .supply = {shortfall.supply[0], shortfall.supply[1]}};
  reason->is_steep = clues.count && (shortfall.shared || (room | now->placed) != low_bits(length));
  if (needed == count_bits(room)) {
    uint64_t others = knowledge_possible(&now->known, length) & ~symbols & ~placed;
    if (needed > 1 && (room | now->placed) == low_bits(length) &&
        count_bits(others) <= 2 * count_bits(symbols))
      trail_offer(trail, FACT_OUT, 0, others);
    for (uint64_t rest = room; rest; rest &= rest - 1)
      trail_offer(trail, FACT_AT, lowest_bit(rest), symbols);
    trail_offer(trail, FACT_IN, 0, shortfall.shared);
    if (!trail->news_count)
      return false;
  }
  trail_rely_on(trail, FACT_IN, 0, besides);
  trail_rely_on(trail, FACT_OUT, 0, shortfall.out);
  for (int i = 0; i < length; i++) {
    if (now->placed & bit(i))
      trail_rely_on(trail, FACT_AT, i, now->known.positions[i]);
    else if (!(room & bit(i)))
      trail_rely_on(trail, FACT_NOT_AT, i, symbols);
  }
  return trail_commit(trail);
}

// Without repeats, what the guesses cannot give must come from the symbols that they lack.
bool count_those_left(Trail *trail, IndexList clues) {
  int length = trail->puzzle->length;
  if (!trail->puzzle->distinct)
    return false;
  uint64_t unguessed = low_bits(trail->space->symbols) & ~symbols_guessed(trail->puzzle, clues);
  int given = 0;
  for (int c = 0; c < clues.count; c++)
    given += (int)score_right(trail, clues.at[c]).bounds.max;
  uint64_t left = unguessed & ~trail->now.out;
  int spare = given + count_bits(left) - length;
  if (spare > 0)
    return false;
  Reason *reason = trail_begin(trail, REASON_COUNT_LEFT, clues);
  reason->needs_distinct = true;
  reason->amount = given;
  for (int c = 0; c < clues.count; c++)
    reason->supply[c] = (uint8_t)score_right(trail, clues.at[c]).bounds.max;
  reason->symbols = left;
  trail_offer(trail, FACT_IN, 0, spare ? 0 : left);
  if (!spare && !trail->news_count)
    return false;
  trail_rely_on(trail, FACT_OUT, 0, unguessed & ~left);
  return trail_commit(trail);
}

// The symbols that at least `count` of the guesses have at the position.
static uint64_t guessed_by(const Trail *trail, IndexList clues, int position, int count) {
  uint8_t guesses[PIN_MAX_SYMBOLS] = {0};
  uint64_t symbols = 0;
  for (int c = 0; c < clues.count; c++) {
    int symbol = trail->puzzle->clues[clues.at[c]].guess.at[position];
    symbols |= ++guesses[symbol] >= count ? bit(symbol) : 0;
  }
  return symbols;
}

bool count_those_in_place(Trail *trail) {
  const Knowledge *known = &trail->now.known;
  int length = trail->puzzle->length;
  IndexList needy = {.at = (int[PIN_MAX_CLUES]){0}};
  int needed = 0;
  for (int c = 0; c < trail->usable.count && trail->usable.at[c] < trail->puzzle->clue_count; c++) {
    Score score = score_in_place(trail, trail->usable.at[c]);
    if (count_bits(score.yes) < score.bounds.min) {
      needy.at[needy.count++] = score.clue;
      needed += (int)score.bounds.min;
    }
  }
  if (needy.count < 2)
    return false;
  Reason *reason = trail_begin(trail, REASON_COUNT_IN_PLACE, needy);
  reason->amount = needed;
  reason->is_steep = true;
  int spare = -needed;
  for (int i = 0; i < length && spare <= 0; i++)
    for (; guessed_by(trail, needy, i, reason->supply[i] + 1) & known->positions[i]; spare++)
      reason->supply[i]++;
  for (int i = 0; i < length && !spare; i++)
    if (reason->supply[i])
      trail_offer(trail, FACT_AT, i, guessed_by(trail, needy, i, reason->supply[i]));
  if (spare >= 0 && !trail->news_count)
    return false;
  for (int i = 0; i < length; i++)
    trail_rely_on(trail, FACT_NOT_AT, i, guessed_by(trail, needy, i, reason->supply[i] + 1));
  return trail_commit(trail);
}
