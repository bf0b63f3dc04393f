// What a task gives the core. Its instance is a type of its own, which the core only passes along.
#ifndef NIO_TASK_H
#define NIO_TASK_H

#include "core/arena.h"
#include "core/numbers.h"
#include "core/random.h"
#include "core/rows.h"
#include "core/shrink.h"
#include "core/trace.h"

typedef struct {
    Reader *in;
    Writer *out;
    Trace *trace; // NULL unless a picture is wanted
    bool shrinking;
} Job;

// A kind of generated input. It must pass strict validation for every seed and every size in the task's range.
typedef struct {
    const char *name;
    void (*generate)(Writer *out, Random *random, int32_t size);
} Shape;

typedef struct {
    const char *shape;
    int32_t size;
    uint32_t seed;
} Case;

typedef struct {
    int32_t points;
    const Case *cases;
} Group;

// The lists end with an entry of zeros.
#define CASES(...) ((const Case[]){__VA_ARGS__, {NULL, 0, 0}})

typedef struct {
    const char *id, *title;
    int32_t seconds, megabytes; // the contest's limits, or 0 where it gave none
    const Limit *const *limits;

    // Reads and validates. The core then checks that nothing is left over.
    void *(*parse)(Job *job);
    void (*solve)(Job *job, void *instance);

    // Called after solve if an answer differs from ours, to reject it in the task's own terms. If it returns, the
    // answer is accepted where several are right, and otherwise rejected for its first differing token.
    void (*check)(Reader *answer, const void *instance);
    bool several_answers;

    // Makes one change to a parsed instance (see shrink.h), and writes the result as an input.
    void (*shrink)(Writer *out, Shrinker *shrinker, void *instance);

    const Shape *shapes; // the first makes a good picture
    int32_t min_size, usual_size, max_size;
    const Group *groups; // the test set
} Task;

#endif
