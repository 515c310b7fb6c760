#include "app/app_state.h"

#include "app/play.h"
#include "game/result.h"

/* How much of a running clock a kill can give back. */
enum { TIME_SAVED_WITHIN_MS = 10000 };

static bool has_clock(const Game *game) { return game_clock_rule(game).kind != TENGEN_CLOCK_NONE; }

void timer_restore(TengenApp *app) {
    app->timer = (Timer){.node = app->game->current,
                         .earlier_ms = game_state_number(app->game, STATE_TIME_USED, 0)};
    app->timer.told_periods = timer_left(app, game_to_move(app->game)).periods;
}

int64_t timer_used_ms(const TengenApp *app) {
    const Timer *timer = &app->timer;
    if (timer->node != app->game->current) {
        return 0;
    }
    return timer->earlier_ms + (timer->is_running ? app_now_ms(app) - timer->started_ms : 0);
}

void timer_follow(TengenApp *app) {
    const Game *game = app->game;
    if (!game || !has_clock(game)) {
        return;
    }
    Timer *timer = &app->timer;
    bool runs = game_phase(game, game_current(game)) == TENGEN_PHASE_PLAY &&
                replay_now(game_current(game))->move_number > 0 && !computer_failure(app)[0];
    if (timer->node != game->current || runs != timer->is_running) {
        *timer = (Timer){.node = game->current,
                         .is_running = runs,
                         .earlier_ms = timer_used_ms(app),
                         .started_ms = app_now_ms(app)};
        timer->told_periods = timer_left(app, game_to_move(game)).periods;
    }
}

TimeLeft timer_left(const TengenApp *app, int colour) {
    return game_time_left(app->game, colour,
                          colour == game_to_move(app->game) ? timer_used_ms(app) : 0);
}

int32_t timer_budget_ms(const TengenApp *app) {
    const Game *game = app->game;
    if (!has_clock(game)) {
        return 0;
    }
    ClockRule rule = game_clock_rule(game);
    TimeLeft left = timer_left(app, game_to_move(game));
    const Board *board = &game_current(game)->board;
    if (left.periods > 0) {
        return clock_budget_ms(0, left.ms, board);
    }
    int64_t extra_ms = rule.kind == TENGEN_CLOCK_ABSOLUTE ? 0 : (int64_t)rule.extra_seconds * 1000;
    /* Fischer's extra time comes only after the move. */
    if (rule.kind == TENGEN_CLOCK_FISCHER) {
        extra_ms = extra_ms < left.ms ? extra_ms : left.ms;
        left.ms -= extra_ms;
    }
    return clock_budget_ms(left.ms, extra_ms, board);
}

int32_t timer_poll(TengenApp *app) {
    timer_follow(app);
    Timer *timer = &app->timer;
    if (!timer->is_running) {
        return APP_IDLE;
    }
    int colour = game_to_move(app->game);
    TimeLeft left = timer_left(app, colour);
    if (left.lost) {
        app_finish(app, play_ending(app, result_of_win(other_colour(colour), "T").text));
        return APP_IDLE;
    }
    if (left.periods != timer->told_periods && colour != computer_colour(app->game)) {
        Buffer text = {0};
        timer_add_spoken(app, &text, colour);
        app_post(app, TENGEN_MESSAGE_INFO, &text);
    }
    timer->told_periods = left.periods;
    int64_t seconds = (left.ms + 999) / 1000;
    if (seconds != timer->shown_seconds) {
        timer->shown_seconds = seconds;
        app->snapshot.is_fresh = false;
    }
    saving_place_changed(app, TIME_SAVED_WITHIN_MS);
    return (int32_t)(left.ms - (seconds - 1) * 1000);
}

void timer_add_display(TengenApp *app, Buffer *out, int colour) {
    if (has_clock(app->game)) {
        TimeLeft left = timer_left(app, colour);
        APP_ADD(app, out, left.periods > 0 ? "%1 (%2)" : "%1", clock_text(left.ms).text,
                integer_text(left.periods).text);
    }
}

void timer_add_spoken(TengenApp *app, Buffer *out, int colour) {
    TimeLeft left = timer_left(app, colour);
    int64_t seconds = (left.ms + 999) / 1000;
    if (left.periods > 0) {
        APP_ADD(app, out, TR("%1 has %2 {second|seconds}, and %3 {period|periods} with this one."),
                STONE_NAME(colour), integer_text(seconds).text, integer_text(left.periods).text);
    } else if (seconds < 60) {
        APP_ADD(app, out, TR("%1 has %2 {second|seconds}."), STONE_NAME(colour),
                integer_text(seconds).text);
    } else {
        APP_ADD(app, out, TR("%1 has %2 {minute|minutes} %3 {second|seconds}."), STONE_NAME(colour),
                integer_text(seconds / 60).text, integer_text(seconds % 60).text);
    }
}
