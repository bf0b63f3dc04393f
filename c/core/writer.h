// Buffered text on one of the host's channels.
#ifndef NIO_WRITER_H
#define NIO_WRITER_H

#include "core/base.h"

enum { WRITER_BYTES = 1 << 16 };

typedef struct {
    const char *channel; // NULL sends nothing, and keeps all that is flushed in `kept`
    uint8_t *kept;
    size_t kept_length, kept_room;
    uint32_t length;
    uint8_t bytes[WRITER_BYTES];
} Writer;

Writer *writer_open(const char *channel);
void writer_flush(Writer *out);

void write_bytes(Writer *out, const void *bytes, size_t count);
void write_text(Writer *out, const char *text);
void write_int(Writer *out, int64_t value);

// The numbers with spaces between them, and a line break.
void write_row(Writer *out, const int32_t *values, int32_t count);

// WRITE_LINE(out, rows, columns). C leaves the order of the arguments open, so draw random numbers beforehand.
#define WRITE_LINE(out, ...) write_row(out, (const int32_t[]){__VA_ARGS__}, COUNT(((const int32_t[]){__VA_ARGS__})))

static inline void write_char(Writer *out, char character) {
    if (out->length == WRITER_BYTES) writer_flush(out);
    out->bytes[out->length++] = (uint8_t)character;
}

#endif
