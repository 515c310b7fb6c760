#include "analysis.h"

#include "levels.h"

#include <math.h>

/* A line ends where the search has only glanced at its moves. */
enum { MIN_VISITS_IN_LINE = 2 };

/* No true lead comes near this, whatever the komi. */
static const float max_lead = 1e6F;

/* An analysis is to compare moves, so it looks at more of them than play does. */
static const float root_temperature = 1.4F;

SearchPlan analysis_plan(const TengenSearch *asked, const Budget *budget) {
    SearchPlan plan = level_plan(asked, budget);
    plan.temperature = root_temperature;
    return plan;
}

static const Edge *most_visited_reply(const Node *node) {
    const Edge *best = NULL;
    for (int i = 0; node && i < node->edge_count; i++) {
        if (edge_visits(&node->edges[i]) >= (best ? edge_visits(best) + 1 : MIN_VISITS_IN_LINE)) {
            best = &node->edges[i];
        }
    }
    return best;
}

static int32_t winrate_of(Value value) {
    return (int32_t)lroundf(fminf(fmaxf(value.winrate, 0), 1) * TENGEN_CERTAIN);
}

int32_t analysis_lead(Value value) {
    return (int32_t)lroundf(fminf(fmaxf(value.lead, -max_lead), max_lead) * TENGEN_POINT);
}

void analysis_candidate(const Search *search, const Edge *move, TengenCandidate *candidate) {
    const FastBoard *fast = &search->game->fast;
    candidate->point = fast_point(fast, move->cell);
    candidate->visits = edge_visits(move);
    candidate->chance = winrate_of(value_after(search->root, move));
    candidate->lead = analysis_lead(value_after(search->root, move));
    candidate->line_length = 0;
    for (; move && candidate->line_length < TENGEN_LONGEST_LINE;
         move = most_visited_reply(move->child)) {
        candidate->line[candidate->line_length++] = fast_point(fast, move->cell);
    }
}

void analysis_write(const Search *search, TengenAnalysis *analysis) {
    const Edge *moves[FAST_MAX_POINTS + 1];
    int count = search_ranking(search, moves);
    analysis->visits = search->new_visits;
    analysis->chance = winrate_of(value_after(search->root, moves[0]));
    analysis->lead = analysis_lead(value_after(search->root, moves[0]));
    analysis->has_lead = true;
    analysis->candidate_count = 0;
    for (int i = 0; i < count && i < analysis->capacity && (i == 0 || moves[i]->child); i++) {
        analysis_candidate(search, moves[i], analysis->candidates[analysis->candidate_count++]);
    }
}
