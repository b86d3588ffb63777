#include "solvers/codes/paths.h"

#include "solvers/codes/limbs.h"

static mpz_srcptr ways_from(const Paths *paths, int left, uint32_t position, mpz_ptr view) {
  const PathLayer *layer = &paths->layers[left];
  return mpz_roinit_n(view, layer->ways + position * layer->width, (mp_size_t)layer->width);
}

static SymbolSet symbols_into(const Paths *paths, uint32_t position) {
  return paths->nfa->positions[position].symbols & paths->symbols;
}

static Status fill_layer(Budget *budget, const Paths *paths, int left) {
  const Nfa *nfa = paths->nfa;
  const PathLayer *layer = &paths->layers[left];
  for (size_t i = 0; i < nfa->count; i++) {
    const NfaPosition *position = &nfa->positions[i];
    mp_limb_t *sum = layer->ways + i * layer->width;
    TRY(budget_spend(budget, (position->follower_count + 1) * (6 + layer->width)));
    if (!left) {
      *sum = position->needs == 0;
      continue;
    }
    const PathLayer *below = layer - 1;
    NFA_FOR_EACH_FOLLOWER(follower, nfa, position) {
      limbs_add_multiple(sum, layer->width, below->ways + *follower * below->width, below->width,
                         (mp_limb_t)symbols_count(symbols_into(paths, *follower)));
    }
  }
  return STATUS_OK;
}

Status paths_build(Budget *budget, const Domain *domain, size_t max_bytes, Paths *paths) {
  const Nfa *nfa = domain->shape->nfa;
  size_t bits_per_step = (size_t)bit_width(nfa->count * ALPHABET_MAX);
  *paths = (Paths){domain, nfa, .symbols = alphabet_symbols(domain->alphabet)};
  paths->layers = budget_alloc(budget, (size_t)domain->longest + 1, sizeof *paths->layers);
  paths->count = bigint_new_mpz(budget, (size_t)(domain->longest + 1) * bits_per_step);
  TRY(budget->status);
  size_t bits = 0;
  for (int left = 0; left <= domain->longest; left++) {
    PathLayer *layer = &paths->layers[left];
    layer->width = limbs_for_bits(bits + bits_per_step);
    size_t bytes = nfa->count * layer->width * sizeof(mp_limb_t);
    if (bytes > max_bytes)
      return STATUS_CAP_REACHED;
    max_bytes -= bytes;
    layer->ways = budget_alloc(budget, bytes, 1);
    TRY(budget->status);
    TRY(fill_layer(budget, paths, left));
    bits = limbs_bits(layer->ways, nfa->count, layer->width, layer->width);
    mpz_t view;
    if (left >= domain->shortest)
      mpz_add(paths->count, paths->count, ways_from(paths, left, NFA_START, view));
  }
  return STATUS_OK;
}

// Takes the follower and the symbol whose paths hold the one of this rank.
static const uint32_t *choose(const Paths *paths, const uint32_t *follower, int left, mpz_ptr rank,
                              mpz_ptr quotient, char *symbol) {
  for (;; follower++) {
    mpz_t view;
    mpz_srcptr each = ways_from(paths, left - 1, *follower, view);
    if (!mpz_sgn(each))
      continue;
    SymbolSet symbols = symbols_into(paths, *follower);
    uint64_t count = (uint64_t)symbols_count(symbols);
    mpz_tdiv_q(quotient, rank, each);
    uint64_t passed = mpz_cmp_ui(quotient, count) < 0 ? mpz_get_ui(quotient) : count;
    mpz_submul_ui(rank, each, passed);
    if (passed == count)
      continue;
    while (passed--)
      symbols &= symbols - 1;
    *symbol = symbols_lowest(symbols);
    return follower;
  }
}

Status paths_unrank(const Paths *paths, mpz_ptr rank, mpz_ptr scratch, CodeList *codes,
                    bool *first) {
  assert(mpz_cmp(rank, paths->count) < 0);
  const Nfa *nfa = paths->nfa;
  mpz_t view;
  int left = paths->domain->shortest;
  for (; mpz_cmp(rank, ways_from(paths, left, NFA_START, view)) >= 0; left++)
    mpz_sub(rank, rank, view);
  char *symbol = NULL;
  TRY(code_list_append(codes, (size_t)left, &symbol));
  uint64_t rivals[NFA_MOST_WORDS]; // where the earlier paths that spell the same have got to
  memset(rivals, 0, nfa->words * sizeof *rivals);
  for (const NfaPosition *at = &nfa->positions[NFA_START]; left; left--, symbol++) {
    TRY(budget_spend(codes->budget,
                     nfa->work + at->follower_count * (60 + 8 * paths->layers[left].width)));
    const uint32_t *follower = nfa->followers + at->first_follower;
    const uint32_t *chosen = choose(paths, follower, left, rank, scratch, symbol);
    nfa_step(nfa, rivals, *symbol);
    for (; follower < chosen; follower++)
      if (nfa->positions[*follower].symbols & symbol_bit(*symbol))
        nfa_add(rivals, *follower);
    at = &nfa->positions[*chosen];
  }
  *first = nfa_needs(nfa, rivals) != 0;
  return STATUS_OK;
}
