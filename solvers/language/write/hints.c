// What a game tells of a step before its reasons: where to look, and then what follows.
#include "solvers/language/write/key.h"

enum { MOST_NAMED = 6 };

// A rule may state the conclusion and a guess may be the code, so those go by their numbers.
static Argument pointer_to(Writer *writer, const Step *step, int index) {
  const Puzzle *puzzle = writer->puzzle;
  if (index >= puzzle->clue_count)
    return ITEM(PHRASE(writer, "nudge.rule", ARG("number", index - puzzle->clue_count + 1)));
  bool is_code = true;
  for (int i = 0; i < puzzle->length; i++)
    is_code &= step->known.positions[i] == bit(puzzle->clues[index].guess.at[i]);
  return is_code ? ITEM(PHRASE(writer, "nudge.clue", ARG("number", index + 1)))
                 : ITEM(guess_words(writer, index));
}

void say_nudge(Writer *writer, const Step *step) {
  static const char *const IDS[] = {[DIFFICULTY_EASY] = "nudge.single",
                                    [DIFFICULTY_MEDIUM] = "nudge.pair",
                                    [DIFFICULTY_HARD] = "nudge.cases"};
  Items items = items_with_room(writer, MOST_NAMED);
  for (int i = 0; i < MIN(step->cited.count, MOST_NAMED); i++)
    items_add(&items, pointer_to(writer, step, step->cited.at[i]));
  SAY(writer, step->cited.count ? IDS[step->technique] : "nudge.stock",
      ITEMS("clues", "list.and", items));
}

// Does another fact of the step say more?
static bool is_superseded(const Puzzle *puzzle, const Knowledge *known, Fact fact) {
  uint64_t places = knowledge_places(known, fact.symbols, puzzle->length);
  bool is_placed = false;
  for (int i = 0; i < puzzle->length; i++)
    is_placed |= known->positions[i] == fact.symbols;
  if (fact.kind == FACT_IN)
    return is_placed;
  if (fact.kind == FACT_OUT || fact_places(fact))
    return false;
  return domain_is_fixed(known->positions[fact.position]) || (!places && fact.kind == FACT_NOT_AT);
}

void say_conclusion(Writer *writer, const Step *step) {
  Fact facts[MAX_FACTS];
  FactList stated = {.at = facts};
  FOR_EACH (const Reason, reason, step->reasons.at, step->reasons.count)
    for (int i = 0; i < reason->facts.count; i++)
      facts[stated.count++] = reason->facts.at[i];
  Knowledge known = knowledge_of(writer->puzzle, stated);
  FactList news = {.at = facts};
  for (int i = 0; i < stated.count; i++)
    if (!is_superseded(writer->puzzle, &known, facts[i]))
      facts[news.count++] = facts[i];
  say_list(writer, "key.point", facts_listed(writer, "point", news.count ? news : stated));
}
