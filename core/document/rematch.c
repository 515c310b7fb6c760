#include "document/rematch.h"

#include "document/choices.h"
#include "document/command.h"
#include "document/new_game.h"
#include "document/pairing.h"
#include "document/status.h"
#include "game/result.h"
#include "game/seats.h"
#include "game/state_names.h"

/* By the colour that each player has in this game; TENGEN_EMPTY's are the draws. */
typedef struct Tally {
    int32_t games[3];
} Tally;

static const char *const TALLY_NAMES[] = {STATE_DRAWS, STATE_BLACK_WINS, STATE_WHITE_WINS};

bool rematch_is_possible(const Game *game) {
    return game_is_seated(game) && game_phase(game, game_current(game)) == TENGEN_PHASE_OVER &&
           game->facts.width == game->facts.height &&
           game->facts.width <= TENGEN_LARGEST_NEW_BOARD &&
           record_get(game->record, game->current, STATE_RESULT);
}

static Tally tally_so_far(const Game *game) {
    Tally tally;
    for (int colour = TENGEN_EMPTY; colour <= TENGEN_WHITE; colour++) {
        tally.games[colour] = game_state_number(game, TALLY_NAMES[colour], 0) % INT16_MAX;
    }
    const char *result = game_result(game, game->current);
    tally.games[result_winner(result)] += result[0] != '\0';
    return tally;
}

static void add_wins(TengenDocument *doc, Buffer *out, int colour, int wins) {
    Buffer name = {0};
    status_add_player(doc, &name, colour);
    if (name.length == 0) {
        DOC_ADD(doc, &name, colour == person_colour(document_game(doc)) ? TR("You") : "%1",
                STONE_NAME(colour));
    }
    DOC_ADD_ITEM(doc, out, ", ", TR("%1 %2"), buffer_text(&name), integer_text(wins).text);
    buffer_free(&name);
}

void rematch_add_tally(TengenDocument *doc, Buffer *out) {
    if (!game_state(document_game(doc), STATE_DRAWS)[0]) {
        return;
    }
    Tally tally = tally_so_far(document_game(doc));
    Buffer wins = {0};
    add_wins(doc, &wins, TENGEN_BLACK, tally.games[TENGEN_BLACK]);
    add_wins(doc, &wins, TENGEN_WHITE, tally.games[TENGEN_WHITE]);
    DOC_ADD(doc, out, tally.games[TENGEN_EMPTY] ? TR("Wins: %1. Draws: %2.") : TR("Wins: %1."),
            buffer_text(&wins), integer_text(tally.games[TENGEN_EMPTY]).text);
    buffer_free(&wins);
}

static TengenNewGame same_choices(const Game *game, bool swap) {
    const char *black = info_value(game->record, game->root, "PB");
    const char *white = info_value(game->record, game->root, "PW");
    int person = person_colour(game) ? person_colour(game) : TENGEN_BLACK;
    ClockRule clock = game_clock_rule(game);
    return (TengenNewGame){.size = sizeof(TengenNewGame),
                           .board_size = game->facts.width,
                           .komi = game->facts.komi,
                           .handicap = game->facts.handicap >= 2 ? game->facts.handicap : 0,
                           .free_handicap =
                               game_state(game, STATE_FREE_HANDICAP)[0] ||
                               game->facts.handicap > tengen_max_handicap(game->facts.width, 0),
                           .colour = swap ? other_colour(person) : person,
                           .opponent = game_state(game, STATE_OPPONENT),
                           .level = game_state(game, STATE_LEVEL),
                           .rules = game_state(game, STATE_RULES),
                           .scorer = game_state(game, STATE_SCORER),
                           .black_name = swap ? white : black,
                           .white_name = swap ? black : white,
                           .clock = clock.kind,
                           .main_seconds = clock.main_seconds,
                           .extra_seconds = clock.extra_seconds,
                           .periods = clock.periods,
                           .pairing = game_state_number(game, STATE_PAIRING, 0),
                           .is_teaching = game_state(game, STATE_TEACHING)[0] != '\0'};
}

TengenOk tengen_document_rematch(TengenDocument *doc, int32_t swap) {
    if (!document_needs_game(doc)) {
        return false;
    }
    if (!rematch_is_possible(document_game(doc)) ||
        (document_mode(doc)->forbidden & TENGEN_CAN_REMATCH)) {
        return DOC_REFUSE(doc, TR("A rematch follows a game that you have finished."));
    }
    TengenNewGame choices = same_choices(document_game(doc), swap);
    int colour_asked = choices.colour;
    pairing_apply(document_services(doc), &choices);
    if (choices.colour != colour_asked) { /* the weaker player takes Black */
        swap = !swap;
        choices = same_choices(document_game(doc), swap);
        pairing_apply(document_services(doc), &choices);
    }
    if (!choices_check(document_services(doc), &choices, document_reporter(doc))) {
        return document_finish_or_refuse(doc, false);
    }
    Tally tally = tally_so_far(document_game(doc));
    Game *game = new_game_make(document_services(doc), &choices);
    bool made = game != NULL;
    for (int colour = TENGEN_EMPTY; made && colour <= TENGEN_WHITE; colour++) {
        int before = swap && colour ? other_colour(colour) : colour;
        made = document_allocated(
            doc, game_set_state(game, TALLY_NAMES[colour], integer_text(tally.games[before]).text));
    }
    if (!made) {
        game_destroy(game);
        return document_finish(doc, false);
    }
    TengenDocument *next = document_open_another(doc, game, PLACE_NEW_GAME);
    if (!next) {
        return document_finish(doc, false);
    }
    new_game_begin(next);
    Buffer *text = document_start_message(next, TENGEN_MESSAGE_INFO, "tally");
    if (swap) {
        DOC_ADD(next, text, TR("The players have changed colours."));
        wording_add_space(text);
    }
    rematch_add_tally(next, text);
    return document_finish(next, true);
}
