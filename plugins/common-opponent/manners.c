#include "manners.h"

#include "kit/guard.h"

enum { COUNTING_PLAYOUTS = 800, SURVEY_PLAYOUTS = 300 };

/* Chances of winning. */
static const double hopeless = 0.04;
static const double real_chance = 0.12;
static const double clear_gain = 0.04;
static const double disaster = 0.3;

/* Points. A game that is closer than `resigning_margin` is played out and counted. */
static const double clear_points = 2.5;
static const double resigning_margin = 4;

typedef struct Judge {
    const Counsel *counsel;
    const Game *game;
    bool has_survey;
    Survey survey;
} Judge;

bool manners_accept_pass(const Game *game, const Shapes *shapes, const Budget *budget) {
    if (game->position->passes == 0) {
        return false;
    }
    Survey survey;
    Budget counting = budget_of_playouts(budget, COUNTING_PLAYOUTS);
    survey_by_playouts(&survey, game, shapes, &counting);
    int colour = game->fast.to_move;
    if (game_count(game, &game->fast, survey.dead) * colour_sign(colour) <= 0) {
        return false;
    }
    /* The players may see stones in doubt differently, so the lead must not rest on them. */
    for (int point = 0; point < board_area(&game->board) && !game->first_capture; point++) {
        if (survey.open[point] && game->board.stones[point] != TENGEN_EMPTY) {
            survey.dead[point] = game->board.stones[point] == colour;
        }
    }
    return game_count(game, &game->fast, survey.dead) * colour_sign(colour) > 0;
}

static const Survey *survey_of(Judge *judge) {
    if (!judge->has_survey) {
        Budget surveying = budget_of_playouts(judge->counsel->budget, SURVEY_PLAYOUTS);
        survey_by_playouts(&judge->survey, judge->game, judge->counsel->shapes, &surveying);
        judge->has_survey = true;
    }
    return &judge->survey;
}

/* The lead of the side to move if play ended now, in hundredths. */
static int count_of(Judge *judge) {
    const Game *game = judge->game;
    return game_count(game, &game->fast, survey_of(judge)->dead) * colour_sign(game->fast.to_move);
}

/* Where nothing is open, the count knows better than a search, which may misread a seki. By area,
 * the neutral points can still be worth one more. */
static bool count_gives_hope(Judge *judge) {
    const Game *game = judge->game;
    return !game->first_capture && !survey_of(judge)->any_open &&
           count_of(judge) + (game->by_territory ? 0 : TENGEN_POINT) >= 0;
}

static Prospect prospect_of(const Judge *judge, int cell) {
    return judge->counsel->prospect(judge->counsel->context, cell, true);
}

static double chance_of(const Judge *judge, int cell) { return prospect_of(judge, cell).chance; }

static double lead_of(const Judge *judge, int cell) { return prospect_of(judge, cell).lead; }

static bool is_clearly_better(Judge *judge, int cell, int other) {
    double chance = chance_of(judge, cell);
    double gain = chance - chance_of(judge, other);
    return (chance >= real_chance && gain > clear_gain) ||
           (gain > -clear_gain && lead_of(judge, cell) > lead_of(judge, other) + clear_points);
}

/* Playouts misread ladders, so it takes far more to overrule the guard about one. */
static bool is_justified(Judge *judge, int cell, int other, int objection) {
    return objection == GUARD_LADDER ? chance_of(judge, cell) > chance_of(judge, other) + disaster
                                     : is_clearly_better(judge, cell, other);
}

static bool is_opening(const Game *game) {
    int area = board_area(&game->board);
    return 4 * (area - game->fast.empty_count) < area;
}

/* On a small board one stone can settle everything, but the player came for a game. */
static bool has_hardly_begun(const Game *game) {
    return game->position->passes == 0 && is_opening(game) && guard_pass_is_hasty(&game->board);
}

