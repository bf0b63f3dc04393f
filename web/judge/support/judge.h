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

typedef enum { FOR_READING, FOR_WRITING, FOR_APPENDING } OpenMode;

// These give -1 when they fail.
FROM_JUDGE("open") int judge_open(int name, OpenMode mode);
FROM_JUDGE("read") int judge_read(int file, int target, int length);
FROM_JUDGE("write") int judge_write(int file, int bytes, int length);
FROM_JUDGE("seek") int judge_seek(int file, int offset, int from);
FROM_JUDGE("size") int judge_size(int file);
FROM_JUDGE("duplicate") int judge_duplicate(int file, int copy);
FROM_JUDGE("close") void judge_close(int file);

/** Gives the size of the arguments, and writes them one after the other unless the target is null. */
FROM_JUDGE("arguments") int judge_arguments(int target);
FROM_JUDGE("argumentCount") int judge_argument_count(void);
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
