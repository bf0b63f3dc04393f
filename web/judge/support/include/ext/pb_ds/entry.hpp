// What a pb_ds container holds: a key with its value, or only the key when the value's type is null_type.
#pragma once
#include <utility>

// These headers come after the program's macros, and `#define int long long` is common. So they never say `int`.
namespace __gnu_pbds {

struct null_type {};

template <class Key, class Mapped> struct __entry {
    using type = std::pair<const Key, Mapped>;
    static const Key &key_of(const type &entry) { return std::get<0>(entry); }
};

template <class Key> struct __entry<Key, null_type> {
    using type = const Key;
    static const Key &key_of(const Key &key) { return key; }
};

} // namespace __gnu_pbds
