#include "handlers/attachments.h"

#include "handlers/fields/fields.h"
#include "handlers/json/reader.h"
#include "handlers/text_decoder.h"
#include "solvers/base/text.h"
#include "solvers/base/words.h"

// A code keeps its spaces, which may be symbols. NULL fails the call.
static cJSON *read_lines(Call *call, Text text, bool trims) {
  cJSON *list = json_add(call, NULL, (cJSON){.type = cJSON_Array});
  char *copy = call_alloc(call, text.size + 1, 1);
  if (!list || !copy)
    return NULL;
  memcpy(copy, text.data, text.size);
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
  text = text_trim(text);
  char *copy = call_alloc(call, text.size + 1, 1);
  cJSON secret = {.type = cJSON_String, .valuestring = copy};
  return copy && memcpy(copy, text.data, text.size) ? json_add(call, NULL, secret) : NULL;
}

// NULL fails the call.
static cJSON *read_value(Call *call, const Attachment *attachment) {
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

void attachments_read(Call *call) {
  for (size_t i = 0; i < call->request->attachment_count && !call_failed(call); i++) {
    const Attachment *attachment = &call->request->attachments[i];
    cJSON *value = read_value(call, attachment);
    cJSON *earlier = cJSON_GetObjectItemCaseSensitive(call->root, attachment->key);
    if (cJSON_IsNull(earlier))
      cJSON_DetachItemViaPointer(call->root, earlier);
    if (value)
      cJSON_AddItemToObjectCS(call->root, attachment->key, value);
    else
      blame(call, attachment->key);
  }
}
