#include "solvers/language/read.h"
#include "solvers/language/riddle/riddle.h"
#include "tests/bench/timer.h"

typedef struct {
  Call *call;
  Puzzle puzzle;
} TimedReading;

static Status read_puzzle(Budget *budget, void *context) {
  TimedReading *timed = context;
  Call *call = timed->call;
  PuzzleSetting setting = {.lexicon = call->service->lexicon,
                           .second_grammar = riddle_read,
                           .max_length = PIN_MAX_LENGTH,
                           .max_symbols = PIN_MAX_SYMBOLS,
                           .max_clues = PIN_MAX_CLUES,
                           .max_rules = call->limits->max_rules};
  Reading reading;
  report_init(&call->report);
  return puzzle_read(budget, &call->report, call->body_text, &setting, &timed->puzzle, &reading);
}

void time_puzzle_text(Call *call) {
  TimedReading timed = {.call = call};
  if (timer_repeat(call, read_puzzle, &timed))
    json_integer(&call->out, "clues", timed.puzzle.clue_count);
}
