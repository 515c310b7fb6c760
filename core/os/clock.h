#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* From an arbitrary start; never goes back. */
int64_t os_monotonic_us(void);
static inline int64_t os_monotonic_ms(void) { return os_monotonic_us() / 1000; }

int64_t os_unix_seconds(void);

typedef struct DateText {
    char text[16];
} DateText;

/* The local date as YYYY-MM-DD, or "" if it cannot be told. */
DateText os_local_date(int64_t unix_seconds);

void os_sleep_ms(int milliseconds);

/* Differs from call to call and process to process. Not for secrets. */
uint64_t os_fresh_seed(void);

#endif
