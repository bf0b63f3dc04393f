// Memory that lives until the verb ends. Nothing is freed by hand, so an error can leave from anywhere.
#ifndef NIO_ARENA_H
#define NIO_ARENA_H

#include "core/base.h"

// Aligned to 16 bytes, and never NULL. Each platform has its own.
void *arena_take(size_t bytes);

static inline void *arena_take_zeroed(size_t bytes) { return memset(arena_take(bytes), 0, bytes); }

#define NEW(type, count) ((type *)arena_take_zeroed(sizeof(type) * (size_t)(count)))
#define NEW_UNSET(type, count) ((type *)arena_take(sizeof(type) * (size_t)(count)))

#endif
