#include "referee/referee.h"

static const char *const NAMES[] = {"Capture Go", "Capture",       "Atari Go",
                                    "AtariGo",    "First Capture", NULL};

static const TengenRulesInfo INFO = {
    .size = sizeof INFO,
    .traits = TENGEN_TRAIT_FIRST_CAPTURE,
    .min_size = 1,
    .max_size = TENGEN_MAX_SIZE,
    .names = NAMES,
    .scorer = "scorer-area",
    .komi = 0,
    .compensation = TENGEN_COMPENSATE_NONE,
};

RULES_PLUGIN(INFO, "rules-capture", TR("Capture Go"),
             TR("The first capture wins. A good first lesson."))
