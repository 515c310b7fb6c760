/* Why a move was a mistake. A fault is named only if the better move does not have it too. */
#ifndef REVIEW_REASON_H
#define REVIEW_REASON_H

#include "describe/zones.h"

#include <stdlib.h>

typedef enum ReasonKind {
    REASON_NONE,
    /* Plain tactics show these. */
    REASON_RAN_INTO_LADDER,
    REASON_SELF_ATARI,
    REASON_LEFT_IN_ATARI,
    REASON_MISSED_CAPTURE,
    REASON_ALLOWED_DOUBLE_ATARI,
    REASON_ALLOWED_CHASE,
    REASON_MISSED_CHASE,
    REASON_MISSED_DOUBLE_ATARI,
    REASON_MISSED_LIFE,
    REASON_ALLOWED_LIFE,
    REASON_ALLOWED_CUT,
    REASON_FILLED_EYE,
    REASON_SETTLED_AREA,
    REASON_EARLY_PASS,
    /* The ownership after the two moves shows these. */
    REASON_GROUP_DIES,
    REASON_GROUP_WEAK,
    REASON_STONES_CUT_OFF,
    REASON_MISSED_KILL,
    REASON_MISSED_ATTACK,
    REASON_NEEDLESS_ANSWER,
    REASON_SMALL_MOVE,
    REASON_LOST_POINTS,
    REASON_COUNT
} ReasonKind;

enum { EYES_UNTOLD = -1 };

/* How near to its stones a move is, at most, that is about a group. */
enum { IN_THE_FIGHT = 2 };

typedef struct Reason {
    ReasonKind kind;
    int stones;        /* how many are at stake, for the kinds that are about a group */
    int point;         /* one of them, or the middle of the points that went */
    int reply;         /* the other side's best, TENGEN_PASS or TENGEN_NO_POINT */
    bool is_pressed;   /* the reply is aimed at the stones */
    bool is_tenuki;    /* the move was far from them, and the better one is not */
    int eyes;          /* that a group which dies is left with, or EYES_UNTOLD */
    Zone zone;         /* of the stones, or where the points went */
    int points_lost;   /* there */
    int points_gained; /* around the move itself */
    uint8_t marked[TENGEN_MAX_POINTS]; /* the stones or the points that it is about */
} Reason;

typedef struct MoveChoice {
    const Board *board; /* before the move */
    int last_move;      /* the other side's */
    TengenMove played;  /* this and the next two may be passes */
    int better;
    int reply;
    int32_t loss;
    /* Black's ownership after each move, as searched; both or neither. */
    const int8_t *after_played;
    const int8_t *after_better;
    /* The same from a network with no search; both or neither. */
    const int8_t *raw_after_played;
    const int8_t *raw_after_better;
} MoveChoice;

/* False for lack of memory. */
bool reason_find(const MoveChoice *choice, Reason *reason);

/* Whether a move is within this distance of a marked point. A pass is not. */
bool reason_is_near(const Reason *reason, int width, int move, int distance);

/* For JSON and the library; NULL for none. */
const char *reason_id(ReasonKind kind);

/* A king's moves. */
static inline int points_apart(int width, int a, int b) {
    int across = abs(a % width - b % width);
    int down = abs(a / width - b / width);
    return across > down ? across : down;
}

#endif
