#include "kit/text.h"

#include <stdint.h>
#include <stdlib.h>

bool text_equal_any_case(const char *a, const char *b) {
    if (!a || !b) {
        return false;
    }
    while (*a && to_lower(*a) == to_lower(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const char *skip_spaces(const char *text) {
    while (is_space(*text)) {
        text++;
    }
    return text;
}

static char *copy_bytes(const char *bytes, size_t length) {
    char *copy = malloc(length + 1);
    if (copy) {
        memcpy(copy, bytes, length);
        copy[length] = '\0';
    }
    return copy;
}

char *text_copy(const char *text) { return copy_bytes(text, strlen(text)); }

char *text_copy_trimmed(const char *text) {
    text = skip_spaces(text);
    size_t length = strlen(text);
    while (length > 0 && is_space(text[length - 1])) {
        length--;
    }
    return copy_bytes(text, length);
}

static bool is_continuation(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }

bool text_store(char *array, size_t capacity, const char *text) {
    size_t length = strlen(text);
    bool fits = length < capacity;
    if (!fits) {
        length = capacity - 1;
        while (length > 0 && is_continuation(text[length])) {
            length--;
        }
    }
    memmove(array, text, length);
    array[length] = '\0';
    return fits;
}

/* The length of the character that starts with a byte over 127, or 0 if it is not valid. */
static size_t sequence_length(const char *bytes, size_t available) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)bytes[0];
    size_t length = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || length > available) {
        return 0;
    }
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) {
            return 0;
        }
        code = code << 6 | ((uint8_t)bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

size_t ascii_length(const char *bytes, size_t length) {
    size_t at = 0;
    for (uint64_t eight = 0; length - at >= sizeof eight; at += sizeof eight) {
        memcpy(&eight, bytes + at, sizeof eight);
        if (eight & 0x8080808080808080U) {
            break;
        }
    }
    while (at < length && (uint8_t)bytes[at] < 0x80) {
        at++;
    }
    return at;
}

size_t utf8_valid_length(const char *bytes, size_t length) {
    size_t at = 0;
    while (at < length) {
        size_t step = (uint8_t)bytes[at] < 0x80 ? ascii_length(bytes + at, length - at)
                                                : sequence_length(bytes + at, length - at);
        if (step == 0) {
            break;
        }
        at += step;
    }
    return at;
}
