// The count of memory that uploads, solvers and replies hold together: --max-memory.
#pragma once

#include <stdatomic.h>

#include "solvers/base/common.h"

typedef struct {
  size_t limit;
  atomic_size_t used;
} MemoryPool;

// One request's part of the pool.
typedef struct {
  MemoryPool *pool;
  size_t held;
} MemoryShare;

// Makes the share `bytes` large. False, with no change, if the pool cannot give that much. The
// pool's last sixteenth is kept for small shares, so that large requests cannot shut them out.
bool memory_share_resize(MemoryShare *share, size_t bytes);
