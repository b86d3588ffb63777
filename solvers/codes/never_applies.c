#include "solvers/codes/never_applies.h"

#include "solvers/base/text.h"
#include "solvers/rules/regex/nfa.h"
#include "solvers/rules/regex/regex.h"

typedef enum { FITS, WRONG_CASE, FOREIGN_SYMBOL, WRONG_LENGTH, OUTSIDE_RANGE } Misfit;

static const struct {
  const char *of_one_of, *of_others;
} MESSAGES[] = {
    [WRONG_CASE] = {"one_of.wrong_case", "never.wrong_case"},
    [FOREIGN_SYMBOL] = {"one_of.foreign_symbol", "never.foreign_symbol"},
    [WRONG_LENGTH] = {"one_of.wrong_length", "never.wrong_length"},
    [OUTSIDE_RANGE] = {"one_of.outside_range", "never.wrong_length"},
};

static void warn(Report *report, const Rule *rule, Misfit misfit, size_t count, Text example) {
  Excerpt word = text_excerpt(example);
  if (misfit && rule->kind == RULE_ONE_OF)
    report_warn(report, "impossible_word", 0,
                MESSAGE(MESSAGES[misfit].of_one_of, ARG("count", count), ARG("word", word.string)));
  else if (misfit)
    report_warn(report, "never_applies", 0,
                MESSAGE(MESSAGES[misfit].of_others, ARG("kind", rule->key), ARG("count", count),
                        ARG("word", word.string)));
}

// A code must hold one of the symbols `wanted`.
static Misfit misfit_of_set(SymbolSet held, SymbolSet wanted) {
  return held & wanted ? FITS : symbols_in_any_case(held) & wanted ? WRONG_CASE : FOREIGN_SYMBOL;
}

static Misfit misfit_of_word(const Domain *domain, SymbolSet held, const Rule *rule, Text word) {
  if (rule->kind == RULE_ONE_OF && !domain_spans(domain, word))
    return domain->is_range ? OUTSIDE_RANGE : WRONG_LENGTH;
  bool is_date = rule->kind == RULE_DATE;
  if (word.size > (size_t)domain->longest || (is_date && word.size < (size_t)domain->shortest))
    return WRONG_LENGTH;
  Misfit worst = FITS;
  for (size_t i = 0; i < word.size; i++) {
    Misfit misfit = misfit_of_set(held, is_date ? SYMBOLS_DIGIT : symbol_bit(word.data[i]));
    worst = MAX(worst, misfit);
  }
  return worst;
}

static Status warn_of_words(Budget *budget, Report *report, const Domain *domain,
                            const Rule *rule) {
  SymbolSet held = alphabet_symbols(domain->alphabet);
  held = rule->ignore_case ? symbols_in_any_case(held) : held;
  size_t count = 0;
  Text example = {0};
  FOR_EACH (const Text, word, rule->words, rule->word_count) {
    TRY(budget_spend(budget, 4 + 2 * word->size));
    if (misfit_of_word(domain, held, rule, *word))
      example = count++ ? example : *word;
  }
  if (count)
    warn(report, rule, misfit_of_word(domain, held, rule, example), count, example);
  return STATUS_OK;
}

// Whether some match holds none but these symbols. One pass from the left is enough, since a loop
// leads back only to positions that could be entered without it.
static Status can_match(Budget *budget, const Nfa *nfa, SymbolSet held, bool *matches) {
  bool *seen = budget_alloc(budget, nfa->count, sizeof *seen);
  TRY(budget->status);
  seen[NFA_START] = true;
  *matches = false;
  for (size_t i = 0; i < nfa->count && !*matches; i++) {
    TRY(budget_spend(budget, 1 + nfa->positions[i].follower_count));
    NFA_FOR_EACH_FOLLOWER(next, nfa, &nfa->positions[i])
    if (seen[i] && (nfa->positions[*next].symbols & held)) {
      seen[*next] = true;
      *matches |= nfa->positions[*next].needs == 0;
    }
  }
  budget_free(budget, seen);
  return STATUS_OK;
}

static Status warn_of_pattern(Budget *budget, Report *report, const Domain *domain,
                              const Rule *rule) {
  const Nfa *nfa = rule->nfa;
  SymbolSet held = alphabet_symbols(domain->alphabet);
  bool matches = false;
  bool in_any_case = false;
  TRY(can_match(budget, nfa, held, &matches));
  if (!matches)
    TRY(can_match(budget, nfa, symbols_in_any_case(held), &in_any_case));
  Misfit misfit = matches ? FITS : in_any_case ? WRONG_CASE : FOREIGN_SYMBOL;
  if (nfa->positions[NFA_START].needs > (uint32_t)domain->longest ||
      nfa->longest < domain->shortest)
    misfit = WRONG_LENGTH;
  warn(report, rule, misfit, 1, text_of(rule->formula));
  return STATUS_OK;
}

static void warn_of_check(Report *report, SymbolSet held, const Rule *rule) {
  if (rule->check == CHECK_IBAN)
    warn(report, rule, misfit_of_set(held, SYMBOLS_UPPER), 1, text_of("iban"));
  if (!rule->over)
    return;
  // Its digits would hide that every letter is passed over.
  SymbolSet over = symbols_of(rule->symbols);
  bool has_wrong_case = misfit_of_set(held, over & ~SYMBOLS_DIGIT) == WRONG_CASE;
  warn(report, rule, has_wrong_case ? WRONG_CASE : misfit_of_set(held, over), 1,
       text_of(rule->symbols));
}

// The rule finds nothing to look at in a shorter code.
static int64_t least_length(const Rule *rule) {
  switch (rule->kind) {
  case RULE_AT:
    return rule->position < 0 ? -rule->position : rule->position + 1;
  case RULE_SEQUENCE:
  case RULE_WINDOW_SUM:
    return rule->span;
  case RULE_RUN:
  case RULE_COUNT:
  case RULE_DISTINCT:
    return rule->bounds.min;
  case RULE_CHECK_DIGIT:
    return rule->check == CHECK_ISBN10 ? ISBN10_SIZE : 0;
  default:
    return 0;
  }
}

Status warn_if_never_applies(Budget *budget, Report *report, const Domain *domain,
                             const Rule *rule) {
  bool has_no_code = domain->shortest > domain->longest;
  if (has_no_code && rule->kind != RULE_ONE_OF)
    return STATUS_OK;
  if (rule->word_count)
    return warn_of_words(budget, report, domain, rule);
  if (rule->kind == RULE_MATCHES && !regex_is_lookaheads_alone(rule))
    return warn_of_pattern(budget, report, domain, rule);
  if (least_length(rule) > domain->longest)
    report_warn(report, "never_applies", 0,
                MESSAGE("never.too_short", ARG("kind", rule->key),
                        ARG("length", least_length(rule)), ARG("longest", domain->longest)));
  else if (rule->kind == RULE_CHECK_DIGIT)
    warn_of_check(report, alphabet_symbols(domain->alphabet), rule);
  else if (rule->kind == RULE_AT || rule->kind == RULE_COUNT)
    warn(report, rule, misfit_of_set(alphabet_symbols(domain->alphabet), symbols_of(rule->symbols)),
         1, text_of(rule->symbols));
  return STATUS_OK;
}
