#include "server/telemetry/outcome.h"

#include <string.h>
#include <sys/random.h>

#include "solvers/base/budget.h"
#include "solvers/base/hash.h"

const char *method_label(const char *method) {
  static const char *const METHODS[] = {"POST", "GET", "HEAD", "OPTIONS", "PUT", "PATCH", "DELETE"};
  for (size_t i = 0; i < COUNT_OF(METHODS); i++)
    if (strcmp(method, METHODS[i]) == 0)
      return METHODS[i];
  return "other";
}

static bool is_sane(const char *id) {
  size_t length = 0;
  for (; id[length] && length < REQUEST_ID_SIZE; length++)
    if (!is_letter(id[length]) && !is_digit(id[length]) && !strchr("-_.:/+=@", id[length]))
      return false;
  return length > 0 && length < REQUEST_ID_SIZE;
}

void request_id_choose(char id[REQUEST_ID_SIZE], const char *offered) {
  if (offered && is_sane(offered)) {
    memcpy(id, offered, strlen(offered) + 1);
    return;
  }
  // Each thread counts from its own random start, so ids need no lock and differ across replicas.
  static _Thread_local uint64_t counter;
  if (!counter && getrandom(&counter, sizeof counter, 0) < 0)
    counter = budget_now_ns();
  uint64_t word = hash_mix(++counter);
  for (int i = 0; i < 16; i++, word >>= 4)
    id[i] = "0123456789abcdef"[word & 15];
  id[16] = '\0';
}
