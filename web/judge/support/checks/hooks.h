// The checks that sandboxed/checks/headers.js puts into the C++ library's headers.
//
// The timed and the checked build share one precompiled header, so no macro can tell them apart. Instead each check
// tests __checked, which switch.h defines after that header. In the timed build the compiler then drops the check.
#pragma once

extern const bool __checked;

extern "C" {
void __checks_bad_index(const char *, long, long) noexcept;
void __checks_bad_at(const char *, long, long) noexcept;
void __checks_empty(const char *, const char *) noexcept;
void __checks_end() noexcept;
void __checks_tree_value(const void *) noexcept;
void *__checks_after_last(const void *) noexcept;
void *__checks_before_first(const void *) noexcept;
void __checks_resize(const void *, unsigned long, const void *, const void *) noexcept;
void __checks_element(const volatile void *, unsigned long) noexcept;
void __checks_bad_comparison() noexcept;
}

#define __IF_CHECKED if (!__builtin_is_constant_evaluated() && __checked)

#define __CHECK(condition, report)                                                                                     \
    __IF_CHECKED {                                                                                                     \
        if (!(condition)) report;                                                                                      \
    }
#define __CHECK_INDEX(container, index) __CHECK(index < size(), __checks_bad_index(container, index, size()))
#define __CHECK_AT(container, index) __CHECK(index < size(), __checks_bad_at(container, index, size()))
#define __CHECK_NOT_EMPTY(container, operation) __CHECK(!empty(), __checks_empty(container, operation))
#define __STOP_AT_END(find_end)                                                                                        \
    __IF_CHECKED {                                                                                                     \
        if (void *__end = find_end(__ptr_)) return __ptr_ = static_cast<__iter_pointer>(__end), *this;                 \
    }

/**
 * Looks for two elements that each belong before the other, which is what `<=` says of equal ones. It tries all pairs
 * of the first few, and all neighbours. An element is not compared with itself, as a wrong answer to that is harmless.
 */
template <class _Iterator, class _Compare> void __check_sort(_Iterator __first, _Iterator __last, _Compare &__less) {
    const long __count = __last - __first, __few = 24;
    for (long __i = 0; __i < __count; __i++) {
        auto &&__element = *(__first + __i);
        __checks_element(__builtin_addressof(__element), sizeof __element);
        for (long __j = __i < __few ? 0 : __i - 1; __j < __i; __j++)
            if (__less(*(__first + __i), *(__first + __j)) && __less(*(__first + __j), *(__first + __i)))
                __checks_bad_comparison();
    }
}
