// A shortcut for input within the contest's rules. Every number is then below 100, so all can be read in one sweep,
// and a wardrobe fits in two words of bits. It reports nothing: any other input is read again by task.c.
#include "core/scan.h"
#include "core/simd.h"
#include "tasks/ridderne/ridderne.h"

enum { SET_WORDS = 2, SET_BITS = 64 * SET_WORDS };

typedef struct {
    uint64_t words[SET_WORDS];
} KindSet;

typedef struct {
    KindSet owned;            // by the latest knight
    int32_t starts[SET_BITS]; // of each kind's latest run
} Seating;

static bool read_wardrobes(Reader *in, Ring *ring) {
    int32_t *numbers = NEW_UNSET(int32_t, ring->knight_count * (1 + CONTEST_MOST));
    int32_t knight = 0, next_size_at = 0;
    // Each knight who is left has at least his size, so this never reads past the last wardrobe.
    for (int32_t read = 0, due; (due = next_size_at + ring->knight_count - knight - read) > 0;) {
        const int32_t scanned = scan_numbers(in, numbers + read, due, 0, CONTEST_MOST);
        if (scanned == 0) return false;
        for (read += scanned; next_size_at < read; next_size_at += 1 + numbers[next_size_at])
            ring->wardrobes[knight++] = (Wardrobe){numbers[next_size_at], numbers + next_size_at + 1};
    }
    return true;
}

// A byte per kind is quicker to set than a bit, except in the smallest wardrobes.
ALWAYS_INLINE KindSet set_of(Wardrobe wardrobe) {
    KindSet set = {{0}};
    if (wardrobe.count <= 8) {
        for (int32_t i = 0; i < wardrobe.count; i++)
            set.words[wardrobe.kinds[i] / 64] |= 1ULL << wardrobe.kinds[i] % 64;
        return set;
    }
    int8_t flags[SET_BITS] = {0};
#pragma GCC unroll 4
    for (int32_t i = 0; i < wardrobe.count; i++) flags[wardrobe.kinds[i]] = -1;
    for (int32_t i = 0; i < SET_BITS; i += 16)
        set.words[i / 64] |= (uint64_t)simd_bits((i8x16)simd_load(flags + i)) << i % 64;
    return set;
}

// Returns how many different kinds the wardrobe has.
NOINLINE static int32_t change_owner(Ring *ring, Seating *seating, int32_t knight, Wardrobe wardrobe) {
    const KindSet before = seating->owned, now = set_of(wardrobe);
    Run ended[SET_BITS];
    int32_t ended_count = 0, kinds = 0;
    for (int32_t word = 0; word < SET_WORDS; word++) {
        for (uint64_t lost = before.words[word] & ~now.words[word]; lost; lost &= lost - 1) {
            const int32_t kind = 64 * word + lowest_bit(lost);
            ended[ended_count++] = (Run){kind, seating->starts[kind]};
        }
        for (uint64_t gained = now.words[word] & ~before.words[word]; gained; gained &= gained - 1)
            seating->starts[64 * word + lowest_bit(gained)] = knight;
        kinds += __builtin_popcountll(now.words[word]);
    }
    seating->owned = now;
    ridderne_end_runs(ring, knight, ended, ended_count);
    return kinds;
}

bool ridderne_read_plain(Reader *in, Ring *ring) {
    if (!read_wardrobes(in, ring)) return false;
    Seating seating = {0};
    for (int32_t knight = 0; knight < ring->knight_count; knight++) {
        const Wardrobe wardrobe = ring->wardrobes[knight];
        if (wardrobe.count == 0 || change_owner(ring, &seating, knight, wardrobe) < wardrobe.count) return false;
    }
    const KindSet last = seating.owned;
    change_owner(ring, &seating, ring->knight_count, (Wardrobe){0, NULL});
    for (Opening *opening = ring->openings; opening < ring->openings + ring->opening_count; opening++) {
        const bool owned = last.words[opening->kind / 64] >> opening->kind % 64 & 1;
        opening->last_start = owned ? seating.starts[opening->kind] : ring->knight_count;
    }
    return true;
}
