#include "core/message.h"
#include "core/rows.h"
#include "core/simd.h"

typedef struct {
    uint32_t offset, line, column;
    Token found;
} TextPlace;

static bool is_plain_text(const uint8_t *sixteen_bytes) {
    return simd_bits((i8x16)simd_load(sixteen_bytes) < ' ') == 0;
}

// Moves the place's line and column over the next `count` bytes. Columns count characters, not bytes.
NOINLINE static void count_lines(Reader *in, int32_t count, TextPlace *place) {
    for (const uint8_t *stop = in->cursor + count; in->cursor < stop; in->cursor++) {
        const uint8_t byte = *in->cursor;
        if (byte == '\n' || (byte == '\r' && in->cursor[1] != '\n')) {
            place->line++;
            place->column = 1;
        } else if (stop - in->cursor >= 16 && is_plain_text(in->cursor)) {
            place->column += 16;
            in->cursor += 15;
        } else {
            place->column += !continues_character(byte);
        }
    }
}

// Unlike read_token, this stops early in a long token: it may be a whole file with no white space.
COLD static Token read_found(Reader *in, bool one_character) {
    Token found = {0};
    const uint32_t most = one_character ? 1 : TOKEN_BYTES - 4;
    for (; !reader_at_end(in) && found.kept < TOKEN_BYTES; in->cursor++) {
        const bool enough = found.kept >= most || (!one_character && at_token_end(in));
        if (enough && !continues_character(*in->cursor)) break;
        found.bytes[found.kept++] = *in->cursor;
    }
    found.length = found.kept + (!one_character && !at_token_end(in));
    return found;
}

COLD static TextPlace locate(Stream stream, Spot spot) {
    Reader *in = reader_open(stream, NULL);
    const bool has_byte_order_mark = memcmp(in->cursor, "\xEF\xBB\xBF", 3) == 0;
    reader_seek(in, spot.offset);
    for (uint32_t i = 0; i < spot.tokens_past; i++) read_token(in);
    if (!spot.one_character) skip_space(in);
    TextPlace place = {.offset = reader_offset(in), .line = 1, .column = 1};
    place.found = read_found(in, spot.one_character);

    enum { PIECE = READER_BYTES / 2 };
    for (reader_seek(in, has_byte_order_mark ? 3 : 0); reader_offset(in) < place.offset;) {
        reader_ahead(in, PIECE + 1); // one more, to see the LF after a CR
        count_lines(in, min32(PIECE, (int32_t)(place.offset - reader_offset(in))), &place);
    }
    return place;
}

COLD static void report_message(Reader *in, const char *type, const Message *message) {
    const TextPlace place = locate(in->stream, message->at);
    json_begin(in->report, type);
    json_text(in->report, "code", message->code);
    json_text(in->report, "field", message->field);
    json_text(in->report, "expected", message->expected);
    json_bytes(in->report, "found", place.found.bytes, place.found.kept);
    if (place.found.length > place.found.kept) json_params(in->report, PARAMS({"cut", true}));
    json_params(in->report, message->params);
    json_end(in->report);
    json_begin(in->report, "place");
    json_params(in->report, PARAMS({"line", place.line}, {"column", place.column}, {"offset", place.offset}));
    json_end(in->report);
}

// A word among the numbers is wrong wherever it stands. Other errors may come of numbers that have moved.
COLD static bool blame_odd_line(Reader *in, const Message *message) {
    if (in->rows.count == 0 || strcmp(message->code, "not_a_number") == 0) return false;
    OddLine odd;
    if (!find_odd_line(in->rows, locate(in->stream, message->at).offset, &odd)) return false;
    const Param *params = PARAMS({"numbers", odd.numbers}, {"wanted", odd.wanted});
    report_message(in, "error", &(Message){.code = "odd_line", .at = {.offset = odd.offset}, .params = params});
    return true;
}

void reject_with(Reader *in, const Message *message) {
    if (!blame_odd_line(in, message)) report_message(in, in->stream == STREAM_INPUT ? "error" : "verdict", message);
    writer_flush(in->report);
    host_stop();
}

void reject(Reader *in, Spot at, const char *code, const Param *params) {
    reject_with(in, &(Message){.code = code, .at = at, .params = params});
}

static bool same_text(const char *a, const char *b) { return a == b || (a && b && strcmp(a, b) == 0); }

bool was_noticed(const Reader *in, const char *code, const char *field) {
    for (int32_t i = 0; i < in->notice_count; i++)
        if (same_text(in->notices[i].code, code) && same_text(in->notices[i].field, field)) return true;
    return false;
}

void notice_with(Reader *in, const Message *message) {
    if (in->strict) reject_with(in, message);
    if (in->notice_count == MOST_NOTICES || was_noticed(in, message->code, message->field)) return;
    in->notices[in->notice_count++] = (NoticeKey){message->code, message->field};
    report_message(in, "notice", message);
}

void notice(Reader *in, Spot at, const char *code, const Param *params) {
    notice_with(in, &(Message){.code = code, .at = at, .params = params});
}
