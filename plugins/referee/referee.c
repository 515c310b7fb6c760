#include "referee/referee.h"

#include "kit/random.h"
#include "referee/history.h"

#include <stdlib.h>

struct TengenRulesState {
    uint32_t traits;
    History history;
};

/* Under situational superko, the side to move is part of a position. */
static uint64_t turn_key(const TengenRulesState *state, int to_move) {
    bool counts = state->traits & TENGEN_TRAIT_SITUATIONAL_SUPERKO;
    return counts ? stone_key(TENGEN_MAX_POINTS, to_move) : 0;
}

/* The next step, if it changes nothing but the side to move. */
static Step handed_over(const TengenRulesState *state, int to_move) {
    Step step = *history_last(&state->history);
    step.key ^= turn_key(state, step.to_move) ^ turn_key(state, to_move);
    step.to_move = (uint8_t)to_move;
    return step;
}

TengenRulesState *referee_create(const TengenRulesInfo *info, int32_t width, int32_t height) {
    if (width < info->min_size || width > info->max_size || height < info->min_size ||
        height > info->max_size) {
        return NULL;
    }
    TengenRulesState *state = calloc(1, sizeof *state);
    if (!state || !history_reserve(&state->history, 0)) {
        referee_destroy(state);
        return NULL;
    }
    state->traits = info->traits;
    board_init(&state->history.board, width, height, NULL);
    Step start = {
        .key = turn_key(state, TENGEN_BLACK), .ko_step = NO_STEP, .to_move = TENGEN_BLACK};
    history_push(&state->history, start);
    return state;
}

void referee_destroy(TengenRulesState *state) {
    if (state) {
        history_free(&state->history);
        free(state);
    }
}

/* Returns the key of the stones. */
static uint64_t put_back(Board *board, const PointList *lifted, int colour) {
    uint64_t key = 0;
    for (int i = 0; i < lifted->count; i++) {
        board->stones[lifted->points[i]] = (uint8_t)colour;
        key ^= stone_key(lifted->points[i], colour);
    }
    return key;
}

/* The step that a move would make. The board is left as it was. */
static Step try_move(TengenRulesState *state, TengenMove move, Lifted *lifted) {
    int other = other_colour(move.colour);
    Step step = handed_over(state, other);
    if (move.point == TENGEN_PASS) {
        lifted->captured.count = 0;
        lifted->lost.count = 0;
        step.ko_step = NO_STEP;
        return step;
    }
    Board *board = &state->history.board;
    uint8_t before = board->stones[move.point];
    board_place(board, move.colour, move.point, lifted);
    step.key ^= stone_key(move.point, before) ^ stone_key(move.point, move.colour);
    step.key ^= put_back(board, &lifted->captured, other);
    step.key ^= put_back(board, &lifted->lost, move.colour);
    board->stones[move.point] = before;
    step.ko_step = state->history.step_count - 1;
    if ((state->traits & TENGEN_TRAIT_FIRST_CAPTURE) && !step.winner) {
        step.winner = lifted->captured.count ? move.colour : lifted->lost.count ? other : 0;
    }
    return step;
}

/* The barred position that has this key, or NO_STEP. */
static int find_repeat(const TengenRulesState *state, uint64_t key) {
    const History *history = &state->history;
    if (!(state->traits & TENGEN_TRAIT_SIMPLE_KO)) {
        return history_find(history, key);
    }
    int barred = history_last(history)->ko_step;
    return barred != NO_STEP && history->steps[barred].key == key ? barred : NO_STEP;
}

static void give_verdict(const TengenRulesState *state, TengenMove move, const Step *step,
                         const Lifted *lifted, TengenVerdict *verdict) {
    verdict->refusal = TENGEN_LEGAL;
    verdict->captured = lifted->captured.count;
    verdict->lost = lifted->lost.count;
    if (move.point == TENGEN_PASS) {
        return;
    }
    int repeated = find_repeat(state, step->key);
    if (state->history.board.stones[move.point] != TENGEN_EMPTY) {
        verdict->refusal = TENGEN_REFUSED_TAKEN;
    } else if (verdict->lost > 0 && !(state->traits & TENGEN_TRAIT_SUICIDE)) {
        verdict->refusal = TENGEN_REFUSED_SUICIDE;
    } else if (verdict->lost == 1) {
        verdict->refusal = TENGEN_REFUSED_OTHER;
        verdict->explanation = TR("A lone stone would be lifted at once, and change nothing.");
    } else if (repeated != NO_STEP) {
        bool simple = state->traits & TENGEN_TRAIT_SIMPLE_KO;
        verdict->refusal = simple ? TENGEN_REFUSED_KO : TENGEN_REFUSED_SUPERKO;
        verdict->repeated_step = repeated;
    }
}

void referee_judge(TengenRulesState *state, TengenMove move, TengenVerdict *verdict) {
    Lifted lifted;
    Step step = try_move(state, move, &lifted);
    give_verdict(state, move, &step, &lifted, verdict);
}

static void lift(History *history, const PointList *stones) {
    for (int i = 0; i < stones->count; i++) {
        history_set(history, stones->points[i], TENGEN_EMPTY);
    }
}

TengenOk referee_play(TengenRulesState *state, TengenMove move, TengenVerdict *verdict) {
    History *history = &state->history;
    Lifted lifted;
    Step step = try_move(state, move, &lifted);
    if (!history_reserve(history, 1 + lifted.captured.count + lifted.lost.count)) {
        return false;
    }
    give_verdict(state, move, &step, &lifted, verdict);
    history_push(history, step);
    if (move.point != TENGEN_PASS) {
        history_set(history, move.point, move.colour);
        lift(history, &lifted.captured);
        lift(history, &lifted.lost);
    }
    return true;
}

TengenOk referee_set_up(TengenRulesState *state, const uint8_t *stones, int32_t to_move) {
    History *history = &state->history;
    const Board *board = &history->board;
    Step step = handed_over(state, to_move);
    PointList changed;
    changed.count = 0;
    /* A setup that only names the side to move leaves a ko, or a win, standing. */
    if (memcmp(board->stones, stones, (size_t)board_area(board)) != 0) {
        step.ko_step = NO_STEP;
        step.winner = TENGEN_EMPTY;
        for (int point = 0; point < board_area(board); point++) {
            if (board->stones[point] != stones[point]) {
                step.key ^=
                    stone_key(point, board->stones[point]) ^ stone_key(point, stones[point]);
                point_list_add(&changed, point);
            }
        }
    }
    if (!history_reserve(history, changed.count)) {
        return false;
    }
    history_push(history, step);
    for (int i = 0; i < changed.count; i++) {
        history_set(history, changed.points[i], stones[changed.points[i]]);
    }
    return true;
}

void referee_undo(TengenRulesState *state) {
    if (state->history.step_count > 1) {
        history_pop(&state->history);
    }
}

const uint8_t *referee_stones(const TengenRulesState *state) { return state->history.board.stones; }

int32_t referee_winner(const TengenRulesState *state) {
    return history_last(&state->history)->winner;
}
