#include "solvers/pin/explain/stages.h"

#include <stdlib.h>
#include <string.h>

#include "solvers/pin/explain/grade.h"

// There are 25 primes below 100.
enum { MOST_WAYS = 25, MOST_PATTERNS = 6, MOST_STAGES = 6 };

// A chain's length is the ways that it lists, and LEAP for each constraint that has no list of its
// own, or whose list takes too many tries to find.
enum { SHORT_CHAIN = 60, LEAP = 100, MOST_TRIES = 100 };

typedef struct {
  int count, length;
  int order[MOST_STAGES];
  Stage stages[MOST_STAGES];
} Chain;

static int compare_codes(const void *a, const void *b) {
  return memcmp(a, b, sizeof(Code));
}

// Clues alone are argued by where their right symbols stand, whatever fills the other places.
static bool leaves_blanks(const Space *space, IndexList constraints) {
  bool only_clues = constraints.count && !space->has_dictionary;
  for (int c = 0; c < constraints.count; c++)
    only_clues &= constraints.at[c] < space->puzzle->clue_count;
  return only_clues;
}

// The places of the code that the clue counts.
static uint64_t scoring_places(const Clue *clue, const Code *code, int length) {
  int unmatched[PIN_MAX_SYMBOLS] = {0};
  uint64_t places = 0;
  for (int i = 0; i < length; i++) {
    places |= clue->guess.at[i] == code->at[i] ? bit(i) : 0;
    unmatched[clue->guess.at[i]] += clue->guess.at[i] != code->at[i];
  }
  for (int i = 0; i < length && clue->given != CLUE_EXACT; i++) {
    if (!(places & bit(i)) && unmatched[code->at[i]]) {
      unmatched[code->at[i]]--;
      places |= bit(i);
    }
  }
  return places;
}

static void blank_the_rest(const Space *space, IndexList clues, Code *way) {
  uint64_t scoring = 0;
  for (int c = 0; c < clues.count; c++)
    scoring |= scoring_places(&space->puzzle->clues[clues.at[c]], way, space->length);
  for (int i = 0; i < space->length; i++)
    if (!(scoring & bit(i)))
      way->at[i] = WAY_BLANK;
}

static uint64_t looking_like(const Space *space, size_t row, const Code *way, uint64_t positions) {
  uint64_t codes = UINT64_MAX;
  for (uint64_t rest = way_places(way, positions); rest; rest &= rest - 1)
    codes &= space_row(space, row)[space_cell(space, lowest_bit(rest), way->at[lowest_bit(rest)])];
  return codes;
}

// Returns how many there are, or LEAP if they are too many.
static int list_ways(const Candidates *among, IndexList constraints, uint64_t positions,
                     Code *ways) {
  const Space *space = among->space;
  bool has_blanks = leaves_blanks(space, constraints);
  int count = 0;
  budget_spend(space->budget, among->batch_count * (40 + (size_t)constraints.count));
  FOR_EACH (const Batch, batch, among->batches, among->batch_count) {
    uint64_t codes = batch_fitting(space, *batch, constraints);
    for (int n = 0; codes; codes &= ~looking_like(space, batch->row, &ways[n++], positions)) {
      if (n < count)
        continue;
      if (count == (has_blanks ? MOST_PATTERNS : MOST_WAYS))
        return LEAP;
      Code *way = &ways[count++];
      *way = space_code(space, batch->row, codes);
      for (int i = 0; i < space->length; i++)
        way->at[i] = positions & bit(i) ? way->at[i] : 0;
      if (has_blanks)
        blank_the_rest(space, constraints, way);
    }
  }
  qsort(ways, (size_t)count, sizeof *ways, compare_codes);
  return count;
}

