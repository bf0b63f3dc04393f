// The C library's strtod would add much to the page's first load. This gives the nearest double for numbers of up to
// 15 digits and 22 decimals, and is otherwise off by less than one part in 10^14.
#include "core/decimal.h"
#include "core/reader.h"

enum { EXACT_POWER = 22, HUGE_POWER = 400 }; // 10^22 is the last that a double holds exactly

// The value is digits × 10^power.
typedef struct {
    uint64_t digits;
    int64_t power;
} Decimal;

static int32_t take_sign(const uint8_t **text, const uint8_t *end) {
    if (*text == end || (**text != '+' && **text != '-')) return 1;
    return *(*text)++ == '-' ? -1 : 1;
}

// Digits past the 19th count as zeros. Returns false if there are none.
static bool take_digits(const uint8_t **text, const uint8_t *end, bool may_have_point, Decimal *number) {
    bool has_digits = false, after_point = false;
    for (; *text < end; (*text)++) {
        if (**text == '.' && may_have_point && !after_point) {
            after_point = true;
            continue;
        }
        if (!is_digit(**text)) break;
        const bool fits = number->digits < 1000000000000000000U;
        if (fits) number->digits = 10 * number->digits + (**text - '0');
        number->power += !fits - after_point;
        has_digits = true;
    }
    return has_digits;
}

static double value_of(Decimal number) {
    // Without its last zeros, a number has the same value however it is written.
    for (; number.digits > 0 && number.digits % 10 == 0; number.digits /= 10) number.power++;
    double value = (double)number.digits;
    const int64_t distance = number.power < 0 ? -number.power : number.power;
    for (int32_t left = distance < HUGE_POWER ? (int32_t)distance : HUGE_POWER; left > 0; left -= EXACT_POWER) {
        double scale = 1;
        for (int32_t i = 0; i < min32(left, EXACT_POWER); i++) scale *= 10;
        value = number.power < 0 ? value / scale : value * scale;
    }
    return value;
}

COLD bool parse_decimal(const uint8_t *text, const uint8_t *end, double *value) {
    Decimal number = {0, 0}, exponent = {0, 0};
    const int32_t sign = take_sign(&text, end);
    if (!take_digits(&text, end, true, &number)) return false;
    if (text < end && (*text == 'e' || *text == 'E')) {
        text++;
        const int64_t direction = take_sign(&text, end);
        if (!take_digits(&text, end, false, &exponent)) return false;
        number.power += direction * (exponent.digits < INT32_MAX ? (int64_t)exponent.digits : INT32_MAX);
    }
    *value = sign * value_of(number);
    return text == end && !__builtin_isinf(*value);
}
