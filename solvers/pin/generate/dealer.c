#include "solvers/pin/generate/dealer.h"

#include "solvers/pin/score.h"

enum { DEAL_TRIES = 64, SMALLEST_POOL = 3, USUAL_POOL = 10, LONG_LOCK = 6 };

static uint64_t fill_pool(Random *random, uint64_t pool, uint64_t alphabet, int size) {
  while (pool != alphabet && count_bits(pool) < size)
    pool |= bit(random_bit(random, alphabet & ~pool));
  return pool;
}

void dealer_init(Dealer *dealer, const PuzzleSpec *spec, Random *random, const Puzzle *puzzle,
                 Code secret, bool wide) {
  Style style = spec->style;
  int length = puzzle->length;
  uint64_t alphabet = low_bits(puzzle->alphabet.size);
  *dealer = (Dealer){.style = style, .random = random, .puzzle = puzzle, .secret = secret};
  dealer->words = spec->guesses;
  if (dealer->words.count)
    return;
  // Printed locks do not repeat a digit within a guess, which also keeps their clues unambiguous.
  dealer->distinct_guesses = style == STYLE_LOCK && !wide && puzzle->alphabet.size > length + 1;
  dealer->one_hit_at_most = dealer->distinct_guesses && length == 3 && spec->has_difficulty &&
                            spec->difficulty == DIFFICULTY_HARD && random_int(random, 4);
  dealer->few_misplaced = dealer->distinct_guesses && length >= LONG_LOCK && spec->has_difficulty &&
                          spec->difficulty == DIFFICULTY_EASY;
  dealer->distinct_guesses &= !dealer->few_misplaced;

  uint64_t in_secret = 0;
  for (int position = 0; position < length; position++)
    in_secret |= bit(secret.at[position]);
  uint64_t shared = fill_pool(random, in_secret, alphabet, MAX(USUAL_POOL, 2 * length));
  int size = MAX(length, style == STYLE_PIERRE ? SMALLEST_POOL : USUAL_POOL);
  for (int position = 0; position < length; position++)
    dealer->pools[position] = wide ? alphabet
                              : style == STYLE_LOCK
                                  ? shared
                                  : fill_pool(random, bit(secret.at[position]), alphabet, size);
}

static bool make_clue(const Dealer *dealer, const Code *guess, Clue *clue) {
  const Puzzle *puzzle = dealer->puzzle;
  Feedback feedback = score(dealer->secret.at, guess->at, puzzle->length);
  if (feedback.exact == puzzle->length || (dealer->style == STYLE_PIERRE && feedback.exact != 1))
    return false;
  if (dealer->few_misplaced && feedback.misplaced > 1)
    return false;
  if (dealer->one_hit_at_most && feedback.exact + feedback.misplaced > 1)
    return false;
  for (int i = 0; i < puzzle->clue_count; i++)
    if (memcmp(&puzzle->clues[i].guess, guess, sizeof *guess) == 0)
      return false;
  *clue = clue_of_feedback(*guess, feedback,
                           dealer->style == STYLE_LOCK ? CLUE_EXACT | CLUE_MISPLACED : CLUE_EXACT);
  return true;
}

static Code draw_guess(Dealer *dealer, int show) {
  int length = dealer->puzzle->length;
  int hit = show >= 0 ? show : random_int(dealer->random, length);
  Code guess = {{0}};
  uint64_t used = 0;
  for (int position = 0; position < length; position++) {
    uint64_t right = bit(dealer->secret.at[position]);
    uint64_t choices = dealer->pools[position] & ~used;
    if (dealer->style == STYLE_PIERRE)
      choices = position == hit ? right : choices & ~right;
    guess.at[position] = (uint8_t)random_bit(dealer->random, choices ? choices : right);
    used |= dealer->distinct_guesses ? bit(guess.at[position]) : 0;
  }
  return guess;
}

// Few words may suit Pierre's form, so after some draws it tries them all.
static bool deal_word(Dealer *dealer, int show, Clue *clue) {
  WordList list = dealer->words;
  for (size_t i = 0, at = 0; i < DEAL_TRIES + list.count; i++) {
    at = i < DEAL_TRIES ? (size_t)random_below(dealer->random, list.count) : (at + 1) % list.count;
    Code guess = code_parse(&dealer->puzzle->alphabet, list.words[at]);
    if ((show < 0 || guess.at[show] == dealer->secret.at[show]) && make_clue(dealer, &guess, clue))
      return true;
  }
  return false;
}

bool dealer_deal(Dealer *dealer, int show, Clue *clue) {
  if (dealer->words.count)
    return deal_word(dealer, show, clue);
  for (int i = 0; i < DEAL_TRIES; i++) {
    Code guess = draw_guess(dealer, show);
    if (make_clue(dealer, &guess, clue))
      return true;
  }
  return false;
}

bool dealer_vary(Dealer *dealer, const Clue *original, Clue *clue) {
  if (dealer->words.count)
    return deal_word(dealer, -1, clue);
  int length = dealer->puzzle->length;
  for (int i = 0; i < DEAL_TRIES; i++) {
    Code guess = original->guess;
    int position = random_int(dealer->random, length);
    uint8_t symbol = (uint8_t)random_bit(dealer->random, dealer->pools[position]);
    uint8_t *twin = dealer->distinct_guesses ? memchr(guess.at, symbol, (size_t)length) : NULL;
    if (twin)
      *twin = guess.at[position];
    guess.at[position] = symbol;
    if (make_clue(dealer, &guess, clue))
      return true;
  }
  return false;
}

uint64_t dealer_unshown(const Dealer *dealer) {
  const Puzzle *puzzle = dealer->puzzle;
  uint64_t unshown = low_bits(puzzle->length);
  for (int i = 0; i < puzzle->clue_count; i++)
    for (int position = 0; position < puzzle->length; position++)
      if (puzzle->clues[i].guess.at[position] == dealer->secret.at[position])
        unshown &= ~bit(position);
  return unshown;
}
