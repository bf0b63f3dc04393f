// Everything that can be asked of a task. Results go to the host's channels.
#ifndef NIO_VERBS_H
#define NIO_VERBS_H

#include "core/compare.h"
#include "core/task.h"

void verb_describe(const Task *task);
void verb_validate(const Task *task);

// With a window, it also reports a trace.
void verb_solve(const Task *task, const Window *window);

// Returns if the answer is accepted.
void verb_check(const Task *task);

// The same for any task with one right answer, which takes the place of the input.
void verb_compare(Comparison comparison);

// The shape must be one of the task's, and the size within its range.
void verb_generate(const Task *task, int32_t shape, int32_t size, uint32_t seed);

// Writes the input with change number `attempt` made. Returns false if there are not that many.
bool verb_shrink(const Task *task, int32_t attempt);

// Writes the input again in the contest's own layout.
void verb_normalize(const Task *task);

#endif
