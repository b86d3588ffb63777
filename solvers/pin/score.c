#include "solvers/pin/score.h"

static uint64_t positions_in_place(const uint8_t *secret, const uint8_t *guess, int length) {
  uint64_t in_place = 0;
  for (int i = 0; i < length; i++)
    in_place |= (uint64_t)(secret[i] == guess[i]) << i;
  return in_place;
}

Feedback score(const uint8_t *secret, const uint8_t *guess, int length) {
  Feedback feedback = {.marks.in_place = positions_in_place(secret, guess, length)};
  uint8_t unmatched[128] = {0};
  for (int i = 0; i < length; i++)
    unmatched[secret[i]] = (uint8_t)(unmatched[secret[i]] + (secret[i] != guess[i]));
  for (int i = 0; i < length; i++) {
    bool elsewhere = secret[i] != guess[i] && unmatched[guess[i]];
    unmatched[guess[i]] -= elsewhere;
    feedback.marks.elsewhere |= (uint64_t)elsewhere << i;
    feedback.misplaced += elsewhere;
    feedback.exact += secret[i] == guess[i];
  }
  return feedback;
}

bool clue_allows(const Clue *clue, Feedback feedback) {
  if (clue->given & CLUE_MARKS)
    return feedback.marks.in_place == clue->marks.in_place &&
           feedback.marks.elsewhere == clue->marks.elsewhere;
  return bounds_hold(clue->exact, feedback.exact) &&
         bounds_hold(clue->misplaced, feedback.misplaced) &&
         bounds_hold(clue->present, feedback.exact + feedback.misplaced);
}

Clue clue_of_feedback(Code guess, Feedback feedback, unsigned parts) {
  Clue clue = clue_about(guess);
  if (parts & CLUE_EXACT)
    clue_give(&clue, CLUE_EXACT, bounds_exactly(feedback.exact));
  if (parts & CLUE_MISPLACED)
    clue_give(&clue, CLUE_MISPLACED, bounds_exactly(feedback.misplaced));
  if (parts & CLUE_PRESENT)
    clue_give(&clue, CLUE_PRESENT, bounds_exactly(feedback.exact + feedback.misplaced));
  if (parts & CLUE_MARKS)
    clue.marks = feedback.marks;
  clue.given = parts;
  return clue;
}

bool code_fits_clue(const Clue *clue, const Code *code, int length) {
  int exact = 0;
  for (int i = 0; i < length; i++)
    exact += code->at[i] == clue->guess.at[i];
  return bounds_hold(clue->exact, exact) &&
         (clue->given == CLUE_EXACT || clue_allows(clue, score(code->at, clue->guess.at, length)));
}

bool code_fits_clues(const Puzzle *puzzle, const Code *code) {
  for (int i = 0; i < puzzle->clue_count; i++)
    if (!code_fits_clue(&puzzle->clues[i], code, puzzle->length))
      return false;
  return true;
}

CodeText marks_text(Marks marks, int length) {
  CodeText text = {{0}};
  for (int i = 0; i < length; i++)
    text.string[i] = (char)(marks.in_place & bit(i) ? 'G' : marks.elsewhere & bit(i) ? 'Y' : '-');
  return text;
}
