#include "common-format/span.h"

#include "kit/number.h"

Span span_trimmed(Span span) {
    span.start = after_spaces(span.start, span.end);
    while (span.end > span.start && is_space(span.end[-1])) {
        span.end--;
    }
    return span;
}

bool span_equals(Span span, const char *text) {
    return span_length(span) == strlen(text) && span_starts_with(span, text);
}

bool span_starts_with(Span span, const char *text) {
    size_t length = strlen(text);
    return span_length(span) >= length && memcmp(span.start, text, length) == 0;
}

const char *span_find(Span span, const char *text) {
    for (; (span.start = memchr(span.start, text[0], span_length(span))); span.start++) {
        if (span_starts_with(span, text)) {
            return span.start;
        }
    }
    return NULL;
}

Span span_take(Span *rest, char separator) {
    const char *found = memchr(rest->start, separator, span_length(*rest));
    Span taken = {rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : rest->end;
    return taken;
}

Span span_take_line(Span *rest) {
    Span line = {rest->start, rest->start};
    while (line.end < rest->end && *line.end != '\n' && *line.end != '\r') {
        line.end++;
    }
    rest->start = line.end;
    /* A file that was twice converted for Windows has two returns before each line feed. */
    if (span_starts_with(*rest, "\r\r\n")) {
        rest->start += 3;
    } else if (span_starts_with(*rest, "\r\n")) {
        rest->start += 2;
    } else if (!span_is_empty(*rest)) {
        rest->start++;
    }
    return line;
}

Excerpt span_excerpt(Span span) {
    static const char dots[] = "…";
    Excerpt excerpt = {{0}};
    size_t room = sizeof excerpt.text - sizeof dots;
    size_t length =
        utf8_valid_length(span.start, span_length(span) < room ? span_length(span) : room);
    memcpy(excerpt.text, span.start, length);
    for (size_t i = 0; i < length; i++) {
        if ((uint8_t)excerpt.text[i] < ' ') {
            excerpt.text[i] = ' ';
        }
    }
    if (length < span_length(span)) {
        memcpy(excerpt.text + length, dots, sizeof dots);
    }
    return excerpt;
}

Span span_take_word(Span *rest) {
    Span word = {after_spaces(rest->start, rest->end), NULL};
    for (word.end = word.start; word.end < rest->end && !is_space(*word.end);) {
        word.end++;
    }
    rest->start = word.end;
    return word;
}

int span_integer(Span span, int otherwise) {
    int32_t value = otherwise;
    parse_integer(span_excerpt(span_trimmed(span)).text, INT32_MIN / 16, INT32_MAX / 16, &value);
    return value;
}
