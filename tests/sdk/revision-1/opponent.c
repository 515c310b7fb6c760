/* Takes the last legal point, counts its moves in the memo, and offers the optional interfaces. */
#include "entry.h"
#include "tengen/analyst.h"
#include "tengen/estimator.h"
#include "tengen/notebook.h"

#include <stdlib.h>
#include <string.h>

struct TengenOpponentState {
    int is_loud;
};

static TengenOpponentState *create(const TengenOpponentSetup *setup,
                                   const TengenReporter *reporter) {
    (void)reporter;
    TengenOpponentState *state = malloc(sizeof *state);
    if (state) {
        state->is_loud = strcmp(setup->settings[0].value, "loud") == 0;
    }
    return state;
}

static void destroy(TengenOpponentState *state) { free(state); }

static int last_legal(const TengenPosition *position) {
    int point = position->width * position->height - 1;
    while (point != TENGEN_PASS && (!position->legal[point] || position->passes > 0)) {
        point--;
    }
    return point;
}

static TengenOk choose(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, TengenAnswer *answer,
                       const TengenReporter *reporter) {
    answer->point = search->should_stop(search->context) ? TENGEN_PASS : last_legal(position);
    size_t length = strlen(position->memo);
    if (length + 1 < answer->memo_capacity) {
        memcpy(answer->memo + length, "|", 2);
    }
    if (state->is_loud) {
        tell(reporter, TENGEN_NOTE_WARNING, "Moves so far: %1.", answer->memo);
    }
    return 1;
}

static TengenOk estimate(TengenOpponentState *state, const TengenPosition *position,
                         const TengenSearch *search, TengenEstimate *result,
                         const TengenReporter *reporter) {
    (void)state, (void)search, (void)reporter;
    for (int point = 0; point < position->width * position->height; point++) {
        result->ownership[point] = TENGEN_SURELY_WHITE;
        result->dead[point] = position->stones[point] == TENGEN_BLACK;
    }
    return 1;
}

static TengenOk analyse(TengenOpponentState *state, const TengenPosition *position,
                        const TengenSearch *search, TengenAnalysis *analysis,
                        const TengenReporter *reporter) {
    (void)state, (void)search, (void)reporter;
    analysis->chance = TENGEN_CERTAIN / 2;
    if (analysis->capacity > 0) {
        analysis->candidates[analysis->candidate_count++]->point = last_legal(position);
    }
    return 1;
}

static TengenOk tell_folder(const char *data_folder, const TengenReporter *reporter) {
    tell(reporter, TENGEN_NOTE_INFO, "Nothing is in %1.", data_folder);
    return 1;
}

static const void *interface_table(const char *id) {
    static const TengenLevel level = {sizeof level, 0, 5000, "only", "Only", "Its one level."};
    static const TengenLevel *const levels[] = {&level, NULL};
    static const TengenChoice quiet = {sizeof quiet, "quiet", "Quiet"};
    static const TengenChoice loud = {sizeof loud, "loud", "Loud"};
    static const TengenChoice *const voices[] = {&quiet, &loud, NULL};
    static const TengenOption voice = {
        sizeof voice, TENGEN_OPTION_CHOICE, "voice", "Voice", NULL, "quiet", 0, 0, voices};
    static const TengenOption *const options[] = {&voice, NULL};
    static const TengenOpponentInfo info = {sizeof info, 0, 2, 19, levels, options};
    static const TengenOpponent opponent = {&info, create, destroy, choose};
    static const TengenEstimator estimator = {estimate};
    static const TengenAnalyst analyst = {analyse};
    static const TengenNotebook notebook = {tell_folder, tell_folder};
    static const struct {
        const char *id;
        const void *table;
    } offers[] = {{TENGEN_OPPONENT_1, &opponent},
                  {TENGEN_ESTIMATOR_1, &estimator},
                  {TENGEN_ANALYST_1, &analyst},
                  {TENGEN_NOTEBOOK_1, &notebook},
                  {NULL, NULL}};
    int i = 0;
    while (offers[i].id && strcmp(offers[i].id, id) != 0) {
        i++;
    }
    return offers[i].table;
}

FROZEN_PLUGIN("frozen-opponent")
