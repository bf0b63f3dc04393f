// What a program can ask of the judge. sandboxed/wasm-system.js is the other side.
// Memory ends below 2 GB, so addresses and lengths cross as `int`, which JavaScript gets as plain numbers.
#pragma once

#define FROM_JUDGE(name) __attribute__((import_module("judge"), import_name(name)))
#define FOR_JUDGE(name) __attribute__((export_name(name)))
#define ADDRESS(pointer) ((int)(long)(pointer))

/** A program may have a function of the same name, and the checked build may have a better one. */
#define REPLACEABLE __attribute__((weak))

#ifdef __cplusplus
extern "C" {
#endif

FROM_JUDGE("inputSize") int judge_input_size(void);
FROM_JUDGE("read") int judge_read(int position, int target, int length);
FROM_JUDGE("print") void judge_print(int bytes, int length);
FROM_JUDGE("printError") void judge_print_error(int bytes, int length);
FROM_JUDGE("openedFile") void judge_opened_file(int name, int for_writing);
FROM_JUDGE("milliseconds") double judge_milliseconds(int since_1970);
FROM_JUDGE("measure") void judge_measure_memory(void);
FROM_JUDGE("hop") void judge_hop_to_new_stack(int function);

// These say how the run ends. A trap must follow, which no destructor or `catch` can get in the way of.
FROM_JUDGE("exit") void judge_exit(int code);
FROM_JUDGE("outOfMemory") void judge_out_of_memory(void);
FROM_JUDGE("uncaught") void judge_uncaught(int mangled_type);
FROM_JUDGE("unsupported") void judge_unsupported(int name);

#ifdef __cplusplus
}
#endif
