/* A problem's root node, as the solver reads it. docs/problems.md describes the properties. */
#ifndef PROBLEMS_PROBLEM_H
#define PROBLEMS_PROBLEM_H

#include "game/record.h"
#include "solver.h"

#define PROPERTY_GOAL "XG"
#define PROPERTY_AREA "XA"
#define PROPERTY_LENGTH "XN"
#define PROPERTY_LESSON "XL"
#define PROPERTY_OTHER_MOVE "XO"
#define RIGHT_MARK "RIGHT"

typedef struct Goal {
    const char *name;
    bool joining;
    bool is_owners;      /* the marked stones are the player's */
    const char *failure; /* what is said after a refutation, of a black player */
} Goal;

typedef struct Problem {
    const char *name;
    const Goal *goal;
    int size;
    Position start;
    Fight fight; /* in which the other side wins every ko, so that a win needs none */
} Problem;

/* False if the root lacks something, or holds a chain without a liberty. */
bool problem_read(const Record *record, int root, Problem *problem);

/* The points that the player may try: those of the area, or all. A pass stands for the rest. */
Points problem_tries(const Problem *problem, const Position *position);

/* A node's move as a point, or none for a pass. */
Points problem_move(const Problem *problem, const Record *record, int node);

/* NULL if it cannot be read. */
Record *problems_read_file(const char *path);
bool problems_write_file(const Record *record, const char *path);

#endif
