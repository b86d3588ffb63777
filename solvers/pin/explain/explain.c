#include "solvers/pin/explain/explain.h"

#include "solvers/base/random.h"
#include "solvers/language/describe.h"
#include "solvers/pin/explain/split.h"

const char *const TECHNIQUE_NAMES[] = {"single_clue", "clue_pair", "case_split"};

// The batches that may be scanned to compare steps, once there is one to take.
enum { COMPARING_EFFORT = 300000 };

// An explanation of this many steps is tried in other orders, and with fuller case splits, if the
// puzzle is small enough. The effort is in rows times clues.
enum { LONG_EXPLANATION = 10, REORDERING_EFFORT = 6000, MOST_ORDERS = 60 };

typedef struct {
  Random *whim; // blurs the comparison of steps, unless NULL
  Reach reach;
} Manner;

// The most telling step so far: the one that leaves the fewest candidates.
typedef struct {
  const Candidates *candidates;
  Candidates scratch;
  Step *step;
  Random *whim;
  size_t fewest, effort;
} Choice;

static Status consider(Choice *choice, const uint8_t *clues, int count) {
  Knowledge shown;
  if (candidates_project(choice->candidates, clues, count, &shown) == FOUND_MORE) {
    candidates_reset(&choice->scratch, choice->candidates);
    candidates_learn(&choice->scratch, &shown);
    choice->effort += choice->candidates->batch_count;
    size_t left = candidates_count(&choice->scratch, NULL, 0);
    if (choice->whim)
      left *= 4 + (size_t)random_int(choice->whim, 16);
    if (left < choice->fewest) {
      choice->fewest = left;
      choice->step->known = shown;
      choice->step->clues.count = count;
      for (int i = 0; i < count; i++)
        choice->step->clues.at[i] = clues[i];
    }
  }
  return choice->candidates->space->budget->status;
}

// Sets the step's technique, and unless that is a case split, its clues and knowledge.
static Status choose_step(const Candidates *candidates, Random *whim, Step *step) {
  int clue_count = candidates->space->puzzle->clue_count;
  Choice choice = {candidates, .step = step, .whim = whim, .fewest = SIZE_MAX};
  TRY(candidates_copy(&choice.scratch, candidates));
  step->technique = DIFFICULTY_EASY;
  TRY(consider(&choice, NULL, 0));
  if (choice.effort)
    return STATUS_OK;
  for (int c = 0; c < clue_count && choice.effort < COMPARING_EFFORT; c++)
    TRY(consider(&choice, (uint8_t[]){(uint8_t)c}, 1));
  if (choice.effort)
    return STATUS_OK;
  for (int a = 0; a < clue_count; a++)
    for (int b = a + 1; b < clue_count && choice.effort < COMPARING_EFFORT; b++)
      TRY(consider(&choice, (uint8_t[]){(uint8_t)a, (uint8_t)b}, 2));
  step->technique = choice.effort ? DIFFICULTY_MEDIUM : DIFFICULTY_HARD;
  return STATUS_OK;
}

// The step that cites no clue. Only the first one can.
static void tell_rules(Prose *prose, const Candidates *candidates, const Knowledge *shown) {
  enum { MOST_QUOTED = 6 };
  const Puzzle *puzzle = prose->puzzle;
  say(prose, "Start with what the code must be like.");
  if (puzzle->distinct || !puzzle->rules.count) {
    say(prose, " It has ");
    say_number(prose, puzzle->length);
    say(prose, " %s%s%s, from a choice of ", puzzle->distinct ? "different " : "", prose->noun,
        plural(puzzle->length));
    say_number(prose, puzzle->alphabet.size);
    say(prose, ".");
  }
  for (size_t i = 0; i < MIN(puzzle->rules.count, MOST_QUOTED); i++)
    say(prose, " %s", rule_describe(&puzzle->rules.items[i]).string);
  if (puzzle->rules.count > MOST_QUOTED)
    say(prose, " It must obey the other rules too.");
  say(prose, " That alone shows that ");
  say_news(prose, &candidates->known, shown, NULL);
  say(prose, ".");
}

static Status tell_step(Prose *prose, const Candidates *candidates, const Knowledge *goal,
                        Reach reach, Step *step) {

  if (step->technique == DIFFICULTY_HARD)
    return split_cases(prose, candidates, goal, reach, &step->clues, &step->known);
  if (step->clues.count)
    return split_tell_clues(prose, candidates, &step->clues, &step->known);
  tell_rules(prose, candidates, &step->known);
  return prose->budget->status;
}

