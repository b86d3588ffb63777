#include "solvers/pin/generate/draft.h"

#include "solvers/pin/score.h"
#include "solvers/pin/solve/solve.h"

enum { TIGHTEN_PATIENCE = 400, MOST_TO_TIGHTEN = 20000, WORK_PER_DEAL = 2000 };

static uint64_t must_show(const ClueDraft *draft) {
  return draft->dealer.style == STYLE_PIERRE ? dealer_unshown(&draft->dealer) : 0;
}

static Status add_clue(ClueDraft *draft, int show) {
  Puzzle *puzzle = draft->puzzle;
  Clue clue;
  TRY(budget_spend(draft->budget, WORK_PER_DEAL + draft->dealer.words.count));
  if (puzzle->clue_count == draft->max_clues || !dealer_deal(&draft->dealer, show, &clue))
    return STATUS_NOT_FOUND;
  puzzle->clues[puzzle->clue_count++] = clue;
  return STATUS_OK;
}

Status draft_find_rival(Budget *budget, const Puzzle *puzzle, const Code *secret, Code *rival,
                        bool *found) {
  Solutions solutions;
  TRY(solutions_init(&solutions, budget, 2, 2));
  TRY(pin_solve(puzzle, METHOD_AUTO, &solutions));
  *found = solutions_found(&solutions) > 1;
  if (*found)
    *rival = solutions.codes[memcmp(&solutions.codes[0], secret, sizeof *rival) == 0];
  budget_free(budget, solutions.codes);
  return STATUS_OK;
}

// Adds clues until the secret is the only answer and, for Pierre, every position is shown.
static Status complete(ClueDraft *draft) {
  for (uint64_t unshown = must_show(draft); unshown; unshown = must_show(draft))
    TRY(add_clue(draft, lowest_bit(unshown)));
  for (;;) {
    Code rival;
    bool found = false;
    TRY(draft_find_rival(draft->budget, draft->puzzle, &draft->dealer.secret, &rival, &found));
    if (!found)
      return STATUS_OK;
    // Which rival was found only saves calls to the solver. It never steers the clues.
    while (code_fits_clues(draft->puzzle, &rival))
      TRY(add_clue(draft, -1));
  }
}

static Status is_within(ClueDraft *draft, Difficulty ceiling, bool *within) {
  Difficulty difficulty = DIFFICULTY_HARD;
  if (ceiling != DIFFICULTY_HARD)
    TRY(pin_grade(draft->budget, draft->puzzle, ceiling, &difficulty));
  *within = difficulty <= ceiling;
  return STATUS_OK;
}

// Drops clues in random order while the draft stays complete and no harder than `ceiling`, but
// keeps at least `fewest`.
static Status prune(ClueDraft *draft, Difficulty ceiling, int fewest) {
  Puzzle *puzzle = draft->puzzle;
  random_shuffle(draft->dealer.random, puzzle->clues, (size_t)puzzle->clue_count, sizeof(Clue));
  for (int i = puzzle->clue_count - 1; i >= 0 && puzzle->clue_count > fewest; i--) {
    Clue dropped = puzzle->clues[i];
    puzzle_remove_clue(puzzle, i);
    uint64_t answers = 2;
    bool spare = false;
    if (!must_show(draft))
      TRY(pin_count_up_to(draft->budget, puzzle, 2, &answers));
    if (answers == 1)
      TRY(is_within(draft, ceiling, &spare));
    if (!spare)
      puzzle->clues[puzzle->clue_count++] = dropped;
  }
  return STATUS_OK;
}

// Adds clues until the draft is no harder than `ceiling`, and then prunes it.
static Status ease(ClueDraft *draft, Difficulty ceiling, int fewest) {
  for (bool within = false;;) {
    TRY(is_within(draft, ceiling, &within));
    if (within)
      return prune(draft, ceiling, fewest);
    TRY(add_clue(draft, -1));
  }
}

// Keeps every position shown, which the caller has made possible by leaving enough clues.
static void cut_to(ClueDraft *draft, int count) {
  Puzzle *puzzle = draft->puzzle;
  for (int i = puzzle->clue_count - 1; i >= 0 && puzzle->clue_count > count; i--) {
    Clue dropped = puzzle->clues[i];
    puzzle_remove_clue(puzzle, i);
    if (must_show(draft))
      puzzle->clues[puzzle->clue_count++] = dropped;
  }
}

// Cuts a complete draft to `count` clues, and changes them until it is complete again. This is hill
// climbing: a change stays unless it lets more codes in.
static Status tighten(ClueDraft *draft, int count) {
  Puzzle *puzzle = draft->puzzle;
  Dealer *dealer = &draft->dealer;
  cut_to(draft, count);
  uint64_t answers = 0;
  TRY(pin_count_up_to(draft->budget, puzzle, MOST_TO_TIGHTEN, &answers));
  for (int idle = 0; answers > 1 && idle < TIGHTEN_PATIENCE; idle++) {
    TRY(budget_spend(draft->budget, WORK_PER_DEAL + draft->dealer.words.count));
    Clue *clue = &puzzle->clues[random_int(dealer->random, count)];
    Clue original = *clue;
    Clue changed;
    bool afresh = random_int(dealer->random, 3) == 0;
    if (!(afresh ? dealer_deal(dealer, -1, &changed) : dealer_vary(dealer, clue, &changed)))
      continue;
    *clue = changed;
    uint64_t now = answers + 1;
    if (!must_show(draft))
      TRY(pin_count_up_to(draft->budget, puzzle, answers + 1, &now));
    if (now > answers)
      *clue = original;
    if (now < answers)
      idle = 0;
    answers = MIN(answers, now);
  }
  return answers == 1 ? STATUS_OK : STATUS_NOT_FOUND;
}

Status draft_write(ClueDraft *draft, const PuzzleSpec *spec, Miss *miss) {
  Puzzle *puzzle = draft->puzzle;
  int clue_count = spec->clue_count;
  puzzle->clue_count = 0;
  TRY(complete(draft));
  if (spec->has_difficulty && spec->difficulty != DIFFICULTY_HARD)
    TRY(ease(draft, spec->difficulty, clue_count));
  TRY(prune(draft, DIFFICULTY_HARD, clue_count));
  if (clue_count)
    *miss = puzzle->clue_count > clue_count ? MISS_FEW_CLUES : MISS_MANY_CLUES;
  while (puzzle->clue_count < clue_count)
    TRY(add_clue(draft, -1));
  if (clue_count && puzzle->clue_count > clue_count)
    TRY(tighten(draft, clue_count));
  random_shuffle(draft->dealer.random, puzzle->clues, (size_t)puzzle->clue_count, sizeof(Clue));
  return STATUS_OK;
}
