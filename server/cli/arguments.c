#include "server/cli/arguments.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "handlers/fields/spelling.h"
#include "server/cli/names.h"
#include "server/complain.h"
#include "server/files.h"
#include "solvers/base/words.h"

typedef struct {
  Invocation *invocation;
  Budget *budget;
  const RouteField *fields, *switches;
  char **next, **end; // the words that are left
  QueryField *query;
  Attachment *attachments;
  bool took_input, no_input; // standard input has been read; it may not be unless it is named
} ArgumentReader;

enum { PATIENCE_MS = 1000 };

static const RouteField NO_FIELDS[] = {{0}};

// No message quotes the path of a secret, which may be the secret itself by mistake.
static bool read_file(ArgumentReader *reader, const char *path, bool is_secret, Text *text) {
  bool is_input = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0;
  if (is_input && reader->took_input)
    return complain("standard input is named twice; put one of the two in a file");
  reader->took_input |= is_input;
  size_t limit = reader->invocation->config.limits.max_body;
  bool whole = file_read(reader->budget, is_input ? NULL : path, limit, text);
  int error = errno;
  const char *name = is_input ? "standard input" : is_secret ? "the key's file" : path;
  if (!whole && error == EFBIG)
    return complain("%s has more than %zu bytes; raise --max-body", name, limit);
  bool may_be_text = (error == ENOENT || error == ENAMETOOLONG) &&
                     path == reader->invocation->file &&
                     reader->invocation->request.route->input == INPUT_JSON_OR_TEXT;
  return whole || complain("cannot read %.300s: %s%s", name, strerror(error),
                           may_be_text ? "; if that is the puzzle, put --text before it" : "");
}

// An alphabet may hold brackets, so only a list of strings is taken for JSON.
static bool is_json(FlagType type, const char *value) {
  Text text = text_trim(text_of(value));
  if (type == FLAG_BOUNDS)
    return *text.data == '{';
  if (type == FLAG_SYMBOLS)
    return *text.data == '[' && text_end(text)[-1] == ']' &&
           text.data[1 + strspn(text.data + 1, " \n")] == '"' &&
           strchr(text.data, '"') != strrchr(text.data, '"');
  if (type == FLAG_WORDS)
    return *text.data == '[' || *value == '@';
  return type == FLAG_JSON || type == FLAG_CODES;
}

static void add_field(ArgumentReader *reader, const RouteField *field, const char *value) {
  assert(reader->query && reader->attachments); // only a route has fields
  Request *request = &reader->invocation->request;
  bool has_lines = field->type == FLAG_CODES || field->type == FLAG_WORDS;
  FlagType type = has_lines && *value != '@' ? FLAG_JSON : field->type;
  if (type == FLAG_SECRET || is_json(field->type, value))
    reader->attachments[request->attachment_count++] =
        (Attachment){field->key, text_of(value), type};
  else
    reader->query[request->query_count++] = (QueryField){text_of(field->key), text_of(value)};
  if (strcmp(field->key, "format") == 0)
    reader->invocation->wants_json |= strcmp(value, "json") == 0;
}

static void keep_nearer(ShellName *nearest, const char *written, const char *name) {
  ShellName flag = flag_name(name);
  if (spelling_distance(written, flag.string) < spelling_distance(written, nearest->string))
    *nearest = flag;
}

static bool refuse_unknown(const ArgumentReader *reader, const char *flag) {
  const Route *route = reader->invocation->request.route;
  ShellName nearest = flag_name("help");
  for (const RouteField *field = reader->switches; field->key; field++)
    keep_nearer(&nearest, flag, field->key);
  for (const RouteField *field = reader->fields; field->key; field++)
    keep_nearer(&nearest, flag, field->key);
  for (const Option *option = config_options(&reader->invocation->config); option->name; option++)
    keep_nearer(&nearest, flag, option->name);
  return complain("%s has no flag %s; the nearest is %s, and --help lists all",
                  route ? command_name(route).string : "serve", flag, nearest.string);
}

// NULL if there is none. A switch that stands alone is true.
static char *take_value(ArgumentReader *reader, bool is_switch) {
  static char yes[] = "true";
  char *word = reader->next < reader->end ? *reader->next : NULL;
  if (is_switch && !(word && (strcmp(word, "true") == 0 || strcmp(word, "false") == 0)))
    return yes;
  reader->next += word != NULL;
  return word;
}

static const RouteField *find_field(const RouteField *field, ShellName flag) {
  while (field->key && strcmp(flag_name(field->key).string, flag.string) != 0)
    field++;
  return field;
}

