/* The scorer interface: counts a position whose dead stones are agreed.
 * It runs in the app's process. */
#ifndef TENGEN_SCORER_H
#define TENGEN_SCORER_H

#include "tengen/go.h"
#include "tengen/plugin.h"

#define TENGEN_SCORER_1 "tengen.scorer/1"

/* The points that groups in seki surround are territory, as on some servers. */
enum { TENGEN_COUNT_POINTS_IN_SEKI = 1 << 0 };

typedef struct TengenCountInput {
    uint32_t size;
    int32_t width;
    int32_t height;
    int32_t komi;
    int32_t compensation;   /* for White, against handicap stones, if stones are counted */
    int32_t black_captures; /* White stones that Black took during play */
    int32_t white_captures;
    const uint8_t *stones;
    const uint8_t *dead; /* width * height bytes, 1 on each dead stone */
    uint64_t flags;
} TengenCountInput;

/* The host makes it and owns `owners`; the plugin fills it in. */
typedef struct TengenCount {
    uint32_t size;
    int32_t black_score;
    int32_t white_score; /* komi and compensation included */
    /* width * height bytes: the colour for which each empty point or dead stone's point counts.
     * TENGEN_EMPTY on neutral points and under living stones. */
    uint8_t *owners;
} TengenCount;

typedef struct TengenScorerInfo {
    uint32_t size;
    uint32_t traits;
    int32_t komi; /* the usual komi */
} TengenScorerInfo;

typedef struct TengenScorer {
    const TengenScorerInfo *info; /* static */

    /* Counts, and reports each sum as a TENGEN_NOTE_INFO note, in reading order, so that the scores
     * can be checked by hand. The host adds the result. Any thread. */
    TengenOk (*count)(const TengenCountInput *input, TengenCount *count,
                      const TengenReporter *reporter);
} TengenScorer;

#endif
