#include "server/http/microhttpd.h"

#include <dlfcn.h>
#include <string.h>

#include "server/complain.h"

Microhttpd mhd;

static bool find_function(void *library, const char *name, void *pointer) {
  void *function = dlsym(library, name);
  memcpy(pointer, (void *)&function, sizeof function);
  return function != NULL;
}

bool microhttpd_load(void) {
  void *library = dlopen("libmicrohttpd.so.12", RTLD_NOW);
#define AND_FIND(name) &&find_function(library, "MHD_" #name, (void *)&mhd.name)
  if (library MICROHTTPD_FUNCTIONS(AND_FIND))
    return true;
  return complain("serving needs libmicrohttpd; install it (%s)", dlerror());
}
