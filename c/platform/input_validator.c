// The input validator of an exported problem package.
//
// Usage: validator < INPUT
#include "platform/validator.h"
#include <stdlib.h>

static bool is_digit_at(Bytes input, size_t at) {
    return at < input.length && input.bytes[at] >= '0' && input.bytes[at] <= '9';
}

// A row of a map is a whole line of digits, and may begin with 0. No task opens with one.
static bool is_map_row(Bytes input, size_t start) {
    size_t end = start;
    while (is_digit_at(input, end)) end++;
    return start > 0 && input.bytes[start - 1] == '\n' && (end == input.length || input.bytes[end] == '\n');
}

// The engine reads any layout, but contestants' programs may rely on the plain one.
static const char *layout_fault(Bytes input, size_t at) {
    const uint8_t byte = input.bytes[at], previous = at > 0 ? input.bytes[at - 1] : '\n';
    if (byte == ' ' || byte == '\n') return previous <= ' ' ? "an empty line or a space too many" : NULL;
    if (byte < ' ' || byte > '~') return "a tab, a carriage return or a character that is not ASCII";
    if (byte == '+') return "a plus sign";
    const bool opens_with_zero = byte == '0' && (previous == '-' || (previous <= ' ' && is_digit_at(input, at + 1)));
    return opens_with_zero && !is_map_row(input, at) ? "a leading zero" : NULL;
}

static bool has_plain_layout(Bytes input) {
    size_t line = 1;
    for (size_t at = 0; at < input.length; line += input.bytes[at++] == '\n') {
        const char *fault = layout_fault(input, at);
        if (!fault) continue;
        fprintf(stderr, "line %zu: Found %s.\n", line, fault);
        return false;
    }
    if (input.length > 0 && input.bytes[input.length - 1] == '\n') return true;
    fprintf(stderr, "line %zu: Expected a line break at the end.\n", line);
    return false;
}

int main(void) {
    const Request request = {.verb = VERB_VALIDATE, .input = native_read(stdin)};
    const bool valid = run_and_explain(request, stderr) == JUDGED_ACCEPTED && has_plain_layout(request.input);
    free((void *)request.input.bytes);
    return valid ? EXIT_ACCEPTED : EXIT_REJECTED;
}
