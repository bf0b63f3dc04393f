// The C and C++ libraries are compiled without checks, so the functions that write to a program's memory are wrapped.
#include "runtime.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void check_text(const char *text) { check_range(text, strlen(text) + 1, 1); }

/** The size of what a conversion such as "lld" stores. */
static size_t width_of(const char *modifiers, char conversion) {
    if (strchr("cs[", conversion)) return 1;
    if (*modifiers == 'h') return modifiers[1] == 'h' ? 1 : 2;
    return *modifiers == conversion ? 4 : 8;
}

/** Checks where the first `count` values went. A format that is too wide for its variable is a note, not a fault. */
static void check_scanned(const char *format, int count, va_list destinations) {
    while (count > 0 && (format = strchr(format, '%'))) {
        bool stores = format[1] != '%' && format[1] != '*';
        const char *modifiers = format + 1 + strspn(format + 1, "*0123456789");
        format = modifiers + strspn(modifiers, "hlLqjzt");
        char conversion = *format++;
        if (conversion == '[') format = strchr(format + 1, ']');
        if (!conversion || !format) return;
        if (!stores) continue;
        char *destination = va_arg(destinations, char *);
        check_range(destination, 1, width_of(modifiers, conversion));
        if (conversion == 's' || conversion == '[') check_text(destination);
        if (conversion != 'n') count--;
    }
}

static int checked_scan(FILE *file, const char *format, va_list destinations) {
    va_list copy;
    va_copy(copy, destinations);
    int count = vfscanf(file, format, copy);
    va_end(copy);
    check_scanned(format, count, destinations);
    return count;
}

int __wrap_scanf(const char *format, ...) {
    va_list destinations;
    va_start(destinations, format);
    int count = checked_scan(stdin, format, destinations);
    va_end(destinations);
    return count;
}

int __wrap_fscanf(FILE *file, const char *format, ...) {
    va_list destinations;
    va_start(destinations, format);
    int count = checked_scan(file, format, destinations);
    va_end(destinations);
    return count;
}

char *__real_fgets(char *to, int size, FILE *file);
char *__wrap_fgets(char *to, int size, FILE *file) {
    char *line = __real_fgets(to, size, file);
    if (line) check_text(line);
    return line;
}

char *__wrap_strcpy(char *to, const char *from) {
    size_t size = strlen(from) + 1;
    check_range(to, size, 1);
    return memmove(to, from, size);
}

char *__wrap_strcat(char *to, const char *from) {
    __wrap_strcpy(to + strlen(to), from);
    return to;
}

void __real_qsort(void *elements, size_t count, size_t size, int (*compare)(const void *, const void *));
void __wrap_qsort(void *elements, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    check_range(elements, count * size, size);
    __real_qsort(elements, count, size, compare);
}

void __wrap___assert_fail(const char *condition, const char *file, int line, const char *function) {
    (void)file, (void)line, (void)function;
    with_text("condition", condition);
    crash("failed-assert");
}

// `cin >> a[n]` and its kin, by their linker names.
#define CHECK_READER(name, width)                                                                                      \
    void *__real_##name(void *stream, void *destination);                                                              \
    void *__wrap_##name(void *stream, void *destination) {                                                             \
        check_range(destination, width, width);                                                                        \
        return __real_##name(stream, destination);                                                                     \
    }
#define CHECK_EXTRACTOR(letter, Value)                                                                                 \
    CHECK_READER(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##letter, sizeof(Value))

CHECK_EXTRACTOR(b, bool)
CHECK_EXTRACTOR(s, short)
CHECK_EXTRACTOR(i, int)
CHECK_EXTRACTOR(j, unsigned)
CHECK_EXTRACTOR(l, long)
CHECK_EXTRACTOR(m, unsigned long)
CHECK_EXTRACTOR(x, long long)
CHECK_EXTRACTOR(y, unsigned long long)
CHECK_EXTRACTOR(f, float)
CHECK_EXTRACTOR(d, double)
CHECK_READER(_ZStrsRNSt3__213basic_istreamIcNS_11char_traitsIcEEEERNS_12basic_stringIcS2_NS_9allocatorIcEEEE, 24)
