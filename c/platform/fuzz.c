// libFuzzer's entry point, for the task named in NIO_TASK. tests/fuzz/ runs it.
//
// A case is five bytes, which choose a verb and its numbers, and then the input. An '@' parts it from an answer.
#include "platform/native.h"
#include "platform/registry.h"
#include <stdlib.h>

enum { HEADER_BYTES = 5 };

static const Task *chosen_task(void) {
    const char *id = getenv("NIO_TASK");
    for (int32_t i = 0; id && i < TASK_COUNT; i++)
        if (strcmp(TASKS[i]->id, id) == 0) return TASKS[i];
    exit(2);
}

// Whatever is solved must have its own answer accepted.
static void solve_and_check(Request request) {
    request.output = tmpfile();
    if (!request.output) abort();
    if (native_run(&request)) {
        rewind(request.output);
        const Bytes answer = native_read(request.output);
        if (!native_run(&(Request){.task = request.task, .verb = VERB_CHECK, .input = request.input, .answer = answer}))
            abort();
        free((void *)answer.bytes);
    }
    fclose(request.output);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static const Verb verbs[] = {VERB_VALIDATE, VERB_SOLVE, VERB_EXPLAIN, VERB_CHECK, VERB_SHRINK};
    if (length < HEADER_BYTES) return 0;
    const uint8_t *text = bytes + HEADER_BYTES, *end = bytes + length;
    const uint8_t *split = memchr(text, '@', (size_t)(end - text));
    Request request = {.task = chosen_task(), .verb = verbs[bytes[0] % COUNT(verbs)]};
    request.input = (Bytes){text, (size_t)((split ? split : end) - text)};
    if (split) request.answer = (Bytes){split + 1, (size_t)(end - split - 1)};
    for (int32_t i = 0; i < COUNT(request.numbers); i++) {
        const int32_t small = bytes[1 + i] - (request.verb == VERB_SHRINK ? 0 : 128);
        request.numbers[i] = abs32(small) < 64 ? small : small * small * small * 100; // up to about ±1.7 billion
    }
    if (request.verb == VERB_SOLVE)
        solve_and_check(request);
    else
        native_run(&request);
    return 0;
}
