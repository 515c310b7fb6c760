#include "kit/aligned.h"

#include <stdint.h>
#include <stdlib.h>

/* The byte before the memory holds how far it is from the start of the allocation. */
void *aligned_create(size_t size) {
    uint8_t *start = size <= SIZE_MAX - CACHE_LINE ? calloc(1, size + CACHE_LINE) : NULL;
    if (!start) {
        return NULL;
    }
    size_t skipped = CACHE_LINE - (uintptr_t)start % CACHE_LINE;
    start[skipped - 1] = (uint8_t)skipped;
    return start + skipped;
}

void aligned_free(void *memory) {
    uint8_t *bytes = memory;
    if (bytes) {
        free(bytes - bytes[-1]);
    }
}
