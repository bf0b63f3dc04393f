// The wasm module's exports, one per verb, and its memory. web/engine/module.js is the other side, and supplies
// the functions of core/host.h.
#include "platform/registry.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { PAGE_BYTES = 1 << 16 };

extern uint8_t heap_start[] __asm__("__heap_base"); // from the linker: what follows the stack and the constants
static uint8_t *arena_top;

void *arena_take(size_t bytes) {
    uint8_t *start = __builtin_align_up(arena_top, 16);
    const uint64_t pages = ((uint64_t)(uintptr_t)start + bytes) / PAGE_BYTES + 1,
                   present = __builtin_wasm_memory_size(0);
    if (pages > present && __builtin_wasm_memory_grow(0, pages - present) == SIZE_MAX) __builtin_trap();
    arena_top = start + bytes;
    return start;
}

static const Task *begin(int32_t task) {
    arena_top = heap_start;
    return TASKS[task];
}

int32_t EXPORT(count_tasks)(void) { return TASK_COUNT; }
void EXPORT(describe)(int32_t task) { verb_describe(begin(task)); }
void EXPORT(validate)(int32_t task) { verb_validate(begin(task)); }
void EXPORT(solve)(int32_t task) { verb_solve(begin(task), NULL); }
void EXPORT(check)(int32_t task) { verb_check(begin(task)); }
void EXPORT(normalize)(int32_t task) { verb_normalize(begin(task)); }
bool EXPORT(shrink)(int32_t task, int32_t attempt) { return verb_shrink(begin(task), attempt); }

// A negative tolerance is none.
void EXPORT(compare)(bool case_sensitive, bool space_sensitive, double absolute, double relative) {
    arena_top = heap_start;
    verb_compare((Comparison){case_sensitive, space_sensitive, absolute >= 0 || relative >= 0, absolute, relative});
}

void EXPORT(explain)(int32_t task, int32_t x, int32_t y, int32_t width, int32_t height) {
    verb_solve(begin(task), &(Window){x, y, width, height});
}

void EXPORT(generate)(int32_t task, int32_t shape, int32_t size, uint32_t seed) {
    verb_generate(begin(task), shape, size, seed);
}
