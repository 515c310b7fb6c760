/* The computer's best moves in the position being looked at. While they are switched on, later
 * polls find them for each position in which a person is to move, and tell them in a message. */
#ifndef TENGEN_APP_CANDIDATES_H
#define TENGEN_APP_CANDIDATES_H

#include "tengen/app/lifetime.h"

typedef struct TengenCandidateMove {
    int32_t point;   /* or TENGEN_PASS */
    int32_t percent; /* the chance of the side that plays it */
} TengenCandidateMove;

/* Another game, and tengen_app_cancel, switch them off. */
TengenOk tengen_app_toggle_candidates(TengenApp *app);

/* The rest only read, and leave the snapshot valid. */
TengenOk tengen_app_wants_candidates(TengenApp *app);

/* Best first; NULL past the last. */
const TengenCandidateMove *tengen_app_candidate(TengenApp *app, int32_t index);

/* "D4 62%, Black ahead by 3"; "" past the last. */
const char *tengen_app_candidate_text(TengenApp *app, int32_t index);

/* Whose chances they are, or why there are none. */
const char *tengen_app_candidates_heading(TengenApp *app);

#endif
