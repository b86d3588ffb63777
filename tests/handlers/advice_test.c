// A solver says what may have happened to a text, and the handlers add the remedy for HTTP.
#include "tests/support/answer.h"

#define LINE_ENDS ". If curl -d removed the line ends, use --data-binary."

static const struct {
  const char *path, *text, *advice; // NULL where curl is not to blame
} REFUSED[] = {
    {"/v1/pin/solve", "572673581191", LINE_ENDS},
    {"/v1/pin/solve", "5726 73581191", LINE_ENDS},
    {"/v1/pin/solve", "5726\n358", NULL},
    {"/v1/scratchcards/solve", "input.txt", ". To send a file with curl, use --data-binary @FILE."},
    {"/v1/scratchcards/solve", "Card 1: 1 2", NULL},
};

TEST_LOOP(advice, curl_is_named_only_where_it_may_be_the_cause, COUNT_OF(REFUSED)) {
  Answer answer = answer_post(REFUSED[_i].path, "%s", REFUSED[_i].text);
  REQUIRE_PROBLEM(answer, 422, "invalid_text", NULL);
  if (REFUSED[_i].advice)
    REQUIRE_CONTAINS(answer_string(answer, "detail"), REFUSED[_i].advice);
  else
    ck_assert_ptr_null(strstr(answer.body, "curl"));
}
