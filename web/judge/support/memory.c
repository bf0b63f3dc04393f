// Keeps the map of written pages true where single stores do not: see sandboxed/written-pages.js.
#include "judge.h"
#include <malloc.h>
#include <unistd.h>

// One instruction fills or copies a block of any length, but it is slow to start.
enum { PAGE = 4096, SHORT_BLOCK = 256, LARGE_BLOCK = 1 << 20 };

typedef long __attribute__((aligned(1), may_alias)) Word;

static void set_pages(const void *block, size_t size, int written) {
    size_t first = (size_t)block / PAGE, last = ((size_t)block + size - 1) / PAGE;
    // Through `volatile`, the loop stays a loop.
    for (volatile char *mark = (char *)PAGE_MAP + first; first <= last; first++) *mark++ = written;
}

REPLACEABLE void *memset(void *block, int byte, size_t size) {
    char *target = block;
    if (size > SHORT_BLOCK) {
        __builtin_memset(block, byte, size);
        set_pages(block, size, 1);
        return block;
    }
    for (; size >= 8; size -= 8, target += 8) *(Word *)target = (unsigned char)byte * 0x0101010101010101UL;
    while (size--) *target++ = byte;
    return block;
}

REPLACEABLE void *memmove(void *block, const void *original, size_t size) {
    char *target = block;
    const char *source = original;
    if (size > SHORT_BLOCK) {
        __builtin_memmove(block, original, size);
        set_pages(block, size, 1);
    } else if (target < source) {
        for (; size >= 8; size -= 8, target += 8, source += 8) *(Word *)target = *(const Word *)source;
        while (size--) *target++ = *source++;
    } else {
        for (; size >= 8; size -= 8) *(Word *)(target + size - 8) = *(const Word *)(source + size - 8);
        while (size--) target[size] = source[size];
    }
    return block;
}

REPLACEABLE void *memcpy(void *block, const void *original, size_t size) { return memmove(block, original, size); }

/** Linux takes a large block back when it is freed, so it stops counting here too. */
static void release(void *block) {
    size_t size = malloc_usable_size(block);
    if (size < LARGE_BLOCK) return;
    judge_measure_memory();
    set_pages(block, size, 0);
}

void __real_free(void *block);
void __wrap_free(void *block) {
    release(block);
    __real_free(block);
}

/** Linux moves a large block without a copy, so the old and the new one never count at once. */
void *__real_realloc(void *block, size_t size);
void *__wrap_realloc(void *block, size_t size) {
    size_t old_size = malloc_usable_size(block);
    void *moved = __real_realloc(block, size);
    if (moved != block && old_size >= LARGE_BLOCK) set_pages(block, old_size, 0);
    return moved;
}

/** A large block from calloc costs nothing until it is used. Memory that is new to the heap is zero already. */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes < LARGE_BLOCK) return __real_calloc(count, size);
    char *old_end = sbrk(0), *block = malloc(bytes);
    if (block && block < old_end) __builtin_memset(block, 0, old_end - block < bytes ? old_end - block : bytes);
    return block;
}
