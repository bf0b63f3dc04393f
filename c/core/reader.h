// Bytes and tokens, pulled from the host a chunk at a time so that memory does not follow the input's size.
//
// The reader does not count lines. A Spot remembers where something stood, and only when there is a message to give
// is the input read again to find its line and column.
#ifndef NIO_READER_H
#define NIO_READER_H

#include "core/host.h"
#include "core/writer.h"

enum {
    READER_BYTES = 1 << 16,
    READER_MARGIN = 64, // spaces on both sides of the chunk, so that vector loads need no bounds check
    MOST_NOTICES = 16,
    TOKEN_BYTES = 32, // of a longer token, only the start is kept
};

typedef struct {
    uint32_t offset;      // from this byte on,
    uint32_t tokens_past; // pass this many tokens
    bool one_character;   // and point at just a character, as in a row of digits
} Spot;

typedef struct {
    uint8_t bytes[TOKEN_BYTES];
    uint32_t kept;   // how many of `bytes` are in use
    uint32_t length; // 0 at the end of the input
} Token;

typedef struct {
    const char *code, *field;
} NoticeKey;

// See rows.h.
typedef struct {
    uint32_t offset;
    int32_t count, width, singles;
} Rows;

typedef struct {
    const uint8_t *cursor, *end; // the unread part of the chunk; a parser may move `cursor` up to `end`
    uint32_t end_offset;
    bool exhausted; // the input ends at `end`
    Stream stream;
    Spot last;                  // where the last single number stood
    Rows rows;                  // how the numbers should stand on their lines, if the parser has said
    const uint64_t *bit_places; // a table that scan.c makes when it is first needed

    Writer *report;
    bool strict; // a notice is an error
    int32_t notice_count;
    NoticeKey notices[MOST_NOTICES];

    uint8_t chunk[READER_MARGIN + READER_BYTES + READER_MARGIN];
} Reader;

Reader *reader_open(Stream stream, Writer *report);
void reader_seek(Reader *in, uint32_t offset);
void reader_refill(Reader *in);

// Makes `wanted` bytes (at most READER_BYTES) readable at the cursor, unless the input ends first.
// Returns how many are readable, which may be more.
static inline int32_t reader_ahead(Reader *in, int32_t wanted) {
    if (in->end - in->cursor < wanted && !in->exhausted) reader_refill(in);
    return (int32_t)(in->end - in->cursor);
}

static inline uint32_t reader_offset(const Reader *in) { return in->end_offset - (uint32_t)(in->end - in->cursor); }
static inline bool reader_at_end(Reader *in) { return reader_ahead(in, 1) == 0; }
static inline bool is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }
static inline bool is_ascii_space(uint8_t byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static inline bool continues_character(uint8_t byte) { return (byte & 0xC0) == 0x80; } // in UTF-8

// The length in bytes of the white space character at the cursor, or 0. An answer is split as a judge would split
// it, at ASCII white space only.
int32_t space_length(Reader *in);

// Passes white space of every kind, and tells whether a line ended in it.
bool skip_space(Reader *in);

// Whether the cursor is at white space or at the end.
bool at_token_end(Reader *in);

Token read_token(Reader *in);

static inline Spot spot_next(const Reader *in) { return (Spot){.offset = reader_offset(in)}; }
static inline Spot spot_character(const Reader *in) {
    return (Spot){.offset = reader_offset(in), .one_character = true};
}
static inline Spot spot_after(Spot spot, int32_t tokens) {
    return (Spot){.offset = spot.offset, .tokens_past = spot.tokens_past + (uint32_t)tokens};
}

#endif
