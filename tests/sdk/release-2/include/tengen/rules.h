/* The rules interface: which moves are legal, and what a move does to the board.
 * It runs in the app's process. Turns, passes that end the game and resignation are the host's. */
#ifndef TENGEN_RULES_H
#define TENGEN_RULES_H

#include "tengen/go.h"
#include "tengen/plugin.h"

#define TENGEN_RULES_1 "tengen.rules/1"

enum {
    TENGEN_LEGAL = 0,
    TENGEN_REFUSED_TAKEN = 1,
    TENGEN_REFUSED_SUICIDE = 2,
    TENGEN_REFUSED_KO = 3,      /* an immediate recapture, under simple ko */
    TENGEN_REFUSED_SUPERKO = 4, /* an earlier whole-board position would return */
    TENGEN_REFUSED_OTHER = 5    /* `explanation` says why */
};

/* The host makes it, zeroed but for `size`; the plugin fills it in. */
typedef struct TengenVerdict {
    uint32_t size;
    int32_t refusal;
    int32_t captured;        /* the other side's stones that the move lifts */
    int32_t lost;            /* the mover's own, by suicide */
    int32_t repeated_step;   /* for ko and superko: the position after this many steps returns */
    const char *explanation; /* a static template without arguments, or NULL */
} TengenVerdict;

/* What White gets for Black's handicap stones when stones are counted. */
enum {
    TENGEN_COMPENSATE_NONE = 0,
    TENGEN_COMPENSATE_EACH_STONE = 1,
    TENGEN_COMPENSATE_ALL_BUT_ONE = 2
};

typedef struct TengenRulesInfo {
    uint32_t size;
    uint32_t traits;
    int32_t min_size;
    int32_t max_size;
    const char *const *names; /* values of SGF's RU, ending with NULL; the first is written */
    const char *scorer;       /* the id of the scorer plugin that usually goes with these rules */
    int32_t komi;             /* the usual komi */
    int32_t compensation;
    /* The colour that wins a level count, by half a point, or TENGEN_EMPTY for a draw. */
    int32_t tie_winner;
    int32_t handicap_tie_winner; /* the same in a game with handicap stones */
} TengenRulesInfo;

/* A board and its history: a stack of steps, each a move, a pass or a setup. The plugin defines
 * it. One thread at a time uses a state; separate states share nothing. */
typedef struct TengenRulesState TengenRulesState;

typedef struct TengenRules {
    const TengenRulesInfo *info; /* static */

    /* An empty board with no steps, or NULL for a size out of range or lack of memory. */
    TengenRulesState *(*create)(int32_t width, int32_t height);
    void (*destroy)(TengenRulesState *state);

    /* What the move would do. The position and history stay as they are. Either colour may move at
     * any time, and the point is on the board or TENGEN_PASS. */
    void (*judge)(TengenRulesState *state, TengenMove move, TengenVerdict *verdict);

    /* Adds the move as one step, even a refused one, since records hold those: a taken point is
     * overwritten, and a suicide lifts its own group. Fails, unchanged, only for lack of memory. */
    TengenOk (*play)(TengenRulesState *state, TengenMove move, TengenVerdict *verdict);

    /* Adds one step that replaces the whole board, captures nothing and leaves `to_move` to play.
     * Fails, unchanged, only for lack of memory. */
    TengenOk (*set_up)(TengenRulesState *state, const uint8_t *stones, int32_t to_move);

    /* Takes back the last step, if there is one. */
    void (*undo)(TengenRulesState *state);

    /* The board. The state owns it; it is valid until the next call that takes the state. */
    const uint8_t *(*stones)(const TengenRulesState *state);

    /* The colour that has won outright, with no count, or TENGEN_EMPTY. */
    int32_t (*winner)(const TengenRulesState *state);
} TengenRules;

#endif
