#include "solvers/pin/generate/shortlist.h"

#include "solvers/pin/explain/explain.h"

// In drafts, for a puzzle of up to USUAL_CODES. A riddle is slow to draft, as is a count of clues.
static const int PATIENCE[2][2][2] = { // by whether it is a riddle, has FEW_CODES, and is hard
    {{250, 1200}, {500, 2500}},
    {{30, 16}, {80, 80}}};
enum { PATIENCE_WITH_A_COUNT = 40, DRAFTS_FOR_A_KEY = 8, USUAL_WORDS = 200 };
enum { USUAL_CODES = 10000, FEW_CODES = 2000 };

// For each position of the code, less half of one. A hard key is no shorter for a shorter code.
enum { SHORTEST_HARD = 4 };
static const int WORDS[][3] = {[STYLE_PIERRE] = {80, 115, 135},
                               [STYLE_EXACT] = {80, 125, 180},
                               [STYLE_LOCK] = {47, 104, 165},
                               [STYLE_RIDDLE] = {60, 90, 120}};

Shortlist shortlist_of(const PuzzleSpec *spec, const Puzzle *puzzle) {
  int64_t codes = 1;
  for (int i = 0; i < puzzle->length && codes <= EXPLAIN_MAX_CODES; i++)
    codes *= puzzle->alphabet.size;
  // Larger puzzles take longer to explain, and fewer of them have short keys.
  int64_t size =
      MAX(MAX(codes / USUAL_CODES, 1), (puzzle->length - 3) * (puzzle->length > 4 ? 5 : 0));
  if (puzzle_word_rule(puzzle))
    size = 1 + (int64_t)codes_before_rules(puzzle) / USUAL_WORDS;
  bool is_hard = spec->has_difficulty && spec->difficulty == DIFFICULTY_HARD;
  int patience = PATIENCE[spec->style == STYLE_RIDDLE][codes <= FEW_CODES][is_hard];
  patience = spec->clue_count ? MIN(patience, PATIENCE_WITH_A_COUNT) : patience;
  return (Shortlist){spec->style, (int)(patience / size / size), .excess = -1};
}

bool shortlist_waits(Shortlist *shortlist) {
  return shortlist->excess < 0 || (shortlist->excess && shortlist->patience-- > 0);
}

Status shortlist_offer(Shortlist *shortlist, Budget *budget, const Puzzle *puzzle,
                       const Generated *result) {
  int excess = 0;
  if (result->graded && (shortlist->patience > 0 || shortlist->excess >= 0)) {
    int length = MAX(puzzle->length, result->difficulty == DIFFICULTY_HARD ? SHORTEST_HARD : 0);
    int most_words = WORDS[shortlist->style][result->difficulty] * (2 * length - 1) / 2;
    TRY(pin_measure_key(budget, puzzle, most_words, &excess));
    shortlist->patience -= DRAFTS_FOR_A_KEY;
  }
  if (shortlist->excess < 0 || excess < shortlist->excess) {
    shortlist->excess = excess;
    puzzle_copy(&shortlist->puzzle, puzzle);
    shortlist->result = *result;
  }
  return STATUS_OK;
}

bool shortlist_take(const Shortlist *shortlist, Puzzle *puzzle, Generated *result) {
  if (shortlist->excess < 0)
    return false;
  puzzle_copy(puzzle, &shortlist->puzzle);
  *result = shortlist->result;
  return true;
}
