#include "solvers/base/text.h"
#include "solvers/container/container.h"
#include "solvers/container/range_text.h"
#include "solvers/scratchcards/parse.h"
#include "tests/bench/timer.h"

typedef struct {
  Call *call;
  BigInt parts[2];
} Solving;

static void time_parts(Call *call, TimedWork *work) {
  Solving solving = {.call = call};
  if (!timer_repeat(call, work, &solving))
    return;
  json_bigint(&call->out, "part1", solving.parts[0]);
  json_bigint(&call->out, "part2", solving.parts[1]);
}

// Each line is a short range. The answers are added up.
static Status solve_ranges(Budget *budget, void *context) {
  Solving *solving = context;
  Call *call = solving->call;
  uint64_t sums[2] = {0};
  for (Text rest = call->body_text, line; text_next_line(&rest, &line);) {
    Alphabet digits;
    RangeText range;
    Domain domain;
    BigInt parts[2];
    alphabet_init(&digits, ALPHABET_DIGITS);
    TRY(range_read_text(budget, &call->report, line, call->limits->max_password_length, &range));
    if (!domain_of_range(&domain, &digits, range.min, range.max))
      return report_refuse(&call->report, STATUS_INVALID_TEXT, NOWHERE, MESSAGE("range.backwards"));
    TRY(container_solve(budget, &domain, parts));
    sums[0] += parts[0].word;
    sums[1] += parts[1].word;
  }
  solving->parts[0] = bigint_of_word(sums[0]);
  solving->parts[1] = bigint_of_word(sums[1]);
  return STATUS_OK;
}

static Status solve_pile(Budget *budget, void *context) {
  Solving *solving = context;
  Call *call = solving->call;
  Pile pile = {.budget = budget, .report = &call->report};
  PileAnswer answer;
  TRY(parse_cards(&pile, call->service->isa, call->body_text));
  TRY(pile_solve(&pile, &answer));
  solving->parts[0] = answer.part1;
  solving->parts[1] = answer.part2;
  return STATUS_OK;
}

void time_container_lines(Call *call) {
  time_parts(call, solve_ranges);
}

void time_scratchcards_text(Call *call) {
  time_parts(call, solve_pile);
}
