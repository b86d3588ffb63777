// /v1/pin/sheet
#include "handlers/fields/puzzle.h"
#include "handlers/handlers.h"
#include "handlers/pin/puzzle_json.h"

// Here "language" is the sheet's. That of a puzzle in text is found from its words.
void handle_pin_sheet(Call *call) {
  Field root = field_root(call);
  const Catalogue *catalogue = field_catalogue(field_get(&root, "language"));
  cJSON_DetachItemFromObjectCaseSensitive(call->root, "language");
  Puzzle puzzle;
  field_puzzle(&root, &puzzle);
  if (!call_failed(call))
    json_sheet(call, catalogue, &puzzle);
}
