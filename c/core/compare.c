#include "core/compare.h"
#include "core/arena.h"

enum { SHOWN_BYTES = TOKEN_BYTES - 4 }; // as many as a message shows of what was found

typedef struct {
    const uint8_t *start;
    size_t length;
} Word;

static uint8_t lower_case(uint8_t byte) { return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte; }

// Passes the part of the answer's token that agrees with the word, and returns its length.
static size_t pass_agreeing(Reader *answer, Word word) {
    size_t count = 0;
    for (; count < word.length && !reader_at_end(answer); count++, answer->cursor++)
        if (lower_case(*answer->cursor) != lower_case(word.start[count])) break;
    return count;
}

// Of a long word, the message shows the stretch around the difference.
COLD static const Message *describe_difference(Word word, uint32_t token_offset, size_t agreeing) {
    size_t first = agreeing < SHOWN_BYTES ? 0 : agreeing - SHOWN_BYTES / 2;
    while (first > 0 && continues_character(word.start[first])) first--;
    size_t past = first + SHOWN_BYTES < word.length ? first + SHOWN_BYTES : word.length;
    while (past < word.length && continues_character(word.start[past])) past++;

    char *shown = NEW(char, past - first + sizeof "…");
    memcpy(shown, word.start + first, past - first);
    if (past < word.length) memcpy(shown + (past - first), "…", sizeof "…");
    Message *message = NEW(Message, 1);
    *message = (Message){.code = "wrong_token", .at = {.offset = token_offset + (uint32_t)first}, .expected = shown};
    return message;
}

const Message *first_difference(Reader *answer, const uint8_t *right, size_t length) {
    for (size_t at = 0; at < length; at++) {
        Word word = {right + at, 0};
        for (; at < length && !is_ascii_space(right[at]); at++) word.length++;
        if (word.length == 0) continue;
        skip_space(answer);
        const uint32_t token_offset = reader_offset(answer);
        const size_t agreeing = pass_agreeing(answer, word);
        if (agreeing < word.length || !at_token_end(answer)) return describe_difference(word, token_offset, agreeing);
    }
    return NULL;
}
