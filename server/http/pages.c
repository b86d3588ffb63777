#include "server/http/pages.h"

#include <string.h>

// Defines `name` as the text of a file, by its path from the project's root.
#define EMBED(name, path)                                                      \
  __asm__(".pushsection .rodata\n.globl " #name "\n" #name ": .incbin \"" path \
          "\"\n.byte 0\n.popsection");                                         \
  extern const char name[] __attribute__((visibility("hidden")))

EMBED(OPENAPI_YAML, "openapi.yaml");
EMBED(OPENAPI_JSON, BUILD_FOLDER "/openapi.json");
EMBED(CATALOGUE_JS, BUILD_FOLDER "/catalogue.js");

// The Makefile lists server/web/ as lines of WEB_FILE(name, "path", EXTENSION).
#define WEB_FILE(name, path, extension) EMBED(name, "server/web/" path);
#include "web_files.inc"
#undef WEB_FILE

#define TYPE_html "text/html; charset=utf-8"
#define TYPE_css "text/css; charset=utf-8"
#define TYPE_js "text/javascript; charset=utf-8"
#define TYPE_svg "image/svg+xml"

#define HEALTHY_JSON "{\"status\":\"ok\"}\n"

enum { LABELLED_PAGES = 6 }; // up to "/", whose label the playground's files share
static const Page PAGES[] = {
    {"/healthz", PAGE_HEALTH, "application/json", HEALTHY_JSON},
    {"/readyz", PAGE_PLAIN, "application/json", HEALTHY_JSON},
    {"/metrics", PAGE_METRICS, NULL, NULL},
    {"/openapi.yaml", PAGE_PLAIN, "application/yaml", OPENAPI_YAML},
    {"/openapi.json", PAGE_PLAIN, "application/json", OPENAPI_JSON},
    {"/", PAGE_WEB, TYPE_html, web_index_html},
    {"/web/lib/catalogue.js", PAGE_WEB, TYPE_js, CATALOGUE_JS},
#define WEB_FILE(name, path, extension) {"/web/" path, PAGE_WEB, TYPE_##extension, name},
#include "web_files.inc" // NOLINT(readability-duplicate-include)
#undef WEB_FILE
};

const Page *page_find(const char *path) {
  for (size_t i = 0; i < COUNT_OF(PAGES); i++)
    if (strcmp(PAGES[i].path, path) == 0)
      return &PAGES[i];
  return NULL;
}

size_t route_number(const Route *route, const Page *page) {
  size_t other = page ? MIN((size_t)(page - PAGES), LABELLED_PAGES - 1) : LABELLED_PAGES;
  return route ? (size_t)(route - ROUTES) : ROUTE_COUNT + other;
}

size_t route_number_count(void) {
  return ROUTE_COUNT + LABELLED_PAGES + 1;
}

const char *route_label(size_t number) {
  if (number < ROUTE_COUNT)
    return ROUTES[number].path;
  return number - ROUTE_COUNT < LABELLED_PAGES ? PAGES[number - ROUTE_COUNT].path : "other";
}
