// Clues and rules as a key quotes them.
#include "solvers/language/write/key.h"

// "at least two digits in place"
static Argument counted(Writer *writer, const char *id, Bounds bounds) {
  int length = writer->puzzle->length;
  bool is_one_number = bounds.min == bounds.max;
  bool is_open = !is_one_number && bounds.min && bounds.max >= length;
  int64_t count = is_one_number || is_open ? bounds.min : MIN(bounds.max, length);
  const char *amount_id = is_one_number ? "amount.exactly"
                          : is_open     ? "amount.at_least"
                          : bounds.min  ? "amount.between"
                                        : "amount.at_most";
  Message amount = PHRASE(writer, amount_id, ARG("min", bounds.min), ARG("count", count));
  return ITEM(PHRASE(writer, id, ARG("amount", amount), ARG("count", count)));
}

static Argument counts_listed(Writer *writer, const Clue *clue) {
  Items items = items_with_room(writer, 3);
  if (clue->given & CLUE_PRESENT)
    items_add(&items, counted(writer, "quote.part.present", clue->present));
  if (clue->given & CLUE_EXACT)
    items_add(&items, counted(writer, clue->exact.max ? "quote.part.exact" : "quote.part.no_exact",
                              clue->exact));
  if (clue->given & CLUE_MISPLACED)
    items_add(&items,
              counted(writer,
                      clue->misplaced.max ? "quote.part.misplaced" : "quote.part.no_misplaced",
                      clue->misplaced));
  return ITEMS("feedback", "list.and", items);
}

static Argument feedback_of(Writer *writer, const Clue *clue) {
  int64_t exact = clue->exact.min;
  int64_t misplaced = clue->misplaced.min;
  if (clue->given & CLUE_PRESENT || exact != clue->exact.max || misplaced != clue->misplaced.max)
    return counts_listed(writer, clue);
  const char *id = !misplaced ? "quote.in_place" : !exact ? "quote.misplaced" : "quote.mixed";
  return ARG("feedback", PHRASE(writer, id, ARG("count", exact + misplaced), ARG("exact", exact)));
}

// Of clues that have the same feedback.
static Message clues_quoted(Writer *writer, IndexList clues) {
  const Clue *clue = &writer->puzzle->clues[*clues.at];
  Argument guesses = guesses_listed(writer, clues);
  Argument count = one_or_several(clues.count);
  if (clue->given & CLUE_MARKS) {
    Buffer marks = buffer_growing(writer->arena.budget);
    write_feedback(&marks, writer->catalogue, writer->puzzle, clue);
    return PHRASE(writer, "quote.marks", guesses, ARG("marks", buffer_text(marks)));
  }
  if (!clue->present.max || (!clue->exact.max && !clue->misplaced.max))
    return PHRASE(writer, "quote.nothing", guesses, count);
  if (clue->given == CLUE_EXACT && !clue->exact.max)
    return PHRASE(writer, "quote.none_in_place", guesses, count);
  return PHRASE(writer, clues.count > 1 ? "quote.same_feedback" : "quote.feedback", guesses,
                feedback_of(writer, clue));
}

static bool same_bounds(Bounds a, Bounds b) {
  return a.min == b.min && a.max == b.max;
}

static bool same_counts(const Puzzle *puzzle, int first, int second) {
  if (second >= puzzle->clue_count)
    return false;
  const Clue *a = &puzzle->clues[first];
  const Clue *b = &puzzle->clues[second];
  return a->given == b->given && a->given != CLUE_MARKS && same_bounds(a->exact, b->exact) &&
         same_bounds(a->misplaced, b->misplaced) && same_bounds(a->present, b->present);
}

Argument constraints_quoted(Writer *writer, const char *name, IndexList constraints) {
  const Puzzle *puzzle = writer->puzzle;
  Items items = items_with_room(writer, (size_t)constraints.count);
  for (int i = 0, alike = 1; i < constraints.count; i += alike) {
    int *at = &constraints.at[i];
    for (alike = 1; i + alike < constraints.count && same_counts(puzzle, *at, at[alike]);)
      alike++;
    Message quote = *at < puzzle->clue_count
                        ? clues_quoted(writer, (IndexList){at, alike})
                        : rule_stated(writer, &puzzle->rules.items[*at - puzzle->clue_count]);
    if (*at >= puzzle->clue_count && !is_short(writer, MESSAGE("key.but", ARG("point", quote))))
      quote = PHRASE(writer, "quote.rule", ARG("number", *at - puzzle->clue_count + 1));
    items_add(&items, ITEM(quote));
    for (int n = 0; n < alike && *at < puzzle->clue_count; n++)
      writer->key->quoted[at[n]] = true;
  }
  return ITEMS(name, "list.clauses", items);
}

void quote_the_new(Writer *writer, IndexList constraints, bool is_objection) {
  IndexList fresh = {
      .at = arena_alloc(&writer->arena, ((size_t)constraints.count + 1) * sizeof(int))};
  FOR_EACH (const int, at, constraints.at, constraints.count)
    if (fresh.at && (*at >= writer->puzzle->clue_count || !writer->key->quoted[*at]))
      fresh.at[fresh.count++] = *at;
  writer->key->is_recalled = fresh.count < constraints.count;
  say_list(writer, is_objection && !writer->key->is_recalled ? "key.but" : "key.point",
           constraints_quoted(writer, "point", fresh));
}

void cite(Writer *writer, IndexList constraints, bool is_objection) {
  quote_the_new(writer, constraints, is_objection);
  if (writer->key->is_recalled)
    say_list(writer, "key.again", guesses_listed(writer, constraints));
}
