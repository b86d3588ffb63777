#include "handlers/routes.h"

#include <string.h>

#include "handlers/fields/spelling.h"
#include "handlers/handlers.h"

const Route ROUTES[] = {
    {"/v1/pin/solve", INPUT_JSON_OR_TEXT, handle_pin_solve},
    {"/v1/pin/generate", INPUT_JSON, handle_pin_generate},
    {"/v1/pin/explain", INPUT_JSON_OR_TEXT, handle_pin_explain},
    {"/v1/pin/score", INPUT_JSON, handle_pin_score},
    {"/v1/pin/hint", INPUT_JSON_OR_TEXT, handle_pin_hint},
    {"/v1/pin/strategy", INPUT_JSON, handle_pin_strategy},
    {"/v1/passwords/solve", INPUT_JSON_OR_TEXT, handle_passwords_solve},
    {"/v1/passwords/count", INPUT_JSON, handle_passwords_count},
    {"/v1/passwords/list", INPUT_JSON, handle_passwords_list},
    {"/v1/passwords/rank", INPUT_JSON, handle_passwords_rank},
    {"/v1/passwords/sample", INPUT_JSON, handle_passwords_sample},
    {"/v1/passwords/check", INPUT_JSON, handle_passwords_check},
    {"/v1/scratchcards/solve", INPUT_JSON_OR_TEXT, handle_scratchcards_solve},
    {"/v1/scratchcards/generate", INPUT_JSON, handle_scratchcards_generate},
    {"/v1/info", INPUT_NONE, handle_info},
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
