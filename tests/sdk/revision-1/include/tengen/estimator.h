/* An opponent's optional second interface: who will own each point, and which stones are dead.
 * It runs in the opponent's process, on the opponent's state and thread. */
#ifndef TENGEN_ESTIMATOR_H
#define TENGEN_ESTIMATOR_H

#include "tengen/opponent.h"

#define TENGEN_ESTIMATOR_1 "tengen.estimator/1"

enum { TENGEN_SURELY_BLACK = 100, TENGEN_SURELY_WHITE = -100 };

/* The host makes it and owns the arrays, each width * height zeroed bytes; the plugin fills them.
 */
typedef struct TengenEstimate {
    uint32_t size;
    int8_t *ownership; /* from TENGEN_SURELY_WHITE to TENGEN_SURELY_BLACK */
    uint8_t *dead;     /* 1 on every stone of each dead group; stones in seki live */
    uint8_t *open;     /* 1 where a border or a fight is not settled yet */
} TengenEstimate;

typedef struct TengenEstimator {
    /* Should take under a second unless the search gives limits; its level may be ignored. */
    TengenOk (*estimate)(TengenOpponentState *state, const TengenPosition *position,
                         const TengenSearch *search, TengenEstimate *estimate,
                         const TengenReporter *reporter);
} TengenEstimator;

#endif
