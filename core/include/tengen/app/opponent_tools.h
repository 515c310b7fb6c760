/* The commands of tengen-cli for those who build opponents. Ctrl+C ends each of them in order. */
#ifndef TENGEN_APP_OPPONENT_TOOLS_H
#define TENGEN_APP_OPPONENT_TOOLS_H

#include "tengen/app/arena.h"

/* It fails, after its report, if it was interrupted or if games failed and none counts. */
TengenOk tengen_tools_match(TengenTools *tools, const TengenMatchPlan *plan, int32_t json);

typedef struct TengenDatasetPlan {
    uint32_t size;
    int32_t input_count;
    const char *const *inputs; /* records, and folders of them */
    const char *folder;        /* for train.jsonl and test.jsonl */
    int32_t test_percent;      /* of the games */
    int32_t loser_percent;     /* of a loser's moves, to keep */
    int32_t quiet_percent;     /* of the moves that are not tactical, to keep */
    int32_t memory_mb;         /* for finding duplicates */
    uint64_t seed;
} TengenDatasetPlan;

TengenOk tengen_tools_dataset(TengenTools *tools, const TengenDatasetPlan *plan, int32_t json);

/* `rounds` sets the length of each test; see docs/arena.md. */
TengenOk tengen_tools_probe(TengenTools *tools, const TengenEngineChoice *choice,
                            int32_t board_size, int32_t rounds, int32_t json);

#endif
