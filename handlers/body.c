#include "handlers/body.h"

#include <strings.h>

#include "handlers/fields/fields.h"
#include "handlers/json/reader.h"
#include "handlers/text_decoder.h"
#include "solvers/base/text.h"

static bool labelled_json(const char *content_type) {
  if (!content_type)
    return false;
  size_t length = strcspn(content_type, "; \t");
  return length > 5 && (strncasecmp(content_type + length - 5, "/json", 5) == 0 ||
                        strncasecmp(content_type + length - 5, "+json", 5) == 0);
}

// 0 if there is none.
static char first_visible(Text text) {
  for (const char *c = text.data; c < text_end(text); c++)
    if (*c != ' ' && *c != '\n' && *c != '\r' && *c != '\t')
      return *c;
  return 0;
}

// A puzzle may start with a bracket too, as in "[6][8][2] one is right".
static bool is_json_array(Call *call, Text text) {
  if (first_visible(text) != '[')
    return false;
  bool valid = json_read(call, text) != NULL;
  if (call->problem.code == PROBLEM_INVALID_JSON)
    call->problem.code = PROBLEM_NONE;
  return valid;
}

// A log may have an object on each line.
static bool is_json_lines(Text text) {
  Text line;
  text = text_trim(text);
  bool has_more = text_next_line(&text, &line) && first_visible(text) == '{';
  return has_more && memchr(line.data, '}', line.size);
}

static void refuse_non_object(Call *call, bool labelled) {
  bool takes_text = call->request->route->input == INPUT_JSON_OR_TEXT;
  call_fail(call, PROBLEM_INVALID_JSON, NOWHERE,
            MESSAGE(!takes_text ? "body.not_json"
                    : labelled  ? "body.text_labelled_json"
                                : "body.is_list"));
}

static void read_body(Call *call) {
  const Request *request = call->request;
  bool plain = text_is_plain(request->body);
  Text text = plain ? request->body : text_decode_as(call, request->body, request->content_type);
  if (call_failed(call))
    return;
  char first = first_visible(text);
  bool labelled = labelled_json(request->content_type);
  if (first == '{') {
    call->root = json_read(call, text);
    bool may_be_text = !labelled && request->route->input == INPUT_JSON_OR_TEXT;
    if (call->problem.code != PROBLEM_INVALID_JSON || !may_be_text || !is_json_lines(text))
      return;
    call->problem = (Problem){.code = PROBLEM_NONE};
  }
  call->root = json_add(call, NULL, (cJSON){.type = cJSON_Object});
  Text clean = plain ? text : text_clean(call, text);
  if (!(plain ? first : first_visible(clean))) {
    if (!request->query_count)
      call_fail(
          call, PROBLEM_EMPTY_BODY, NOWHERE,
          MESSAGE(request->route->input == INPUT_JSON_OR_TEXT ? "body.no_puzzle" : "body.empty"));
  } else if (labelled || request->route->input == INPUT_JSON || is_json_array(call, text)) {
    refuse_non_object(call, labelled);
  } else {
    call->body_text = clean;
  }
}

// NULL fails the call.
static char *query_string(Call *call, Text text) {
  uint32_t character = 0;
  for (size_t at = 0, size = 0; at < text.size; at += size) {
    size = text_character(text_between(text.data + at, text_end(text)), &character);
    if (!size || !character) {
      call_fail(call, PROBLEM_INVALID_ENCODING, NOWHERE, MESSAGE("query.not_utf8"));
      return NULL;
    }
  }
  char *string = call_alloc(call, text.size + 1, 1);
  return string && text.size ? memcpy(string, text.data, text.size) : string;
}

static void add_query_field(Call *call, const QueryField *query) {
  char *key = query_string(call, query->name);
  char *value = query_string(call, query->value);
  if (!key || !value)
    return;
  Field root = {.call = call};
  cJSON *earlier = cJSON_GetObjectItemCaseSensitive(call->root, key);
  if (cJSON_IsNull(earlier))
    cJSON_DetachItemViaPointer(call->root, earlier);
  else if (earlier && !cJSON_IsRaw(earlier))
    FIELD_REFUSE(field_get(&root, key), "query.also_in_body");
  // It has no type yet: the field's reader decides what it means.
  json_add(call, call->root, (cJSON){.type = cJSON_Raw, .string = key, .valuestring = value});
}

void body_read(Call *call) {
  if (call->request->parsed_body)
    call->root = json_copy(call, call->request->parsed_body);
  else
    read_body(call);
  for (size_t i = 0; i < call->request->query_count && !call_failed(call); i++) {
    add_query_field(call, &call->request->query[i]);
    call_check(call, budget_poll(&call->io_budget)); // the look-up above is linear in the body
  }
}
