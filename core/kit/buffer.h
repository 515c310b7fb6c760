/* Memory that grows: bytes, and arrays of anything. */
#ifndef KIT_BUFFER_H
#define KIT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. A failed allocation sets `failed` and later additions do nothing, so one check
 * after the last is enough. The bytes are always followed by a NUL. */
typedef struct Buffer {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char c);

/* Adds the separator first, unless the buffer is empty. */
void buffer_add_item(Buffer *buffer, const char *separator, const char *text);

/* Never NULL. */
const char *buffer_text(const Buffer *buffer);

/* Empties it, keeps its memory, and forgets a failure. */
void buffer_clear(Buffer *buffer);
void buffer_remove_start(Buffer *buffer, size_t length);

/* Hands the text to the caller, who frees it, and leaves {0}. NULL after a failure. */
char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* Makes room for `needed` items in the array whose pointer is at `array_address`. On failure the
 * array is as it was. */
bool array_reserve(void *array_address, int *capacity, int needed, size_t item_size);
#define ARRAY_RESERVE(array, capacity, needed)                                                     \
    ((needed) <= (capacity) || array_reserve(&(array), &(capacity), (needed), sizeof((array)[0])))

#endif
