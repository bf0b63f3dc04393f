// Makes cin and cout as quick as they are under GCC. libc++ fetches one character at a time through a code converter,
// and looks up the locale for every value. Its stream functions are weak symbols, so the ones here replace them.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>
#include <stdio_ext.h>
#include <string>

namespace {

/** Reads through stdin's own buffer, so that cin and scanf can take turns, until the program says they will not. */
class StandardInput : public std::streambuf {
  public:
    bool shared = true;

    /** Appends whole runs of the buffer at a time, and stops before the first character that `ends` the text. */
    template <class Predicate> int read_until(std::string &text, Predicate ends) {
        while (sgetc() != EOF) {
            size_t ready = egptr() - gptr();
            const char *start = shared ? __freadptr(stdin, &ready) : gptr();
            size_t length = std::find_if(start, start + ready, ends) - start;
            text.append(start, length);
            shared ? __freadptrinc(stdin, length) : gbump(length);
            if (length < ready) break;
        }
        return sgetc();
    }

  private:
    char buffer[1 << 16];

    int underflow() override {
        if (shared) return ungetc(getchar_unlocked(), stdin);
        size_t kept = gptr() > eback() ? 1 : 0; // the last character stays, for unget()
        if (kept) buffer[0] = gptr()[-1];
        size_t count = fread(buffer + kept, 1, sizeof buffer - kept, stdin);
        setg(buffer, buffer + kept, buffer + kept + count);
        return count ? traits_type::to_int_type(*gptr()) : EOF;
    }
    int uflow() override { return shared ? last = getchar_unlocked() : std::streambuf::uflow(); }
    int pbackfail(int character) override { return shared ? ungetc(character == EOF ? last : character, stdin) : EOF; }
    int last = EOF;
};

StandardInput *input;

// Priority 200 runs after libc++ has made cin, and before the program's own globals, which may read from it.
__attribute__((constructor(200))) void replace_buffer() { std::cin.rdbuf(input = new StandardInput); }

bool is_space(int character) { return character == ' ' || (character >= '\t' && character <= '\r'); }

bool prepare(std::istream &stream, bool keep_spaces) {
    if (!stream.good()) {
        stream.setstate(std::ios::failbit);
        return false;
    }
    // Nobody reads the output before the program ends, so there is no prompt to flush.
    if (stream.tie() && stream.tie() != &std::cout) stream.tie()->flush();
    if (keep_spaces || !(stream.flags() & std::ios::skipws)) return true;
    int next = stream.rdbuf()->sgetc();
    while (is_space(next)) next = stream.rdbuf()->snextc();
    if (next == EOF) stream.setstate(std::ios::failbit | std::ios::eofbit);
    return next != EOF;
}

/** A decimal number's sign and size. */
struct Number {
    bool negative = false, found = false, overflowed = false;
    unsigned long long size = 0;
};

Number read_decimal(std::istream &stream) {
    Number number;
    std::streambuf &source = *stream.rdbuf();
    int next = source.sgetc();
    number.negative = next == '-';
    if (next == '-' || next == '+') next = source.snextc();
    for (; next >= '0' && next <= '9'; next = source.snextc()) {
        number.found = true;
        number.overflowed |= number.size > ~0ULL / 10;
        number.overflowed |= __builtin_add_overflow(number.size * 10, next - '0', &number.size);
    }
    if (next == EOF) stream.setstate(std::ios::eofbit);
    return number;
}

Number read_in_other_base(std::istream &stream) {
    std::ios::iostate state = std::ios::goodbit;
    bool negative = stream.rdbuf()->sgetc() == '-';
    unsigned long long value = 0;
    std::use_facet<std::num_get<char>>(stream.getloc()).get(stream, {}, stream, state, value);
    stream.setstate(state);
    return {negative, !(state & std::ios::failbit), false, negative ? -value : value};
}

template <class Integer> std::istream &read_integer(std::istream &stream, Integer &value) {
    using Limits = std::numeric_limits<Integer>;
    if (!prepare(stream, false)) return stream;
    bool decimal = (stream.flags() & std::ios::basefield) == std::ios::dec;
    Number number = decimal ? read_decimal(stream) : read_in_other_base(stream);
    bool below_zero = Limits::is_signed && number.negative;
    bool fits = !number.overflowed && number.size <= static_cast<unsigned long long>(Limits::max()) + below_zero;
    if (fits) value = static_cast<Integer>(number.negative ? -number.size : number.size);
    if (!fits) value = below_zero ? Limits::min() : Limits::max();
    if (!fits || !number.found) stream.setstate(std::ios::failbit);
    return stream;
}

template <class Integer> std::ostream &write_integer(std::ostream &stream, Integer value) {
    auto base = stream.flags() & std::ios::basefield;
    // A locale of the program's own might group the digits, but no contest's answer does.
    if (base == std::ios::dec && !(stream.flags() & std::ios::showpos) && !stream.width()) {
        char digits[20];
        return stream.write(digits, std::to_chars(digits, std::end(digits), value).ptr - digits);
    }
    std::ostream::sentry ready(stream);
    if (!ready) return stream;
    auto &formatter = std::use_facet<std::num_put<char>>(stream.getloc());
    if (std::is_signed_v<Integer> && base != std::ios::hex && base != std::ios::oct)
        formatter.put(stream, stream, stream.fill(), static_cast<long>(value));
    else
        formatter.put(stream, stream, stream.fill(), static_cast<unsigned long>(std::make_unsigned_t<Integer>(value)));
    return stream;
}

} // namespace

