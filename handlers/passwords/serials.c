// /v1/passwords/issue and /v1/passwords/identify
#include "solvers/codes/keyed/serials.h"

#include <nettle/base16.h>

#include "handlers/fields/domain.h"
#include "handlers/handlers.h"
#include "solvers/base/text.h"
#include "solvers/rules/regex/regex.h"

// It points into itself.
typedef struct {
  Policy policy;
  Table table;
  Issuer issuer;
} Campaign;

// No message quotes it. The call's memory is wiped, so the key is kept there.
static const AesKey *read_key(Field field) {
  AesKey *key = call_alloc(field.call, 1, sizeof *key);
  if (!field_given(field_required(field, "missing.key")))
    return NULL;
  const char *digits = cJSON_IsString(field.json) ? field.json->valuestring : "";
  size_t length = strlen(digits);
  struct base16_decode_ctx decoder;
  base16_decode_init(&decoder);
  bool is_key = (length == 32 || length == 64) &&
                base16_decode_update(&decoder, &key->size, key->bytes, length, digits) &&
                2 * key->size == length; // it passes over white space
  if (!is_key)
    FIELD_REFUSE(field, cJSON_IsRaw(field.json) ? "key.in_query" : "key.malformed");
  return key;
}

// For a message, so a long one is cut short.
static Excerpt figure_of(Call *call, mpz_srcptr number) {
  BigInt big = bigint_of_mpz(number);
  char *digits = call_alloc(call, bigint_print_size(big), 1);
  size_t length = 0;
  if (digits)
    call_check(call, bigint_print(&call->io_budget, big, digits, &length));
  return text_excerpt(length ? (Text){digits, length} : text_of(""));
}

// Reads the key and its fields, after all others. False if the call has failed.
static bool open_campaign(const Field *root, Campaign *campaign) {
  Call *call = root->call;
  Policy *policy = &campaign->policy;
  Table *table = &campaign->table;
  const AesKey *key = read_key(field_get(root, "key"));
  const char *tweak = field_string(field_get(root, "tweak"));
  Field expected = field_get(root, "expected_count");
  mpz_srcptr count = field_big(expected);
  if (call_failed(call) || !policy_check(call, policy,
                                         table_build(&call->budget, &policy->domain, policy->rules,
                                                     TABLE_ANY_SIZE, table)))
    return false;
  if (field_given(expected) && mpz_cmp(count, table->count) != 0) {
    Excerpt actual = figure_of(call, table->count);
    FIELD_REFUSE(expected, "key.count_changed", ARG("count", actual.string));
    return false;
  }
  return call_check(call, issuer_init(&campaign->issuer, table, key, text_of(tweak ? tweak : "")));
}

void handle_passwords_issue(Call *call) {
  Field root = field_root(call);
  Campaign campaign;
  field_policy(&root, &campaign.policy);
  mpz_srcptr from = field_big(field_get(&root, "from"));
  size_t size = field_amount(field_get(&root, "size"), 0, call->limits->max_size, 1);
  if (!open_campaign(&root, &campaign))
    return;
  mpz_srcptr count = campaign.table.count;
  mpz_ptr next = bigint_new_mpz(&call->budget, mpz_sizeinbase(from, 2) + GMP_NUMB_BITS);
  if (!call_check(call, call->budget.status))
    return;
  mpz_add_ui(next, from, size);
  if (size && regex_is_lookaheads_alone(&campaign.policy.shape)) {
    field_fail(field_get(&root, "pattern"), PROBLEM_UNSATISFIABLE,
               MESSAGE("pattern.lookaheads_alone"));
    return;
  }
  if (mpz_cmp(next, count) > 0) {
    Excerpt all = figure_of(call, count);
    const char *culprit = !mpz_sgn(count) ? "rules" : mpz_cmp(from, count) < 0 ? "size" : "from";
    field_fail(field_get(&root, culprit), PROBLEM_UNSATISFIABLE,
               MESSAGE(mpz_sgn(count) ? "issue.past_the_end" : "issue.none",
                       ARG("count", all.string), FIELD("from", "from"), FIELD("size", "size")));
    return;
  }
  CodeList codes = {.budget = &call->budget};
  call_advise(call, MESSAGE("advice.fewer_codes", FIELD("field", "size")));
  if (!call_check(call, issuer_issue(&campaign.issuer, from, size, &codes)))
    return;
  BigInt after = bigint_of_mpz(next);
  json_codes(&call->out, "codes", &codes, 0);
  json_bigint(&call->out, "count", bigint_of_mpz(count));
  json_bigint_or_null(&call->out, "next", mpz_cmp(next, count) < 0 ? &after : NULL);
}

void handle_passwords_identify(Call *call) {
  Field root = field_root(call);
  Campaign campaign;
  field_policy(&root, &campaign.policy);
  size_t count = 0;
  const Text *codes =
      field_codes(field_required(field_get(&root, "codes"), "missing.codes_to_check"), &count);
  Field limit = field_get(&root, "issued");
  mpz_srcptr issued = field_given(limit) ? field_big(limit) : NULL;
  bool *valid = call_alloc(call, count, sizeof *valid);
  const Text *normalized = field_normalized(&root, &campaign.policy, codes, count);
  Text *judged = normalized ? call_alloc(call, count, sizeof *judged) : NULL;
  for (size_t i = 0; judged && i < count; i++)
    judged[i] = code_to_judge(codes, normalized, i);
  if (!open_campaign(&root, &campaign))
    return;
  mp_limb_t *serials = NULL;
  call_advise(call, MESSAGE("advice.fewer_codes", FIELD("field", "codes")));
  if (!call_check(
          call, issuer_identify(&campaign.issuer, judged ? judged : codes, count, valid, &serials)))
    return;
  JsonWriter *out = &call->out;
  json_bigint(out, "count", bigint_of_mpz(campaign.table.count));
  json_begin_list(out, "results");
  for (size_t i = 0; i < count && out->status == STATUS_OK; i++) {
    json_begin_object(out, NULL);
    json_text(out, "code", codes[i]);
    json_normalized(out, normalized, i);
    mpz_t serial;
    size_t width = valid[i] ? campaign.issuer.width : 0;
    BigInt figure = bigint_of_mpz(mpz_roinit_n(serial, serials, (mp_size_t)width));
    serials += width;
    bool is_issued = valid[i] && (!issued || mpz_cmp(serial, issued) < 0);
    json_bigint_or_null(out, "serial", is_issued ? &figure : NULL);
    json_end_object(out);
  }
  json_end_list(out);
}
