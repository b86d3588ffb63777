// The text form of each route's reply. It is printed from the JSON, so the two cannot disagree.
#pragma once

#include "handlers/json/view.h"

// These are for pipes, and print nothing but what they name.
void print_solutions(Buffer *out, JsonView reply);
void print_codes(Buffer *out, JsonView reply);
void print_count(Buffer *out, JsonView reply);
void print_neighbours(Buffer *out, JsonView reply);
void print_sheet(Buffer *out, JsonView reply);
void print_sheets(Buffer *out, JsonView reply);

// "name: value" for each member that is a figure, a word or a list of those.
void print_figures(Buffer *out, JsonView reply);

void print_steps(Buffer *out, JsonView reply);
void print_review(Buffer *out, JsonView reply);
void print_strategy(Buffer *out, JsonView reply);
void print_rank(Buffer *out, JsonView reply);
void print_serials(Buffer *out, JsonView reply);
void print_checks(Buffer *out, JsonView reply);
void print_cards(Buffer *out, JsonView reply);
