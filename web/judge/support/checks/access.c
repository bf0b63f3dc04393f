// Checks each read and write against the shadow. clang's AddressSanitizer pass adds the calls.
#include "runtime.h"
#include <string.h>

enum { NEAR = 1 << 20 };

/** Forbids the bytes from `start`, which may be inside a granule, up to the granule that starts at `end`. */
static void poison_from(uintptr_t start, uintptr_t end, enum Poison poison) {
    if (start % GRANULE) *shadow_of(start) = start % GRANULE;
    uintptr_t whole = round_up(start, GRANULE);
    if (whole < end) memset(shadow_of(whole), poison, (end - whole) / GRANULE);
}

static inline uintptr_t stack_pointer(void) { return (uintptr_t)__builtin_frame_address(0); }

static inline bool is_usable(uintptr_t address) {
    if (address < stack_pointer() || address >= heap_end) return false;
    int8_t usable = (int8_t)*shadow_of(address);
    return usable == 0 || (int8_t)(address % GRANULE) < usable;
}

static _Noreturn void fault_at_index(const char *container, int64_t index, int64_t size) {
    with_text("container", container);
    with_number("index", index);
    with_number("size", size);
    fault("index");
}

static int64_t index_in(Object object, uintptr_t address, int64_t element_size) {
    int64_t offset = (int64_t)(address - object.start);
    return (offset < 0 ? offset - element_size + 1 : offset) / element_size;
}

/** `width` is the size of the value that was read or written, which is all that is known of an array's type. */
__attribute__((noinline)) static _Noreturn void fault_near_object(uintptr_t address, size_t width) {
    bool on_heap = address >= heap_start;
    Object object = on_heap ? block_near(address) : address < STACK_TOP ? local_near(address) : global_near(address);
    if (!object.start) fault("wild-pointer");
    if (object.freed) fault(object.element_size ? "moved-vector" : "freed");
    if (object.element_size)
        fault_at_index("vector", index_in(object, address, object.element_size), object.size / object.element_size);
    with_text("name", object.name);
    if (*shadow_of(address) == OUT_OF_SCOPE && address - object.start < object.size) fault("out-of-scope");
    with_number("index", index_in(object, address, width));
    with_number("size", object.size / width);
    with_number("width", width);
    fault(on_heap ? "outside-block" : "outside-variable");
}

__attribute__((always_inline)) static _Noreturn void fault_at(uintptr_t address, size_t width) {
    if (address + NEAR < 2 * NEAR) fault("null-pointer");
    if (address + NEAR < stack_pointer() || address >= heap_end) fault("wild-pointer");
    if (address < stack_pointer()) fault("returned-local");
    fault_near_object(address, width);
}

/** An index that is outside a variable-length array, whose type does not tell its length. */
static struct {
    const char *type;
    int64_t index;
} bad_vla_index;

/** The access that follows a bad index shows which array it is, if it lands in that array's gap. */
__attribute__((noinline)) static _Noreturn void fault_in_vla(uintptr_t address) {
    int64_t index = bad_vla_index.index;
    if (index && address >= STACK_BOTTOM && address < STACK_TOP && !is_usable(address)) {
        Object array = local_near(address);
        int64_t element_size = (int64_t)(address - array.start) / index;
        if (!*array.name && element_size > 0 && array.size % element_size == 0)
            fault_at_index("array", index, array.size / element_size);
    }
    with_number("index", index);
    with_text("type", bad_vla_index.type);
    fault("index-in-vla");
}

static inline void check(uintptr_t address, size_t width) {
    take_step();
    if (bad_vla_index.type) fault_in_vla(address);
    if (!is_usable(address)) fault_at(address, width);
    if (!is_usable(address + width - 1)) fault_at(address + width - 1, width);
}

static void check_range(const void *start, size_t size, size_t element_size) {
    if (size == 0) return;
    uintptr_t first = (uintptr_t)start;
    if (!is_usable(first)) fault_at(first, element_size);
    // The last byte of a granule is usable only if all of it is.
    for (uintptr_t at = first | (GRANULE - 1); at - first < size; at += GRANULE) {
        if (is_usable(at)) continue;
        while (!is_usable(at - 1)) at--;
        fault_at(at, element_size);
    }
    check(first + size - 1, 1);
}

#define CHECK_WIDTH(width, Value)                                                                                      \
    void __asan_store##width(uintptr_t address) { check(address, width); }                                             \
    void __asan_load##width(uintptr_t address) {                                                                       \
        check(address, width);                                                                                         \
        if (*(Value *)address == (Value)unset_pattern) suspect_unset(address, width);                                  \
    }

CHECK_WIDTH(1, uint8_t)
CHECK_WIDTH(2, uint16_t)
CHECK_WIDTH(4, uint32_t)
CHECK_WIDTH(8, uint64_t)
CHECK_WIDTH(16, uint64_t)

void __asan_loadN(const void *start, size_t size) { check_range(start, size, size); }
void __asan_storeN(const void *start, size_t size) { check_range(start, size, size); }

void *__asan_memset(void *to, int byte, size_t size) {
    check_range(to, size, 1);
    return memset(to, byte, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    check_range(from, size, 1);
    check_range(to, size, 1);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) { return __asan_memmove(to, from, size); }
