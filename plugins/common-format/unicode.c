#include "common-format/unicode.h"

#include "common-format/convert.h"

enum { PEEK_LENGTH = 1 << 20, PROBE_LENGTH = 256 };

static bool drop_mark(Span *bytes, const char *mark, size_t length) {
    bool found = span_length(*bytes) >= length && memcmp(bytes->start, mark, length) == 0;
    bytes->start += found ? length : 0;
    return found;
}

/* Every record starts with mostly ASCII, which in UTF-16 makes every other byte 0. */
static const char *unmarked_utf16(Span bytes) {
    size_t pairs = (span_length(bytes) < PROBE_LENGTH ? span_length(bytes) : PROBE_LENGTH) / 2;
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i < pairs; i++) {
        little += bytes.start[2 * i] && !bytes.start[2 * i + 1];
        big += !bytes.start[2 * i] && bytes.start[2 * i + 1];
    }
    if (little + big <= pairs / 4 + 1) {
        return NULL;
    }
    return little > 4 * big ? "UTF-16LE" : big > 4 * little ? "UTF-16BE" : NULL;
}

/* Drops any mark. NULL for text whose ASCII is single bytes. */
static const char *wide_charset(Span *bytes) {
    if (drop_mark(bytes, "\xFF\xFE\0\0", 4)) {
        return "UTF-32LE";
    }
    if (drop_mark(bytes, "\0\0\xFE\xFF", 4)) {
        return "UTF-32BE";
    }
    if (drop_mark(bytes, "\xFF\xFE", 2)) {
        return "UTF-16LE";
    }
    if (drop_mark(bytes, "\xFE\xFF", 2)) {
        return "UTF-16BE";
    }
    while (drop_mark(bytes, "\xEF\xBB\xBF", 3)) {
        /* A tool that adds one may not look for one first. */
    }
    return unmarked_utf16(*bytes);
}

Span unicode_peek(Span bytes, Buffer *scratch) {
    const char *charset = wide_charset(&bytes);
    if (span_length(bytes) > PEEK_LENGTH) {
        bytes.end = bytes.start + PEEK_LENGTH;
    }
    if (!charset) {
        return bytes;
    }
    add_converted(charset, bytes, scratch);
    return span_of_buffer(scratch);
}

void reading_take_text(Reading *reading, Buffer *text) {
    reading_check(reading, text);
    buffer_free(&reading->decoded);
    reading->decoded = *text;
    reading->text = span_of_buffer(text);
    reading->last_place = (Place){0};
    *text = (Buffer){0};
}

bool unicode_narrow(Reading *reading, size_t *faults) {
    const char *charset = wide_charset(&reading->text);
    if (charset) {
        Buffer text = {0};
        *faults += add_converted(charset, reading->text, &text);
        reading_take_text(reading, &text);
    }
    return charset != NULL;
}

bool unicode_decode_strictly(Reading *reading) {
    size_t faults = 0;
    unicode_narrow(reading, &faults);
    Span text = reading->text;
    size_t valid = utf8_valid_length(text.start, span_length(text));
    const char *fault = memchr(text.start, '\0', valid);
    if (faults > 0) {
        fault = span_find(text, REPLACEMENT_CHARACTER);
    } else if (!fault && valid < span_length(text)) {
        fault = text.start + valid;
    }
    if (fault || faults > 0) {
        FAIL_AT(reading, fault, TR("The text is damaged here, or was not saved as UTF-8."));
    }
    return !reading->failed;
}
