#include "server/http/upload.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 32 * 1024 };

bool upload_append(Upload *upload, Text piece, size_t limit) {
  size_t needed = upload->size + piece.size;
  if (needed > upload->memory.held) {
    size_t most = upload->declared ? upload->declared : limit;
    size_t capacity = MAX(MIN(MAX(2 * upload->memory.held, FIRST_CAPACITY), most), needed);
    if (!memory_share_resize(&upload->memory, capacity))
      return false;
    char *data = realloc(upload->data, capacity);
    if (!data)
      return false;
    upload->data = data;
  }
  memcpy(upload->data + upload->size, piece.data, piece.size);
  upload->size = needed;
  return true;
}

void upload_free(Upload *upload) {
  free(upload->data);
  upload->data = NULL;
  upload->size = 0;
  memory_share_resize(&upload->memory, 0);
}
