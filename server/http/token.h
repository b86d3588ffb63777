// --token-file: the bearer token that guards the API.
#pragma once

#include "solvers/base/common.h"

enum { TOKEN_MAX_SIZE = 1024 };

typedef struct {
  size_t size; // 0 if no token is needed
  char bytes[TOKEN_MAX_SIZE];
} BearerToken;

// `path` may be NULL, for no token. On failure it complains.
bool token_load(BearerToken *token, const char *path);

// `authorization` is the header's value, or NULL. The time taken does not depend on the token.
bool token_admits(const BearerToken *token, const char *authorization);
