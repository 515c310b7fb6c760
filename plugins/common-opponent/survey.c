#include "survey.h"

#include "kit/life.h"
#include "playout.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_PLAYOUTS = 16 };

/* Levels of ownership, as a side sees it. */
static const int dead_below = 0;
static const int decided = 40;
static const int likely = 50;
static const int safe = 60;
static const int sure = 80;

static int owned_by(const Survey *survey, int colour, int point) {
    return colour_sign(colour) * survey->ownership[point];
}

static void judge_chain(Survey *survey, const Board *board, const PointList *chain, bool can_die) {
    int colour = board->stones[chain->points[0]];
    int sum = 0;
    for (int i = 0; i < chain->count; i++) {
        sum += owned_by(survey, colour, chain->points[i]);
    }
    for (int i = 0; i < chain->count; i++) {
        survey->dead[chain->points[i]] = can_die && sum < dead_below * chain->count;
        survey->open[chain->points[i]] = abs(sum) < decided * chain->count;
    }
}

static int colours_beside(const Board *board, int point) {
    int near[4];
    int colours = 0;
    for (int i = board_neighbours(board, point, near) - 1; i >= 0; i--) {
        colours |= board->stones[near[i]];
    }
    return colours;
}

/* Whether a region that counts for no one has a point that could still become territory. */
static bool is_unsealed(const Survey *survey, const Board *living, const PointList *region) {
    for (int i = 0; i < region->count; i++) {
        int colours = colours_beside(living, region->points[i]);
        if (colours == TENGEN_EMPTY || (colours != (TENGEN_BLACK | TENGEN_WHITE) &&
                                        owned_by(survey, colours, region->points[i]) >= likely)) {
            return true;
        }
    }
    return false;
}

static void judge_region(Survey *survey, const Board *living, const Region *region) {
    int owner = board_border_colours(living, region);
    bool is_territory = owner == TENGEN_BLACK || owner == TENGEN_WHITE;
    if (!is_territory && !is_unsealed(survey, living, &region->inside)) {
        return;
    }
    for (int i = 0; i < region->inside.count; i++) {
        int point = region->inside.points[i];
        if (is_territory) {
            survey->settled[point] = owned_by(survey, owner, point) >= safe;
            survey->open[point] |= owned_by(survey, owner, point) < decided;
        } else {
            int claimant = survey->ownership[point] > 0 ? TENGEN_BLACK : TENGEN_WHITE;
            survey->settled[point] = owned_by(survey, claimant, point) >= sure &&
                                     !(colours_beside(living, point) & other_colour(claimant));
            survey->open[point] |= !survey->settled[point];
        }
    }
}

/* Finds the next chain, or the next empty region, that holds no point seen before. */
static bool next_region(const Board *board, bool of_stones, bool *seen, Region *region) {
    for (int point = 0; point < board_area(board); point++) {
        if (!seen[point] && (board->stones[point] != TENGEN_EMPTY) == of_stones) {
            board_region(board, point, region);
            for (int i = 0; i < region->inside.count; i++) {
                seen[region->inside.points[i]] = true;
            }
            return true;
        }
    }
    return false;
}

void survey_take(Survey *survey, const Board *board, const int8_t *ownership, bool stones_can_die) {
    *survey = (Survey){0};
    uint8_t certain[TENGEN_MAX_POINTS];
    life_unconditional(board, certain);
    for (int point = 0; point < board_area(board); point++) {
        survey->ownership[point] =
            (int8_t)(certain[point] ? 100 * colour_sign(certain[point]) : ownership[point]);
    }
    bool seen[FAST_MAX_POINTS] = {false};
    Region region;
    while (next_region(board, true, seen, &region)) {
        judge_chain(survey, board, &region.inside, stones_can_die);
    }
    Board living = *board;
    for (int point = 0; point < board_area(&living); point++) {
        living.stones[point] = survey->dead[point] ? TENGEN_EMPTY : living.stones[point];
    }
    memset(seen, false, sizeof seen);
    while (next_region(&living, false, seen, &region)) {
        judge_region(survey, &living, &region);
    }
    survey->any_open = memchr(survey->open, 1, sizeof survey->open) != NULL;
}

/* The sides take turns to start: a stone is not dead just because it is the other's move. */
void survey_by_playouts(Survey *survey, const Game *game, const Shapes *shapes,
                        const Budget *budget) {
    Random random = {budget->search->seed};
    int sums[FAST_CELLS] = {0};
    uint8_t scratch[FAST_CELLS] = {0};
    int played = 0;
    do {
        FastBoard fast;
        fast_copy(&fast, &game->fast);
        fast.last = fast.before_last = FAST_PASS;
        if (played % 2) {
            fast_play(&fast, FAST_PASS);
        }
        playout_run(&fast, shapes, &random, scratch);
        fast_area_lead(&fast, scratch);
        add_ownership(sums, scratch, fast.cell_count);
        played++;
    } while (played < FEWEST_PLAYOUTS || (played < budget->playouts && !budget_is_late(budget)));
    int8_t ownership[FAST_MAX_POINTS] = {0};
    for (int point = 0; point < board_area(&game->board); point++) {
        ownership[point] = (int8_t)(INT64_C(100) * sums[fast_cell(&game->fast, point)] / played);
    }
    survey_take(survey, &game->board, ownership, !game->first_capture);
}

void survey_write(const Survey *survey, int area, TengenEstimate *estimate) {
    memcpy(estimate->ownership, survey->ownership, (size_t)area);
    memcpy(estimate->dead, survey->dead, (size_t)area);
    memcpy(estimate->open, survey->open, (size_t)area);
}
