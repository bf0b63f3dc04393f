// These are quicker than libc++'s own: see streams.cpp.
#pragma once

namespace std {
istream &operator>>(istream &stream, string &word);
istream &getline(istream &stream, string &line);

#if __cplusplus > 201703L
/** C++20 reads only into whole arrays, but `cin >> text + 1` is valid C++17. */
template <class Pointer>
requires is_same_v < remove_cvref_t<Pointer>,
char * > istream &operator>>(istream &stream, Pointer &&text) {
    return __input_c_string(stream, text, stream.width() > 0 ? stream.width() : __PTRDIFF_MAX__);
}
#endif
} // namespace std
