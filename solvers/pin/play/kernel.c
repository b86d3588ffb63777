#include "solvers/pin/play/kernel.h"

// Counts are written as exact * (length + 1) + present, and marks in base 3, first position first.
enum { LONGEST_FOR_COUNTS = 15, LONGEST_FOR_MARKS = 5 };

static void add_outcome(OutcomeBytes *outcomes, int byte, Outcome outcome) {
  assert(byte < BYTE_OUTCOMES && outcomes->count < BYTE_OUTCOMES);
  outcomes->bytes[outcomes->count] = (uint8_t)byte;
  outcomes->outcomes[outcomes->count++] = outcome;
}

static void list_marks(OutcomeBytes *outcomes, int length) {
  for (int byte = 0;; byte++) {
    Outcome marks = {0};
    int rest = byte;
    for (int position = length; position-- > 0; rest /= 3) {
      marks.first |= rest % 3 == 2 ? bit(position) : 0;
      marks.second |= rest % 3 == 1 ? bit(position) : 0;
    }
    if (rest)
      return;
    add_outcome(outcomes, byte, marks);
  }
}

static bool list_outcomes(OutcomeBytes *outcomes, int length) {
  switch (outcomes->type) {
  case FEEDBACK_EXACT_MISPLACED:
    for (int exact = 0; length <= LONGEST_FOR_COUNTS && exact <= length; exact++)
      for (int present = exact; present <= length - (exact == length - 1); present++)
        add_outcome(outcomes, exact * (length + 1) + present,
                    (Outcome){(uint64_t)exact, (uint64_t)(present - exact)});
    break;
  case FEEDBACK_EXACT:
    for (int exact = 0; exact <= length; exact++)
      add_outcome(outcomes, exact, (Outcome){(uint64_t)exact, 0});
    break;
  case FEEDBACK_MARKS:
    if (length <= LONGEST_FOR_MARKS)
      list_marks(outcomes, length);
    break;
  }
  return outcomes->count > 0;
}

Kernel *kernel_for(const Game *game, OutcomeBytes *outcomes) {
  outcomes->type = game->feedback_type;
  outcomes->count = 0;
  if (game->isa == ISA_SCALAR || !list_outcomes(outcomes, game->puzzle->length))
    return NULL;
#ifdef __x86_64__
  if (game->isa >= ISA_AVX2)
    return kernel_avx2;
#endif
  return kernel_portable;
}
