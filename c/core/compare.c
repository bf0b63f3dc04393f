#include "core/compare.h"
#include "core/arena.h"
#include "core/decimal.h"

enum { SHOWN_BYTES = TOKEN_BYTES - 4 }; // as many as a message shows of what was found

static size_t span_length(Span span) { return (size_t)(span.end - span.start); }

COLD Span read_whole(Stream stream) {
    Reader *in = reader_open(stream, NULL);
    while (!reader_at_end(in)) in->cursor = in->end;
    uint8_t *bytes = NEW_UNSET(uint8_t, reader_offset(in));
    return (Span){bytes, bytes + host_read(stream, 0, bytes, reader_offset(in))};
}

// Takes the white space, or else the token, that the text begins with.
static Span take_run(Span *text, bool of_space) {
    const uint8_t *start = text->start;
    while (text->start < text->end && is_ascii_space(*text->start) == of_space) text->start++;
    return (Span){start, text->start};
}

static uint8_t lower_case(uint8_t byte) { return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte; }

// Moves both spans past the bytes that they have in common. Returns whether that was all of them.
NOINLINE static bool pass_common(Span *a, Span *b, bool case_sensitive) {
    for (; a->start < a->end && b->start < b->end; a->start++, b->start++)
        if (case_sensitive ? *a->start != *b->start : lower_case(*a->start) != lower_case(*b->start)) break;
    return a->start == a->end && b->start == b->end;
}

static bool is_near(double right, Span token, Comparison comparison) {
    double given;
    if (!parse_decimal(token.start, token.end, &given)) return false;
    const double error = __builtin_fabs(right - given);
    return error <= comparison.absolute || error <= comparison.relative * __builtin_fabs(right);
}

COLD static Message *new_difference(const char *code, size_t offset, Span expected) {
    const uint8_t *end = span_length(expected) > SHOWN_BYTES ? expected.start + SHOWN_BYTES : expected.end;
    while (end < expected.end && continues_character(*end)) end++;
    const size_t length = (size_t)(end - expected.start);
    char *shown = NEW(char, length + sizeof "…");
    if (length > 0) memcpy(shown, expected.start, length);
    if (end < expected.end) memcpy(shown + length, "…", sizeof "…");
    Message *message = NEW(Message, 1);
    *message = (Message){.code = code, .at = {.offset = (uint32_t)offset}, .expected = length > 0 ? shown : NULL};
    return message;
}

// The answer's token stands at `offset`. Of a long token, the message shows the stretch around the difference.
NOINLINE static const Message *compare_tokens(Span right, Span given, size_t offset, Comparison comparison) {
    double number;
    if (span_length(right) == 0) return span_length(given) > 0 ? new_difference("long_answer", offset, right) : NULL;
    if (comparison.has_tolerance && parse_decimal(right.start, right.end, &number))
        return is_near(number, given, comparison) ? NULL : new_difference("wrong_number", offset, right);

    Span rest = right;
    if (pass_common(&rest, &given, comparison.case_sensitive)) return NULL;
    const size_t common = (size_t)(rest.start - right.start);
    size_t skipped = common < SHOWN_BYTES ? 0 : common - SHOWN_BYTES / 2;
    while (skipped > 0 && continues_character(right.start[skipped])) skipped--;
    return new_difference("wrong_token", offset + skipped, (Span){right.start + skipped, right.end});
}

const Message *first_difference(Span right, Span answer, Comparison comparison) {
    const uint8_t *origin = answer.start;
    while (right.start < right.end || answer.start < answer.end) {
        Span right_space = take_run(&right, true), given_space = take_run(&answer, true);
        const bool is_empty = given_space.start == origin && answer.start == answer.end;
        if (is_empty && right.start < right.end) return new_difference("no_answer", 0, (Span){NULL, NULL});
        if (comparison.space_sensitive && !pass_common(&right_space, &given_space, true)) {
            Message *message = new_difference("wrong_space", (size_t)(given_space.start - origin), right_space);
            message->at.one_character = true;
            return message;
        }
        const Span given = take_run(&answer, false);
        const Message *difference =
            compare_tokens(take_run(&right, false), given, (size_t)(given.start - origin), comparison);
        if (difference) return difference;
    }
    return NULL;
}
