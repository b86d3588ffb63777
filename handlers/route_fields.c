#include "handlers/route_fields.h"

// clang-format off
#define LAST_FIELDS \
  {"time_limit_ms", FLAG_NUMBER, "stop after this many milliseconds"}, \
  {"reply_language", FLAG_STRING, "of steps and failures: en, es, pt, fr, de, ru or zh"}, \
  {"format", FLAG_STRING, "text or json"}, \
  {0}

#define RULES_FIELD {"rules", FLAG_JSON, "a list of rules, such as [{\"sum\": 10}]"}
#define ALPHABET_FIELD {"alphabet", FLAG_SYMBOLS, "the symbols, or a list such as [\"A-F\"]; default: digits"}
#define NORMALIZE_FIELD {"normalize", FLAG_BOOL, "forgive case, spaces, dashes, O for 0, and I or L for 1"}
#define SEED_FIELD {"seed", FLAG_STRING, "the same seed gives the same result"}

#define WORD_FIELDS \
  {"legend", FLAG_JSON, "names for symbols: [\"red\", \"blue\"] or {\"R\": \"red\"}"}, \
  {"words", FLAG_WORDS, "the secret is one of these"}, \
  {"guess_words", FLAG_WORDS, "more words to guess with"}

#define CODE_FIELDS \
  {"length", FLAG_NUMBER, "positions in the code"}, \
  ALPHABET_FIELD, \
  {"distinct", FLAG_BOOL, "no symbol repeats"}, \
  RULES_FIELD, \
  WORD_FIELDS

#define PUZZLE_FIELDS_WITH_LANGUAGE(whose) \
  {"clues", FLAG_JSON, "a list such as [{\"guess\": \"682\", \"exact\": 1}]"}, \
  {"guesses", FLAG_JSON, "a list of guesses that each have one digit in place"}, \
  {"text", FLAG_STRING, "the puzzle as text, in place of a file"}, \
  {"language", FLAG_STRING, "of the " whose ": en, es, pt, fr, de, ru or zh"}, \
  {"strict", FLAG_BOOL, "refuse a text with any sentence that is not understood"}, \
  {"reading", FLAG_BOOL, "say how each line of the text was read"}, \
  {"puzzle", FLAG_JSON, "the puzzle of a reply"}, \
  CODE_FIELDS

#define PUZZLE_FIELDS PUZZLE_FIELDS_WITH_LANGUAGE("text")

#define GAME_FIELDS \
  {"strategy", FLAG_STRING, "minimax, expected_size, entropy, most_parts or optimal"}, \
  {"feedback_type", FLAG_STRING, "exact_misplaced, exact or marks"}, \
  {"consistent_only", FLAG_BOOL, "guess only codes that could be the secret"}, \
  {"hard_mode", FLAG_BOOL, "each guess keeps every G in place, and uses every Y"}, \
  {"guess_rules", FLAG_JSON, "rules for guesses, in place of the secret's"}, \
  {"max_guesses", FLAG_NUMBER, "the longest game that optimal play may take"}

#define POLICY_FIELDS \
  ALPHABET_FIELD, \
  {"length", FLAG_BOUNDS, "positions in a code, or {\"min\": 4, \"max\": 6}"}, \
  {"range", FLAG_BOUNDS, "the codes as numbers: {\"min\": 100, \"max\": 999}"}, \
  {"pattern", FLAG_STRING, "a regular expression that the codes match in full"}, \
  {"passwordrules", FLAG_STRING, "a site's policy, as in the HTML attribute"}, \
  RULES_FIELD

#define SPACING_FIELDS \
  {"min_distance", FLAG_NUMBER, "any two codes differ in this many positions"}, \
  {"unique_prefix", FLAG_NUMBER, "no two codes share this many first symbols"}, \
  {"prefix_free", FLAG_BOOL, "no code starts with another"}, \
  {"exclude", FLAG_CODES, "codes that are in use already"}

#define KEY_FIELDS \
  {"key", FLAG_SECRET, "32 or 64 hexadecimal digits"}, \
  {"tweak", FLAG_STRING, "a campaign or a date: each gives an unrelated order"}, \
  {"expected_count", FLAG_NUMBER, "refuse a policy that has another count"}

const RouteField PIN_SOLVE_FIELDS[] = {
  PUZZLE_FIELDS,
  {"limit", FLAG_NUMBER, "the most solutions to list; default: 100"},
  {"method", FLAG_STRING, "how to search; default: auto"},
  LAST_FIELDS};

const RouteField PIN_GENERATE_FIELDS[] = {
  {"style", FLAG_STRING, "pierre, exact, lock or riddle"},
  CODE_FIELDS,
  {"secret", FLAG_SYMBOLS, "the answer, or a list of names; default: a random one"},
  {"size", FLAG_NUMBER, "make this many puzzles, with different answers"},
  {"clue_count", FLAG_NUMBER, "how many clues to give"},
  {"difficulty", FLAG_STRING, "easy, medium or hard"},
  SEED_FIELD,
  {"language", FLAG_STRING, "of the sheet: en, es, pt, fr, de, ru or zh"},
  LAST_FIELDS};

