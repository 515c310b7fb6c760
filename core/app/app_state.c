#include "app/app_state.h"

#include "os/clock.h"

void app_changed(TengenApp *app) {
    record_remove(app->game->record, app->game->root, STATE_UNTOUCHED);
    saving_needed(app);
}

static bool finish(TengenApp *app, bool succeeded, int failure_kind) {
    Buffer warnings = {0};
    notes_join(&app->notes, TENGEN_NOTE_WARNING, "\n", &warnings);
    if (warnings.length > 0 && succeeded) {
        app_post(app, TENGEN_MESSAGE_WARNING, &warnings);
    }
    buffer_free(&warnings);
    if (!succeeded) {
        APP_SAY(app, failure_kind, "%1", notes_error(&app->notes));
    }
    notes_clear(&app->notes);
    timer_follow(app);
    saving_catch_up(app);
    app->snapshot.is_fresh = false;
    return succeeded;
}

bool app_finish(TengenApp *app, bool succeeded) {
    return finish(app, succeeded, TENGEN_MESSAGE_ERROR);
}

bool app_finish_or_refuse(TengenApp *app, bool succeeded) {
    return finish(app, succeeded, TENGEN_MESSAGE_REFUSAL);
}

bool app_needs_game(TengenApp *app) {
    return app->game || APP_REFUSE(app, TR("There is no board, as a plugin is missing."));
}

bool app_needs_point(TengenApp *app, int point) {
    return app_needs_game(app) && (board_has_point(&game_viewed(app->game)->board, point) ||
                                   APP_REFUSE(app, TR("That is not a point of the board.")));
}

bool app_needs_text(TengenApp *app, const char *text) {
    return (text && utf8_valid_length(text, strlen(text)) == strlen(text)) ||
           APP_REFUSE(app, TR("The text is not valid UTF-8."));
}

Buffer *app_new_text(TengenApp *app) {
    buffer_clear(&app->text);
    return &app->text;
}

int64_t app_now_ms(const TengenApp *app) {
    return app->setup.now_ms ? app->setup.now_ms(app->setup.context) : os_monotonic_ms();
}
