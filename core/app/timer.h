/* Runs the clock of the side to move. It starts after the first move, and stands still in the
 * review, while the opponent has failed, and while the app is closed. */
#ifndef APP_TIMER_H
#define APP_TIMER_H

#include "game/clock.h"
#include "kit/buffer.h"

typedef struct Timer {
    int node; /* the time is that spent at this node */
    bool is_running;
    int64_t earlier_ms;
    int64_t started_ms;
    int64_t shown_seconds;
    int told_periods;
} Timer;

/* For a game that has just been opened. */
void timer_restore(TengenApp *app);

/* Starts, stops or restarts it to suit the game. */
void timer_follow(TengenApp *app);

int64_t timer_used_ms(const TengenApp *app);
TimeLeft timer_left(const TengenApp *app, int colour);

/* As TengenSearch's clock_ms, for the side to move. */
int32_t timer_budget_ms(const TengenApp *app);

/* Ends the game if the time has run out. */
int32_t timer_poll(TengenApp *app);

/* "9:58", "0:25 (3)"; nothing without a clock. */
void timer_add_display(TengenApp *app, Buffer *out, int colour);

/* "Black has 9 minutes 58 seconds." */
void timer_add_spoken(TengenApp *app, Buffer *out, int colour);

#endif
