#include "kit/pool.h"

#include "kit/buffer.h"

#include <stdlib.h>
#include <string.h>

void *pool_array(Pool *pool, size_t count, size_t item_size) {
    void *block = NULL;
    if (ARRAY_RESERVE(pool->blocks, pool->capacity, pool->count + 1)) {
        block = calloc(count ? count : 1, item_size);
    }
    if (block) {
        pool->blocks[pool->count++] = block;
    } else {
        pool->failed = true;
    }
    return block;
}

const char *pool_text(Pool *pool, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = pool_array(pool, size, 1);
    return copy ? memcpy(copy, text, size) : "";
}

void pool_free(Pool *pool) {
    for (int i = 0; i < pool->count; i++) {
        free(pool->blocks[i]);
    }
    free(pool->blocks);
    *pool = (Pool){0};
}
