#include "kit/buffer.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Buffer *buffer, size_t length) {
    if (length < buffer->capacity - buffer->length) {
        return true;
    }
    if (length > SIZE_MAX / 4 - buffer->length) {
        return false;
    }
    size_t capacity = (buffer->length + length) * 3 / 2 + 64;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length) {
    if (buffer->failed || !make_room(buffer, length)) {
        buffer->failed = true;
        return;
    }
    if (length > 0) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
    }
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text) { buffer_add(buffer, text, strlen(text)); }

void buffer_add_char(Buffer *buffer, char c) { buffer_add(buffer, &c, 1); }

void buffer_add_item(Buffer *buffer, const char *separator, const char *text) {
    if (buffer->length > 0) {
        buffer_add_text(buffer, separator);
    }
    buffer_add_text(buffer, text);
}

const char *buffer_text(const Buffer *buffer) { return buffer->bytes ? buffer->bytes : ""; }

void buffer_clear(Buffer *buffer) {
    buffer_remove_start(buffer, buffer->length);
    buffer->failed = false;
}

void buffer_remove_start(Buffer *buffer, size_t length) {
    if (buffer->bytes) {
        buffer->length -= length;
        memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
    }
}

char *buffer_take(Buffer *buffer) {
    buffer_add(buffer, "", 0);
    char *text = NULL;
    if (!buffer->failed) {
        text = buffer->bytes;
        buffer->bytes = NULL;
    }
    buffer_free(buffer);
    return text;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

bool array_reserve(void *array_address, int *capacity, int needed, size_t item_size) {
    if (needed <= *capacity) {
        return true;
    }
    if (needed > INT_MAX / 2 || (size_t)needed > SIZE_MAX / 4 / item_size) {
        return false;
    }
    int larger = needed + needed / 2 + 8;
    void *items = NULL;
    memcpy(&items, array_address, sizeof items);
    items = realloc(items, (size_t)larger * item_size);
    if (!items) {
        return false;
    }
    memcpy(array_address, &items, sizeof items);
    *capacity = larger;
    return true;
}
