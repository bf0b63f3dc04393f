// Linked into every C and C++ program: tells the judge when to measure memory, and lets it switch stacks.
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>

#define FROM_JUDGE(name) __attribute__((import_module("judge"), import_name(name)))
FROM_JUDGE("measure") void measure_memory(void);
FROM_JUDGE("release") void release_memory(void *block, size_t size);
FROM_JUDGE("exhausted") void memory_exhausted(void);
FROM_JUDGE("hop") void hop_to_new_stack(int function);

enum { LARGE_BLOCK = 4 << 20, MEASURING_STEP = 32 << 20 };

void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes) {
    static intptr_t unmeasured;
    if ((unmeasured += bytes) > MEASURING_STEP) {
        unmeasured = 0;
        measure_memory();
    }
    void *start = __real_sbrk(bytes);
    if (start == (void *)-1) memory_exhausted();
    return start;
}

/** Linux takes a large block back when it is freed, so it must stop counting here too. */
void __real_free(void *block);
void __wrap_free(void *block) {
    size_t size = malloc_usable_size(block);
    if (size >= LARGE_BLOCK) release_memory(block, size);
    __real_free(block);
}

/** Keeps the import alive for deep-stack.js, which adds the calls to it after linking. */
__attribute__((export_name("keep_hop"))) void keep_hop(void) { hop_to_new_stack(0); }

/** Every read leaves WebAssembly, and the C library asks for only 1 KB at a time. */
__attribute__((constructor(101))) static void enlarge_input_buffer(void) {
    static char buffer[1 << 16];
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
}
