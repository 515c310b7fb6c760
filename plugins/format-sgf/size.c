#include "size.h"

#include "kit/number.h"

/* Takes a number off the front, and what follows it up to the next. */
static int take_length(Span *rest) {
    Span digits = {rest->start, rest->start};
    while (digits.end < rest->end && is_digit(*digits.end)) {
        digits.end++;
    }
    for (rest->start = digits.end; !span_is_empty(*rest) && !is_digit(*rest->start);) {
        rest->start++;
    }
    return span_integer(digits, 0);
}

bool parse_size(Span value, int *width, int *height) {
    value = span_trimmed(value);
    int across = take_length(&value);
    int down = span_is_empty(value) ? across : take_length(&value);
    if (across == 0 || down == 0 || !span_is_empty(value)) {
        return false;
    }
    *width = across;
    *height = down;
    return true;
}

void add_size(SgfNode *node, const RawPair *pair, Span value) {
    int width = 0;
    int height = 0;
    Buffer size = {0};
    if (parse_size(value, &width, &height)) {
        buffer_add_text(&size, integer_text(width).text);
        if (width != height) {
            buffer_add_item(&size, ":", integer_text(height).text);
        }
        if (!span_equals(span_trimmed(value), buffer_text(&size))) {
            WARN_AT(node->reading, pair->value.start, TR("The board size “%1” was read as %2."),
                    span_excerpt(value).text, buffer_text(&size));
        }
        value = span_of_buffer(&size);
    }
    if (reading_check(node->reading, &size)) {
        reading_add(node->reading, node->number, "SZ", value);
    }
    buffer_free(&size);
}
