#define _POSIX_C_SOURCE 200809L // NOLINT: asks for open_memstream
#include "platform/validator.h"
#include "platform/sentence.h"
#include <stdlib.h>

Judgement run_and_explain(Request request, FILE *explanation) {
    char *reports = NULL;
    size_t length = 0;
    request.task = VALIDATED_TASK;
    request.report = open_memstream(&reports, &length);
    if (!request.report) abort();
    const bool accepted = native_run(&request);
    fclose(request.report);

    Judgement judgement = JUDGED_ACCEPTED;
    if (!accepted) {
        // The last two lines are the reason and its place. Any before them are notices.
        const char *message = reports, *place = reports;
        for (const char *line = reports; *line; line = strchr(line, '\n') + 1) {
            message = place;
            place = line;
        }
        print_message(explanation, place, "line {line}, column {column}: ");
        print_sentence(explanation, message);
        fputc('\n', explanation);
        judgement = report_has_type(message, "verdict") ? JUDGED_WRONG_ANSWER : JUDGED_BAD_INPUT;
    }
    free(reports);
    return judgement;
}
