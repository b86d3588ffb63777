#include "solvers/pin/play/symmetry.h"

Likeness likeness_of_game(const Game *game) {
  const Puzzle *puzzle = game->puzzle;
  bool plain = !puzzle->machine && !game->guesses->machine;
  Likeness likeness = {.unguessed = plain ? low_bits(puzzle->alphabet.size) : 0,
                       .absent_merge = !game->guesses->distinct};
  for (int position = 0; position < puzzle->length; position++)
    likeness.twin_before[position] = plain ? position - 1 : -1;
  for (int i = 0; i < puzzle->clue_count; i++) {
    const Clue *clue = &puzzle->clues[i];
    likeness_note_guess(&likeness, clue->guess.at, puzzle->length);
    if (clue->given & CLUE_MARKS)
      likeness_note_marks(&likeness, clue->marks, puzzle->length);
  }
  return likeness;
}

static void split_positions(Likeness *likeness, const uint8_t *labels, int length) {
  for (int position = length; position-- > 0;) {
    int twin = likeness->twin_before[position];
    while (twin >= 0 && labels[twin] != labels[position])
      twin = likeness->twin_before[twin];
    likeness->twin_before[position] = twin;
  }
}

void likeness_note_guess(Likeness *likeness, const uint8_t *guess, int length) {
  for (int position = 0; position < length; position++)
    likeness->unguessed &= ~bit(guess[position]);
  split_positions(likeness, guess, length);
}

void likeness_note_marks(Likeness *likeness, Marks marks, int length) {
  split_positions(likeness, (const uint8_t *)marks_text(marks, length).string, length);
}

void likeness_note_secrets(Likeness *likeness, const Game *game, Secrets secrets) {
  uint64_t absent = game->guesses->machine ? 0 : low_bits(game->puzzle->alphabet.size);
  for (size_t i = 0; i < secrets.count && absent; i++)
    for (int position = 0; position < secrets.length; position++)
      absent &= ~bit(secret_at(secrets, i)[position]);
  likeness->absent = absent;
}

bool likeness_is_lowest(const Likeness *likeness, const uint8_t *guess, int length) {
  uint64_t used = 0;
  for (int position = 0; position < length; position++) {
    if (!(likeness_allows(likeness, guess, position, used) & bit(guess[position])))
      return false;
    used |= bit(guess[position]);
  }
  return true;
}

double likeness_saving(const Likeness *likeness, const Game *game) {
  int symbols = game->puzzle->alphabet.size;
  int absent = count_bits(likeness->absent);
  double saving = 1;
  for (int fresh = count_bits(likeness->unguessed & ~likeness->absent); fresh > 1; fresh--)
    saving *= MIN(fresh, 3);
  for (int position = 0; position < game->puzzle->length; position++) {
    saving *= likeness->twin_before[position] >= 0 ? 1.8 : 1;
    saving *= absent > 1 ? (double)symbols / (symbols - absent + 1) : 1;
  }
  return saving;
}
