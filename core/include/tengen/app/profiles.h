/* The people who share this computer. Each has their own settings, opponent, game in progress,
 * results and rank. A profile is named by its id. */
#ifndef TENGEN_APP_PROFILES_H
#define TENGEN_APP_PROFILES_H

#include "tengen/app/lifetime.h"

enum { TENGEN_LONGEST_PROFILE_NAME = 40 /* characters */ };

typedef struct TengenProfile {
    int64_t id;
    const char *name;
    int32_t is_current;
    int32_t wins; /* against the computer */
    int32_t losses;
    int32_t draws;
    int32_t points;       /* at this rank */
    int32_t threshold;    /* the points, plus or minus, at which it is left */
    const char *rank;     /* "18 kyu" */
    const char *results;  /* "3 wins, 1 loss, 0 draws" */
    const char *progress; /* how far it is to the next rank, and to the one below */
} TengenProfile;

/* Oldest first, from 0; NULL past the last. There are none if the library cannot be opened. */
const TengenProfile *tengen_app_profile(TengenApp *app, int32_t index);

/* What the ranks mean, and how they are won. */
const char *tengen_app_rank_help(TengenApp *app);

/* Adds a profile and switches to it. */
TengenOk tengen_app_add_profile(TengenApp *app, const char *name);
TengenOk tengen_app_switch_profile(TengenApp *app, int64_t id);
TengenOk tengen_app_rename_profile(TengenApp *app, int64_t id, const char *name);

/* Its games stay in the library. The current profile cannot be removed. */
TengenOk tengen_app_remove_profile(TengenApp *app, int64_t id);

#endif
