# What a command adds to its route in openapi.yaml. routes.py makes the route table from the two.

# How a reply is printed as text: print_NAME() in plain/forms.c.
forms:
  pin solve: solutions
  pin check: figures
  pin score: figures
  pin generate: sheets
  pin explain: steps
  pin sheet: sheet
  pin hint: figures
  pin review: review
  pin strategy: strategy
  passwords solve: figures
  passwords count: count
  passwords list: codes
  passwords rank: rank
  passwords sample: codes
  passwords issue: codes
  passwords identify: serials
  passwords check: checks
  passwords near: neighbours
  scratchcards solve: cards
  scratchcards generate: sheet

# Each field's FlagType (see routes.h) and line of help. A command, or its first word, may stand
# before the field's name, and the longest key that fits is taken.
flags:
  alphabet: [symbols, 'the symbols, or a list such as ["A-F"]; default: digits']
  answer: [symbols, 'the code to check, or a list of names']
  breakdown: [bool, 'count without each rule, and each symbol at each position']
  card_count: [number, cards in the pile]
  cards: [json, 'a list such as [{"winning": [1], "numbers": [1, 2]}]']
  clue_count: [number, how many clues to give]
  clues: [json, 'a list such as [{"guess": "682", "exact": 1}]']
  code: [string, the code to rank]
  passwords near code: [string, the code as it was typed]
  codes: [codes, the codes to identify]
  passwords check codes: [codes, the codes to check]
  consistent_only: [bool, guess only codes that could be the secret]
  details: [bool, 'give each card''s matches, points and copies']
  difficulty: [string, 'easy, medium or hard']
  distance: [number, 'the most slips, from 1 to 3; default: 1']
  distinct: [bool, no symbol repeats]
  exclude: [codes, codes that are in use already]
  expected_count: [number, refuse a policy that has another count]
  feedback_type: [string, 'exact_misplaced, exact or marks']
  first_guess: [symbols, 'the opening; default: the strategy''s own']
  format: [string, text or json]
  from: [number, 'the first serial; default: 0']
  guess: [symbols, the code that was tried]
  guess_rules: [json, 'rules for guesses, in place of the secret''s']
  guess_words: [words, more words to guess with]
  guesses: [json, a list of guesses that each have one digit in place]
  hard_mode: [bool, 'each guess keeps every G in place, and uses every Y']
  issued: [number, how many have been given out]
  key: [secret, 32 or 64 hexadecimal digits]
  language: [string, 'of the text: en, es, pt, fr, de, ru or zh']
  pin generate language: [string, 'of the sheet: en, es, pt, fr, de, ru or zh']
  pin sheet language: [string, 'of the sheet: en, es, pt, fr, de, ru or zh']
  legend: [json, 'names for symbols: ["red", "blue"] or {"R": "red"}']
  length: [bounds, 'positions in a code, or {"min": 4, "max": 6}']
  pin length: [number, positions in the code]
  limit: [number, 'the most codes to list; default: 100']
  pin solve limit: [number, 'the most solutions to list; default: 100']
  max_guesses: [number, the longest game that optimal play may take]
  max_number: [number, the highest number]
  method: [string, 'how to search; default: auto']
  min_distance: [number, any two codes differ in this many positions]
  normalize: [bool, 'forgive case, spaces, dashes, O for 0, and I or L for 1']
  number_count: [number, numbers held on a card]
  offset: [number, how many codes to skip]
  passwordrules: [string, 'a site''s policy, as in the HTML attribute']
  pattern: [string, a regular expression that the codes match in full]
  prefix_free: [bool, no code starts with another]
  puzzle: [json, the puzzle of a reply]
  range: [bounds, 'the codes as numbers: {"min": 100, "max": 999}']
  passwords solve range: [bounds, 'such as {"min": 172930, "max": 683082}']
  reading: [bool, say how each line of the text was read]
  reply_language: [string, 'of steps and failures: en, es, pt, fr, de, ru or zh']
  rules: [json, 'a list of rules, such as [{"sum": 10}]']
  secret: [symbols, 'the answer, or a list of names; default: a random one']
  pin score secret: [symbols, the code to be found]
  seed: [string, the same seed gives the same result]
  passwords sample seed: [string, 'repeats a draw, so never for secrets']
  size: [number, 'make this many puzzles, with different answers']
  passwords issue size: [number, 'how many codes to issue; default: 1']
  passwords sample size: [number, 'how many codes to draw; default: 1']
  strategy: [string, 'minimax, expected_size, entropy, most_parts or optimal']
  strict: [bool, refuse a text with any sentence that is not understood]
  style: [string, 'pierre, exact, lock or riddle']
  text: [string, 'the puzzle as text, in place of a file']
  passwords solve text: [string, 'the range as text, such as 172930-683082']
  scratchcards solve text: [string, 'the pile as text, in place of a file']
  time_limit_ms: [number, stop after this many milliseconds]
  tree: [bool, give every move]
  tweak: [string, 'a campaign or a date: each gives an unrelated order']
  unique_prefix: [number, no two codes share this many first symbols]
  winning_count: [number, winning numbers on a card]
  words: [words, the secret is one of these]
