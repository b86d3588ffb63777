#include "handlers/pin/diagnosis_json.h"

#include "handlers/pin/puzzle_json.h"

void json_conflict(JsonWriter *out, const Puzzle *puzzle, const Diagnosis *diagnosis) {
  if (!diagnosis->has_clues) {
    json_null(out, "conflict");
    return;
  }
  json_begin_list(out, "conflict");
  for (int i = 0; i < puzzle->clue_count; i++)
    if (diagnosis->in_conflict[i])
      json_integer(out, NULL, i);
  json_end_list(out);
}

static void write_fixes(Call *call, const Diagnosis *diagnosis, int length) {
  JsonWriter *out = &call->out;
  json_begin_list(out, "fixes");
  for (int i = 0; i < diagnosis->fix_count; i++) {
    const Fix *fix = &diagnosis->fixes[i];
    BigInt count;
    if (!call_check(call, code_count_bigint(&call->io_budget, &fix->count, &count)))
      return;
    json_begin_object(out, NULL);
    json_integer(out, "clue", fix->clue);
    json_bigint(out, "count", count);
    json_feedback(out, &fix->feedback, length);
    json_end_object(out);
  }
  json_end_list(out);
}

void json_diagnosis(Call *call, const Puzzle *puzzle) {
  Diagnosis diagnosis;
  if (!call_check_partial(call, pin_diagnose(&call->budget, puzzle, &diagnosis)))
    return;
  json_conflict(&call->out, puzzle, &diagnosis);
  if (diagnosis.has_fixes)
    write_fixes(call, &diagnosis, puzzle->length);
  else
    json_null(&call->out, "fixes");
  if (diagnosis.needs_repeats)
    report_warn(&call->report, "needs_repeats", 0,
                "No code of different symbols fits, but one that repeats a symbol does. If the "
                "code may repeat, set \"distinct\" to false.");
}
