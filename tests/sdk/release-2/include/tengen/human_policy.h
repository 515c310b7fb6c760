/* An opponent's optional interface: which moves people of a given rank would play. The host tells
 * a player's rank by it. It runs in the opponent's process, on the opponent's state and thread. */
#ifndef TENGEN_HUMAN_POLICY_H
#define TENGEN_HUMAN_POLICY_H

#include "tengen/opponent.h"

#define TENGEN_HUMAN_POLICY_1 "tengen.human-policy/1"

/* The host makes it and owns the arrays. */
typedef struct TengenHumanPolicyRequest {
    uint32_t size;
    int32_t rank_count;
    /* Each from TENGEN_MAX_KYU down to TENGEN_MIN_KYU. For one that the model does not know, it
     * answers as for the nearest that it does. */
    const int32_t *kyu;
    /* Zeroed, for the plugin to fill. For each rank in turn there are width * height + 1 values:
     * how likely each point is to be played, and then the pass. They add up to 1, and a point that
     * is not legal has 0. So has the pass, if the model knows nothing of passing and some point is
     * legal. */
    float *policies;
} TengenHumanPolicyRequest;

typedef struct TengenHumanPolicy {
    /* For `position->to_move`. It is asked about every move of a game, so it should be quick. The
     * search's level and limits may be ignored. */
    TengenOk (*predict)(TengenOpponentState *state, const TengenPosition *position,
                        const TengenSearch *search, const TengenHumanPolicyRequest *request,
                        const TengenReporter *reporter);
} TengenHumanPolicy;

#endif
