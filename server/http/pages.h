// What the server answers by itself, with no handler: probes, and files compiled into the binary.
#pragma once

#include "handlers/service.h"
#include "server/telemetry/labels.h"

typedef struct {
  const char *path;
  PageKind kind;
  const char *content_type;
  const char *body; // NUL-terminated; NULL for the metrics, which are made on demand
} Page;

// NULL if there is none.
const Page *page_find(const char *path);

Reply page_reply(const Page *page);
