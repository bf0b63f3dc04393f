// A pass deals the keys into piles by one digit. With the lowest digit first, each pile keeps the order of the pass
// before, so after the highest digit all is in order. That is quick only while the keys fit in the processor's cache,
// so a long list is first dealt by its highest digit, and each pile is then sorted by itself.
#include "lib/sort.h"
#include "core/arena.h"

enum { MOST_DIGIT_BITS = 11, TOP_DIGIT_BITS = 8, MOST_CACHED_KEYS = 1 << 15, SORT_SLICE = 1 << 14 };

typedef struct {
    int32_t *keys;
    int32_t *origins; // or NULL
} Deck;

typedef struct {
    int32_t least, greatest;
    int32_t rises, falls; // whether any key is above, or below, the one before it
} Survey;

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

NOINLINE static void count_slice(Digit digit, const int32_t *keys, int32_t count, int32_t *piles) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++) piles[digit_of(digit, keys[i])]++;
}

NOINLINE static void deal_slice(Digit digit, Deck from, Deck to, int32_t count, int32_t *piles) {
    if (from.origins) {
        for (int32_t i = 0; i < count; i++) {
            const int32_t place = piles[digit_of(digit, from.keys[i])]++;
            to.keys[place] = from.keys[i];
            to.origins[place] = from.origins[i];
        }
        return;
    }
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++) {
        const int32_t key = from.keys[i];
        to.keys[piles[digit_of(digit, key)]++] = key;
    }
}

static Deck deck_from(Deck deck, int32_t first) {
    return (Deck){deck.keys + first, deck.origins ? deck.origins + first : NULL};
}

// `piles` holds first each pile's size, then where its next key goes, and so at last where it ends.
NOINLINE static void deal(Digit digit, Deck from, Deck to, int32_t count, int32_t *piles) {
    memset(piles, 0, sizeof *piles * (digit.mask + 1));
    for (int32_t i = 0; i < count; i += SORT_SLICE)
        count_slice(digit, from.keys + i, min32(SORT_SLICE, count - i), piles);
#pragma GCC unroll 4
    for (int32_t pile = 0, start = 0; pile <= (int32_t)digit.mask; pile++) {
        const int32_t size = piles[pile];
        piles[pile] = start;
        start += size;
    }
    for (int32_t i = 0; i < count; i += SORT_SLICE)
        deal_slice(digit, deck_from(from, i), to, min32(SORT_SLICE, count - i), piles);
}

static int32_t bit_length(uint32_t number) { return 32 - __builtin_clz(number); }

// Sorts `deck`, with `spare` to work in. Returns whichever of the two holds the result.
static Deck sort_deck(Deck deck, Deck spare, int32_t count);

static Deck sort_into(Deck target, Deck deck, Deck spare, int32_t count) {
    const Deck sorted = sort_deck(deck, spare, count);
    if (sorted.keys == target.keys) return target;
    memcpy(target.keys, sorted.keys, sizeof *target.keys * (size_t)count);
    if (target.origins) memcpy(target.origins, sorted.origins, sizeof *target.origins * (size_t)count);
    return target;
}

// Each level takes eight bits off the keys' range, so this recurs at most three deep.
static Deck sort_from_top(Deck deck, Deck spare, int32_t count, uint32_t least, int32_t bits) {
    int32_t ends[1 << TOP_DIGIT_BITS];
    deal((Digit){least, (uint32_t)(bits - TOP_DIGIT_BITS), COUNT(ends) - 1}, deck, spare, count, ends);
    for (int32_t pile = 0, start = 0; pile < COUNT(ends); start = ends[pile++])
        sort_into(deck_from(deck, start), deck_from(spare, start), deck_from(deck, start), ends[pile] - start);
    return deck;
}

static Deck sort_from_bottom(Deck deck, Deck spare, int32_t count, uint32_t least, int32_t bits) {
    int32_t piles[1 << MOST_DIGIT_BITS];
    const int32_t widest = min32(MOST_DIGIT_BITS, bit_length((uint32_t)count) + 1); // not far more piles than keys
    const int32_t digit_bits = divide_up(bits, divide_up(bits, widest));
    for (int32_t shift = 0; shift < bits; shift += digit_bits) {
        deal((Digit){least, (uint32_t)shift, (1U << digit_bits) - 1}, deck, spare, count, piles);
        const Deck dealt = spare;
        spare = deck;
        deck = dealt;
    }
    return deck;
}

NOINLINE static Deck sort_deck(Deck deck, Deck spare, int32_t count) {
    if (count < 2) return deck;
    Survey survey = {.least = deck.keys[0], .greatest = deck.keys[0]};
    for (int32_t i = 1; i < count; i += SORT_SLICE)
        survey = survey_slice(survey, deck.keys, i, min32(i + SORT_SLICE, count));
    if (!survey.falls) return deck;
    if (!survey.rises && !deck.origins) {
        for (int32_t i = 0; i < count; i++) spare.keys[i] = deck.keys[count - 1 - i];
        return spare;
    }
    const uint32_t least = (uint32_t)survey.least;
    const int32_t bits = bit_length((uint32_t)survey.greatest - least);
    if (count > MOST_CACHED_KEYS && bits > MOST_DIGIT_BITS) return sort_from_top(deck, spare, count, least, bits);
    return sort_from_bottom(deck, spare, count, least, bits);
}

void sort_numbers(int32_t *keys, int32_t count, int32_t *spare) {
    const Deck deck = {keys, NULL};
    sort_into(deck, deck, (Deck){spare, NULL}, count);
}

int32_t *sort_with_origins(int32_t *keys, int32_t count) {
    const Deck deck = {keys, NEW_UNSET(int32_t, count)};
    for (int32_t i = 0; i < count; i++) deck.origins[i] = i;
    return sort_into(deck, deck, (Deck){NEW_UNSET(int32_t, count), NEW_UNSET(int32_t, count)}, count).origins;
}
