#include "platform/native.h"
#include <setjmp.h>
#include <stdlib.h>

// One malloc per request, so that AddressSanitizer knows the bounds of each.
typedef struct Allocation {
    _Alignas(16) struct Allocation *previous;
} Allocation;

static Allocation *newest_allocation;
static const Request *current_request;
static jmp_buf verb_stopped;
static volatile uint8_t array_checksum; // reading a trace's arrays lets the sanitizers check them

static void *or_exit(void *memory) {
    if (memory) return memory;
    perror("nio");
    exit(2);
}

// Inlined, it would make gcc warn of uninitialised reads that cannot happen.
NOINLINE void *arena_take(size_t bytes) {
    Allocation *allocation = or_exit(malloc(sizeof(Allocation) + bytes));
    allocation->previous = newest_allocation;
    newest_allocation = allocation;
    return allocation + 1;
}

static void arena_free(void) {
    while (newest_allocation) {
        Allocation *previous = newest_allocation->previous;
        free(newest_allocation);
        newest_allocation = previous;
    }
}

uint32_t host_read(Stream stream, uint32_t offset, uint8_t *target, uint32_t capacity) {
    const Bytes source = stream == STREAM_INPUT ? current_request->input : current_request->answer;
    if (offset >= source.length) return 0;
    const size_t count = source.length - offset < capacity ? source.length - offset : capacity;
    memcpy(target, source.bytes + offset, count);
    return (uint32_t)count;
}

void host_write(const char *channel, Element element, const void *items, uint32_t count) {
    static const size_t element_bytes[] = {1, 2, 4, 4, 4, 8};
    const bool is_output = strcmp(channel, "output") == 0;
    if (is_output || strcmp(channel, "report") == 0) {
        FILE *file = is_output ? current_request->output : current_request->report;
        if (file) fwrite(items, 1, count, file);
    } else if (count > 0) {
        array_checksum ^= ((const uint8_t *)items)[count * element_bytes[element] - 1];
    }
}

void host_stop(void) { longjmp(verb_stopped, 1); }

static bool run_verb(const Request *request) {
    const int32_t *numbers = request->numbers;
    const Window window = {numbers[0], numbers[1], numbers[2], numbers[3]};
    if (request->verb == VERB_SHRINK) return verb_shrink(request->task, numbers[0]);
    if (request->verb == VERB_VALIDATE) verb_validate(request->task);
    if (request->verb == VERB_SOLVE) verb_solve(request->task, NULL);
    if (request->verb == VERB_EXPLAIN) verb_solve(request->task, &window);
    if (request->verb == VERB_CHECK) verb_check(request->task);
    if (request->verb == VERB_GENERATE) verb_generate(request->task, numbers[0], numbers[1], (uint32_t)numbers[2]);
    return true;
}

bool native_run(const Request *request) {
    volatile bool finished = false;
    current_request = request;
    if (setjmp(verb_stopped) == 0) finished = run_verb(request);
    current_request = NULL;
    arena_free();
    return finished;
}

Bytes native_read(FILE *file) {
    uint8_t *bytes = NULL;
    size_t length = 0, capacity = 0;
    for (or_exit(file); length == capacity; length += fread(bytes + length, 1, capacity - length, file)) {
        capacity = 2 * capacity + READER_BYTES;
        bytes = or_exit(realloc(bytes, capacity));
    }
    if (ferror(file)) or_exit(NULL);
    return (Bytes){bytes, length};
}
