// Times a solver alone, without the reading of its request or the writing of its reply.
//
// To add one, write a handler that reads its fields and calls timer_repeat(), declare it here, and
// give it a row in SOLVERS in timer.c.
#pragma once

#include "handlers/call.h"

typedef Status TimedWork(Budget *budget, void *context);

// Runs `work` for one batch on the call's budget, and frees what each run but the last allocated.
// False if the call has failed. Otherwise the handler should write the answer, for checking.
bool timer_repeat(Call *call, TimedWork *work, void *context);

void time_passwords_count(Call *call);
void time_container_lines(Call *call);
void time_puzzle_text(Call *call);
void time_any_text(Call *call);
void time_scratchcards_text(Call *call);
