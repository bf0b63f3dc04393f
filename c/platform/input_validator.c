// The input validator of an exported problem package.
//
// Usage: validator < INPUT
#include "platform/validator.h"
#include <stdlib.h>

// The engine reads any layout, but contestants' programs may rely on the plain one.
static const char *layout_fault(uint8_t previous, uint8_t byte) {
    const bool after_space = previous == ' ' || previous == '\n';
    if (byte == ' ' || byte == '\n') return after_space ? "an empty line or a space too many" : NULL;
    return byte < ' ' || byte > '~' ? "a tab, a carriage return or a character that is not ASCII" : NULL;
}

static bool has_plain_layout(Bytes input) {
    size_t line = 1;
    uint8_t previous = '\n';
    for (size_t i = 0; i < input.length; previous = input.bytes[i++]) {
        const char *fault = layout_fault(previous, input.bytes[i]);
        if (fault) {
            fprintf(stderr, "line %zu: Found %s.\n", line, fault);
            return false;
        }
        line += input.bytes[i] == '\n';
    }
    if (previous != '\n') fprintf(stderr, "line %zu: Expected a line break at the end.\n", line);
    return previous == '\n';
}

int main(void) {
    const Request request = {.verb = VERB_VALIDATE, .input = native_read(stdin)};
    const bool valid = run_and_explain(request, stderr) == OUTCOME_ACCEPTED && has_plain_layout(request.input);
    free((void *)request.input.bytes);
    return valid ? EXIT_ACCEPTED : EXIT_REJECTED;
}
