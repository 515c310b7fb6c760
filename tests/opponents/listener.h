/* The host's side of tengen/evaluator.h, for boards of up to 9x9. */
#ifndef OPPONENTS_LISTENER_H
#define OPPONENTS_LISTENER_H

#include "opponents/searching.h"
#include "tengen/evaluator.h"

enum { MAX_MOVES = 60, MAX_POINTS = 81 };

/* A host: it keeps the last evaluation, and may stop the search after some. */
typedef struct Listener {
    Seat *seat;
    TengenEvaluationRequest request;
    int stop_after;
    int count;
    int first_visits;
    TengenEvaluation last;
    TengenEvaluatedMove moves[MAX_MOVES];
    int8_t ownership[MAX_POINTS];
    int8_t raw_ownership[MAX_POINTS];
    uint8_t dead[MAX_POINTS];
} Listener;

static inline void keep(void *context, const TengenEvaluation *evaluation) {
    Listener *listener = context;
    size_t area = (size_t)board_area(&listener->seat->table.shape);
    CHECK(listener->count == 0 || evaluation->visits >= listener->last.visits);
    REQUIRE(evaluation->move_count <= listener->request.max_moves);
    if (listener->count++ == 0) {
        listener->first_visits = evaluation->visits;
    }
    listener->last = *evaluation;
    for (int i = 0; i < evaluation->move_count; i++) {
        listener->moves[i] = *evaluation->moves[i];
    }
    if (evaluation->ownership) {
        memcpy(listener->ownership, evaluation->ownership, area);
    }
    if (evaluation->raw_ownership) {
        memcpy(listener->raw_ownership, evaluation->raw_ownership, area);
    }
    if (evaluation->dead) {
        memcpy(listener->dead, evaluation->dead, area);
    }
}

static inline int32_t has_heard_enough(void *context) {
    const Listener *listener = context;
    return listener->count >= listener->stop_after;
}

static inline Listener listener_at(Seat *seat) {
    return (Listener){.seat = seat,
                      .request = {.size = sizeof(TengenEvaluationRequest), .max_moves = MAX_MOVES}};
}

static inline void hear(Listener *listener, int playouts) {
    Seat *seat = listener->seat;
    const TengenEvaluator *evaluator = seat->loaded.plugin->interface_table(TENGEN_EVALUATOR_1);
    TengenSearch search = seat->search;
    search.playouts = playouts;
    if (listener->stop_after) {
        search.context = listener;
        search.should_stop = has_heard_enough;
    }
    listener->count = 0;
    listener->request.context = listener;
    listener->request.publish = keep;
    REQUIRE(evaluator->evaluate(seat->state, &seat->position, &search, &listener->request, NULL));
    REQUIRE(listener->count > 0);
}

#endif
