// Making an input a little smaller, to find the smallest one that breaks a program.
//
// A task lists every way to shrink its instance, boldest first, and the shrinker lets just one of them happen: the
// one whose number it was given. Each must make the instance smaller, so that shrinking ends. None has to keep it
// valid, as a result that fails strict validation is passed over.
#ifndef NIO_SHRINK_H
#define NIO_SHRINK_H

#include "core/base.h"

enum { SHRINKER_DONE = -1 };

typedef struct {
    int32_t turns_to_pass; // SHRINKER_DONE once a change has been made
} Shrinker;

static inline bool shrinker_is_done(const Shrinker *shrinker) { return shrinker->turns_to_pass == SHRINKER_DONE; }

// Whether the change at hand is the one to make.
static inline bool shrink_turn(Shrinker *shrinker) {
    return !shrinker_is_done(shrinker) && shrinker->turns_to_pass-- == 0;
}

// Offers to remove each half of `count` items, then each quarter, and so on down to each item.
// If that is the change to make, it returns true and tells which items.
bool shrink_range(Shrinker *shrinker, int32_t count, int32_t *first, int32_t *removed);

// The same, and removes the items from an array.
void shrink_list(Shrinker *shrinker, void *items, int32_t *count, size_t item_bytes);

// Offers to move a number all the way to `goal`, then half of the way, and so on down to one step.
void shrink_number(Shrinker *shrinker, int32_t *value, int32_t goal);

#endif
