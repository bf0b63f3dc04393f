#include "core/numbers.h"
#include "core/scan.h"

static const int64_t TOO_LARGE = INT64_MAX / 10 - 1; // past every range, and safe to append a digit to

COLD _Noreturn static void reject_number(Reader *in, Spot at, const char *code, const char *field, int64_t min,
                                         int64_t max) {
    reject_with(in, &(Message){.code = code, .at = at, .field = field, .params = PARAMS({"min", min}, {"max", max})});
}

// Passes a sign, and tells whether it was a minus. Typeset text has U+2212 or an en dash in place of the hyphen.
static bool read_sign(Reader *in) {
    reader_ahead(in, 3);
    const uint8_t *text = in->cursor;
    if (text[0] == 0xE2 && ((text[1] == 0x88 && text[2] == 0x92) || (text[1] == 0x80 && text[2] == 0x93))) {
        in->cursor += 3;
        return true;
    }
    in->cursor += text[0] == '+' || text[0] == '-';
    return text[0] == '-';
}

// The range is only for the wording of an error.
static int64_t read_number(Reader *in, const char *field, int64_t min, int64_t max) {
    skip_space(in);
    in->last = spot_next(in);
    if (reader_at_end(in)) reject_number(in, in->last, "missing_number", field, min, max);
    const bool negative = read_sign(in);
    bool has_digits = false;
    int64_t value = 0;
    for (; !reader_at_end(in) && is_digit(*in->cursor); in->cursor++, has_digits = true) {
        value = value * 10 + (*in->cursor - '0');
        if (value > TOO_LARGE) value = TOO_LARGE;
    }
    if (!has_digits || !at_token_end(in)) reject_number(in, in->last, "not_a_number", field, min, max);
    return negative ? -value : value;
}

int64_t read_int64(Reader *in, const char *field, int64_t min, int64_t max) {
    const int64_t value = read_number(in, field, min, max);
    if (value < min || value > max) reject_number(in, in->last, "out_of_range", field, min, max);
    return value;
}

int32_t read_int(Reader *in, const char *field, int32_t min, int32_t max) {
    return (int32_t)read_int64(in, field, min, max);
}

void hold_to_limit(Reader *in, Spot at, const Limit *limit, int64_t value) {
    if (value >= limit->min && value <= limit->max) return;
    Message message = {.at = at, .field = limit->name};
    message.params = PARAMS({"min", limit->min}, {"max", limit->max}, {"cap", limit->cap}, {"value", value});
    if (value < limit->floor || value > limit->cap) {
        message.code = value > limit->cap && limit->cap > limit->max ? "past_cap" : "out_of_range";
        reject_with(in, &message);
    }
    message.code = "past_limit";
    notice_with(in, &message);
}

int32_t read_limited(Reader *in, const Limit *limit) {
    const int64_t value = read_number(in, limit->name, limit->min, limit->max);
    hold_to_limit(in, in->last, limit, value);
    return (int32_t)value;
}

void read_many_limited(Reader *in, int32_t *values, int32_t count, const Limit *limit) {
    int32_t careful_count = 1;
    for (int32_t done = 0; done < count;) {
        const bool widened = was_noticed(in, "past_limit", limit->name);
        const int32_t min = widened ? limit->floor : limit->min, max = widened ? limit->cap : limit->max;
        const int32_t scanned = scan_numbers(in, values + done, count - done, min, max);
        done += scanned;
        // Something unusual lies ahead. The more often that happens, the longer we go one number at a time.
        careful_count = scanned > 0 ? 1 : min32(2 * careful_count, 1024);
        if (scanned > 0) continue;
        for (const int32_t stop = min32(count, done + careful_count); done < stop; done++)
            values[done] = read_limited(in, limit);
    }
}

void read_many(Reader *in, int32_t *values, int32_t count, const char *field, int32_t min, int32_t max) {
    read_many_limited(in, values, count, &(Limit){.name = field, .min = min, .max = max, .floor = min, .cap = max});
}
