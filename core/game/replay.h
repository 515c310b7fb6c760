/* The position at a node, derived by playing the record through a rules plugin. Going to another
 * node undoes and plays only the difference. */
#ifndef GAME_REPLAY_H
#define GAME_REPLAY_H

#include "game/node.h"
#include "tengen/rules.h"

/* The state of play after one node. Arrays are by colour. */
typedef struct Standing {
    int node;
    int steps; /* of the rules plugin */
    int move_number;
    int to_move;
    int passes; /* in a row, since play last resumed */
    TengenMove last_move;
    int last_captured;
    int placed[3];
    int lost[3]; /* that colour's stones that were captured */
} Standing;

typedef struct Replay {
    const Record *record;
    const TengenRules *rules;
    TengenRulesState *state;
    int handicap;
    Standing *path; /* from the root */
    int length;
    int capacity;
    Board board;
} Replay;

/* It is at no node until replay_go. Free it even after a failure. */
bool replay_init(Replay *replay, const Record *record, const TengenRules *rules, int width,
                 int height, int handicap);
void replay_free(Replay *replay);

/* Reports a warning for each newly played move that breaks the rules. Fails for lack of memory. */
bool replay_go(Replay *replay, int node, const TengenReporter *reporter);

/* Call before going anywhere after a node's stones, turn or resumption have changed. */
void replay_forget(Replay *replay, int node);

static inline const Standing *replay_now(const Replay *replay) {
    return &replay->path[replay->length - 1];
}

TengenVerdict replay_judge(const Replay *replay, TengenMove move);

/* Says why a move is refused. `place` is the point's name as the user knows it. */
void replay_report_refusal(const Replay *replay, const TengenVerdict *verdict, const char *place,
                           const TengenReporter *reporter);

#endif
