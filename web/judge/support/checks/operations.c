// The handlers that clang's UndefinedBehaviorSanitizer calls when an operation is about to go wrong.
#include "runtime.h"
#include <stdlib.h>
#include <string.h>

/** For an integer, `info` is twice the logarithm of its width, plus 1 if it has a sign. */
typedef struct {
    uint16_t kind, info;
    char name[];
} Type;

/** How clang describes one check. Its location may be inside the library. */
typedef struct {
    struct {
        const char *file;
        uint32_t line, column;
    } location;
    const Type *types[2];
} Check;

static int bits_of(const Type *type) { return 1 << (type->info / 2); }
static bool is_signed(const Type *type) { return type->info % 2; }

/** A value comes without its sign extended, or by address if it is wider than a pointer. */
static int64_t value_of(const Type *type, uint64_t value) {
    int spare = 64 - bits_of(type);
    if (spare < 0) return *(int64_t *)value;
    return is_signed(type) ? (int64_t)(value << spare) >> spare : (int64_t)value;
}

/** A hash overflows millions of times, and is noted once. */
static bool is_first_time(Check *check) {
    bool first = check->location.file;
    check->location.file = NULL;
    return first;
}

void __ubsan_handle_out_of_bounds(Check *check, uint64_t value) {
    if (only_takes_address()) return;
    int64_t index = value_of(check->types[1], value);
    // The array's length is only to be had from its type's name, such as 'int[10][20]' or 'int[n + 1]'.
    const char *length = strchr(check->types[0]->name, '[');
    if (!length) return;
    char *end;
    int64_t size = strtoll(length + 1, &end, 10);
    if (*end == ']') fault_at_index("array", index, size);
    bad_vla_index.type = length;
    bad_vla_index.index = index;
}

static void note_overflow(Check *check, uint64_t left, const char *operation, uint64_t right) {
    const Type *type = check->types[0];
    if (bits_of(type) > 64 || !is_first_time(check)) return;
    with_number("left", value_of(type, left));
    with_text("operation", operation);
    with_number("right", value_of(type, right));
    with_number("bits", bits_of(type));
    note("overflow");
}

void __ubsan_handle_add_overflow(Check *check, uint64_t left, uint64_t right) {
    note_overflow(check, left, "+", right);
}
void __ubsan_handle_sub_overflow(Check *check, uint64_t left, uint64_t right) {
    note_overflow(check, left, "-", right);
}
void __ubsan_handle_mul_overflow(Check *check, uint64_t left, uint64_t right) {
    note_overflow(check, left, "*", right);
}
void __ubsan_handle_negate_overflow(Check *check, uint64_t value) { note_overflow(check, 0, "-", value); }

void __ubsan_handle_divrem_overflow(Check *check, uint64_t left, uint64_t right) {
    if (value_of(check->types[0], right) != 0) return note_overflow(check, left, "/", right);
    with_number("left", value_of(check->types[0], left));
    fault("zero-divisor");
}

void __ubsan_handle_shift_out_of_bounds(Check *check, uint64_t left, uint64_t right) {
    (void)left;
    if (!is_first_time(check)) return;
    with_number("places", value_of(check->types[1], right));
    with_number("bits", bits_of(check->types[0]));
    note("shift");
}

/** Only a long long that is put in an int is worth a note. Programs cut other values short on purpose. */
void __ubsan_handle_implicit_conversion(Check *check, uint64_t before, uint64_t after) {
    const Type *from = check->types[0], *to = check->types[1];
    if (bits_of(from) != 64 || bits_of(to) != 32 || !is_signed(from) || !is_signed(to) || !is_first_time(check)) return;
    with_number("before", value_of(from, before));
    with_number("after", value_of(to, after));
    note("truncation");
}

/** An empty array is harmless, although the standard forbids it. */
void __ubsan_handle_vla_bound_not_positive(Check *check, uint64_t length) {
    if (value_of(check->types[0], length) == 0) return;
    with_number("size", value_of(check->types[0], length));
    fault("negative-length");
}

void __ubsan_handle_missing_return(Check *check) {
    with_number("line", check->location.line); // where the function starts
    fault("missing-return");
}
