/* The marks and labels that a node puts on the board. A point has one at most. */
#ifndef GAME_MARKUP_H
#define GAME_MARKUP_H

#include "game/record.h"
#include "kit/board.h"

typedef struct Markup {
    uint8_t marks[TENGEN_MAX_POINTS];      /* TENGEN_MARK_ */
    const char *labels[TENGEN_MAX_POINTS]; /* the record's own text, or "" */
} Markup;

void markup_read(const Record *record, int node, const Board *board, Markup *markup);

/* `label` is used only with TENGEN_MARK_LABEL. */
bool markup_set(Record *record, int node, const Board *board, int point, int mark,
                const char *label);

/* Takes a point out of a node's list of this name, splitting a rectangle that holds it. */
bool node_remove_point(Record *record, int node, const char *name, const Board *board, int point);

#endif
