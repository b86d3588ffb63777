#include "solvers/language/write/key.h"

enum { MOST_WORDS = 30 }; // in a sentence

bool is_short(Writer *writer, Message sentence) {
  Buffer printed = buffer_growing(writer->arena.budget);
  Writer trial = *writer;
  trial.out = &printed;
  print_sentence(&trial, sentence);
  int words = 1;
  for (size_t i = 0; i < printed.size; i++)
    words += printed.data[i] == ' ';
  return words <= MOST_WORDS;
}

void say(Writer *writer, Message sentence) {
  Key *key = writer->key;
  StepWords *words = key->words;
  Buffer *out = writer->out;
  if (out->size)
    buffer_append(out, text_of(" "));
  size_t start = out->size;
  print_sentence(writer, sentence);
  if (out == &words->text &&
      budget_grow(out->budget, &words->sentences, &words->capacity, words->sentence_count + 1,
                  sizeof(StepSentence)) == STATUS_OK)
    words->sentences[words->sentence_count++] =
        (StepSentence){start, out->size - start, key->depth};
}

void say_list(Writer *writer, const char *id, Argument list) {
  while (list.list.count) {
    Argument part = list;
    while (part.list.count > 1 && !is_short(writer, MESSAGE(id, part)))
      part.list.count--;
    Argument first = *part.list.items;
    first.name = list.name;
    if (part.list.count == 1 && first.kind == ARGUMENT_LIST)
      say_list(writer, id, first);
    else
      SAY(writer, id, part);
    list.list.items += part.list.count;
    list.list.count -= part.list.count;
  }
}

// Each sentence makes one inference, so what follows from a point that has premises gets its own.
void argue(Writer *writer, Argument premises, Message point, FactList facts) {
  Argument following = facts_listed(writer, "facts", facts);
  Message whole = MESSAGE("key.so", ARG("point", point), following);
  if (!premises.list.count && facts.count && is_short(writer, whole)) {
    say(writer, whole);
    return;
  }
  Message opening =
      MESSAGE(premises.list.count ? "key.since" : "key.point", premises, ARG("point", point));
  if (!premises.list.count || is_short(writer, opening)) {
    say(writer, opening);
  } else {
    say_list(writer, "key.known", premises);
    SAY(writer, "key.thus", ARG("point", point));
  }
  say_list(writer, "key.hence", following);
}

void conclude(Writer *writer, Argument premises, const char *id, FactList facts) {
  Message point = MESSAGE(id, facts_listed(writer, "facts", facts));
  if (facts.count && is_short(writer, MESSAGE("key.hence", ARG("facts", point))))
    argue(writer, premises, point, NO_FACTS);
  else
    infer(writer, premises, facts);
}

void infer(Writer *writer, Argument premises, FactList facts) {
  Argument following = facts_listed(writer, "facts", facts);
  Message whole = MESSAGE("key.since_facts", premises, following);
  if (!facts.count) {
    argue(writer, premises, MESSAGE("point.impossible"), NO_FACTS);
  } else if (premises.list.count && is_short(writer, whole)) {
    say(writer, whole);
  } else {
    say_list(writer, "key.known", premises);
    say_list(writer, "key.hence", following);
  }
}

// Punctuation would be lost in a sentence, so it stands in brackets.
Text symbol_words(Writer *writer, int symbol) {
  const Puzzle *puzzle = writer->puzzle;
  const char *own = &puzzle->alphabet.symbols[symbol];
  if (puzzle->names && puzzle->names[symbol])
    return text_of(puzzle->names[symbol]);
  if (is_digit(*own) || is_letter(*own))
    return (Text){own, 1};
  Buffer bracketed = buffer_growing(writer->arena.budget);
  buffer_printf(&bracketed, "[%c]", *own);
  return buffer_text(bracketed);
}

Argument symbols_listed(Writer *writer, const char *name, const char *joint, uint64_t symbols) {
  Items items = items_with_room(writer, (size_t)count_bits(symbols));
  for (; symbols; symbols &= symbols - 1)
    items_add(&items, ITEM(symbol_words(writer, lowest_bit(symbols))));
  return ITEMS(name, joint, items);
}

Argument places_listed(Writer *writer, const char *joint, uint64_t positions) {
  Items items = items_with_room(writer, (size_t)count_bits(positions));
  for (; positions; positions &= positions - 1) {
    int place = lowest_bit(positions) + 1;
    bool is_last = place > 1 && place == writer->puzzle->length;
    items_add(&items, is_last ? ITEM(PHRASE(writer, "value.last")) : ITEM(place));
  }
  return ITEMS("places", joint, items);
}

Text code_words(Writer *writer, const Code *code, uint64_t positions) {
  Buffer words = buffer_growing(writer->arena.budget);
  for (; positions; positions &= positions - 1) {
    int symbol = code->at[lowest_bit(positions)];
    buffer_append(&words, symbol == WAY_BLANK ? text_of("_") : symbol_words(writer, symbol));
    if (writer->puzzle->names && positions & (positions - 1))
      buffer_append(&words, text_of("-"));
  }
  return buffer_text(words);
}

Argument code_listed(Writer *writer, const char *name, const Code *code, uint64_t positions) {
  Items items = items_with_room(writer, (size_t)count_bits(positions));
  for (; positions; positions &= positions - 1)
    items_add(&items, ITEM(symbol_words(writer, code->at[lowest_bit(positions)])));
  return ITEMS(name, "list.and", items);
}

Text guess_words(Writer *writer, int clue) {
  return code_words(writer, &writer->puzzle->clues[clue].guess, low_bits(writer->puzzle->length));
}

Argument guesses_listed(Writer *writer, IndexList clues) {
  Items items = items_with_room(writer, (size_t)clues.count + 1);
  for (int i = 0; i < clues.count; i++)
    if (clues.at[i] < writer->puzzle->clue_count)
      items_add(&items, ITEM(guess_words(writer, clues.at[i])));
  return ITEMS("guesses", "list.and", items);
}
