// GCC's <bits/stdc++.h> for libc++: the headers that contest programs use, and the GNU helpers they count on.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

namespace std {
template <class Integer> constexpr Integer __gcd(Integer a, Integer b) { return b == 0 ? a : __gcd<Integer>(b, a % b); }
template <class Integer> constexpr Integer __lg(Integer n) { return 63 - __builtin_clzll(n); }

// Quicker than libc++'s own: see streams.cpp.
istream &operator>>(istream &stream, string &word);
istream &getline(istream &stream, string &line);
} // namespace std
