// throw and catch. The compiler can emit WebAssembly exceptions, but its libc++abi was built without the run-time half.
// This follows the Itanium C++ ABI's exception tables, in the form that LLVM writes them for WebAssembly.
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <typeinfo>

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

/** Lies just before the thrown object. */
struct alignas(16) Thrown {
    const std::type_info *type;
    void *(*destroy)(void *);
    void *as_caught; // the object, adjusted to the base class that the handler names
    int handlers;
    bool in_flight;
};

/** The handlers now running, innermost first. */
struct Handler {
    Thrown *thrown;
    Handler *outer;
} * running;

Thrown *latest;

/** The virtual functions of libc++abi's own type_info classes, which know the rules for base classes and pointers. */
struct CatchableType : std::type_info {
    virtual void unused_first() const = 0;
    virtual void unused_second() const = 0;
    virtual bool can_catch(const std::type_info *thrown, void *&object) const = 0;
};

bool catches(const std::type_info *handler, Thrown *thrown) {
    void *object = thrown + 1;
    if (handler && !static_cast<const CatchableType *>(handler)->can_catch(thrown->type, object)) return false;
    thrown->as_caught = object;
    return true;
}

int read_leb128(const uint8_t *&bytes, bool is_signed = false) {
    int value = 0, shift = 0;
    for (bool more = true; more; shift += 7) {
        more = *bytes & 0x80;
        value |= (*bytes++ & 0x7f) << shift;
    }
    return is_signed && (bytes[-1] & 0x40) ? value - (1 << shift) : value;
}

/** The number of the first catch clause at a landing pad that takes the exception, or 0. */
int find_clause(const uint8_t *table, int landing_pad, Thrown *thrown) {
    const uint8_t omitted = 0xff;
    if (table[1] == omitted) return 0;
    table += 2;
    int types_offset = read_leb128(table);
    auto types_end = reinterpret_cast<const std::type_info *const *>(table + types_offset);
    table++;
    int pads_length = read_leb128(table);
    const uint8_t *actions = table + pads_length;
    for (int skipped = 0; skipped < 2 * landing_pad + 1; skipped++) read_leb128(table);
    int first_action = read_leb128(table);
    if (!first_action) return 0;
    for (const uint8_t *action = actions + first_action - 1;;) {
        int clause = read_leb128(action, true);
        if (clause > 0 && catches(types_end[-clause], thrown)) return clause;
        const uint8_t *link = action;
        int distance = read_leb128(link, true);
        if (!distance) return 0;
        action += distance;
    }
}

[[noreturn]] void launch(Thrown *thrown) {
    thrown->in_flight = true;
    latest = thrown;
    __builtin_wasm_throw(0, thrown);
}

} // namespace

extern "C" {

struct {
    int landing_pad;
    const uint8_t *table;
    int clause;
} __wasm_lpad_context;

int _Unwind_CallPersonality(Thrown *thrown) {
    __wasm_lpad_context.clause = find_clause(__wasm_lpad_context.table, __wasm_lpad_context.landing_pad, thrown);
    return 0;
}

void *__cxa_allocate_exception(size_t size) noexcept {
    return static_cast<Thrown *>(calloc(1, sizeof(Thrown) + size)) + 1;
}
void __cxa_free_exception(void *object) noexcept { free(static_cast<Thrown *>(object) - 1); }

void __cxa_throw(void *object, std::type_info *type, void *(*destroy)(void *)) {
    Thrown *thrown = static_cast<Thrown *>(object) - 1;
    *thrown = {type, destroy, object, 0, false};
    launch(thrown);
}

void __cxa_rethrow() {
    if (!running) std::terminate();
    launch(running->thrown);
}

void *__cxa_get_exception_ptr(void *thrown) noexcept { return static_cast<Thrown *>(thrown)->as_caught; }

void *__cxa_begin_catch(void *exception) noexcept {
    Thrown *thrown = static_cast<Thrown *>(exception);
    thrown->handlers++;
    thrown->in_flight = false;
    running = new Handler{thrown, running};
    return thrown->as_caught;
}

void __cxa_end_catch() {
    Handler *ended = running;
    Thrown *thrown = ended->thrown;
    running = ended->outer;
    delete ended;
    if (--thrown->handlers > 0 || thrown->in_flight) return;
    if (thrown->destroy) thrown->destroy(thrown + 1);
    free(thrown);
}

/** The judge calls this when an exception has left main. */
__attribute__((export_name("describe_exception"))) void describe_exception() {
    fprintf(stderr, "uncaught exception of type %s", latest->type->name());
    if (catches(&typeid(std::exception), latest))
        fprintf(stderr, ": %s", static_cast<std::exception *>(latest->as_caught)->what());
    fputc('\n', stderr);
}

} // extern "C"

/** Where the prebuilt half of libc++ would throw, as stoi does, it calls this with the exception's name. */
[[noreturn]] void throw_for_library(const char *format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throw_for_library(const char *format, ...) {
    char message[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, strstr(format, "message \"%s\"") && !strstr(format, "%i") ? "%s" : format,
              arguments);
    va_end(arguments);
    if (strstr(format, "invalid_argument was")) throw std::invalid_argument(message);
    if (strstr(format, "out_of_range was")) throw std::out_of_range(message);
    if (strstr(format, "length_error was")) throw std::length_error(message);
    throw std::runtime_error(message);
}
