// The solution to teach: for each kind that the first knight may wear, a table of counts. O(R·n²).
//
// A cell counts the ways to dress the knights so far with the latest one in a given kind. That is all the ways to
// dress those before him, less the ways in which his neighbour wears that kind. To close the ring, leave out the
// last knight's cell for the first knight's kind.
#include "lib/sampling.h"
#include "lib/sort.h"
#include "tasks/ridderne/ridderne.h"

enum { MOST_KNIGHT_STEPS = 240, MOST_BANDS = 50, MOST_REPEAT_STEPS = 100, MOST_NAMED_ROWS = 128, NOT_OWNED = -1 };
enum { MOST_SENT_CELLS = 250000 }; // in all the tables together

// The picture has a column per knight. It has a row per kind, or with too many kinds a row per place in a wardrobe.
typedef struct {
    Trace *trace;
    const Ring *ring;
    Wardrobe named_rows; // empty if the rows are places
    Sampling sampling;
    int32_t *samples;
    int32_t sum; // over the first knight's kinds so far
} Sheet;

COLD static void sort_kinds(Wardrobe wardrobe) {
    int32_t spare[MOST_KINDS];
    sort_numbers(wardrobe.kinds, wardrobe.count, spare);
}

NOINLINE static int32_t place_of(Wardrobe sorted, int32_t kind) {
    int32_t low = 0;
    for (int32_t high = sorted.count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (sorted.kinds[middle] < kind)
            low = middle + 1;
        else
            high = middle;
    }
    return low < sorted.count && sorted.kinds[low] == kind ? low : NOT_OWNED;
}

COLD static int32_t ways_for(Wardrobe wardrobe, const int32_t *ways, int32_t kind) {
    const int32_t place = place_of(wardrobe, kind);
    return place == NOT_OWNED ? 0 : ways[place];
}

COLD static Wardrobe name_rows(const Ring *ring) {
    Wardrobe all = {0, NEW(int32_t, MOST_NAMED_ROWS)};
    for (const Wardrobe *own = ring->wardrobes; own < ring->wardrobes + ring->knight_count; own++)
        for (int32_t i = 0; i < own->count; i++) {
            if (place_of(all, own->kinds[i]) != NOT_OWNED) continue;
            if (all.count == MOST_NAMED_ROWS) return (Wardrobe){0, all.kinds};
            all.kinds[all.count++] = own->kinds[i];
            sort_kinds(all);
        }
    return all;
}

// Takes a knight's column of the picture, given a value for each kind in his wardrobe. After the last, it sends all.
COLD static void send_column(const Sheet *sheet, const char *name, int32_t knight, const int32_t *values) {
    const Sampling *sampling = &sheet->sampling;
    const Wardrobe own = sheet->ring->wardrobes[knight];
    const int32_t past = knight - sampling->left, column = past / sampling->stride;
    if (past < 0 || past % sampling->stride != 0 || column >= sampling->columns) return;
    for (int32_t i = 0; i < sampling->rows; i++) {
        const int32_t row = sampling->top + i * sampling->stride;
        const int32_t place = sheet->named_rows.count > 0 ? place_of(own, sheet->named_rows.kinds[row]) : row;
        const bool owned = place != NOT_OWNED && place < own.count;
        sheet->samples[i * sampling->columns + column] = owned ? values[place] : NOT_OWNED;
    }
    if (column == sampling->columns - 1) TRACE_ARRAY(name, sheet->samples, sampling->rows * sampling->columns);
}

// What a full table says of the ring: the dressings in which the last knight matches the first, and the rest.
typedef struct {
    int32_t clashing, kept;
} Closing;

// Fills in and sends the table for one kind on the first knight.
COLD static Closing fill_table(const Sheet *sheet, int32_t first) {
    const Wardrobe *wardrobes = sheet->ring->wardrobes;
    const int32_t last = sheet->ring->knight_count - 1, first_kind = wardrobes[0].kinds[first];
    int32_t ways[2][MOST_KINDS] = {{0}}; // for the even and the odd knight
    int32_t total = ways[0][first] = 1;
    for (int32_t knight = 0;; knight++) {
        send_column(sheet, "ways", knight, ways[knight % 2]);
        TRACE_ARRAY("totals", &total, 1);
        if (knight == last) break;

        const Wardrobe next = wardrobes[knight + 1];
        int32_t next_total = 0;
        for (int32_t i = 0; i < next.count; i++) {
            const int32_t clashing = ways_for(wardrobes[knight], ways[knight % 2], next.kinds[i]);
            next_total += ways[1 - knight % 2][i] = (total - clashing + MODULUS) % MODULUS;
        }
        total = next_total % MODULUS;
    }
    const int32_t clashing = last == 0 ? 0 : ways_for(wardrobes[last], ways[last % 2], first_kind);
    return (Closing){clashing, (total - clashing + MODULUS) % MODULUS};
}

