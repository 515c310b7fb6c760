/* An opponent's optional third interface: who is winning, and which moves are worth a look.
 * It runs in the opponent's process, on the opponent's state and thread. */
#ifndef TENGEN_ANALYST_H
#define TENGEN_ANALYST_H

#include "tengen/opponent.h"

#define TENGEN_ANALYST_1 "tengen.analyst/1"

/* Chances and leads are always Black's, whoever is to move. A chance runs from 0 to TENGEN_CERTAIN
 * and counts a draw as half a win. A lead is in hundredths of a point, komi included. */
enum { TENGEN_CERTAIN = 10000, TENGEN_LONGEST_LINE = 16 };

typedef struct TengenCandidate {
    uint32_t size;
    int32_t point;  /* a legal point or TENGEN_PASS */
    int32_t visits; /* the work spent on it; the figures of a move with little are rough */
    int32_t chance; /* after this move */
    int32_t lead;
    int32_t line_length;
    int32_t line[TENGEN_LONGEST_LINE]; /* the expected play: `point`, then the sides in turn */
} TengenCandidate;

/* The host makes it and the candidates, all zeroed but for `size`, `capacity` and `candidates`;
 * the plugin fills in the rest. */
typedef struct TengenAnalysis {
    uint32_t size;
    int32_t capacity;        /* how many candidates the host wants; may be 0 */
    int32_t candidate_count; /* how many were filled in, best first */
    int32_t visits;          /* or playouts: all the work behind the figures */
    int32_t chance;
    int32_t lead;
    int32_t has_lead; /* 0 if no lead is known or has a meaning, as when the first capture wins */
    TengenCandidate *const *candidates; /* `capacity` of them */
} TengenAnalysis;

typedef struct TengenAnalyst {
    /* Should take under a second unless the search gives limits; its level may be ignored. */
    TengenOk (*analyse)(TengenOpponentState *state, const TengenPosition *position,
                        const TengenSearch *search, TengenAnalysis *analysis,
                        const TengenReporter *reporter);
} TengenAnalyst;

#endif
