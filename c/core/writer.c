#include "core/writer.h"
#include "core/arena.h"
#include "core/host.h"

Writer *writer_open(const char *channel) {
    Writer *out = NEW_UNSET(Writer, 1);
    memset(out, 0, offsetof(Writer, bytes));
    out->channel = channel;
    return out;
}

static void keep_buffered(Writer *out) {
    if (out->kept_length + out->length > out->kept_room) {
        out->kept_room = 2 * out->kept_length + out->length;
        uint8_t *larger = NEW_UNSET(uint8_t, out->kept_room);
        if (out->kept) memcpy(larger, out->kept, out->kept_length);
        out->kept = larger;
    }
    memcpy(out->kept + out->kept_length, out->bytes, out->length);
    out->kept_length += out->length;
}

NOINLINE void writer_flush(Writer *out) {
    if (out->length == 0) return;
    if (out->channel)
        host_write(out->channel, ELEMENT_U8, out->bytes, out->length);
    else
        keep_buffered(out);
    out->length = 0;
}

NOINLINE void write_bytes(Writer *out, const void *bytes, size_t count) {
    for (const uint8_t *from = bytes; count > 0;) {
        if (out->length == WRITER_BYTES) writer_flush(out);
        const size_t room = WRITER_BYTES - out->length, part = count < room ? count : room;
        memcpy(out->bytes + out->length, from, part);
        out->length += (uint32_t)part;
        from += part;
        count -= part;
    }
}

NOINLINE void write_text(Writer *out, const char *text) {
    while (*text) write_char(out, *text++);
}

NOINLINE void write_int(Writer *out, int64_t value) {
    char digits[20];
    int32_t count = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0) write_char(out, '-');
    while (count > 0) write_char(out, digits[--count]);
}

void write_row(Writer *out, const int32_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (i > 0) write_char(out, ' ');
        write_int(out, values[i]);
    }
    write_char(out, '\n');
}
