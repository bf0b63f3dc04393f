// What the parts of the checks' run-time share. docs/judge.md explains the whole.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FROM_JUDGE(name, parameters)                                                                                   \
    name parameters __asm__("__checks_" #name) __attribute__((import_module("checks"), import_name(#name)))
#define FOR_JUDGE(name) __attribute__((export_name(name)))

// A finding is its values, given one at a time, and then its cause. sandboxed/checks/findings.js receives them.
void FROM_JUDGE(with_number, (const char *name, int64_t value));
void FROM_JUDGE(with_text, (const char *name, const char *value));
/** Ends the run on undefined behaviour. */
_Noreturn void FROM_JUDGE(fault, (const char *cause));
/** Ends the run as it would end without checks too. */
_Noreturn void FROM_JUDGE(crash, (const char *cause));
/** Keeps something that may explain a wrong answer, and goes on. */
void FROM_JUDGE(note, (const char *cause));
/** Keeps something that is a fault only if what follows shows it to be, and goes on. */
void FROM_JUDGE(suspect, (const char *cause));
/** Ends a run that needs more time or memory than the checks have, with no finding. */
_Noreturn void FROM_JUDGE(give_up, (const char *status));
bool FROM_JUDGE(is_out_of_time, (void));
/** Whether the expression that is running only computes an address, as `&a[n]` does. */
bool FROM_JUDGE(only_takes_address, (void));

// Memory holds the shadow, the stack, the globals and the heap, in that order. Each byte of the shadow describes a
// granule of the rest, as in AddressSanitizer: 0 if all of it may be used, 1 to 7 if only so many bytes, else a Poison.
#define GRANULE 8
#define MEMORY_END ((uintptr_t)2047 << 20)
#define STACK_BOTTOM ((uintptr_t)256 << 20)
#define STACK_TOP (2 * STACK_BOTTOM)

/** The shadow's own shadow is never used. Large tables lie there, as zeroed globals would take room in the download. */
#define TABLE_AT(megabyte) ((void *)((uintptr_t)(megabyte) << 20))

enum Poison {
    BEFORE_VLA = 0xca,
    AFTER_VLA = 0xcb,
    BEFORE_FRAME = 0xf1,
    BETWEEN_LOCALS = 0xf2,
    AFTER_FRAME = 0xf3,
    OUT_OF_SCOPE = 0xf8,
    AFTER_GLOBAL = 0xf9,
    BEFORE_BLOCK = 0xfa,
    AFTER_BLOCK = 0xfb,
    SPARE_CAPACITY = 0xfc,
    FREED = 0xfd,
};

static inline uint8_t *shadow_of(uintptr_t address) { return (uint8_t *)(address / GRANULE); }
static inline uintptr_t round_up(uintptr_t value, uintptr_t step) { return (value + step - 1) / step * step; }

/** A variable or a block of the heap. Only a vector's block knows the size of its elements. */
typedef struct {
    uintptr_t start;
    size_t size;
    const char *name;
    size_t element_size;
    bool freed;
} Object;

// The object that an address is in, or else is nearest to.
static Object local_near(uintptr_t address);
static Object global_near(uintptr_t address);
static Object block_near(uintptr_t address);

extern char __heap_base[];
static uintptr_t heap_start = (uintptr_t)__heap_base, heap_end = (uintptr_t)__heap_base;
