/* A stretch of someone else's bytes, which need not end in a NUL. */
#ifndef COMMON_FORMAT_SPAN_H
#define COMMON_FORMAT_SPAN_H

#include "kit/buffer.h"
#include "kit/text.h"

#include <stdint.h>

typedef struct Span {
    const char *start;
    const char *end;
} Span;

static inline size_t span_length(Span span) { return (size_t)(span.end - span.start); }
static inline bool span_is_empty(Span span) { return span.start == span.end; }
static inline Span span_of_text(const char *text) { return (Span){text, text + strlen(text)}; }

static inline Span span_of_bytes(const void *bytes, size_t length) {
    return length > 0 ? (Span){bytes, (const char *)bytes + length} : span_of_text("");
}

static inline Span span_of_buffer(const Buffer *buffer) {
    return span_of_bytes(buffer->bytes, buffer->length);
}

static inline void buffer_add_span(Buffer *buffer, Span span) {
    buffer_add(buffer, span.start, span_length(span));
}

static inline const char *after_spaces(const char *at, const char *end) {
    while (at < end && is_space(*at)) {
        at++;
    }
    return at;
}

Span span_trimmed(Span span);
bool span_equals(Span span, const char *text);
bool span_starts_with(Span span, const char *text);

/* Where the text, which is not empty, first starts; or NULL. */
const char *span_find(Span span, const char *text);

/* Takes all up to the separator, or the end, off the front of `rest`, and drops the separator. */
Span span_take(Span *rest, char separator);

/* The same for a line, whichever way it ends. */
Span span_take_line(Span *rest);

/* The same for a word, after any white space. */
Span span_take_word(Span *rest);

/* The start of a span, cut between characters, to quote in a message or parse as a number. */
typedef struct Excerpt {
    char text[48];
} Excerpt;

Excerpt span_excerpt(Span span);

/* The whole number that the span is, apart from spaces; or else `otherwise`. */
int span_integer(Span span, int otherwise);

#endif
