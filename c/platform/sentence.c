#include "platform/sentence.h"
#include <stdlib.h>

typedef struct {
    const char *start;
    int length;
} Slice;

static Slice slice_of(const char *text) { return (Slice){text, (int)strlen(text)}; }

static bool slices_match(Slice a, Slice b) { return a.length == b.length && memcmp(a.start, b.start, a.length) == 0; }

static bool slice_is(Slice slice, const char *text) { return slices_match(slice, slice_of(text)); }

// The number or the inside of the string at `*cursor`, which moves past it and the comma or colon that follows.
static Slice next_json_value(const char **cursor) {
    const bool is_string = **cursor == '"';
    const char *start = *cursor + is_string;
    const int length = (int)strcspn(start, is_string ? "\"" : ",}"); // json.c writes a quote as \u0022
    *cursor = start + length + is_string + 1;
    return (Slice){start, length};
}

// Empty if the report has no such member.
static Slice member_of(const char *report, Slice name) {
    for (const char *cursor = report + 1; *cursor == '"';) {
        const Slice key = next_json_value(&cursor), value = next_json_value(&cursor);
        if (slices_match(key, name)) return value;
    }
    return slice_of("");
}

bool report_has_type(const char *report, const char *type) {
    return slice_is(member_of(report, slice_of("type")), type);
}

static const char *look_up(const CatalogueEntry *entry, Slice key) {
    while (entry->key && !slice_is(key, entry->key)) entry++;
    return entry->message;
}

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// The character at `*cursor` in a JSON string, which moves past it.
static long next_code_point(const char **cursor) {
    const uint8_t first = (uint8_t) * (*cursor)++;
    if (first == '\\') {
        const char digits[] = {(*cursor)[3], (*cursor)[4], '\0'};
        *cursor += strlen("u0022");
        return strtol(digits, NULL, 16);
    }
    if (first < 0x80) return first;
    if (first < 0xC2 || first > 0xF4) return REPLACEMENT_CHARACTER;
    int following = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
    long code = first & (0x3F >> following);
    for (; following > 0 && (**cursor & 0xC0) == 0x80; following--) code = code << 6 | (*(*cursor)++ & 0x3F);
    return following > 0 ? REPLACEMENT_CHARACTER : code;
}

// The usual controls, odd spaces, direction marks, and dashes that pass for a minus.
static bool is_invisible(long code) {
    static const long ranges[][2] = {{0x0000, 0x001F}, {0x007F, 0x00A0}, {0x00AD, 0x00AD}, {0x2000, 0x2015},
                                     {0x2028, 0x202F}, {0x205F, 0x206F}, {0x2212, 0x2212}, {0x3000, 0x3000},
                                     {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};
    for (int i = 0; i < COUNT(ranges); i++)
        if (code >= ranges[i][0] && code <= ranges[i][1]) return true;
    return false;
}

static void print_quoted(FILE *out, Slice text, bool was_cut) {
    fputc('"', out);
    for (const char *cursor = text.start; cursor < text.start + text.length;) {
        const char *start = cursor;
        const long code = next_code_point(&cursor);
        if (is_invisible(code))
            fprintf(out, "<U+%04lX>", code);
        else if (code < 0x80)
            fputc((int)code, out);
        else if (code == REPLACEMENT_CHARACTER)
            fputs("\uFFFD", out);
        else
            fwrite(start, 1, cursor - start, out);
    }
    fputs(was_cut ? "…\"" : "\"", out);
}

// A number that overflowed has lost its value, but its digits are still in what was found.
static bool has_overflowed(Slice value) {
    const long long largest_exact = (1LL << 53) - 1, number = strtoll(value.start, NULL, 10);
    return value.length == 0 || number > largest_exact || number < -largest_exact;
}

static void print_parameter(FILE *out, const char *report, Slice name) {
    if (slice_is(name, "value") && has_overflowed(member_of(report, name))) name = slice_of("found");
    const Slice value = member_of(report, name);
    if (slice_is(name, "field"))
        fputs(look_up(CATALOGUE_FIELDS, value), out);
    else if (slice_is(name, "expected"))
        print_quoted(out, value, false);
    else if (!slice_is(name, "found"))
        fwrite(value.start, 1, value.length, out);
    else if (value.length > 0)
        print_quoted(out, value, member_of(report, slice_of("cut")).length > 0);
    else
        fputs(CATALOGUE_END_OF_TEXT, out);
}

static void print_with_thousands(FILE *out, Slice number) {
    for (int i = 0; i < number.length; i++) {
        if (i > 0 && number.start[i - 1] != '-' && (number.length - i) % 3 == 0) fputc(',', out);
        fputc(number.start[i], out);
    }
}

// `open` points at a "{".
static const char *after_braces(const char *open) {
    int depth = 0;
    do depth += (*open == '{') - (*open == '}');
    while (*++open && depth > 0);
    return open;
}

// The message of the option that is named `value`, or else of "other", which stands last.
static const char *selected_option(const char *option, Slice value) {
    for (;; option = after_braces(strchr(option, '{'))) {
        option += strspn(option, " ");
        const Slice name = {option, (int)strcspn(option, " {")};
        if (slices_match(name, value) || slice_is(name, "other")) return strchr(option, '{') + 1;
    }
}

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

void print_message(FILE *out, const char *report, const char *message) {
    while (*message && *message != '}') {
        if (*message != '{') {
            fputc(*message++, out);
            continue;
        }
        const Slice name = {message + 1, (int)strcspn(message + 1, ",}")};
        const char *format = name.start + name.length;
        if (starts_with(format, ", select,"))
            print_message(out, report, selected_option(format + strlen(", select,"), member_of(report, name)));
        else if (starts_with(format, ", number"))
            print_with_thousands(out, member_of(report, name));
        else
            print_parameter(out, report, name);
        message = after_braces(message);
    }
}

void print_sentence(FILE *out, const char *report) {
    print_message(out, report, look_up(CATALOGUE_CODES, member_of(report, slice_of("code"))));
}
