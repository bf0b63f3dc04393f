// The little of an operating system that a contest program needs, under the names that Emscripten's musl calls.
// Standard input is a file, there are no other files to read, and what is written to one is thrown away.
#define _GNU_SOURCE
#include "judge.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <wasi/api.h>

enum { WASM_PAGE = 1 << 16, GROWTH_STEP = 16 << 20, BUFFER_BYTES = 1 << 16, MOST_FILES = 64 };

typedef enum { CLOSED, INPUT, OUTPUT, ERRORS, NOWHERE } Stream;
static Stream streams[MOST_FILES] = {INPUT, OUTPUT, ERRORS};
static long input_position;

static Stream stream_of(int file) { return file >= 0 && file < MOST_FILES ? streams[file] : CLOSED; }

// Output

static char output_buffer[BUFFER_BYTES];

/** The judge calls this however the run ends. */
FOR_JUDGE("flush") void __flush_output(void) { fflush(stdout); }

/**
 * A run that is out of time is removed with its buffer. So stdout starts with room for one character, is then buffered
 * by the line, and only after that in full. Unlike the standard, musl lets the buffer change while it is being emptied.
 */
static void buffer_output(void) {
    enum { UNBUFFERED_WRITES = 20, LINE_WRITES = 50, KEPT_BY_MUSL = 8 };
    static int writes;
    if (writes > LINE_WRITES) return;
    size_t size = writes < UNBUFFERED_WRITES ? KEPT_BY_MUSL + 1 : sizeof output_buffer;
    setvbuf(stdout, output_buffer, writes++ < LINE_WRITES ? _IOLBF : _IOFBF, size);
}

__wasi_errno_t __wasi_fd_write(__wasi_fd_t file, const __wasi_ciovec_t *parts, size_t count, size_t *written) {
    Stream stream = stream_of(file);
    if (stream == CLOSED || stream == INPUT) return EBADF;
    for (*written = 0; count--; *written += parts++->buf_len) {
        if (parts->buf_len && stream == OUTPUT) judge_print(ADDRESS(parts->buf), parts->buf_len);
        if (parts->buf_len && stream == ERRORS) judge_print_error(ADDRESS(parts->buf), parts->buf_len);
    }
    if (file == 1) buffer_output();
    return 0;
}

// Input

/** The judge's own writing to memory leaves no mark on the pages, as the program's does. */
static size_t read_input(size_t position, uint8_t *target, size_t room) {
    size_t length = judge_read(position, ADDRESS(target), room > 1 << 30 ? 1 << 30 : room);
    for (volatile uint8_t *byte = target; byte < target + length; byte += 4096) *byte = *byte;
    return length;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t file, const __wasi_iovec_t *parts, size_t count, size_t *read) {
    if (stream_of(file) != INPUT) return EBADF;
    for (*read = 0; count--; parts++) *read += read_input(input_position + *read, parts->buf, parts->buf_len);
    input_position += *read;
    return 0;
}

__wasi_errno_t __wasi_fd_seek(__wasi_fd_t file, int64_t offset, __wasi_whence_t from, uint64_t *position) {
    if (stream_of(file) != INPUT) return ESPIPE;
    offset += from == SEEK_CUR ? input_position : from == SEEK_END ? judge_input_size() : 0;
    if (offset < 0) return EINVAL;
    *position = input_position = offset;
    return 0;
}

/** As on Linux, zeros follow the end of the file. */
int _mmap_js(size_t length, int protection, int flags, int file, off_t offset, int *allocated, void **address) {
    if (stream_of(file) != INPUT) return -EBADF;
    *allocated = 0;
    *address = calloc(length + 4096, 1);
    read_input(offset, *address, length);
    return 0;
}

int _munmap_js(long address, size_t length, int protection, int flags, int file, off_t offset) { return 0; }

// Files

