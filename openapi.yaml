openapi: 3.1.0
info:
  title: pinsmith
  version: 1.2.0
  summary: Solves, counts and makes code puzzles.
  description: |
    These conventions hold on every route.

    - Codes are strings, since `042` is not `42`. Figures that can grow without bound are decimal
      strings too. Indexes count from 0; lines and columns count from 1.
    - An unknown or repeated key is refused. `null` means absent. Replies may gain fields.
    - A body that starts with `{` is JSON, whatever its `Content-Type`. The `solve` routes,
      `explain`, `sheet` and `hint` also take puzzle text, as the `text` field or as the whole body.
    - Any scalar top-level field may come in the query string instead, which is how a text body
      gets options. Giving a field in both places is refused.
    - Text may have a byte-order mark, be UTF-16 with one, and end its lines in LF, CRLF or CR.
    - A body that is not UTF-8 and has no mark is read in the `charset` of its `Content-Type`:
      any WHATWG label of `utf-16le`, `utf-16be` or `windows-1252`. It cannot be compressed.
    - Every 200 reply to a POST has `warnings`, unless `format` is `text`, which puts their codes in
      the header `Pinsmith-Warnings`. Every error is an RFC 9457 problem document.
    - The maxima here are the default limits. `/v1/info` gives those in force.
    - Every GET route answers HEAD, and `OPTIONS` answers CORS preflights.
    - Every reply has an `X-Request-Id`, which is also in the server's log. A request may bring
      its own: 1 to 128 letters, digits and `-_.:/+=@`. Any other is replaced.
servers:
  - url: .
    description: The server that this document came from.
security: [{}, {token: []}]
tags:
  - name: pin
    description: Find a code from guesses and their feedback.
  - name: passwords
    description: Count, list, rank, sample and check the codes that obey rules.
  - name: scratchcards
    description: Score a pile of cards that win copies of each other.
  - name: service
    description: Probes, limits, metrics and this document.

