// What the two validators of an exported problem package share. web/export/validators.js joins each with the core
// and one task into a single file, and adds the definitions that are missing here.
#ifndef NIO_VALIDATOR_H
#define NIO_VALIDATOR_H

#include "platform/native.h"

// The exit statuses of the Kattis format. Any other means that the validator itself failed.
enum { EXIT_ACCEPTED = 42, EXIT_REJECTED = 43 };

extern const Task *const VALIDATED_TASK;

typedef enum { JUDGED_ACCEPTED, JUDGED_BAD_INPUT, JUDGED_WRONG_ANSWER } Judgement;

// Runs the request. If the verb rejects, it writes a line that says where and why.
Judgement run_and_explain(Request request, FILE *explanation);

#endif
