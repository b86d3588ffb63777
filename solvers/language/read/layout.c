#include "solvers/language/read/layout.h"

#include "solvers/language/read/account.h"
#include "solvers/language/read/feedback.h"
#include "solvers/language/read/legend.h"

enum { MOST_CUTS = 12, FARTHEST = LONGEST_SENTENCE / 2 };

#define JOINTS CONCEPTS(C_PAUSE, C_AND, C_MARKUP)
#define SUBSTANCE (NUMBERS | VERDICTS | CONCEPTS(C_NONE, C_COLOUR))

// One guess, or several in a list, with the stretch of text that is theirs to read.
typedef struct {
  Term *cursor; // all before this is accounted for
  Span guesses;
  Span sentence; // as far as it lies after the cursor and before the next guess
  bool closed;   // no other guess follows in the sentence
  int count;
} Group;

static Group group_at(const Draft *draft, Term *cursor, Term *guess) {
  Group group = {cursor, {guess, guess + 1}, {guess, NULL}, .count = 1};
  for (const Term *next; (next = term_after(group.guesses.end - 1, JOINTS))->kind == C_TRIED;) {
    group.guesses.end += next + 1 - group.guesses.end;
    group.count++;
  }
  while (group.sentence.first > cursor && !term_in(group.sentence.first - 1, ENDINGS) &&
         guess - group.sentence.first < LONGEST_SENTENCE)
    group.sentence.first--;
  Term *end = group.guesses.end;
  while (end < draft->terms.end && end->kind != C_TRIED && !term_in(end, ENDINGS) &&
         end - group.guesses.end < LONGEST_SENTENCE)
    end++;
  group.closed = end < draft->terms.end && term_in(end, ENDINGS);
  group.sentence.end = end + group.closed;
  return group;
}

static bool has_substance(const Draft *draft, Span span) {
  for (const Term *term = span.first; term < span.end; term++)
    if (term_in(term, SUBSTANCE | CONCEPTS(C_WIN, C_OUT, C_ALL)) ||
        (term->kind != C_DASH && legend_verdict(&draft->legend, term)) ||
        legend_spells(&draft->legend, term))
      return true;
  return false;
}

// May this sentence be, or go on with, the feedback of a guess in another?
static bool may_continue(Draft *draft, Span sentence, bool begun) {
  for (const Term *term = sentence.first; term < sentence.end; term++)
    if (term->used || term->shielded || term->kind == C_TRIED)
      return false;
  ConceptSet has = span_concepts(sentence);
  if (begun && (has & (SMALL_TALK |
                       CONCEPTS(C_LABEL, C_ASK, C_GUESS, C_QUESTION, C_ANSWER, C_EVERY_GUESS)) ||
                !(has_substance(draft, sentence) || sentence.first[-1].kind != C_LINE_END)))
    return false;
  return !account_is_condition(draft, sentence);
}

// The places where the feedback could end, farthest last.
static int find_ends(Draft *draft, const Group *group, Term *ends[MOST_CUTS]) {
  int count = 0;
  for (Term *term = group->guesses.end; term < group->sentence.end && count < MOST_CUTS - 4; term++)
    if (term_in(term, BREAKS) && (term > group->guesses.end || !count))
      ends[count++] = term;
  ends[count++] = group->sentence.end;
  bool begun = has_substance(draft, (Span){group->sentence.first, group->sentence.end});
  Span rest = {group->sentence.end, MIN(draft->terms.end, group->sentence.end + FARTHEST)};
  const Term *colon = group->guesses.end;
  bool marked = colon->in_no_guess && IS(colon + 1, C_UNKNOWN, C_DASH); // and so it is complete
  for (Span next; group->closed && !marked && !draft->layout.feedback_first && count < MOST_CUTS &&
                  span_next_sentence(&rest, &next);) {
    bool blank = span_size(next) == 1 && next.first->kind == C_LINE_END;
    if (blank && (!begun || next.first[-1].kind != C_LINE_END))
      continue;
    if (blank || !term_in(next.end - 1, ENDINGS) || !may_continue(draft, next, begun))
      break;
    // Feedback on a line of its own may have a remark after it, too.
    for (Term *term = next.first + 1; !begun && term < next.end && count < MOST_CUTS - 2; term++)
      if (term_in(term, BREAKS))
        ends[count++] = term;
    ends[count++] = next.end;
    begun |= has_substance(draft, next);
  }
  return count;
}

