/* An optional interface for an opponent that has to read the board from text or a picture, as a
 * language model does: a test of whether it can. `tengen-cli probe` uses it.
 * It runs in the opponent's process, on the opponent's state and thread. */
#ifndef TENGEN_SIGHT_H
#define TENGEN_SIGHT_H

#include "tengen/opponent.h"

#define TENGEN_SIGHT_1 "tengen.sight/1"

typedef struct TengenSight {
    /* The position has one stone of `to_move`. Shows the board as for a move, asks where that stone
     * is, and sets *point to the answer, right or wrong: TENGEN_NO_POINT if it names no point. */
    TengenOk (*locate)(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, int32_t *point, const TengenReporter *reporter);
} TengenSight;

#endif
