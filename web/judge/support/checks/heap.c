// An allocator that leaves a gap around each block and never uses an address twice, so a stale pointer is always seen.
#include "runtime.h"
#include <errno.h>
#include <string.h>

enum { PAGE = 1 << 16, ALIGNMENT = 16, SMALLEST_GAP = 16, LARGEST_GAP = 1024, GROWTH = 16 << 20 };

/** A run that has touched so much has no finding worth the memory. */
#define MOST_TOUCHED ((size_t)384 << 20)
/** No contest machine has this much, so there too the allocation fails. */
#define IMPOSSIBLE_SIZE ((size_t)1 << 36)

/** Stands just before a block's bytes. A vector keeps its elements in the first `used` of them. */
typedef struct Block {
    const struct Block *previous;
    uint32_t size, used, element_size;
    bool freed;
    _Alignas(ALIGNMENT) char bytes[];
} Block;

static const Block *newest;

static Block *block_at(const void *bytes) { return (Block *)((uintptr_t)bytes - sizeof(Block)); }

static bool starts_block(const void *bytes) {
    uintptr_t start = (uintptr_t)bytes;
    return start > heap_start && start < heap_end && start % ALIGNMENT == 0 && *shadow_of(start - 1) == BEFORE_BLOCK &&
           *shadow_of(start) != BEFORE_BLOCK;
}

static Object block_near(uintptr_t address) {
    const Block *block = newest;
    while (block && (uintptr_t)block > address) block = block->previous;
    if (!block) return (Object){0};
    return (Object){(uintptr_t)block->bytes, block->used, "", block->element_size, block->freed};
}

static void count_touched(size_t size) {
    static size_t touched;
    if ((touched += size) > MOST_TOUCHED) give_up("memory-limit");
}

static void extend_heap(uintptr_t end) {
    uintptr_t available = __builtin_wasm_memory_size(0) * PAGE;
    if (end > MEMORY_END) give_up("memory-limit");
    if (end > available && __builtin_wasm_memory_grow(0, (end - available + GROWTH) / PAGE) == SIZE_MAX)
        give_up("memory-limit");
    heap_end = end;
}

/** The bytes are zero, as they were never used. */
static void *allocate(size_t alignment, size_t size) {
    if (size >= IMPOSSIBLE_SIZE) return errno = ENOMEM, NULL;
    size_t gap = size < SMALLEST_GAP ? SMALLEST_GAP : size < LARGEST_GAP ? size : LARGEST_GAP;
    uintptr_t start = round_up(heap_end + sizeof(Block), alignment < ALIGNMENT ? ALIGNMENT : alignment);
    count_touched(sizeof(Block) + gap + size);
    extend_heap(round_up(start + size + gap, ALIGNMENT));
    Block *block = block_at((void *)start);
    *block = (Block){.previous = newest, .size = size, .used = size};
    newest = block;
    poison_from((uintptr_t)block, start, BEFORE_BLOCK);
    poison_from(start + size, heap_end, AFTER_BLOCK);
    return block->bytes;
}

void *memalign(size_t alignment, size_t size) {
    void *bytes = allocate(alignment, size);
    if (bytes) mark_unset((uintptr_t)bytes, size);
    return bytes;
}

void *malloc(size_t size) { return memalign(ALIGNMENT, size); }

void *calloc(size_t count, size_t size) {
    return allocate(ALIGNMENT, __builtin_mul_overflow(count, size, &size) ? SIZE_MAX : size);
}

int posix_memalign(void **bytes, size_t alignment, size_t size) {
    return (*bytes = memalign(alignment, size)) ? 0 : ENOMEM;
}

static Block *live_block(void *bytes) {
    if (!starts_block(bytes)) fault("bad-free");
    if (block_at(bytes)->freed) fault("double-free");
    return block_at(bytes);
}

void free(void *bytes) {
    if (!bytes) return;
    Block *block = live_block(bytes);
    block->freed = true;
    poison_from((uintptr_t)bytes, round_up((uintptr_t)bytes + block->size, GRANULE), FREED);
}

size_t malloc_usable_size(void *bytes) { return bytes ? live_block(bytes)->size : 0; }

void *realloc(void *old, size_t size) {
    size_t old_size = malloc_usable_size(old);
    void *bytes = malloc(size);
    if (!bytes) return NULL;
    if (old) memcpy(bytes, old, old_size < size ? old_size : size);
    free(old);
    return bytes;
}

// The C library's other names for the same functions.
#define SAME_AS(name) __attribute__((alias(#name)))
SAME_AS(memalign) void *aligned_alloc(size_t alignment, size_t size);
SAME_AS(memalign) void *emscripten_builtin_memalign(size_t alignment, size_t size);
SAME_AS(malloc) void *emscripten_builtin_malloc(size_t size);
SAME_AS(malloc) void *__libc_malloc(size_t size);
SAME_AS(calloc) void *__libc_calloc(size_t count, size_t size);
SAME_AS(free) void emscripten_builtin_free(void *bytes);
SAME_AS(free) void __libc_free(void *bytes);

/** A vector says that its elements now end at `new_end`, so that the rest of its block can be poisoned. */
void __checks_resize(const void *elements, size_t element_size, const void *old_end, const void *new_end) {
    if (!starts_block(elements)) return; // the program has an allocator of its own
    Block *block = block_at(elements);
    uintptr_t from = (uintptr_t)old_end, to = (uintptr_t)new_end;
    if (block->freed || to - (uintptr_t)elements > block->size) return;
    bool is_new = !block->element_size;
    block->element_size = element_size;
    block->used = to - (uintptr_t)elements;
    // Programs often use a reference to the last element just after pop_back(), and that does no harm.
    if (to + element_size == from && !is_new) return;
    if (to < from) return poison_from(to, round_up(from, GRANULE), SPARE_CAPACITY);
    memset(shadow_of(from), 0, shadow_of(to) - shadow_of(from));
    poison_from(to, to, SPARE_CAPACITY);
}
