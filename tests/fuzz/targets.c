#include "tests/fuzz/targets.h"

#include <stdio.h>

#include "handlers/target.h"
#include "handlers/text_decoder.h"
#include "solvers/base/buffer.h"
#include "solvers/base/text.h"
#include "solvers/codes/passwordrules/passwordrules.h"
#include "solvers/container/range_text.h"
#include "solvers/rules/regex/regex.h"
#include "solvers/rules/where/expression.h"
#include "solvers/scratchcards/parse.h"
#include "tests/fuzz/oracles.h"
#include "tests/support/reading_setting.h"

// A copy with nothing after it, so that reading past the end is noticed.
static Text exact_copy(Call *call, Text text) {
  char *copy = budget_alloc_raw(&call->budget, text.size, 1);
  return (Text){text.size ? memcpy(copy, text.data, text.size) : copy, text.size};
}

static void expect_reported(const Call *call, Status status, Text text) {
  size_t lines = text_place(text, text_end(text)).line;
  if (status != STATUS_OK)
    probe_expect(!status_ends_budget(status) && call->report.refusal.id &&
                     call->report.place.line <= lines,
                 "status %d at line %zu of %zu", status, call->report.place.line, lines);
}

static void decode(Call *call, Text text) {
  uint32_t character = 0;
  for (size_t at = 0, size = 1; at < text.size && size; at += size) {
    size = text_character(text_between(text.data + at, text_end(text)), &character);
    probe_expect(size && character && character != '\r' && character != '\t' && character != 0xa0,
                 "byte %zu is not clean", at);
  }
  probe_expect(text_equals(text, text_clean(call, text)), "cleaning again changes the text");
}

static void expect_accounted(const Reading *reading, Text text) {
  const LineAccount *account = reading->lines;
  size_t number = 0;
  for (Text line; text_next_line(&text, &line);) {
    bool listed = account < reading->lines + reading->line_count && account->line == ++number;
    probe_expect(listed == (text_trim(line).size > 0), "line %zu is not accounted for", number);
    account += listed;
  }
}

static void read_clues(Call *call, Text text) {
  PuzzleSetting setting = reading_setting(&call->budget);
  setting.wants_lines = true;
  Puzzle puzzle = {0};
  Reading reading;
  Status status = puzzle_read(&call->budget, &call->report, text, &setting, &puzzle, &reading);
  probe_expect(status != STATUS_INVALID_TEXT || call->report.place.column, "no place is given");
  if (status == STATUS_OK)
    expect_accounted(&reading, text);
  expect_reported(call, status, text);
  for (int i = 0; status == STATUS_OK && i < puzzle.clue_count; i++)
    for (int p = 0; p < PIN_MAX_LENGTH; p++)
      probe_expect(puzzle.clues[i].guess.at[p] < (p < puzzle.length ? puzzle.alphabet.size : 1),
                   "guess %d is outside the puzzle at position %d", i, p);
}

static bool is_number(Text text) {
  for (size_t i = 0; i < text.size; i++)
    if (!is_digit(text.data[i]))
      return false;
  return text.size;
}

static void read_range(Call *call, Text text) {
  RangeText range;
  Status status = range_read_text(&call->budget, &call->report, text, 100, &range);
  expect_reported(call, status, text);
  probe_expect(status != STATUS_OK || (is_number(range.min) && is_number(range.max)),
               "a bound is not a number");
}

static void read_cards(Call *call, Text text) {
  Pile plain = {.budget = &call->budget, .report = &call->report};
  Status status = parse_cards(&plain, ISA_SCALAR, text);
  expect_reported(call, status, text);
  size_t warning_count = call->report.warning_count;
  for (Isa isa = ISA_PORTABLE; isa <= isa_best(); isa++) {
    report_init(&call->report, &call->report_budget);
    Pile pile = {.budget = &call->budget, .report = &call->report};
    bool same = parse_cards(&pile, isa, text) == status && pile_size(&pile) == pile_size(&plain) &&
                call->report.warning_count == warning_count;
    for (size_t i = 0; same && i < pile_size(&pile); i++)
      same = pile.match_counts.items[i] == plain.match_counts.items[i] &&
             pile.labels[i].id == plain.labels[i].id;
    probe_expect(same, "%s reads another pile", ISA_NAMES[isa]);
  }
}

// The automaton, which forgets, must agree with the evaluation of a whole code.
static void read_where(Call *call, Text text) {
  static const char *const CODES[] = {"", "0", "1349", "90210", "7777777", "38165472900000000019"};
  Rule rules[2] = {{.kind = RULE_WHERE}, {.kind = RULE_ALL}};
  Status status = expression_parse(&call->arena, &call->report, text, 20, &rules->condition);
  expect_reported(call, status, text);
  Alphabet digits;
  alphabet_init(&digits, ALPHABET_DIGITS);
  Machine machines[2];
  call->budget.deadline_ns = budget_now_ns() + 100 * NS_PER_MS; // a primality test can take long
  for (size_t i = 0; i < 2 && status == STATUS_OK; i++)
    status =
        machine_compile(&call->budget, &digits, 20, (RuleList){rules, i + 1}, NULL, &machines[i]);
  uint64_t *state = status == STATUS_OK ? machine_new_states(&call->budget, &machines[1], 1) : NULL;
  for (size_t i = 0; state && i < COUNT_OF(CODES); i++) {
    bool holds[2] = {false, false};
    for (size_t m = 0; m < 2; m++)
      status = machine_test(&call->budget, &machines[m], state, text_of(CODES[i]), &holds[m]);
    probe_expect(status != STATUS_OK || holds[0] == holds[1], "two verdicts on \"%s\"", CODES[i]);
  }
}

