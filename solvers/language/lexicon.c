#include "solvers/language/lexicon.h"

#include "solvers/base/words.h"

enum { STEM = 1, ROOT = 1, SHARED = MAX_LANGUAGES, VOTING_WORDS = 100 };

// A node is a slot of a hash table, keyed by its parent and the byte that leads to it.
typedef struct {
  uint32_t key;
  uint16_t meanings; // the first, or 0
  bool has_stem, has_children;
} Node;

typedef struct {
  uint8_t language, kind;
  int16_t value;
  uint16_t next;
} Meaning;

struct Lexicon {
  Folds folds;
  Node *nodes;
  int bits;
  Meaning *meanings;
  uint16_t meaning_count;
  int english;
};

extern const Language *const __start_languages[];
extern const Language *const __stop_languages[];

size_t language_count(void) {
  return (size_t)(__stop_languages - __start_languages);
}

const Language *language_at(size_t index) {
  return __start_languages[index];
}

const Language *language_named(const char *code) {
  for (size_t i = 0; i < language_count(); i++)
    if (strcmp(language_at(i)->code, code) == 0)
      return language_at(i);
  return NULL;
}

// The child's slot, or the empty one that it would take. Slot 0 is "no node", and has no children.
static uint32_t slot_of(const Lexicon *lexicon, uint32_t key) {
  uint32_t slot = key * UINT32_C(0x9e3779b1) >> (32 - lexicon->bits);
  while (lexicon->nodes[slot].key != key && lexicon->nodes[slot].key)
    slot = (slot + 1) & (uint32_t)low_bits(lexicon->bits);
  return slot;
}

static uint32_t child(const Lexicon *lexicon, uint32_t node, char byte) {
  uint32_t slot = slot_of(lexicon, node << 8 | (unsigned char)byte);
  return lexicon->nodes[slot].key ? slot : 0;
}

static inline uint32_t grow(Lexicon *lexicon, uint32_t node, Text bytes) {
  for (size_t i = 0; i < bytes.size; i++) {
    uint32_t key = node << 8 | (unsigned char)bytes.data[i];
    lexicon->nodes[node].has_stem |= bytes.data[i] == STEM;
    lexicon->nodes[node].has_children = true;
    node = slot_of(lexicon, key);
    lexicon->nodes[node].key = key;
  }
  return node;
}

static void add_word(Lexicon *lexicon, Text word, Meaning meaning) {
  uint32_t node = ROOT;
  char storage[LONGEST_FOLD];
  bool after_letter = false;
  for (Text rest = word; rest.size;) {
    const char *start = rest.data;
    if (*start >= 'a' &&
        *start <= 'z') { // its own fold; a command pays for this loop at each start
      node = grow(lexicon, node, (Text){start, 1});
      rest = text_between(start + 1, text_end(rest));
      after_letter = true;
      continue;
    }
    Fold fold = fold_next(&lexicon->folds, &rest);
    Text bytes = {fold.bytes, fold.size};
    bool letter = fold.kind == TOKEN_WORD;
    if (after_letter && (*start == '*' || *start == '-' || *start == '\''))
      bytes = text_of(*start == '*' ? "\1" : " ");
    else if (letter && !after_letter && rest.data - start == 2 &&
             (!rest.size || is_one_of(*rest.data, "-'")))
      bytes = fold_lone_letter(text_between(start, rest.data), storage);
    after_letter = letter || (after_letter && *start == '*');
    node = grow(lexicon, node, bytes);
  }
  uint16_t *link = &lexicon->nodes[node].meanings;
  while (*link)
    link = &lexicon->meanings[*link].next;
  *link = ++lexicon->meaning_count;
  lexicon->meanings[*link] = meaning;
}

// Nothing in ASCII folds to a Cyrillic letter or an ideograph, or is corrected to one.
static bool is_beyond_ascii(Text word) {
  unsigned char lead = (unsigned char)*word.data;
  return lead == 0xd0 || lead == 0xd1 || (lead >= 0xe4 && lead <= 0xe9);
}

static void add_language(Lexicon *lexicon, const Language *language, size_t index,
                         LexiconScope scope) {
  for (const Entry *entry = language->entries; entry < language->entries + language->entry_count;
       entry++) {
    Meaning meaning = {(uint8_t)index, (uint8_t)entry->kind, (int16_t)entry->value, 0};
    for (const char *at = entry->words; *at; at += *at == ' ') {
      Text word = {at, strcspn(at, " ")};
      if (text_equals(word, text_of("/")) && at > entry->words)
        meaning.value++;
      else if (scope == LEXICON_FOR_ANY_TEXT || !is_beyond_ascii(word))
        add_word(lexicon, word, meaning);
      at += word.size;
    }
  }
}

