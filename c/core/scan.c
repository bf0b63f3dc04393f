// Numbers in bulk, in two passes with no branch per digit. The first looks at 16 bytes at a time, and lists where each
// number ends. The second converts four numbers at once, reading backwards from each end.
#include "core/scan.h"
#include "core/arena.h"
#include "core/simd.h"

enum {
    BATCH_BYTES = 4096,
    BATCH_NUMBERS = BATCH_BYTES / 2 + 8, // with room for writing in whole groups
};

// Watches for bytes that belong neither to a number nor to ASCII white space. A range of bytes is watched by keeping
// the least of (byte - the range's start), which takes fewer instructions than comparing.
typedef struct {
    u8x16 past_digits; // from ':' on, wrapping round to just before the tab
    u8x16 controls;    // between the carriage return and the space
    u8x16 punctuation; // the top bit, for anything from '!' to '/' but a number's minus
} Strays;

ALWAYS_INLINE bool any_strays(Strays strays) {
    return simd_bits((strays.past_digits < (uint8_t)('\t' - ':')) | (strays.controls < ' ' - ('\r' + 1)) |
                     (i8x16)strays.punctuation);
}

// Sets the top bit of each ASCII byte that is `least` or more.
ALWAYS_INLINE u8x16 at_least(u8x16 bytes, uint8_t least) { return bytes + (uint8_t)(128 - least); }

// Bit i tells whether byte i is the first after a number.
ALWAYS_INLINE uint32_t mark_ends(const uint8_t *text, bool signs, Strays *strays) {
    const u8x16 bytes = simd_load(text), digit = at_least(bytes, '0'), after_digit = at_least(simd_load(text - 1), '0');
    u8x16 allowed = digit;
    if (signs) allowed |= (u8x16)(bytes == '-') & ~after_digit & at_least(simd_load(text + 1), '0');
    strays->punctuation |= at_least(bytes, '!') & ~allowed;
    strays->past_digits = simd_min_u8(strays->past_digits, bytes - ':');
    strays->controls = simd_min_u8(strays->controls, bytes - ('\r' + 1));
    return simd_bits((i8x16)(after_digit & ~digit));
}

// For each mask of eight bits, the places of its lowest four set bits, in 16 bits each. No more than four numbers
// can end in eight bytes.
COLD static const uint64_t *list_bit_places(void) {
    uint64_t *places = NEW(uint64_t, 256);
    for (uint32_t mask = 1; mask < 256; mask++)
        places[mask] = places[mask & (mask - 1)] << 16 | (uint64_t)lowest_bit(mask);
    return places;
}

// Lists the index of the byte after each number. Returns how many, or 0 if it meets a stray byte.
ALWAYS_INLINE int32_t find_ends(const Reader *in, int32_t wanted, bool signs, uint16_t *ends) {
    const uint64_t *bit_places = in->bit_places, each_lane = 0x0001000100010001;
    const uint8_t *text = in->cursor;
    const uint8_t *stop = text + min32((int32_t)(in->end - text) + 1, BATCH_BYTES); // the margin ends the last number
    const uint16_t *enough = ends + min32(wanted, BATCH_NUMBERS);
    Strays strays = {~(u8x16){0}, ~(u8x16){0}, {0}};
    uint64_t passed = 0; // bytes, in each of four lanes
    uint16_t *next = ends;
    do {
        for (int32_t twice = 0; twice < 2; twice++, text += 16) {
            uint32_t marks = mark_ends(text, signs, &strays);
            for (int32_t half = 0; half < 2; half++, marks >>= 8, passed += 8 * each_lane) {
                const uint64_t places = bit_places[marks & 0xFF] + passed;
                memcpy(next, &places, sizeof places);
                next += __builtin_popcount(marks & 0xFF);
            }
        }
    } while ((text < stop) & (next < enough));
    return any_strays(strays) ? 0 : min32((int32_t)(next - ends), wanted);
}

// Some bytes from the end of each of a few numbers, a lane each, in reverse order.
typedef struct {
    u8x16 text;
    u8x16 breaks; // 0xFF for each byte that is no digit
    u8x16 keep;   // `breaks` less 1 in each lane: the borrow marks the digits before the first break, which turns 0xFE
} Tails;

