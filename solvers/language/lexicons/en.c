// English.
#include "solvers/language/language.h"

static const Entry ENTRIES[] = {
    {C_COUNT, 0,
     "zero zeros zeroes nought nil / one single just-the-one / two twos pair couple / three "
     "threes / four fours / five fives / six sixes / seven sevens / eight eights / nine nines "
     "/ ten / eleven / twelve / thirteen / fourteen / fifteen / sixteen / seventeen / eighteen "
     "/ nineteen / twenty / twenty-one / twenty-two / twenty-three / twenty-four / twenty-five "
     "/ twenty-six / twenty-seven / twenty-eight / twenty-nine / thirty"},
    {C_A, 0, "a an"},
    {C_THE, 0, "the"},
    {C_IT, 0, "it it's"},
    {C_OWN, 0, "its their own its-own their-own"},
    {C_OF, 0, "of"},
    {C_OF_THEM, 0, "them of-them of-these of-those of-which these those including among-them"},
    {C_IN, 0, "in at on into within inside among part-of somewhere-in anywhere-in"},
    {C_OUT, 0, "out outta"},
    {C_WITH, 0, "with"},
    {C_IS, 1, "is was equals must-be has-to-be will-be"},
    {C_IS, 0,
     "are were be been being am re sits sit sat sitting stands stand standing goes go lands "
     "land landed occupies occupy seems"},
    {C_HAS, 0,
     "has have had having contain contains containing contained include includes holds hold "
     "got there's there-is there-are there-was there-were consists features takes needs "
     "requires opens"},
    {C_NOT, 0,
     "not never nor isn't isnt aren't arent wasn't wasnt weren't werent don't dont doesn't "
     "doesnt didn't didnt can't cant cannot won't wont mustn't shouldn't couldn't haven't "
     "hasn't ain't non forbidden disallowed prohibited banned false not-once"},
    {C_AND, 0, "and while whereas plus as-well-as"},
    {C_BUT, 0, "but yet though although however albeit tho"},
    {C_OR, 0, "or"},
    {C_IF, 0, "if unless whenever"},
    {C_NONE, 0,
     "no none nothing neither without nada zilch nope not-any no-one not-a-single not-even-one"},
    {C_ALL, 0, "all everything every entire whole"},
    {C_EACH, 0, "each apiece per"},
    {C_BOTH, 0, "both"},
    {C_OTHER, 0, "other another else additional further extra"},
    {C_REST, 0, "others rest remaining remainder-of-the"},
    {C_ONLY, 0, "only just solely merely exclusively entirely alone nothing-but"},
    {C_EXACTLY, 0, "exactly precisely strictly"},
    {C_LEAST, 0,
     "at-least minimum min no-fewer-than no-less-than not-less-than greater-than-or-equal-to"},
    {C_LEAST, 1, "or-more or-higher or-greater or-above or-larger"},
    {C_MOST, 0, "at-most maximum max no-more-than not-more-than up-to less-than-or-equal-to"},
    {C_MOST, 1, "or-less or-fewer or-lower or-below or-smaller"},
    {C_MORE, 0, "more greater larger bigger higher above over exceeds exceed more-than"},
    {C_LESS, 0, "less fewer smaller lower under less-than below"},
    {C_TOTAL, 0, "total in-total overall altogether in-all regardless-of-position in-any-position"},
    {C_DIGIT, 0, "digit numeral figure value no. num"},
    {C_DIGIT, NOUN_SYMBOL, "symbol letter character char peg counter bead marble piece tile item"},
    {C_DIGIT, NOUN_COLOUR, "colour color"},
    {C_DIGITS, 0,
     "digits numbers numerals figures values nos. nos nums ones wheels dials tumblers rings "
     "buttons keys"},
    {C_DIGITS, NOUN_SYMBOL,
     "symbols letters characters chars pegs pins alphabet counters beads marbles pieces tiles "
     "items"},
    {C_DIGITS, NOUN_COLOUR, "colours colors palette"},
    {C_NUMBER, 0, "number"},
    {C_CODE, 0,
     "code codes pin secret password passcode passkey combination combo key keycode word "
     "sequence string target hidden-row"},
    {C_ANSWER, 0, "answer solution"},
    {C_LOCK, 0,
     "lock locks padlock safe vault locker keypad door suitcase briefcase chest box wheel dial "
     "ring"},
    {C_EVERY_GUESS, 0,
     "each-guess every-guess each-try every-try each-attempt every-attempt each-time "
     "every-time each-row every-row each-line each-of-these each-of-the-following each-of-them "
     "each-of-my each-of-his each-of-her all-guesses all-attempts all-tries in-each-case "
     "each-entry every-one-of"},
    {C_GUESS, 0,
     "guess guessed guessing try tried trying attempt attempted enter entered entering entry "
     "input typed type typing punched dialled dialed keyed played play turn round row move "
     "pitch call called test tested probe query submit submitted step shot playing"},
    {C_GUESS, 1, "guesses tries attempts turns rounds rows moves entries calls inputs"},
    {C_CLUE, 0,
     "clue clues hint hints tip tips note rule rules condition conditions fact statement "
     "statements ps p.s. nb edit update important warning careful bonus"},
    {C_SAY, 0,
     "said says say told tells tell telling shows show showed shown displayed displays display "
     "gave gives give given returned returns reply replied replies response responded result "
     "results feedback score scores scored scoring output outcome reported reports answered "
     "verdict yields yielded got-back came-back reads printed get gets getting received beeped "
     "flashed mark marks marked showing"},
    {C_GOOD, 0,
     "correct right good proper true valid accurate ok okay well correctly rightly properly "
     "perfectly accurately rightful"},
    {C_BAD, 0,
     "wrong incorrect bad invalid improper wrongly incorrectly badly improperly poorly ill mis"},
    {C_PLACE, 0,
     "place places position positions pos posn spot spots slot slots location locations "
     "placement placing hole holes index column columns seat"},
    {C_PLACE, 1, "placed positioned located situated slotted"},
    {C_ORDER, 0, "order ordered"},
    {C_SAME, 0, "same very identical alike equal the-same"},
    {C_DIFFERENT, 0, "different distinct unique differ differs differently unequal"},
    {C_PRESENT, 0,
     "present appear appears appearing occur occurs occurring belong belongs included exist "
     "exists found shares share shared common in-common shows-up show-up turns-up in-there"},
    {C_PRESENT, 1, "match matches matching matched"},
    {C_ABSENT, 0, "absent missing miss misses excluded eliminated ruled-out outs unused lacks"},
    {C_IN_PLACE, 0,
     "exact perfect spot-on dead-on bang-on in-situ where-it-belongs where-they-belong "
     "where-it-should-be where-they-should-be where-it-is where-they-are right-there "
     "full-match full-matches lines-up line-up aligned wellplaced inplace fully-correct "
     "completely-correct exactly-right totally-correct fully-right completely-right"},
    {C_MISPLACED, 0,
     "misplaced mispositioned displaced misaligned mislocated elsewhere partial partials "
     "partially-correct partially partly-right somewhere-else someplace-else moved shifted "
     "near nearly-right close almost half-right needs-to-move need-to-move needs-moving "
     "need-moving has-to-move must-move digit-only number-only colour-only color-only "
     "value-only half-correct partly-correct partially-right almost-right almost-correct"},
    {C_BULL, 0, "bull bulls bullseye bullseyes strike strikes hit hits eat eats fermi dead killed"},
    {C_COW, 0,
     "cow cows cleot cleots ball balls blow blows bite bites pico pica wounded injured "
     "near-miss near-misses pseudo-hit pseudo-hits"},
    {C_BAGELS, 0, "bagels bagel"},
    {C_WIN, 0,
     "you-win you-won winner unlocked access-granted you-got-it that's-it congratulations"},
    {C_COLOUR, 1,
     "black blacks / white whites / red reds / green greens / yellow yellows / grey gray greys "
     "grays / blue blues / orange oranges / purple purples / brown browns / pink / violet / "
     "cyan / magenta / teal / turquoise / gold / silver / indigo / lime / beige / navy / "
     "maroon / olive / aqua"},
    {C_COLOUR, 30,
     "cat / dog / fox / owl / bear / bird / fish / lion / tiger / wolf / frog / rabbit / mouse "
     "/ snake / horse / pig / star / circle / triangle / heart / diamond / moon / sun / apple "
     "/ banana / cherry / grape / lemon / pear / plum"},
    {C_ORDINAL, 1,
     "first leading initial leftmost left-most / second / third / fourth / fifth / sixth / "
     "seventh / eighth / ninth / tenth"},
    {C_ORDINAL, -2,
     "penultimate second-to-last second-last next-to-last / last final rightmost right-most "
     "units trailing"},
    {C_ORDINAL, MIDDLE, "middle centre center central"},
    {C_NTH, 0, "st nd rd th"},
    {C_STARTS, 1,
     "start starts starting begin begins beginning start-with starts-with starting-with "
     "begin-with begins-with beginning-with lead-with leads-with"},
    {C_STARTS, -1, "end ends ending finishes end-with ends-with ending-with finishes-with"},
    {C_LENGTH, 0, "length long"},
    {C_REPEAT, 0,
     "repeat repeats repeated repeating repetition repetitions duplicate duplicates duplicated "
     "dupes dups reuse reused re-used doubles doubled recur recurs"},
    {C_TIMES, 0, "times time x"},
    {C_TIMES, 1, "once / twice / thrice"},
    {C_MAY, 0, "may can allowed allow allows permitted possible fine yes could"},
    {C_NEED, 0, "need necessarily have-to has-to"},
    {C_ADJACENT, 0,
     "adjacent neighbouring neighboring neighbours neighbors consecutive consecutively "
     "next-to-each-other next-to-one-another side-by-side in-a-row back-to-back"},
    {C_PREVIOUS, -1, "previous preceding before-it one-before one-before-it"},
    {C_PREVIOUS, 1, "one-after one-after-it after-it"},
    {C_RISING, 0,
     "ascending increasing rising increase increases ascend rise go-up goes-up "
     "smallest-to-largest smallest-to-biggest lowest-to-highest low-to-high get-bigger "
     "get-larger"},
    {C_RISING, 1, "non-decreasing nondecreasing"},
    {C_FALLING, 0,
     "descending decreasing falling decrease decreases descend go-down goes-down "
     "largest-to-smallest biggest-to-smallest highest-to-lowest high-to-low get-smaller"},
    {C_FALLING, 1, "non-increasing nonincreasing"},
    {C_EVEN, 0, "even evens"},
    {C_ODD, 0, "odd odds"},
    {C_SUM, 0,
     "sum sums summed add adds added add-up adds-up add-up-to adds-up-to adding-up-to sum-to "
     "sums-to sum-up-to totals totalling totaling total-of-the"},
    {C_MULTIPLE, 0, "multiple multiples divisible divides-by evenly-divisible"},
    {C_PALINDROME, 0,
     "palindrome palindromic same-backwards same-forwards-and-backwards "
     "same-backwards-and-forwards same-both-ways"},
    {C_FROM, 0, "from"},
    {C_TO, 0, "for / to through thru"},
    {C_BETWEEN, 0, "between"},
    {C_USES, 0, "use uses used using"},
    {C_AVAILABLE, 0,
     "available chosen picked drawn choose pick range ranges ranging numbered labelled labeled "
     "made-of made-up-of made-from come-in in-play options choices pool carries carry"},
    {C_MEANS, 0,
     "means mean meaning indicates indicate denotes signifies represents stands-for stand-for "
     "legend"},
    {C_HOW_MANY, 0, "how-many number-of count counts counting format counted"},
    {C_UNORDERED, 0,
     "sorted unordered no-particular-order any-order line-up-with tells-you-nothing "
     "order-doesn't-matter order-does-not-matter order-of-the not-positional don't-line-up "
     "which-digit which-ones"},
    {C_POSITIONAL, 0,
     "each-position every-position per-digit per-position per-letter for-each-position "
     "digit-by-digit position-by-position positional"},
    {C_NAMES, 0, "names"},
    {C_ASK, 0,
     "what what's whats who how why find finding crack cracking solve solving solved determine "
     "deduce figure-out work-out figured-out worked-out open opening unlock unlocks decode "
     "break discover identify which-code which-number which-one guess-the can-you could-you "
     "study justify prove"},
    {C_UNIT, 0,
     "points pts views likes upvotes votes comments replies-so-far shares-so-far followers "
     "seconds secs minutes mins hours days weeks months ago left-to-go tries-left guesses-left "
     "attempts-left turns-left tries-remaining guesses-remaining attempts-remaining "
     "remaining-tries remaining-guesses remaining-attempts chances lives candidates "
     "possibilities ms people percent karma streak reputation"},
    {C_PUZZLE, 0,
     "puzzle puzzles riddle riddles teaser brainteaser challenge game games level problem "
     "question exercise quiz mastermind wordle numberle bulls-and-cows moo baseball post "
     "thread"},
    {C_PUZZLE, 1, "page chapter day week room stage version issue episode"},
    {C_CHAT, 0,
     "help please pls plz thanks thank thx ty cheers stuck stumped hello hi hey welcome luck "
     "good-luck fun enjoy tricky hard easy difficult tough impossible genius geniuses forgot "
     "forgotten locked lost anyone anybody someone somebody everyone guys folks friends ideas "
     "idea appreciated spoiler spoilers comment subscribe follow like-and-share share-this "
     "share-with share-your tag posted posting login log-in sign-in sign-up cookies privacy "
     "copyright advertisement sponsored menu home search upvote report permalink read-more "
     "click related todo brute python java prolog program script solver model modelled modeled "
     "homework teacher class school exam interview newspaper magazine book facebook whatsapp "
     "instagram reddit twitter internet online website app escape friend niece nephew daughter "
     "son kid kids wife husband colleague coworker dinner brain logic logical mind minds smart "
     "clever iq daily weekly today today's tonight morning monday tuesday wednesday thursday "
     "friday saturday sunday weekend lol haha omg wow ugh hmm crazy nuts driving headache "
     "give-up so-far here-we-go let's lets ready try-again keep-going keep-trying well-done "
     "nice great awesome classic famous viral popular saw copied copy card sheet transcript "
     "log history board press quit exit loading checking thinking-of computer player opponent "
     "bot denied welcome-to no-idea no-clue of-course all-right right-now cheating calculator "
     "prize reward treasure detective spy agent mission explain explanation reasoning working "
     "show-your drop-your sorry-for new-game game-over can't-even all-rights-reserved one-more "
     "one-answer one-solution unique-solution unique-answer at-first at-last first-time "
     "first-post last-night last-week first-to first-person not-sure-how not-sure-where "
     "where-to-start real-word bump re quote urgent asap team winner-gets"},
    {C_HEDGE, 0,
     "maybe perhaps probably possibly might apparently supposedly allegedly roughly "
     "approximately unsure not-sure i-think i-guess i-believe or-so"},
    {C_RISK, 0,
     "lie lies lied lying liar fake untrue bluff* mistake mistakes mistaken error errors typo "
     "typos miscount* misread misheard misremember* unreliable faulty broken glitch* smudged "
     "illegible unreadable blurry torn faded worn shiny fingerprints swap swapped swapping "
     "switched reverse reversed reversing backwards backward mirror mirrored reflection "
     "upside-down flipped inverted rotated shift changed changes reset new-secret new-code "
     "ignore disregard except apart-from instead off-by actually photo picture image attached "
     "attachment screenshot diagram birthday birth born anniversary age year date clock "
     "address phone-number house-number zip postcode prime primes square squares-of cube "
     "product multiply multiplied multiplying divide divided dividing difference minus "
     "subtract subtracted half double triple average remainder factor power root fibonacci "
     "largest smallest biggest highest lowest greatest tens hundreds thousands vowel vowels "
     "consonant consonants english-word dictionary spells rhymes hex hexadecimal binary octal "
     "base encrypted encoded cipher not-counted sometimes randomly mixed-up mix-up muddled "
     "jumbled scrambled confused may-have circled underlined highlighted crossed-out "
     "on-the-back wedding married favourite favorite lucky jersey licence license set-to "
     "postal missing-guess missing-clue"},
    {C_PLAIN, 0,
     "i me my mine we us our you your he him his she her they i'm i've i'd i'll you're we're "
     "he's she's they're then next now later finally again after before first-of-all still "
     "back following follows as-follows above-are new old little big small few some many much "
     "several lot bit thing things way ways work works worked make makes made take took put "
     "see look looks know knew known knows think thought want wanted trying-to remember recall "
     "forgot-to assume assuming suppose consider sure enough information info data list table "
     "using-the based according usual standard normal regular simple bike shed phone gym "
     "office brother sister mum mom dad man woman yesterday myself hidden mystery unknown "
     "super mini why-not wait oh btw fyi anyway time-to one-by-one out-of-the-way come comes "
     "came went keep kept set asked ask wrote written write read left-to-right left right-to "
     "done far long-time name"},
    {C_FILLER, 0,
     "that this which who's whose there here s t d ll ve m do does did must should shall will "
     "would also too as so such when where by than about up just-so completely totally fully "
     "absolutely definitely certainly simply really quite always already any anywhere "
     "somewhere itself themselves at-all either together inclusive respectively each-other "
     "one-another from-each-other from-one-another this-one that-one the-one next-one "
     "from-left-to-right given-that e.g. i.e. etc"},
};

static const Language ENGLISH = {
    .code = "en",
    .entries = ENTRIES,
    .entry_count = COUNT_OF(ENTRIES),
    .initials = "a b, b c, b w, r w, s b, h b, e b, f p",
    .wording =
        {
            .nouns = {{"digit", "digits"}, {"symbol", "symbols"}},
            .counts = "one two three four five six seven eight nine ten eleven twelve",
            .length = {"The code has # @.", "The code has # @."},
            .alphabet = "The code uses the symbols #.",
            .distinct = "No @ repeats.",
            .repeats = "A @ may repeat.",
            .none_in_place = "No @ is in the right place.",
            .exact = {"Exactly # @ is in the right place.", "Exactly # @ are in the right place."},
            .nothing = "No @ is correct.",
            .in_place = {"# @ is correct and in the right place.",
                         "# @ are correct and in the right places."},
            .misplaced = {"# @ is correct but in the wrong place.",
                          "# @ are correct but in the wrong places."},
            .mixed = {"% & are correct, but only # is in the right place.",
                      "% & are correct, but only # are in the right place."},
        },
};

LANGUAGE(ENGLISH);