Status lexicon_compile(Budget *budget, LexiconScope scope, const Lexicon **compiled) {
  assert(language_count() <= MAX_LANGUAGES);
  size_t bytes = 0;
  size_t words = 1;
  for (size_t i = 0; i <= language_count(); i++) {
    const Language *language = i < language_count() ? language_at(i) : &SIGNS;
    for (size_t j = 0; j < language->entry_count; j++, words++)
      for (const char *c = language->entries[j].words; *c; c++, bytes++)
        words += *c == ' ';
  }
  assert(words <= UINT16_MAX);
  Lexicon *lexicon = budget_alloc_raw(budget, 1, sizeof *lexicon);
  int bits = bit_width(bytes); // words share their starts, so about half of the slots stay free
  Node *nodes = budget_alloc_raw(budget, bit(bits), sizeof *nodes);
  Meaning *meanings = budget_alloc_raw(budget, words, sizeof *meanings);
  if (!lexicon || !nodes || !meanings)
    return budget->status;
  memset(nodes, 0, bit(bits) * sizeof *nodes); // a fresh page that is read first faults twice
  *lexicon = (Lexicon){.nodes = nodes, .bits = bits, .meanings = meanings};
  nodes[0].key = nodes[ROOT].key = UINT32_MAX;
  folds_init(&lexicon->folds);
  add_language(lexicon, &SIGNS, SHARED, scope);
  for (size_t i = 0; i < language_count(); i++)
    add_language(lexicon, language_at(i), i, scope);
  lexicon->english = lexicon_vocabulary(lexicon, language_named("en")).language;
  *compiled = lexicon;
  return STATUS_OK;
}

const Folds *lexicon_folds(const Lexicon *lexicon) {
  return &lexicon->folds;
}

Vocabulary lexicon_vocabulary(const Lexicon *lexicon, const Language *language) {
  int index = 0;
  while (language_at((size_t)index) != language)
    index++;
  return (Vocabulary){lexicon, index};
}

typedef struct {
  Vocabulary vocabulary;
  const Token *first;
  Sense own, borrowed;
  uint32_t known_to; // the languages in which something matched
} Search;

static void record(Search *search, uint32_t node, const Token *last) {
  const Lexicon *lexicon = search->vocabulary.lexicon;
  int tokens = (int)(last - search->first) + 1;
  bool latin = (unsigned char)*last->folded.data < 0x80;
  uint32_t seen = 0;
  for (uint16_t i = lexicon->nodes[node].meanings; i; i = lexicon->meanings[i].next) {
    Meaning meaning = lexicon->meanings[i];
    bool own = meaning.language == search->vocabulary.language || meaning.language == SHARED;
    Sense *best = own ? &search->own : &search->borrowed;
    if (!(seen >> meaning.language & 1) && tokens >= best->tokens &&
        (own || !latin || meaning.language == lexicon->english))
      *best = (Sense){meaning.kind, meaning.value, tokens};
    seen |= UINT32_C(1) << meaning.language;
  }
  search->known_to |= seen;
}

static void walk(Search *search, uint32_t node, const Token *token);

// `node` spells all up to the end of `token`.
static void arrive(Search *search, uint32_t node, const Token *token) {
  const Lexicon *lexicon = search->vocabulary.lexicon;
  const Token *next = token + 1;
  // A full stop is a part of "no." only in the middle of a sentence.
  if (token == search->first || token_sign(token) != '.' ||
      (next->kind != TOKEN_LINE_END &&
       (!next->capitals || (search->first->capitals && search->first[-1].kind != TOKEN_WORD &&
                            token_sign(search->first - 1) != '?'))))
    record(search, node, token);
  if (!lexicon->nodes[node].has_children || next->kind == TOKEN_LINE_END || next->boxed)
    return;
  if (token->kind == TOKEN_WORD && !next->gap && next[1].kind == TOKEN_WORD && !next[1].gap &&
      (is_one_of(token_sign(next), "-'") || text_equals(next->folded, text_of("’"))))
    next++;
  bool words = token->kind == TOKEN_WORD && next->kind == TOKEN_WORD;
  if (next->gap <= words)
    walk(search, words ? child(lexicon, node, ' ') : node, next);
}

static void walk(Search *search, uint32_t node, const Token *token) {
  const Lexicon *lexicon = search->vocabulary.lexicon;
  for (size_t i = 0; node && i < token->folded.size; i++) {
    node = child(lexicon, node, token->folded.data[i]);
    if (lexicon->nodes[node].has_stem)
      arrive(search, child(lexicon, node, STEM), token);
  }
  if (node && token->folded.size)
    arrive(search, node, token);
}

Sense vocabulary_look_up(Vocabulary vocabulary, const Token *token) {
  Search search = {vocabulary, .first = token};
  walk(&search, ROOT, token);
  return search.own.tokens ? search.own : search.borrowed;
}