paths:
  /v1/pin/solve:
    post:
      operationId: solvePin
      tags: [pin]
      summary: Find the codes that fit the clues
      description: |
        When no code fits, the reply is 200 with a `count` of `"0"`, `conflict` and `fixes`. When
        time or memory runs out, it is 200 with `complete` false.
      parameters:
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/reading'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/method'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinSolveRequest'}
            examples:
              pierre:
                value:
                  guesses: ['5726', '7358', '1191', '7628', '4882', '9307']
                  method: brute_force
              mixed:
                value:
                  clues:
                    - {guess: '682', exact: 1, misplaced: 0}
                    - {guess: '206', present: {min: 2}}
                    - {guess: '780', marks: '--Y'}
                  rules: [{sum: 6}]
              colours:
                value:
                  text: "Colores: rojo, verde y azul.\nrojo verde azul: 0 negras, 3 blancas"
                  language: es
                  reading: true
              named:
                value:
                  legend: {R: red, G: green}
                  clues: [{guess: RG, exact: 0, misplaced: 2}]
              clash:
                value:
                  clues: [{guess: '12', exact: 2}, {guess: '13', exact: 0}]
          text/plain:
            schema: {$ref: '#/components/schemas/PuzzleText'}
            examples:
              pierre: {value: 5726 7358 1191 7628 4882 9307}
              lock:
                value: |
                  682 - one number is correct and well placed
                  738 - nothing is correct
      responses:
        '200':
          description: The codes that fit.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinSolveReply'}
              examples:
                pierre:
                  value:
                    count: '1'
                    solutions: ['4321']
                    truncated: false
                    complete: true
                    method: brute_force
                    examined: '5040'
                    puzzle:
                      length: 4
                      alphabet: '0123456789'
                      distinct: true
                      clues:
                        - {guess: '5726', exact: 1}
                        - {guess: '7358', exact: 1}
                        - {guess: '1191', exact: 1}
                        - {guess: '7628', exact: 1}
                        - {guess: '4882', exact: 1}
                        - {guess: '9307', exact: 1}
                    warnings: []
                clash:
                  value:
                    count: '0'
                    solutions: []
                    truncated: false
                    complete: true
                    method: guess_enumeration
                    examined: '0'
                    conflict: [0, 1]
                    conflict_rules: []
                    fixes:
                      - {clue: 0, count: '81', feedback: {exact: 1}}
                      - {clue: 1, count: '1', feedback: {exact: 1}}
                    puzzle:
                      length: 2
                      alphabet: '0123456789'
                      distinct: false
                      clues: [{guess: '12', exact: 2}, {guess: '13', exact: 0}]
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/check:
    post:
      operationId: checkPinAnswer
      tags: [pin]
      summary: Say whether an answer fits a puzzle
      parameters:
        - $ref: '#/components/parameters/answer'
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/reading'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinCheckRequest'}
            examples:
              wrong:
                value: {clues: [{guess: '682', exact: 1}, {guess: '738', present: 0}], answer: '047'}
          text/plain:
            schema: {$ref: '#/components/schemas/PuzzleText'}
            examples:
              typed:
                summary: With ?answer=047
                x-query: ?answer=047
                value: |
                  682 1 0
                  738 0 0
      responses:
        '200':
          description: What the answer breaks.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinCheckReply'}
              examples:
                wrong:
                  value: {valid: false, broken_clues: [0, 1], broken_rules: [], repeats: false, warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/score:
    post:
      operationId: scorePin
      tags: [pin]
      summary: Give the feedback for one guess
      parameters:
        - $ref: '#/components/parameters/secret'
        - $ref: '#/components/parameters/guess'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinScoreRequest'}
            examples:
              repeats:
                value: {secret: '1123', guess: '1311'}
      responses:
        '200':
          description: The feedback, as counts and as marks.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinScoreReply'}
              examples:
                repeats:
                  value: {exact: 1, misplaced: 2, marks: GYY-, warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/generate:
    post:
      operationId: generatePin
      tags: [pin]
      summary: Make a puzzle with exactly one answer
      description: |
        The answer is proven unique, and the guesses differ from each other and from the secret.
        A demand that cannot be met is `unsatisfiable` where that is certain, and otherwise
        `budget_exceeded`.
      parameters:
        - $ref: '#/components/parameters/style'
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/secret'
        - $ref: '#/components/parameters/clue_count'
        - $ref: '#/components/parameters/difficulty'
        - $ref: '#/components/parameters/seed'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/set_size'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinGenerateRequest'}
            examples:
              seeded:
                value: {length: 4, clue_count: 6, seed: '7'}
              lock:
                value: {style: lock, secret: '042', distinct: true, difficulty: easy, seed: '7'}
      responses:
        '200':
          description: The puzzle and its secret.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinGenerateReply'}
              examples:
                lock:
                  value:
                    secret: '042'
                    puzzle:
                      length: 3
                      alphabet: '0123456789'
                      distinct: true
                      clues:
                        - guess: '957'
                          exact: 0
                          misplaced: 0
                          text: No digit is correct.
                        - guess: '742'
                          exact: 2
                          misplaced: 0
                          text: Two digits are correct and in the right places.
                        - guess: '190'
                          exact: 0
                          misplaced: 1
                          text: One digit is correct but in the wrong place.
                    text: |
                      The code has 3 digits.
                      The code uses the symbols 0123456789.
                      No digit repeats.

                      957 - No digit is correct.
                      742 - Two digits are correct and in the right places.
                      190 - One digit is correct but in the wrong place.
                    difficulty: easy
                    seed: '7'
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/explain:
    post:
      operationId: explainPin
      tags: [pin]
      summary: Give the reasoning, step by step
      description: |
        For puzzles of up to 1,000,000 codes, after `distinct` and before `rules`; more is
        `limit_exceeded`. The simplest step is always taken first, and the last holds all that can
        be known. When no code fits, there are no steps, and the reply has `conflict`.
      parameters:
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/reading'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinExplainRequest'}
            examples:
              swapped:
                value: {distinct: true, clues: [{guess: '12', exact: 0, misplaced: 2}]}
              pierre:
                value:
                  guesses: ['5726', '7358', '1191', '7628', '4882', '9307']
          text/plain:
            schema: {$ref: '#/components/schemas/PuzzleText'}
            examples:
              lock:
                value: |
                  682 - one number is correct and well placed
                  614 - one number is correct but wrongly placed
                  206 - two numbers are correct but wrongly placed
                  738 - nothing is correct
                  780 - one number is correct but wrongly placed
      responses:
        '200':
          description: The steps, and how hard they are.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinExplainReply'}
              examples:
                swapped:
                  value:
                    steps:
                      - technique: single_clue
                        clues: [0]
                        rules: []
                        text: >-
                          12 has two digits right but misplaced, so 1 and 2 are in the code. Nothing in
                          12 is in place, so 1 is not first and 2 is not last. 1 is not first, so
                          1 can only be last. 2 is not last, so 2 can only be first. The code is 21.
                        nudge: Look at 12.
                        conclusion: 1 is last and 2 is first. The code is 21.
                        reasons:
                          - {text: '12 has two digits right but misplaced, so 1 and 2 are in the code.', depth: 0}
                          - {text: 'Nothing in 12 is in place, so 1 is not first and 2 is not last.', depth: 0}
                          - {text: '1 is not first, so 1 can only be last.', depth: 0}
                          - {text: '2 is not last, so 2 can only be first.', depth: 0}
                          - {text: The code is 21., depth: 0}
                        positions: ['2', '1']
                        present: '12'
                    difficulty: easy
                    redundant: []
                    redundant_rules: []
                    count: '1'
                    puzzle:
                      length: 2
                      alphabet: '0123456789'
                      distinct: true
                      clues: [{guess: '12', exact: 0, misplaced: 2}]
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/sheet:
    post:
      operationId: writePinSheet
      tags: [pin]
      summary: Write a puzzle out in words
      description: |
        Any puzzle, in any of seven languages: its length, symbols and their names, a sentence for
        each rule, and a line for each clue. The puzzle is not solved.
      parameters:
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/reading'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinSheetRequest'}
            examples:
              spanish:
                value: {language: es, clues: [{guess: '682', exact: 1, misplaced: 0}]}
          text/plain:
            schema: {$ref: '#/components/schemas/PuzzleText'}
            examples:
              counts:
                value: |
                  682 1A0B
                  614 0A1B
      responses:
        '200':
          description: The sheet.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinSheetReply'}
              examples:
                spanish:
                  value:
                    text: |
                      El código tiene 3 dígitos.
                      El código usa los símbolos 0123456789.
                      Los dígitos pueden repetirse.

                      682 - Un dígito es correcto y está en su lugar.
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/hint:
    post:
      operationId: hintPin
      tags: [pin]
      summary: Suggest the best next guess
      description: |
        Ties go to a code that could be the secret, and then to the lowest; `optimal` may choose any
        of its equals, the same each time. Where not every guess could be weighed, the reply is 200
        with `complete` false and the best guess found. When no code fits, `guess` is null, with
        `conflict` and `fixes`.
      parameters:
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/reading'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/strategy'
        - $ref: '#/components/parameters/feedback_type'
        - $ref: '#/components/parameters/consistent_only'
        - $ref: '#/components/parameters/hard_mode'
        - $ref: '#/components/parameters/max_guesses'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinHintRequest'}
            examples:
              mastermind:
                value:
                  alphabet: '123456'
                  clues: [{guess: '1122', exact: 1, misplaced: 0}]
              optimal:
                value:
                  alphabet: '0123'
                  clues: [{guess: '0011', exact: 1, misplaced: 2}]
                  strategy: optimal
              words:
                value:
                  length: 3
                  alphabet: abchmt
                  rules: [{one_of: [bat, cat, hat]}]
                  guess_rules: [{one_of: [bat, cab, cat, hat]}]
                  feedback_type: marks
          text/plain:
            schema: {$ref: '#/components/schemas/PuzzleText'}
            examples:
              lock:
                value: |
                  682 - one number is correct and well placed
                  738 - nothing is correct
      responses:
        '200':
          description: The guess, and how it divides the codes that remain.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinHintReply'}
              examples:
                words:
                  value:
                    guess: cab
                    possible: false
                    remaining: '3'
                    largest_partition: 1
                    expected_remaining: 1
                    partitions:
                      - {feedback: {marks: -G-}, size: 1}
                      - {feedback: {marks: -GY}, size: 1}
                      - {feedback: {marks: GG-}, size: 1}
                    complete: true
                    total_guesses: null
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/review:
    post:
      operationId: reviewPin
      tags: [pin]
      summary: Compare each guess of a game with the best
      description: |
        Takes the fields of `/v1/pin/hint`, with the clues in the order played. Out of time or memory,
        the reply is 200 with the turns that were finished, and `complete` false.
      parameters:
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/reading'
        - $ref: '#/components/parameters/strict'
        - $ref: '#/components/parameters/strategy'
        - $ref: '#/components/parameters/feedback_type'
        - $ref: '#/components/parameters/consistent_only'
        - $ref: '#/components/parameters/hard_mode'
        - $ref: '#/components/parameters/max_guesses'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinHintRequest'}
            examples:
              words:
                value:
                  words: [bat, cat, hat, mat]
                  guess_words: [cab]
                  clues: [{guess: hat, marks: -GG}]
          text/plain:
            schema: {$ref: '#/components/schemas/PuzzleText'}
            examples:
              lock:
                value: |
                  682 - one number is correct and well placed
                  738 - nothing is correct
      responses:
        '200':
          description: A turn for each clue.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinReviewReply'}
              examples:
                words:
                  value:
                    turns:
                      - guess: hat
                        before: '4'
                        after: '3'
                        largest_partition: 3
                        expected_remaining: 2.5
                        best: {guess: cab, largest_partition: 2, expected_remaining: 1.5}
                    complete: true
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/pin/strategy:
    post:
      operationId: playPin
      tags: [pin]
      summary: Play every secret as the hints would
      description: |
        A game of more than 1,048,576 secrets is `budget_exceeded`. One with no secret, or with a
        secret that `guess_rules` forbid, is `unsatisfiable`. Out of budget, `optimal` answers 200
        with `complete` false and the best whole strategy found, if it has one.
      parameters:
        - $ref: '#/components/parameters/length'
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/distinct'
        - $ref: '#/components/parameters/strategy'
        - $ref: '#/components/parameters/feedback_type'
        - $ref: '#/components/parameters/consistent_only'
        - $ref: '#/components/parameters/hard_mode'
        - $ref: '#/components/parameters/max_guesses'
        - $ref: '#/components/parameters/first_guess'
        - $ref: '#/components/parameters/tree'
        - $ref: '#/components/parameters/words'
        - $ref: '#/components/parameters/guess_words'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinStrategyRequest'}
            examples:
              knuth:
                value: {length: 4, alphabet: '123456'}
              optimal:
                value: {length: 4, alphabet: '123456', strategy: optimal, max_guesses: 5}
              tree:
                value: {length: 2, alphabet: AB, feedback_type: exact, tree: true}
      responses:
        '200':
          description: The totals, and the tree if it was asked for.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PinStrategyReply'}
              examples:
                knuth:
                  value:
                    first_guess: '1122'
                    total_guesses: 5801
                    max_guesses: 5
                    average: 4.47608024691358
                    by_turn: [1, 6, 62, 533, 694]
                    complete: true
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/solve:
    post:
      operationId: solvePasswords
      tags: [passwords]
      summary: Solve both parts of Secure Container
      description: |
        Counts the numbers in a range whose digits never decrease and that have two equal
        neighbours (part 1), or a run of exactly two (part 2).
      parameters:
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsSolveRequest'}
            examples:
              sixDigits:
                value:
                  range: {min: 172930, max: 683082}
          text/plain:
            schema: {$ref: '#/components/schemas/RangeText'}
            examples:
              sixDigits: {value: 172930-683082}
      responses:
        '200':
          description: The two counts.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsSolveReply'}
              examples:
                sixDigits:
                  value: {part1: '1675', part2: '1142', warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/count:
    post:
      operationId: countPasswords
      tags: [passwords]
      summary: Count the codes that obey the rules
      description: |
        The count is exact. Rules with too many states between them are `budget_exceeded`.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/breakdown'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsCountRequest'}
            examples:
              nested:
                value:
                  length: 4
                  rules:
                    - any:
                        - distinct: true
                        - not: {max_run: 3}
              voucher:
                value: {pattern: 'SALE-[A-Z2-9]{4}-[A-Z2-9]{4}'}
              site:
                value: {passwordrules: 'minlength: 4; maxlength: 4; required: digit; required: upper;'}
              ranges:
                value:
                  length: 3
                  alphabet: [a-c, A-C]
                  rules: [{not: {contains: [ab], ignore_case: true}}]
      responses:
        '200':
          description: The count, which may be 0.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsCountReply'}
              examples:
                nested:
                  value:
                    {count: '5050', total: '10000', bits: 12.302067672526519, warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/list:
    post:
      operationId: listPasswords
      tags: [passwords]
      summary: List the valid codes in order
      description: |
        A far offset is reached without walking there. One past the end gives no codes.
        Rules with too many states between them are `budget_exceeded`.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/offset'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsListRequest'}
            examples:
              increasing:
                value:
                  length: 4
                  rules: [{order: increasing}]
                  offset: 100
                  limit: 2
      responses:
        '200':
          description: One page of codes.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsListReply'}
              examples:
                increasing:
                  value:
                    {count: '210', codes: ['1268', '1269'], next_offset: '102', warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/rank:
    post:
      operationId: rankPasswords
      tags: [passwords]
      summary: Count the valid codes before a code
      description: |
        The inverse of `list`. The code need not be valid.
        Rules with too many states between them are `budget_exceeded`.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/code'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsRankRequest'}
            examples:
              increasing:
                value:
                  length: 4
                  rules: [{order: increasing}]
                  code: '6789'
      responses:
        '200':
          description: The code's place.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsRankReply'}
              examples:
                increasing:
                  value:
                    {rank: '209', valid: true, warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/sample:
    post:
      operationId: samplePasswords
      tags: [passwords]
      summary: Draw valid codes at random
      description: |
        The codes are all different, uniform over codes (so longer lengths dominate), and in random
        order. Without `seed` they come from the operating system's secure randomness. Too few
        codes left is `unsatisfiable`. Where the rules have too many states to count and few
        codes pass them, the answer is `budget_exceeded`.

        With `min_distance`, `unique_prefix` or `prefix_free`, each code is uniform among those that
        are still allowed. If none is left, `unsatisfiable` says how many were placed; where that
        cannot be proved in time, the answer is `budget_exceeded`.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/min_distance'
        - $ref: '#/components/parameters/unique_prefix'
        - $ref: '#/components/parameters/prefix_free'
        - $ref: '#/components/parameters/size'
        - $ref: '#/components/parameters/seed'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsSampleRequest'}
            examples:
              seeded:
                value:
                  length: 4
                  rules: [{distinct: true}]
                  size: 3
                  exclude: ['0123']
                  seed: '7'
              apart:
                value:
                  length: {min: 5, max: 6}
                  size: 3
                  exclude: ['48213']
                  min_distance: 3
                  unique_prefix: 2
                  prefix_free: true
      responses:
        '200':
          description: The codes drawn.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsSampleReply'}
              examples:
                seeded:
                  value:
                    {codes: ['8412', '2946', '1732'], available: '5039', warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/issue:
    post:
      operationId: issuePasswords
      tags: [passwords]
      summary: Turn serial numbers into codes, with a key
      description: |
        Different serials give different codes, so nothing is stored and replicas need only
        different serials. Past the last code is `unsatisfiable`. Rules with too many states
        between them are `budget_exceeded`.

        The mapping is a stored format, version 1, and never changes. Let N be the count, and n the
        bits of N − 1, but at least 20. Write the serial as n bits, the highest first, and encrypt
        it with FF1 (NIST SP 800-38G): AES with `key`, radix 2, and the UTF-8 bytes of `tweak`.
        Encrypt again until the number is below N. It is the code's rank, as in `list`.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/tweak'
        - $ref: '#/components/parameters/expected_count'
        - $ref: '#/components/parameters/from'
        - $ref: '#/components/parameters/size'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsIssueRequest'}
            examples:
              vouchers:
                value:
                  pattern: 'SALE-[A-HJ-NP-Z2-9]{4}-[A-HJ-NP-Z2-9]{4}'
                  key: '000102030405060708090a0b0c0d0e0f'
                  size: 2
      responses:
        '200':
          description: The codes, in the order of their serials.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsIssueReply'}
              examples:
                vouchers:
                  value:
                    codes: [SALE-5EAN-TWB2, SALE-J3FN-PWZK]
                    count: '1099511627776'
                    next: '2'
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/identify:
    post:
      operationId: identifyPasswords
      tags: [passwords]
      summary: Turn issued codes back into serial numbers
      description: |
        The inverse of `issue`. Every valid code has a serial, so only `issued` tells a guess from
        a code that was given out.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/tweak'
        - $ref: '#/components/parameters/expected_count'
        - $ref: '#/components/parameters/issued'
        - $ref: '#/components/parameters/normalize'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsIdentifyRequest'}
            examples:
              vouchers:
                value:
                  pattern: 'SALE-[A-HJ-NP-Z2-9]{4}-[A-HJ-NP-Z2-9]{4}'
                  key: '000102030405060708090a0b0c0d0e0f'
                  codes: [SALE-J3FN-PWZK, SALE-AAAA-AAAA]
                  issued: 2
      responses:
        '200':
          description: A result for each code, in order.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsIdentifyReply'}
              examples:
                vouchers:
                  value:
                    count: '1099511627776'
                    results:
                      - {code: SALE-J3FN-PWZK, serial: '1'}
                      - {code: SALE-AAAA-AAAA, serial: null}
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/check:
    post:
      operationId: checkPasswords
      tags: [passwords]
      summary: Say which rules each code fails
      description: |
        The domain is optional. Without one, any printable ASCII symbol is accepted, unless a rule
        needs digits. A code that is not printable ASCII fails its domain, and is not tested against
        the rules or for nearness. Each code keeps apart from `exclude` and the codes before it.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - $ref: '#/components/parameters/normalize'
        - $ref: '#/components/parameters/min_distance'
        - $ref: '#/components/parameters/unique_prefix'
        - $ref: '#/components/parameters/prefix_free'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsCheckRequest'}
            examples:
              twoCodes:
                value:
                  length: 4
                  rules: [{max_run: 2, id: runs}]
                  codes: ['4071', '1112']
      responses:
        '200':
          description: A result for each code, in order.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsCheckReply'}
              examples:
                twoCodes:
                  value:
                    results:
                      - {code: '4071', valid: true, failed: []}
                      - code: '1112'
                        valid: false
                        failed:
                          - pointer: /rules/0
                            detail: The code must not have the same character more than 2 times in a row.
                            message: rule.max_run
                            arguments: {count: 2}
                            id: runs
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/passwords/near:
    post:
      operationId: nearPasswords
      tags: [passwords]
      summary: List the valid codes a few slips from a code
      description: |
        A slip is a symbol changed, added or dropped, or two neighbours swapped (optimal string
        alignment). This helps a guesser too, so keep it from those who should not learn codes.
        Rules with too many states between them are `budget_exceeded`.
      parameters:
        - $ref: '#/components/parameters/alphabet'
        - $ref: '#/components/parameters/code_length'
        - $ref: '#/components/parameters/range'
        - $ref: '#/components/parameters/pattern'
        - $ref: '#/components/parameters/passwordrules'
        - {name: code, in: query, schema: {type: string}}
        - $ref: '#/components/parameters/distance'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/normalize'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordsNearRequest'}
            examples:
              slip:
                value:
                  length: 5
                  rules: [{check_digit: damm}]
                  code: '57243'
                  limit: 1
      responses:
        '200':
          description: The valid codes within `distance`.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasswordsNearReply'}
              examples:
                slip:
                  value:
                    {count: '5', truncated: true, results: [{code: '47243', distance: 1}], warnings: []}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/scratchcards/solve:
    post:
      operationId: solveScratchcards
      tags: [scratchcards]
      summary: Solve both parts of Scratchcards
      description: |
        A card with m > 0 matches is worth 2^(m - 1) points, and each copy of it wins a copy of
        each of the next m cards. Cards count in the order given.
      parameters:
        - $ref: '#/components/parameters/details'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScratchcardsSolveRequest'}
            examples:
              threeCards:
                value:
                  cards:
                    - {winning: [5, 7, 9], numbers: [9, 2, 5]}
                    - {winning: [3, 4], numbers: [4, 8]}
                    - {winning: [1], numbers: [6]}
                  details: true
          text/plain:
            schema: {$ref: '#/components/schemas/CardsText'}
            examples:
              threeCards:
                value: |
                  Card 1: 5 7 9 | 9 2 5
                  Card 2: 3 4 | 4 8
                  Card 3: 1 | 6
      responses:
        '200':
          description: The points, and the number of cards after all copies.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScratchcardsSolveReply'}
              examples:
                threeCards:
                  value:
                    part1: '3'
                    part2: '7'
                    card_count: 3
                    cards:
                      - {id: 1, matches: [9, 5], points: '2', copies: '1'}
                      - {id: 2, matches: [4], points: '1', copies: '2'}
                      - {id: 3, matches: [], points: '0', copies: '4'}
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/scratchcards/generate:
    post:
      operationId: generateScratchcards
      tags: [scratchcards]
      summary: Make a pile of cards, with its answers
      description: |
        The pile solves without warnings. At the defaults, `part2` is above 1,000 and both answers
        fit in 32 bits. Sides that together hold more than `max_number` numbers are `unsatisfiable`,
        and a pile too large for a reply is `limit_exceeded`.
      parameters:
        - $ref: '#/components/parameters/card_count'
        - $ref: '#/components/parameters/winning_count'
        - $ref: '#/components/parameters/number_count'
        - $ref: '#/components/parameters/max_number'
        - $ref: '#/components/parameters/seed'
        - $ref: '#/components/parameters/reply_language'
        - $ref: '#/components/parameters/time_limit_ms'
        - $ref: '#/components/parameters/format'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScratchcardsGenerateRequest'}
            examples:
              threeCards:
                value: {card_count: 3, winning_count: 2, number_count: 4, max_number: 20, seed: '7'}
      responses:
        '200':
          description: The pile and both answers.
          headers:
            Pinsmith-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScratchcardsGenerateReply'}
              examples:
                threeCards:
                  value:
                    text: |
                      Card 1: 17 19 | 19 10  1 17
                      Card 2: 13  4 | 12  9 13  5
                      Card 3:  5  7 | 11 10 18 13
                    part1: '3'
                    part2: '7'
                    seed: '7'
                    warnings: []
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /v1/info:
    get:
      operationId: getInfo
      tags: [service]
      summary: Get the version and the limits in force
      responses:
        '200':
          description: The version and the limits.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Info'}
              example:
                version: 1.2.0
                isa: avx2
                word_lists: []
                limits:
                  time_limit_ms: 10000
                  max_body: 16777216
                  max_reply: 67108864
                  max_solver_memory: 268435456
                  max_json_values: 1000000
                  max_json_depth: 64
                  max_pin_length: 64
                  max_pin_symbols: 64
                  max_clues: 128
                  max_password_length: 10000
                  max_rules: 256
                  max_words: 100000
                  max_codes: 500000
                  max_limit: 10000
                  max_size: 1000000
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      security: []
      summary: Ask whether the server is alive
      description: Stays 200 while the server shuts down.
      responses:
        '200': {$ref: '#/components/responses/Well'}
        4XX: {$ref: '#/components/responses/Refused'}

  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      security: []
      summary: Ask whether the server takes requests
      description: Turns 503 on SIGTERM, while admitted requests finish.
      responses:
        '200': {$ref: '#/components/responses/Well'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Get the counts of requests, their durations and the load
      description: Stays 200 while the server shuts down.
      responses:
        '200':
          description: The metrics in Prometheus's text format, version 0.0.4.
          content:
            text/plain:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: Open the playground
      description: The page loads nothing from elsewhere, and has a `Content-Security-Policy`.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /web/{file}:
    get:
      operationId: getWebFile
      tags: [service]
      summary: Get a file of the playground, or the API reference
      security: []
      parameters:
        - name: file
          in: path
          required: true
          description: Only the name `reference.html` is fixed.
          schema: {type: string}
          example: reference.html
      responses:
        '200':
          description: The file.
          content:
            text/html: {schema: {type: string}}
            text/css: {schema: {type: string}}
            text/javascript: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [service]
      security: []
      summary: Get this document
      responses:
        '200':
          description: The document that the server was built with.
          content:
            application/yaml:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

  /openapi.json:
    get:
      operationId: getOpenApiJson
      tags: [service]
      security: []
      summary: Get this document as JSON
      responses:
        '200':
          description: The same document, with its keys in the same order.
          content:
            application/json:
              schema: {type: object, additionalProperties: true}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Only a server that runs with `--token-file` asks for it, on `/v1/*` and `/metrics`.

  headers:
    Warnings:
      description: |
        With `format` `text`: the codes of the reply's warnings, then `incomplete` if time or
        memory ran out, and `truncated` if more codes follow those listed. Absent if there are none.
      schema: {type: string, examples: ['skipped_line, truncated']}
    RequestId:
      description: The request's id in the server's log.
      schema: {type: string, pattern: '^[A-Za-z0-9_.:/+=@-]{1,128}$'}

  # Each is the top-level field of the same name.
  parameters:
    alphabet: {name: alphabet, in: query, schema: {$ref: '#/components/schemas/AlphabetString'}}
    answer: {name: answer, in: query, schema: {$ref: '#/components/schemas/Code'}}
    guess_words: {name: guess_words, in: query, schema: {$ref: '#/components/schemas/WordListName'}}
    set_size: {name: size, in: query, schema: {$ref: '#/components/schemas/SetSize'}}
    words: {name: words, in: query, schema: {$ref: '#/components/schemas/WordListName'}}
    card_count: {name: card_count, in: query, schema: {$ref: '#/components/schemas/CardCount'}}
    clue_count: {name: clue_count, in: query, schema: {$ref: '#/components/schemas/ClueCount'}}
    code: {name: code, in: query, schema: {$ref: '#/components/schemas/Code'}}
    code_length: {name: length, in: query, schema: {type: integer, minimum: 1, maximum: 10000}}
    consistent_only: {name: consistent_only, in: query, schema: {$ref: '#/components/schemas/ConsistentOnly'}}
    details: {name: details, in: query, schema: {$ref: '#/components/schemas/Details'}}
    difficulty: {name: difficulty, in: query, schema: {$ref: '#/components/schemas/Difficulty'}}
    distinct: {name: distinct, in: query, schema: {$ref: '#/components/schemas/Distinct'}}
    feedback_type: {name: feedback_type, in: query, schema: {$ref: '#/components/schemas/FeedbackType'}}
    first_guess: {name: first_guess, in: query, schema: {$ref: '#/components/schemas/Code'}}
    format: {name: format, in: query, schema: {$ref: '#/components/schemas/Format'}}
    guess: {name: guess, in: query, schema: {$ref: '#/components/schemas/Code'}}
    hard_mode: {name: hard_mode, in: query, schema: {$ref: '#/components/schemas/HardMode'}}
    language: {name: language, in: query, schema: {$ref: '#/components/schemas/Language'}}
    length: {name: length, in: query, schema: {$ref: '#/components/schemas/PinLength'}}
    limit: {name: limit, in: query, schema: {$ref: '#/components/schemas/Limit'}}
    max_number: {name: max_number, in: query, schema: {$ref: '#/components/schemas/MaxNumber'}}
    method: {name: method, in: query, schema: {$ref: '#/components/schemas/Method'}}
    min_distance: {name: min_distance, in: query, schema: {$ref: '#/components/schemas/MinDistance'}}
    number_count: {name: number_count, in: query, schema: {$ref: '#/components/schemas/NumberCount'}}
    offset: {name: offset, in: query, schema: {$ref: '#/components/schemas/Offset'}}
    passwordrules: {name: passwordrules, in: query, schema: {$ref: '#/components/schemas/PasswordRules'}}
    pattern: {name: pattern, in: query, schema: {$ref: '#/components/schemas/Pattern'}}
    prefix_free: {name: prefix_free, in: query, schema: {$ref: '#/components/schemas/PrefixFree'}}
    breakdown: {name: breakdown, in: query, schema: {$ref: '#/components/schemas/Breakdown'}}
    distance: {name: distance, in: query, schema: {$ref: '#/components/schemas/Distance'}}
    normalize: {name: normalize, in: query, schema: {$ref: '#/components/schemas/Normalize'}}
    range: {name: range, in: query, schema: {$ref: '#/components/schemas/BigInput'}}
    strict: {name: strict, in: query, schema: {$ref: '#/components/schemas/Strict'}}
    reading: {name: reading, in: query, schema: {$ref: '#/components/schemas/WantReading'}}
    reply_language: {name: reply_language, in: query, schema: {$ref: '#/components/schemas/ReplyLanguage'}}
    secret: {name: secret, in: query, schema: {$ref: '#/components/schemas/Code'}}
    seed: {name: seed, in: query, schema: {$ref: '#/components/schemas/Seed'}}
    tweak: {name: tweak, in: query, schema: {$ref: '#/components/schemas/Tweak'}}
    expected_count: {name: expected_count, in: query, schema: {$ref: '#/components/schemas/ExpectedCount'}}
    from: {name: from, in: query, schema: {$ref: '#/components/schemas/From'}}
    issued: {name: issued, in: query, schema: {$ref: '#/components/schemas/Issued'}}
    size: {name: size, in: query, schema: {$ref: '#/components/schemas/Size'}}
    max_guesses: {name: max_guesses, in: query, schema: {$ref: '#/components/schemas/MaxGuesses'}}
    strategy: {name: strategy, in: query, schema: {$ref: '#/components/schemas/Strategy'}}
    style: {name: style, in: query, schema: {$ref: '#/components/schemas/Style'}}
    time_limit_ms: {name: time_limit_ms, in: query, schema: {$ref: '#/components/schemas/TimeLimit'}}
    tree: {name: tree, in: query, schema: {$ref: '#/components/schemas/WantTree'}}
    unique_prefix: {name: unique_prefix, in: query, schema: {$ref: '#/components/schemas/UniquePrefix'}}
    winning_count: {name: winning_count, in: query, schema: {$ref: '#/components/schemas/WinningCount'}}

  responses:
    Well:
      description: All is well.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: {type: string, const: ok}
          example: {status: ok}
    Refused:
      description: The request is at fault. `detail` gives the cause and the remedy.
      headers:
        Allow:
          description: With 405, the methods that the route takes.
          schema: {type: string}
        WWW-Authenticate:
          description: With 401, the scheme to use.
          schema: {type: string}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_json:
              value:
                type: about:blank
                title: Bad Request
                status: 400
                detail: The JSON ends too early. Close every bracket and brace.
                message: json.ends_early
                arguments: {}
                code: invalid_json
                line: 1
                column: 13
            empty_body:
              value:
                type: about:blank
                title: Bad Request
                status: 400
                detail: >-
                  The body is empty. Send a JSON object or puzzle text, or give fields in the query
                  string.
                message: body.no_puzzle
                arguments: {}
                code: empty_body
            invalid_encoding:
              value:
                type: about:blank
                title: Bad Request
                status: 400
                detail: The byte 0xE9 is not valid UTF-8. Save the text as UTF-8.
                message: encoding.not_utf8
                arguments: {byte: E9}
                code: invalid_encoding
                line: 1
                column: 4
            unauthorized:
              value:
                type: about:blank
                title: Unauthorized
                status: 401
                detail: >-
                  This server needs a token. Send the header "Authorization: Bearer TOKEN" with this
                  server's token.
                message: token.missing
                arguments: {}
                code: unauthorized
            not_found:
              value:
                type: about:blank
                title: Not Found
                status: 404
                detail: >-
                  There is no such route. The nearest is /v1/pin/solve, and /openapi.yaml lists them all.
                message: http.no_route
                arguments: {nearest: /v1/pin/solve}
                code: not_found
            method_not_allowed:
              value:
                type: about:blank
                title: Method Not Allowed
                status: 405
                detail: This route takes POST. Use that method.
                message: http.wrong_method
                arguments: {method: POST}
                code: method_not_allowed
            body_too_large:
              value:
                type: about:blank
                title: Content Too Large
                status: 413
                detail: >-
                  The body is larger than the limit of 16777216 bytes (--max-body). Send less at a time.
                message: body.too_large
                arguments: {limit: 16777216}
                code: body_too_large
            unsupported_encoding:
              value:
                type: about:blank
                title: Unsupported Media Type
                status: 415
                detail: >-
                  The server does not unpack bodies. Send this one uncompressed, with no
                  Content-Encoding header.
                message: body.compressed
                arguments: {}
                code: unsupported_encoding
            invalid_field:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: '"guesses"[1] has 3 symbols, but the code has 4. Make them equally long.'
                message: code.wrong_length
                arguments: {field: {message: field.item, arguments: {name: guesses, index: 1}}, count: 3, length: 4}
                code: invalid_field
                pointer: /guesses/1
            unknown_field:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: '"guess" is not a field here. The nearest known one is "guesses".'
                message: field.unknown
                arguments: {field: {field: guess}, nearest: {field: guesses}}
                code: unknown_field
                pointer: /guess
            missing_field:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: '"guess" is missing. Give the code that was tried.'
                message: missing.guess
                arguments: {field: {field: guess}}
                code: missing_field
                pointer: /guess
            invalid_text:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: >-
                  Line 1 has "x" at column 17, where a whole number from 0 up or the end of the card was
                  expected. Write each card like "Card 1: 41 48 83 | 83 86 6".
                message: cards.unexpected
                arguments: {line: 1, text: x, column: 17, expected: {message: cards.wants_number, arguments: {}}}
                code: invalid_text
                line: 1
                column: 17
            limit_exceeded:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: '"length" is 65, and the limit is 64. Lower it.'
                message: field.over_limit
                arguments: {field: {field: length}, amount: 65, limit: 64}
                code: limit_exceeded
                pointer: /length
            budget_exceeded:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: >-
                  No answer was found within the budget. The game is too large to play out whole: use a
                  shorter code or fewer symbols, or ask /v1/pin/hint for one guess at a time.
                message: budget.no_answer
                arguments: {advice: {message: advice.smaller_game, arguments: {field: {field: length}}}}
                code: budget_exceeded
                pointer: /length
            unsatisfiable:
              value:
                type: about:blank
                title: Unprocessable Content
                status: 422
                detail: >-
                  No more than 10 codes are valid and not excluded, but "size" is 11. Ask for fewer, or
                  loosen the rules.
                message: sample.too_few
                arguments: {field: {field: size}, available: 10, size: 11}
                code: unsatisfiable
                pointer: /size
    Unavailable:
      description: The server is overloaded, is shutting down, or has failed.
      headers:
        Retry-After:
          description: With 503, the seconds to wait.
          schema: {type: integer}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            overloaded:
              value:
                type: about:blank
                title: Service Unavailable
                status: 503
                detail: The server is out of memory. Try again shortly.
                message: no_memory.at_all
                arguments: {}
                code: overloaded

  schemas:
    # Shared by all routes

    Big:
      description: A whole number of any size, in decimal.
      type: string
      pattern: '^[0-9]+$'
    BigInput:
      description: A whole number. From 10^15 up it has to be a string.
      oneOf:
        - $ref: '#/components/schemas/Big'
        - {type: integer, minimum: 0, maximum: 999999999999999}
    Bounds:
      description: Inclusive bounds with either side optional, or one integer for both.
      oneOf:
        - {type: integer, minimum: 0}
        - type: object
          additionalProperties: false
          properties:
            min: {type: integer, minimum: 0}
            max: {type: integer, minimum: 0}
    Code:
      description: Printable ASCII. Codes are ordered shorter first, then by ASCII.
      type: string
    Alphabet:
      description: The symbols that a code may hold. A PIN puzzle has up to 64.
      default: '0123456789'
      oneOf:
        - $ref: '#/components/schemas/AlphabetString'
        - $ref: '#/components/schemas/SymbolList'
    SymbolList:
      description: |
        An item of three characters with `-` in the middle is a range, in ASCII order. Any other
        item is its very characters.
      type: array
      items: {type: string, pattern: '^[ -~]*$'}
      examples: [[A-H, 2-9, _]]
    AlphabetString:
      description: The symbols that a code may hold, each written out. `a-z` is three symbols.
      type: string
      pattern: '^[ -~]+$'
      default: '0123456789'
    Limit:
      description: The most codes to list.
      type: integer
      minimum: 0
      maximum: 10000
      default: 100
    Seed:
      description: |
        Makes the reply repeatable, and so predictable, on any machine within one release.
        `7` and `"7"` are the same.
      oneOf:
        - {type: string, pattern: '^[ -~]+$', maxLength: 1000}
        - {type: integer, minimum: -999999999999999, maximum: 999999999999999}
    Format:
      description: |
        `text` answers a success as `text/plain`, for people and pipes: a code a line for
        `pin/solve`, `list` and `sample`; the bare figure for `count`; the sheet or pile for
        `generate` and `sheet`; a short readable form for the rest. A problem stays JSON. The routes list only
        their JSON replies, so that a generated client's types need no test for a string.
      type: string
      enum: [json, text]
      default: json
    TimeLimit:
      description: Lowers the server's time limit, in milliseconds. Waiting for a worker counts.
      type: integer
      minimum: 1
    Warnings:
      description: What was skipped or assumed; the first 100.
      type: array
      maxItems: 100
      items: {$ref: '#/components/schemas/Warning'}
    Warning:
      type: object
      required: [code, detail, message, arguments]
      properties:
        code:
          description: |
            Later releases may add codes.

            | Code | Meaning |
            |---|---|
            | `skipped_line` | A line of text is no part of the puzzle. |
            | `unread_condition` | A sentence is not understood, and may change the answer. |
            | `length_assumed` | A riddle does not give its length, and its conditions suggest one. |
            | `assumed_word` | A misspelt word was taken as its one near match. |
            | `alphabet_assumed` | The text does not list its symbols, so they are those that were seen. |
            | `impossible_marks` | No code gives marks in this order. The detail has the proper one. |
            | `time_limit_capped` | `time_limit_ms` is above the server's limit, which applies. |
            | `repeated_symbol` | The alphabet lists a symbol twice. |
            | `looks_like_range` | A string of symbols holds something like `a-z`, which is no range there. |
            | `impossible_word` | A `one_of` list has words that can never be a code. |
            | `never_applies` | No code can match a rule, or a word in it, by its length, symbols or case; or a pattern has only lookaheads. |
            | `looks_like_literal` | A pattern looks like `/…/flags`. Its slashes and flags are taken as symbols. |
            | `ascii_only` | `passwordrules` allows symbols outside printable ASCII, which are left out. |
            | `no_feedback` | A clue has only a guess, so it rules nothing out. |
            | `feedback_type_differs` | `hint` was left its default `feedback_type`, but no clue is of that type. |
            | `place_not_given` | A line says how many symbols are correct, but not how many are in place. |
            | `count_not_given` | A line gives one of two counts, such as `2 cows`. The other is taken as 0. |
            | `needs_repeats` | No code of different symbols fits, but one with repeats does. |
            | `diagnosis_unfinished` | The budget ended during the diagnosis, so parts are null and `needs_repeats` may be missing. |
            | `leading_zeros` | A range's bounds differ in width, so their leading zeros are dropped. |
            | `outside_domain` | An `exclude` entry is outside the domain. |
            | `repeated_number` | A card holds a number more than once. Each counts. |
            | `wins_past_end` | A card wins cards past the last. Those wins are ignored. |
            | `card_order` | The cards' ids do not go up by one. |
            | `uneven_card` | A card has more or fewer winning or held numbers than most of the pile, as when it was cut short. It is scored as it stands. |
          type: string
        detail: {type: string}
        message: {$ref: '#/components/schemas/MessageId'}
        arguments: {$ref: '#/components/schemas/MessageArguments'}
        line: {type: integer, minimum: 1}
    MessageId:
      description: The stable id of what `detail` says, such as `length.too_long`. Later releases may add ids.
      type: string
    MessageArguments:
      description: The message's values, by name.
      type: object
      additionalProperties: {$ref: '#/components/schemas/MessageArgument'}
    MessageArgument:
      description: A number, a text, a top-level field of the request, a message of its own, or a list.
      oneOf:
        - type: integer
        - type: string
        - type: object
          required: [field]
          properties:
            field: {type: string}
        - type: object
          required: [message, arguments]
          properties:
            message: {$ref: '#/components/schemas/MessageId'}
            arguments: {$ref: '#/components/schemas/MessageArguments'}
        - type: object
          required: [joint, items]
          properties:
            joint: {type: string, description: 'The id of what joins the items, such as `list.or`.'}
            items:
              type: array
              items: {$ref: '#/components/schemas/MessageArgument'}
    Problem:
      description: An error, as in RFC 9457.
      type: object
      required: [type, title, status, detail, message, arguments, code]
      properties:
        type: {type: string, const: 'about:blank'}
        title: {type: string, description: The phrase of the HTTP status.}
        status: {type: integer}
        detail: {type: string, description: The cause and the remedy.}
        message: {$ref: '#/components/schemas/MessageId'}
        arguments: {$ref: '#/components/schemas/MessageArguments'}
        code: {$ref: '#/components/schemas/ProblemCode'}
        pointer: {type: string, description: 'A JSON Pointer to the field to change, such as `/guesses/2`.'}
        line: {type: integer, minimum: 1}
        column: {type: integer, minimum: 1}
        readings:
          description: For `invalid_text`, where the text has several sensible readings.
          type: array
          minItems: 2
          maxItems: 4
          items:
            type: object
            required: [detail, message, arguments, puzzle, count, unread]
            properties:
              detail: {type: string}
              message: {$ref: '#/components/schemas/MessageId'}
              arguments: {$ref: '#/components/schemas/MessageArguments'}
              puzzle: {$ref: '#/components/schemas/Puzzle'}
              count:
                description: Its solutions, or null if it has more than 10,000,000 codes.
                oneOf:
                  - $ref: '#/components/schemas/Big'
                  - type: 'null'
              unread:
                description: The lines that `puzzle` leaves out, though they may change the answer.
                type: array
                items: {type: integer, minimum: 1}
    ProblemCode:
      description: |
        | Status | Code | Meaning |
        |---|---|---|
        | 400 | `invalid_json` | The body is malformed JSON, or is not an object. |
        | 400 | `empty_body` | There is neither a body nor a query field. |
        | 400 | `invalid_encoding` | The request is not valid in UTF-8, or in the charset that its mark or label gives. |
        | 401 | `unauthorized` | The token is missing or wrong. |
        | 404 | `not_found` | There is no such route. |
        | 405 | `method_not_allowed` | The route takes another method. |
        | 413 | `body_too_large` | The body is above `max_body`. |
        | 415 | `unsupported_encoding` | The body is compressed, or is in a charset that the server does not read. |
        | 422 | `invalid_field` | A wrong type or value, a repeated key, or fields that exclude each other. |
        | 422 | `unknown_field` | The route has no such key. `detail` names the nearest. |
        | 422 | `missing_field` | A field that is needed is absent. |
        | 422 | `invalid_text` | The puzzle text cannot be read. |
        | 422 | `limit_exceeded` | The request or its reply is above a limit. |
        | 422 | `budget_exceeded` | Time or solver memory ran out. |
        | 422 | `unsatisfiable` | What was asked for cannot exist. |
        | 500 | `internal_error` | The server is at fault. |
        | 503 | `overloaded` | The queue or the server's memory is full. |
        | 503 | `shutting_down` | The server is stopping. |
      type: string
      enum:
        - invalid_json
        - empty_body
        - invalid_encoding
        - unauthorized
        - not_found
        - method_not_allowed
        - body_too_large
        - unsupported_encoding
        - invalid_field
        - unknown_field
        - missing_field
        - invalid_text
        - limit_exceeded
        - budget_exceeded
        - unsatisfiable
        - internal_error
        - overloaded
        - shutting_down

    # PIN puzzles

    PinLength:
      description: Positions in the code. The default is that of the guesses, or 4 without any.
      type: integer
      minimum: 1
      maximum: 64
    Distinct:
      description: |
        The secret repeats no symbol, though guesses may. The default is true for bare guesses
        and for the style `pierre`, and otherwise false.
      type: boolean
    Guess:
      description: A code. An integer is taken as its digits, so it cannot start with 0.
      oneOf:
        - $ref: '#/components/schemas/Code'
        - {type: integer, minimum: 0, maximum: 999999999999999}
    Marks:
      description: |
        One for each position: `G` in place, `Y` elsewhere, `-` neither. `Y` is given left to right
        while unmatched copies last. Requests may use lower case.
      type: string
      pattern: '^[GYgy-]+$'
    Exact:
      $ref: '#/components/schemas/Bounds'
      description: The positions where guess and secret agree.
    Misplaced:
      $ref: '#/components/schemas/Bounds'
      description: '`present` less `exact`.'
    Present:
      $ref: '#/components/schemas/Bounds'
      description: The symbols that guess and secret share, wherever they stand, copy for copy.
    Clue:
      description: |
        A guess with `marks`, or with any of the three counts. A count left out is unknown.
        Feedback that no code could give is a conflict, not an error.
      type: object
      additionalProperties: false
      required: [guess]
      properties:
        guess: {$ref: '#/components/schemas/GuessOrNames'}
        exact: {$ref: '#/components/schemas/Exact'}
        misplaced: {$ref: '#/components/schemas/Misplaced'}
        present: {$ref: '#/components/schemas/Present'}
        marks: {$ref: '#/components/schemas/Marks'}
        text: {type: string, description: The clue in words. Ignored in a request.}
    Clues:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/Clue'}
    Feedback:
      description: What a guess scores, keyed as in a clue.
      type: object
      properties:
        exact: {type: integer, minimum: 0}
        misplaced: {type: integer, minimum: 0}
        present: {type: integer, minimum: 0}
        marks: {$ref: '#/components/schemas/Marks'}
    Conflict:
      description: |
        Only when no code fits. The ascending indexes of clues that cannot all hold, none of which
        can be spared. Empty when `rules` and `distinct` alone admit nothing; null if the budget
        ran out first.
      type: [array, 'null']
      items: {type: integer, minimum: 0}
    ConflictRules:
      description: |
        Only when no code fits. The ascending indexes of rules that, with the clues in `conflict`,
        cannot all hold, none of which can be spared. Null if the budget ran out first.
      type: [array, 'null']
      items: {type: integer, minimum: 0}
    Fixes:
      description: |
        Only when no code fits. One for each clue whose removal alone leaves solutions, in order.
        Null if the budget ran out first.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/Fix'}
    Fix:
      type: object
      required: [clue, count, feedback]
      properties:
        clue: {type: integer, minimum: 0, description: The clue's index.}
        count:
          $ref: '#/components/schemas/Big'
          description: The codes that fit without the clue.
        feedback:
          $ref: '#/components/schemas/Feedback'
          description: Of the feedback that those codes give, one nearest to what the clue says.
    Puzzle:
      description: A puzzle as the server understands it. It can be posted back.
      type: object
      required: [length, alphabet, distinct, clues]
      properties:
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/AlphabetString'}
        legend: {$ref: '#/components/schemas/Legend'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        clues: {$ref: '#/components/schemas/Clues'}
        rules: {$ref: '#/components/schemas/Rules'}
        words: {$ref: '#/components/schemas/SecretWords'}
    PuzzleText:
      description: |
        A puzzle as people post it: clues such as `682 1 0`, `682 1A0B`, `12345 G-Y--` or
        `738 - nothing is correct`, in lines, tables or paragraphs, with any legend and conditions.
        Or bare guesses, each with exactly one symbol in its place.
      type: string
    Language:
      description: The text's language. By default it is found from the text.
      type: string
      enum: [de, en, es, fr, pt, ru, zh]
    TextLanguage:
      $ref: '#/components/schemas/Language'
      description: With `reading`, the language that most of the text was read in.
    ReplyLanguage:
      $ref: '#/components/schemas/Language'
      description: |
        Of what an end user reads: the steps of `explain`, and the `detail` of failures in `check` and
        of `reading`. The default is `en`. Problems and warnings stay in English. The translations are
        model-written.
    Strict:
      description: Makes any sentence of the text that is not understood `invalid_text`.
      type: boolean
      default: false
    WantReading:
      description: Adds `reading` to the reply.
      type: boolean
      default: false
    Reading:
      description: What became of each line of the text that is not blank.
      type: array
      items:
        type: object
        required: [line, kind, detail, unread]
        properties:
          line: {type: integer, minimum: 1}
          kind:
            description: An `unread` line is not understood, and may change the answer.
            type: string
            enum: [clue, condition, legend, prose, unread]
          detail: {type: string, description: 'What was understood, in `reply_language`.'}
          unread:
            description: The parts of the line that were not used.
            type: array
            items: {type: string}
          clues:
            description: Indexes into the puzzle's clues.
            type: array
            items: {type: integer, minimum: 0}
          rules:
            description: Indexes into the puzzle's rules.
            type: array
            items: {type: integer, minimum: 0}
    Legend:
      description: |
        A name of up to 64 bytes for each symbol. Without `alphabet`, its keys are the alphabet. For
        a list the service picks the symbols, or takes those of `alphabet` in the order written.
      oneOf:
        - type: object
          minProperties: 1
          propertyNames: {pattern: '^[ -~]$'}
          additionalProperties: {type: string, minLength: 1}
        - {type: array, minItems: 1, uniqueItems: true, items: {type: string, minLength: 1}}
    Secret:
      description: With a `legend`, it may be written in names, as a list or as one string.
      anyOf:
        - type: string
        - $ref: '#/components/schemas/Spelled'
    GuessOrNames:
      anyOf:
        - $ref: '#/components/schemas/Guess'
        - $ref: '#/components/schemas/Secret'
    WordListName:
      description: A list that the server loaded with `--word-list`. `/v1/info` has the names.
      type: string
    GuessWords:
      description: More words to guess with. Only these and `words` are suggested or dealt.
      oneOf:
        - $ref: '#/components/schemas/WordListName'
        - {type: array, items: {type: string}}
    SecretWords:
      $ref: '#/components/schemas/GuessWords'
      description: |
        The secret is one of these. Without `alphabet` or `legend`, the alphabet is `a` to `z` and case
        is ignored. Words of another length or with other symbols are passed over. The length
        defaults to that of the guesses or `secret`, else that of the words if they agree.
        `feedback_type` defaults to that of the last clue, else `marks`.
    SetSize:
      description: Makes the reply `puzzles`, whose answers all differ.
      type: integer
      minimum: 1
      maximum: 1000
    WrappedPuzzle:
      description: A puzzle's fields. The other members of a reply are then ignored.
      type: object
      additionalProperties: false
      properties:
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        legend: {$ref: '#/components/schemas/Legend'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        clues: {$ref: '#/components/schemas/Clues'}
        text: {$ref: '#/components/schemas/PuzzleText'}
        rules: {$ref: '#/components/schemas/Rules'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        guesses: {type: array, items: {$ref: '#/components/schemas/GuessOrNames'}}
    ReadingField:
      description: A reply's `reading` is ignored beside `puzzle`.
      anyOf:
        - $ref: '#/components/schemas/WantReading'
        - $ref: '#/components/schemas/Reading'
    Spelled:
      type: array
      items: {type: string}
    Method:
      description: |
        `brute_force` tests every code. `guess_enumeration` builds codes from the guesses, and
        also finds symbols that no guess holds. `auto` chooses among that, `counting` and `search`.
        All methods give the same solutions.
      type: string
      enum: [auto, brute_force, guess_enumeration]
      default: auto
    Style:
      description: |
        In `pierre`, each guess has one symbol in place, and they show every position. In `exact`,
        a clue gives any `exact` count. In `lock`, it gives `exact` and `misplaced`. A `riddle` has
        no guesses: `puzzle.rules` ends with its conditions, each a `where` rule with a `text`. None
        can be spared, and none alone fixes a position. It needs digits.
      type: string
      enum: [pierre, exact, lock, riddle]
      default: pierre
    Difficulty:
      description: |
        The hardest step that solving takes: one clue alone, two together, or an assumption. It is
        judged for puzzles of up to 1,000,000 codes before `rules`.
      type: string
      enum: [easy, medium, hard]
    Strategy:
      description: |
        A guess divides the remaining codes into parts by their feedback. The best has the smallest
        largest part, the smallest expected part, the most entropy, or the most parts. `optimal`
        searches whole games for the fewest guesses in total over all secrets.
      type: string
      enum: [minimax, expected_size, entropy, most_parts, optimal]
      default: minimax
    MaxGuesses:
      description: |
        With `optimal` only: the longest game allowed, counted from the next guess. Where no
        strategy keeps to it, the request is `unsatisfiable`.
      type: integer
      minimum: 1
    FeedbackType:
      description: What the coming guesses will be told. The clues so far may be of any kind.
      type: string
      enum: [exact_misplaced, exact, marks]
      default: exact_misplaced
    ConsistentOnly:
      description: Suggest only codes that could be the secret.
      type: boolean
      default: false
    HardMode:
      type: boolean
      default: false
      description: >-
        Each guess keeps every `G` in place, and holds at least the copies of each symbol that any
        one earlier guess had marked `G` or `Y`. It needs the `feedback_type` `marks`.
    GuessRules:
      $ref: '#/components/schemas/Rules'
      description: What guesses obey in place of `distinct` and `rules`. `[]` allows any code.
    WantTree:
      description: Add the whole tree of guesses to the reply.
      type: boolean
      default: false
    ClueCount:
      description: The number of clues, or of a riddle's conditions. Without it, the puzzle has no clue to spare.
      type: integer
      minimum: 1
      maximum: 128
    PinSolveRequest:
      description: Give one of `clues`, `guesses` and `text`, or none for a puzzle without clues.
      type: object
      additionalProperties: false
      patternProperties:
        '^(secret|spelled|difficulty|seed|warnings|count|solutions|truncated|complete|method|examined|conflict|conflict_rules|fixes|steps|redundant|redundant_rules)$':
          description: A member of a reply. It is ignored beside `puzzle`, and refused without it.
      properties:
        clues: {$ref: '#/components/schemas/Clues'}
        guesses:
          description: Each has exactly one symbol in its place.
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/GuessOrNames'}
        text: {$ref: '#/components/schemas/PuzzleText'}
        language: {$ref: '#/components/schemas/Language'}
        reading: {$ref: '#/components/schemas/ReadingField'}
        strict: {$ref: '#/components/schemas/Strict'}
        legend: {$ref: '#/components/schemas/Legend'}
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        limit: {$ref: '#/components/schemas/Limit'}
        method:
          description: A reply's `counting` or `search` is ignored beside `puzzle`.
          anyOf:
            - $ref: '#/components/schemas/Method'
            - {type: string, enum: [counting, search]}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        puzzle: {$ref: '#/components/schemas/WrappedPuzzle'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinSolveReply:
      type: object
      required: [count, solutions, truncated, complete, method, examined, puzzle, warnings]
      properties:
        count:
          description: The exact number of codes that fit, or null when incomplete.
          oneOf:
            - $ref: '#/components/schemas/Big'
            - type: 'null'
        solutions:
          description: The lowest `limit` of them, in order. When incomplete, those found.
          type: array
          items: {$ref: '#/components/schemas/Code'}
        truncated: {type: boolean, description: There may be more solutions than are listed.}
        complete: {type: boolean, description: False when time or memory ran out.}
        method:
          description: The method that gave the result.
          type: string
          enum: [brute_force, guess_enumeration, counting, search]
        examined:
          $ref: '#/components/schemas/Big'
          description: The codes or search nodes visited.
        conflict: {$ref: '#/components/schemas/Conflict'}
        conflict_rules: {$ref: '#/components/schemas/ConflictRules'}
        fixes: {$ref: '#/components/schemas/Fixes'}
        puzzle: {$ref: '#/components/schemas/Puzzle'}
        spelled:
          description: With a `legend`, each solution as a list of names.
          type: array
          items: {$ref: '#/components/schemas/Spelled'}
        reading: {$ref: '#/components/schemas/Reading'}
        language: {$ref: '#/components/schemas/TextLanguage'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PinCheckRequest:
      description: Give one of `clues`, `guesses` and `text`, or none for a puzzle without clues.
      type: object
      additionalProperties: false
      patternProperties:
        '^(secret|spelled|difficulty|seed|warnings|count|solutions|truncated|complete|method|examined|conflict|conflict_rules|fixes|steps|redundant|redundant_rules)$':
          description: A member of a reply. It is ignored beside `puzzle`, and refused without it.
      required: [answer]
      properties:
        answer: {$ref: '#/components/schemas/GuessOrNames'}
        clues: {$ref: '#/components/schemas/Clues'}
        guesses:
          description: Each has exactly one symbol in its place.
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/GuessOrNames'}
        text: {$ref: '#/components/schemas/PuzzleText'}
        language: {$ref: '#/components/schemas/Language'}
        reading: {$ref: '#/components/schemas/ReadingField'}
        strict: {$ref: '#/components/schemas/Strict'}
        legend: {$ref: '#/components/schemas/Legend'}
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        puzzle: {$ref: '#/components/schemas/WrappedPuzzle'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinCheckReply:
      type: object
      required: [valid, broken_clues, broken_rules, repeats, warnings]
      properties:
        valid: {type: boolean}
        broken_clues: {type: array, items: {type: integer, minimum: 0}}
        broken_rules: {type: array, items: {type: integer, minimum: 0}}
        repeats: {type: boolean, description: The answer breaks `distinct`.}
        is_word: {type: boolean, description: 'With `words`: the answer is one of them.'}
        reading: {$ref: '#/components/schemas/Reading'}
        language: {$ref: '#/components/schemas/TextLanguage'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PinScoreRequest:
      description: Both are equally long, with 1 to 64 symbols of printable ASCII.
      type: object
      additionalProperties: false
      required: [secret, guess]
      properties:
        secret: {$ref: '#/components/schemas/Secret'}
        guess: {$ref: '#/components/schemas/GuessOrNames'}
        legend: {$ref: '#/components/schemas/Legend'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinScoreReply:
      type: object
      required: [exact, misplaced, marks, warnings]
      properties:
        exact: {type: integer, description: The symbols in their place.}
        misplaced: {type: integer, description: The other symbols that match one of the secret's.}
        marks: {$ref: '#/components/schemas/Marks'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PinGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        style: {$ref: '#/components/schemas/Style'}
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        secret:
          $ref: '#/components/schemas/Secret'
          description: |
            The answer, which also sets the default `length`. Without it, one is drawn. Without
            `alphabet`, a secret of letters means the 26 letters in its case.
        clue_count: {$ref: '#/components/schemas/ClueCount'}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
        language:
          $ref: '#/components/schemas/Language'
          description: Of the sheet, and the `text` of each clue or condition. The default is `en`.
        seed: {$ref: '#/components/schemas/Seed'}
        legend: {$ref: '#/components/schemas/Legend'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        size: {$ref: '#/components/schemas/SetSize'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinGenerateReply:
      type: object
      required: [seed, warnings]
      if: {required: [puzzles]}
      else: {required: [secret, puzzle, text, difficulty]}
      properties:
        secret: {$ref: '#/components/schemas/Code'}
        spelled:
          $ref: '#/components/schemas/Spelled'
          description: With a `legend`, the secret as a list of names.
        puzzle:
          $ref: '#/components/schemas/Puzzle'
          description: Each clue has its `text`.
        text:
          description: The sheet to print. `solve` reads it back unaided.
          type: string
        difficulty:
          description: Null for a puzzle of more than 1,000,000 codes.
          oneOf:
            - $ref: '#/components/schemas/Difficulty'
            - type: 'null'
        puzzles:
          description: With `size`, in place of the members above.
          type: array
          items: {$ref: '#/components/schemas/MadePuzzle'}
        seed: {type: string, description: 'The seed given, or the one that the server picked.'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    MadePuzzle:
      type: object
      required: [secret, puzzle, text, difficulty]
      properties:
        secret: {$ref: '#/components/schemas/Code'}
        spelled:
          $ref: '#/components/schemas/Spelled'
          description: With a `legend`, the secret as a list of names.
        puzzle:
          $ref: '#/components/schemas/Puzzle'
          description: Each clue has its `text`.
        text:
          description: The sheet to print. `solve` reads it back unaided.
          type: string
        difficulty:
          description: Null for a puzzle of more than 1,000,000 codes.
          oneOf:
            - $ref: '#/components/schemas/Difficulty'
            - type: 'null'
    PinExplainRequest:
      description: Give one of `clues`, `guesses` and `text`, or none for a puzzle without clues.
      type: object
      additionalProperties: false
      patternProperties:
        '^(secret|spelled|difficulty|seed|warnings|count|solutions|truncated|complete|method|examined|conflict|conflict_rules|fixes|steps|redundant|redundant_rules)$':
          description: A member of a reply. It is ignored beside `puzzle`, and refused without it.
      properties:
        clues: {$ref: '#/components/schemas/Clues'}
        guesses:
          description: Each has exactly one symbol in its place.
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/GuessOrNames'}
        text: {$ref: '#/components/schemas/PuzzleText'}
        language: {$ref: '#/components/schemas/Language'}
        reading: {$ref: '#/components/schemas/ReadingField'}
        strict: {$ref: '#/components/schemas/Strict'}
        legend: {$ref: '#/components/schemas/Legend'}
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        puzzle: {$ref: '#/components/schemas/WrappedPuzzle'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinExplainReply:
      type: object
      required: [steps, difficulty, redundant, redundant_rules, count, puzzle, warnings]
      properties:
        steps:
          description: Empty when no code fits, or when nothing can be known.
          type: array
          items: {$ref: '#/components/schemas/ExplanationStep'}
        difficulty:
          description: That of the hardest step. Null when no code fits.
          oneOf:
            - $ref: '#/components/schemas/Difficulty'
            - type: 'null'
        redundant:
          description: The clues that can each be dropped without changing the solutions.
          type: array
          items: {type: integer, minimum: 0}
        redundant_rules:
          description: The same for the top-level rules.
          type: array
          items: {type: integer, minimum: 0}
        count: {$ref: '#/components/schemas/Big'}
        conflict: {$ref: '#/components/schemas/Conflict'}
        conflict_rules: {$ref: '#/components/schemas/ConflictRules'}
        puzzle: {$ref: '#/components/schemas/Puzzle'}
        reading: {$ref: '#/components/schemas/Reading'}
        language: {$ref: '#/components/schemas/TextLanguage'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    ExplanationStep:
      description: |
        It follows from its `clues` and `rules`, the puzzle's `distinct`, and the knowledge before it.
        A top-level `one_of` is the dictionary: it is always at hand, and never cited.
      type: object
      required: [technique, clues, rules, text, nudge, conclusion, reasons, positions, present]
      properties:
        technique:
          description: One clue or rule, or none; two together; or a supposition that fails.
          type: string
          enum: [single_clue, clue_pair, case_split]
        clues:
          description: The ascending indexes of the clues that it uses.
          type: array
          items: {type: integer, minimum: 0}
        rules:
          description: The ascending indexes of the top-level rules that it uses.
          type: array
          items: {type: integer, minimum: 0}
        text: {type: string, description: 'The reasoning, in `reply_language`.'}
        nudge: {type: string, description: 'Where to look, without what follows.'}
        conclusion: {type: string, description: 'What follows, without why.'}
        reasons:
          description: The sentences that, joined by spaces, are its `text`.
          type: array
          items:
            type: object
            required: [text, depth]
            properties:
              text: {type: string}
              depth: {type: integer, minimum: 0, description: The suppositions that are open.}
        positions:
          description: The symbols that each position may still hold after it.
          type: array
          items: {type: string}
        present: {type: string, description: The symbols known to be in the code after it.}
    PinSheetRequest:
      description: Give one of `clues`, `guesses` and `text`, or none for a puzzle without clues.
      type: object
      additionalProperties: false
      patternProperties:
        '^(secret|spelled|difficulty|seed|warnings|count|solutions|truncated|complete|method|examined|conflict|conflict_rules|fixes|steps|redundant|redundant_rules)$':
          description: A member of a reply. It is ignored beside `puzzle`, and refused without it.
      properties:
        clues: {$ref: '#/components/schemas/Clues'}
        guesses:
          description: Each has exactly one symbol in its place.
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/GuessOrNames'}
        text: {$ref: '#/components/schemas/PuzzleText'}
        language:
          $ref: '#/components/schemas/Language'
          description: Of the sheet; the default is `en`. That of `text` is found from its words.
        reading: {$ref: '#/components/schemas/ReadingField'}
        strict: {$ref: '#/components/schemas/Strict'}
        legend: {$ref: '#/components/schemas/Legend'}
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        puzzle: {$ref: '#/components/schemas/WrappedPuzzle'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinSheetReply:
      type: object
      required: [text, warnings]
      properties:
        text:
          description: The sheet to print. `solve` reads it back unaided.
          type: string
        reading: {$ref: '#/components/schemas/Reading'}
        language: {$ref: '#/components/schemas/TextLanguage'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PinHintRequest:
      description: Give one of `clues`, `guesses` and `text`, or none for the opening guess.
      type: object
      additionalProperties: false
      patternProperties:
        '^(secret|spelled|difficulty|seed|warnings|count|solutions|truncated|complete|method|examined|conflict|conflict_rules|fixes|steps|redundant|redundant_rules)$':
          description: A member of a reply. It is ignored beside `puzzle`, and refused without it.
      properties:
        clues: {$ref: '#/components/schemas/Clues'}
        guesses:
          description: Each has exactly one symbol in its place.
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/GuessOrNames'}
        text: {$ref: '#/components/schemas/PuzzleText'}
        language: {$ref: '#/components/schemas/Language'}
        reading: {$ref: '#/components/schemas/ReadingField'}
        strict: {$ref: '#/components/schemas/Strict'}
        legend: {$ref: '#/components/schemas/Legend'}
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        strategy: {$ref: '#/components/schemas/Strategy'}
        feedback_type: {$ref: '#/components/schemas/FeedbackType'}
        consistent_only: {$ref: '#/components/schemas/ConsistentOnly'}
        hard_mode: {$ref: '#/components/schemas/HardMode'}
        guess_rules: {$ref: '#/components/schemas/GuessRules'}
        max_guesses: {$ref: '#/components/schemas/MaxGuesses'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        puzzle: {$ref: '#/components/schemas/WrappedPuzzle'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinHintReply:
      description: A figure that is not known exactly is null.
      type: object
      required:
        [guess, possible, remaining, largest_partition, expected_remaining, partitions, complete,
         total_guesses, warnings]
      properties:
        guess:
          description: Null when no code fits, or the budget ended before any guess was found.
          type: [string, 'null']
        possible: {type: boolean, description: The guess could be the secret.}
        remaining:
          description: The codes that fit the clues.
          oneOf:
            - $ref: '#/components/schemas/Big'
            - type: 'null'
        largest_partition:
          description: The most codes that can remain after the guess.
          type: [integer, 'null']
        expected_remaining:
          description: The mean that remain, over equally likely secrets. A win counts as 1.
          type: [number, 'null']
        partitions:
          description: Each feedback that the guess can get, and how many codes give it.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Partition'}
        complete:
          description: False when not every guess could be weighed, or `optimal` has no proof.
          type: boolean
        total_guesses:
          description: |
            For `optimal`, once complete: over the remaining secrets, counting this guess.
          type: [integer, 'null']
        conflict: {$ref: '#/components/schemas/Conflict'}
        conflict_rules: {$ref: '#/components/schemas/ConflictRules'}
        fixes: {$ref: '#/components/schemas/Fixes'}
        spelled:
          description: With a `legend`, the guess as a list of names.
          oneOf:
            - $ref: '#/components/schemas/Spelled'
            - type: 'null'
        reading: {$ref: '#/components/schemas/Reading'}
        language: {$ref: '#/components/schemas/TextLanguage'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PinReviewReply:
      type: object
      required: [turns, complete, warnings]
      properties:
        turns: {type: array, items: {$ref: '#/components/schemas/ReviewedTurn'}}
        complete:
          description: False when turns are missing, or a turn's hint is not complete.
          type: boolean
        reading: {$ref: '#/components/schemas/Reading'}
        language: {$ref: '#/components/schemas/TextLanguage'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    ReviewedTurn:
      description: The figures are as in a hint, and null when no code is left or over 2^20 are.
      type: object
      required: [guess, before, after, largest_partition, expected_remaining, best]
      properties:
        guess: {type: string}
        spelled: {$ref: '#/components/schemas/Spelled'}
        before: {$ref: '#/components/schemas/Big', description: The codes that fit the earlier clues.}
        after: {$ref: '#/components/schemas/Big', description: Those that fit this one too.}
        largest_partition: {type: [integer, 'null']}
        expected_remaining: {type: [number, 'null']}
        best:
          description: The hint for the earlier clues.
          type: object
          required: [guess, largest_partition, expected_remaining]
          properties:
            guess: {type: [string, 'null']}
            spelled:
              oneOf:
                - $ref: '#/components/schemas/Spelled'
                - type: 'null'
            largest_partition: {type: [integer, 'null']}
            expected_remaining: {type: [number, 'null']}
    Partition:
      type: object
      required: [feedback, size]
      properties:
        feedback: {$ref: '#/components/schemas/Feedback'}
        size: {type: integer, minimum: 1}
    PinStrategyRequest:
      type: object
      additionalProperties: false
      properties:
        length: {$ref: '#/components/schemas/PinLength'}
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        distinct: {$ref: '#/components/schemas/Distinct'}
        rules: {$ref: '#/components/schemas/Rules'}
        strategy: {$ref: '#/components/schemas/Strategy'}
        feedback_type: {$ref: '#/components/schemas/FeedbackType'}
        consistent_only: {$ref: '#/components/schemas/ConsistentOnly'}
        hard_mode: {$ref: '#/components/schemas/HardMode'}
        guess_rules: {$ref: '#/components/schemas/GuessRules'}
        max_guesses: {$ref: '#/components/schemas/MaxGuesses'}
        first_guess:
          $ref: '#/components/schemas/GuessOrNames'
          description: The opening, which also sets the default `length`. It need obey no rule.
        tree: {$ref: '#/components/schemas/WantTree'}
        legend: {$ref: '#/components/schemas/Legend'}
        words: {$ref: '#/components/schemas/SecretWords'}
        guess_words: {$ref: '#/components/schemas/GuessWords'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PinStrategyReply:
      type: object
      required: [first_guess, total_guesses, max_guesses, average, by_turn, complete, warnings]
      properties:
        first_guess: {$ref: '#/components/schemas/Code'}
        spelled:
          $ref: '#/components/schemas/Spelled'
          description: With a `legend`, the first guess as a list of names.
        total_guesses: {type: integer, description: 'Over all secrets, with each winning guess.'}
        max_guesses: {type: integer, description: The guesses in the longest game.}
        average: {type: number, description: The mean guesses in a game.}
        by_turn:
          description: The games won on turn 1, 2 and so on.
          type: array
          items: {type: integer, minimum: 0}
        complete: {type: boolean, description: False only when `optimal` has no proof.}
        lower_bound:
          description: For `optimal`. No strategy has a lower total. Once complete, it is `total_guesses`.
          type: integer
        tree: {$ref: '#/components/schemas/Move'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    Move:
      description: A guess, and the next move after each feedback. A win has no branch.
      type: object
      required: [guess, branches]
      properties:
        guess: {$ref: '#/components/schemas/Code'}
        branches:
          type: array
          items:
            type: object
            required: [feedback, next]
            properties:
              feedback: {$ref: '#/components/schemas/Feedback'}
              next: {$ref: '#/components/schemas/Move'}

    # Passwords

    Range:
      description: |
        Inclusive, with up to 10,000 digits; one figure stands for both bounds. It holds numbers
        without leading zeros, or fixed-width codes when the bounds are equally wide and one
        starts with 0. `min` defaults to 0.
      oneOf:
        - type: object
          additionalProperties: false
          required: [max]
          properties:
            min: {$ref: '#/components/schemas/BigInput'}
            max: {$ref: '#/components/schemas/BigInput'}
        - $ref: '#/components/schemas/BigInput'
    RangeText:
      description: A range such as `172930-683082`.
      type: string
    PasswordsSolveRequest:
      description: Give `range` or `text`.
      type: object
      additionalProperties: false
      properties:
        range: {$ref: '#/components/schemas/Range'}
        text: {$ref: '#/components/schemas/RangeText'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsSolveReply:
      type: object
      required: [part1, part2, warnings]
      properties:
        part1: {$ref: '#/components/schemas/Big'}
        part2: {$ref: '#/components/schemas/Big'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    CodeLength:
      description: |
        Inclusive bounds on the length, or one integer for both. Codes may start with 0. `max` is
        needed, except beside a `pattern` or `passwordrules` that has a longest code or is in `check`.
      oneOf:
        - {type: integer, minimum: 1, maximum: 10000}
        - type: object
          additionalProperties: false
          properties:
            min: {type: integer, minimum: 1, maximum: 10000, default: 1}
            max: {type: integer, minimum: 1, maximum: 10000}
    Pattern:
      description: |
        A regular expression, which a code matches in full, in printable ASCII. It has literals,
        `\` escapes, `.`, classes with ranges and `^`, `\d \w \s \D \W \S`, groups (also `(?:`), `|`,
        `* + ? {m} {m,} {m,n}` (also lazy), `^` first and `$` last, and lookaheads `(?=` and `(?!` at
        the very start, in which `$` may end any alternative. `^` may follow them, and `(?i)` before
        all ignores case. All else is `invalid_field`, with `column`.
        The empty code is never in a domain.
      type: string
      examples: ['SALE-[A-Z2-9]{4}-[A-Z2-9]{4}']
    PasswordRules:
      description: |
        A site's policy, in the syntax of the HTML attribute. Required classes are allowed, no class
        at all allows printable ASCII, `special` includes the space, and `max-consecutive` bounds
        runs of one symbol. `unicode` is taken as printable ASCII, and symbols outside ASCII are
        dropped, both with the warning `ascii_only`. A broken string is `invalid_field`, with `column`.
      type: string
      examples: ['minlength: 8; maxlength: 16; required: lower; required: digit; allowed: [-_];']
    MinDistance:
      description: No new code differs in fewer positions from another of its length, new or excluded.
      type: integer
      minimum: 1
    UniquePrefix:
      description: |
        No new code shares this many first symbols with another, new or excluded. A shorter code
        counts whole.
      type: integer
      minimum: 1
    PrefixFree:
      description: No new code starts with another, new or excluded, or is the start of one.
      type: boolean
      default: false
    Breakdown:
      description: Add `without` and `positions` to the reply.
      type: boolean
      default: false
    Distance:
      description: The most slips between `code` and a result.
      type: integer
      minimum: 1
      maximum: 3
      default: 1
    Normalize:
      description: |
        A code outside the domain is replaced by the one code of the domain that folds alike. To
        fold a code is to drop white space and `-`, ignore case, and take `O` as `0`, and `I` and
        `L` as `1`.
      type: boolean
      default: false
    Normalized:
      description: |
        With `normalize`, the code that was judged. Null if the code is outside the domain, and no
        code of the domain folds alike or several do: it is then judged as it was sent.
      type: [string, 'null']
    IgnoreCase:
      description: A letter of a word stands for both its cases.
      type: boolean
      default: false
    Offset:
      $ref: '#/components/schemas/BigInput'
      description: The valid codes to skip.
      default: 0
    Size:
      description: The number of codes.
      type: integer
      minimum: 0
      maximum: 1000000
      default: 1
    Codes:
      description: Strings only, since 42 would not stand for `0042`.
      type: array
      maxItems: 500000
      items: {type: string}
    Symbols:
      description: Printable ASCII symbols, each written out, or a list with ranges.
      oneOf:
        - {type: string, pattern: '^[ -~]*$'}
        - $ref: '#/components/schemas/SymbolList'
    Words:
      description: A request's rules hold up to 100,000 words between them. None may be empty.
      type: array
      maxItems: 100000
      items: {type: string, pattern: '^[ -~]+$'}
    Steps:
      description: |
        A step is the ASCII difference. A non-zero one exists only between two digits, two
        lower-case or two upper-case letters. `any` includes 0.
      oneOf:
        - {type: array, maxItems: 256, items: {type: integer}}
        - {type: string, const: any}
    Modulus:
      description: At least 1, with up to 18 digits. Past 15 digits it has to be a string.
      oneOf:
        - {type: integer, minimum: 1, maximum: 999999999999999}
        - {type: string, pattern: '^0*[1-9][0-9]*$', maxLength: 18}
    RuleId:
      description: A label that `check` repeats when this top-level rule fails.
      type: string
    RuleText:
      description: A sentence for people. It is ignored.
      type: string
    Rules:
      description: A request holds up to 256 rules, nested ones included. Top-level ones must all hold.
      type: array
      maxItems: 256
      items: {$ref: '#/components/schemas/Rule'}
    Rule:
      description: An object with one rule's key, and an optional `id` and `text`.
      oneOf:
        - $ref: '#/components/schemas/OrderRule'
        - $ref: '#/components/schemas/RunRule'
        - $ref: '#/components/schemas/MaxRunRule'
        - $ref: '#/components/schemas/StepsRule'
        - $ref: '#/components/schemas/SequenceRule'
        - $ref: '#/components/schemas/DistinctRule'
        - $ref: '#/components/schemas/MaxRepeatsRule'
        - $ref: '#/components/schemas/CountRule'
        - $ref: '#/components/schemas/SumRule'
        - $ref: '#/components/schemas/BalancedRule'
        - $ref: '#/components/schemas/MultipleOfRule'
        - $ref: '#/components/schemas/WhereRule'
        - $ref: '#/components/schemas/AtRule'
        - $ref: '#/components/schemas/OneOfRule'
        - $ref: '#/components/schemas/StartsWithRule'
        - $ref: '#/components/schemas/EndsWithRule'
        - $ref: '#/components/schemas/ContainsRule'
        - $ref: '#/components/schemas/MatchesRule'
        - $ref: '#/components/schemas/PalindromeRule'
        - $ref: '#/components/schemas/PeriodicRule'
        - $ref: '#/components/schemas/DateRule'
        - $ref: '#/components/schemas/CheckDigitRule'
        - $ref: '#/components/schemas/AllRule'
        - $ref: '#/components/schemas/AnyRule'
        - $ref: '#/components/schemas/NotRule'
    OrderRule:
      description: The symbols go this way, by ASCII.
      type: object
      additionalProperties: false
      required: [order]
      examples: [{order: non_decreasing}]
      properties:
        order: {type: string, enum: [non_decreasing, increasing, non_increasing, decreasing]}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    RunRule:
      description: Some maximal run of one symbol has such a length.
      type: object
      additionalProperties: false
      required: [run]
      examples: [{run: 2}, {run: {min: 2}}]
      properties:
        run: {$ref: '#/components/schemas/Bounds'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    MaxRunRule:
      description: No symbol stands more than this many times in a row.
      type: object
      additionalProperties: false
      required: [max_run]
      examples: [{max_run: 2, id: runs}]
      properties:
        max_run: {type: integer, minimum: 0}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    StepsRule:
      description: Each symbol is a listed step from the one before.
      type: object
      additionalProperties: false
      required: [steps]
      examples: [{steps: [-1, 1]}]
      properties:
        steps: {$ref: '#/components/schemas/Steps'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    SequenceRule:
      description: Somewhere, `length` symbols in a row go by one constant listed step.
      type: object
      additionalProperties: false
      required: [sequence]
      examples: [{sequence: {length: 3}}, {sequence: {length: whole, steps: any, wrap: true}}]
      properties:
        sequence:
          type: object
          additionalProperties: false
          required: [length]
          properties:
            length:
              oneOf:
                - {type: integer, minimum: 2}
                - {type: string, const: whole}
            steps:
              $ref: '#/components/schemas/Steps'
              default: [-1, 1]
            wrap: {type: boolean, default: false, description: Takes digits modulo 10.}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    DistinctRule:
      description: The code holds this many different symbols. `true` means that all differ, and `false` that not all do.
      type: object
      additionalProperties: false
      required: [distinct]
      examples: [{distinct: true}, {distinct: {min: 3}}]
      properties:
        distinct:
          oneOf:
            - $ref: '#/components/schemas/Bounds'
            - {type: boolean}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    MaxRepeatsRule:
      description: No symbol occurs more than this many times.
      type: object
      additionalProperties: false
      required: [max_repeats]
      examples: [{max_repeats: 2}]
      properties:
        max_repeats: {type: integer, minimum: 0}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    CountRule:
      description: This many positions hold one of the symbols in `of`.
      type: object
      additionalProperties: false
      required: [count]
      examples: [{count: {of: '13579', min: 1, max: 2}}]
      properties:
        count:
          type: object
          additionalProperties: false
          required: [of]
          properties:
            of: {$ref: '#/components/schemas/Symbols'}
            min: {type: integer, minimum: 0}
            max: {type: integer, minimum: 0}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    SumRule:
      description: The digit sum is within bounds. Needs an alphabet of digits.
      type: object
      additionalProperties: false
      required: [sum]
      examples: [{sum: 10}, {sum: {max: 9, window: 2}}]
      properties:
        sum:
          oneOf:
            - {type: integer, minimum: 0}
            - type: object
              additionalProperties: false
              properties:
                min: {type: integer, minimum: 0}
                max: {type: integer, minimum: 0}
                multiple_of: {$ref: '#/components/schemas/Modulus'}
                window:
                  description: Tests every stretch this long, in place of the whole code.
                  type: integer
                  minimum: 1
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    BalancedRule:
      description: The halves have equal digit sums, without a middle digit; or with `false`, not. Needs digits.
      type: object
      additionalProperties: false
      required: [balanced]
      examples: [{balanced: true}]
      properties:
        balanced: {type: boolean}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    MultipleOfRule:
      description: The code, as a decimal number, is a multiple of this. Needs digits.
      type: object
      additionalProperties: false
      required: [multiple_of]
      examples: [{multiple_of: 7}]
      properties:
        multiple_of: {$ref: '#/components/schemas/Modulus'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    WhereRule:
      description: |
        A condition in exact arithmetic. Needs digits. `A` to `Z` are the first 26 digits, and run
        together they spell a number. The other values are `digit(i)`, `number`, `reversed`, `sum`,
        `product`, `smallest`, `largest`, `length` and `count(x)`, joined by `+ - * / % ^`, `abs`,
        `min` and `max`. Conditions are comparisons, which chain, and `even`, `odd`, `prime`,
        `square` and `cube`, joined by `not`, `and` and `or`. One that divides by zero or names a
        position that the code lacks is false. Bad syntax is `invalid_field` with a `column`.
      type: object
      additionalProperties: false
      required: [where]
      examples: [{where: B = 2 * A}, {where: square(CD) and sum = 16}]
      properties:
        where: {type: string, maxLength: 1000}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    AtRule:
      description: The position exists and holds one of the symbols in `of`.
      type: object
      additionalProperties: false
      required: [at]
      examples: [{at: {position: -1, of: '135'}}]
      properties:
        at:
          type: object
          additionalProperties: false
          required: [position, of]
          properties:
            position: {type: integer, description: 'From 0, or from -1 at the end.'}
            of: {$ref: '#/components/schemas/Symbols'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    OneOfRule:
      description: The code is one of the words.
      type: object
      additionalProperties: false
      required: [one_of]
      examples: [{one_of: ['1234', '0000']}]
      properties:
        one_of: {$ref: '#/components/schemas/Words'}
        ignore_case: {$ref: '#/components/schemas/IgnoreCase'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    StartsWithRule:
      description: The code starts with one of the words.
      type: object
      additionalProperties: false
      required: [starts_with]
      examples: [{starts_with: ['19', '20']}]
      properties:
        starts_with: {$ref: '#/components/schemas/Words'}
        ignore_case: {$ref: '#/components/schemas/IgnoreCase'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    EndsWithRule:
      description: The code ends with one of the words.
      type: object
      additionalProperties: false
      required: [ends_with]
      examples: [{ends_with: ['00']}]
      properties:
        ends_with: {$ref: '#/components/schemas/Words'}
        ignore_case: {$ref: '#/components/schemas/IgnoreCase'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    ContainsRule:
      description: The code holds one of the words.
      type: object
      additionalProperties: false
      required: [contains]
      examples: [{contains: ['13']}]
      properties:
        contains: {$ref: '#/components/schemas/Words'}
        ignore_case: {$ref: '#/components/schemas/IgnoreCase'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    MatchesRule:
      description: The regular expression matches the whole code.
      type: object
      additionalProperties: false
      required: [matches]
      examples: [{matches: '(12|3)+0?'}]
      properties:
        matches: {$ref: '#/components/schemas/Pattern'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    PalindromeRule:
      description: The code reads the same backwards; or with `false`, not.
      type: object
      additionalProperties: false
      required: [palindrome]
      examples: [{palindrome: false}]
      properties:
        palindrome: {type: boolean}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    PeriodicRule:
      description: The code is a shorter block repeated a whole number of times; or with `false`, not.
      type: object
      additionalProperties: false
      required: [periodic]
      examples: [{periodic: false}]
      properties:
        periodic: {type: boolean}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    DateRule:
      description: |
        The whole code is a date in one of these layouts, each of a day, a month and a year at most.
        `YYYY` is 1900 to 2099. 29 February needs a leap year (for `YY`, a multiple of 4) or no year.
      type: object
      additionalProperties: false
      required: [date]
      examples: [{date: [DDMM, MMDD, YYYY]}]
      properties:
        date: {type: array, maxItems: 256, items: {type: string, pattern: '^(DD|MM|YY)+$'}}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    CheckDigitRule:
      description: |
        The code passes this check, which passes over `-` and spaces and needs at least one other
        symbol. `gtin` has the weights 1, 3, 1, ... from the right, and `mod97` asks for a remainder
        of 1. The other symbols must be digits, except that `luhn` on any other alphabet is Luhn
        mod N: the N symbols take their values in ASCII order, and N must be even. In `check` with
        no domain it is decimal, and any other symbol fails it. On any alphabet, `iban` is ISO 13616's
        check, with no table of countries: two capitals, check digits from 02 to 98, and then
        capitals and digits. `isbn10` takes ten digits, of which the last may be `X`.
      type: object
      additionalProperties: false
      required: [check_digit]
      examples: [{check_digit: luhn}]
      properties:
        check_digit: {type: string, enum: [luhn, verhoeff, damm, gtin, mod97, iban, isbn10]}
        over:
          description: |
            For `luhn`: an even number of different symbols, valued in the order written. All others
            are passed over, so a prefix does not change N.
          type: string
          minLength: 2
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    AllRule:
      description: Every rule holds, as in an empty list.
      type: object
      additionalProperties: false
      required: [all]
      examples: [{all: [{distinct: true}, {sum: 10}]}]
      properties:
        all: {$ref: '#/components/schemas/Rules'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    AnyRule:
      description: At least one rule holds.
      type: object
      additionalProperties: false
      required: [any]
      examples: [{any: [{order: increasing}, {order: decreasing}]}]
      properties:
        any: {$ref: '#/components/schemas/Rules'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    NotRule:
      description: The rule fails.
      type: object
      additionalProperties: false
      required: [not]
      examples: [{not: {sequence: {length: 3}}}]
      properties:
        not: {$ref: '#/components/schemas/Rule'}
        id: {$ref: '#/components/schemas/RuleId'}
        text: {$ref: '#/components/schemas/RuleText'}
    PasswordsCountRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        breakdown: {$ref: '#/components/schemas/Breakdown'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsCountReply:
      type: object
      required: [count, total, bits, warnings]
      properties:
        count:
          $ref: '#/components/schemas/Big'
          description: The valid codes.
        total:
          $ref: '#/components/schemas/Big'
          description: The codes in the domain, before `rules`.
        bits:
          description: The base-2 logarithm of `count`, or null when that is 0.
          type: [number, 'null']
        without:
          description: With `breakdown`, for each top-level rule, the count if it alone is dropped.
          type: array
          items: {$ref: '#/components/schemas/Big'}
        positions:
          description: |
            With `breakdown`, for each position from the left, the valid codes that hold each symbol
            there. Zeros are left out.
          type: array
          items:
            type: object
            additionalProperties: {$ref: '#/components/schemas/Big'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PasswordsListRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        offset: {$ref: '#/components/schemas/Offset'}
        limit: {$ref: '#/components/schemas/Limit'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsListReply:
      type: object
      required: [count, codes, next_offset, warnings]
      properties:
        count:
          $ref: '#/components/schemas/Big'
          description: The valid codes, on all pages.
        codes:
          type: array
          items: {$ref: '#/components/schemas/Code'}
        next_offset:
          description: The offset of the next page, or null after the last.
          oneOf:
            - $ref: '#/components/schemas/Big'
            - type: 'null'
        warnings: {$ref: '#/components/schemas/Warnings'}
    Key:
      description: An AES key. It is refused in a query string, and is never in a log or a reply.
      type: string
      pattern: '^([0-9a-fA-F]{32}){1,2}$'
    Tweak:
      description: Any text, such as a campaign or a date. Each gives an unrelated order of the same codes.
      type: string
      default: ''
    ExpectedCount:
      $ref: '#/components/schemas/BigInput'
      description: Another count is `invalid_field`, since a changed policy changes every code.
    From:
      $ref: '#/components/schemas/BigInput'
      description: The first serial.
      default: 0
    Issued:
      $ref: '#/components/schemas/BigInput'
      description: How many codes have been given out. A serial that is not below it is null.
    PasswordsIssueRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      required: [key]
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        key: {$ref: '#/components/schemas/Key'}
        tweak: {$ref: '#/components/schemas/Tweak'}
        expected_count: {$ref: '#/components/schemas/ExpectedCount'}
        from: {$ref: '#/components/schemas/From'}
        size: {$ref: '#/components/schemas/Size'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsIssueReply:
      type: object
      required: [codes, count, next, warnings]
      properties:
        codes:
          type: array
          items: {$ref: '#/components/schemas/Code'}
        count:
          $ref: '#/components/schemas/Big'
          description: The valid codes, and so the serials.
        next:
          description: The next serial, or null after the last.
          oneOf:
            - $ref: '#/components/schemas/Big'
            - type: 'null'
        warnings: {$ref: '#/components/schemas/Warnings'}
    PasswordsIdentifyRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      required: [key, codes]
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        key: {$ref: '#/components/schemas/Key'}
        tweak: {$ref: '#/components/schemas/Tweak'}
        expected_count: {$ref: '#/components/schemas/ExpectedCount'}
        codes:
          description: The codes to identify.
          type: array
          items: {type: string}
        issued: {$ref: '#/components/schemas/Issued'}
        normalize: {$ref: '#/components/schemas/Normalize'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsIdentifyReply:
      type: object
      required: [count, results, warnings]
      properties:
        count:
          $ref: '#/components/schemas/Big'
          description: The valid codes, and so the serials.
        results:
          type: array
          items:
            type: object
            required: [code, serial]
            properties:
              code: {type: string}
              normalized: {$ref: '#/components/schemas/Normalized'}
              serial:
                description: Null if the code is not valid, or its serial is not below `issued`.
                oneOf:
                  - $ref: '#/components/schemas/Big'
                  - type: 'null'
        warnings: {$ref: '#/components/schemas/Warnings'}
    PasswordsRankRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      required: [code]
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        code: {$ref: '#/components/schemas/Code'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsRankReply:
      type: object
      required: [rank, valid, warnings]
      properties:
        rank:
          $ref: '#/components/schemas/Big'
          description: The valid codes before this one.
        valid: {type: boolean, description: The code is in the domain and obeys the rules.}
        warnings: {$ref: '#/components/schemas/Warnings'}
    PasswordsSampleRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        size: {$ref: '#/components/schemas/Size'}
        exclude:
          $ref: '#/components/schemas/Codes'
          description: The codes in use.
        min_distance: {$ref: '#/components/schemas/MinDistance'}
        unique_prefix: {$ref: '#/components/schemas/UniquePrefix'}
        prefix_free: {$ref: '#/components/schemas/PrefixFree'}
        seed: {$ref: '#/components/schemas/Seed'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsSampleReply:
      type: object
      required: [codes, available, warnings]
      properties:
        codes:
          type: array
          items: {$ref: '#/components/schemas/Code'}
        available:
          description: |
            The codes valid and not excluded before the draw, however near each other. Null if they
            were not counted.
          oneOf:
            - $ref: '#/components/schemas/Big'
            - type: 'null'
        warnings: {$ref: '#/components/schemas/Warnings'}
    PasswordsCheckRequest:
      description: Give a domain as for `count`, or none.
      type: object
      additionalProperties: false
      required: [codes]
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        codes: {$ref: '#/components/schemas/Codes'}
        exclude:
          $ref: '#/components/schemas/Codes'
          description: The codes in use.
        normalize: {$ref: '#/components/schemas/Normalize'}
        min_distance: {$ref: '#/components/schemas/MinDistance'}
        unique_prefix: {$ref: '#/components/schemas/UniquePrefix'}
        prefix_free: {$ref: '#/components/schemas/PrefixFree'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsCheckReply:
      type: object
      required: [results, warnings]
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/CheckResult'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    CheckResult:
      type: object
      required: [code, valid, failed]
      properties:
        code: {type: string}
        normalized: {$ref: '#/components/schemas/Normalized'}
        valid: {type: boolean}
        failed:
          description: |
            In the order `/alphabet`, `/pattern` or `/passwordrules` (once for each demand); `/length`
            or `/range`; `/rules/N`; `/exclude`; `/min_distance`; `/unique_prefix`; `/prefix_free`.
          type: array
          items: {$ref: '#/components/schemas/CheckFailure'}
    CheckFailure:
      type: object
      required: [pointer, detail, message, arguments]
      properties:
        pointer: {type: string, description: A JSON Pointer to the field that the code fails.}
        detail: {type: string, description: 'A sentence for the person who typed the code, in `reply_language`.'}
        message: {$ref: '#/components/schemas/MessageId'}
        arguments: {$ref: '#/components/schemas/MessageArguments'}
        id: {$ref: '#/components/schemas/RuleId'}

    # Scratchcards

    PasswordsNearRequest:
      description: Give `length`, `range`, `pattern` or `passwordrules`. `length` may narrow the last two.
      type: object
      additionalProperties: false
      required: [code]
      properties:
        alphabet: {$ref: '#/components/schemas/Alphabet'}
        length: {$ref: '#/components/schemas/CodeLength'}
        range: {$ref: '#/components/schemas/Range'}
        pattern: {$ref: '#/components/schemas/Pattern'}
        passwordrules: {$ref: '#/components/schemas/PasswordRules'}
        rules: {$ref: '#/components/schemas/Rules'}
        code: {type: string, description: 'The code as it was typed, which may be any text.'}
        distance: {$ref: '#/components/schemas/Distance'}
        limit: {$ref: '#/components/schemas/Limit'}
        normalize: {$ref: '#/components/schemas/Normalize'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    PasswordsNearReply:
      type: object
      required: [count, truncated, results, warnings]
      properties:
        normalized: {$ref: '#/components/schemas/Normalized'}
        count:
          $ref: '#/components/schemas/Big'
          description: The valid codes within `distance`.
        truncated: {type: boolean, description: There are more than `limit`.}
        results:
          description: Nearest first, and then in the order of `list`.
          type: array
          items: {$ref: '#/components/schemas/Neighbour'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    Neighbour:
      type: object
      required: [code, distance]
      properties:
        code: {$ref: '#/components/schemas/Code'}
        distance: {type: integer, minimum: 0, maximum: 3}
        normalized: {$ref: '#/components/schemas/Normalized'}
    CardNumbers:
      type: array
      items: {type: integer, minimum: 0, maximum: 4294967295}
    Card:
      type: object
      additionalProperties: false
      required: [winning, numbers]
      properties:
        id:
          description: The default is the previous id plus one, or 1 for the first card.
          type: integer
          minimum: 0
        winning: {$ref: '#/components/schemas/CardNumbers'}
        numbers: {$ref: '#/components/schemas/CardNumbers'}
    CardResult:
      type: object
      required: [id, matches, points, copies]
      properties:
        id: {type: integer}
        matches:
          $ref: '#/components/schemas/CardNumbers'
          description: The held numbers that win, in order.
        points: {$ref: '#/components/schemas/Big'}
        copies:
          $ref: '#/components/schemas/Big'
          description: How many of this card there are in the end, the original included.
    CardsText:
      description: 'Cards such as `Card 1: 5 7 9 | 9 2 5`, with the winning numbers first.'
      type: string
    Details:
      description: Adds each card's matches, points and copies to the reply.
      type: boolean
      default: false
    ScratchcardsSolveRequest:
      description: Give `cards` or `text`.
      type: object
      additionalProperties: false
      properties:
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        text: {$ref: '#/components/schemas/CardsText'}
        details: {$ref: '#/components/schemas/Details'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    ScratchcardsSolveReply:
      type: object
      required: [part1, part2, card_count, warnings]
      properties:
        part1:
          $ref: '#/components/schemas/Big'
          description: The points of the cards given.
        part2:
          $ref: '#/components/schemas/Big'
          description: The number of cards after all copies.
        card_count: {type: integer, description: The number of cards given.}
        cards:
          description: Only with `details`.
          type: array
          items: {$ref: '#/components/schemas/CardResult'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    CardCount: {description: The cards in the pile., type: integer, minimum: 1, default: 200}
    WinningCount: {description: The winning numbers on a card., type: integer, minimum: 0, default: 10}
    NumberCount: {description: The held numbers on a card., type: integer, minimum: 0, default: 25}
    MaxNumber:
      description: Numbers run from 1 to this.
      type: integer
      minimum: 1
      maximum: 4294967295
      default: 99
    ScratchcardsGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        card_count: {$ref: '#/components/schemas/CardCount'}
        winning_count: {$ref: '#/components/schemas/WinningCount'}
        number_count: {$ref: '#/components/schemas/NumberCount'}
        max_number: {$ref: '#/components/schemas/MaxNumber'}
        seed: {$ref: '#/components/schemas/Seed'}
        reply_language: {$ref: '#/components/schemas/ReplyLanguage'}
        time_limit_ms: {$ref: '#/components/schemas/TimeLimit'}
        format: {$ref: '#/components/schemas/Format'}
    ScratchcardsGenerateReply:
      type: object
      required: [text, part1, part2, seed, warnings]
      properties:
        text: {$ref: '#/components/schemas/CardsText'}
        part1: {$ref: '#/components/schemas/Big'}
        part2: {$ref: '#/components/schemas/Big'}
        seed: {type: string, description: 'The seed given, or the one that the server picked.'}
        warnings: {$ref: '#/components/schemas/Warnings'}

    # The service

    Info:
      type: object
      required: [version, isa, limits, word_lists]
      properties:
        word_lists: {type: array, items: {$ref: '#/components/schemas/WordListName'}}
        version: {type: string}
        isa:
          description: The instruction set in use, which `--isa` sets. It changes only the speed.
          type: string
          enum: [scalar, portable, avx2, avx512]
        limits:
          description: Each is set by a flag, such as `--max-body` for `max_body`. Sizes are bytes.
          type: object
          additionalProperties: {type: integer}
