#include "core/reader.h"
#include "core/arena.h"

Reader *reader_open(Stream stream, Writer *report) {
    Reader *in = NEW_UNSET(Reader, 1);
    memset(in, 0, offsetof(Reader, chunk));
    memset(in->chunk, ' ', READER_MARGIN);
    in->stream = stream;
    in->report = report;
    reader_seek(in, 0);
    return in;
}

void reader_seek(Reader *in, uint32_t offset) {
    in->cursor = in->end = in->chunk + READER_MARGIN;
    in->end_offset = offset;
    reader_refill(in);
}

NOINLINE void reader_refill(Reader *in) {
    uint8_t *start = in->chunk + READER_MARGIN;
    const uint32_t kept = (uint32_t)(in->end - in->cursor), room = READER_BYTES - kept;
    memmove(start, in->cursor, kept);
    const uint32_t added = host_read(in->stream, in->end_offset, start + kept, room);
    memset(start + kept + added, ' ', READER_MARGIN);
    in->cursor = start;
    in->end = start + kept + added;
    in->end_offset += added;
    in->exhausted = added < room;
}

// The spaces that PDFs, chat and spreadsheets leave behind, as UTF-8.
static int32_t pasted_space_length(const uint8_t *text) {
    if (text[0] == 0xC2) return text[1] == 0xA0 ? 2 : 0; // no-break space
    if ((text[0] & 0xF0) != 0xE0 || (text[1] & 0xC0) != 0x80 || (text[2] & 0xC0) != 0x80) return 0;
    const int32_t point = (text[0] & 0x0F) << 12 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F);
    const bool typographic = (point >= 0x2000 && point <= 0x200B) || point == 0x202F || point == 0x205F;
    const bool separator = point == 0x2028 || point == 0x2029 || point == 0x3000;
    const bool byte_order_mark = point == 0xFEFF;
    return typographic || separator || byte_order_mark ? 3 : 0;
}

int32_t space_length(Reader *in) {
    if (reader_ahead(in, 3) == 0) return 0;
    const uint8_t byte = *in->cursor;
    if (byte < 0x80) return is_ascii_space(byte);
    return in->stream == STREAM_INPUT ? pasted_space_length(in->cursor) : 0;
}

bool skip_space(Reader *in) {
    bool line_ended = false;
    for (int32_t length; (length = space_length(in)) > 0; in->cursor += length)
        line_ended |= *in->cursor == '\n' || *in->cursor == '\r';
    return line_ended;
}

bool at_token_end(Reader *in) { return space_length(in) > 0 || reader_at_end(in); }

Token read_token(Reader *in) {
    Token token = {0};
    for (skip_space(in); !at_token_end(in); in->cursor++, token.length++)
        if (token.kept < TOKEN_BYTES) token.bytes[token.kept++] = *in->cursor;
    return token;
}
