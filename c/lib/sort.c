// Each pass deals the keys into piles by one digit, the lowest digit first. A pile keeps the order of the pass before,
// so after the highest digit all is in order.
#include "lib/sort.h"
#include "core/arena.h"

enum { MOST_DIGIT_BITS = 11, SORT_SLICE = 1 << 14 };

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

NOINLINE static void count_slice(Digit digit, const int32_t *keys, int32_t first, int32_t past, int32_t *piles) {
    for (int32_t i = first; i < past; i++) piles[digit_of(digit, keys[i])]++;
}

NOINLINE static void deal_slice(Digit digit, Deck from, Deck to, int32_t first, int32_t past, int32_t *piles) {
    for (int32_t i = first; i < past; i++) {
        const int32_t key = from.keys[i], place = piles[digit_of(digit, key)]++;
        to.keys[place] = key;
        if (from.origins) to.origins[place] = from.origins[i];
    }
}

static void deal(Digit digit, Deck from, Deck to, int32_t count) {
    int32_t piles[1 << MOST_DIGIT_BITS] = {0}; // first each pile's size, then where its next key goes
    for (int32_t i = 0; i < count; i += SORT_SLICE)
        count_slice(digit, from.keys, i, min32(i + SORT_SLICE, count), piles);
    for (int32_t pile = 0, start = 0; pile <= (int32_t)digit.mask; pile++) {
        const int32_t size = piles[pile];
        piles[pile] = start;
        start += size;
    }
    for (int32_t i = 0; i < count; i += SORT_SLICE) deal_slice(digit, from, to, i, min32(i + SORT_SLICE, count), piles);
}

// Returns whichever of the two decks holds the result.
static Deck sort_deck(Deck deck, Deck spare, int32_t count) {
    if (count < 2) return deck;
    Survey survey = {.least = deck.keys[0], .greatest = deck.keys[0]};
    for (int32_t i = 1; i < count; i += SORT_SLICE)
        survey = survey_slice(survey, deck.keys, i, min32(i + SORT_SLICE, count));
    if (!survey.falls) return deck;
    if (!survey.rises && !deck.origins) {
        for (int32_t i = 0; i < count; i++) spare.keys[i] = deck.keys[count - 1 - i];
        return spare;
    }
    const int32_t bits = 32 - __builtin_clz((uint32_t)survey.greatest - (uint32_t)survey.least);
    const int32_t digit_bits = divide_up(bits, divide_up(bits, MOST_DIGIT_BITS));
    for (int32_t shift = 0; shift < bits; shift += digit_bits) {
        deal((Digit){(uint32_t)survey.least, (uint32_t)shift, (1U << digit_bits) - 1}, deck, spare, count);
        const Deck dealt = spare;
        spare = deck;
        deck = dealt;
    }
    return deck;
}

static Deck sort_in_place(Deck deck, Deck spare, int32_t count) {
    const Deck sorted = sort_deck(deck, spare, count);
    if (sorted.keys != deck.keys) memcpy(deck.keys, sorted.keys, sizeof *deck.keys * (size_t)count);
    return sorted;
}

void sort_numbers(int32_t *keys, int32_t count, int32_t *spare) {
    sort_in_place((Deck){keys, NULL}, (Deck){spare, NULL}, count);
}

int32_t *sort_with_origins(int32_t *keys, int32_t count) {
    const Deck deck = {keys, NEW_UNSET(int32_t, count)};
    for (int32_t i = 0; i < count; i++) deck.origins[i] = i;
    return sort_in_place(deck, (Deck){NEW_UNSET(int32_t, count), NEW_UNSET(int32_t, count)}, count).origins;
}
