#include "beginner.h"
#include "kit/report.h"

#include <stdlib.h>
#include <string.h>

struct TengenOpponentState {
    Game game;
};

static const TengenLevel beginner = {
    .size = sizeof(TengenLevel),
    .flags = TENGEN_LEVEL_FALLBACK,
    .id = "beginner",
    .label = TR("Beginner"),
    .description = TR("Knows a few rules of thumb and tries random games, with no plan."),
    .deadline_ms = 680};

static const TengenLevel *const levels[] = {&beginner, NULL};

static TengenOpponentState *create(const TengenOpponentSetup *setup,
                                   const TengenReporter *reporter) {
    (void)setup;
    TengenOpponentState *state = calloc(1, sizeof *state);
    if (!state) {
        report_no_memory(reporter);
    }
    return state;
}

static void destroy(TengenOpponentState *state) { free(state); }

static TengenOk choose(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, TengenAnswer *answer,
                       const TengenReporter *reporter) {
    Budget budget = budget_start(search, 20000, 450);
    if (!game_init(&state->game, position, reporter)) {
        return false;
    }
    beginner_choose(&state->game, &budget, answer);
    return true;
}

static const TengenOpponentInfo info = {.size = sizeof info,
                                        .traits = TENGEN_TRAIT_RECTANGLE,
                                        .min_size = 2,
                                        .max_size = FAST_MAX_SIZE,
                                        .levels = levels};

static const void *interface_table(const char *id) {
    static const TengenOpponent opponent = {&info, create, destroy, choose};
    return strcmp(id, TENGEN_OPPONENT_1) == 0 ? &opponent : NULL;
}

const TengenPlugin *tengen_plugin_entry(void) {
    static const TengenPlugin plugin = {
        .size = sizeof plugin,
        .abi_revision = TENGEN_ABI_REVISION,
        .id = "opponent-montecarlo",
        .name = TR("Monte Carlo"),
        .version = TENGEN_VERSION,
        .description = TR("Chooses its moves by playing many quick games to the end."),
        .interface_table = interface_table};
    return &plugin;
}
