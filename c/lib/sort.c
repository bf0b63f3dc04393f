// A pass deals the keys into buckets by one digit. With the least significant digit first (LSD), each bucket keeps the
// order of the pass before, so after the highest digit all is in order. That is quick only while the keys fit in the
// processor's cache, so a long list is first dealt by its most significant digit (MSD), and each bucket sorted alone.
#include "lib/sort.h"
#include "core/arena.h"

enum { MOST_DIGIT_BITS = 11, TOP_DIGIT_BITS = 8, MOST_CACHED_KEYS = 1 << 15, SORT_SLICE = 1 << 14 };

typedef struct {
    int32_t *keys;
    int32_t *origins; // or NULL
} Items;

typedef struct {
    int32_t least, greatest;
    int32_t rises, falls; // whether any key is above, or below, the one before it
} Survey;

// Digits are taken from a key's distance above the least key.
typedef struct {
    uint32_t least, shift, mask;
} Digit;

ALWAYS_INLINE uint32_t digit_of(Digit digit, int32_t key) {
    return ((uint32_t)key - digit.least) >> digit.shift & digit.mask;
}

NOINLINE static Survey survey_slice(Survey survey, const int32_t *keys, int32_t first, int32_t past) {
    for (int32_t i = first; i < past; i++) {
        survey.least = min32(survey.least, keys[i]);
        survey.greatest = max32(survey.greatest, keys[i]);
        survey.rises |= keys[i] > keys[i - 1];
        survey.falls |= keys[i] < keys[i - 1];
    }
    return survey;
}

NOINLINE static void count_slice(Digit digit, const int32_t *keys, int32_t first, int32_t past, int32_t *buckets) {
#pragma GCC unroll 4
    for (int32_t i = first; i < past; i++) buckets[digit_of(digit, keys[i])]++;
}

NOINLINE static void deal_slice(Digit digit, Items from, Items to, int32_t first, int32_t past, int32_t *buckets) {
#pragma GCC unroll 4
    for (int32_t i = first; i < past; i++) {
        const int32_t key = from.keys[i], place = buckets[digit_of(digit, key)]++;
        to.keys[place] = key;
        if (from.origins) to.origins[place] = from.origins[i];
    }
}

// `buckets` holds first each bucket's size, then where its next key goes, and so at last where it ends.
NOINLINE static void counting_sort(Digit digit, Items from, Items to, int32_t count, int32_t *buckets) {
    memset(buckets, 0, sizeof *buckets * (digit.mask + 1));
    for (int32_t i = 0; i < count; i += SORT_SLICE)
        count_slice(digit, from.keys, i, min32(i + SORT_SLICE, count), buckets);
    for (int32_t bucket = 0, start = 0; bucket <= (int32_t)digit.mask; bucket++) {
        const int32_t size = buckets[bucket];
        buckets[bucket] = start;
        start += size;
    }
    for (int32_t i = 0; i < count; i += SORT_SLICE)
        deal_slice(digit, from, to, i, min32(i + SORT_SLICE, count), buckets);
}

static Items items_from(Items items, int32_t first) {
    return (Items){items.keys + first, items.origins ? items.origins + first : NULL};
}

static int32_t bit_length(uint32_t number) { return 32 - __builtin_clz(number); }

// Sorts `items`, with `spare` to work in. Returns whichever of the two holds the result.
static Items radix_sort(Items items, Items spare, int32_t count);

static void sort_into(Items target, Items items, Items spare, int32_t count) {
    const Items sorted = radix_sort(items, spare, count);
    if (sorted.keys == target.keys) return;
    memcpy(target.keys, sorted.keys, sizeof *target.keys * (size_t)count);
    if (target.origins) memcpy(target.origins, sorted.origins, sizeof *target.origins * (size_t)count);
}

// Each level takes eight bits off the keys' range, so this recurs at most three deep.
static Items msd_sort(Items items, Items spare, int32_t count, uint32_t least, int32_t bits) {
    int32_t ends[1 << TOP_DIGIT_BITS];
    counting_sort((Digit){least, (uint32_t)(bits - TOP_DIGIT_BITS), COUNT(ends) - 1}, items, spare, count, ends);
    for (int32_t bucket = 0, start = 0; bucket < COUNT(ends); start = ends[bucket++])
        sort_into(items_from(items, start), items_from(spare, start), items_from(items, start), ends[bucket] - start);
    return items;
}

static Items lsd_sort(Items items, Items spare, int32_t count, uint32_t least, int32_t bits) {
    int32_t buckets[1 << MOST_DIGIT_BITS];
    const int32_t widest = min32(MOST_DIGIT_BITS, bit_length((uint32_t)count) + 1); // not far more buckets than keys
    const int32_t digit_bits = divide_up(bits, divide_up(bits, widest));
    for (int32_t shift = 0; shift < bits; shift += digit_bits) {
        counting_sort((Digit){least, (uint32_t)shift, (1U << digit_bits) - 1}, items, spare, count, buckets);
        const Items dealt = spare;
        spare = items;
        items = dealt;
    }
    return items;
}

NOINLINE static Items radix_sort(Items items, Items spare, int32_t count) {
    if (count < 2) return items;
    Survey survey = {.least = items.keys[0], .greatest = items.keys[0]};
    for (int32_t i = 1; i < count; i += SORT_SLICE)
        survey = survey_slice(survey, items.keys, i, min32(i + SORT_SLICE, count));
    if (!survey.falls) return items;
    if (!survey.rises && !items.origins) {
        for (int32_t i = 0; i < count; i++) spare.keys[i] = items.keys[count - 1 - i];
        return spare;
    }
    const uint32_t least = (uint32_t)survey.least;
    const int32_t bits = bit_length((uint32_t)survey.greatest - least);
    if (count > MOST_CACHED_KEYS && bits > MOST_DIGIT_BITS) return msd_sort(items, spare, count, least, bits);
    return lsd_sort(items, spare, count, least, bits);
}

void sort_numbers(int32_t *keys, int32_t count, int32_t *spare) {
    const Items items = {keys, NULL};
    sort_into(items, items, (Items){spare, NULL}, count);
}

int32_t *sort_with_origins(int32_t *keys, int32_t count) {
    const Items items = {keys, NEW_UNSET(int32_t, count)};
    for (int32_t i = 0; i < count; i++) items.origins[i] = i;
    sort_into(items, items, (Items){NEW_UNSET(int32_t, count), NEW_UNSET(int32_t, count)}, count);
    return items.origins;
}
