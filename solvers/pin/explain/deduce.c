#include "solvers/pin/explain/deduce.h"

#include "solvers/pin/explain/clues.h"
#include "solvers/pin/explain/sums.h"
#include "solvers/pin/explain/trial.h"

// A position that has `count` symbols left, which is one or none.
static bool take_the_last_symbol(Trail *trail, int count) {
  for (int i = 0; i < trail->puzzle->length; i++) {
    uint64_t left = trail->now.known.positions[i];
    if (count_bits(left) != count || (count && trail->now.placed & bit(i)))
      continue;
    trail_begin(trail, REASON_LAST_SYMBOL, (IndexList){0})->positions = bit(i);
    trail_offer(trail, FACT_AT, i, left);
    trail_rely_on(trail, FACT_NOT_AT, i, low_bits(trail->space->symbols) & ~left);
    return trail_commit(trail);
  }
  return false;
}

// A symbol that is in the code and has `count` places left, which is one or none.
static bool take_the_last_place(Trail *trail, int count) {
  int length = trail->puzzle->length;
  for (uint64_t rest = trail->now.known.present; rest; rest &= rest - 1) {
    uint64_t symbol = bit(lowest_bit(rest));
    uint64_t places = knowledge_places(&trail->now.known, symbol, length);
    if (count_bits(places) != count || places & trail->now.placed)
      continue;
    trail_begin(trail, REASON_LAST_PLACE, (IndexList){0})->symbols = symbol;
    trail_rely_on(trail, FACT_IN, 0, symbol);
    for (int i = 0; i < length; i++) {
      if (places & bit(i))
        trail_offer(trail, FACT_AT, i, symbol);
      else
        trail_rely_on(trail, FACT_NOT_AT, i, symbol);
    }
    return trail_commit(trail);
  }
  return false;
}

static bool rule_out_the_homeless(Trail *trail) {
  int length = trail->puzzle->length;
  uint64_t homeless = low_bits(trail->space->symbols) & ~trail->now.out &
                      ~knowledge_possible(&trail->now.known, length);
  if (!homeless)
    return false;
  uint64_t symbol = bit(lowest_bit(homeless));
  trail_begin(trail, REASON_NO_PLACE, (IndexList){0})->symbols = symbol;
  trail_offer(trail, FACT_OUT, 0, symbol);
  for (int i = 0; i < length; i++)
    trail_rely_on(trail, FACT_NOT_AT, i, symbol);
  return trail_commit(trail);
}

// States what the facts already imply, as the other deductions expect. False once the trail fails.
static bool take_stock(Trail *trail) {
  while (!trail->now.has_failed &&
         (take_the_last_place(trail, 0) || take_the_last_symbol(trail, 0) ||
          take_the_last_symbol(trail, 1) || take_the_last_place(trail, 1) ||
          rule_out_the_homeless(trail)))
    trail->effort--;
  return !trail->now.has_failed;
}

static bool use_constraint(Trail *trail, int constraint) {
  trail->effort--;
  if (trail->space->constraints.items[constraint].clue)
    return read_clue(trail, constraint);
  return weigh_sums(trail, constraint) || try_what_is_left(trail, (IndexList){&constraint, 1});
}

static bool use_each_constraint(Trail *trail) {
  int before = trail->now.inference_count;
  for (int c = 0; c < trail->usable.count && trail->space->budget->status == STATUS_OK; c++)
    while (use_constraint(trail, trail->usable.at[c]))
      if (!take_stock(trail))
        return true;
  return trail->now.inference_count > before;
}

static bool count_and_compare(Trail *trail) {
  int *clues = trail->usable.at;
  int count = 0;
  while (count < trail->usable.count && clues[count] < trail->puzzle->clue_count)
    count++;
  trail->effort -= 2 * (int64_t)count * count;
  budget_spend(trail->space->budget, 300 * (size_t)(count * count));
  if (count_those_that_must_be_in(trail, (IndexList){0}) || count_those_left(trail, (IndexList){0}))
    return true;
  for (int a = 0; a < count; a++)
    if (count_those_that_must_be_in(trail, (IndexList){&clues[a], 1}) ||
        count_those_left(trail, (IndexList){&clues[a], 1}))
      return true;
  for (int a = 0; a < count; a++)
    for (int b = 0; b < a; b++)
      if (compare_guesses(trail, clues[b], clues[a]) ||
          compare_guesses(trail, clues[a], clues[b]) ||
          count_those_left(trail, (IndexList){(int[]){clues[b], clues[a]}, 2}) ||
          (tells_right(trail, clues[a]) &&
           count_those_that_must_be_in(trail, (IndexList){(int[]){clues[b], clues[a]}, 2})))
        return true;
  return count_those_in_place(trail);
}

Status deduce(Trail *trail) {
  while (take_stock(trail)) {
    TRY(budget_spend(trail->space->budget, 500 * ((size_t)trail->usable.count + 1)));
    if (!use_each_constraint(trail) && !weigh_sums(trail, TWO_EQUATIONS) &&
        !count_and_compare(trail) &&
        !(trail->space->has_dictionary && try_what_is_left(trail, (IndexList){0})))
      break;
  }
  return trail->space->budget->status;
}
