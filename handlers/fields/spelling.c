#include "handlers/fields/spelling.h"

#include <ctype.h>
#include <string.h>

#include "solvers/base/common.h"

enum { LONGEST_NAME = 48 };

size_t spelling_distance(const char *written, const char *known) {
  size_t known_length = strnlen(known, LONGEST_NAME);
  size_t row[LONGEST_NAME + 1];
  for (size_t k = 0; k <= known_length; k++)
    row[k] = k;
  for (size_t w = 0; w < LONGEST_NAME && written[w]; w++) {
    size_t diagonal = row[0]++;
    for (size_t k = 0; k < known_length; k++) {
      bool same = tolower((unsigned char)written[w]) == tolower((unsigned char)known[k]);
      size_t best = MIN(diagonal + !same, MIN(row[k], row[k + 1]) + 1);
      diagonal = row[k + 1];
      row[k + 1] = best;
    }
  }
  return row[known_length];
}

const char *spelling_nearest(const char *written, const char *const *names) {
  const char *nearest = names[0];
  for (const char *const *name = names; *name; name++)
    if (spelling_distance(written, *name) < spelling_distance(written, nearest))
      nearest = *name;
  return nearest;
}
