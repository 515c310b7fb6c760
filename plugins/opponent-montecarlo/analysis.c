#include "analysis.h"

#include <math.h>

/* A line ends where its moves have had too few playouts to mean anything. */
enum { FEWEST_VISITS_IN_LINE = 4 };

static const Node *most_visited_reply(const Tree *tree, const Node *node) {
    const Node *children = tree_children(tree, node);
    const Node *best = NULL;
    for (int i = 0; children && i < node->child_count; i++) {
        if (node_visits(&children[i]) >= (best ? node_visits(best) + 1 : FEWEST_VISITS_IN_LINE)) {
            best = &children[i];
        }
    }
    return best;
}

static int32_t chance_of(const Outcomes *outcomes) {
    return (int32_t)lround(outcomes_chance(outcomes, TENGEN_BLACK) * TENGEN_CERTAIN);
}

static int32_t lead_of(const Search *search, const Outcomes *outcomes) {
    return search->field.game->first_capture
               ? 0
               : (int32_t)lround(outcomes_lead(outcomes, TENGEN_BLACK) * TENGEN_POINT);
}

static void describe(const Search *search, const Node *move, TengenCandidate *candidate) {
    const FastBoard *fast = &search->field.game->fast;
    const Outcomes *outcomes = &search->findings.by_first_move[move->cell];
    candidate->point = fast_point(fast, move->cell);
    candidate->visits = node_visits(move);
    candidate->chance = chance_of(outcomes);
    candidate->lead = lead_of(search, outcomes);
    candidate->line_length = 0;
    for (; move && candidate->line_length < TENGEN_LONGEST_LINE;
         move = most_visited_reply(&search->field.tree, move)) {
        candidate->line[candidate->line_length++] = fast_point(fast, move->cell);
    }
}

void analysis_write(const Search *search, TengenAnalysis *analysis) {
    const Node *moves[FAST_MAX_POINTS + 1];
    int count = search_ranking(search, moves);
    const Outcomes *best = &search->findings.by_first_move[moves[0]->cell];
    analysis->visits = search->findings.playouts;
    analysis->chance = chance_of(best);
    analysis->lead = lead_of(search, best);
    analysis->has_lead = !search->field.game->first_capture;
    analysis->candidate_count = 0;
    for (int i = 0; i < count && i < analysis->capacity && node_visits(moves[i]) > 0; i++) {
        describe(search, moves[i], analysis->candidates[analysis->candidate_count++]);
    }
}
