/* Memory that starts on a line of the cache. Windows has no aligned_alloc. */
#ifndef KIT_ALIGNED_H
#define KIT_ALIGNED_H

#include <stddef.h>

enum { CACHE_LINE = 64 };

/* Zeroed, or NULL. Only aligned_free frees it. */
void *aligned_create(size_t size);
void aligned_free(void *memory);

#endif
