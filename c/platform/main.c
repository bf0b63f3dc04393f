// The engine as a native program, which the tests build with sanitizers and compare with the wasm module.
//
// Usage: nio-native VERB TASK [NUMBER... | ANSWER] < INPUT
// Output goes to stdout and reports to stderr. The exit status is 1 for a rejection and 2 for bad usage.
#include "platform/native.h"
#include "platform/registry.h"
#include <stdlib.h>

static const char *const VERB_NAMES[] = {"validate", "solve", "explain", "check", "generate", "shrink"};

int main(int count, char **arguments) {
    if (count < 3) return 2;
    int32_t verb = 0, task = 0;
    while (verb <= VERB_SHRINK && strcmp(arguments[1], VERB_NAMES[verb]) != 0) verb++;
    while (task < TASK_COUNT && strcmp(arguments[2], TASKS[task]->id) != 0) task++;
    if (verb > VERB_SHRINK || task == TASK_COUNT) return 2;

    Request request = {.task = TASKS[task], .verb = (Verb)verb, .output = stdout, .report = stderr};
    for (int32_t i = 0; i < COUNT(request.numbers) && 3 + i < count; i++)
        request.numbers[i] = (int32_t)strtoll(arguments[3 + i], NULL, 10);
    if (count > 3) request.answer = (Bytes){(const uint8_t *)arguments[3], strlen(arguments[3])};
    if (verb != VERB_GENERATE) request.input = native_read(stdin);
    const bool finished = native_run(&request);
    free((void *)request.input.bytes);
    return finished ? 0 : 1;
}
