#include "common-format/convert.h"

#include <errno.h>

bool converter_open(Converter *converter, const char *charset) {
    converter->descriptor = iconv_open("UTF-8", charset);
    converter->unit = text_starts_with(charset, "UTF-32")   ? 4
                      : text_starts_with(charset, "UTF-16") ? 2
                                                            : 1;
    return (intptr_t)converter->descriptor != -1;
}

void converter_close(Converter *converter) { iconv_close(converter->descriptor); }

size_t add_mended_utf8(Span bytes, Buffer *out) {
    size_t faults = 0;
    while (!span_is_empty(bytes)) {
        size_t valid = utf8_valid_length(bytes.start, span_length(bytes));
        buffer_add(out, bytes.start, valid);
        bytes.start += valid;
        if (!span_is_empty(bytes)) {
            buffer_add_text(out, REPLACEMENT_CHARACTER);
            faults++;
            do {
                bytes.start++;
            } while (!span_is_empty(bytes) && ((uint8_t)*bytes.start & 0xC0) == 0x80);
        }
    }
    return faults;
}

size_t converter_add(Converter *converter, Span bytes, Buffer *out) {
    char piece[4096];
    char *in = (char *)bytes.start;
    size_t left = span_length(bytes);
    size_t faults = 0;
    for (bool flushed = false; !flushed;) {
        char *to = piece;
        size_t room = sizeof piece;
        flushed = left == 0;
        size_t result = iconv(converter->descriptor, flushed ? NULL : &in, &left, &to, &room);
        bool stuck = !flushed && result == (size_t)-1 && errno != E2BIG;
        /* Some converters let through codes that Unicode does not have. */
        faults += add_mended_utf8((Span){piece, to}, out);
        if (stuck) {
            size_t step = left < converter->unit ? left : converter->unit;
            buffer_add_text(out, REPLACEMENT_CHARACTER);
            faults++;
            in += step;
            left -= step;
        }
    }
    return faults;
}

size_t add_converted(const char *charset, Span bytes, Buffer *out) {
    Converter converter;
    if (!converter_open(&converter, charset)) {
        return 1;
    }
    size_t faults = converter_add(&converter, bytes, out);
    converter_close(&converter);
    return faults;
}
