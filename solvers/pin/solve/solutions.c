#include "solvers/pin/solve/solutions.h"

enum { WORK_PER_KEPT_CODE = 200, QUICK_TO_SORT = 10000 };

static bool is_lower(const Code *a, const Code *b) {
  return memcmp(a, b, sizeof *a) < 0;
}

Status solutions_init(Solutions *solutions, Budget *budget, size_t limit, uint64_t enough) {
  *solutions = (Solutions){.budget = budget, .limit = limit, .enough = enough};
  // Allocated now, so that it outlives the scratch memory that an algorithm rewinds.
  solutions->capacity = MIN(limit, 8);
  solutions->codes = budget_alloc_raw(budget, solutions->capacity, sizeof(Code));
  return budget->status;
}

// Fills the hole at the top of a heap of `size` with `code`.
static void sift_down(Code *heap, size_t size, Code code) {
  size_t hole = 0;
  for (size_t child = 1; child < size; child = 2 * hole + 1) {
    child += child + 1 < size && is_lower(&heap[child], &heap[child + 1]);
    if (!is_lower(&code, &heap[child]))
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = code;
}

static const Code *highest(const Solutions *solutions) {
  return &solutions->codes[solutions->is_heap ? 0 : solutions->kept - 1];
}

bool solutions_wants(const Solutions *solutions, const Code *code) {
  return solutions->kept < solutions->limit ||
         (solutions->kept && is_lower(code, highest(solutions)));
}

// A descending list is a heap.
static void make_heap(Solutions *solutions) {
  for (Code *low = solutions->codes, *high = low + solutions->kept - 1; low < high; low++, high--) {
    Code lower = *low;
    *low = *high;
    *high = lower;
  }
  solutions->is_heap = true;
}

Status solutions_keep(Solutions *solutions, const Code *code) {
  if (!solutions_wants(solutions, code))
    return STATUS_OK;
  if (!solutions->is_heap && solutions->kept && is_lower(code, highest(solutions)))
    make_heap(solutions);
  if (solutions->kept == solutions->limit) {
    sift_down(solutions->codes, solutions->kept, *code);
  } else {
    TRY(budget_grow(solutions->budget, &solutions->codes, &solutions->capacity, solutions->kept + 1,
                    sizeof *code));
    size_t hole = solutions->kept++;
    for (; solutions->is_heap && hole && is_lower(&solutions->codes[(hole - 1) / 2], code);
         hole = (hole - 1) / 2)
      solutions->codes[hole] = solutions->codes[(hole - 1) / 2];
    solutions->codes[hole] = *code;
  }
  return budget_spend(solutions->budget, solutions->is_heap ? WORK_PER_KEPT_CODE : sizeof *code);
}

Status solutions_count(Solutions *solutions, const CodeCount *more) {
  code_count_add(&solutions->count, more);
  return solutions_has_enough(solutions) ? STATUS_ENOUGH : STATUS_OK;
}

Status solutions_add(Solutions *solutions, const Code *code) {
  TRY(solutions->budget->status); // a rule that ran out of it has not judged the code
  TRY(solutions_keep(solutions, code));
  return solutions_count(solutions, &(CodeCount){{1}});
}

Status solutions_sort(Solutions *solutions) {
  for (size_t size = solutions->kept; solutions->is_heap && size > 1; size--) {
    if (solutions->kept > QUICK_TO_SORT)
      TRY(budget_spend(solutions->budget, WORK_PER_KEPT_CODE));
    Code last = solutions->codes[size - 1];
    solutions->codes[size - 1] = solutions->codes[0];
    sift_down(solutions->codes, size - 1, last);
  }
  solutions->is_heap = false;
  return STATUS_OK;
}
