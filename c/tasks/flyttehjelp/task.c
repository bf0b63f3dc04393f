// The limits, the parser and the descriptor.
#include "lib/disjoint.h"
#include "tasks/flyttehjelp/flyttehjelp.h"

static const Limit CORNERS = {
    .name = "corners", .min = 1, .max = 100000, .floor = 1, .cap = 2000000, .max_inferred = true};

enum { ENDS_AT_ONCE = 4096 };

NOINLINE static void add_roads(Corner *corners, const int32_t *ends, int32_t end_count) {
    for (int32_t i = 0; i < end_count; i += 2) {
        const int32_t a = ends[i], b = ends[i + 1];
        corners[a] += road_to(b);
        corners[b] += road_to(a);
    }
}

// Peeling tells that there is a cycle, but not where. The roads are read again to find the one that closes it.
COLD _Noreturn void flyttehjelp_reject_cycle(Reader *in, const Town *town) {
    int32_t *districts = disjoint_sets(town->count);
    reader_seek(in, town->roads_at.offset);
    for (;;) {
        const Spot at = spot_next(in);
        const int32_t a = read_int(in, "end", 0, town->count - 1);
        const int32_t b = read_int(in, "end", 0, town->count - 1);
        if (join_sets(districts, a, b) < 0) reject(in, at, a == b ? "loop" : "cycle", PARAMS({"a", a}, {"b", b}));
    }
}

static void *flyttehjelp_parse(Job *job) {
    Town *town = NEW(Town, 1);
    town->count = read_limited(job->in, &CORNERS);
    town->count_at = job->in->last;
    town->roads_at = spot_next(job->in);
    expect_rows(job->in, town->count - 1, 2, 0);
    town->corners = NEW(Corner, town->count);

    const int32_t end_count = 2 * (town->count - 1);
    const bool keep = job->trace || job->shrinking;
    town->roads = NEW_UNSET(int32_t, keep ? end_count : ENDS_AT_ONCE);
    for (int32_t done = 0; done < end_count; done += ENDS_AT_ONCE) {
        int32_t *ends = town->roads + (keep ? done : 0);
        const int32_t batch = min32(ENDS_AT_ONCE, end_count - done);
        read_many(job->in, ends, batch, "end", 0, town->count - 1);
        add_roads(town->corners, ends, batch);
    }
    return town;
}

const Task flyttehjelp_task = {
    .id = "flyttehjelp",
    .title = "Flyttehjelp",
    .seconds = 1,
    .megabytes = 64,
    .limits = (const Limit *const[]){&CORNERS, NULL},
    .parse = flyttehjelp_parse,
    .solve = flyttehjelp_solve,
    .check = flyttehjelp_check,
    .shrink = flyttehjelp_shrink,
    .shapes = FLYTTEHJELP_SHAPES,
    .min_size = 1,
    .usual_size = 24,
    .max_size = 100000,
    .groups = FLYTTEHJELP_GROUPS,
};
