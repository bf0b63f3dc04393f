// The solver's sweep again, now keeping track of who holds which ticket, and the part of the line that is in view.
#include "lib/sort.h"
#include "tasks/brutopia/brutopia.h"

enum { MOST_TOLD_TRIPS = 100, MOST_GROUPS = 100, MOST_BARS = 300, MOST_RUNS = 100, MOST_COLUMNS = 1024 };

// Friends and tickets count from 1, and 0 is nobody.
typedef struct {
    int32_t ticket, giver;
} Fare;

typedef struct {
    int32_t from, to, peak;
    int32_t busiest; // the station from which the peak is first reached
} Run;

typedef struct {
    Trace *trace;
    const Train *train;
    bool detailed;                     // a step for each thing that happens
    int32_t first, last;               // the stations in view
    const int32_t *boarders, *leavers; // the trips, in the order of `on` and of `off`
    Fare *fares;                       // by trip
    uint16_t *boarding_steps;          // by trip
    Sweep sweep;
    int32_t steps, left, run_count, runs_in_view;
    Run run, runs[MOST_RUNS];
} Story;

COLD static const int32_t *order_trips(const Train *train, bool by_end) {
    int32_t *stations = NEW_UNSET(int32_t, train->count);
    for (int32_t i = 0; i < train->count; i++) stations[i] = by_end ? train->trips[i].to : train->trips[i].from;
    return sort_with_origins(stations, train->count);
}

COLD static void tell(Story *story, const char *kind, int32_t station, int32_t boarded, int32_t friend) {
    const Fare fare = friend ? story->fares[friend - 1] : (Fare){0, 0};
    story->steps++;
    trace_step(story->trace, kind,
               PARAMS({"station", station}, {"boarded", boarded}, {"riders", boarded - story->left},
                      {"bought", story->sweep.bought}, {"run", story->run_count}, {"runFrom", story->run.from},
                      {"peak", story->run.peak}, {"friend", friend}, {"ticket", fare.ticket}, {"giver", fare.giver}));
}

static void let_off(Story *story, int32_t station, int32_t boarded) {
    while (story->left < boarded && story->train->off[story->left] <= station) {
        const int32_t trip = story->leavers[story->left++];
        if (story->detailed) tell(story, "leave", story->train->trips[trip].to, boarded, trip + 1);
    }
}

static void end_run(Story *story, int32_t boarded) {
    story->run.to = story->train->off[boarded - 1];
    if (story->detailed && boarded < story->train->count) tell(story, "empty", story->run.to, boarded, 0);
    if (story->run.to <= story->first || story->run.from >= story->last) return;
    if (story->runs_in_view < MOST_RUNS) story->runs[story->runs_in_view] = story->run;
    story->runs_in_view++;
}

NOINLINE static void let_on(Story *story, int32_t i) {
    const Train *train = story->train;
    const int32_t trip = story->boarders[i], station = train->on[i];
    let_off(story, station, i);
    if (i == 0 || brutopia_after_gap(train, i)) {
        if (i > 0) end_run(story, i);
        story->run = (Run){.from = station};
        story->run_count++;
    }
    story->boarding_steps[trip] = (uint16_t)(story->steps + 1);
    const bool buys = brutopia_board(train, &story->sweep, i);
    if (buys) {
        story->fares[trip] = (Fare){story->sweep.bought, 0};
        story->run.peak++;
        story->run.busiest = station;
    } else {
        const int32_t giver = story->leavers[story->sweep.giver - 1];
        story->fares[trip] = (Fare){story->fares[giver].ticket, giver + 1};
    }
    if (story->detailed) tell(story, buys ? "buy" : "take", station, i + 1, trip + 1);
}

static bool is_in_view(const Story *story, int32_t trip) {
    const Trip ridden = story->train->trips[trip];
    return story->detailed || (ridden.from < story->last && ridden.to > story->first);
}