static Stream stream_named(const char *path, int flags) {
    static const char *const DEVICES[] = {"", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"};
    for (Stream stream = INPUT; stream <= NOWHERE; stream++)
        if (strcmp(path, DEVICES[stream]) == 0) return stream;
    judge_opened_file(ADDRESS(path), flags & O_CREAT);
    return flags & O_CREAT ? NOWHERE : CLOSED;
}

int __syscall_openat(int folder, const char *path, int flags, ...) {
    Stream stream = stream_named(path, flags);
    if (stream == CLOSED) return -ENOENT;
    for (int file = 0; file < MOST_FILES; file++)
        if (streams[file] == CLOSED) return streams[file] = stream, file;
    return -EMFILE;
}

int __syscall_dup3(int file, int copy, int flags) {
    if (stream_of(file) == CLOSED || copy < 0 || copy >= MOST_FILES) return -EBADF;
    streams[copy] = streams[file];
    return copy;
}

__wasi_errno_t __wasi_fd_close(__wasi_fd_t file) {
    if (stream_of(file) == CLOSED) return EBADF;
    streams[file] = CLOSED;
    return 0;
}

int __syscall_fstat64(int file, struct stat *status) {
    if (stream_of(file) == CLOSED) return -EBADF;
    *status = (struct stat){.st_mode = S_IFREG | 0644, .st_size = streams[file] == INPUT ? judge_input_size() : 0};
    return 0;
}

int __syscall_stat64(const char *path, struct stat *status) { return -ENOENT; }
int __syscall_lstat64(const char *path, struct stat *status) { return -ENOENT; }
int __syscall_newfstatat(int folder, const char *path, struct stat *status, int flags) { return -ENOENT; }
int __syscall_faccessat(int folder, const char *path, int mode, int flags) { return -ENOENT; }
int __syscall_fcntl64(int file, int command, ...) { return 0; }
int __syscall_ioctl(int file, int request, ...) { return -ENOTTY; }
__wasi_errno_t __wasi_fd_fdstat_get(__wasi_fd_t file, __wasi_fdstat_t *status) { return ENOTTY; }

// Time

double emscripten_get_now(void) { return judge_milliseconds(0); }
double emscripten_date_now(void) { return judge_milliseconds(1); }

__wasi_errno_t __wasi_clock_time_get(__wasi_clockid_t clock, uint64_t precision, uint64_t *nanoseconds) {
    *nanoseconds = judge_milliseconds(clock == CLOCK_REALTIME) * 1e6;
    return 0;
}

struct timespec __wasi_timestamp_to_timespec(long nanoseconds) {
    return (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000};
}

REPLACEABLE int getentropy(void *target, size_t length) {
    static unsigned long state;
    if (!state) state = judge_milliseconds(1) * 1000;
    for (char *byte = target; length--; byte++) *byte = (state = state * 6364136223846793005 + 1) >> 56;
    return 0;
}

// The process

/** Growing is slow, so it is done in long steps. */
int emscripten_resize_heap(size_t size) {
    judge_measure_memory();
    size_t missing = size - __builtin_wasm_memory_size(0) * WASM_PAGE;
    if (size < 1L << 31 && __builtin_wasm_memory_grow(0, (missing + GROWTH_STEP) / WASM_PAGE) != -1) return 1;
    judge_out_of_memory();
    __builtin_trap();
}

__wasi_errno_t __wasi_environ_sizes_get(size_t *count, size_t *bytes) { return *count = *bytes = 0; }
__wasi_errno_t __wasi_environ_get(uint8_t **variables, uint8_t *text) { return 0; }

__wasi_errno_t __wasi_args_sizes_get(size_t *count, size_t *bytes) {
    *count = 1;
    *bytes = sizeof "solution";
    return 0;
}

__wasi_errno_t __wasi_args_get(uint8_t **arguments, uint8_t *text) {
    arguments[0] = memcpy(text, "solution", sizeof "solution");
    return 0;
}

void __wasi_proc_exit(__wasi_exitcode_t code) {
    judge_exit(code & 0xff);
    __builtin_trap();
}

REPLACEABLE void abort(void) { __builtin_trap(); }

/** This is what Linux answers to system("pause"): the command was not found. */
int _emscripten_system(const char *command) { return command ? 127 << 8 : 1; }

int __wrap_pthread_create(void *thread, const void *options, void *(*work)(void *), void *argument) {
    judge_unsupported(ADDRESS("std::thread"));
    __builtin_trap();
}

/** Keeps the import alive for deep-stack.js, which adds the calls to it after linking. */
FOR_JUDGE("keepHop") void __keep_hop(void) { judge_hop_to_new_stack(0); }

/** Every read leaves WebAssembly, and the C library asks for only 1 KB at a time. */
__attribute__((constructor(101))) static void set_buffers(void) {
    static char buffer[BUFFER_BYTES];
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    buffer_output();
}

void __wasm_call_ctors(void);
int __main_void(void);

void __run_program(void) {
    __wasm_call_ctors();
    exit(__main_void());
}

/** C++ has its own, in start.cpp. */
REPLACEABLE void _start(void) { __run_program(); }
