#include "referee/referee.h"

static const char *const NAMES[] = {"Chinese",       "CN",   "ZH",       "China",
                                    "Chinese rules", "中国", "中国规则", NULL};

static const TengenRulesInfo INFO = {
    .size = sizeof INFO,
    .traits = 0,
    .min_size = 1,
    .max_size = TENGEN_MAX_SIZE,
    .names = NAMES,
    .scorer = "scorer-area",
    .komi = 750,
    .compensation = TENGEN_COMPENSATE_EACH_STONE,
};

RULES_PLUGIN(INFO, "rules-superko", TR("Chinese"),
             TR("No earlier position of the whole board may return. Suicide is not allowed."))
