// What the machine, or the container, lets this process use.
#pragma once

#include <malloc.h>
#include <stddef.h>

// Both respect the limits of the process's cgroup (version 1 or 2) and of those above it.
size_t resources_cores(void);
size_t resources_memory(void);

// What `ulimit -v` and `ulimit -d` let it map, touched or not. SIZE_MAX if there is no limit.
size_t resources_address_space(void);

// Bytes of this process that are in memory now.
size_t resources_resident(void);

// Raises the limit on open files as far as allowed, and returns it.
size_t resources_raise_file_limit(void);

#ifndef __GLIBC__ // musl's allocator gives memory back unasked
#define mallopt(option, value) (void)(value)
#define malloc_trim(pad) (void)(pad)
#endif
