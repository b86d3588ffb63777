/* pinsmith as a library: the service's routes, with no server. Link with `pkg-config pinsmith`. */
#ifndef PINSMITH_H
#define PINSMITH_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any number of threads may share one. */
typedef struct pinsmith pinsmith;

typedef struct {
  int status;       /* as in HTTP */
  const char *body; /* a NUL follows it */
  size_t size;
  const char *content_type; /* JSON, unless the request asked for "format": "text" */
  const char *warnings;     /* of a text, as in Pinsmith-Warnings, such as "incomplete"; or "" */
} pinsmith_reply;

/* `options` is NULL, or a JSON object of limits as /v1/info names them. NULL if one is bad. */
pinsmith *pinsmith_open(const char *options);

/* `path` may end in a query string. `body` is JSON or a puzzle's text. It never gives NULL: a
 * refusal is a problem document, and so is a lack of memory. */
pinsmith_reply *pinsmith_call(const pinsmith *engine, const char *path, const char *body,
                              size_t size);

/* Both take NULL. A reply may outlive its engine. */
void pinsmith_reply_free(pinsmith_reply *reply);
void pinsmith_close(pinsmith *engine);

const char *pinsmith_version(void);

#ifdef __cplusplus
}
#endif

#endif
