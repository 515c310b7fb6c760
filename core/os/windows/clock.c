#include "os/clock.h"

#include "kit/random.h"

#include <time.h>
#include <windows.h>

int64_t os_monotonic_us(void) {
    LARGE_INTEGER now;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&now); /* neither can fail */
    QueryPerformanceFrequency(&rate);
    return now.QuadPart / rate.QuadPart * 1000000 +
           now.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

int64_t os_unix_seconds(void) { return _time64(NULL); }

DateText os_local_date(int64_t unix_seconds) {
    DateText date;
    __time64_t moment = unix_seconds;
    const struct tm *parts = _localtime64(&moment); /* each thread has its own */
    if (!parts || strftime(date.text, sizeof date.text, "%Y-%m-%d", parts) == 0) {
        date.text[0] = '\0';
    }
    return date;
}

/* Sleep rounds up to the system's tick of 16 ms. */
void os_sleep_ms(int milliseconds) {
    enum { HIGH_RESOLUTION = 2, TICKS_PER_MS = 10000 };
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    const LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)milliseconds * TICKS_PER_MS};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep(milliseconds > 0 ? (DWORD)milliseconds : 0);
    }
    if (timer) {
        CloseHandle(timer);
    }
}

uint64_t os_fresh_seed(void) {
    LARGE_INTEGER start;
    LARGE_INTEGER now;
    QueryPerformanceCounter(&start);
    do { /* two calls could otherwise fall within one of its ticks */
        QueryPerformanceCounter(&now);
    } while (now.QuadPart == start.QuadPart);
    uint64_t place = (uint64_t)os_unix_seconds() << 32 | GetCurrentThreadId();
    return mix_bits((uint64_t)now.QuadPart) ^ mix_bits(place);
}
