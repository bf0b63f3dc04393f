// 16-byte vectors. Arithmetic, shifts and comparisons are the compiler's own operators, and a comparison gives -1 in
// the lanes where it holds. The helpers here are the few instructions that have no operator: each is one wasm
// instruction, and a plain loop elsewhere.
#ifndef NIO_SIMD_H
#define NIO_SIMD_H

#include "core/base.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef int8_t i8x16 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef int16_t i16x8 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef int32_t i32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));

ALWAYS_INLINE u8x16 simd_load(const void *from) {
    u8x16 bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

ALWAYS_INLINE void simd_store(void *to, u8x16 bytes) { memcpy(to, &bytes, sizeof bytes); }

ALWAYS_INLINE uint64_t load_word(const void *from) {
    uint64_t word;
    memcpy(&word, from, sizeof word);
    return word;
}

// The index of the lowest set bit, or 64 if there is none.
ALWAYS_INLINE int32_t lowest_bit(uint64_t bits) { return bits ? __builtin_ctzll(bits) : 64; }

// Bit i is the top bit of byte i.
ALWAYS_INLINE uint32_t simd_bits(i8x16 lanes) {
#ifdef __wasm_simd128__
    return wasm_i8x16_bitmask((v128_t)lanes);
#else
    uint32_t bits = 0;
    for (int32_t i = 0; i < 16; i++) bits |= (uint32_t)(lanes[i] < 0) << i;
    return bits;
#endif
}

// Whether any bit is set.
ALWAYS_INLINE bool simd_any(u8x16 bytes) {
#ifdef __wasm_simd128__
    return wasm_v128_any_true((v128_t)bytes);
#else
    return (((u64x2)bytes)[0] | ((u64x2)bytes)[1]) != 0;
#endif
}

// The larger of each pair of lanes.
ALWAYS_INLINE u32x4 simd_max_u32(u32x4 a, u32x4 b) {
#ifdef __wasm_simd128__
    return (u32x4)wasm_u32x4_max((v128_t)a, (v128_t)b);
#else
    for (int32_t i = 0; i < 4; i++) a[i] = a[i] > b[i] ? a[i] : b[i];
    return a;
#endif
}

ALWAYS_INLINE u8x16 simd_max_u8(u8x16 a, u8x16 b) {
#ifdef __wasm_simd128__
    return (u8x16)wasm_u8x16_max((v128_t)a, (v128_t)b);
#else
    return a ^ ((a ^ b) & (u8x16)(b > a));
#endif
}

// a - b, but never below 0.
ALWAYS_INLINE u8x16 simd_excess(u8x16 a, u8x16 b) {
#ifdef __wasm_simd128__
    return (u8x16)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
#else
    return simd_max_u8(a, b) - b;
#endif
}

// The lesser of each pair of bytes.
ALWAYS_INLINE u8x16 simd_min_u8(u8x16 a, u8x16 b) {
#ifdef __wasm_simd128__
    return (u8x16)wasm_u8x16_min((v128_t)a, (v128_t)b);
#else
    for (int32_t i = 0; i < 16; i++) a[i] = (uint8_t)min32(a[i], b[i]);
    return a;
#endif
}

// Byte i is bytes[places[i]], for places below 16.
ALWAYS_INLINE u8x16 simd_pick(u8x16 bytes, u8x16 places) {
#ifdef __wasm_simd128__
    return (u8x16)wasm_i8x16_swizzle((v128_t)bytes, (v128_t)places);
#else
    for (int32_t i = 0; i < 16; i++) places[i] = bytes[places[i]];
    return places;
#endif
}

// Multiplies lane by lane, and adds each pair of neighbouring products.
ALWAYS_INLINE i32x4 simd_dot(i16x8 a, i16x8 b) {
#ifdef __wasm_simd128__
    return (i32x4)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    i32x4 sums = {0};
    for (int32_t i = 0; i < 8; i++) sums[i / 2] += a[i] * b[i];
    return sums;
#endif
}

// The lanes of a and then of b, each clamped to 16 bits.
ALWAYS_INLINE i16x8 simd_narrow(i32x4 a, i32x4 b) {
#ifdef __wasm_simd128__
    return (i16x8)wasm_i16x8_narrow_i32x4((v128_t)a, (v128_t)b);
#else
    i16x8 lanes = {0};
    for (int32_t i = 0; i < 8; i++) lanes[i] = (int16_t)clamp32(i < 4 ? a[i] : b[i - 4], INT16_MIN, INT16_MAX);
    return lanes;
#endif
}

#endif
