#include "handlers/body.h"

#include <strings.h>

#include "handlers/fields/fields.h"
#include "handlers/json/reader.h"
#include "handlers/text_decoder.h"
#include "solvers/base/words.h"
#include "solvers/scratchcards/prose.h"

static bool labelled_json(const char *content_type) {
  if (!content_type)
    return false;
  size_t length = strcspn(content_type, "; \t");
  return length > 5 && (strncasecmp(content_type + length - 5, "/json", 5) == 0 ||
                        strncasecmp(content_type + length - 5, "+json", 5) == 0);
}

// 0 if there is none.
static char first_visible(Text text) {
  const char *first = words_skip_any(text.data, text_end(text), " \n\r\t");
  return first < text_end(text) ? *first : '\0';
}

// A puzzle may start with a bracket too: "[6][8][2] one is right", or a program's list of cards.
static bool is_json_array(Call *call, Text text) {
  const char *item = words_skip_any(text.data, text_end(text), "[\" \n\r\t");
  if (first_visible(text) != '[' || prose_starts_card(text_between(item, text_end(text))))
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
  return call_string(call, text);
}

// Returns the member that stays, if any.
static const cJSON *drop_if_null(Call *call, const char *key) {
  cJSON *member = cJSON_GetObjectItemCaseSensitive(call->root, key);
  if (!cJSON_IsNull(member))
    return member;
  cJSON_DetachItemViaPointer(call->root, member);
  return NULL;
}

static void add_query_field(Call *call, const QueryField *query) {
  char *key = query_string(call, query->name);
  char *value = query_string(call, query->value);
  if (!key || !value)
    return;
  Field root = {.call = call};
  const cJSON *earlier = drop_if_null(call, key);
  if (earlier && !cJSON_IsRaw(earlier))
    FIELD_REFUSE(field_get(&root, key), "query.also_in_body");
  // It has no type yet: the field's reader decides what it means.
  json_add(call, call->root, (cJSON){.type = cJSON_Raw, .string = key, .valuestring = value});
}

// A code keeps its spaces, which may be symbols. NULL fails the call.
static cJSON *read_lines(Call *call, Text text, bool trims) {
  cJSON *list = json_add(call, NULL, (cJSON){.type = cJSON_Array});
  char *copy = call_string(call, text);
  if (!list || !copy)
    return NULL;
  for (char *line; (line = strsep(&copy, "\r\n"));) {
    if (!line[strspn(line, " \t")])
      continue;
    if (trims) {
      line += strspn(line, " ");
      line[text_trim(text_of(line)).size] = '\0';
    }
    if (!json_add(call, list, (cJSON){.type = cJSON_String, .valuestring = line}))
      return NULL;
  }
  return list;
}

// NULL fails the call.
static cJSON *read_secret(Call *call, Text text) {
  while (text.size && is_one_of(text_end(text)[-1], "\r\n\t "))
    text.size--;
  char *copy = call_string(call, text_trim(text));
  return copy ? json_add(call, NULL, (cJSON){.type = cJSON_String, .valuestring = copy}) : NULL;
}

// NULL fails the call.
static cJSON *read_attachment(Call *call, const Attachment *attachment) {
  Text text = attachment->value;
  if (!text_is_plain(text))
    text = text_decode_as(call, text, call->request->content_type);
  if (attachment->type == FLAG_WORDS && !call_failed(call))
    text = text_clean(call, text);
  if (call_failed(call))
    return NULL;
  if (attachment->type == FLAG_SECRET)
    return read_secret(call, text);
  if (attachment->type == FLAG_CODES || attachment->type == FLAG_WORDS)
    return read_lines(call, text, attachment->type == FLAG_WORDS);
  return json_read(call, text);
}

// So far the problem reads as if it were about the body.
static void blame(Call *call, const char *key) {
  Problem fault = call->problem;
  call->problem.code = PROBLEM_NONE;
  field_fail((Field){.call = call, .parent = &(Field){.call = call}, .key = key}, fault.code,
             MESSAGE("field.unreadable", ARG("fault", fault.message)));
  call->problem.place = fault.place;
}

static void add_attachment(Call *call, const Attachment *attachment) {
  cJSON *value = read_attachment(call, attachment);
  drop_if_null(call, attachment->key);
  if (value)
    cJSON_AddItemToObjectCS(call->root, attachment->key, value);
  else
    blame(call, attachment->key);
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
  for (size_t i = 0; i < call->request->attachment_count && !call_failed(call); i++)
    add_attachment(call, &call->request->attachments[i]);
}
