#include "solvers/pin/play/symmetry.h"

Symmetry symmetry_before_clues(const Game *game) {
  const Puzzle *puzzle = game->puzzle;
  bool plain = !puzzle->machine && !game->guesses->machine;
  Symmetry symmetry = {.unguessed = plain ? low_bits(puzzle->alphabet.size) : 0,
                       .absent_merge = !game->guesses->distinct};
  for (int position = 0; position < puzzle->length; position++)
    symmetry.twin_before[position] = plain ? position - 1 : -1;
  return symmetry;
}

Symmetry symmetry_of_game(const Game *game) {
  const Puzzle *puzzle = game->puzzle;
  Symmetry symmetry = symmetry_before_clues(game);
  for (int i = 0; i < puzzle->clue_count; i++) {
    const Clue *clue = &puzzle->clues[i];
    symmetry_note_guess(&symmetry, clue->guess.at, puzzle->length);
    if (clue->given & CLUE_MARKS)
      symmetry_note_marks(&symmetry, clue->marks, puzzle->length);
  }
  return symmetry;
}

static void split_positions(Symmetry *symmetry, const uint8_t *labels, int length) {
  for (int position = length; position-- > 0;) {
    int twin = symmetry->twin_before[position];
    while (twin >= 0 && labels[twin] != labels[position])
      twin = symmetry->twin_before[twin];
    symmetry->twin_before[position] = twin;
  }
}

void symmetry_note_guess(Symmetry *symmetry, const uint8_t *guess, int length) {
  for (int position = 0; position < length; position++)
    symmetry->unguessed &= ~bit(guess[position]);
  split_positions(symmetry, guess, length);
}

void symmetry_note_marks(Symmetry *symmetry, Marks marks, int length) {
  split_positions(symmetry, (const uint8_t *)marks_text(marks, length).string, length);
}

void symmetry_note_secrets(Symmetry *symmetry, const Game *game, Secrets secrets) {
  uint64_t absent = game->guesses->machine ? 0 : low_bits(game->puzzle->alphabet.size);
  for (size_t i = 0; i < secrets.count && absent; i++)
    for (int position = 0; position < secrets.length; position++)
      absent &= ~bit(secret_at(secrets, i)[position]);
  symmetry->absent = absent;
}

bool symmetry_is_lowest(const Symmetry *symmetry, const uint8_t *guess, int length) {
  uint64_t used = 0;
  for (int position = 0; position < length; position++) {
    if (!(symmetry_allows(symmetry, guess, position, used) & bit(guess[position])))
      return false;
    used |= bit(guess[position]);
  }
  return true;
}
