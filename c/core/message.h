// Errors, notices and verdicts. A message is a code with parameters; web/ has the sentences, in both languages.
// Each also gets the line, the column and the text that was found there.
#ifndef NIO_MESSAGE_H
#define NIO_MESSAGE_H

#include "core/json.h"
#include "core/reader.h"

typedef struct {
    const char *code;
    Spot at;
    const Param *params;  // or NULL
    const char *field;    // what was being read, or NULL
    const char *expected; // the right token, or NULL
} Message;

// A parameter for a verdict that names a mistake only because it would give the same number, which may be chance.
#define IS_A_GUESS                                                                                                     \
    { "guess", true }

// Ends the verb: with an error if `in` reads the input, and with a wrong-answer verdict if it reads an answer.
COLD _Noreturn void reject_with(Reader *in, const Message *message);
COLD _Noreturn void reject(Reader *in, Spot at, const char *code, const Param *params);

// For input that has an answer but breaks the contest's rules. Only the first of each code and field is reported.
COLD void notice_with(Reader *in, const Message *message);
COLD void notice(Reader *in, Spot at, const char *code, const Param *params);
bool was_noticed(const Reader *in, const char *code, const char *field);

#endif
