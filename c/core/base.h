// What every file uses.
#ifndef NIO_BASE_H
#define NIO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))

// Browsers swap in optimised code between calls, never in the middle of a loop. A long loop therefore keeps its
// body in a function with this mark, so that the first run is fast too.
#define NOINLINE __attribute__((noinline))
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Marks code that never sees large input, which the compiler then makes small instead of fast.
#define COLD __attribute__((cold))

static inline int32_t min32(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t max32(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int32_t abs32(int32_t a) { return a < 0 ? -a : a; }
static inline int32_t clamp32(int32_t a, int32_t low, int32_t high) { return max32(low, min32(a, high)); }
static inline int32_t divide_up(int32_t a, int32_t b) { return (a + b - 1) / b; }

#endif
