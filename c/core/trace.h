// What a picture is drawn from: facts, arrays and steps, with no colours or sentences.
//
// A trace stays small whatever the input. Steps are grouped, and a large instance is given as an overview; the page
// asks again with a window when the user zooms in. The steps must not depend on the window.
#ifndef NIO_TRACE_H
#define NIO_TRACE_H

#include "core/host.h"
#include "core/json.h"

enum { MOST_STEPS = 1000 }; // a task groups its steps so as to stay below this

// In the task's own coordinates. A width of 0 asks for the whole instance.
typedef struct {
    int32_t x, y, width, height;
} Window;

typedef struct {
    Writer *report;
    Window window;
} Trace;

static inline void trace_facts(Trace *trace, const Param *facts) {
    json_begin(trace->report, "facts");
    json_params(trace->report, facts);
    json_end(trace->report);
}

static inline void trace_step(Trace *trace, const char *kind, const Param *params) {
    json_begin(trace->report, "step");
    json_text(trace->report, "kind", kind);
    json_params(trace->report, params);
    json_end(trace->report);
}

// Sends a typed array. Several calls with one name are joined.
// clang-format off
#define TRACE_ARRAY(name, items, count)                                                                                \
    host_write(name,                                                                                                   \
               _Generic(*(items), uint8_t: ELEMENT_U8, uint16_t: ELEMENT_U16, int32_t: ELEMENT_I32,                    \
                        uint32_t: ELEMENT_U32, float: ELEMENT_F32, double: ELEMENT_F64),                               \
               items, (uint32_t)(count))
// clang-format on

#endif
