/* How long a search may go on. */
#ifndef OPPONENT_BUDGET_H
#define OPPONENT_BUDGET_H

#include "tengen/opponent.h"

#include <stdbool.h>

typedef struct Budget {
    const TengenSearch *search;
    int playouts;
    int64_t start_us;
    int64_t length_us; /* 0: no limit */
} Budget;

/* Starts the clock. The limits are a level's own (0: none), which the host's replace. */
Budget budget_start(const TengenSearch *search, int playouts, int time_ms);

/* Whether the search names limits that replace the level's. */
bool budget_is_set_by_caller(const TengenSearch *search);

/* The same with this share of the time, counted from the same start. */
Budget budget_share(const Budget *budget, int percent);

/* The same deadline, for this many playouts. */
Budget budget_of_playouts(const Budget *budget, int playouts);

/* The same, but ending this long from now if that is sooner. 0 changes nothing. */
Budget budget_slice(const Budget *budget, int milliseconds);

/* Whether the host wants its answer. Any thread. */
bool budget_is_stopped(const Budget *budget);

/* Whether the time is up or the host wants its answer. Any thread. */
bool budget_is_late(const Budget *budget);

#endif