// The places where it could start, farthest last.
static int find_starts(Draft *draft, const Group *group, Term *starts[MOST_CUTS]) {
  int count = 0;
  Span lead = {group->sentence.first, group->guesses.first};
  starts[count++] = group->guesses.end;
  bool counts = false;
  for (const Term *term = lead.first; term < lead.end; term++)
    counts |= term_in(term, VERDICTS | CONCEPT(C_COLOUR)) ||
              (term_in(term, NUMBERS | CONCEPTS(C_NONE, C_ALL)) &&
               (term_in(term + 1, NOUNS | CONCEPTS(C_OF, C_IN)) || draft->layout.feedback_first)) ||
              (draft->layout.feedback_first && term->kind != C_DASH &&
               legend_verdict(&draft->legend, term));
  for (Term *term = lead.end - 1; counts && term > lead.first && count < MOST_CUTS - 4; term--)
    if (term_in(term - 1, BREAKS | CONCEPTS(C_COLON, C_LABEL)))
      starts[count++] = term;
  if (counts)
    starts[count++] = lead.first;
  bool begun = counts;
  for (Term *start = lead.first; draft->layout.feedback_first && start > group->cursor &&
                                 count < MOST_CUTS && lead.first - start < FARTHEST;) {
    Span above = {start - 1, start};
    while (above.first > group->cursor && !term_in(above.first - 1, ENDINGS) &&
           span_size(above) < FARTHEST)
      above.first--;
    start = above.first;
    if (span_size(above) == 1 && start->kind == C_LINE_END &&
        (!begun || start[-1].kind != C_LINE_END))
      continue;
    if (!may_continue(draft, above, begun))
      break;
    starts[count++] = start;
    begun |= has_substance(draft, above);
  }
  return count;
}

// After other counts, "3 in the code" may be one more of them, or say that the code holds a 3.
static bool may_be_count(const Draft *draft, Span leftover) {
  Response response;
  while (leftover.first < leftover.end && term_in(leftover.first, BREAKS))
    leftover.first++;
  return leftover.first < leftover.end && term_in(leftover.first, NUMBERS) &&
         feedback_read(draft, leftover, STRICTLY, &response) &&
         response.clue.given == CLUE_PRESENT && response.clue.present.min <= draft->layout.length;
}

// Words of feedback that are left over beside the part that was read show that it was cut short.
static bool leaves_verdicts(Draft *draft, Span leftover) {
  ConceptSet has = span_concepts(leftover);
  if (HOLDS(has, C_SHARED) || (has & NUMBERS && may_be_count(draft, leftover)))
    return true;
  if (HOLDS(has, C_MEANS, C_UNIT) ||
      (has & (SMALL_TALK | CONCEPTS(C_GUESS, C_ASK, C_CODE)) &&
       !HOLDS(has, C_PLACE, C_IN_PLACE, C_MISPLACED, C_BULL, C_COW, C_DIGIT, C_DIGITS)))
    return false;
  for (const Term *term = leftover.first; term < leftover.end; term++)
    if (term->kind == C_COLON && term->value)
      return false;
  return (has & (VERDICTS | CONCEPTS(C_ORDER, C_COLOUR, C_HEDGE)) ||
          (has & NUMBERS && !(has & NOUNS)) ||
          (HOLDS(has, C_NOT, C_OTHER, C_REST) && !HOLDS(has, C_UNKNOWN, C_REPEAT))) &&
         !account_is_condition(draft, leftover);
}