// Through the route, whose oracle checks the code that is drawn.
static void sample_shape(Call *call, const char *field, Status status, Text text) {
  size_t column = call->report.place.column;
  probe_expect(status != STATUS_INVALID_TEXT || (column >= 1 && column <= text.size + 1),
               "column %zu of %zu", column, text.size);
  if (status != STATUS_OK)
    return;
  Buffer source = buffer_growing(&call->budget);
  buffer_printf(&source, "%.*s", (int)text.size, text.data);
  cJSON *request = probe_keep(cJSON_Parse("{\"length\": {\"max\": 24}, \"seed\": 1}"));
  cJSON_AddStringToObject(request, field, source.data);
  char *body = cJSON_PrintUnformatted(request);
  oracles_consult(
      &(Probe){.path = "/v1/passwords/sample", .body = text_of(body), .isa = isa_best()});
  cJSON_free(body);
}

static void read_pattern(Call *call, Text text) {
  sample_shape(call, "pattern", regex_compile(&call->budget, &call->report, text, &(Rule){0}),
               text);
}

static void read_passwordrules(Call *call, Text text) {
  PasswordRules site;
  sample_shape(call, "passwordrules",
               passwordrules_parse(&call->budget, &call->report, text, &site), text);
}

// The envelope and its target. The routes have targets of their own, so they get little time.
static void answer_line(Call *call, Text line) {
  Limits limits = *call->limits;
  limits.time_limit_ms = 2;
  Service *service = service_create(&limits, isa_best());
  Reply reply = target_answer_envelope(service, (Request){.body = line});
  bool is_json = strstr(reply.content_type, "json");
  probe_expect(reply.status < 500, "status %u", reply.status);
  probe_expect(!is_json || probe_keep(cJSON_ParseWithLength(reply.body.data, reply.body.size)),
               "the reply is not JSON");
  reply_free(&reply);
  service_destroy(service);
}

typedef struct {
  const char *name;
  void (*read)(Call *call, Text clean);
} Parser;

static const Parser PARSERS[] = {{"text-decoder", decode},   {"text-clues", read_clues},
                                 {"text-range", read_range}, {"where", read_where},
                                 {"pattern", read_pattern},  {"passwordrules", read_passwordrules},
                                 {"text-cards", read_cards}, {"batch", answer_line}};

static void run_parser(const Parser *parser, Text bytes) {
  Limits limits = limits_default();
  Call call = {.limits = &limits, .arena = {.budget = &call.io_budget}};
  budget_init(&call.budget, BUDGET_NO_DEADLINE, limits.max_solver_memory, NULL);
  budget_init(&call.io_budget, BUDGET_NO_DEADLINE, limits.max_solver_memory, NULL);
  budget_init(&call.report_budget, BUDGET_NO_DEADLINE, MIB, NULL);
  report_init(&call.report, &call.report_budget);
  Text text = text_decode(&call, bytes);
  if (!call_failed(&call))
    text = text_clean(&call, text);
  if (text_is_plain(bytes))
    probe_expect(!call_failed(&call) && text_equals(text, bytes), "plain text was changed");
  if (!call_failed(&call))
    parser->read(&call, exact_copy(&call, text));
  budget_release(&call.budget);
  budget_release(&call.io_budget);
  budget_release(&call.report_budget);
}

// Takes what comes before `separator` off `rest`, and the separator too.
static Text take_until(Text *rest, char separator) {
  const char *found = memchr(rest->data, separator, rest->size);
  Text taken = found ? text_between(rest->data, found) : *rest;
  *rest = text_between(found ? found + 1 : text_end(*rest), text_end(*rest));
  return taken;
}

static void run_route(const Route *route, Text input) {
  Probe probe = {.path = route->path, .body = input, .isa = isa_best()};
  if (input.size && input.data[0] == '?') {
    Text query = take_until(&probe.body, '\n');
    take_until(&query, '?');
    while (query.size && probe.query_count < PROBE_MAX_QUERY) {
      QueryField *field = &probe.query[probe.query_count++];
      field->value = take_until(&query, '&');
      field->name = take_until(&field->value, '=');
    }
  }
  oracles_consult(&probe);
}

// The nth route that takes input, or NULL.
static const Route *posted_route(size_t n) {
  for (size_t i = 0; i < ROUTE_COUNT; i++)
    if (ROUTES[i].input != INPUT_NONE && n-- == 0)
      return &ROUTES[i];
  return NULL;
}

const char *fuzz_target_name(size_t n) {
  static char name[64];
  if (n < COUNT_OF(PARSERS))
    return PARSERS[n].name;
  const Route *route = posted_route(n - COUNT_OF(PARSERS));
  if (!route)
    return NULL;
  snprintf(name, sizeof name, "%s", route->path + strlen("/v1/"));
  for (char *slash = strchr(name, '/'); slash; slash = strchr(slash, '/'))
    *slash = '-';
  return name;
}

const char *fuzz_target_run(const char *name, Text input) {
  size_t n = 0;
  while (fuzz_target_name(n) && strcmp(fuzz_target_name(n), name) != 0)
    n++;
  if (!fuzz_target_name(n))
    return "there is no such target";
  if (n < COUNT_OF(PARSERS))
    run_parser(&PARSERS[n], input);
  else
    run_route(posted_route(n - COUNT_OF(PARSERS)), input);
  return probe_finish();
}
