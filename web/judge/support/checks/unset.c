// Finds values that are read before they are set.
//
// New variables and blocks are filled with a pattern, and reading that pattern is suspect. It proves nothing, as the
// value may only be copied, or be the program's own. So the judge runs the program again with other patterns, and the
// suspect is a fault only if the program then does something else.
#include "runtime.h"
#include <string.h>

// Filling more would touch memory that a program with a generous array never uses.
enum { LARGEST_FILL = 16 << 20 };

static uint64_t unset_pattern;

/** To tell which of several suspects matters, the judge can have the values that one line reads replaced. */
static uint32_t replaced_line;
static uint8_t replacement;

FOR_JUDGE("fillUnset") void __checks_fill_unset(uint8_t byte, uint32_t line, uint8_t byte_on_line) {
    unset_pattern = byte * 0x0101010101010101U;
    replaced_line = line;
    replacement = byte_on_line;
}

static void mark_unset(uintptr_t start, size_t size) {
    memset((void *)start, (uint8_t)unset_pattern, size < LARGEST_FILL ? size : LARGEST_FILL);
}

__attribute__((noinline)) static void suspect_unset(uintptr_t address, size_t width) {
    bool *suspected = TABLE_AT(24); // by line
    bool on_stack = address < STACK_TOP;
    uint32_t line = current_line();
    if (!line || (!on_stack && address < heap_start)) return;
    if (line == replaced_line) memset((void *)address, replacement, width);
    if (suspected[line]) return;
    suspected[line] = true;
    with_text("name", on_stack ? local_near(address).name : "");
    suspect("unset");
}
