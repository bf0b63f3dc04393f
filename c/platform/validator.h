// What the two validators of an exported problem package share. web/export/validators.js joins each with the core
// and one task into a single file, and adds the definitions that are missing here.
#ifndef NIO_VALIDATOR_H
#define NIO_VALIDATOR_H

#include "platform/native.h"

// The exit statuses of the Kattis format. Any other means that the validator itself failed.
enum { EXIT_ACCEPTED = 42, EXIT_REJECTED = 43 };

// English for a message's code or for a field's name. In a sentence, {name} stands for that parameter.
typedef struct {
    const char *key, *words;
} Wording;

extern const Task *const VALIDATED_TASK;
extern const Wording SENTENCE_WORDINGS[], FIELD_WORDINGS[]; // each ends with a NULL key

typedef enum { JUDGED_ACCEPTED, JUDGED_BAD_INPUT, JUDGED_WRONG_ANSWER } Judgement;

// Runs the request. If the verb rejects, it writes a line that says where and why.
Judgement run_and_explain(Request request, FILE *explanation);

#endif
