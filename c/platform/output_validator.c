// The output validator of an exported problem package. It solves the input itself, so it does not read ANSWER.
//
// Usage: validator INPUT ANSWER FEEDBACK_FOLDER < CONTESTANT_OUTPUT
#include "platform/validator.h"
#include <stdlib.h>

static FILE *open_judge_message(const char *folder) {
    char path[FILENAME_MAX];
    // The format says that the folder ends with a slash, but NIO's judge leaves it out.
    snprintf(path, sizeof path, "%s/judgemessage.txt", folder);
    FILE *file = fopen(path, "w");
    return file ? file : stderr;
}

int main(int count, char **arguments) {
    if (count < 4) {
        fputs("Usage: validator INPUT ANSWER FEEDBACK_FOLDER < CONTESTANT_OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *input = fopen(arguments[1], "rb");
    const Request request = {.verb = VERB_CHECK, .input = native_read(input), .answer = native_read(stdin)};
    fclose(input);
    const Judgement judgement = run_and_explain(request, open_judge_message(arguments[3]));
    free((void *)request.input.bytes);
    free((void *)request.answer.bytes);
    if (judgement == JUDGED_BAD_INPUT) return EXIT_FAILURE; // the fault is the test data's, not the contestant's
    return judgement == JUDGED_ACCEPTED ? EXIT_ACCEPTED : EXIT_REJECTED;
}
