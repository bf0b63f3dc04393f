// Guards local and global variables. clang leaves a gap around each, and calls these functions to poison it.
#include "runtime.h"
#include <stdlib.h>
#include <string.h>

enum { VLA_GAP = 32, LONGEST_NAME = 63 };

/** How clang starts a frame. The description is a count, and then each variable's offset, size, name's length and name.
 */
typedef struct {
    uintptr_t magic;
    char *description;
} Frame;

/** How clang describes a global. */
typedef struct {
    uintptr_t start, size, size_with_gap;
    const char *name;
    uintptr_t unused[4];
} Global;

static const Global *globals;
static size_t global_count;

static uintptr_t distance(Object object, uintptr_t address) {
    if (address < object.start) return 2 * (object.start - address); // running past an end is the likelier mistake
    return address < object.start + object.size ? 0 : address - object.start - object.size + 1;
}

static Object nearest_in_frame(const Frame *frame, uintptr_t address) {
    static char name[LONGEST_NAME + 1];
    Object nearest = {.name = ""};
    char *text = frame->description;
    for (long count = strtol(text, &text, 10); count > 0; count--) {
        Object local = {.start = (uintptr_t)frame + strtol(text, &text, 10), .name = name};
        local.size = strtol(text, &text, 10);
        size_t length = strtol(text, &text, 10);
        if (distance(local, address) < distance(nearest, address)) {
            nearest = local;
            strlcpy(name, text + 1, length < LONGEST_NAME ? length + 1 : sizeof name);
        }
        text += length + 1;
    }
    return nearest;
}

static Object local_near(uintptr_t address) {
    uintptr_t start = address / GRANULE * GRANULE;
    while (start > STACK_BOTTOM && *shadow_of(start) != BEFORE_FRAME && *shadow_of(start) != BEFORE_VLA)
        start -= GRANULE;
    if (start == STACK_BOTTOM) return (Object){.name = ""};
    uint8_t kind = *shadow_of(start);
    while (*shadow_of(start - GRANULE) == kind) start -= GRANULE;
    if (kind == BEFORE_FRAME) return nearest_in_frame((Frame *)start, address);
    return (Object){.start = start + VLA_GAP, .size = *(size_t *)start, .name = ""};
}

static Object global_near(uintptr_t address) {
    Object nearest = {.name = ""};
    for (const Global *global = globals; global < globals + global_count; global++) {
        Object object = {.start = global->start, .size = global->size, .name = global->name};
        if (distance(object, address) < distance(nearest, address)) nearest = object;
    }
    return nearest;
}

void __asan_register_globals(const Global *all, size_t count) {
    globals = all;
    global_count = count;
    for (const Global *global = all; global < all + count; global++)
        poison_from(global->start + global->size, global->start + global->size_with_gap, AFTER_GLOBAL);
}

void __asan_unregister_globals(const Global *all, size_t count) { (void)all, (void)count; }

/** The lowest address at which the stack may be poisoned. */
static uintptr_t deepest = STACK_TOP;

static void grow_stack_to(uintptr_t address) {
    if (address < STACK_BOTTOM + (1 << 20) || address > STACK_TOP) stack_is_full();
    if (address < deepest) deepest = address;
}

static inline void set_shadow(uint8_t *shadow, size_t count, uint8_t value) {
    uintptr_t start = (uintptr_t)shadow * GRANULE;
    if (value == BEFORE_FRAME) {
        grow_stack_to(start);
        mark_unset(start + count * GRANULE, GRANULE); // in C, the first variable is the value to return
    }
    // A variable comes into scope when it is declared, which in a loop is once a round.
    if (value < GRANULE && *shadow == OUT_OF_SCOPE) mark_unset(start, count * GRANULE);
    for (size_t i = 0; i < count; i++) shadow[i] = value;
}

#define SET_SHADOW(value)                                                                                              \
    void __asan_set_shadow_##value(uint8_t *shadow, size_t count) { set_shadow(shadow, count, 0x##value); }

SET_SHADOW(00)
SET_SHADOW(01)
SET_SHADOW(02)
SET_SHADOW(03)
SET_SHADOW(04)
SET_SHADOW(05)
SET_SHADOW(06)
SET_SHADOW(07)
SET_SHADOW(f1)
SET_SHADOW(f2)
SET_SHADOW(f3)
SET_SHADOW(f8)

/** Guards a variable-length array. */
void __asan_alloca_poison(uintptr_t start, size_t size) {
    grow_stack_to(start - VLA_GAP);
    *(size_t *)(start - VLA_GAP) = size;
    poison_from(start - VLA_GAP, start, BEFORE_VLA);
    poison_from(start + size, round_up(start + size, VLA_GAP) + VLA_GAP, AFTER_VLA);
    mark_unset(start, size);
}

void __asan_allocas_unpoison(uintptr_t start, uintptr_t end) {
    if (start && start < end) memset(shadow_of(start), 0, (end - start) / GRANULE);
}

/** An exception or a longjmp leaves frames without clearing their poison, so all of the stack's is cleared. */
void __asan_handle_no_return(void) {
    __asan_allocas_unpoison(deepest, STACK_TOP);
    deepest = STACK_TOP;
}

void __asan_init(void) {}
