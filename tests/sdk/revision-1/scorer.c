/* Stone scoring: only living stones count. */
#include "tengen/scorer.h"
#include "entry.h"

#include <string.h>

static TengenOk count(const TengenCountInput *input, TengenCount *result,
                      const TengenReporter *reporter) {
    int32_t scores[3] = {0};
    for (int point = 0; point < input->width * input->height; point++) {
        scores[input->stones[point]] += input->dead[point] ? 0 : TENGEN_POINT;
    }
    result->black_score = scores[TENGEN_BLACK];
    result->white_score = scores[TENGEN_WHITE] + input->komi + input->compensation;
    tell(reporter, TENGEN_NOTE_INFO, "Only %1 count.", "stones");
    return 1;
}

static const void *interface_table(const char *id) {
    static const TengenScorerInfo info = {sizeof info, 0, 50};
    static const TengenScorer scorer = {&info, count};
    return strcmp(id, TENGEN_SCORER_1) == 0 ? &scorer : NULL;
}

FROZEN_PLUGIN("frozen-scorer")
