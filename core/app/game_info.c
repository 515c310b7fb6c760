#include "app/app_state.h"

#include "game/result.h"
#include "host/options.h"

#define FIELD(key, label, description)                                                             \
    (&(const TengenOption){sizeof(TengenOption), TENGEN_OPTION_TEXT, key, label, description, "",  \
                           0, 0, NULL})

static const TengenOption *const FIELDS[] = {
    FIELD("PB", TR("%B's name"), NULL),
    FIELD("BR", TR("%B's rank"), NULL),
    FIELD("PW", TR("%W's name"), NULL),
    FIELD("WR", TR("%W's rank"), NULL),
    FIELD("GN", TR("Title"), NULL),
    FIELD("EV", TR("Event"), NULL),
    FIELD("RO", TR("Round"), NULL),
    FIELD("DT", TR("Date"), TR("Year, month and day, as in 2024-03-09.")),
    FIELD("PC", TR("Place"), NULL),
    FIELD("RE", TR("Result"), TR("As in B+2.5, W+R for a resignation, or 0 for a draw.")),
    FIELD("SO", TR("Source"), NULL),
    FIELD("AN", TR("Comments by"), NULL),
    FIELD("CP", TR("Copyright"), NULL),
    FIELD("GC", TR("About this game"), NULL),
    NULL};

const TengenOption *const *tengen_game_info_fields(void) { return FIELDS; }

const char *tengen_app_game_info(TengenApp *app, const char *key) {
    return app->game && is_upper(key[0]) ? info_value(app->game->record, app->game->root, key) : "";
}

/* The result belongs to the end of the main line, which RE then follows. */
static bool set_result(Game *game, int end, const char *result) {
    record_remove(game->record, end, STATE_RECORDED_RESULT);
    return (!result_is_final(result) ||
            record_set(game->record, end, STATE_RECORDED_RESULT, result)) &&
           game_node_changed(game, end) && info_set(game->record, game->root, "RE", result);
}

TengenOk tengen_app_set_game_info(TengenApp *app, const char *key, const char *value) {
    if (!app_needs_game(app) || !app_needs_text(app, value)) {
        return false;
    }
    if (!find_option(FIELDS, key)) {
        return APP_REFUSE(app, TR("There is no setting \"%1\"."), key);
    }
    if (text_equal(tengen_app_game_info(app, key), value)) {
        return true;
    }
    Game *game = app->game;
    bool is_result = text_equal(key, "RE");
    int end = game_ending_node(game);
    if (is_result && record_get(game->record, end, STATE_RESULT)) {
        return APP_REFUSE(app, TR("This result was reached in play. Undo takes it back."));
    }
    app_changed(app);
    return app_finish(
        app, app_allocated(app, is_result ? set_result(game, end, value)
                                          : info_set(game->record, game->root, key, value)));
}
