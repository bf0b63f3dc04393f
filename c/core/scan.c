// Numbers in bulk, in two passes with no branch per digit. The first turns 64 bytes at a time into bit masks, which
// show where each number ends. The second converts four numbers at once from the eight bytes before each end.
#include "core/scan.h"
#include "core/simd.h"

enum {
    BATCH_BYTES = 2048,
    BATCH_NUMBERS = BATCH_BYTES / 2 + 8, // with room for writing in whole groups
};

typedef struct {
    int32_t count;
    bool has_minus;
    int32_t ends[BATCH_NUMBERS]; // the index of the byte after each number
} Batch;

typedef struct {
    uint64_t digits, spaces;
} Block;

ALWAYS_INLINE Block classify(const uint8_t *text) {
    Block block = {0, 0};
    for (int32_t i = 0; i < 64; i += 16) {
        const u8x16 bytes = simd_load(text + i);
        block.digits |= (uint64_t)simd_bits(bytes - '0' <= 9) << i;
        block.spaces |= (uint64_t)simd_bits((bytes == ' ') | (bytes - '\t' <= '\r' - '\t')) << i;
    }
    return block;
}

ALWAYS_INLINE uint64_t find_minuses(const uint8_t *text) {
    uint64_t minuses = 0;
    for (int32_t i = 0; i < 64; i += 16) minuses |= (uint64_t)simd_bits(simd_load(text + i) == '-') << i;
    return minuses;
}

// Stops before the first block that holds anything but numbers and ASCII white space.
static void find_ends(const uint8_t *text, int32_t bytes, int32_t wanted, Batch *batch) {
    Block before = {.digits = 0, .spaces = UINT64_MAX};
    int32_t count = 0;
    batch->has_minus = false;
    for (int32_t at = 0; at < bytes && count < wanted; at += 64) {
        const Block block = classify(text + at);
        const uint64_t after_space = block.spaces << 1 | before.spaces >> 63;
        const uint64_t after_digit = block.digits << 1 | before.digits >> 63;
        const uint64_t others = ~(block.digits | block.spaces);
        uint64_t ends = block.spaces & ~after_space;
        if (ends & ~after_digit) break;
        if (others) {
            if (others != (find_minuses(text + at) & after_space)) break;
            batch->has_minus = true;
        }
        int32_t *next = batch->ends + count;
        for (count += __builtin_popcountll(ends); ends; next += 8)
            for (int32_t i = 0; i < 8; i++, ends &= ends - 1) next[i] = at + lowest_bit(ends);
        before = block;
    }
    batch->count = min32(count, wanted);
}

// What eight bytes hold of each of four numbers.
typedef struct {
    i32x4 value;
    i32x4 negative; // -1 where a minus stands right before the digits
    i32x4 full;     // -1 where all eight are digits, so that the number may be longer
} Octets;

// Marks the last byte of each half that is no digit, and every byte before it.
ALWAYS_INLINE u64x2 mark_outside(u64x2 text) {
    u64x2 outside = (u64x2)((i8x16)text < '0');
    outside |= outside >> 8;
    outside |= outside >> 16;
    return outside | outside >> 32;
}

// Joins digits into pairs, and pairs into groups of four.
ALWAYS_INLINE i32x4 join_digits(u64x2 text, u64x2 outside) {
    const u16x8 digits = (u16x8)(text & ~outside) & 0x0F0F;
    const u16x8 pairs = digits * (10 << 8 | 1) >> 8;
    return simd_dot((i16x8)pairs, (i16x8){100, 1, 100, 1, 100, 1, 100, 1});
}

ALWAYS_INLINE i32x4 halves_are_zero(u64x2 a, u64x2 b) { return (i32x4)simd_narrow((i32x4)a, (i32x4)b) == 0; }

ALWAYS_INLINE u64x2 find_sign(u64x2 text, u64x2 outside) { return (u64x2)((i8x16)text == '-') & ~(outside >> 8); }

ALWAYS_INLINE Octets read_octets(const uint8_t *text, const int32_t *ends, bool has_minus) {
    const u64x2 a = {load_word(text + ends[0] - 8), load_word(text + ends[1] - 8)};
    const u64x2 b = {load_word(text + ends[2] - 8), load_word(text + ends[3] - 8)};
    const u64x2 outside_a = mark_outside(a), outside_b = mark_outside(b);
    const i16x8 fours = simd_narrow(join_digits(a, outside_a), join_digits(b, outside_b));
    Octets octets = {
        .value = simd_dot(fours, (i16x8){10000, 1, 10000, 1, 10000, 1, 10000, 1}),
        .full = halves_are_zero(outside_a, outside_b),
    };
    if (has_minus) octets.negative = ~halves_are_zero(find_sign(a, outside_a), find_sign(b, outside_b));
    return octets;
}

// Returns false if a number is out of range.
ALWAYS_INLINE bool convert(const uint8_t *text, const Batch *batch, bool has_minus, int32_t *values, int32_t min,
                           int32_t max) {
    i32x4 bad = {0};
    for (int32_t i = 0; i < batch->count; i += 4) {
        Octets number = read_octets(text, batch->ends + i, has_minus);
        if (simd_any((u8x16)number.full)) {
            const Octets high = read_octets(text - 8, batch->ends + i, has_minus);
            bad |= number.full & (high.full | (high.value > 20)); // may not fit in 32 bits
            number.value = (i32x4)((u32x4)number.value + (u32x4)(high.value & number.full) * 100000000);
            number.negative |= high.negative & number.full;
        }
        const i32x4 value = (i32x4)((u32x4)(number.value ^ number.negative) - (u32x4)number.negative);
        bad |= (value < min) | (value > max);
        simd_store(values + i, (u8x16)value);
    }
    return !simd_any((u8x16)bad);
}

NOINLINE int32_t scan_numbers(Reader *in, int32_t *values, int32_t wanted, int32_t min, int32_t max) {
    Batch batch;
    int32_t spare[BATCH_NUMBERS];
    const int32_t bytes = min32(reader_ahead(in, BATCH_BYTES) + 1, BATCH_BYTES); // the margin ends the last number
    find_ends(in->cursor, bytes, wanted, &batch);
    if (batch.count <= 0) return 0;

    const int32_t last_end = batch.ends[batch.count - 1];
    for (int32_t i = 0; i < 3; i++) batch.ends[batch.count + i] = last_end;
    int32_t *target = batch.count + 3 <= wanted ? values : spare; // a whole group of four must fit
    const bool in_range = batch.has_minus ? convert(in->cursor, &batch, true, target, min, max)
                                          : convert(in->cursor, &batch, false, target, min, max);
    if (!in_range) return 0;
    if (target == spare) memcpy(values, spare, sizeof *values * (size_t)batch.count);
    in->cursor += last_end;
    return batch.count;
}
