// What the server answers by itself, with no handler: probes, and files compiled into the binary.
#pragma once

#include "handlers/routes.h"

typedef enum { PAGE_HEALTH, PAGE_METRICS, PAGE_PLAIN, PAGE_WEB } PageKind;

typedef struct {
  const char *path;
  PageKind kind;
  const char *content_type;
  const char *body; // NUL-terminated; NULL for the metrics, which are made on demand
} Page;

// NULL if there is none.
const Page *page_find(const char *path);

// A small number for each target, for the log and the metrics. Either argument may be NULL.
size_t route_number(const Route *route, const Page *page);
size_t route_number_count(void);
const char *route_label(size_t number);