const Language *lexicon_find_language(const Lexicon *lexicon, Tokens tokens) {
  enum { CLEAR_LEAD = 16 };
  int votes[MAX_LANGUAGES + 1] = {0};
  int best = lexicon->english;
  int lead = 0;
  int words = 0;
  for (const Token *token = tokens.items;
       token < tokens.items + tokens.count && words < VOTING_WORDS && lead < CLEAR_LEAD; token++) {
    if (token->kind != TOKEN_IDEOGRAPH && (token->kind != TOKEN_WORD || token->folded.size < 2))
      continue;
    Search search = {{lexicon, lexicon->english}, .first = token};
    walk(&search, ROOT, token);
    words++;
    for (uint32_t rest = search.known_to & ~(UINT32_C(1) << SHARED); rest; rest &= rest - 1)
      votes[lowest_bit(rest)]++;
    int count = (int)language_count();
    for (int i = 0; i < count; i++)
      best =
          votes[i] > votes[best] || (votes[i] == votes[best] && i == lexicon->english) ? i : best;
    lead = votes[best];
    for (int i = 0; i < count; i++)
      lead = i == best ? lead : MIN(lead, votes[best] - votes[i]);
  }
  return language_at((size_t)best);
}

typedef struct {
  Vocabulary vocabulary;
  Sense found;
  Excerpt spelling;
  bool several;
} Correction;

// Small talk is not worth a guess: "dying" is as near to it as to anything.
static bool is_telling(Concept kind) {
  return kind > C_FILLER && kind < C_ASK && kind != C_LOCK && kind != C_CLUE && kind != C_SAY &&
         kind != C_GUESS && kind != C_IF;
}

static bool is_noun(Concept kind) {
  return kind == C_DIGIT || kind == C_DIGITS || kind == C_NUMBER;
}

// Tries the word that four pieces spell.
static void try_spelling(Correction *correction, Text a, Text b, Text c, Text d) {
  Excerpt word;
  char *end = mempcpy(mempcpy(word.string, a.data, a.size), b.data, b.size);
  end = mempcpy(mempcpy(end, c.data, c.size), d.data, d.size);
  *end = '\0';
  Token tokens[3] = {{.folded = text_between(word.string, end), .kind = TOKEN_WORD}};
  Search search = {correction->vocabulary, .first = tokens};
  walk(&search, ROOT, tokens);
  Sense found = correction->found;
  if (!is_telling(search.own.kind))
    return;
  if (!found.tokens) {
    correction->found = search.own;
    correction->spelling = word;
  } else if (!is_noun(found.kind) || !is_noun(search.own.kind)) {
    correction->several |=
        found.kind != search.own.kind || (found.value != search.own.value && found.kind != C_PLACE);
  }
}

// Each letter of the word's own script, put between `before` and `after`.
static void try_letters(Correction *correction, Text before, Text after, char lead) {
  static const Text NOTHING = {"", 0};
  if (is_letter(lead))
    for (const char *c = "abcdefghijklmnopqrstuvwxyz"; *c; c++)
      try_spelling(correction, before, (Text){c, 1}, after, NOTHING);
  else
    for (int i = 0; i < 128; i++) {
      char letter[2] = {(char)((lead & ~1) | i / 64), (char)(0x80 | i % 64)};
      try_spelling(correction, before, (Text){letter, 2}, after, NOTHING);
    }
}

Sense vocabulary_correct(Vocabulary vocabulary, const Token *token, Excerpt *spelling) {
  enum { SHORTEST = 3, LONGEST_BYTES = 40 };
  static const Text NOTHING = {"", 0};
  Correction correction = {.vocabulary = vocabulary};
  Text word = token->folded;
  if (token->kind != TOKEN_WORD || token->letters < SHORTEST || word.size > LONGEST_BYTES)
    return correction.found;
  const char *end = text_end(word);
  for (const char *at = word.data; at <= end;) {
    uint32_t c = 0;
    Text before = text_between(word.data, at);
    Text letter = {at, text_character(text_between(at, end), &c)};
    Text after = text_between(text_end(letter), end);
    Text next = {after.data, text_character(after, &c)};
    try_spelling(&correction, before, next, letter, text_between(text_end(next), end));
    if (token->letters > SHORTEST) { // a shorter word is one letter away from too many
      try_spelling(&correction, before, after, NOTHING, NOTHING);
      try_letters(&correction, before, after, *word.data);
      try_letters(&correction, before, text_between(at, end), *word.data);
    }
    if (!letter.size)
      break;
    at += letter.size;
  }
  *spelling = correction.spelling;
  return correction.several ? (Sense){0} : correction.found;
}
