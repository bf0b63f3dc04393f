#ifndef NIO_MOTESTED_H
#define NIO_MOTESTED_H

#include "core/task.h"

enum { AXIS_X, AXIS_Y, AXES };

typedef struct {
    int32_t on[AXES];
} Crossing;

typedef struct {
    int32_t count;
    Crossing *friends;
    Crossing best;
} Town;

extern const Limit MOTESTED_COORDINATE;
extern const Shape MOTESTED_SHAPES[];
extern const Group MOTESTED_GROUPS[];

// A copy of the friends' coordinates on one axis.
int32_t *motested_along(const Town *town, int32_t axis);

int64_t motested_total_walk(const Town *town, Crossing place);

void motested_write(Writer *out, const Crossing *friends, int32_t count);

void motested_solve(Job *job, void *instance);
void motested_explain(Trace *trace, const Town *town);
void motested_check(Reader *answer, const void *instance);
void motested_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