static Term *end_of_sentence(const Group *group, Term *from) {
  if (from <= group->sentence.end)
    return group->sentence.end;
  while (!term_in(from - 1, ENDINGS))
    from++;
  return from;
}

// Finds the longest stretch around the guesses that reads as feedback.
static bool find_feedback(Draft *draft, const Group *group, GuessRow *row) {
  Term *starts[MOST_CUTS];
  Term *ends[MOST_CUTS];
  int start_count = find_starts(draft, group, starts);
  int end_count = find_ends(draft, group, ends);
  const Term *unknown = NULL;
  for (int passing = 0; passing < 2; passing++)
    for (int s = start_count - 1; s >= 0; s--)
      for (int e = end_count - 1; e >= 0; e--) {
        Span span = {starts[s],
                     draft->layout.feedback_first && !group->closed ? group->guesses.end : ends[e]};
        bool read =
            feedback_read(draft, span, passing ? PASSING_UNKNOWN : STRICTLY, &row->response);
        const Term *stopper = row->response.unknown;
        if (!read && !passing && stopper && stopper->kind == C_UNKNOWN)
          read = feedback_read(draft, span, CORRECTING, &row->response);
        unknown = stopper && span.end <= group->sentence.end + FARTHEST &&
                          (!unknown || stopper < unknown) && stopper > group->guesses.first
                      ? stopper
                      : unknown;
        bool vague =
            row->response.unknown &&
            (row->response.clue.given == CLUE_PRESENT
                 ? row->response.lone_good
                 : row->response.lone_peg || (row->response.unknown->token->letters <= 2 &&
                                              row->response.unknown->token->kind == TOKEN_WORD));
        bool cuts_signs = row->response.signs && span.end->kind == C_DASH &&
                          !span.end->token->gap && span.end[1].token->kind != TOKEN_WORD;
        if (!read || vague || cuts_signs ||
            (span.first > group->sentence.first && start_count > 1 &&
             leaves_verdicts(
                 draft, (Span){group->sentence.first, MIN(span.first, group->guesses.first)})) ||
            (!(draft->layout.feedback_first && !group->closed) &&
             leaves_verdicts(draft, (Span){span.end, end_of_sentence(group, span.end)})))
          continue;
        row->feedback = span;
        return true;
      }
  row->response.unknown = unknown;
  return false;
}

static Status add_rows(Draft *draft, const Group *group, GuessRow row, Span whole) {
  const PuzzleSetting *setting = draft->source->setting;
  Note note = {whole, LINE_CLUE, .first_clue = (int)draft->row_count, .clue_count = group->count};
  for (const Term *term = group->guesses.first; term < group->guesses.end; term++) {
    if (term->kind != C_TRIED)
      continue;
    if (draft->row_count == (size_t)setting->max_clues)
      return draft_refuse(draft, STATUS_OVER_LIMIT, term,
                          "There are more than %d guesses, which is the limit. Give fewer.",
                          setting->max_clues);
    TRY(budget_grow(draft->budget, &draft->rows, &draft->row_capacity, draft->row_count + 1,
                    sizeof row));
    row.guess = term;
    draft->rows[draft->row_count++] = row;
  }
  TRY(draft_note(draft, note));
  if (!row.response.unknown || row.feedback.first == draft->heading.feedback.first)
    return STATUS_OK;
  return draft_note(draft, (Note){row.feedback, LINE_UNREAD, .culprit = row.response.unknown,
                                  .partly_read = true});
}

// Gives feedback to the guesses just above that have none. Returns how many.
static size_t share(Draft *draft, const GuessRow *shared) {
  size_t first = draft->row_count;
  for (; first && !draft->rows[first - 1].feedback.first; first--) {
    draft->rows[first - 1].feedback = shared->feedback;
    draft->rows[first - 1].response = shared->response;
  }
  return draft->row_count - first;
}