static bool read_flag(ArgumentReader *reader, const char *word) {
  Invocation *invocation = reader->invocation;
  ShellName written;
  snprintf(written.string, sizeof written.string, "%.*s", (int)strcspn(word, "="), word);
  if (!text_starts_with(text_of(word), "--"))
    return refuse_unknown(reader, written.string);
  ShellName flag = flag_name(written.string + 2); // a field's own spelling does as well
  const RouteField *field = find_field(reader->fields, flag);
  const RouteField *own = find_field(reader->switches, flag);
  const Option *option = config_options(&invocation->config);
  while (option->name && strcmp(flag_name(option->name).string, flag.string) != 0)
    option++;
  const char *equals = strchr(word, '=');
  if (own->key || option->kind == ACTION) {
    invocation->wants_json |= strcmp(flag.string, "--json") == 0;
    reader->no_input |= strcmp(flag.string, "--no-input") == 0;
    invocation->config.action = own->key ? ACTION_RUN : (Action)option->offset;
    return !equals || complain("%s takes no value", flag.string);
  }
  if (!field->key && !option->name)
    return refuse_unknown(reader, written.string);
  const char *value =
      equals ? equals + 1 : take_value(reader, field->key && field->type == FLAG_BOOL);
  if (!value)
    return complain("%s needs a value", flag.string);
  if (field->key)
    add_field(reader, field, value);
  // A command's --time-limit-ms is both, and its value is left to the handler.
  return !option->name || config_set_flag(&invocation->config, option, field->key ? NULL : value);
}

// As in GNU tools, nothing after --help or --version is looked at, and no variable.
static bool only_prints(const Config *config) {
  return config->action == ACTION_HELP || config->action == ACTION_VERSION;
}

static bool read_words(ArgumentReader *reader) {
  const Config *config = &reader->invocation->config;
  for (bool takes_flags = true; reader->next < reader->end && !only_prints(config);) {
    const char *word = *reader->next++;
    if (!takes_flags || word[0] != '-' || !word[1]) {
      if (!config->is_command)
        return complain("serve takes only flags, not \"%s\"; a command must come first", word);
      if (reader->invocation->file)
        return complain("only one file can be read, but \"%s\" follows \"%s\"; put a value that "
                        "has spaces in quotes",
                        word, reader->invocation->file);
      reader->invocation->file = word;
    } else if (strcmp(word, "--") == 0) {
      takes_flags = false;
    } else if (!read_flag(reader, strcmp(word, "-h") == 0 ? "--help" : word)) {
      return false;
    }
  }
  return true;
}

static bool read_files(ArgumentReader *reader) {
  Request *request = &reader->invocation->request;
  for (size_t i = 0; i < request->attachment_count; i++) {
    Text *value = &reader->attachments[i].value;
    bool is_secret = reader->attachments[i].type == FLAG_SECRET;
    if (*value->data == '@' && !read_file(reader, value->data + 1, is_secret, value))
      return false;
  }
  // nohup leaves a standard input that is open only for writing.
  bool is_piped = !reader->took_input && !reader->no_input && !isatty(STDIN_FILENO) &&
                  errno != EBADF && (fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) != O_WRONLY;
  const char *file = reader->invocation->file;
  bool needs_none =
      request->route->input == INPUT_JSON || request->query_count || request->attachment_count;
  if (!file && is_piped && needs_none &&
      !poll(&(struct pollfd){STDIN_FILENO, .events = POLLIN}, 1, PATIENCE_MS))
    complain("waiting for standard input; if none is coming, add --no-input");
  if ((file || is_piped) && !read_file(reader, file ? file : "-", false, &request->body))
    return false;
  const char *end = text_end(request->body);
  if (words_skip_any(request->body.data, end, " \t\r\n") != end)
    return true;
  request->body = text_of("{}");
  return needs_none ||
         complain("%s has no puzzle; name a file that holds one, pipe one in, or see --help",
                  command_name(request->route).string);
}

bool arguments_read(Invocation *invocation, Budget *budget, const Route *route, int count,
                    char **words) {
  ArgumentReader reader = {invocation,
                           budget,
                           route ? route->fields : NO_FIELDS,
                           command_switches(route),
                           words,
                           .end = words + count};
  if (route) {
    reader.query = budget_alloc(budget, (size_t)count, sizeof *reader.query);
    reader.attachments = budget_alloc(budget, (size_t)count, sizeof *reader.attachments);
    if (!reader.query || !reader.attachments)
      return complain("out of memory");
  }
  *invocation = (Invocation){.request = {.route = route,
                                         .door = DOOR_COMMAND,
                                         .body = text_of(""),
                                         .content_type = invocation->config.content_type,
                                         .query = reader.query,
                                         .attachments = reader.attachments},
                             .config = config_default(route != NULL)};
  if (route && !route->handle) // a batch's lines may be other people's, as a server's requests are
    invocation->config.limits = limits_default();
  return read_words(&reader) &&
         (only_prints(&invocation->config) || (config_settle(&invocation->config) &&
                                               (!route || !route->handle || read_files(&reader))));
}
