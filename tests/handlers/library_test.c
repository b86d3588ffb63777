// The public interface. tests/web/package/ runs the cases through the shared library.
#include "server/library/pinsmith.h"
#include "tests/support/answer.h"

static Answer call(const char *options, const char *path, const char *body) {
  pinsmith *engine = pinsmith_open(options);
  ck_assert_ptr_nonnull(engine);
  pinsmith_reply *reply = pinsmith_call(engine, path, body, body ? strlen(body) : 0);
  pinsmith_close(engine);
  ck_assert_uint_eq(strlen(reply->body), reply->size);
  Answer answer =
      answer_of((unsigned)reply->status, reply->content_type, (Text){reply->body, reply->size});
  pinsmith_reply_free(reply);
  return answer;
}

TEST(library, a_path_may_have_a_query) {
  Answer answer = call(NULL, "/v1/passwords/list?alphabet=%2B+&&length=1&format=text", NULL);
  ck_assert_str_eq(answer.body, " \n+\n");
  REQUIRE_CONTAINS(answer.content_type, "text/plain");
}

TEST(library, an_unknown_path_is_a_problem) {
  REQUIRE_PROBLEM(call(NULL, "/v1/pin/slove", "{}"), 404, "not_found", NULL);
  REQUIRE_PROBLEM(call(NULL, NULL, NULL), 404, "not_found", NULL);
}

TEST(library, options_are_the_limits_of_info) {
  Answer info = call("{\"max_clues\": 3}", "/v1/info", NULL);
  ck_assert_int_eq(answer_integer(info, "limits/max_clues"), 3);
  ck_assert_str_eq(answer_string(info, "version"), pinsmith_version());
  ck_assert_str_eq(call(answer_print(info, "limits"), "/v1/info", NULL).body, info.body);
  REQUIRE_PROBLEM(call("{\"max_body\": 4}", "/v1/pin/solve", "12345"), 413, "body_too_large", NULL);
}

TEST(library, bad_options_open_nothing) {
  static const char *const BAD[] = {"",
                                    "[]",
                                    "{} x",
                                    "{\"port\": 1}",
                                    "{\"max_clues\": 0}",
                                    "{\"max_clues\": 1.5}",
                                    "{\"max_clues\": 129}",
                                    "{\"max_clues\": \"3\"}",
                                    "{\"limits\": 3}"};
  for (size_t i = 0; i < COUNT_OF(BAD); i++)
    REQUIRE(!pinsmith_open(BAD[i]), "%s was taken", BAD[i]);
  pinsmith_close(NULL);
  pinsmith_reply_free(NULL);
}
