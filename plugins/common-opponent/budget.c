#include "budget.h"

#include "os/clock.h"

/* Few enough for every count in the tree, with those that it keeps from the last move. */
enum { MAX_PLAYOUTS = 1 << 25 };

bool budget_is_set_by_caller(const TengenSearch *search) {
    return search->playouts > 0 || search->time_ms > 0;
}

Budget budget_start(const TengenSearch *search, int playouts, int time_ms) {
    if (budget_is_set_by_caller(search)) {
        playouts = search->playouts;
        time_ms = search->time_ms;
    }
    int64_t length_us = time_ms > 0 ? time_ms * INT64_C(1000) : 0;
    /* A tenth of the clock's time is kept for the way back to the host. */
    int64_t clock_us = search->clock_ms * INT64_C(900);
    if (clock_us > 0 && (length_us == 0 || clock_us < length_us)) {
        length_us = clock_us;
    }
    return (Budget){.search = search,
                    .playouts = playouts > 0 && playouts < MAX_PLAYOUTS ? playouts : MAX_PLAYOUTS,
                    .start_us = os_monotonic_us(),
                    .length_us = length_us};
}

Budget budget_share(const Budget *budget, int percent) {
    Budget share = *budget;
    share.length_us = (budget->length_us * percent + 99) / 100;
    return share;
}

Budget budget_of_playouts(const Budget *budget, int playouts) {
    Budget other = *budget;
    other.playouts = playouts;
    return other;
}

Budget budget_slice(const Budget *budget, int milliseconds) {
    Budget slice = *budget;
    int64_t end_us = os_monotonic_us() - slice.start_us + milliseconds * INT64_C(1000);
    if (milliseconds > 0 && (slice.length_us == 0 || end_us < slice.length_us)) {
        slice.length_us = end_us;
    }
    return slice;
}

bool budget_is_stopped(const Budget *budget) {
    const TengenSearch *search = budget->search;
    return search->should_stop && search->should_stop(search->context);
}

bool budget_is_late(const Budget *budget) {
    return budget_is_stopped(budget) ||
           (budget->length_us > 0 && os_monotonic_us() - budget->start_us >= budget->length_us);
}
