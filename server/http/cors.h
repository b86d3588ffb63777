// Which web pages may read the replies.
#pragma once

// The value of Access-Control-Allow-Origin: "*", `origin` itself, or NULL for no such header.
// `list` is --cors-origin. `origin` is the request's, or NULL.
const char *cors_allowed_origin(const char *list, const char *origin);
