// The helpers inside GCC's <algorithm> that contest programs count on.
#pragma once

_LIBCPP_BEGIN_NAMESPACE_STD
template <class Integer> constexpr Integer __gcd(Integer a, Integer b) { return b == 0 ? a : __gcd<Integer>(b, a % b); }
template <class Integer> constexpr Integer __lg(Integer n) { return 63 - __builtin_clzll(n); }
constexpr __int128 abs(__int128 n) { return n < 0 ? -n : n; }
_LIBCPP_END_NAMESPACE_STD

namespace __gnu_cxx {}
