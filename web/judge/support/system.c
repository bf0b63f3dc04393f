// The little of an operating system that a contest program needs, under the names that Emscripten's musl calls.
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

enum { WASM_PAGE = 1 << 16, GROWTH_STEP = 16 << 20, BUFFER_BYTES = 1 << 16 };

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
    for (*written = 0; count--; *written += parts++->buf_len)
        if (parts->buf_len && judge_write(file, ADDRESS(parts->buf), parts->buf_len) < 0) return EBADF;
    if (file == 1) buffer_output();
    return 0;
}

// Input

/** The judge's own writing to memory leaves no mark on the pages, as the program's does. */
static int read_file(int file, uint8_t *target, size_t room) {
    int length = judge_read(file, ADDRESS(target), room > 1 << 30 ? 1 << 30 : room);
    for (volatile uint8_t *byte = target; byte < target + length; byte += 4096) *byte = *byte;
    return length;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t file, const __wasi_iovec_t *parts, size_t count, size_t *read) {
    for (*read = 0; count--; parts++) {
        int length = read_file(file, parts->buf, parts->buf_len);
        if (length < 0) return EBADF;
        *read += length;
    }
    return 0;
}

__wasi_errno_t __wasi_fd_seek(__wasi_fd_t file, int64_t offset, __wasi_whence_t from, uint64_t *position) {
    *position = judge_seek(file, offset, from);
    return *position == -1 ? EINVAL : 0;
}

/** As on Linux, zeros follow the end of the file. */
int _mmap_js(size_t length, int protection, int flags, int file, off_t offset, int *allocated, void **address) {
    int position = judge_seek(file, 0, SEEK_CUR);
    if (judge_seek(file, offset, SEEK_SET) < 0) return -EBADF;
    *allocated = 0;
    *address = calloc(length + 4096, 1);
    read_file(file, *address, length);
    judge_seek(file, position, SEEK_SET);
    return 0;
}

int _munmap_js(long address, size_t length, int protection, int flags, int file, off_t offset) { return 0; }

// Files

int __syscall_openat(int folder, const char *path, int flags, ...) {
    int file = judge_open(ADDRESS(path), flags & O_TRUNC ? FOR_WRITING : flags & O_CREAT ? FOR_APPENDING : FOR_READING);
    return file < 0 ? -ENOENT : file;
}

int __syscall_dup3(int file, int copy, int flags) { return judge_duplicate(file, copy) < 0 ? -EBADF : copy; }

__wasi_errno_t __wasi_fd_close(__wasi_fd_t file) {
    judge_close(file);
    return 0;
}

int __syscall_fstat64(int file, struct stat *status) {
    *status = (struct stat){.st_mode = S_IFREG | 0644, .st_size = judge_size(file)};
    return status->st_size < 0 ? -EBADF : 0;
}

/** Validators ask whether their feedback folder is there. A path that ends in a slash is taken to be a folder. */
int __syscall_stat64(const char *path, struct stat *status) {
    if (*path && path[strlen(path) - 1] == '/') {
        *status = (struct stat){.st_mode = S_IFDIR | 0755};
        return 0;
    }
    int file = judge_open(ADDRESS(path), FOR_READING);
    if (file < 0) return -ENOENT;
    __syscall_fstat64(file, status);
    return __wasi_fd_close(file);
}

int __syscall_lstat64(const char *path, struct stat *status) { return __syscall_stat64(path, status); }
int __syscall_newfstatat(int folder, const char *path, struct stat *status, int flags) {
    return __syscall_stat64(path, status);
}
int __syscall_faccessat(int folder, const char *path, int mode, int flags) {
    return __syscall_stat64(path, &(struct stat){});
}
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
    *count = judge_argument_count();
    *bytes = judge_arguments(0);
    return 0;
}

__wasi_errno_t __wasi_args_get(uint8_t **arguments, uint8_t *text) {
    for (uint8_t *end = text + judge_arguments(ADDRESS(text)); text < end; text += strlen((char *)text) + 1)
        *arguments++ = text;
    return 0;
}

void __wasi_proc_exit(__wasi_exitcode_t code) {
    judge_exit(code & 0xff);
    __builtin_trap();
}

/** Nothing sends a signal here, but programs may still name raise() and signal(). */
void __call_sighandler(void (*handler)(int), int signal) { handler(signal); }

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
