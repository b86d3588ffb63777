#include "solvers/base/arena.h"

// The first block is small enough for malloc's per-thread cache.
enum { ALIGNMENT = 8, FIRST_BLOCK = 960, LARGEST_BLOCK = 256 * 1024 };

void *arena_alloc(Arena *arena, size_t size) {
  if (size > LARGEST_BLOCK / 8)
    return budget_alloc_raw(arena->budget, size, 1);
  size = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (size > arena->left) {
    size_t wanted = MIN(MAX(arena->block_size * 2, FIRST_BLOCK), LARGEST_BLOCK);
    size_t block_size = MAX(wanted, size);
    char *block = budget_alloc_raw(arena->budget, block_size, 1);
    if (!block)
      return NULL;
    arena->next = block;
    arena->left = arena->block_size = block_size;
  }
  assert(size <= arena->left && (uintptr_t)arena->next % ALIGNMENT == 0);
  void *memory = arena->next;
  arena->next += size;
  arena->left -= size;
  return memory;
}
