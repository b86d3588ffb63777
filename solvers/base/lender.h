// Cores that the caller has to spare. A solver starts no thread of its own.
#pragma once

#include <stdbool.h>

typedef struct {
  // Starts `run` on an idle core, and returns the loan. NULL if no core is idle.
  void *(*borrow)(void *context, void *(*run)(void *argument), void *argument);
  // Waits for a loan's `run` to return. Every loan must be given back.
  void (*give_back)(void *context, void *loan);
  // True if other work wants a core, so that `run` should return. Any thread may ask.
  bool (*is_recalled)(void *context);
  void *context;
} CoreLender;
