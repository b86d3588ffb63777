#include "server/work/resources.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "solvers/base/common.h"

#define NO_LIMIT SIZE_MAX

// The first or second number in a file. NO_LIMIT for "max", -1 or no such file.
static size_t read_number(const char *folder, const char *name, bool second) {
  char path[PATH_MAX];
  char line[64] = "";
  snprintf(path, sizeof path, "%s/%s", folder, name);
  FILE *file = fopen(path, "re");
  if (!file)
    return NO_LIMIT;
  const char *word = fgets(line, sizeof line, file);
  fclose(file);
  if (word && second)
    word = strchr(line, ' ') ? strchr(line, ' ') + 1 : NULL;
  return word && is_digit(*word) ? strtoul(word, NULL, 10) : NO_LIMIT;
}

static size_t memory_of_group(const char *folder) {
  size_t hard = read_number(folder, "memory.max", false);
  size_t throttled = read_number(folder, "memory.high", false);
  size_t version_2 = MIN(hard, throttled);
  return version_2 != NO_LIMIT ? version_2 : read_number(folder, "memory.limit_in_bytes", false);
}

static size_t cores_of_group(const char *folder) {
  size_t quota = read_number(folder, "cpu.max", false);
  size_t period = read_number(folder, "cpu.max", true);
  if (quota == NO_LIMIT) {
    quota = read_number(folder, "cpu.cfs_quota_us", false);
    period = read_number(folder, "cpu.cfs_period_us", false);
  }
  return quota == NO_LIMIT || period == NO_LIMIT || !period ? NO_LIMIT
                                                            : (quota + period - 1) / period;
}

// The tightest limit in any of the process's groups or their ancestors.
static size_t tightest(size_t (*limit_of)(const char *folder)) {
  size_t limit = NO_LIMIT;
  FILE *groups = fopen("/proc/self/cgroup", "re");
  char line[PATH_MAX / 2];
  while (groups && fgets(line, sizeof line, groups)) { // id:controllers:path
    char *controllers = strchr(line, ':');
    char *path = controllers ? strchr(++controllers, ':') : NULL;
    if (!path)
      continue;
    *path++ = '\0';
    path[strcspn(path, "\n")] = '\0';
    for (char *cut = path + strlen(path); cut; cut = strrchr(path, '/')) {
      *cut = '\0';
      char folder[PATH_MAX];
      snprintf(folder, sizeof folder, "/sys/fs/cgroup/%s%s", controllers, path);
      size_t here = limit_of(folder);
      limit = MIN(limit, here);
    }
  }
  if (groups)
    fclose(groups);
  return limit;
}

size_t resources_cores(void) {
  cpu_set_t allowed;
  size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? (size_t)CPU_COUNT(&allowed)
                     : (size_t)sysconf(_SC_NPROCESSORS_ONLN);
  size_t quota = tightest(cores_of_group);
  return MAX(MIN(cores, quota), 1);
}

size_t resources_memory(void) {
  size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
  size_t allowed = tightest(memory_of_group);
  return MIN(physical, allowed);
}

size_t resources_address_space(void) {
  struct rlimit all = {RLIM_INFINITY, RLIM_INFINITY};
  struct rlimit data = all;
  getrlimit(RLIMIT_AS, &all);
  getrlimit(RLIMIT_DATA, &data);
  rlim_t limit = MIN(all.rlim_cur, data.rlim_cur);
  return limit == RLIM_INFINITY ? NO_LIMIT : limit;
}

size_t resources_resident(void) {
  size_t pages = read_number("/proc/self", "statm", true);
  return pages == NO_LIMIT ? 0 : pages * (size_t)sysconf(_SC_PAGESIZE);
}

size_t resources_raise_file_limit(void) {
  struct rlimit files = {0};
  getrlimit(RLIMIT_NOFILE, &files);
  struct rlimit raised = {files.rlim_max, files.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}
