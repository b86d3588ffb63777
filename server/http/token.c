#include "server/http/token.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/complain.h"

bool token_load(BearerToken *token, const char *path) {
  *token = (BearerToken){0};
  if (!path)
    return true;
  char text[2 * TOKEN_MAX_SIZE];
  FILE *file = fopen(path, "re");
  size_t size = file ? fread(text, 1, sizeof text, file) : 0;
  int error = !file || ferror(file) ? errno : 0;
  if (file)
    fclose(file);
  if (error)
    return complain("cannot read --token-file %s: %s", path, strerror(error));

  size_t start = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  bool sound = size < sizeof text;
  while (start < size && isspace((unsigned char)text[start]))
    start++;
  while (start < size && isspace((unsigned char)text[size - 1]))
    size--;
  for (size_t i = start; i < size; i++)
    sound &= is_printable(text[i]) && text[i] != ' ';
  if (!sound || size == start || size - start > TOKEN_MAX_SIZE)
    return complain(
        "--token-file %s must hold one token of 1 to %d printable ASCII characters, with no spaces",
        path, TOKEN_MAX_SIZE);
  token->size = size - start;
  memcpy(token->bytes, text + start, token->size);
  return true;
}

bool token_admits(const BearerToken *token, const char *authorization) {
  static const char SCHEME[] = "Bearer ";
  if (!token->size)
    return true;
  if (!authorization || strncasecmp(authorization, SCHEME, strlen(SCHEME)) != 0)
    return false;
  const char *offered = authorization + strlen(SCHEME);
  offered += strspn(offered, " ");
  size_t size = strlen(offered);
  while (size && offered[size - 1] == ' ')
    size--;
  // The token is padded with zeros, so the loop's length is the client's own choice.
  volatile size_t difference = size ^ token->size;
  for (size_t i = 0; i < MIN(size, TOKEN_MAX_SIZE); i++)
    difference |= (unsigned char)(offered[i] ^ token->bytes[i]);
  return difference == 0;
}
