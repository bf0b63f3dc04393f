// Recognises the usual ways to get the count wrong.
#include "tasks/ridderne/ridderne.h"

COLD void ridderne_check(Reader *answer, const void *instance) {
    const Ring *ring = instance;
    // Wide enough for what an overflow may print, so that it gets a better message than "out of range".
    // A message may name this bound, so it is one that JavaScript's numbers hold exactly.
    const int64_t widest = 9000000000000000000;
    const int64_t claimed = read_int64(answer, "count", -widest, widest);
    const Param *params = PARAMS({"right", ring->in_a_ring}, {"knights", ring->knight_count}, {"modulus", MODULUS});
    if (claimed == ring->in_a_ring) return;
    if (claimed < 0) reject(answer, answer->last, "negative", params);
    if (claimed >= MODULUS) reject(answer, answer->last, "not_reduced", params);
    if (claimed == ring->in_a_row)
        reject(answer, answer->last, "open_ring",
               PARAMS({"right", ring->in_a_ring}, {"knights", ring->knight_count}, {"modulus", MODULUS},
                      {"matching", (ring->in_a_row - ring->in_a_ring + MODULUS) % MODULUS}, IS_A_GUESS));
    reject(answer, answer->last, "wrong_count", params);
}
