#include "solvers/base/arena.h"

// AddressSanitizer then sees a block's pieces, and a gap after each.
#ifdef WITH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
enum { GAP = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size)
enum { GAP = 0 };
#endif

// The first block is small enough for malloc's per-thread cache.
enum { ALIGNMENT = 8, FIRST_BLOCK = 960, LARGEST_BLOCK = 256 * 1024 };

void *arena_alloc(Arena *arena, size_t size) {
  if (size > LARGEST_BLOCK / 8)
    return budget_alloc_raw(arena->budget, size, 1);
  size_t taken = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT + GAP;
  if (taken > arena->left) {
    size_t wanted = MIN(MAX(arena->block_size * 2, FIRST_BLOCK), LARGEST_BLOCK);
    size_t block_size = MAX(wanted, taken);
    char *block = budget_alloc_raw(arena->budget, block_size, 1);
    if (!block)
      return NULL;
    ASAN_POISON_MEMORY_REGION(block, block_size);
    arena->next = block;
    arena->left = arena->block_size = block_size;
  }
  assert(taken <= arena->left && (uintptr_t)arena->next % ALIGNMENT == 0);
  void *memory = arena->next;
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  arena->next += taken;
  arena->left -= taken;
  return memory;
}