// bits/quick_streams.h declares these, which overload resolution prefers to libc++'s templates.
namespace std {

istream &operator>>(istream &stream, string &word) {
    if (stream.rdbuf() != input || stream.width()) return operator>><char>(stream, word);
    if (!prepare(stream, false)) return stream;
    word.clear();
    if (input->read_until(word, [](char character) { return is_space(character); }) == EOF)
        stream.setstate(ios::eofbit);
    if (word.empty()) stream.setstate(ios::failbit);
    return stream;
}

istream &getline(istream &stream, string &line) {
    if (stream.rdbuf() != input) return getline(stream, line, '\n');
    if (!prepare(stream, true)) return stream;
    line.clear();
    input->read_until(line, [](char character) { return character == '\n'; });
    if (input->sbumpc() == EOF) stream.setstate(line.empty() ? ios::eofbit | ios::failbit : ios::eofbit);
    return stream;
}

} // namespace std

// C++ has no way to redefine a member that a header has instantiated, so these go by their linker names.
#define ISTREAM "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEE"
#define REPLACE_EXTRACTOR(Integer, letter)                                                                             \
    std::istream &extract(std::istream &stream, Integer &value) asm(ISTREAM "rsER" letter);                            \
    std::istream &extract(std::istream &stream, Integer &value) { return read_integer(stream, value); }

REPLACE_EXTRACTOR(short, "s")
REPLACE_EXTRACTOR(int, "i")
REPLACE_EXTRACTOR(unsigned, "j")
REPLACE_EXTRACTOR(long, "l")
REPLACE_EXTRACTOR(unsigned long, "m")
REPLACE_EXTRACTOR(long long, "x")
REPLACE_EXTRACTOR(unsigned long long, "y")

#define OSTREAM "_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEE"
#define REPLACE_INSERTER(Integer, letter)                                                                              \
    std::ostream &insert(std::ostream &stream, Integer value) asm(OSTREAM "lsE" letter);                               \
    std::ostream &insert(std::ostream &stream, Integer value) { return write_integer(stream, value); }

REPLACE_INSERTER(int, "i")
REPLACE_INSERTER(unsigned, "j")
REPLACE_INSERTER(long, "l")
REPLACE_INSERTER(unsigned long, "m")
REPLACE_INSERTER(long long, "x")
REPLACE_INSERTER(unsigned long long, "y")

bool *construct_sentry(bool *ready, std::istream &stream, bool keep_spaces) asm(ISTREAM "6sentryC1ERS3_b");
bool *construct_sentry(bool *ready, std::istream &stream, bool keep_spaces) {
    *ready = prepare(stream, keep_spaces);
    return ready;
}

bool sync_with_stdio(bool shared) asm("__wrap__ZNSt3__28ios_base15sync_with_stdioEb");
bool sync_with_stdio(bool shared) {
    bool before = input->shared;
    input->shared = before && shared;
    return before;
}