/* The best move that the guard allows, off the points in `avoided` if any; failing that, a pass. */
static int best_move_off(const Judge *judge, const uint8_t *avoided) {
    const Game *game = judge->game;
    uint8_t wanted[FAST_MAX_POINTS] = {0};
    int liking[FAST_MAX_POINTS] = {0};
    judge->counsel->liking(judge->counsel->context, liking);
    for (int point = 0; point < board_area(&game->board); point++) {
        wanted[point] = liking[point] > 0 && !(avoided && avoided[point]);
    }
    return fast_cell(&game->fast, guard_best(&game->board, game->fast.to_move, wanted, liking));
}

static int useful_move(Judge *judge) { return best_move_off(judge, survey_of(judge)->settled); }

/* What to play if nothing speaks for the search's own choice. */
static int plain_move(Judge *judge) {
    int cell = useful_move(judge);
    /* A pass that would end the game as a loss cannot be better. */
    if (cell == FAST_PASS || (judge->game->position->passes > 0 && count_of(judge) < 0)) {
        return cell;
    }
    /* Some points, as in a seki, cannot be played by either side. */
    bool backfires = judge->survey.any_open
                         ? chance_of(judge, FAST_PASS) > chance_of(judge, cell) + disaster
                         : is_clearly_better(judge, FAST_PASS, cell);
    return backfires ? FAST_PASS : cell;
}

/* By the search so far, however short, and then by a closer look. */
static bool is_lost(const Judge *judge, double chance) {
    const Counsel *counsel = judge->counsel;
    return !counsel->keeps_hoping &&
           counsel->prospect(counsel->context, counsel->best, false).chance < real_chance &&
           chance_of(judge, counsel->best) < chance;
}

static bool should_resign(Judge *judge) {
    const Game *game = judge->game;
    /* A learner should get to make the first capture. */
    if (!judge->counsel->budget->search->may_resign || game->first_capture || is_opening(game) ||
        !is_lost(judge, hopeless)) {
        return false;
    }
    Prospect prospect = prospect_of(judge, judge->counsel->best);
    return prospect.lead < -resigning_margin && prospect.is_firm && !count_gives_hope(judge);
}

static int reconsidered(Judge *judge, int32_t *chosen_by) {
    const Counsel *counsel = judge->counsel;
    const Game *game = judge->game;
    int wanted = counsel->wanted;
    int point = fast_point(&game->fast, wanted);
    int objection = wanted == FAST_PASS || !counsel->needs_guard
                        ? GUARD_NO_OBJECTION
                        : guard_objection(&game->board, game->fast.to_move, point);
    bool objected = objection != GUARD_NO_OBJECTION;
    if (wanted != FAST_PASS && !objected && !counsel->may_be_settled) {
        return wanted;
    }
    survey_of(judge);
    bool idle = wanted == FAST_PASS || judge->survey.settled[point];
    if (!idle && !objected) {
        return wanted;
    }
    int plain = plain_move(judge);
    /* A move that was ruled out is no reason to leave a border open. */
    bool hasty = !idle && plain == FAST_PASS && judge->survey.any_open;
    if (wanted != FAST_PASS && (hasty || is_justified(judge, wanted, plain, objection))) {
        return wanted;
    }
    *chosen_by = idle ? TENGEN_BY_OPPONENT : TENGEN_BY_GUARD;
    return plain;
}

void manners_answer(const Counsel *counsel, TengenAnswer *answer) {
    const Game *game = counsel->game;
    Judge judge = {.counsel = counsel, .game = game};
    bool can_catch_up =
        game->position->passes > 0 && count_gives_hope(&judge) && count_of(&judge) < 0;
    int last_point = can_catch_up ? useful_move(&judge) : FAST_PASS;
    if (last_point != FAST_PASS) {
        answer->point = fast_point(&game->fast, last_point);
        return;
    }
    if (game->position->passes > 0 && is_lost(&judge, real_chance) &&
        !guard_pass_is_hasty(&game->board)) {
        answer->point = TENGEN_PASS;
        return;
    }
    int cell = reconsidered(&judge, &answer->chosen_by);
    if (cell == FAST_PASS && has_hardly_begun(game)) {
        cell = best_move_off(&judge, NULL);
    }
    answer->point = fast_point(&game->fast, cell);
    if (cell != FAST_PASS && should_resign(&judge)) {
        answer->point = TENGEN_RESIGN;
        answer->chosen_by = TENGEN_BY_OPPONENT;
    }
}
