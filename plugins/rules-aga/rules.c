#include "referee/referee.h"

static const char *const NAMES[] = {"AGA", "American", "BGA", "British", "French", NULL};

static const TengenRulesInfo INFO = {
    .size = sizeof INFO,
    .traits = TENGEN_TRAIT_SITUATIONAL_SUPERKO,
    .min_size = 1,
    .max_size = TENGEN_MAX_SIZE,
    .names = NAMES,
    .scorer = "scorer-area",
    .komi = 750,
    .compensation = TENGEN_COMPENSATE_ALL_BUT_ONE,
};

RULES_PLUGIN(INFO, "rules-aga", TR("American (AGA)"),
             TR("No position may return with the same side to move. Suicide is not allowed."))
