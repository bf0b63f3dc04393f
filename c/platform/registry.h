#ifndef NIO_REGISTRY_H
#define NIO_REGISTRY_H

#include "core/verbs.h"

#define TASK(id) extern const Task id##_task;
#include "tasks.def"
#undef TASK

#define TASK(id) &id##_task,
static const Task *const TASKS[] = {
#include "tasks.def"
};
#undef TASK

enum { TASK_COUNT = sizeof TASKS / sizeof(const Task *) };

#endif
