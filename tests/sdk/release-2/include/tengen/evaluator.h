/* An opponent's optional interface for live analysis: it searches a position, and publishes its
 * opinion again and again as that improves. A host that finds none uses tengen/analyst.h.
 * It runs in the opponent's process, on the opponent's state and thread. */
#ifndef TENGEN_EVALUATOR_H
#define TENGEN_EVALUATOR_H

#include "tengen/analyst.h"
#include "tengen/estimator.h"

#define TENGEN_EVALUATOR_1 "tengen.evaluator/1"

/* Win rates and leads are Black's, on the scales of tengen/analyst.h. */
typedef struct TengenEvaluatedMove {
    uint32_t size;
    int32_t point; /* a legal point or TENGEN_PASS */
    int32_t visits;
    int32_t winrate; /* after this move */
    int32_t lead;
    int32_t prior; /* its share of the policy, from 0 to TENGEN_CERTAIN; 0 if there is none */
    int32_t line_length;
    int32_t line[TENGEN_LONGEST_LINE]; /* the expected play: `point`, then the sides in turn */
} TengenEvaluatedMove;

/* The plugin makes it, and owns all that it points to. */
typedef struct TengenEvaluation {
    uint32_t size;
    int32_t visits; /* or playouts: all the work behind the figures; it never falls in a search */
    int32_t winrate;
    int32_t lead;
    int32_t has_lead; /* 0 if no lead is known or has a meaning, as when the first capture wins */
    int32_t move_count;
    const TengenEvaluatedMove *const *moves; /* best first */
    /* Each is NULL if it is unknown, or width * height bytes as in tengen/estimator.h. */
    const int8_t *ownership;
    const uint8_t *dead;
    /* What a network gives this very position with no search, which a review weighs against the
     * search's figures. Both are unknown if the second is NULL. */
    int32_t raw_lead;
    const int8_t *raw_ownership;
} TengenEvaluation;

/* What the host wants, and where it goes. */
typedef struct TengenEvaluationRequest {
    uint32_t size;
    int32_t max_moves;       /* the host ignores any beyond these; may be 0 */
    int32_t interval_ms;     /* between publications; 0: only the last is wanted */
    int32_t wants_ownership; /* 0 or 1 */
    /* NULL, or width * height bytes with 1 on the points that the first move may take. A pass is
     * always allowed. */
    const uint8_t *allowed;
    void *context;
    /* The host copies the evaluation. Call it only from the thread that the host called. */
    void (*publish)(void *context, const TengenEvaluation *evaluation);
    /* NULL, or width * height bytes: the host asks about one fight, and this is what each point is
     * worth in it, in hundredths. All moves then stay on `allowed`, a lead is the weighted sum of
     * the ownership, and win rates mean nothing. A plugin may ignore it and answer as usual. An
     * older host lacks it: see TENGEN_HAS. */
    const uint8_t *focus;
} TengenEvaluationRequest;

typedef struct TengenEvaluator {
    /* Searches until a limit of `search` is reached or `should_stop` says so. With neither
     * `playouts` nor `time_ms` there is no limit but its own memory, and the level is ignored.
     * Unless the interval is 0, it publishes as soon as it has any figures, and then at about that
     * interval. To succeed it must publish at least once, and the last is its final opinion. */
    TengenOk (*evaluate)(TengenOpponentState *state, const TengenPosition *position,
                         const TengenSearch *search, const TengenEvaluationRequest *request,
                         const TengenReporter *reporter);
} TengenEvaluator;

#endif
