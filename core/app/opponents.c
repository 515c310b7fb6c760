/* Changing the opponent in mid-game, and its notebook. */
#include "app/desk.h"
#include "app/new_game.h"
#include "host/notebook.h"

const TengenNewGame *tengen_app_seats(TengenApp *app) {
    tengen_app_new_game_choices(app);
    const Game *game = app->game;
    if (!game) {
        return &app->choices;
    }
    app->choices.colour = person_colour(game) ? person_colour(game) : game_to_move(game);
    if (tengen_app_opponent_suits(app, game_state(game, STATE_OPPONENT), NULL) &&
        computer_colour(game)) {
        app->choices.opponent = game_state(game, STATE_OPPONENT);
        app->choices.level = game_state(game, STATE_LEVEL);
    }
    return &app->choices;
}

TengenOk tengen_app_change_opponent(TengenApp *app, const char *opponent, const char *level,
                                    int32_t colour) {
    if (!app_needs_game(app)) {
        return false;
    }
    Game *game = app->game;
    if (game_phase(game, game_current(game)) != TENGEN_PHASE_PLAY) {
        return APP_REFUSE(app, TR("The opponent can be changed only during play."));
    }
    int viewed = game->viewed;
    int64_t used_ms = timer_used_ms(app);
    if (!desk_view(app, game->current)) {
        return app_finish(app, false);
    }
    if (!tengen_app_continue_here(app, opponent, level, colour)) {
        desk_view(app, viewed);
        return false;
    }
    /* The time that the last opponent wasted is not the new one's to pay, but a person's stays. */
    if (!computer_is_to_move(game)) {
        app->timer.earlier_ms = used_ms;
    }
    TengenNewGame choices = *tengen_app_new_game_choices(app);
    choices.opponent = game_state(game, STATE_OPPONENT);
    choices.level = game_state(game, STATE_LEVEL);
    return app_finish(app, new_game_keep_choices(app, &choices));
}

const char *tengen_app_notebook(TengenApp *app, const char *plugin) {
    Buffer lines = {0};
    bool shown =
        app_finish(app, notebook_show(&app->plugins, plugin, &app->wording, &lines, app->reporter));
    buffer_add_text(app_new_text(app), buffer_text(&lines));
    buffer_free(&lines);
    return shown ? buffer_text(&app->text) : NULL;
}

TengenOk tengen_app_reset_notebook(TengenApp *app, const char *plugin) {
    bool reset = notebook_reset(&app->plugins, plugin, &app->wording, app->reporter);
    if (reset) {
        APP_TELL(app, TR("It has forgotten what it learned."));
    }
    return app_finish(app, reset);
}
