// These are quicker than libc++'s own: see streams.cpp.
#pragma once

namespace std {
istream &operator>>(istream &stream, string &word);
istream &getline(istream &stream, string &line);
} // namespace std