// A small input is sent whole and in its own order. Of a large one, evenly spread trips among those in view.
COLD static void send_bars(const Story *story) {
    const Train *train = story->train;
    int32_t in_view = 0;
    for (int32_t trip = 0; trip < train->count; trip++) in_view += is_in_view(story, trip);
    const int32_t stride = divide_up(in_view, MOST_BARS);
    TRACE_ARRAY("bars", &in_view, 0); // so that the array is there even if it stays empty
    for (int32_t i = 0, seen = 0; i < train->count; i++) {
        const int32_t trip = story->detailed ? i : story->boarders[i];
        if (!is_in_view(story, trip) || seen++ % stride != 0) continue;
        const Trip ridden = train->trips[trip];
        const Fare fare = story->fares[trip];
        const int32_t bar[] = {trip + 1, ridden.from, ridden.to, fare.ticket, fare.giver, story->boarding_steps[trip]};
        TRACE_ARRAY("bars", bar, COUNT(bar));
    }
    trace_facts(story->trace, PARAMS({"tripsInView", in_view}));
}

typedef struct {
    int32_t boarded, left;
    int32_t fewest, most;
} Tally;

// Finds the fewest and the most riders on the stretches that begin from station `from` up to `past`.
NOINLINE static void tally_column(const Train *train, Tally *tally, int32_t from, int32_t past) {
    tally->fewest = train->count;
    tally->most = 0;
    for (int32_t station = from; station < past;) {
        while (tally->boarded < train->count && train->on[tally->boarded] <= station) tally->boarded++;
        while (tally->left < train->count && train->off[tally->left] <= station) tally->left++;
        tally->fewest = min32(tally->fewest, tally->boarded - tally->left);
        tally->most = max32(tally->most, tally->boarded - tally->left);
        station = tally->left < train->count ? train->off[tally->left] : past;
        if (tally->boarded < train->count) station = min32(station, train->on[tally->boarded]);
    }
}

COLD static void send_riders(const Story *story) {
    const int32_t stretches = story->last - story->first, stride = (stretches - 1) / MOST_COLUMNS + 1;
    int32_t fewest[MOST_COLUMNS], most[MOST_COLUMNS], columns = 0;
    Tally tally = {0};
    for (int32_t from = story->first; from < story->last; from += stride, columns++) {
        tally_column(story->train, &tally, from, min32(from + stride, story->last));
        fewest[columns] = tally.fewest;
        most[columns] = tally.most;
    }
    TRACE_ARRAY("fewest", fewest, columns);
    TRACE_ARRAY("most", most, columns);
    trace_facts(story->trace, PARAMS({"first", story->first}, {"last", story->last}, {"stride", stride}));
}

COLD void brutopia_explain(Trace *trace, const Train *train) {
    const int32_t count = train->count, end = train->stations - 1;
    const Window window = trace->window.width > 0 ? trace->window : (Window){.width = end};
    Story story = {.trace = trace, .train = train, .detailed = count <= MOST_TOLD_TRIPS};
    story.first = clamp32(window.x, 0, end);
    story.last = story.first + min32(window.width, end - story.first);
    story.boarders = order_trips(train, false);
    story.leavers = order_trips(train, true);
    story.fares = NEW_UNSET(Fare, count);
    story.boarding_steps = NEW_UNSET(uint16_t, count);

    const int32_t group = divide_up(count, MOST_GROUPS);
    for (int32_t i = 0; i < count; i++) {
        let_on(&story, i);
        if (!story.detailed && (count - 1 - i) % group == 0) tell(&story, "group", train->on[i], i + 1, 0);
    }
    let_off(&story, end, count);
    if (count > 0) end_run(&story, count);
    tell(&story, "answer", end, count, 0);

    trace_facts(trace, PARAMS({"stations", train->stations}, {"friends", count}, {"whole", story.detailed}));
    TRACE_ARRAY("runs", (const int32_t *)story.runs, story.runs_in_view <= MOST_RUNS ? 4 * story.runs_in_view : 0);
    send_bars(&story);
    send_riders(&story);
}
