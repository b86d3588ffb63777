// Instruction sets. The binary is built for the baseline, and a kernel for a wider set is chosen at
// run time. Every kernel gives the same results.
#pragma once

#include <stdbool.h>

// Each includes those before it.
typedef enum {
  ISA_SCALAR,   // no kernels: the plain code that they are tested against
  ISA_PORTABLE, // 16-byte vectors, which every x86-64 and arm64 processor has
  ISA_AVX2,
  ISA_AVX512, // runs the kernels of AVX2
} Isa;

// By Isa, and then NULL.
extern const char *const ISA_NAMES[];

// The widest that this processor has.
Isa isa_best(void);

// What a kernel's functions may use.
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
