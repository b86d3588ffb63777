#include "handlers/plain/forms.h"

#include "solvers/base/text.h"

// A loop over a long list also ends with the budget.
#define FOR_EACH_PRINTED(item, list, out)                                                 \
  for (JsonView item = view_first(list); (item).at && (out)->budget->status == STATUS_OK; \
       (item) = view_next(item))

static void print_then(Buffer *out, JsonView value, const char *after) {
  view_print(out, value);
  buffer_append(out, text_of(after));
}

static void print_each(Buffer *out, JsonView list) {
  FOR_EACH_PRINTED (item, list, out)
    print_then(out, item, "\n");
}

void print_solutions(Buffer *out, JsonView reply) {
  print_each(out, view_get(reply, "solutions"));
}

void print_codes(Buffer *out, JsonView reply) {
  print_each(out, view_get(reply, "codes"));
}

void print_sheet(Buffer *out, JsonView reply) {
  view_print_lines(out, view_get(reply, "text"));
  if (out->size && out->data[out->size - 1] != '\n')
    buffer_printf(out, "\n");
}

void print_sheets(Buffer *out, JsonView reply) {
  JsonView puzzles = view_get(reply, "puzzles");
  if (!puzzles.at)
    print_sheet(out, reply);
  size_t number = 0;
  FOR_EACH_PRINTED (puzzle, puzzles, out) {
    buffer_printf(out, "%s#%zu\n", number ? "\n" : "", number + 1);
    print_sheet(out, puzzle);
    number++;
  }
}

static bool is_figure(JsonView value) {
  JsonView first = *value.at == '[' ? view_first(value) : value;
  return first.at && !strchr("{[n", *first.at);
}

// Returns false if there is none.
static bool print_members(Buffer *out, JsonView object, const char *between) {
  bool any = false;
  for (JsonView name = view_first(object); name.at; name = view_next(view_next(name))) {
    JsonView value = view_next(name);
    if (!is_figure(value))
      continue;
    buffer_append(out, text_of(any ? between : ""));
    any = true;
    print_then(out, name, ": ");
    if (*value.at != '[')
      view_print(out, value);
    FOR_EACH_PRINTED (item, value, out)
      print_then(out, item, view_next(item).at ? " " : "");
  }
  return any;
}

void print_figures(Buffer *out, JsonView reply) {
  if (print_members(out, reply, "\n"))
    buffer_printf(out, "\n");
}

void print_count(Buffer *out, JsonView reply) {
  print_then(out, view_get(reply, "count"), "\n");
  size_t index = 0;
  FOR_EACH_PRINTED (count, view_get(reply, "without"), out) {
    buffer_printf(out, "without rule %zu\t", index++);
    print_then(out, count, "\n");
  }
  index = 0;
  FOR_EACH_PRINTED (symbols, view_get(reply, "positions"), out) {
    buffer_printf(out, "position %zu\t", index++);
    print_members(out, symbols, "\t");
    buffer_printf(out, "\n");
  }
}

void print_neighbours(Buffer *out, JsonView reply) {
  FOR_EACH_PRINTED (result, view_get(reply, "results"), out) {
    print_then(out, view_get(result, "code"), "\t");
    print_then(out, view_get(result, "distance"), "\n");
  }
}

static bool is_settled(JsonView positions) {
  VIEW_FOR_EACH (symbols, positions)
    if (view_text(symbols).size != 1)
      return false;
  return positions.at != NULL;
}

// What is supposed, and follows from that, stands apart and further in.
static void print_reasons(Buffer *out, JsonView reasons) {
  int before = -1;
  FOR_EACH_PRINTED (reason, reasons, out) {
    int depth = *view_get(reason, "depth").at - '0';
    if (before >= 0 && depth != before)
      buffer_printf(out, "\n%*s", 2 + 2 * depth, "");
    buffer_printf(out, " ");
    view_print(out, view_get(reason, "text"));
    before = depth;
  }
  buffer_printf(out, "\n");
}

void print_steps(Buffer *out, JsonView reply) {
  size_t number = 0;
  JsonView known = {0};
  FOR_EACH_PRINTED (step, view_get(reply, "steps"), out) {
    buffer_printf(out, "%zu.", ++number);
    print_reasons(out, view_get(step, "reasons"));
    known = view_get(step, "positions");
  }
  if (is_settled(known) && view_is(view_get(reply, "count"), "1")) {
    buffer_printf(out, "solution: ");
    FOR_EACH_PRINTED (symbol, known, out)
      print_then(out, symbol, view_next(symbol).at ? "" : "\n");
  }
  print_figures(out, reply);
}

void print_review(Buffer *out, JsonView reply) {
  FOR_EACH_PRINTED (turn, view_get(reply, "turns"), out) {
    print_members(out, turn, ", ");
    buffer_printf(out, "\n  best ");
    buffer_append(
        out, text_of(print_members(out, view_get(turn, "best"), ", ") ? "\n" : "guess: none\n"));
  }
  print_figures(out, reply);
}

static void print_move(Buffer *out, JsonView move, int turn) {
  print_then(out, view_get(move, "guess"), "\n");
  FOR_EACH_PRINTED (branch, view_get(move, "branches"), out) {
    buffer_printf(out, "%*s", 2 * turn, "");
    print_members(out, view_get(branch, "feedback"), ", ");
    buffer_printf(out, " -> ");
    print_move(out, view_get(branch, "next"), turn + 1);
  }
}

void print_strategy(Buffer *out, JsonView reply) {
  print_figures(out, reply);
  JsonView tree = view_get(reply, "tree");
  if (tree.at) {
    buffer_printf(out, "\n");
    print_move(out, tree, 1);
  }
}

void print_rank(Buffer *out, JsonView reply) {
  bool valid = view_is(view_get(reply, "valid"), "true");
  print_then(out, view_get(reply, "rank"), valid ? "\n" : " (the code itself is not valid)\n");
}

void print_serials(Buffer *out, JsonView reply) {
  FOR_EACH_PRINTED (result, view_get(reply, "results"), out) {
    JsonView serial = view_get(result, "serial");
    print_then(out, view_get(result, "code"), "\t");
    print_then(out, serial, serial.at ? "\n" : "unknown\n");
  }
}

void print_checks(Buffer *out, JsonView reply) {
  FOR_EACH_PRINTED (result, view_get(reply, "results"), out) {
    JsonView failed = view_get(result, "failed");
    print_then(out, view_get(result, "code"), view_first(failed).at ? "\tfails\t" : "\tok");
    JsonView normalized = view_get(result, "normalized");
    if (!view_first(failed).at) {
      buffer_append(out, text_of(normalized.at ? "\t" : ""));
      print_then(out, normalized, "\n");
    }
    FOR_EACH_PRINTED (failure, failed, out)
      print_then(out, view_get(failure, "detail"), view_next(failure).at ? " " : "\n");
  }
}

void print_cards(Buffer *out, JsonView reply) {
  print_figures(out, reply);
  FOR_EACH_PRINTED (card, view_get(reply, "cards"), out) {
    print_members(out, card, ", ");
    buffer_printf(out, "\n");
  }
}
