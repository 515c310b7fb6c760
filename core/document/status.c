#include "document/status.h"

#include "describe/score.h"
#include "document/command.h"
#include "document/dead_stones.h"
#include "document/opponent.h"
#include "document/players.h"
#include "game/moves.h"
#include "game/result.h"
#include "game/seats.h"
#include "game/state_names.h"
#include "kit/notes.h"
#include "kit/text.h"
#include "os/paths.h"
#include "tengen/app/documents.h"

static void add_turn(TengenDocument *doc, Buffer *out) {
    static const char *const computers[] = {
        [STALL_NONE] = TR("%1 is thinking."),
        [STALL_OPPONENT_STARTING] = TR("%1's engine is starting. Escape cancels."),
        [STALL_OPPONENT_FAILED] = TR("%1 gave no move."),
        [STALL_TEACHER_LOOKING] = TR("%1 is thinking."),
        [STALL_TEACHER_STOPPED] = TR("%1 waits: take your move back, or play on.")};
    const Game *game = document_game(doc);
    const Standing *now = replay_now(game_current(game));
    const char *turn =
        game_is_seated(game) && person_colour(game) ? TR("Your move, as %1.") : TR("%1 to move.");
    if (computer_is_to_move(game)) {
        turn = computers[document_stall(doc)];
    } else if (game_handicap_to_place(game) > 0) {
        turn = TR("%1 places %2 handicap {stone|stones}.");
    } else if (now->passes == 1) {
        DOC_ADD(doc, out, TR("%1 passed."), STONE_NAME(now->last_move.colour));
        wording_add_space(out);
    }
    DOC_ADD(doc, out, turn, STONE_NAME(now->to_move),
            integer_text(game_handicap_to_place(game)).text);
}

void status_add(TengenDocument *doc, Buffer *out) {
    const Mode *mode = document_mode(doc);
    if (mode->add_status && mode->add_status(doc, out)) {
        return;
    }
    const Game *game = document_game(doc);
    const Replay *replay = game_viewed(game);
    const Standing *now = replay_now(replay);
    int phase = game_phase(game, replay);
    if (phase == TENGEN_PHASE_OVER) {
        result_add_sentence(document_wording(doc), out, game_result(game, now->node));
    } else if (game_is_browsing(game)) {
        DOC_ADD(doc, out,
                now->move_number > 0 ? TR("Looking at move %1. %2 is next.")
                                     : TR("Looking at the start. %2 is next."),
                integer_text(now->move_number).text, STONE_NAME(now->to_move));
    } else if (phase == TENGEN_PHASE_PLAY) {
        add_turn(doc, out);
    } else if (dead_stones_are_awaited(doc)) {
        DOC_ADD(doc, out, TR("Scoring: looking for dead stones."));
    } else {
        DOC_ADD(doc, out, TR("Scoring: mark the dead stones, then accept the count."));
        describe_open_borders(document_describer(doc), out, game, replay);
    }
}

void status_add_after(TengenDocument *doc, Buffer *out) {
    if (document_game(doc)) {
        wording_add_space(out);
        status_add(doc, out);
    }
}

void status_add_player(TengenDocument *doc, Buffer *out, int colour) {
    players_add_name(document_plugins(doc), document_wording(doc), out, document_game(doc), colour);
}

void status_add_title(TengenDocument *doc, Buffer *out) {
    const Mode *mode = document_mode(doc);
    const Game *game = document_game(doc);
    if (!game || (mode->add_title && mode->add_title(doc, out))) {
        return;
    }
    if (document_path(doc)[0]) {
        buffer_add_text(out, path_file_name(document_path(doc)));
        return;
    }
    Buffer black = {0};
    Buffer white = {0};
    status_add_player(doc, &black, TENGEN_BLACK);
    status_add_player(doc, &white, TENGEN_WHITE);
    if (black.length > 0 || white.length > 0 || game_is_seated(game)) {
        describe_pairing(document_describer(doc), out, buffer_text(&black), buffer_text(&white));
    } else {
        DOC_ADD(doc, out, TR("Untitled"));
    }
    buffer_free(&black);
    buffer_free(&white);
}

const char *tengen_document_title(TengenDocument *doc) {
    status_add_title(doc, document_new_text(doc));
    return document_text(doc);
}

void status_add_problems(TengenDocument *doc, Buffer *out) {
    /* First, as a banner shows one line. */
    buffer_add_text(out, storage_problem(document_services(doc)->storage));
    const Game *game = document_game(doc);
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, document_wording(doc));
    plugins_report_missing(document_plugins(doc), TENGEN_NOTE_ERROR, reporter);
    if (game && !game->scorer && !text_equal(game_state(game, STATE_SCORER), DEFAULT_SCORER)) {
        plugins_get(document_plugins(doc), game_state(game, STATE_SCORER), TENGEN_SCORER_1,
                    reporter);
    }
    notes_join(&notes, TENGEN_NOTE_ERROR, "\n", out);
    notes_clear(&notes);
    if (opponent_failure(doc)[0]) {
        buffer_add_item(out, "\n", opponent_failure(doc));
    }
}

const char *status_phase_refusal(TengenDocument *doc) {
    const Game *game = document_game(doc);
    if (game_is_browsing(game)) {
        return TR(
            "You are looking at another position. Go back to the game, or continue from here.");
    }
    switch (game_phase(game, game_current(game))) {
    case TENGEN_PHASE_SCORING:
        return TR("Both have passed. Accept the count, or resume play.");
    case TENGEN_PHASE_OVER:
        return TR("The game is over.");
    default:
        return NULL;
    }
}

const char *status_move_refusal(TengenDocument *doc) {
    const char *refusal = status_phase_refusal(doc);
    if (refusal || !computer_is_to_move(document_game(doc))) {
        return refusal;
    }
    if (document_stall(doc) == STALL_TEACHER_STOPPED) {
        return TR("%1 waits: take your move back, or play on.");
    }
    return document_stall(doc) == STALL_OPPONENT_FAILED
               ? TR("It is %1's turn. Ask the computer to try again.")
               : TR("%1 is thinking.");
}

const char *status_advice_refusal(TengenDocument *doc) {
    const Game *game = document_game(doc);
    if (!game_is_browsing(game)) {
        return status_move_refusal(doc);
    }
    return game_phase(game, game_viewed(game)) == TENGEN_PHASE_PLAY ? NULL
                                                                    : TR("The game is over.");
}