static void say_outcome(Prose *prose, const Knowledge *goal, size_t solution_count) {
  if (solution_count > 1) {
    say(prose, " That is all that can be known: %zu codes fit.", solution_count);
    return;
  }
  say(prose, " The code is ");
  for (int i = 0; i < prose->puzzle->length; i++)
    say_symbols(prose, goal->positions[i], "");
  say(prose, ".");
}

static Status add_step(Candidates *candidates, const Knowledge *goal, Manner manner,
                       Explanation *explanation) {
  const Space *space = candidates->space;
  Budget *budget = space->budget;
  TRY(budget_grow(budget, &explanation->steps, &explanation->step_capacity,
                  explanation->step_count + 1, sizeof(Step)));
  Step *step = &explanation->steps[explanation->step_count++];
  Prose prose = prose_start(budget, space->puzzle);
  BudgetMark mark = budget_mark(budget);
  TRY(choose_step(candidates, manner.whim, step));
  TRY(tell_step(&prose, candidates, goal, manner.reach, step));
  budget_rewind(budget, mark);
  if (knowledge_equals(&step->known, goal, space->length))
    say_outcome(&prose, goal, explanation->solution_count);
  step->text = prose.data;
  explanation->difficulty = MAX(explanation->difficulty, step->technique);
  candidates_learn(candidates, &step->known);
  return budget->status;
}

static Status add_steps(const Candidates *all, const Knowledge *goal, Manner manner,
                        Explanation *explanation) {
  Candidates candidates;
  TRY(candidates_copy(&candidates, all));
  while (!knowledge_equals(&candidates.known, goal, all->space->length))
    TRY(add_step(&candidates, goal, manner, explanation));
  return STATUS_OK;
}

static Status add_fewest_steps(const Candidates *all, const Knowledge *goal, Explanation *best) {
  const Space *space = all->space;
  const Explanation empty = *best;
  TRY(add_steps(all, goal, (Manner){NULL, REACH_FACT}, best));
  Random whim;
  random_from_seed(&whim, "explain");
  size_t orders = REORDERING_EFFORT / (space->row_count * (size_t)space->puzzle->clue_count + 1);
  orders = MIN(orders, MOST_ORDERS);
  for (size_t i = 0; i < orders && best->step_count >= LONG_EXPLANATION; i++) {
    BudgetMark mark = budget_mark(space->budget);
    Explanation other = empty;
    Manner manner = {i ? &whim : NULL, i <= orders / 4 ? REACH_CITED_CLUES : REACH_ALL_CLUES};
    TRY(add_steps(all, goal, manner, &other));
    if (other.step_count < best->step_count)
      *best = other;
    else
      budget_rewind(space->budget, mark);
  }
  return STATUS_OK;
}

// A clue is needed if some code breaks that one alone.
static Status find_redundant(const Candidates *all, ClueList *redundant) {
  const Space *space = all->space;
  int clue_count = space->puzzle->clue_count;
  bool needed[PIN_MAX_CLUES] = {false};
  for (size_t b = 0; b < all->batch_count; b++) {
    TRY(budget_spend(space->budget, (size_t)clue_count * 2));
    const uint64_t *fits = space_row(space, all->batches[b].row) + space_fits(space, 0);
    uint64_t break_one = 0;
    uint64_t break_two = 0;
    for (int c = 0; c < clue_count; c++) {
      break_two |= break_one & ~fits[c];
      break_one |= ~fits[c];
    }
    for (int c = 0; c < clue_count; c++)
      needed[c] |= (all->batches[b].codes & ~break_two & ~fits[c]) != 0;
  }
  for (int c = 0; c < clue_count; c++)
    if (!needed[c])
      redundant->at[redundant->count++] = (uint8_t)c;
  return STATUS_OK;
}

Status pin_explain(Budget *budget, const Puzzle *puzzle, Explanation *explanation) {
  *explanation = (Explanation){0};
  Space space;
  Candidates candidates;
  TRY(space_init(&space, budget, puzzle));
  TRY(candidates_init(&candidates, &space));
  ClueList all = clue_list_all(puzzle);
  TRY(find_redundant(&candidates, &explanation->redundant));
  explanation->solution_count = candidates_count(&candidates, all.at, all.count);
  Knowledge goal;
  candidates_project(&candidates, all.at, all.count, &goal);
  if (explanation->solution_count)
    TRY(add_fewest_steps(&candidates, &goal, explanation));
  budget_free(budget, space.rows);
  return budget->status;
}
