/* The terms of the game, shared by the plugin interfaces and the app. */
#ifndef TENGEN_GO_H
#define TENGEN_GO_H

#include <stdint.h>

enum { TENGEN_MAX_SIZE = 52, TENGEN_MAX_POINTS = TENGEN_MAX_SIZE * TENGEN_MAX_SIZE };

/* A board is width * height bytes, each holding one of these. */
enum { TENGEN_EMPTY = 0, TENGEN_BLACK = 1, TENGEN_WHITE = 2 };

/* A point is row * width + column, counted from 0 at the top left, or one of these. */
enum { TENGEN_PASS = -1, TENGEN_RESIGN = -2, TENGEN_NO_POINT = -3 };

/* Komi and scores are in hundredths of a point: a komi of 7.5 is 750. */
enum { TENGEN_POINT = 100 };

/* This pair never grows, so it is passed in arrays. */
typedef struct TengenMove {
    int32_t colour;
    int32_t point;
} TengenMove;

/* How a game differs from plain Go: a square board, no suicide, positional superko and area
 * counting. Rules and scorers declare the traits that they bring, an opponent those that it
 * understands, and it is offered a game only if it understands them all. So a trait that is added
 * later never reaches an older opponent. */
enum {
    TENGEN_TRAIT_RECTANGLE = 1 << 0,           /* width and height differ */
    TENGEN_TRAIT_SIMPLE_KO = 1 << 1,           /* only an immediate recapture is barred */
    TENGEN_TRAIT_SITUATIONAL_SUPERKO = 1 << 2, /* a repeat counts only with the same side to move */
    TENGEN_TRAIT_SUICIDE = 1 << 3,             /* a move may remove its own group */
    TENGEN_TRAIT_FIRST_CAPTURE = 1 << 4,       /* the first capture wins */
    TENGEN_TRAIT_TERRITORY = 1 << 5            /* territory and prisoners count; stones do not */
};

#endif