// The steps go through a table a few knights at a time.
COLD static void tell_table(Sheet *sheet, int32_t first, Closing closing) {
    const int32_t last = sheet->ring->knight_count - 1, band = divide_up(last + 1, MOST_BANDS);
    trace_step(sheet->trace, "start", PARAMS({"first", first}, {"knight", 0}, {"sum", sheet->sum}));
    for (int32_t knight = 1; knight <= last; knight++)
        if (knight % band == 0 || knight == last)
            trace_step(sheet->trace, band == 1 ? "knight" : "knights",
                       PARAMS({"first", first}, {"knight", knight}, {"sum", sheet->sum}));
    sheet->sum = (sheet->sum + closing.kept) % MODULUS;
    trace_step(sheet->trace, "close",
               PARAMS({"first", first}, {"knight", last}, {"sum", sheet->sum}, {"clashing", closing.clashing},
                      {"kept", closing.kept}));
}

// A large input steps through one table. For the first knight's other kinds, the results are those of solve.c.
COLD static void repeat_for_the_rest(Sheet *sheet, int32_t from) {
    const Ring *ring = sheet->ring;
    const int32_t count = ring->wardrobes[0].count, group = divide_up(count, MOST_REPEAT_STEPS);
    int32_t *kept = NEW(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        kept[place_of(ring->wardrobes[0], ring->openings[i].kind)] = ring->openings[i].in_a_ring;
    for (int32_t first = from; first < count; first++) {
        sheet->sum = (sheet->sum + kept[first]) % MODULUS;
        if ((count - 1 - first) % group == 0)
            trace_step(sheet->trace, "repeat", PARAMS({"first", first}, {"sum", sheet->sum}));
    }
    TRACE_ARRAY("firstKinds", ring->wardrobes[0].kinds, count);
    TRACE_ARRAY("kept", kept, count);
}

COLD void ridderne_explain(Trace *trace, Ring *ring) {
    const int32_t knights = ring->knight_count, first_count = ring->wardrobes[0].count;
    int32_t widest = 1;
    for (int32_t knight = 0; knight < knights; knight++) {
        sort_kinds(ring->wardrobes[knight]);
        widest = max32(widest, ring->wardrobes[knight].count);
    }
    Sheet sheet = {.trace = trace, .ring = ring, .named_rows = name_rows(ring)};
    const int32_t rows = max32(sheet.named_rows.count, widest);
    sheet.sampling = sample_grid(trace, rows, knights);
    sheet.samples = NEW_UNSET(int32_t, sheet.sampling.rows * sheet.sampling.columns);
    TRACE_ARRAY("rowKinds", sheet.named_rows.kinds, sheet.named_rows.count);
    for (int32_t knight = 0; knight < knights; knight++)
        send_column(&sheet, "kinds", knight, ring->wardrobes[knight].kinds);

    const int32_t told = first_count * (knights + 1) <= MOST_KNIGHT_STEPS ? first_count : min32(first_count, 1);
    const int32_t tables = clamp32(MOST_SENT_CELLS / (rows * knights), told, first_count);
    for (int32_t first = 0; first < tables; first++) {
        const Closing closing = fill_table(&sheet, first);
        if (first < told) tell_table(&sheet, first, closing);
    }
    repeat_for_the_rest(&sheet, told);

    const int32_t *worn = ridderne_dress(ring);
    if (worn) TRACE_ARRAY("worn", worn, knights);
    trace_facts(trace, PARAMS({"tables", tables}, {"modulus", MODULUS}));
    trace_step(trace, worn ? "dressed" : "impossible", PARAMS({"first", first_count - 1}, {"sum", sheet.sum}));
}
