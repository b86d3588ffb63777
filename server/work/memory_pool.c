#include "server/work/memory_pool.h"

enum { SMALL_SHARE = 128 * 1024, KEPT_FRACTION = 16 };

bool memory_share_resize(MemoryShare *share, size_t bytes) {
  MemoryPool *pool = share->pool;
  if (bytes < share->held)
    atomic_fetch_sub(&pool->used, share->held - bytes);
  if (bytes > share->held) {
    size_t limit = pool->limit - (bytes > SMALL_SHARE ? pool->limit / KEPT_FRACTION : 0);
    size_t more = bytes - share->held;
    size_t used = atomic_load(&pool->used);
    do {
      if (used > limit || more > limit - used)
        return false;
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + more));
  }
  share->held = bytes;
  return true;
}
