// The body and each lookahead are rules of their own, and the machine makes their product.
#include "solvers/rules/regex/regex.h"

#include "solvers/rules/automaton.h"
#include "solvers/rules/regex/nfa.h"

// The state's first word is unused, as it cannot hold 64 positions.
static Status nfa_prepare(Leaf *leaf) {
  const Nfa *nfa = leaf->rule->nfa;
  leaf->extra_words = nfa->words;
  leaf->extra_work = nfa->work;
  leaf->classes = nfa->classes;
  leaf->class_count = nfa->class_count;
  return budget_spend(leaf->budget, nfa->class_count * (size_t)leaf->alphabet->size);
}

static Verdict nfa_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)length;
  nfa_add(state + 1, NFA_START);
  return fails_if(leaf->rule->nfa->positions[NFA_START].needs == NFA_NEVER);
}

static Verdict nfa_read(const Leaf *leaf, uint64_t *state, Input input) {
  const Nfa *nfa = leaf->rule->nfa;
  return nfa_step(nfa, state + 1, input.symbol) ? holds_if(nfa_settles(nfa, state + 1))
                                                : VERDICT_FAILS;
}

static int64_t nfa_still_needs(const Leaf *leaf, const uint64_t *state) {
  return nfa_needs(leaf->rule->nfa, state + 1);
}

static bool nfa_accept(const Leaf *leaf, const uint64_t *state) {
  return nfa_still_needs(leaf, state) == 0;
}

const Automaton NFA_AUTOMATON = {.prepare = nfa_prepare,
                                 .start = nfa_start,
                                 .step = nfa_read,
                                 .accept = nfa_accept,
                                 .needs = nfa_still_needs};

static Status compile_tree(Budget *budget, const RegexNode *root, Rule *rule) {
  Nfa *nfa = budget_alloc_raw(budget, 1, sizeof *nfa);
  *rule = (Rule){RULE_NFA, .nfa = nfa};
  return nfa ? nfa_build(budget, root, nfa) : budget->status;
}

// Puts `rule` under a new parent, which takes its place. There is room for a second child.
static Status wrap(Budget *budget, Rule *rule, RuleKind kind, Rule **children) {
  *children = budget_alloc_raw(budget, 2, sizeof **children);
  if (!*children)
    return budget->status;
  **children = *rule;
  *rule = (Rule){kind, .children = {*children, 1}};
  return STATUS_OK;
}

// The rule that the lookaheads hold, or else an alternative matches that is not theirs.
static Status compile_lookaheads(Budget *budget, const RegexSyntax *syntax, Rule *rule) {
  Rule *each = budget_alloc_raw(budget, syntax->lookahead_count, sizeof *each);
  Rule *children = NULL;
  TRY(budget->status);
  for (size_t i = 0; i < syntax->lookahead_count; i++) {
    TRY(compile_tree(budget, syntax->lookaheads[i].whole, &each[i]));
    if (syntax->lookaheads[i].negated)
      TRY(wrap(budget, &each[i], RULE_NOT, &children));
  }
  *rule = (Rule){RULE_ALL, .children = {each, syntax->lookahead_count}};
  RegexNode others = {REGEX_CHOICE, .child = syntax->body->child->next};
  if (!others.child)
    return STATUS_OK;
  TRY(wrap(budget, rule, RULE_ANY, &children));
  return compile_tree(budget, &others, &children[rule->children.count++]);
}

Status regex_compile(Budget *budget, Report *report, Text source, Rule *rule) {
  RegexSyntax syntax;
  TRY(regex_parse(budget, report, source, &syntax));
  Rule *parts = budget_alloc_raw(budget, 2, sizeof *parts);
  TRY(budget->status);
  Status status = compile_tree(budget, syntax.body, &parts[0]);
  if (status == STATUS_OK && syntax.lookahead_count)
    status = compile_lookaheads(budget, &syntax, &parts[1]);
  if (status == STATUS_CAP_REACHED)
    return report_refuse(report, STATUS_OVER_LIMIT, NOWHERE,
                         MESSAGE("pattern.too_large", ARG("limit", NFA_MOST_POSITIONS)));
  rule->nfa = parts[0].nfa;
  rule->children = (RuleList){parts, syntax.lookahead_count ? 2 : 1};
  if (status == STATUS_OK && regex_is_lookaheads_alone(rule))
    report_warn(report, "never_applies", 0, MESSAGE("pattern.lookaheads_alone"));
  return status;
}

bool regex_is_lookaheads_alone(const Rule *rule) {
  return rule->nfa && rule->children.count > 1 && rule->nfa->longest == 0;
}
