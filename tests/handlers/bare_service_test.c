// A command's service is bare, and compiles only as much of the lexicon as its text can spell.
#include <glob.h>

#include "handlers/text_decoder.h"
#include "tests/support/cases.h"

static void require_same_reply(const Service *whole, const Service *bare, const Case *asked) {
  Request request = answer_request(asked->path, asked->body);
  request.query = asked->query;
  request.query_count = asked->query_count;
  Reply expected = answer_reply(whole, request);
  Reply reply = answer_reply(bare, request);
  REQUIRE(text_equals(reply.body, expected.body), "%s: %.*s", asked->name,
          (int)MIN(reply.body.size, 1500), reply.body.data);
  reply_free(&expected);
  reply_free(&reply);
}

TEST(bare_service, reads_every_text_as_the_server_does) {
  Limits limits = limits_default();
  Service *whole = service_create(&limits, isa_best());
  Service *bare = service_create_bare(&limits, isa_best());
  glob_t files;
  REQUIRE(whole && bare && glob("tests/cases/*.json", 0, NULL, &files) == 0, "cannot start");
  size_t texts = 0;
  size_t ascii_texts = 0;
  for (size_t i = 0; i < files.gl_pathc; i++) {
    Cases cases = cases_parse(scratch_read(files.gl_pathv[i]));
    for (const Case *next = cases.items; next != cases.items + cases.count; next++)
      if (strcmp(next->path, "/v1/pin/solve") == 0 && next->body.size && *next->body.data != '{') {
        require_same_reply(whole, bare, next);
        texts++;
        ascii_texts += text_is_plain(next->body);
      }
  }
  REQUIRE(ascii_texts && ascii_texts < texts, "%zu of %zu texts are ASCII", ascii_texts, texts);
  globfree(&files);
  service_destroy(whole);
  service_destroy(bare);
}
