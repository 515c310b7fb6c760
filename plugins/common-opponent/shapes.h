/* How likely a move is by the 3x3 shape around it, for playouts. A shape's code is a FastBoard's
 * `around`, with the colours set so that Black is to move. */
#ifndef OPPONENT_SHAPES_H
#define OPPONENT_SHAPES_H

#include "kit/fast_board.h"

enum {
    SHAPE_ANYWHERE,
    SHAPE_BESIDE_LAST,   /* turned so that the last move is above */
    SHAPE_DIAGONAL_LAST, /* or up and to the right */
    SHAPE_KINDS
};

enum { SHAPE_CODES = 1 << 16, SHAPE_CLASSES = 3597 };

/* A fitted weight is a logarithm, in these steps. */
enum { SHAPE_STEPS_PER_UNIT = 16 };

/* By class. Written by the program in fit/. */
extern const int8_t shape_weights[SHAPE_CLASSES];

/* By kind and code: a chance in 255 for SHAPE_ANYWHERE, and lottery tickets for the others. */
typedef struct Shapes {
    uint8_t odds[SHAPE_KINDS][SHAPE_CODES];
} Shapes;

void shapes_init(Shapes *shapes);

/* Numbers the shapes that can occur, giving one class to those that a turn or a mirror makes
 * alike, and -1 to the rest. The first class is `first`; returns the one after the last. */
int shapes_classify(int kind, int first, int16_t classes[SHAPE_CODES]);

static inline unsigned shape_code(const FastBoard *fast, int cell) {
    unsigned code = fast->around[cell];
    unsigned swapped = (code & 0x5555U) << 1 | (code >> 1 & 0x5555U);
    return fast->to_move == TENGEN_BLACK ? code : swapped;
}

/* Turns a shape so that what lay at this one of the first four steps lies above. */
static inline unsigned shape_turned(unsigned code, int step) {
    unsigned kept = (0xFFU >> 2 * step) * 0x101U;
    return (code >> 2 * step & kept) | (code << (8 - 2 * step) & ~kept & 0xFFFFU);
}

/* For the cell that lies at this one of the eight steps from the last move. */
static inline int shape_reply_kind(int step) { return SHAPE_BESIDE_LAST + step / 4; }

static inline unsigned shape_reply_code(const FastBoard *fast, int step) {
    return shape_turned(shape_code(fast, fast->last + fast->steps[step]), (step + 2) & 3);
}

#endif
