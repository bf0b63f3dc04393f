// Comes before every program that portable.js has rewritten, and declares what the rewritten text uses.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
// The 32-bit size_t grows to 64 bits. Anything else, such as the int of a student's own size(), stays as it is.
constexpr unsigned long long __widened(unsigned long size) { return size; }
template <class Other> constexpr Other __widened(Other size) { return size; }

#include <cstdint>
#endif
