// The shape of a request: objects, lists, and pointers into them. Values are in values.c.
#include "handlers/fields/fields.h"

#include <stdio.h>

#include "handlers/fields/spelling.h"
#include "solvers/base/text.h"

enum { POINTER_SIZE = 4096, LONGEST_KEY = 200, MOST_ARGUMENTS = 8, WORK_PER_ITEM = 30 };

// Returns the new length. Keys are cut short, so the deepest JSON fits.
static size_t spell_pointer(const Field *field, char *pointer) {
  if (!field->parent)
    return 0;
  size_t length = spell_pointer(field->parent, pointer);
  if (length + 2 * (size_t)LONGEST_KEY + 2 > POINTER_SIZE)
    return length;
  if (!field->key)
    return length + (size_t)snprintf(pointer + length, LONGEST_KEY, "/%zu", field->index);
  pointer[length++] = '/';
  for (size_t i = 0; i < LONGEST_KEY && field->key[i]; i++) {
    char c = field->key[i];
    if (c == '~' || c == '/') {
      pointer[length++] = '~';
      c = c == '~' ? '0' : '1';
    }
    pointer[length++] = c;
  }
  return length;
}

Argument field_name(const char *slot, Field field) {
  const Field *parent = field.parent;
  Excerpt key = text_excerpt(text_of(field.key ? field.key : ""));
  if (field.key && parent && !parent->parent && strcmp(key.string, field.key) == 0)
    return FIELD(slot, field.key);
  Message name = field.key ? MESSAGE("field.member", ARG("name", key.string))
                 : parent && parent->key
                     ? MESSAGE("field.item", ARG("name", parent->key), ARG("index", field.index))
                     : MESSAGE("field.request");
  return ARG(slot, message_copy(&field.call->report.arena, name));
}

void field_fail(Field field, ProblemCode code, Message message) {
  Call *call = field.call;
  if (call_failed(call))
    return;
  char pointer[POINTER_SIZE];
  char *kept = call_string(call, (Text){pointer, spell_pointer(&field, pointer)});
  if (!kept)
    return;
  call->problem.pointer = kept;

  Argument arguments[MOST_ARGUMENTS + 2] = {field_name("field", field)};
  for (size_t i = 0; i < MOST_ARGUMENTS && message.arguments[i].name; i++)
    arguments[i + 1] = message.arguments[i];
  call_fail(call, code, NOWHERE, (Message){message.id, arguments});
}

bool field_check_parsed(Field field, Status status) {
  Call *call = field.call;
  if (call_failed(call) || (status != STATUS_INVALID_TEXT && status != STATUS_OVER_LIMIT))
    return call_check(call, status);
  const Report *report = &call->report;
  ProblemCode code = status == STATUS_OVER_LIMIT ? PROBLEM_LIMIT_EXCEEDED : PROBLEM_INVALID_FIELD;
  if (report->place.column)
    field_fail(
        field, code,
        MESSAGE("field.fault", ARG("column", report->place.column), ARG("fault", report->refusal)));
  else
    field_fail(field, code, MESSAGE("field.too_large", ARG("fault", report->refusal)));
  call->problem.place = report->place;
  return false;
}

// Most keys differ in their first letter. An item of a list has none.
static bool has_key(const cJSON *member, const char *key) {
  return member->string && *member->string == *key && strcmp(member->string, key) == 0;
}

bool field_object(Field field, const char *const *keys) {
  if (!field_given(field))
    return false;
  if (!cJSON_IsObject(field.json)) {
    FIELD_REFUSE(field, "field.not_object", ARG("example", keys[0]));
    return false;
  }
  uint64_t seen = 0;
  for (const cJSON *json = field.json->child; json && !call_failed(field.call); json = json->next) {
    Field member = {field.call, json, &field, json->string, 0};
    int known = 0;
    while (keys[known] && !has_key(json, keys[known]))
      known++;
    if (!keys[known])
      field_fail(
          member, PROBLEM_UNKNOWN_FIELD,
          MESSAGE("field.unknown",
                  field_name("nearest", field_get(&field, spelling_nearest(member.key, keys)))));
    else if (seen & bit(known))
      FIELD_REFUSE(member, "field.given_twice");
    seen |= bit(known);
  }
  return !call_failed(field.call);
}

Field field_root(Call *call) {
  const Route *route = call->request->route;
  const char *keys[ROUTE_MAX_FIELDS + 1];
  size_t count = 0;
  for (; route->fields[count].key; count++) {
    assert(count < ROUTE_MAX_FIELDS);
    keys[count] = route->fields[count].key;
  }
  keys[count] = NULL;
  Field root = {.call = call, .json = call->root};
  field_object(root, keys);
  return root;
}

Field field_get(const Field *object, const char *key) {
  Field field = {.call = object->call, .parent = object, .key = key};
  const cJSON *json = field_given(*object) ? object->json->child : NULL;
  while (json && !has_key(json, key))
    json = json->next;
  field.json = json && !cJSON_IsNull(json) ? json : NULL;
  if (field.json || object->parent || !object->call->wrapper)
    return field;
  Field wrapped = field_get(object->call->wrapper, key);
  return wrapped.json ? wrapped : field;
}

Field field_other_member(const Field *object, const char *const *keys) {
  for (const cJSON *json = object->json->child; json; json = json->next) {
    const char *const *key = keys;
    while (*key && strcmp(json->string, *key) != 0)
      key++;
    if (!*key && !cJSON_IsNull(json))
      return (Field){object->call, json, object, json->string, 0};
  }
  return (Field){.call = object->call, .parent = object};
}

bool field_given(Field field) {
  return field.json && !call_failed(field.call);
}

Field field_required(Field field, const char *id) {
  if (!field.json)
    field_fail(field, PROBLEM_MISSING_FIELD, MESSAGE(id));
  return field;
}

void field_excludes(Field field, Field other) {
  if (field_given(field) && field_given(other))
    FIELD_REFUSE(other, "field.excluded", field_name("other", field));
}

bool field_within_limit(Field field, uint64_t amount, size_t limit, const char *id) {
  if (amount > limit)
    field_fail(field, PROBLEM_LIMIT_EXCEEDED,
               MESSAGE(id, ARG("amount", amount), ARG("limit", limit)));
  return !call_failed(field.call);
}

size_t field_list(Field field, size_t limit) {
  if (!field_given(field))
    return 0;
  if (!cJSON_IsArray(field.json)) {
    FIELD_REFUSE(field, "field.not_list");
    return 0;
  }
  size_t length = (size_t)cJSON_GetArraySize(field.json);
  return field_within_limit(field, length, limit, "field.too_many_items") ? length : 0;
}

Field field_first(const Field *list) {
  bool any = field_given(*list) && cJSON_IsArray(list->json);
  return (Field){.call = list->call, .json = any ? list->json->child : NULL, .parent = list};
}

void field_advance(Field *item) {
  Call *call = item->call;
  if (budget_spend(&call->io_budget, WORK_PER_ITEM) != STATUS_OK)
    call_check(call, call->io_budget.status);
  item->json = call_failed(call) ? NULL : item->json->next;
  item->index++;
}
