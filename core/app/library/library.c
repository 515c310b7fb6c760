/* Searching and importing, for the Games page. */
#include "app/app_state.h"

bool app_needs_library(TengenApp *app) {
    return app->store || APP_REFUSE(app, "%1", buffer_text(&app->saving.problem));
}

int32_t tengen_app_find_games(TengenApp *app, const TengenGameQuery *query) {
    Library *library = &app->library;
    TengenGameQuery known = {.order = TENGEN_ORDER_RECENT};
    memcpy(&known, query, query->size < sizeof known ? query->size : sizeof known);
    buffer_clear(&library->list_problem);
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, &app->wording);
    if (!app->store) {
        buffer_add_text(&library->list_problem, buffer_text(&app->saving.problem));
    } else if (!game_list_find(&library->list, app->store, &known, reporter)) {
        buffer_add_text(&library->list_problem, notes_error(&notes));
    }
    notes_clear(&notes);
    return library->list.count;
}

const char *tengen_app_games_heading(TengenApp *app, int32_t column) {
    static const char *const headings[] = {
        [TENGEN_COLUMN_DATE] = TR("Date"),   [TENGEN_COLUMN_BLACK] = "%B",
        [TENGEN_COLUMN_WHITE] = "%W",        [TENGEN_COLUMN_SIZE] = TR("Size"),
        [TENGEN_COLUMN_MOVES] = TR("Moves"), [TENGEN_COLUMN_RESULT] = TR("Result"),
        [TENGEN_COLUMN_CODE] = TR("Code")};
    return column >= 0 && column < COUNT_OF(headings) ? tengen_app_text(app, headings[column]) : "";
}

const char *tengen_app_games_cell(TengenApp *app, int32_t row, int32_t column) {
    return game_list_cell(&app->library.list, row, column);
}

const char *tengen_app_games_row(TengenApp *app, int32_t row) {
    Buffer *text = app_new_text(app);
    if (row >= 0 && row < app->library.list.count) {
        game_list_describe(&app->library.list, row, &app->wording, text);
    }
    return buffer_text(text);
}

const char *tengen_app_games_status(TengenApp *app) {
    const GameList *list = &app->library.list;
    if (app->library.list_problem.length > 0) {
        return buffer_text(&app->library.list_problem);
    }
    APP_ADD(app, app_new_text(app),
            list->total == 0             ? TR("No games yet. Every game you play is kept here.")
            : list->count == 0           ? TR("No game matches.")
            : list->count == list->total ? TR("%2 {game|games}")
                                         : TR("%1 of %2 {game|games}"),
            integer_text(list->count).text, integer_text(list->total).text);
    return buffer_text(&app->text);
}

TengenOk tengen_app_import_folder(TengenApp *app, const char *folder) {
    return app_needs_library(app) &&
           app_finish(app,
                      import_start(&app->library.import, &app->plugins, folder, app->reporter));
}

TengenOk tengen_app_cancel_import(TengenApp *app) {
    import_cancel(&app->library.import);
    return app->library.import.progress.running;
}

const TengenImport *tengen_app_import(TengenApp *app) {
    return import_progress(&app->library.import, &app->wording);
}

int32_t library_poll(TengenApp *app) {
    Import *import = &app->library.import;
    if (!import->progress.running) {
        return APP_IDLE;
    }
    bool stored = import_advance(import, app->store, &app->wording, app->reporter);
    if (import->progress.running) {
        return APP_BUSY_MS;
    }
    APP_TELL(app, "%1", tengen_app_import(app)->status);
    app_finish(app, stored);
    return APP_IDLE;
}

void library_free(Library *library) {
    import_free(&library->import);
    game_list_free(&library->list);
    buffer_free(&library->list_problem);
    pool_free(&library->profile_texts);
}
