#include "document/ranking.h"

#include "describe/describer.h"
#include "document/pairing.h"
#include "document/rated_game.h"
#include "game/result.h"
#include "game/seats.h"
#include "game/state_names.h"
#include "kit/text.h"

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

void ranking_note_ending(Messages *messages, Game *game) {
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
        MESSAGES_TELL(
            messages,
            TR("This game was edited, so it does not count toward your rank or the ladder."));
    } else if (!game_set_state(game, owed_name(outcome), identity)) {
        return; /* for lack of memory; the next change tries again */
    }
    record_remove(game->record, game->root, STATE_IDENTITY);
}

void ranking_disqualify(Game *game) {
    if (game_is_seated(game)) {
        (void)game_set_state(game, STATE_SEATED, "1"); /* or it would only be studied */
    }
    record_remove(game->record, game->root, STATE_IDENTITY);
    for (int outcome = OUTCOME_LOSS; outcome <= OUTCOME_WIN; outcome++) {
        record_remove(game->record, game->root, owed_name(outcome));
    }
}

/* A game that is given up at once was only started by mistake. */
static void note_opponent(const Services *services, const Game *game, GameResult *result) {
    enum { MIN_RATED_MOVES = 6 };
    TengenNewGame terms = {.board_size = result->width,
                           .komi = result->komi,
                           .handicap = result->handicap,
                           .colour = result->colour,
                           .opponent = result->opponent,
                           .level = result->level};
    result->has_rank = pairing_opponent_rating(services, &terms, &result->rank);
    result->is_rated = result->has_rank && rated_state_of_game(services, game) == RATED &&
                       replay_now(game_current(game))->move_number >= MIN_RATED_MOVES;
}

bool ranking_take_result(const Services *services, Game *game, GameResult *result) {
    for (int outcome = OUTCOME_LOSS; outcome <= OUTCOME_WIN; outcome++) {
        const char *identity = game_state(game, owed_name(outcome));
        if (identity[0]) {
            *result = (GameResult){.identity = identity,
                                   .outcome = (Outcome)outcome,
                                   .opponent = game_state(game, STATE_OPPONENT),
                                   .level = game_state(game, STATE_LEVEL),
                                   .width = game->facts.width,
                                   .height = game->facts.height,
                                   .handicap = game->facts.handicap,
                                   .komi = game->facts.komi,
                                   .colour = person_colour(game)};
            note_opponent(services, game, result);
            ranking_disqualify(game);
            return true;
        }
    }
    return false;
}

void ranking_add_step(const Wording *wording, Buffer *out, LadderPlace place) {
    WORDING_ADD(wording, out, TR("step %1 of %2"), integer_text(place.step + 1).text,
                integer_text(LADDER_TOP_STEP + 1).text);
}

void ranking_add_progress(const Wording *wording, Buffer *out, LadderPlace place) {
    int threshold = ladder_place_threshold(place);
    WORDING_ADD(wording, out,
                place.points < 0 ? TR("Minus %1 {point|points}.") : TR("%1 {point|points}."),
                integer_text(place.points < 0 ? -place.points : place.points).text);
    if (place.step < LADDER_TOP_STEP) {
        WORDING_ADD_ITEM(wording, out, " ", TR("%1 more {win|wins} to reach step %2."),
                         integer_text(threshold - place.points).text,
                         integer_text(place.step + 2).text);
    }
    if (place.step > 0 && place.points < 0) {
        WORDING_ADD_ITEM(wording, out, " ", TR("%1 more {loss|losses} would mean step %2."),
                         integer_text(threshold + place.points).text,
                         integer_text(place.step).text);
    }
}

void ranking_add_old_name(const Wording *wording, Buffer *out, LadderPlace place) {
    enum { KYU_STEPS = 18 };
    bool is_dan = place.step >= KYU_STEPS;
    WORDING_ADD_ITEM(
        wording, out, " ",
        is_dan ? TR("Tengen 0.1 called this step %1 dan. Ranks now come from rated games.")
               : TR("Tengen 0.1 called this step %1 kyu. Ranks now come from rated games."),
        integer_text(is_dan ? place.step - KYU_STEPS + 1 : KYU_STEPS - place.step).text);
}

static void tell_of_ladder(const Services *services, const GameResult *result) {
    if (result->was_too_easy) {
        MESSAGES_TELL(services->messages,
                      TR("A win against a far weaker opponent earns no point on the ladder."));
        return;
    }
    int climb = result->after.place.step - result->before.place.step;
    Buffer *text = MESSAGES_TELL(services->messages,
                                 climb > 0   ? TR("You climb to step %1 of the ladder!")
                                 : climb < 0 ? TR("You go down to step %1 of the ladder.")
                                             : TR("You are on step %1 of the ladder."),
                                 integer_text(result->after.place.step + 1).text);
    if (climb == 0) {
        wording_add_space(text);
        ranking_add_progress(services->wording, text, result->after.place);
    }
}

static void tell_of_rating(const Services *services, const GameResult *result) {
    int kyu = rating_kyu(result->after.rating);
    int before = result->before.has_rating ? rating_kyu(result->before.rating) : kyu;
    int climb = before - kyu;
    Buffer rating = {0};
    rating_add_name(services->wording, &rating, result->after.rating);
    MESSAGES_TELL(services->messages,
                  kyu > WEAKEST_KYU
                      ? TR("Your rank is %1 for now, so an even game gives you a head start.")
                  : climb > 0 ? TR("Your rank goes up to %1.")
                  : climb < 0 ? TR("Your rank goes down to %1.")
                              : TR("Your rank is %1."),
                  buffer_text(&rating));
    buffer_free(&rating);
}

void ranking_settle(const Services *services, Game *game, const GameResult *result,
                    bool was_saved) {
    if (!was_saved) {
        if (!game_set_state(game, owed_name(result->outcome), result->identity)) {
            MESSAGES_SAY(services->messages, TENGEN_MESSAGE_WARNING,
                         TR("There is not enough memory."));
        }
    } else if (result->counted) {
        if (result->is_rated) {
            tell_of_rating(services, result);
        } else if (rated_state_of_game(services, game) == RATED) {
            MESSAGES_TELL(services->messages, TR("The game was too short to be rated."));
        }
        tell_of_ladder(services, result);
    } else {
        MESSAGES_TELL(services->messages,
                      TR("This game was finished before, and only its first result counts."));
    }
}
