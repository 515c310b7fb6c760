#include "live_analysis.h"

#include "analysis.h"
#include "estimate.h"

#include <math.h>
#include <stdlib.h>

enum { VISITS_TO_FIRST_REPORT = 4 };

typedef struct LiveAnalysis {
    Search *search;
    const TengenEvaluationRequest *request;
    Budget budget;
    bool has_estimate;
    bool is_over;          /* playouts made the estimate, and know better than the search */
    OwnershipMap estimate; /* the estimator's */
    OwnershipMap searched;
    int8_t raw_ownership[FAST_MAX_POINTS];
    TengenEvaluatedMove moves[FAST_MAX_POINTS + 1];
    const TengenEvaluatedMove *move_list[FAST_MAX_POINTS + 1];
} LiveAnalysis;

static int list_moves(LiveAnalysis *live, const Edge *const *ranking, int count) {
    float policy[FAST_MAX_POINTS + 1];
    const FastBoard *fast = &live->search->game->fast;
    evaluation_policy(&live->search->evaluation, live->search->game, policy);
    int listed = 0;
    for (; listed < count && listed < live->request->max_moves &&
           (listed == 0 || ranking[listed]->child);
         listed++) {
        TengenCandidate found;
        analysis_candidate(live->search, ranking[listed], &found);
        float prior = policy[found.point < 0 ? fast->width * fast->height : found.point];
        TengenEvaluatedMove *move = &live->moves[listed];
        *move = (TengenEvaluatedMove){.size = sizeof *move,
                                      .point = found.point,
                                      .visits = found.visits,
                                      .winrate = found.chance,
                                      .lead = found.lead,
                                      .prior = (int32_t)lroundf(prior * TENGEN_CERTAIN),
                                      .line_length = found.line_length};
        memcpy(move->line, found.line, (size_t)found.line_length * sizeof *found.line);
        live->move_list[listed] = move;
    }
    return listed;
}

static void add_raw_figures(LiveAnalysis *live, TengenEvaluation *evaluation) {
    const Evaluation *raw = &live->search->evaluation;
    const Game *game = live->search->game;
    float scale = (float)(colour_sign(game->fast.to_move) * TENGEN_SURELY_BLACK);
    for (int point = 0; point < board_area(&game->board); point++) {
        live->raw_ownership[point] = (int8_t)lroundf(scale * raw->output.ownership[point]);
    }
    evaluation->raw_ownership = live->raw_ownership;
    evaluation->raw_lead = analysis_lead(raw->value);
}

static void publish(LiveAnalysis *live) {
    const Edge *ranking[FAST_MAX_POINTS + 1];
    TengenCandidate best;
    int count = search_ranking(live->search, ranking);
    analysis_candidate(live->search, ranking[0], &best);
    TengenEvaluation evaluation = {.size = sizeof evaluation,
                                   .visits = live->search->root->visits,
                                   .winrate = best.chance,
                                   .lead = best.lead,
                                   .has_lead = true,
                                   .move_count = list_moves(live, ranking, count),
                                   .moves = live->move_list};
    if (live->request->wants_ownership) {
        search_ownership(live->search, &live->searched);
        evaluation.ownership = live->is_over ? live->estimate.ownership : live->searched.ownership;
        evaluation.dead = live->has_estimate ? live->estimate.dead : NULL;
    }
    if (!live->is_over) {
        add_raw_figures(live, &evaluation);
    }
    live->request->publish(live->request->context, &evaluation);
}

/* With the estimator's own limits, so that the two agree, but in at most half of the time. */
static void estimate(LiveAnalysis *live, const Patterns *patterns) {
    const TengenSearch *asked = live->budget.search;
    TengenSearch own = {.size = sizeof own,
                        .clock_ms = (int32_t)((live->budget.length_us + 1999) / 2000),
                        .seed = asked->seed,
                        .context = asked->context,
                        .should_stop = asked->should_stop};
    if (!budget_is_stopped(&live->budget)) {
        bool is_over = estimate_ownership(live->search->networks[0], live->search->game, patterns,
                                          &own, &live->estimate);
        live->has_estimate = !budget_is_stopped(&live->budget);
        live->is_over = live->has_estimate && is_over;
    }
}

static int visits_left(const LiveAnalysis *live) {
    return live->budget.playouts - live->search->root->visits;
}

/* A host that names a few points wants to hear of each, however unlikely the policy finds it. */
static void visit_each_move(LiveAnalysis *live) {
    const Node *root = live->search->root;
    for (int i = 0; i < root->edge_count && visits_left(live) > 0; i++) {
        if (!root->edges[i].child && root->edges[i].cell != FAST_PASS) {
            search_run(live->search, &live->budget, 1, root->edges[i].cell);
        }
    }
}

/* Returns whether there is more to do. */
static bool search_for_an_interval(LiveAnalysis *live) {
    Budget slice = budget_slice(&live->budget, live->request->interval_ms);
    return search_run(live->search, &slice, visits_left(live), ANY_MOVE) && visits_left(live) > 0 &&
           !budget_is_late(&live->budget);
}

static void run(LiveAnalysis *live, const Patterns *patterns) {
    const TengenEvaluationRequest *request = live->request;
    if (request->allowed && live->search->root->edge_count - 1 <= request->max_moves) {
        visit_each_move(live);
    }
    int first =
        visits_left(live) < VISITS_TO_FIRST_REPORT ? visits_left(live) : VISITS_TO_FIRST_REPORT;
    search_run(live->search, &live->budget, first, ANY_MOVE);
    if (request->interval_ms > 0) {
        publish(live);
    }
    if (request->wants_ownership) {
        estimate(live, patterns);
    }
    bool goes_on = true;
    while (goes_on) {
        goes_on = search_for_an_interval(live);
        publish(live);
    }
}

bool live_analysis_run(Search *search, const Game *game, const Patterns *patterns,
                       const TengenSearch *asked, const TengenEvaluationRequest *request) {
    LiveAnalysis *live = calloc(1, sizeof *live);
    if (!live) {
        return false;
    }
    live->search = search;
    live->request = request;
    live->budget = budget_start(asked, 0, 0);
    SearchPlan plan = analysis_plan(asked, &live->budget);
    plan.reuse = REUSE_IN_ANALYSIS;
    plan.allowed = request->allowed;
    bool began = search_begin(search, game, plan);
    if (began) {
        run(live, patterns);
    }
    free(live);
    return began;
}
