#include "manners.h"

#include "kit/guard.h"
#include "survey.h"

#include <stdlib.h>

enum { COUNTING_PLAYOUTS = 800, SURVEY_PLAYOUTS = 300, COMPARING_PLAYOUTS = 250 };

/* Chances of winning. */
static const double hopeless = 0.04;
static const double real_chance = 0.12;
static const double clear_gain = 0.04;
static const double disaster = 0.3;

/* Points. A game that is closer than `resigning_margin` is played out and counted. */
static const double clear_points = 2.5;
static const double resigning_margin = 4;

typedef struct Judge {
    Search *search;
    const Game *game;
    const Budget *budget;
    int colour;
    Survey survey;
} Judge;

bool manners_accept_pass(const Game *game, const Shapes *shapes, const Budget *budget) {
    if (game->position->passes == 0) {
        return false;
    }
    Survey survey;
    Budget counting = budget_of_playouts(budget, COUNTING_PLAYOUTS);
    survey_take(&survey, game, shapes, &counting);
    int colour = game->fast.to_move;
    if (game_count(game, survey.dead) * colour_sign(colour) <= 0) {
        return false;
    }
    /* The players may see stones in doubt differently, so the lead must not rest on them. */
    for (int point = 0; point < board_area(&game->board) && !game->first_capture; point++) {
        if (survey.open[point] && game->board.stones[point] != TENGEN_EMPTY) {
            survey.dead[point] = game->board.stones[point] == colour;
        }
    }
    return game_count(game, survey.dead) * colour_sign(colour) > 0;
}

/* Searches a move further, if it has had too few playouts to be judged by. */
static const Outcomes *outcomes_of(Judge *judge, int cell) {
    const Outcomes *outcomes = &judge->search->findings.by_first_move[cell];
    if (outcomes->games < COMPARING_PLAYOUTS) {
        Budget more = budget_of_playouts(judge->budget, COMPARING_PLAYOUTS - (int)outcomes->games);
        search_run(judge->search, &more, cell);
    }
    return outcomes;
}

static double chance_of(Judge *judge, int cell) {
    return outcomes_chance(outcomes_of(judge, cell), judge->colour);
}

static double lead_of(Judge *judge, int cell) {
    return outcomes_lead(outcomes_of(judge, cell), judge->colour);
}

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

/* The best move that the guard allows on a point that is not settled; failing that, a pass. */
static int useful_move(const Judge *judge) {
    const FastBoard *fast = &judge->game->fast;
    const Node *moves[FAST_MAX_POINTS + 1];
    uint8_t useful[FAST_MAX_POINTS] = {0};
    int liking[FAST_MAX_POINTS] = {0};
    int count = search_ranking(judge->search, moves);
    for (int i = 0; i < count; i++) {
        int point = fast_point(fast, moves[i]->cell);
        if (point != TENGEN_PASS) {
            useful[point] = !judge->survey.settled[point];
            liking[point] = node_visits(moves[i]) + count - i;
        }
    }
    return fast_cell(fast, guard_best(&judge->game->board, judge->colour, useful, liking));
}

/* What to play if nothing speaks for the search's own choice. */
static int plain_move(Judge *judge) {
    int cell = useful_move(judge);
    if (cell == FAST_PASS) {
        return cell;
    }
    /* Some points, as in a seki, cannot be played by either side. */
    bool backfires = judge->survey.any_open
                         ? chance_of(judge, FAST_PASS) > chance_of(judge, cell) + disaster
                         : is_clearly_better(judge, FAST_PASS, cell);
    return backfires ? FAST_PASS : cell;
}

/* A quick look at the search's own playouts, which spares most moves a survey. */
static bool may_be_settled(const Judge *judge, int cell) {
    const Findings *findings = &judge->search->findings;
    return 2 * abs(findings->ownership[cell]) >= findings->playouts;
}

/* By the playouts so far, however few. */
static bool seems_lost(const Judge *judge, int cell) {
    const Outcomes *outcomes = &judge->search->findings.by_first_move[cell];
    return outcomes_chance(outcomes, judge->colour) < real_chance;
}

static bool should_resign(Judge *judge, int cell) {
    const Game *game = judge->game;
    int area = board_area(&game->board);
    /* A learner should get to make the first capture. */
    return judge->budget->search->may_resign && !game->first_capture &&
           judge->search->field.extra_komi == 0 && 4 * (area - game->fast.empty_count) >= area &&
           seems_lost(judge, cell) && chance_of(judge, cell) < hopeless &&
           lead_of(judge, cell) < -resigning_margin &&
           2 * outcomes_of(judge, cell)->games >= COMPARING_PLAYOUTS;
}

static int reconsidered(Judge *judge, int wanted, int32_t *chosen_by) {
    const Game *game = judge->game;
    int point = fast_point(&game->fast, wanted);
    int objection = wanted == FAST_PASS ? GUARD_NO_OBJECTION
                                        : guard_objection(&game->board, judge->colour, point);
    bool objected = objection != GUARD_NO_OBJECTION;
    if (wanted != FAST_PASS && !objected && !may_be_settled(judge, wanted)) {
        return wanted;
    }
    Budget surveying = budget_of_playouts(judge->budget, SURVEY_PLAYOUTS);
    survey_take(&judge->survey, game, judge->search->field.shapes, &surveying);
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

void manners_answer(Search *search, const Budget *budget, int wanted, TengenAnswer *answer) {
    const Game *game = search->field.game;
    Judge judge = {.search = search, .game = game, .budget = budget, .colour = game->fast.to_move};
    if (game->position->passes > 0 && seems_lost(&judge, wanted) &&
        chance_of(&judge, wanted) < real_chance && search->field.extra_komi == 0 &&
        !guard_pass_is_hasty(&game->board)) {
        answer->point = TENGEN_PASS;
        return;
    }
    int cell = reconsidered(&judge, wanted, &answer->chosen_by);
    answer->point = fast_point(&game->fast, cell);
    if (cell != FAST_PASS && should_resign(&judge, wanted)) {
        answer->point = TENGEN_RESIGN;
        answer->chosen_by = TENGEN_BY_OPPONENT;
    }
}
