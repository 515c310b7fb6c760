/* The plugins that the current profile has added or switched off. */
#ifndef APP_PLUGIN_CHOICES_H
#define APP_PLUGIN_CHOICES_H

#include "host/plugins.h"

/* Games, engines and shells point into a set, so one that is replaced is kept until the app ends.
 */
typedef struct PluginHistory {
    PluginSet *retired;
    int count;
    int capacity;
    Buffer choices; /* those that made the present set */
} PluginHistory;

/* Makes the app's set of plugins follow the settings. False for lack of memory. */
bool plugin_choices_apply(TengenApp *app);

/* Applies them and restores the last game. A plugin that crashes the app in this is switched off at
 * the next start, since the user could never get as far as doing that. */
bool plugin_choices_restore_game(TengenApp *app);

void plugin_history_free(PluginHistory *history);

#endif
