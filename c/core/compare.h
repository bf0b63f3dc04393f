// Compares an answer with the right one as Kattis does: token by token, whatever the case and the white space.
#ifndef NIO_COMPARE_H
#define NIO_COMPARE_H

#include "core/message.h"

// Reads as many tokens as the right answer has. Returns the message about the first that differs, or NULL.
const Message *first_difference(Reader *answer, const uint8_t *right, size_t length);

#endif
