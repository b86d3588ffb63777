#include "handlers/routes.h"

#include <string.h>

#include "handlers/fields/spelling.h"
#include "handlers/handlers.h"
#include "handlers/plain/forms.h"
#include "handlers/route_fields.h"

const Route ROUTES[] = {
    {"/v1/pin/solve", INPUT_JSON_OR_TEXT, handle_pin_solve, print_solutions, PIN_SOLVE_FIELDS,
     "Find the codes that fit a puzzle"},
    {"/v1/pin/generate", INPUT_JSON, handle_pin_generate, print_sheets, PIN_GENERATE_FIELDS,
     "Make a puzzle that has one answer"},
    {"/v1/pin/explain", INPUT_JSON_OR_TEXT, handle_pin_explain, print_steps, PIN_EXPLAIN_FIELDS,
     "Solve a puzzle step by step"},
    {"/v1/pin/sheet", INPUT_JSON_OR_TEXT, handle_pin_sheet, print_sheet, PIN_SHEET_FIELDS,
     "Write a puzzle out in words"},
    {"/v1/pin/check", INPUT_JSON_OR_TEXT, handle_pin_check, print_figures, PIN_CHECK_FIELDS,
     "Say whether an answer fits a puzzle"},
    {"/v1/pin/score", INPUT_JSON, handle_pin_score, print_figures, PIN_SCORE_FIELDS,
     "Give the feedback for one guess"},
    {"/v1/pin/hint", INPUT_JSON_OR_TEXT, handle_pin_hint, print_figures, PIN_HINT_FIELDS,
     "Suggest the next guess"},
    {"/v1/pin/review", INPUT_JSON_OR_TEXT, handle_pin_review, print_review, PIN_HINT_FIELDS,
     "Compare each guess of a game with the best"},
    {"/v1/pin/strategy", INPUT_JSON, handle_pin_strategy, print_strategy, PIN_STRATEGY_FIELDS,
     "Play a strategy against every secret"},
    {"/v1/passwords/solve", INPUT_JSON_OR_TEXT, handle_passwords_solve, print_figures,
     PASSWORDS_SOLVE_FIELDS, "Solve Secure Container for a range"},
    {"/v1/passwords/count", INPUT_JSON, handle_passwords_count, print_count, PASSWORDS_COUNT_FIELDS,
     "Count the codes that obey some rules"},
    {"/v1/passwords/list", INPUT_JSON, handle_passwords_list, print_codes, PASSWORDS_LIST_FIELDS,
     "List such codes in order"},
    {"/v1/passwords/rank", INPUT_JSON, handle_passwords_rank, print_rank, PASSWORDS_RANK_FIELDS,
     "Find a code's place in that order"},
    {"/v1/passwords/sample", INPUT_JSON, handle_passwords_sample, print_codes,
     PASSWORDS_SAMPLE_FIELDS, "Draw different codes at random"},
    {"/v1/passwords/issue", INPUT_JSON, handle_passwords_issue, print_codes, PASSWORDS_ISSUE_FIELDS,
     "Turn serial numbers into codes, with a key"},
    {"/v1/passwords/identify", INPUT_JSON, handle_passwords_identify, print_serials,
     PASSWORDS_IDENTIFY_FIELDS, "Turn such codes back into serial numbers"},
    {"/v1/passwords/check", INPUT_JSON, handle_passwords_check, print_checks,
     PASSWORDS_CHECK_FIELDS, "Say which rules each code breaks"},
    {"/v1/passwords/near", INPUT_JSON, handle_passwords_near, print_neighbours,
     PASSWORDS_NEAR_FIELDS, "List the valid codes a few slips from a code"},
    {"/v1/scratchcards/solve", INPUT_JSON_OR_TEXT, handle_scratchcards_solve, print_cards,
     SCRATCHCARDS_SOLVE_FIELDS, "Score a pile of scratchcards"},
    {"/v1/scratchcards/generate", INPUT_JSON, handle_scratchcards_generate, print_sheet,
     SCRATCHCARDS_GENERATE_FIELDS, "Make a pile of scratchcards"},
    {"/v1/info", INPUT_NONE, .handle = handle_info},
};

const size_t ROUTE_COUNT = COUNT_OF(ROUTES);

const Route *route_find(const char *path) {
  for (size_t i = 0; i < ROUTE_COUNT; i++)
    if (strcmp(ROUTES[i].path, path) == 0)
      return &ROUTES[i];
  return NULL;
}

const Route *route_nearest(const char *path) {
  const Route *nearest = ROUTES;
  for (size_t i = 1; i < ROUTE_COUNT; i++)
    if (spelling_distance(path, ROUTES[i].path) < spelling_distance(path, nearest->path))
      nearest = &ROUTES[i];
  return nearest;
}

bool route_takes_secret(const Route *route) {
  const RouteField *field = route->fields;
  while (field && field->key && field->type != FLAG_SECRET)
    field++;
  return field && field->key;
}
