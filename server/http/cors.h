// Which web pages may read the replies.
#pragma once

#include <stdbool.h>

// False, after a complaint, if the list holds something that no browser sends as its origin.
bool cors_check(const char *list);

// The value of Access-Control-Allow-Origin: "*", `origin` itself, or NULL for no such header.
// `list` is --cors-origin. `origin` is the request's, or NULL.
const char *cors_allowed_origin(const char *list, const char *origin);