// To fill the positions in every way, when the last of them can be worked out from the others.
static int64_t tries_to_fill(const Knowledge *known, uint64_t positions) {
  int64_t tries = 1;
  int widest = 1;
  for (; positions; positions &= positions - 1) {
    tries *= count_bits(known->positions[lowest_bit(positions)]);
    tries = MIN(tries, EXPLAIN_MAX_CODES);
    widest = MAX(widest, count_bits(known->positions[lowest_bit(positions)]));
  }
  return tries / widest;
}

// After its first constraint, takes the one that leaves the fewest ways, while any leaves few.
static Chain grow_chain(const Candidates *among, IndexList constraints, const uint64_t *scopes,
                        int first) {
  Chain chain = {0};
  Code ways[MOST_WAYS];
  for (uint64_t left = low_bits(constraints.count), positions = 0; left; chain.count++) {
    int best = -1;
    int fewest = LEAP;
    for (uint64_t rest = chain.count ? left : bit(first); rest; rest &= rest - 1) {
      int c = lowest_bit(rest);
      chain.order[chain.count] = constraints.at[c];
      int count =
          list_ways(among, (IndexList){chain.order, chain.count + 1}, positions | scopes[c], ways);
      best = count < fewest ? c : best;
      fewest = MIN(fewest, count);
    }
    if (best < 0) {
      chain.length += LEAP * count_bits(left);
      for (int n = chain.count; left; left &= left - 1)
        chain.order[n++] = constraints.at[lowest_bit(left)];
      break;
    }
    chain.order[chain.count] = constraints.at[best];
    if (!leaves_blanks(among->space, (IndexList){chain.order, chain.count + 1}) &&
        tries_to_fill(&among->known, scopes[best] & ~positions) > MOST_TRIES)
      chain.length += LEAP;
    positions |= scopes[best];
    chain.stages[chain.count] = (Stage){chain.count + 1, .positions = positions};
    chain.length += fewest;
    left ^= bit(best);
  }
  return chain;
}

// The shortest that it finds. Its last stage has all the constraints, and the positions `besides`.
static Status find_chain(Trail *trail, IndexList constraints, uint64_t besides, Chain *best) {
  const Candidates *among = trail_candidates(trail);
  int count = constraints.count <= MOST_STAGES ? constraints.count : 0;
  uint64_t scopes[MOST_STAGES];
  uint64_t whole = count ? 0 : low_bits(trail->puzzle->length);
  for (int c = 0; c < count; c++) {
    scopes[c] = trail->space->has_dictionary
                    ? low_bits(trail->puzzle->length)
                    : trail->space->constraints.items[constraints.at[c]].scope;
    whole |= scopes[c];
  }
  *best = (Chain){.length = LEAP * constraints.count};
  for (int first = 0; first < count; first++) {
    Chain chain = grow_chain(among, constraints, scopes, first);
    if (!first || chain.length < best->length)
      *best = chain;
  }
  best->count += !count || best->count < count;
  best->stages[best->count - 1] = (Stage){constraints.count, .positions = whole | besides};
  return trail->space->budget->status;
}

Status stages_foresee(Trail *trail, IndexList constraints, Listing *listing) {
  Chain chain;
  Code ways[MOST_WAYS];
  TRY(find_chain(trail, constraints, 0, &chain));
  uint64_t positions = chain.stages[chain.count - 1].positions;
  if (constraints.count && chain.length <= SHORT_CHAIN)
    *listing = LISTING_PLAIN;
  else if (constraints.count <= 2 &&
           list_ways(trail_candidates(trail), constraints, positions, ways) < LEAP)
    *listing = LISTING_TERSE;
  else
    *listing = LISTING_TOO_LONG;
  return STATUS_OK;
}

