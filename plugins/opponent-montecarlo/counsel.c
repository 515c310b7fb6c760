#include "counsel.h"

#include "common-opponent/manners.h"

#include <stdlib.h>

enum { COMPARING_PLAYOUTS = 250 };

typedef struct Inquiry {
    Search *search;
    const Budget *budget;
} Inquiry;

static Prospect prospect_of(void *context, int cell, bool closely) {
    const Inquiry *inquiry = context;
    const Outcomes *outcomes = &inquiry->search->findings.by_first_move[cell];
    int colour = inquiry->search->field.game->fast.to_move;
    if (closely && outcomes->games < COMPARING_PLAYOUTS) {
        Budget more =
            budget_of_playouts(inquiry->budget, COMPARING_PLAYOUTS - (int)outcomes->games);
        search_run(inquiry->search, &more, cell);
    }
    return (Prospect){outcomes_chance(outcomes, colour), outcomes_lead(outcomes, colour),
                      2 * outcomes->games >= COMPARING_PLAYOUTS};
}

static void find_liking(void *context, int *liking) {
    const Search *search = ((const Inquiry *)context)->search;
    const Node *moves[FAST_MAX_POINTS + 1];
    int count = search_ranking(search, moves);
    for (int i = 0; i < count; i++) {
        if (moves[i]->cell != FAST_PASS) {
            liking[fast_point(&search->field.game->fast, moves[i]->cell)] =
                node_visits(moves[i]) + count - i;
        }
    }
}

void counsel_answer(Search *search, const Budget *budget, int best, int wanted,
                    TengenAnswer *answer) {
    const Findings *findings = &search->findings;
    Counsel counsel = {.game = search->field.game,
                       .context = &(Inquiry){search, budget},
                       .prospect = prospect_of,
                       .liking = find_liking,
                       .shapes = search->field.shapes,
                       .budget = budget,
                       .best = best,
                       .wanted = wanted,
                       .may_be_settled = 2 * abs(findings->ownership[wanted]) >= findings->playouts,
                       .needs_guard = true,
                       .keeps_hoping = search->field.extra_komi != 0};
    manners_answer(&counsel, answer);
}
