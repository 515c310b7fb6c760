#include "app/library/ranking.h"

#include "game/result.h"

static const char *owed_name(int outcome) {
    return outcome == OUTCOME_WIN    ? STATE_OWED_WIN
           : outcome == OUTCOME_LOSS ? STATE_OWED_LOSS
                                     : STATE_OWED_DRAW;
}

static bool starts_as_dealt(const Game *game) {
    int stones = 0;
    for (Pair pair = {0}; record_next_pair(game->record, game->root, &pair);) {
        stones += text_equal(pair.name, "AB");
    }
    int first = node_stated_turn(game->record, game->root);
    int handicap = game->facts.handicap;
    return stones + game_state_number(game, STATE_HANDICAP_TO_PLACE, 0) == handicap &&
           !record_get(game->record, game->root, "AW") && (handicap > 0 || first != TENGEN_WHITE) &&
           (handicap == 0 || stones < handicap || first == TENGEN_WHITE);
}

/* Whether no stones were set up, no turn was given away, and the computer made its own moves. */
static bool was_played_out(const Game *game) {
    const Record *record = game->record;
    for (int node = game->current; node != game->root; node = record_parent(record, node)) {
        bool was_chosen =
            record_get(record, node, STATE_CHOSEN_BY) || record_get(record, node, STATE_FOLLOWED);
        if (node_has_setup(record, node) || node_stated_turn(record, node) ||
            (game_node_move(game, node).colour == computer_colour(game) && !was_chosen)) {
            return false;
        }
    }
    return starts_as_dealt(game);
}

void ranking_note_ending(TengenApp *app) {
    Game *game = app->game;
    const char *identity = game_state(game, STATE_IDENTITY);
    const char *result = record_get(game->record, game->current, STATE_RESULT);
    if (!identity[0] || !result || !computer_colour(game)) {
        return;
    }
    int winner = result_winner(result);
    int outcome = !winner                         ? OUTCOME_DRAW
                  : winner == person_colour(game) ? OUTCOME_WIN
                                                  : OUTCOME_LOSS;
    if (!was_played_out(game)) {
        APP_TELL(app, TR("This game was edited, so it does not count toward your rank."));
    } else if (!game_set_state(game, owed_name(outcome), identity)) {
        return; /* for lack of memory; the next change tries again */
    }
    record_remove(game->record, game->root, STATE_IDENTITY);
}

void ranking_disqualify(Game *game) {
    record_remove(game->record, game->root, STATE_IDENTITY);
    for (int outcome = OUTCOME_LOSS; outcome <= OUTCOME_WIN; outcome++) {
        record_remove(game->record, game->root, owed_name(outcome));
    }
}

bool ranking_take_result(Game *game, GameResult *result) {
    for (int outcome = OUTCOME_LOSS; outcome <= OUTCOME_WIN; outcome++) {
        const char *identity = game_state(game, owed_name(outcome));
        if (identity[0]) {
            *result = (GameResult){.identity = identity, .outcome = (Outcome)outcome};
            ranking_disqualify(game);
            return true;
        }
    }
    return false;
}

void ranking_add_rank(const Wording *wording, Buffer *out, Rank rank) {
    WORDING_ADD(wording, out, rank_is_dan(rank) ? TR("%1 dan") : TR("%1 kyu"),
                integer_text(rank_number(rank)).text);
}

static void add_distance(const Wording *wording, Buffer *out, const char *sentence, int games,
                         int step) {
    Buffer name = {0};
    ranking_add_rank(wording, &name, (Rank){.step = step});
    buffer_add_char(out, ' ');
    WORDING_ADD(wording, out, sentence, integer_text(games).text, buffer_text(&name));
    buffer_free(&name);
}

void ranking_add_progress(const Wording *wording, Buffer *out, Rank rank) {
    int threshold = rank_threshold(rank);
    WORDING_ADD(wording, out,
                rank.points < 0 ? TR("Minus %1 {point|points}.") : TR("%1 {point|points}."),
                integer_text(rank.points < 0 ? -rank.points : rank.points).text);
    if (rank.step < RANK_TOP_STEP) {
        add_distance(wording, out, TR("%1 more {win|wins} to reach %2."), threshold - rank.points,
                     rank.step + 1);
    }
    if (rank.step > 0 && rank.points < 0) {
        add_distance(wording, out, TR("%1 more {loss|losses} would mean %2."),
                     threshold + rank.points, rank.step - 1);
    }
}

static void tell_of_rank(TengenApp *app, const GameResult *result) {
    int climb = result->after.step - result->before.step;
    Buffer rank = {0};
    ranking_add_rank(&app->wording, &rank, result->after);
    Buffer text = {0};
    APP_ADD(app, &text,
            climb > 0   ? TR("Promoted! Your Tengen rank is now %1.")
            : climb < 0 ? TR("Your Tengen rank goes down to %1.")
                        : TR("Your Tengen rank is %1."),
            buffer_text(&rank));
    buffer_free(&rank);
    if (climb == 0) {
        buffer_add_char(&text, ' ');
        ranking_add_progress(&app->wording, &text, result->after);
    }
    app_post(app, TENGEN_MESSAGE_INFO, &text);
}

void ranking_settle(TengenApp *app, const GameResult *result, bool was_saved) {
    if (!was_saved) {
        if (!game_set_state(app->game, owed_name(result->outcome), result->identity)) {
            APP_SAY(app, TENGEN_MESSAGE_WARNING, TR("There is not enough memory."));
        }
    } else if (result->counted) {
        tell_of_rank(app, result);
    } else {
        APP_TELL(app, TR("This game was finished before, and only its first result counts."));
    }
}

const char *tengen_app_rank_help(TengenApp *app) {
    return tengen_app_text(
        app, TR("This rank is Tengen's own, and cannot be compared with a club's or a server's. "
                "Against the computer, a win is plus 1 point and a loss is minus 1. You move up or "
                "down at 3 points from 18 to 11 kyu, at 5 from 10 to 5 kyu, at 10 from 4 to 1 kyu "
                "and at 15 as a dan, and then start again from 0."));
}
