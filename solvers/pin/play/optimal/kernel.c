#include "solvers/pin/play/optimal/kernel.h"

const TableKernels *table_kernels_for(Isa isa) {
#ifdef __x86_64__
  if (isa >= ISA_AVX2)
    return &TABLE_KERNELS_AVX2;
#endif
  return isa == ISA_SCALAR ? NULL : &TABLE_KERNELS_PORTABLE;
}