// "Each guess has one digit in place", or "These have none right:" above a list.
static bool read_shared(Draft *draft, Span sentence, GuessRow *row) {
  ConceptSet has = span_concepts(sentence);
  Span words = span_trim(sentence);
  bool heads = words.end < sentence.end && words.end->kind == C_COLON;
  if (!(has & VERDICTS) || !(has & (NUMBERS | CONCEPTS(C_NONE, C_A))) ||
      !(heads || HOLDS(has, C_EVERY_GUESS, C_EACH, C_ALL)))
    return false;
  row->feedback = sentence;
  for (Term *start = sentence.first; start < words.end; start++)
    if ((start == sentence.first || term_in(start - 1, BREAKS)) &&
        !span_find((Span){sentence.first, start}, VERDICTS | CONCEPTS(C_RISK, C_HEDGE)) &&
        feedback_read(draft, (Span){start, sentence.end}, STRICTLY, &row->response) &&
        (row->response.for_each ||
         (heads && HOLDS(has, C_GUESS, C_OF_THEM, C_HAS, C_ALL, C_WITH)))) {
      row->feedback.first = start;
      return true;
    }
  return false;
}

// Sentences that hold no guess.
static Status pass_over(Draft *draft, Span span) {
  Term *plain = span.first;
  for (Span sentence; span_next_sentence(&span, &sentence);) {
    GuessRow row = {0};
    if (sentence.first->shielded || !read_shared(draft, sentence, &row))
      continue;
    TRY(account_for(draft, (Span){plain, row.feedback.first}, STANDS_ALONE));
    plain = sentence.end;
    size_t count = span_trim(sentence).end->kind == C_COLON ? 0 : share(draft, &row);
    if (!count)
      draft->heading = row;
    TRY(draft_note(draft,
                   (Note){row.feedback, LINE_CLUE, .first_clue = (int)(draft->row_count - count),
                          .clue_count = (int)count}));
  }
  return account_for(draft, (Span){plain, span.end}, STANDS_ALONE);
}

// Is a guess without feedback listed as one, and not just a number in a sentence?
static bool is_listed(const Draft *draft, const Group *group) {
  Span lead = {group->sentence.first, group->guesses.first};
  ConceptSet before = span_concepts(lead) & ~(PUNCTUATION | CONCEPTS(C_LABEL, C_PICTURE, C_MORE,
                                                                     C_SIGN, C_PLUS, C_NUMERAL));
  ConceptSet after = span_concepts((Span){group->guesses.end, group->sentence.end}) &
                     ~(PUNCTUATION | CONCEPT(C_LABEL));
  const Term *next = term_after(group->guesses.end - 1, JOINTS);
  if (!before && next->kind == C_NUMERAL && next->token->letters > 2)
    return true; // the next is a guess of the wrong length
  const Term *last = term_before(lead.end, CONCEPTS(C_MARKUP, C_COLON, C_IS));
  if (last->kind == C_ANSWER && draft->row_count)
    return false;
  if (group->count > 1 || !group->closed)
    return !(after & (SUBSTANCE | CONCEPTS(C_PICTURE, C_SIGN, C_PLUS))) &&
           !HOLDS(before | after, C_RISK, C_SUM, C_MULTIPLE, C_NOT, C_LESS, C_BETWEEN) &&
           (group->count > 1 || !before || HOLDS(before, C_GUESS));
  bool counted =
      last->kind == C_GUESS && last->value && lead.end[-1].kind != C_COLON; // "Attempts 2024"
  return !after && !counted &&
         (!before || HOLDS(before, C_GUESS) ||
          (lead.end[-1].kind == C_COLON && !(before & SMALL_TALK)) ||
          (last->kind == C_CODE && !HOLDS(before, C_IS)));
}

