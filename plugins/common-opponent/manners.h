/* Turns what a search found into an answer: when to pass, to resign, or to think better of it. */
#ifndef OPPONENT_MANNERS_H
#define OPPONENT_MANNERS_H

#include "survey.h"

/* After a move, for the side that makes it. */
typedef struct Prospect {
    double chance;
    double lead;  /* in points */
    bool is_firm; /* it is sure enough to resign by */
} Prospect;

/* A finished search, and the questions that it answers. */
typedef struct Counsel {
    const Game *game;
    const Shapes *shapes;
    const Budget *budget;
    void *context;
    /* `closely` lets it search the move further, if that has had too little work. */
    Prospect (*prospect)(void *context, int cell, bool closely);
    /* By point: above 0 for each allowed move, and higher for a better one. It starts zeroed. */
    void (*liking)(void *context, int *liking);

    int best;            /* the search's first choice, by which the game is given up */
    int wanted;          /* the level's choice: an allowed cell */
    bool may_be_settled; /* a quick look at that cell, which spares most moves a survey */
    bool needs_guard;    /* the search is too rough to be trusted against kit/guard.h */
    bool keeps_hoping;   /* a handicap is still to be made up, so a poor chance means little */
} Counsel;

/* Whether the other side has passed, and the count as it stands is a win. */
bool manners_accept_pass(const Game *game, const Shapes *shapes, const Budget *budget);

/* Fills in the answer's point and who chose it. */
void manners_answer(const Counsel *counsel, TengenAnswer *answer);

#endif
