#include "os/clock.h"

#include "kit/random.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

static int64_t nanoseconds(clockid_t clock) {
    struct timespec now = {0};
    (void)clock_gettime(clock, &now); /* it fails only for a clock that does not exist */
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t os_monotonic_us(void) { return nanoseconds(CLOCK_MONOTONIC) / 1000; }

int64_t os_unix_seconds(void) { return nanoseconds(CLOCK_REALTIME) / 1000000000; }

DateText os_local_date(int64_t unix_seconds) {
    DateText date;
    time_t moment = (time_t)unix_seconds;
    struct tm parts;
    if (!localtime_r(&moment, &parts) ||
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts) == 0) {
        date.text[0] = '\0';
    }
    return date;
}

void os_sleep_ms(int milliseconds) {
    struct timespec left = {milliseconds / 1000, (long)(milliseconds % 1000) * 1000000};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

uint64_t os_fresh_seed(void) {
    return mix_bits((uint64_t)nanoseconds(CLOCK_REALTIME)) ^ mix_bits((uint64_t)getpid());
}
