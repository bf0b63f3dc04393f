#include "core/json.h"

static void json_name(Writer *out, const char *name) {
    write_text(out, ",\"");
    write_text(out, name);
    write_text(out, "\":");
}

void json_begin(Writer *out, const char *type) {
    write_text(out, "{\"type\":\"");
    write_text(out, type);
    write_text(out, "\"");
}

COLD void json_bytes(Writer *out, const char *name, const uint8_t *bytes, size_t count) {
    static const char hex[] = "0123456789abcdef";
    json_name(out, name);
    write_char(out, '"');
    for (size_t i = 0; i < count; i++) {
        const uint8_t byte = bytes[i];
        const char escaped[] = {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16], '\0'};
        if (byte < ' ' || byte == '"' || byte == '\\')
            write_text(out, escaped);
        else
            write_char(out, (char)byte);
    }
    write_char(out, '"');
}

void json_text(Writer *out, const char *name, const char *text) {
    if (text) json_bytes(out, name, (const uint8_t *)text, strlen(text));
}

void json_params(Writer *out, const Param *params) {
    for (; params && params->name; params++) {
        json_name(out, params->name);
        write_int(out, params->value);
    }
}

void json_end(Writer *out) { write_text(out, "}\n"); }
