// Notes where each C++ exception is thrown and what it is, since nothing is left of either once it goes uncaught.
#include "runtime.h"
#include <string.h>

/** A std::type_info, as the Itanium C++ ABI lays it out. Only a class with a single base has `base`. */
typedef struct TypeInfo {
    const void *const *kind;
    const char *name;
    const struct TypeInfo *base;
} TypeInfo;

typedef struct Exception {
    const struct {
        void *destructors[2];
        const char *(*what)(const struct Exception *);
    } * methods;
} Exception;

extern const void *const single_base_kind[] __asm__("_ZTVN10__cxxabiv120__si_class_type_infoE");

static const char *text_of(const void *thrown, const TypeInfo *type) {
    if (strcmp(type->name, "PKc") == 0) return *(const char *const *)thrown;
    // An object points two entries into its table of virtual functions.
    while (type->kind == single_base_kind + 2) type = type->base;
    const Exception *exception = thrown;
    return strcmp(type->name, "St9exception") == 0 ? exception->methods->what(exception) : "";
}

/** at() tells its values just before it throws. */
void __checks_bad_at(const char *container, int64_t index, int64_t size) {
    with_text("container", container);
    with_number("index", index);
    with_number("size", size);
}

_Noreturn void __real___cxa_throw(void *thrown, const TypeInfo *type, void *destructor);

void __wrap___cxa_throw(void *thrown, const TypeInfo *type, void *destructor) {
    const char *text = text_of(thrown, type);
    with_text("text", text ? text : "");
    suspect("thrown");
    __asan_handle_no_return();
    __real___cxa_throw(thrown, type, destructor);
}
