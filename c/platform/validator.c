// Turns the core's reports, which are flat JSON objects on a line each, into sentences.
#define _POSIX_C_SOURCE 200809L // NOLINT: asks for open_memstream
#include "platform/validator.h"
#include <stdlib.h>

typedef struct {
    const char *start;
    int length;
} Slice;

static bool slice_is(Slice slice, const char *text) {
    return strlen(text) == (size_t)slice.length && memcmp(slice.start, text, slice.length) == 0;
}

// The number or the inside of the string at `*cursor`, which moves past it and the comma or colon that follows.
static Slice next_json_value(const char **cursor) {
    const bool is_string = **cursor == '"';
    const char *start = *cursor + is_string, *end = start;
    if (is_string)
        while (*end != '"') end += *end == '\\' ? 2 : 1;
    else
        end += strcspn(start, ",}");
    *cursor = end + is_string + 1;
    return (Slice){start, (int)(end - start)};
}

// Empty if the report has no such member.
static Slice member_of(const char *report, Slice name) {
    for (const char *cursor = report + 1; *cursor == '"';) {
        const Slice key = next_json_value(&cursor), value = next_json_value(&cursor);
        if (key.length == name.length && memcmp(key.start, name.start, name.length) == 0) return value;
    }
    return (Slice){"", 0};
}

static Slice member_named(const char *report, const char *name) {
    return member_of(report, (Slice){name, (int)strlen(name)});
}

static const char *wording_for(const Wording *wordings, Slice key) {
    while (wordings->key && !slice_is(key, wordings->key)) wordings++;
    return wordings->words;
}

static void print_parameter(FILE *out, const char *report, Slice name) {
    const Slice value = member_of(report, name);
    const char *field = slice_is(name, "field") ? wording_for(FIELD_WORDINGS, value) : NULL;
    if (field)
        fputs(field, out);
    else if (slice_is(name, "found") && value.length == 0)
        fputs("the end of the text", out);
    else
        fprintf(out, slice_is(name, "found") ? "\"%.*s\"" : "%.*s", value.length, value.start);
}

static void print_sentence(FILE *out, const char *report, const char *sentence) {
    for (; *sentence; sentence++) {
        if (*sentence != '{') {
            fputc(*sentence, out);
            continue;
        }
        const Slice name = {sentence + 1, (int)strcspn(sentence + 1, "}")};
        print_parameter(out, report, name);
        sentence += name.length + 1;
    }
}

// For a code whose sentence depends on its numbers: "code wrong_side, row 3, column 1".
static void print_members(FILE *out, const char *report) {
    const char *separator = "";
    for (const char *cursor = strchr(report, ',') + 1; *cursor == '"'; separator = ", ") {
        const Slice name = next_json_value(&cursor);
        next_json_value(&cursor);
        fprintf(out, "%s%.*s ", separator, name.length, name.start);
        print_parameter(out, report, name);
    }
}

static void print_rejection(FILE *out, const char *message, const char *place) {
    print_sentence(out, place, "line {line}, column {column}: ");
    const char *sentence = wording_for(SENTENCE_WORDINGS, member_named(message, "code"));
    if (sentence)
        print_sentence(out, message, sentence);
    else
        print_members(out, message);
    fputc('\n', out);
}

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
        print_rejection(explanation, message, place);
        judgement = slice_is(member_named(message, "type"), "verdict") ? JUDGED_WRONG_ANSWER : JUDGED_BAD_INPUT;
    }
    free(reports);
    return judgement;
}