const RouteField PIN_EXPLAIN_FIELDS[] = {PUZZLE_FIELDS, LAST_FIELDS};

const RouteField PIN_SHEET_FIELDS[] = {PUZZLE_FIELDS_WITH_LANGUAGE("sheet"), LAST_FIELDS};

const RouteField PIN_CHECK_FIELDS[] = {
  PUZZLE_FIELDS,
  {"answer", FLAG_SYMBOLS, "the code to check, or a list of names"},
  LAST_FIELDS};

const RouteField PIN_SCORE_FIELDS[] = {
  {"secret", FLAG_SYMBOLS, "the code to be found"},
  {"guess", FLAG_SYMBOLS, "the code that was tried"},
  WORD_FIELDS,
  LAST_FIELDS};

const RouteField PIN_HINT_FIELDS[] = {PUZZLE_FIELDS, GAME_FIELDS, LAST_FIELDS};

const RouteField PIN_STRATEGY_FIELDS[] = {
  CODE_FIELDS,
  GAME_FIELDS,
  {"first_guess", FLAG_SYMBOLS, "the opening; default: the strategy's own"},
  {"tree", FLAG_BOOL, "give every move"},
  LAST_FIELDS};

const RouteField PASSWORDS_SOLVE_FIELDS[] = {
  {"range", FLAG_BOUNDS, "such as {\"min\": 172930, \"max\": 683082}"},
  {"text", FLAG_STRING, "the range as text, such as 172930-683082"},
  LAST_FIELDS};

const RouteField PASSWORDS_COUNT_FIELDS[] = {
  POLICY_FIELDS,
  {"breakdown", FLAG_BOOL, "count without each rule, and each symbol at each position"},
  LAST_FIELDS};

const RouteField PASSWORDS_LIST_FIELDS[] = {
  POLICY_FIELDS,
  {"offset", FLAG_NUMBER, "how many codes to skip"},
  {"limit", FLAG_NUMBER, "the most codes to list; default: 100"},
  LAST_FIELDS};

const RouteField PASSWORDS_RANK_FIELDS[] = {
  POLICY_FIELDS,
  {"code", FLAG_STRING, "the code to rank"},
  LAST_FIELDS};

const RouteField PASSWORDS_ISSUE_FIELDS[] = {
  POLICY_FIELDS,
  KEY_FIELDS,
  {"from", FLAG_NUMBER, "the first serial; default: 0"},
  {"size", FLAG_NUMBER, "how many codes to issue; default: 1"},
  LAST_FIELDS};

const RouteField PASSWORDS_IDENTIFY_FIELDS[] = {
  POLICY_FIELDS,
  KEY_FIELDS,
  {"codes", FLAG_CODES, "the codes to identify"},
  {"issued", FLAG_NUMBER, "how many have been given out"},
  NORMALIZE_FIELD,
  LAST_FIELDS};

const RouteField PASSWORDS_SAMPLE_FIELDS[] = {
  POLICY_FIELDS,
  {"size", FLAG_NUMBER, "how many codes to draw; default: 1"},
  SPACING_FIELDS,
  {"seed", FLAG_STRING, "repeats a draw, so never for secrets"},
  LAST_FIELDS};

const RouteField PASSWORDS_CHECK_FIELDS[] = {
  POLICY_FIELDS,
  {"codes", FLAG_CODES, "the codes to check"},
  NORMALIZE_FIELD,
  SPACING_FIELDS,
  LAST_FIELDS};

const RouteField PASSWORDS_NEAR_FIELDS[] = {
  POLICY_FIELDS,
  {"code", FLAG_STRING, "the code as it was typed"},
  {"distance", FLAG_NUMBER, "the most slips, from 1 to 3; default: 1"},
  {"limit", FLAG_NUMBER, "the most codes to list; default: 100"},
  NORMALIZE_FIELD,
  LAST_FIELDS};

const RouteField SCRATCHCARDS_SOLVE_FIELDS[] = {
  {"cards", FLAG_JSON, "a list such as [{\"winning\": [1], \"numbers\": [1, 2]}]"},
  {"text", FLAG_STRING, "the pile as text, in place of a file"},
  {"details", FLAG_BOOL, "give each card's matches, points and copies"},
  LAST_FIELDS};

const RouteField SCRATCHCARDS_GENERATE_FIELDS[] = {
  {"card_count", FLAG_NUMBER, "cards in the pile"},
  {"winning_count", FLAG_NUMBER, "winning numbers on a card"},
  {"number_count", FLAG_NUMBER, "numbers held on a card"},
  {"max_number", FLAG_NUMBER, "the highest number"},
  SEED_FIELD,
  LAST_FIELDS};
// clang-format on
