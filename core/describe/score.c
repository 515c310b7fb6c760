#include "describe/score.h"

#include "analysis/outlook.h"
#include "game/scoring.h"
#include "game/state_names.h"

#include <string.h>

bool count_is_agreed(const Game *game, const Replay *replay) {
    const Standing *now = replay_now(replay);
    int phase = game_phase(game, replay);
    return phase == TENGEN_PHASE_SCORING ||
           (phase == TENGEN_PHASE_OVER &&
            (record_get(game->record, now->node, "TB") ||
             record_get(game->record, now->node, "TW") ||
             (now->passes >= 2 && record_get(game->record, now->node, STATE_RESULT))));
}

int find_open_borders(const Game *game, const Replay *replay, uint8_t *open) {
    const Board *board = &replay->board;
    memset(open, 0, (size_t)board_area(board));
    if (game_phase(game, replay) == TENGEN_PHASE_SCORING) {
        node_points(game->record, replay_now(replay)->node, STATE_OPEN_POINT, board, open, 1);
    }
    int count = 0;
    for (int point = 0; point < board_area(board); point++) {
        count += open[point];
    }
    return count;
}

void describe_open_borders(const Describer *describer, Buffer *out, const Game *game,
                           const Replay *replay) {
    uint8_t open[TENGEN_MAX_POINTS];
    if (find_open_borders(game, replay, open) > 0) {
        const uint8_t *first = memchr(open, 1, (size_t)board_area(&replay->board));
        WORDING_ADD_ITEM(describer->wording, out, " ",
                         TR("Borders are still open, such as at %1: resume to settle them."),
                         describe_place(describer, (int)(first - open)).text);
    }
}

void describe_dead_stones(const Describer *describer, Buffer *out, const Game *game) {
    const Replay *replay = game_current(game);
    uint8_t dead[TENGEN_MAX_POINTS];
    game_dead_stones(game, replay, dead);
    Buffer groups = {0};
    for (int point = 0; point < board_area(&replay->board); point++) {
        if (dead[point]) {
            Region chain;
            board_region(&replay->board, point, &chain);
            for (int i = 0; i < chain.inside.count; i++) {
                dead[chain.inside.points[i]] = 0;
            }
            WORDING_ADD_ITEM(describer->wording, &groups, ", ", TR("%1 %2 at %3"),
                             integer_text(chain.inside.count).text,
                             SMALL_STONE_NAME(replay->board.stones[point]),
                             describe_place(describer, point).text);
        }
    }
    WORDING_ADD_ITEM(describer->wording, out, " ",
                     groups.length > 0 ? TR("Marked dead: %1.") : TR("No stones look dead."),
                     buffer_text(&groups));
    buffer_free(&groups);
}

/* Without a scorer there is no lead to add, and that is in sight already. */
void describe_counted_lead(const Describer *describer, Buffer *out, const Game *game) {
    Count count;
    game_dead_stones(game, game_current(game), count.dead);
    if (game_count(game, game_current(game), &count, NULL)) {
        wording_add_space(out);
        count_add_lead(describer->wording, out, count.lead);
    }
}

/* Returns Black's lead by them. Territory counting differs from area counting by the stones that
 * each side has placed. */
static int32_t add_likely_points(const Wording *wording, Buffer *out, const Game *game,
                                 const int8_t *ownership) {
    const Replay *replay = game_viewed(game);
    int points[3] = {0};
    for (int point = 0; point < board_area(&replay->board); point++) {
        points[likely_owner(ownership[point])]++;
    }
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        WORDING_ADD_ITEM(wording, out, "\n", TR("Likely %1's: %2 {point|points}, stones included"),
                         STONE_NAME(colour), integer_text(points[colour]).text);
    }
    WORDING_ADD_ITEM(wording, out, "\n", TR("Undecided: %1"),
                     integer_text(points[TENGEN_EMPTY]).text);
    WORDING_ADD_ITEM(wording, out, "\n", TR("Komi for %W: %1"), points_text(game->facts.komi).text);
    int32_t lead = (points[TENGEN_BLACK] - points[TENGEN_WHITE]) * TENGEN_POINT - game->facts.komi -
                   game_compensation(game);
    if (game_compensation(game) > 0) {
        WORDING_ADD_ITEM(wording, out, "\n", TR("For %W, against the handicap: %1"),
                         points_text(game_compensation(game)).text);
    }
    if (game_traits(game) & TENGEN_TRAIT_TERRITORY) {
        const int *placed = replay_now(replay)->placed;
        WORDING_ADD_ITEM(
            wording, out, "\n", TR("Less the stones placed, which do not count: %1 %b, %2 %w"),
            integer_text(placed[TENGEN_BLACK]).text, integer_text(placed[TENGEN_WHITE]).text);
        lead -= (placed[TENGEN_BLACK] - placed[TENGEN_WHITE]) * TENGEN_POINT;
    }
    return lead;
}

/* The engine's own lead weighs the undecided points too, and is rounded as it is everywhere else.
 */
void describe_estimate(const Describer *describer, Buffer *out, const Game *game,
                       const Evaluation *evaluation) {
    int32_t counted = evaluation->has_ownership
                          ? add_likely_points(describer->wording, out, game, evaluation->ownership)
                          : 0;
    Outlook outlook = {.lead = evaluation->has_lead ? evaluation->lead : counted};
    int points = outlook_points(outlook);
    WORDING_ADD_ITEM(describer->wording, out, "\n",
                     points == 0 ? TR("By this estimate the game is level.")
                                 : TR("By this estimate %1 leads by about %2 {point|points}."),
                     STONE_NAME(outlook.lead > 0 ? TENGEN_BLACK : TENGEN_WHITE),
                     integer_text(points).text);
}
