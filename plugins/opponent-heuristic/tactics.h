/* What one move does to the chains that it touches. */
#ifndef HEURISTIC_TACTICS_H
#define HEURISTIC_TACTICS_H

#include "kit/chain_map.h"

enum {
    TACTIC_CAPTURE,
    TACTIC_SAVE,   /* out of atari, by running or by capturing, and not into a ladder */
    TACTIC_LADDER, /* an atari from which there is a way to run, but none to escape */
    TACTIC_KINDS
};

typedef struct Tactics {
    int stones[TACTIC_KINDS]; /* how many it captures, saves and chases */
    int doomed;               /* of those captured, the ones that could not have run */
    int trapped;              /* stones put in atari with nowhere to run */
    int ataris;               /* chains put in atari, whatever comes of it */
    int pressed;              /* chains left with two liberties */
    int joined;               /* the mover's chains that it touches */
    int weakest;              /* the fewest liberties that one of those had; 0 without any */
    int relieved;             /* stones that could have been chased in a ladder, and now cannot */
    int liberties;            /* of the mover's chain afterwards; 0 after suicide */
    int size;                 /* of that chain */
    bool can_be_chased;
} Tactics;

/* The point is empty, and the map is that of the board. */
Tactics tactics_of_move(const Board *board, const ChainMap *chains, TengenMove move);

#endif
