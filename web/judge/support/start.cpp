// Starts a C++ program, and tells the judge of an exception that nothing else catches.
#include "judge.h"
#include <cstdio>
#include <cxxabi.h>
#include <exception>
#include <typeinfo>

extern "C" void __run_program();

[[noreturn]] static void report_exception() {
    judge_uncaught(ADDRESS(abi::__cxa_current_exception_type()->name()));
    __builtin_trap();
}

extern "C" void _start() {
    try {
        __run_program();
    } catch (const std::exception &exception) {
        std::fprintf(stderr, "what(): %s\n", exception.what());
        report_exception();
    } catch (...) {
        report_exception();
    }
}
