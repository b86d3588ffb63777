#include "handlers/routes.h"

#include <string.h>

#include "handlers/fields/spelling.h"
#include "handlers/handlers.h"
#include "handlers/plain/forms.h"

// routes.py makes the rows from openapi.yaml and commands.yaml.
const Route ROUTES[] = {
#include "routes.inc"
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
