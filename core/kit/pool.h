/* Many small allocations that are freed together. */
#ifndef KIT_POOL_H
#define KIT_POOL_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct Pool {
    void **blocks;
    int count;
    int capacity;
    bool failed; /* set by any failed allocation */
} Pool;

/* Zeroed, or NULL. */
void *pool_array(Pool *pool, size_t count, size_t item_size);

/* "" on failure, so that one check of `failed` is enough. */
const char *pool_text(Pool *pool, const char *text);

void pool_free(Pool *pool);

#endif