// Does a sentence that could not be read set out to be a clue?
static bool is_broken_clue(const Group *group) {
  Span lead = {group->sentence.first, group->guesses.first};
  ConceptSet before = span_concepts(lead) &
                      ~(PUNCTUATION | CONCEPTS(C_LABEL, C_PICTURE, C_MORE, C_SIGN, C_NUMERAL));
  ConceptSet all = span_concepts(group->sentence);
  bool arithmetic =
      HOLDS(all, C_SUM, C_MULTIPLE, C_RISK, C_ORDINAL, C_EVEN, C_ODD) && !(all & VERDICTS);
  return !arithmetic && (!before || (HOLDS(before, C_GUESS) && all & SUBSTANCE) ||
                         HOLDS(all, C_PLACE, C_IN_PLACE, C_MISPLACED, C_BULL, C_COW) ||
                         (all & NUMBERS && HOLDS(all, C_GOOD, C_BAD)));
}

static Status refuse_clue(Draft *draft, const Group *group, const Term *unknown) {
  Span clue = span_trim(group->sentence);
  Span last = {clue.end, clue.end};
  while (last.first > group->guesses.end && !term_in(last.first - 1, BREAKS))
    last.first--;
  if (unknown || last.first <= group->guesses.end + 1 || !may_be_count(draft, last) ||
      !account_is_condition(draft, last))
    return account_refuse_feedback(draft, clue, unknown);
  return draft_refuse(
      draft, STATUS_INVALID_TEXT, last.first,
      "\"%s\" does not fit the counts before it, and may name a symbol. Correct it, "
      "or write \"the code contains a %d\".",
      quote(last).string, last.first->value);
}

// Moves the group's cursor past all that it has accounted for.
static Status read_group(Draft *draft, Group *group) {
  GuessRow row = {0};
  bool found = find_feedback(draft, group, &row);
  TRY(draft->budget->status);
  if (!found && !is_listed(draft, group)) {
    if (is_broken_clue(group))
      return refuse_clue(draft, group, row.response.unknown);
    for (Term *term = group->guesses.first; term < group->guesses.end; term++)
      if (term->kind == C_TRIED)
        *term =
            (Term){term->token, term->token->kind == TOKEN_DIGITS ? term_number(term->token) : 0,
                   term->size, term->token->kind == TOKEN_DIGITS ? C_NUMERAL : C_UNKNOWN,
                   .guess_like = true};
    return STATUS_OK;
  }
  if (found && group->count > 1 && !row.response.for_each &&
      !span_find(group->guesses, CONCEPTS(C_PAUSE, C_AND)) &&
      row.feedback.first >= group->guesses.end)
    return account_refuse_feedback(draft, span_trim(group->sentence), NULL);
  Span whole = {found ? MIN(row.feedback.first, group->guesses.first) : group->guesses.first,
                found ? MAX(row.feedback.end, group->guesses.end) : group->guesses.end};
  TRY(pass_over(draft, (Span){group->cursor, MIN(whole.first, group->sentence.first)}));
  TRY(account_for(draft, (Span){MIN(whole.first, group->sentence.first), whole.first},
                  LEADS_GUESS));
  if (found && row.response.for_each)
    share(draft, &row);
  TRY(add_rows(draft, group, found ? row : draft->heading, whole));
  // What is left of the sentence leads in the next guess, if it holds one.
  group->cursor = group->closed ? end_of_sentence(group, whole.end) : whole.end;
  return account_for(draft, (Span){whole.end, group->cursor}, TRAILS_FEEDBACK);
}

Status layout_pair(Draft *draft) {
  Term *cursor = draft->terms.first;
  for (Term *term = cursor; term < draft->terms.end; term++) {
    if (term->kind != C_TRIED)
      continue;
    Group group = group_at(draft, cursor, term);
    TRY(budget_spend(draft->budget, WORK_PER_TERM * span_size(group.sentence)));
    TRY(read_group(draft, &group));
    cursor = group.cursor;
    term = MAX(cursor, group.guesses.end) - 1;
  }
  return pass_over(draft, (Span){cursor, draft->terms.end});
}
