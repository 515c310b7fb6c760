/* Go in which a move may not capture. A record's move still does. */
#include "tengen/rules.h"
#include "entry.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST = 9 };

typedef struct Stones {
    uint8_t at[LARGEST * LARGEST];
} Stones;

struct TengenRulesState {
    int width;
    int height;
    int steps;
    Stones *boards; /* one more than the steps */
};

static TengenRulesState *create(int32_t width, int32_t height) {
    if (width < 2 || height < 2 || width > LARGEST || height > LARGEST) {
        return NULL;
    }
    TengenRulesState *state = malloc(sizeof *state);
    Stones *boards = calloc(1, sizeof *boards);
    if (!state || !boards) {
        free(state);
        free(boards);
        return NULL;
    }
    *state = (TengenRulesState){width, height, 0, boards};
    return state;
}

static void destroy(TengenRulesState *state) {
    free(state->boards);
    free(state);
}

/* Lifts the colour's stones that have no liberty, and counts them. */
static int lift(const TengenRulesState *state, Stones *stones, int colour) {
    int width = state->width;
    int area = width * state->height;
    uint8_t air[LARGEST * LARGEST] = {0};
    for (int spreading = 1; spreading;) {
        spreading = 0;
        for (int p = 0; p < area; p++) {
            int near_air = (p % width > 0 && air[p - 1]) || (p % width < width - 1 && air[p + 1]) ||
                           (p >= width && air[p - width]) || (p + width < area && air[p + width]);
            if (!air[p] &&
                (stones->at[p] == TENGEN_EMPTY || (stones->at[p] == colour && near_air))) {
                air[p] = 1;
                spreading = 1;
            }
        }
    }
    int lifted = 0;
    for (int p = 0; p < area; p++) {
        if (stones->at[p] == colour && !air[p]) {
            stones->at[p] = TENGEN_EMPTY;
            lifted++;
        }
    }
    return lifted;
}

static Stones after(const TengenRulesState *state, TengenMove move, TengenVerdict *verdict) {
    Stones stones = state->boards[state->steps];
    if (move.point != TENGEN_PASS) {
        int taken = stones.at[move.point] != TENGEN_EMPTY;
        stones.at[move.point] = (uint8_t)move.colour;
        verdict->captured = lift(state, &stones, TENGEN_BLACK + TENGEN_WHITE - move.colour);
        verdict->lost = lift(state, &stones, move.colour);
        verdict->refusal = taken               ? TENGEN_REFUSED_TAKEN
                           : verdict->lost     ? TENGEN_REFUSED_SUICIDE
                           : verdict->captured ? TENGEN_REFUSED_OTHER
                                               : TENGEN_LEGAL;
        verdict->explanation = "No move may capture.";
    }
    return stones;
}

static void judge(TengenRulesState *state, TengenMove move, TengenVerdict *verdict) {
    after(state, move, verdict);
}

static TengenOk push(TengenRulesState *state, Stones stones) {
    Stones *boards = realloc(state->boards, (size_t)(state->steps + 2) * sizeof *boards);
    if (boards) {
        state->boards = boards;
        boards[++state->steps] = stones;
    }
    return boards != NULL;
}

static TengenOk play(TengenRulesState *state, TengenMove move, TengenVerdict *verdict) {
    return push(state, after(state, move, verdict));
}

static TengenOk set_up(TengenRulesState *state, const uint8_t *stones, int32_t to_move) {
    (void)to_move;
    Stones board = {0};
    memcpy(board.at, stones, (size_t)state->width * (size_t)state->height);
    return push(state, board);
}

static void undo(TengenRulesState *state) { state->steps -= state->steps > 0; }

static const uint8_t *stones(const TengenRulesState *state) {
    return state->boards[state->steps].at;
}

static int32_t winner(const TengenRulesState *state) {
    (void)state;
    return TENGEN_EMPTY;
}

static const void *interface_table(const char *id) {
    static const char *const names[] = {"No Capture", NULL};
    static const TengenRulesInfo info = {
        sizeof info, 0, 2, LARGEST, names, "frozen-scorer", 50, TENGEN_COMPENSATE_NONE};
    static const TengenRules rules = {&info,  create, destroy, judge, play,
                                      set_up, undo,   stones,  winner};
    return strcmp(id, TENGEN_RULES_1) == 0 ? &rules : NULL;
}

FROZEN_PLUGIN("frozen-rules")
