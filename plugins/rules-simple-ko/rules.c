#include "referee/referee.h"

static const char *const NAMES[] = {"Japanese", "Korean", "JP",   "JPN",  "Japan",
                                    "KR",       "Korea",  "日本", "한국", NULL};

static const TengenRulesInfo INFO = {
    .size = sizeof INFO,
    .traits = TENGEN_TRAIT_SIMPLE_KO,
    .min_size = 1,
    .max_size = TENGEN_MAX_SIZE,
    .names = NAMES,
    .scorer = "scorer-territory",
    .komi = 650,
    .compensation = TENGEN_COMPENSATE_NONE,
};

RULES_PLUGIN(INFO, "rules-simple-ko", TR("Japanese and Korean"),
             TR("A ko may not be retaken at once. Suicide is not allowed."))