// Fills in the stages from the first `count` of the premises, and returns their length.
static int fill_stages(Trail *trail, const Reason *trial, const Fact *premises, int count) {
  Knowledge known = trail->all->known;
  for (int i = 0; i < count; i++)
    fact_apply(trail->puzzle, premises[i], &known);
  candidates_reset(&trail->scratch, trail->all);
  candidates_learn(&trail->scratch, &known);
  int length = 0;
  FOR_EACH (Stage, stage, trial->stages.at, trial->stages.count) {
    IndexList cited = {trial->cited.at, stage->cited_count};
    int ways = list_ways(&trail->scratch, cited, stage->positions, stage->ways);
    stage->has_blanks = leaves_blanks(trail->space, cited);
    stage->way_count = ways < LEAP ? ways : 0;
    stage->is_choice = stage->has_blanks && stage->way_count > 1;
    for (int n = 0; n < stage->way_count; n++)
      stage->is_choice &= count_bits(way_places(&stage->ways[n], stage->positions)) == 1;
    length += ways;
  }
  return length;
}

// The trial's premises, and what the trail says on some topics. Topic i is position i, and the two
// after the last are what is in and what is out.
static int gather_premises(const Trail *trail, const Reason *trial, const bool *topics,
                           Fact *premises) {
  bool has_blanks = leaves_blanks(trail->space, trial->cited);
  uint64_t shown = has_blanks ? symbols_guessed(trail->puzzle, trial->cited) : UINT64_MAX;
  int count = 0;
  FOR_EACH (const Fact, fact, trail->facts, trail->now.fact_count) {
    bool is_wanted =
        topics[fact->kind >= FACT_AT ? fact->position : trail->puzzle->length + (int)fact->kind];
    is_wanted &= fact->symbols & shown || fact->kind == FACT_IN || fact->kind == FACT_AT;
    FOR_EACH (const Fact, it, trial->premises.at, trial->premises.count)
      is_wanted |=
          it->kind == fact->kind && it->position == fact->position && it->symbols == fact->symbols;
    if (is_wanted)
      premises[count++] = *fact;
  }
  return count;
}

Status stages_list(Trail *trail, Reason *trial) {
  Budget *budget = trail->space->budget;
  uint64_t concluded = 0;
  FOR_EACH (const Fact, fact, trial->facts.at, trial->facts.count)
    concluded |= fact->kind >= FACT_AT ? bit(fact->position) : 0;
  Chain chain;
  TRY(find_chain(trail, trial->cited, concluded, &chain));
  size_t count = (size_t)chain.count;
  trial->stages = (StageList){budget_alloc_raw(budget, count, sizeof(Stage)), chain.count};
  Code *ways = budget_alloc_raw(budget, count * MOST_WAYS, sizeof *ways);
  Fact *premises = budget_alloc_raw(budget, (size_t)trail->now.fact_count + 1, sizeof *premises);
  TRY(budget->status);
  for (int c = 0; c < trial->cited.count && trial->cited.count <= MOST_STAGES; c++)
    trial->cited.at[c] = chain.order[c];
  for (size_t n = 0; n < count; n++) {
    trial->stages.at[n] = chain.stages[n];
    trial->stages.at[n].ways = ways + n * MOST_WAYS;
  }

  trial->positions = chain.stages[count - 1].positions;

  // Drops each topic that the lists can do without, the least direct first.
  bool topics[PIN_MAX_LENGTH + 2];
  memset(topics, true, sizeof topics);
  int least = fill_stages(trail, trial, premises, gather_premises(trail, trial, topics, premises));
  for (int length = trail->puzzle->length, n = 0; n < length + 2; n++) {
    TRY(budget->status);
    bool *topic = &topics[n == 0 ? length : n <= length ? n - 1 : n];
    if (n > 0 && n <= length && trail->now.placed & trial->positions & bit(n - 1) &&
        !trial->stages.at[count - 1].has_blanks)
      continue; // one unknown fewer
    *topic = false;
    int size = gather_premises(trail, trial, topics, premises);
    *topic = fill_stages(trail, trial, premises, size) > least;
  }
  trial->premises = (FactList){premises, gather_premises(trail, trial, topics, premises)};
  fill_stages(trail, trial, premises, trial->premises.count);
  return budget->status;
}
