/* An engine's opinion of a position, as the host holds it. */
#ifndef HOST_EVALUATION_H
#define HOST_EVALUATION_H

#include "kit/board.h"
#include "tengen/evaluator.h"

enum { MAX_CANDIDATES = 24 };

/* No true lead comes near this, and sums of it cannot overflow. */
enum { MAX_LEAD = 4 * TENGEN_MAX_POINTS * TENGEN_POINT };

/* Faults that cost only a part of an evaluation. */
enum { MENDED_LINE = 1 << 0, MENDED_DUPLICATE = 1 << 1 };

/* The figures are Black's, and those of the best candidate if there is one. */
typedef struct Evaluation {
    int32_t visits;
    int32_t winrate;
    int32_t lead; /* 0 without has_lead, here and in the candidates */
    bool has_lead;
    bool has_ownership; /* and dead stones */
    bool has_raw;       /* the last two members */
    uint8_t mended;
    int candidate_count;
    /* Best first. A line starts with its move, and can be played out but for superko. */
    TengenEvaluatedMove candidates[MAX_CANDIDATES];
    int8_t ownership[TENGEN_MAX_POINTS];
    uint8_t dead[TENGEN_MAX_POINTS];
    int8_t raw_ownership[TENGEN_MAX_POINTS]; /* a network's, with no search */
    int32_t raw_lead;
} Evaluation;

/* How an evaluation is wanted. */
typedef struct EvaluationPlan {
    int32_t interval_ms;    /* between partial evaluations; 0: none, unless the search is endless */
    int32_t max_silence_ms; /* after which an endless search counts as hung; 0: 20 s */
    bool wants_ownership;
    const uint8_t *allowed; /* these two as in TengenEvaluationRequest */
    const uint8_t *focus;
} EvaluationPlan;

/* What a plugin's answers about one position are held against. */
typedef struct AskedPosition {
    Board board;
    int colour;
    uint32_t traits;
    bool may_resign;
    uint8_t legal[TENGEN_MAX_POINTS];
    uint8_t allowed[TENGEN_MAX_POINTS];
} AskedPosition;

void asked_position_init(AskedPosition *asked, const TengenPosition *position,
                         const uint8_t *allowed);

/* Whether it is a pass or a legal point. */
bool asked_position_accepts(const AskedPosition *asked, int point, const TengenReporter *reporter);

/* Checks what a plugin sent, and gives it the form that is promised above. */
bool evaluation_check(Evaluation *evaluation, const AskedPosition *asked,
                      const TengenReporter *reporter);

#endif