// Volatile, as the compiler would otherwise turn them into a kind of shuffle that V8 sets up anew at each use.
static const volatile u8x16 REVERSE_EIGHTS = {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
static const volatile u8x16 REVERSE_FOURS = {3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12};

// The last eight bytes of two numbers.
ALWAYS_INLINE Tails low_tails(const uint8_t *batch, const uint16_t *ends, u8x16 reverse) {
    const u64x2 words = {load_word(batch - 8 + ends[0]), load_word(batch - 8 + ends[1])};
    const u8x16 text = simd_pick((u8x16)words, reverse), breaks = (u8x16)((i8x16)text < '0');
    return (Tails){text, breaks, (u8x16)((u64x2)breaks - 1)};
}

// The four bytes before those, of four numbers.
ALWAYS_INLINE Tails high_tails(const uint8_t *batch, const uint16_t *ends) {
    u32x4 words = {0};
    for (int32_t i = 0; i < 4; i++) words[i] = (uint32_t)load_word(batch - 12 + ends[i]);
    const u8x16 text = simd_pick((u8x16)words, REVERSE_FOURS), breaks = (u8x16)((i8x16)text < '0');
    return (Tails){text, breaks, (u8x16)((u32x4)breaks - 1)};
}

// Joins digits into pairs, and pairs into groups of four.
ALWAYS_INLINE i32x4 join_digits(Tails tails) {
    const u16x8 digits = (u16x8)(simd_excess(tails.text, (u8x16){0} + '0') & tails.keep);
    const u16x8 pairs = digits * (1 << 8 | 10) >> 8;
    return simd_dot((i16x8)pairs, (i16x8){1, 100, 1, 100, 1, 100, 1, 100});
}

// Not zero in the lanes whose first break is a minus.
ALWAYS_INLINE u8x16 find_sign(Tails tails) { return (u8x16)((tails.text ^ tails.keep) == ('-' ^ 0xFE)); }

ALWAYS_INLINE u32x4 eights_are_zero(u8x16 a, u8x16 b) { return (u32x4)((i32x4)simd_narrow((i32x4)a, (i32x4)b) == 0); }

// Returns false if a number is out of range.
ALWAYS_INLINE bool convert(const uint8_t *batch, const uint16_t *ends, int32_t count, bool signs, int32_t *values,
                           int32_t min, int32_t max) {
    const u8x16 reverse = REVERSE_EIGHTS;
    u32x4 furthest = {0}; // above min
    for (const uint16_t *stop = ends + count; ends < stop; ends += 4, values += 4) {
        const Tails a = low_tails(batch, ends, reverse), b = low_tails(batch, ends + 2, reverse);
        const i16x8 fours = simd_narrow(join_digits(a), join_digits(b));
        u32x4 value = (u32x4)simd_dot(fours, (i16x8){1, 10000, 1, 10000, 1, 10000, 1, 10000});
        u32x4 positive = eights_are_zero(find_sign(a), find_sign(b));
        const u32x4 goes_on = eights_are_zero(a.breaks, b.breaks);
        if (simd_bits((i8x16)goes_on)) {
            const Tails high = high_tails(batch, ends);
            const u32x4 top = (u32x4)join_digits(high) & goes_on;
            const u32x4 may_overflow = (u32x4)(((i32x4)high.breaks == 0) | ((i32x4)top > 20));
            furthest = simd_max_u32(furthest, may_overflow & goes_on);
            value += top * 100000000;
            positive &= (u32x4)(((u32x4)find_sign(high) & goes_on) == 0);
        }
        if (signs) value = positive - (value ^ positive);
        furthest = simd_max_u32(furthest, value - (uint32_t)min);
        simd_store(values, (u8x16)value);
    }
    return !simd_any((u8x16)(furthest > (uint32_t)max - (uint32_t)min));
}

ALWAYS_INLINE int32_t scan_batch(Reader *in, int32_t *values, int32_t wanted, bool signs, int32_t min, int32_t max) {
    uint16_t ends[BATCH_NUMBERS];
    int32_t spare[BATCH_NUMBERS];
    const int32_t count = find_ends(in, wanted, signs, ends);
    if (count <= 0) return 0;

    for (int32_t i = 0; i < 3; i++) ends[count + i] = ends[count - 1];
    int32_t *target = count + 3 <= wanted ? values : spare; // a whole group of four must fit
    if (!convert(in->cursor, ends, count, signs, target, min, max)) return 0;
    if (target == spare) memcpy(values, spare, sizeof *values * (size_t)count);
    in->cursor += ends[count - 1];
    return count;
}

NOINLINE int32_t scan_numbers(Reader *in, int32_t *values, int32_t wanted, int32_t min, int32_t max) {
    if (min > max) return 0;
    if (!in->bit_places) in->bit_places = list_bit_places();
    reader_ahead(in, BATCH_BYTES + 1);
    // Reading backwards reaches into what has been passed, which may be anything.
    memset(in->chunk + (in->cursor - in->chunk) - 16, ' ', 16);
    if (min >= 0) return scan_batch(in, values, wanted, false, min, max);
    return scan_batch(in, values, wanted, true, max32(min, -INT32_MAX), max); // an overflow must lie past the range
}
