/* Asks the engine about one position after another: twice through the game, then the comparisons.
 */
#include "review/search.h"

#include "kit/random.h"
#include "review/players.h"

/* For the look at each move. The time is the limit for a network, and the playouts for an engine
 * that is much quicker. */
enum { LOOK_PLAYOUTS = 1500, LOOK_MS = 30, SMALL_BOARD_LOOK_MS = 25, SMALL_BOARD = 9 * 9 };

/* So that a review which the cache answers does not hold up the window. */
enum { MAX_ANSWERS_A_POLL = 16 };

static int32_t scaled(int32_t limit, const Review *review) {
    static const int percents[] = {
        [STEP_GRAPH] = 35, [STEP_LOOK] = 100, [STEP_CHECK] = 250, [STEP_EXPLAIN] = 600};
    int64_t more = ((int64_t)limit * percents[review->step] << 2 * review->plan.depth) + 99;
    return more / 100 < INT32_MAX ? (int32_t)(more / 100) : INT32_MAX;
}

/* A record's next move tells whose turn it was better than its last one does. */
static int asked_colour(const Review *review) {
    const ReviewSearch *search = review->search;
    if (review->step > STEP_LOOK) {
        int mover = review->moments[search->comparison.moment].move.colour;
        return search->comparison.seeks_better ? mover : other_colour(mover);
    }
    return search->next + 1 < review->moment_count ? review->moments[search->next + 1].move.colour
                                                   : replay_now(game_viewed(review->copy))->to_move;
}

static bool ask(Review *review, AnalysisService *service, const Plugin *engine) {
    const Replay *replay = game_viewed(review->copy);
    TengenSearch limits = review->plan.search;
    limits.seed = mix_bits(limits.seed + (uint64_t)review->search->answers);
    if (limits.playouts == 0 && limits.time_ms == 0) {
        limits.playouts = LOOK_PLAYOUTS;
        limits.time_ms = board_area(&replay->board) > SMALL_BOARD ? LOOK_MS : SMALL_BOARD_LOOK_MS;
    }
    limits.playouts = scaled(limits.playouts, review);
    limits.time_ms = scaled(limits.time_ms, review);
    review->search->query = analysis_ask(
        service, &(QueryPlan){.kind = QUERY_EVALUATION,
                              .priority = PRIORITY_BACKGROUND,
                              .engine = engine,
                              .game = review->copy,
                              .replay = replay,
                              .to_move = asked_colour(review),
                              .komi_shift = review->search->comparison.komi_shift,
                              .search = limits,
                              .wants_ownership = review->step == STEP_EXPLAIN && review->has_lead &&
                                                 !review->search->comparison.seeks_better});
    return review->search->query != NULL;
}

bool moment_show(Moment *moment, const Evaluation *evaluation) {
    if (evaluation->visits < moment->visits) {
        return false;
    }
    moment->is_known = true;
    moment->visits = evaluation->visits;
    moment->outlook = outlook_of(evaluation);
    moment->best = best_move(evaluation);
    return true;
}

void review_refresh(Review *review, int moment, const Evaluation *evaluation) {
    if (moment >= 0 && moment < review->moment_count &&
        moment_show(&review->moments[moment], evaluation)) {
        review->has_lead |= evaluation->has_lead;
    }
}

static void note_priors(MoveNotes *notes, int played, const Evaluation *evaluation) {
    notes->natural = TENGEN_NO_POINT;
    notes->prior = 0;
    int32_t highest = 0;
    for (int i = 0; i < evaluation->candidate_count; i++) {
        const TengenEvaluatedMove *move = &evaluation->candidates[i];
        notes->prior = move->point == played ? move->prior : notes->prior;
        if (move->prior > highest) {
            highest = move->prior;
            notes->natural = move->point;
            notes->natural_lead = move->lead;
        }
    }
}

static void take_look(Review *review, const Evaluation *evaluation) {
    ReviewSearch *search = review->search;
    int at = search->next++;
    review_refresh(review, at, evaluation);
    if (review->step == STEP_GRAPH) {
        loss_note_raw(review, at, evaluation);
    }
    if (at > 0) {
        loss_note_drop(review, at);
    }
    if (search->next < review->moment_count) {
        note_priors(&search->notes[at + 1], review->moments[at + 1].move.point, evaluation);
        return;
    }
    search->next = 0;
    if (++review->step == STEP_CHECK) {
        comparison_begin_next(review);
    }
}

static bool take(Review *review, const Evaluation *evaluation) {
    review->search->answers++;
    review->revision++;
    if (review->step > STEP_LOOK) {
        return comparison_take(review, evaluation);
    }
    take_look(review, evaluation);
    return true;
}

static void drop_query(ReviewSearch *search) {
    query_destroy(search->query);
    search->query = NULL;
}

void review_stop(Review *review) {
    if (review->search) {
        drop_query(review->search);
        players_stop(review->search);
    }
}

/* Positions in which the rules have named a winner need no engine. */
static bool ask_next(Review *review, AnalysisService *service, const Plugin *engine) {
    if (!review->search) {
        review->search =
            calloc(1, sizeof *review->search + (size_t)review->moment_count * sizeof(MoveNotes));
    }
    while (review->search && review->step != STEP_DONE && !review->search->query) {
        if (!(review->step > STEP_LOOK
                  ? comparison_view(review)
                  : game_view(review->copy, review->moments[review->search->next].copy_node))) {
            return false;
        }
        int winner = review->copy->rules->winner(game_viewed(review->copy)->state);
        Evaluation known = {.visits = INT32_MAX,
                            .winrate = winner == TENGEN_BLACK ? TENGEN_CERTAIN : 0};
        if (!(winner ? take(review, &known) : ask(review, service, engine))) {
            return false;
        }
    }
    return review->search != NULL;
}

QueryStatus review_poll(Review *review, AnalysisService *service, const Plugin *engine,
                        const TengenReporter *reporter) {
    for (int taken = 0; ask_next(review, service, engine); taken++) {
        if (review->step == STEP_DONE) {
            return QUERY_DONE;
        }
        /* The ranks are told beside the first graph, and are needed to choose the mistakes. */
        if (players_poll(review, service) && review->step > STEP_GRAPH) {
            return QUERY_WAITING;
        }
        const Query *query = review->search->query;
        QueryStatus status = query_status(query);
        if (query_is_open(query) || taken == MAX_ANSWERS_A_POLL) {
            return status == QUERY_STARTING ? status : QUERY_WAITING;
        }
        query_report(query, reporter);
        bool has_memory = status == QUERY_FAILED || take(review, query_evaluation(query));
        drop_query(review->search);
        if (status == QUERY_FAILED) {
            return status;
        }
        if (!has_memory) {
            break;
        }
    }
    report_no_memory(reporter);
    return QUERY_FAILED;
}

int review_percent(const Review *review) {
    static const int starts[] = {0, 8, 28, 78, 100};
    const ReviewSearch *search = review->search;
    if (!search || review->step == STEP_DONE) {
        return starts[review->step];
    }
    bool explains = review->step == STEP_EXPLAIN;
    int done =
        explains ? search->explained[TENGEN_BLACK] + search->explained[TENGEN_WHITE] : search->next;
    int all = explains ? done + 4 : review->moment_count;
    return starts[review->step] + (starts[review->step + 1] - starts[review->step]) * done / all;
}
