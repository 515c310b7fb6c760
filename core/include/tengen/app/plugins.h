/* The plugins that were found. */
#ifndef TENGEN_APP_PLUGINS_H
#define TENGEN_APP_PLUGINS_H

#include "tengen/app/lifetime.h"
#include "tengen/format.h"
#include "tengen/opponent.h"
#include "tengen/rules.h"
#include "tengen/scorer.h"

/* No text is NULL. Names, labels and descriptions are English: pass them to tengen_app_text. */
typedef struct TengenPluginEntry {
    const char *path;
    const char *problem; /* why it is not in use, translated; "" if it is */
    const char *id;
    const char *name;
    const char *version;
    const char *description;
    const char *const *interfaces; /* ends with NULL */
    /* Each is NULL unless the plugin is in use and of that kind. */
    const TengenRulesInfo *rules;
    const TengenScorerInfo *scorer;
    const TengenOpponentInfo *opponent;
    const TengenFormatInfo *format;
    int32_t writes; /* 1 for a format that can be saved */
} TengenPluginEntry;

/* From 0; NULL past the last. Entries last as long as the app. */
const TengenPluginEntry *tengen_app_plugin(TengenApp *app, int32_t index);

#endif
