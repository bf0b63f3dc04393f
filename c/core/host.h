// All that the core asks of the world around it. See c/platform/.
#ifndef NIO_HOST_H
#define NIO_HOST_H

#include "core/base.h"

typedef enum { STREAM_INPUT, STREAM_ANSWER } Stream;

// In the order of ARRAY_TYPES in web/engine/module.js.
typedef enum { ELEMENT_U8, ELEMENT_U16, ELEMENT_I32, ELEMENT_U32, ELEMENT_F32, ELEMENT_F64 } Element;

// Copies bytes from `offset` on, and returns how many. Fewer than `capacity` means that the stream ends there.
uint32_t host_read(Stream stream, uint32_t offset, uint8_t *target, uint32_t capacity);

// Appends to a named channel: "output" is text, "report" is lines of JSON, and the rest are a trace's arrays.
void host_write(const char *channel, Element element, const void *items, uint32_t count);

// Leaves the verb at once. The reason has been reported.
_Noreturn void host_stop(void);

#endif
