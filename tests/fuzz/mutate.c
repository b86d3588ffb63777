#include "tests/fuzz/mutate.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

static const char SPARE_RULES[] =
    "[{'order':'decreasing'},{'order':'non_decreasing'},{'run':2},{'max_run':2},{'steps':[-1,2]},"
    "{'sequence':{'length':3,'steps':[1],'wrap':true}},{'distinct':true},{'max_repeats':2},"
    "{'sequence':{'length':'whole','steps':'any'}},{'distinct':{'min':2,'max':3}},"
    "{'count':{'of':'13','min':1,'max':2}},{'sum':{'max':9,'window':2}},{'balanced':true},"
    "{'sum':{'min':3,'multiple_of':4}},{'multiple_of':7},{'at':{'position':-2,'of':'01'}},"
    "{'one_of':['012','1111','10']},{'starts_with':['1','02']},{'ends_with':['0','21']},"
    "{'matches':'(?!.*00)(1|2[0-3])+'},{'palindrome':true},{'periodic':false},{'date':['DDMM','YY']"
    "},"
    "{'check_digit':'luhn'},{'check_digit':'verhoeff'},{'contains':['a'],'ignore_case':true},"
    "{'contains':['11','20']},{'not':{'run':1}},{'any':[{'max_run':1},{'sum':5}]},{'all':[]}]";

static const char SPARE_FIELDS[] =
    "{'rules':[],'guess_rules':[],'length':3,'length':{'min':1,'max':4},'alphabet':'012',"
    "'alphabet':'01aB -','distinct':true,'distinct':false,'range':{'min':'007','max':'120'},"
    "'range':{'max':3000},'limit':3,'offset':2,'size':5,'seed':1,'exclude':['012','1'],"
    "'alphabet':['0-3','a'],'pattern':'[0-2]{2}-?1+','passwordrules':'required:digit;maxlength:3',"
    "'min_distance':2,'unique_prefix':2,'prefix_free':true,"
    "'details':true,'tree':true,'consistent_only':true,'first_guess':'012','secret':'012',"
    "'feedback_type':'marks','feedback_type':'exact','strategy':'entropy','style':'lock',"
    "'strategy':'most_parts','strategy':'expected_size','style':'exact','clue_count':3,"
    "'strategy':'optimal','max_guesses':3,"
    "'difficulty':'easy','difficulty':'medium','difficulty':'hard','method':'brute_force',"
    "'exact':1,'misplaced':{'max':1},'present':2,'min':1,'max':5,'card_count':9,"
    "'winning_count':3,'number_count':4,'max_number':12,'clues':[{'guess':'012','exact':1}]}";

static const double EDGES[] = {-1,         0,          31,         32,      33,    63,
                               64,         65,         255,        256,     10000, 65536,
                               2147483647, 2147483648, 4294967295, 1e15 - 1};

static int below(unsigned *seed, size_t bound) {
  return bound ? rand_r(seed) % (int)bound : 0;
}

static cJSON *parse_spares(const char *single_quoted) {
  char *text = strdup(single_quoted);
  for (char *c = text; c && *c; c++)
    if (*c == '\'')
      *c = '"';
  cJSON *json = cJSON_Parse(text);
  free(text);
  return json;
}

static cJSON *any_child(unsigned *seed, const cJSON *parent) {
  return cJSON_GetArrayItem(parent, below(seed, (size_t)cJSON_GetArraySize(parent)));
}

static void change_string(unsigned *seed, cJSON *value) {
  char text[128] = "";
  size_t size = strlen(value->valuestring);
  if (size + 1 >= sizeof text)
    return;
  memcpy(text, value->valuestring, size);
  size_t at = (size_t)below(seed, size + 1);
  text[at] =
      (char)(below(seed, 2) ? value->valuestring[below(seed, size + 1)] : '0' + below(seed, 10));
  cJSON_SetValuestring(value, text);
}

static void add_child(unsigned *seed, cJSON *parent) {
  static cJSON *rules, *fields;
  if (!rules) {
    rules = parse_spares(SPARE_RULES);
    fields = parse_spares(SPARE_FIELDS);
  }
  if (cJSON_IsObject(parent)) {
    const cJSON *field = any_child(seed, fields);
    cJSON_DeleteItemFromObject(parent, field->string);
    cJSON_AddItemToObject(parent, field->string, cJSON_Duplicate(field, true));
  } else {
    bool of_rules = !parent->child || (parent->string && strstr(parent->string, "rules"));
    cJSON_AddItemToArray(parent, cJSON_Duplicate(any_child(seed, of_rules ? rules : parent), true));
  }
}

static void change(unsigned *seed, cJSON *value) {
  if (cJSON_IsNumber(value))
    cJSON_SetNumberHelper(value,
                          below(seed, 4) ? below(seed, 9) : EDGES[below(seed, COUNT_OF(EDGES))]);
  else if (cJSON_IsString(value))
    change_string(seed, value);
  else if (cJSON_IsBool(value))
    value->type = cJSON_IsTrue(value) ? cJSON_False : cJSON_True;
  else if (value->child && below(seed, 3))
    change(seed, any_child(seed, value));
  else if (value->child && !below(seed, 3))
    cJSON_Delete(cJSON_DetachItemViaPointer(value, any_child(seed, value)));
  else if (!cJSON_IsNull(value))
    add_child(seed, value);
}

size_t mutate_json(char *data, size_t size, size_t max_size, unsigned seed) {
  cJSON *root = size && data[0] == '{' ? cJSON_ParseWithLength(data, size) : NULL;
  if (!root)
    return 0;
  change(&seed, root);
  char *printed = cJSON_PrintUnformatted(root);
  size = printed && strlen(printed) <= max_size ? strlen(printed) : 0;
  if (size)
    memcpy(data, printed, size);
  cJSON_free(printed);
  cJSON_Delete(root);
  return size;
}
