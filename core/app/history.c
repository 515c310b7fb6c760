#include "app/history.h"

#include "app/app_state.h"
#include "app/naming.h"
#include "app/status.h"
#include "game/moves.h"
#include "game/result.h"

/* A resignation, a count or a loss on time goes by itself, as no move led to it. The computer's own
 * giving up goes with the move before, or it would only give up again. */
static bool undoes_only_the_result(const Game *game) {
    const char *result = record_get(game->record, game->current, STATE_RESULT);
    if (!result || game->rules->winner(game_current(game)->state)) {
        return false;
    }
    bool computer_gave_up = computer_colour(game) && replay_now(game_current(game))->passes < 2 &&
                            result_winner(result) == person_colour(game);
    return !computer_gave_up || game_undo_target(game, person_colour(game)) == TENGEN_NO_NODE;
}

static bool lifts_handicap(const Game *game) {
    return game_can_lift_handicap(game) && computer_colour(game) != TENGEN_BLACK;
}

bool history_can_undo(const Game *game) {
    return undoes_only_the_result(game) || lifts_handicap(game) ||
           game_undo_target(game, person_colour(game)) != TENGEN_NO_NODE;
}

bool history_can_redo(const Game *game) {
    return !game_result(game, game->current)[0] &&
           game_redo_target(game, person_colour(game)) != TENGEN_NO_NODE;
}

/* The moves from the replay's depth `first` on: "Black E5, White C3". */
static void add_moves(TengenApp *app, Buffer *out, int first) {
    const Replay *replay = game_current(app->game);
    for (int depth = first; depth < replay->length; depth++) {
        TengenMove move = game_node_move(app->game, replay->path[depth].node);
        if (move.colour) {
            APP_ADD_ITEM(app, out, ", ", move.point == TENGEN_PASS ? TR("%1's pass") : TR("%1 %2"),
                         STONE_NAME(move.colour), app_place(app, move.point).text);
        }
    }
}

static bool take_back_moves(TengenApp *app, Buffer *text) {
    Game *game = app->game;
    int target = game_undo_target(game, person_colour(game));
    const Replay *replay = game_current(game);
    int first = replay->length - 1;
    while (replay->path[first - 1].node != target) {
        first--;
    }
    Buffer moves = {0};
    add_moves(app, &moves, first);
    APP_ADD(app, text, TR("Took back %1."), buffer_text(&moves));
    buffer_free(&moves);
    return game_undo_to(game, target);
}

static bool finish(TengenApp *app, Buffer *text, bool done) {
    app_changed(app);
    if (done) {
        if (!app_is_brief(app)) {
            buffer_add_char(text, ' ');
            status_add(app, text);
        }
        app_post(app, TENGEN_MESSAGE_INFO, text);
    }
    buffer_free(text);
    return app_finish(app, app_allocated(app, done));
}

TengenOk tengen_app_undo(TengenApp *app) {
    if (!app_needs_game(app)) {
        return false;
    }
    Game *game = app->game;
    if (!history_can_undo(game)) {
        return APP_REFUSE(app, TR("There is nothing to undo."));
    }
    Buffer text = {0};
    bool undone = game_view(game, game->current);
    if (undoes_only_the_result(game)) {
        APP_ADD(app, &text, TR("Took back the result."));
        undone = undone && game_reopen(game);
        app->timer = (Timer){.node = game->current};
    } else if (lifts_handicap(game)) {
        APP_ADD(app, &text, TR("Took back a handicap stone."));
        undone = undone && game_lift_handicap(game);
    } else {
        undone = undone && take_back_moves(app, &text);
    }
    return finish(app, &text, undone);
}

TengenOk tengen_app_redo(TengenApp *app) {
    if (!app_needs_game(app)) {
        return false;
    }
    Game *game = app->game;
    if (!history_can_redo(game)) {
        return APP_REFUSE(app, TR("There is nothing to redo."));
    }
    int first = game_current(game)->length;
    bool redone = game_redo_to(game, game_redo_target(game, person_colour(game)));
    Buffer moves = {0};
    add_moves(app, &moves, first);
    Buffer text = {0};
    APP_ADD(app, &text, TR("Played again: %1."), buffer_text(&moves));
    buffer_free(&moves);
    return finish(app, &text, redone);
}
