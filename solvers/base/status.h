// How a solver call ended. Every solver returns this one enum.
#pragma once

#include <stdbool.h>

typedef enum {
  STATUS_OK,

  // The input is at fault, and the call's Report says how.
  STATUS_INVALID_TEXT,  // it cannot be read
  STATUS_OVER_LIMIT,    // it is larger than a stated limit
  STATUS_UNSATISFIABLE, // what it asks for is proved not to exist

  // An algorithm stopped early. The budget is intact.
  STATUS_ENOUGH,      // it has all that its caller wanted
  STATUS_CAP_REACHED, // it outgrew a cap on size or work, the same on any machine
  STATUS_DECLINED,    // a fast path does not suit this input: take the general one
  STATUS_NOT_FOUND,   // a search that proves nothing used up its tries

  // The budget has ended.
  STATUS_OUT_OF_TIME,
  STATUS_OUT_OF_MEMORY, // this request's share
  STATUS_OVERLOADED,    // the memory that all requests share
  STATUS_CANCELLED,
} Status;

static inline bool status_ends_budget(Status status) {
  return status >= STATUS_OUT_OF_TIME;
}

// Returns from the calling function unless the call succeeds. The budget owns all memory, so an
// early return leaks nothing.
#define TRY(call)            \
  do {                       \
    Status tried_ = (call);  \
    if (tried_ != STATUS_OK) \
      return tried_;         \
  } while (0)
