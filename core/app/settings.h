/* Settings, kept in memory so that they still work when the library does not. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "host/engine.h"
#include "tengen/app/lifetime.h"

typedef struct Setting {
    char *key;
    char *value;
} Setting;

typedef struct Settings {
    Setting *items;
    int count;
    int capacity;
} Settings;

/* Replaces them with the library's. */
void settings_load(TengenApp *app);
void settings_free(Settings *settings);

/* Any key's stored value, or `usual`. */
const char *setting_or(const TengenApp *app, const char *key, const char *usual);
int32_t setting_number(const TengenApp *app, const char *key, int32_t usual);

/* Unchecked. It fails only for lack of memory; the library's trouble is told apart. */
bool setting_put(TengenApp *app, const char *key, const char *value);

/* For the keys of tengen/app/settings.h. */
bool setting_is(TengenApp *app, const char *key, const char *value);
static inline bool setting_is_on(TengenApp *app, const char *key) {
    return setting_is(app, key, "true");
}

/* An opponent with the options that the user gave it. NULL after a report. */
Engine *settings_create_engine(TengenApp *app, const Plugin *opponent,
                               const TengenReporter *reporter);

#endif
