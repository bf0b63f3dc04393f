// Just enough JSON for reports. Every member is written with a comma before it, so an object opens with its "type".
#ifndef NIO_JSON_H
#define NIO_JSON_H

#include "core/writer.h"

// A named number in a message or a step. A list of them ends with a NULL name.
typedef struct {
    const char *name;
    int64_t value;
} Param;

// PARAMS({"row", 3}, {"column", 4})
#define PARAMS(...) ((const Param[]){__VA_ARGS__, {NULL, 0}})

void json_begin(Writer *out, const char *type);
void json_bytes(Writer *out, const char *name, const uint8_t *bytes, size_t count);
void json_text(Writer *out, const char *name, const char *text); // left out if the text is NULL
void json_params(Writer *out, const Param *params);              // none if NULL
void json_end(Writer *out);

#endif
