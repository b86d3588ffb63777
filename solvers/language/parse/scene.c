#include "solvers/language/parse/scene.h"

#include "solvers/base/hash.h"

// Bytes for one meaning. Quantifiers that nest could otherwise take any number.
enum { FUEL = 1024 * 1024, BYTES_PER_WORK_UNIT = 2 };

void *scene_alloc(Scene *scene, size_t size) {
  void *memory =
      scene_require(scene, size <= (size_t)scene->fuel) ? arena_alloc(scene->arena, size) : NULL;
  scene->fuel -= memory ? (int)size : 0;
  scene->failed |= !memory;
  return memory;
}

const char *scene_spell_set(Scene *scene, SymbolSet symbols) {
  char *spelled = scene_alloc(scene, (size_t)symbols_count(symbols) + 1);
  if (!spelled)
    return "0";
  char *end = spelled;
  for (; symbols; symbols &= symbols - 1)
    *end++ = symbols_lowest(symbols);
  *end = '\0';
  return spelled;
}

void scene_state(Scene *scene, Statement statement) {
  bool only_names_it = statement.kind == F_DECLARE && statement.number == SAYS_CODE;
  Statement *kept = scene_require(scene, !scene->depth || only_names_it)
                        ? scene_alloc(scene, sizeof statement)
                        : NULL;
  if (!kept)
    return;
  *kept = statement;
  *scene->last_statement = kept;
  scene->last_statement = &kept->next;
}

void scene_evaluate(Scene *scene, const Term *claim) {
  scene->statements = NULL;
  scene->last_statement = &scene->statements;
  scene->failed = scene->disagrees = scene->pins_length = scene->skeptical = false;
  scene->misfit = (Span){0, 0};
  scene->cost = scene->depth = scene->denials = 0;
  scene->fuel = FUEL;
  scene->subject = scene->outer = NULL;
  scene->subjects = (Group){0};
  logic_assert(scene, claim_of(scene, claim));
  scene_require(scene, scene->statements || scene->pins_length);
  Status status =
      budget_spend(scene->arena->budget, (size_t)(FUEL - scene->fuel) / BYTES_PER_WORK_UNIT + 50);
  scene_require(scene, status == STATUS_OK);
}

static uint64_t hash_clue(const Clue *clue) {
  uint64_t hash = hash_add(hash_add(clue->given, clue->marks.in_place), clue->marks.elsewhere);
  const Bounds counts[] = {clue->exact, clue->misplaced, clue->present};
  return hash_add(hash, hash_text((Text){(const char *)counts, sizeof counts}));
}

static uint64_t hash_feedback(const Wording *feedback, int length) {
  Response response;
  if (!feedback_resolve(feedback, length, &response))
    return feedback_verdicts(feedback) & JUDGEMENT;
  return hash_add(hash_clue(&response.clue), response.fork ? hash_clue(&response.beside) : 0);
}

// Guesses and columns have an order, and the rest has none. What is said in passing does not count.
uint64_t scene_fingerprint(const Scene *scene) {
  uint64_t ordered = 0;
  uint64_t sum = 0;
  for (const Statement *statement = scene->statements; statement; statement = statement->next) {
    uint64_t hash = hash_add(hash_add(statement->kind, (uint64_t)statement->number),
                             (uint64_t)statement->verdict << 32 | statement->key.id);
    hash += statement->symbols ? hash_text(text_of(statement->symbols)) : 0;
    hash += statement->rule ? logic_fingerprint(statement->rule) : 0;
    hash += statement->feedback ? hash_feedback(statement->feedback, scene->layout.length) : 0;
    bool in_passing = statement->kind == F_LENGTH || statement->kind == F_HEADING ||
                      statement->kind == F_ROW ||
                      (statement->kind == F_DECLARE && statement->number <= SAYS_CODE);
    if (statement->kind == F_GUESS || statement->kind == F_CLUE || statement->kind == F_COLUMN ||
        (statement->kind == F_HEADING && statement->verdict))
      ordered = hash_mix(ordered + hash);
    else if (!in_passing)
      sum += hash_mix(hash);
  }
  return ordered + sum;
}
