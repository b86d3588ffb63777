#include "solvers/rules/symmetry.h"

// Above any tally, so that the previous symbol sorts first.
enum { PREVIOUS_WEIGHT = 1 << 16 };

bool symmetry_normalize(const Machine *machine, uint64_t *state, uint8_t new_name[ALPHABET_MAX]) {
  if (!symmetry_applies(state))
    return false;
  const Alphabet *alphabet = machine->alphabet;
  int previous = alphabet_index(alphabet, machine_previous(state));
  if (!machine->tally_cap && (previous < 0 || machine->class_of[previous] == previous))
    return false;

  // An insertion sort within each class, heaviest first. One step disturbs a sorted state little.
  int weight[ALPHABET_MAX];
  int old_name[ALPHABET_MAX];
  int before[ALPHABET_MAX]; // the symbol before this one in its class
  int latest[ALPHABET_MAX]; // by class
  for (int symbol = 0; symbol < alphabet->size; symbol++) {
    int class = machine->class_of[symbol];
    before[symbol] = class == symbol ? -1 : latest[class];
    latest[class] = symbol;
    int own = machine_tally(machine, state, symbol) + (symbol == previous ? PREVIOUS_WEIGHT : 0);
    int at = symbol;
    for (; before[at] >= 0 && weight[before[at]] < own; at = before[at]) {
      weight[at] = weight[before[at]];
      old_name[at] = old_name[before[at]];
    }
    weight[at] = own;
    old_name[at] = symbol;
  }

  for (size_t i = machine->tally_at; i < machine->state_words; i++)
    state[i] = 0;
  for (int symbol = 0; symbol < alphabet->size; symbol++) {
    new_name[old_name[symbol]] = (uint8_t)symbol;
    if (weight[symbol] % PREVIOUS_WEIGHT)
      machine_add_tally(machine, state, symbol, weight[symbol] % PREVIOUS_WEIGHT);
  }
  if (previous >= 0)
    state[0] =
        machine_header(alphabet->symbols[machine->class_of[previous]], machine_traits(state));
  return true;
}

void symmetry_find_twins(const Machine *machine, const uint64_t *state, bool normalized,
                         uint8_t twin[restrict ALPHABET_MAX]) {
  const Alphabet *alphabet = machine->alphabet;
  int symbols = alphabet->size;
  unsigned traits = machine_traits(state);
  if ((traits & TELLS_ALL_APART) || ((traits & (USES_PREVIOUS | USES_TALLY)) && !normalized)) {
    for (int symbol = 0; symbol < symbols; symbol++)
      twin[symbol] = (uint8_t)symbol;
    return;
  }

  // A symbol that no rule names ends every rule that names symbols, so the next state is symmetric.
  SymbolSet special = traits & NAMES_SYMBOLS ? machine_singles_out(machine, state) : 0;
  if (machine_previous(state))
    special |= symbol_bit(machine_previous(state));
  bool tallied = traits & USES_TALLY;
  int8_t latest[ALPHABET_MAX]; // by class
  int latest_tally[ALPHABET_MAX];
  memset(latest, -1, sizeof latest);
  for (int symbol = 0; symbol < symbols; symbol++) {
    if (special && (special & symbol_bit(alphabet->symbols[symbol]))) {
      twin[symbol] = (uint8_t)symbol;
      continue;
    }
    int class = machine->class_of[symbol];
    int tally = tallied ? machine_tally(machine, state, symbol) : 0;
    if (latest[class] < 0 || latest_tally[class] != tally) {
      latest[class] = (int8_t)symbol;
      latest_tally[class] = tally;
    }
    twin[symbol] = (uint8_t)latest[class];
  }
}
