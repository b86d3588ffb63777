// The handler of each route. See call.h for how one is written.
#pragma once

#include "handlers/routes.h"

void handle_info(Call *call);

void handle_pin_solve(Call *call);
void handle_pin_score(Call *call);
void handle_pin_hint(Call *call);
void handle_pin_review(Call *call);
void handle_pin_strategy(Call *call);
void handle_pin_generate(Call *call);
void handle_pin_explain(Call *call);
void handle_pin_sheet(Call *call);
void handle_pin_check(Call *call);

void handle_passwords_solve(Call *call);
void handle_passwords_count(Call *call);
void handle_passwords_list(Call *call);
void handle_passwords_near(Call *call);
void handle_passwords_rank(Call *call);
void handle_passwords_issue(Call *call);
void handle_passwords_identify(Call *call);
void handle_passwords_sample(Call *call);
void handle_passwords_check(Call *call);

void handle_scratchcards_solve(Call *call);
void handle_scratchcards_generate(Call *call);
