#include "app/app_state.h"

#include "app/status.h"
#include "game/question.h"
#include "host/check/check.h"
#include "os/paths.h"
#include "store/profiles.h"

#include <stdlib.h>

/* Each holds a line for each plugin. */
#define ADDED_KEY "plugins.added"
#define OFF_KEY "plugins.off"
#define SUSPECTS_KEY "plugins.starting"

static bool read_list(const TengenApp *app, const char *key, PathList *list) {
    bool read = true;
    for (const char *rest = setting_or(app, key, ""); read && *rest;) {
        size_t length = strcspn(rest, "\n");
        Buffer line = {0};
        buffer_add(&line, rest, length);
        read = length == 0 || path_list_add(list, buffer_take(&line));
        buffer_free(&line);
        rest += length + (rest[length] == '\n');
    }
    return read;
}

static bool set_listed(TengenApp *app, const char *key, const char *item, bool listed) {
    PathList list = {0};
    Buffer lines = {0};
    bool read = read_list(app, key, &list);
    for (int i = 0; i < list.count; i++) {
        if (!text_equal(list.paths[i], item)) {
            buffer_add_item(&lines, "\n", list.paths[i]);
        }
    }
    if (listed) {
        buffer_add_item(&lines, "\n", item);
    }
    bool set =
        app_allocated(app, read && !lines.failed) && setting_put(app, key, buffer_text(&lines));
    path_list_free(&list);
    buffer_free(&lines);
    return set;
}

static bool scan_afresh(TengenApp *app) {
    PluginHistory *history = &app->plugin_history;
    const PluginSet *old = &app->plugins;
    PluginSet set = {.worker = old->worker,
                     .bundled_folder = old->bundled_folder,
                     .data_folder = old->data_folder,
                     .profile = old->profile};
    PluginChoices choices = {0};
    bool scanned = ARRAY_RESERVE(history->retired, history->capacity, history->count + 1) &&
                   read_list(app, ADDED_KEY, &choices.added) &&
                   read_list(app, OFF_KEY, &choices.switched_off) &&
                   plugins_scan(&set, &choices, &app->wording);
    path_list_free(&choices.added);
    path_list_free(&choices.switched_off);
    if (!scanned) {
        plugins_free(&set);
        return false;
    }
    history->retired[history->count++] = *old;
    app->plugins = set;
    computer_forget(&app->computer); /* its opponent may have gone, or come back */
    return true;
}

bool plugin_choices_apply(TengenApp *app) {
    Buffer *applied = &app->plugin_history.choices;
    Buffer wanted = {0};
    WORDING_ADD(NULL, &wanted, "%1\n\n%2", setting_or(app, ADDED_KEY, ""),
                setting_or(app, OFF_KEY, ""));
    bool done =
        !wanted.failed && (text_equal(wanted.bytes, buffer_text(applied)) || scan_afresh(app));
    if (done) {
        buffer_free(applied);
        *applied = wanted;
    } else {
        buffer_free(&wanted);
    }
    return app_allocated(app, done);
}

static bool switch_off_suspects(TengenApp *app) {
    PathList suspects = {0};
    bool done = app_allocated(app, read_list(app, SUSPECTS_KEY, &suspects));
    for (int i = 0; done && i < suspects.count; i++) {
        done = set_listed(app, OFF_KEY, suspects.paths[i], true);
        APP_SAY(
            app, TENGEN_MESSAGE_WARNING,
            TR("Tengen did not finish starting last time, so the plugin %1 has been switched off."),
            suspects.paths[i]);
    }
    path_list_free(&suspects);
    return done;
}

/* Nothing is written for a profile that has no such plugin. */
static bool note_suspects(TengenApp *app, bool starting) {
    Buffer lines = {0};
    for (int i = 0; starting && i < app->plugins.count; i++) {
        const Plugin *plugin = app->plugins.items[i];
        if (plugin->loaded.library && plugin->entry.origin != TENGEN_PLUGIN_BUNDLED) {
            buffer_add_item(&lines, "\n", plugin_key(&plugin->entry));
        }
    }
    bool noted = text_equal(setting_or(app, SUSPECTS_KEY, ""), buffer_text(&lines)) ||
                 setting_put(app, SUSPECTS_KEY, buffer_text(&lines));
    buffer_free(&lines);
    return noted;
}

static void tell_of_trouble(TengenApp *app) {
    Buffer missing = {0};
    status_add_missing_plugins(app, &missing);
    if (missing.length > 0) {
        app_post(app, TENGEN_MESSAGE_ERROR, &missing);
    }
    buffer_free(&missing);
    for (int i = 0; i < app->plugins.count; i++) {
        const TengenPluginEntry *entry = &app->plugins.items[i]->entry;
        if (entry->origin == TENGEN_PLUGIN_ADDED && entry->problem[0] && !entry->switched_off) {
            APP_SAY(app, TENGEN_MESSAGE_WARNING, TR("The plugin %1 did not load. %2"), entry->path,
                    entry->problem);
        }
    }
}

/* What the first drawing and the first poll will ask of the rules and the scorer. */
static void rehearse(TengenApp *app) {
    Question question;
    question_init(&question, app->game, game_current(app->game), game_to_move(app->game));
    question_free(&question);
    tengen_app_snapshot(app);
}

bool plugin_choices_restore_game(TengenApp *app) {
    app->plugins.profile = app->store ? store_current_profile(app->store) : 0;
    bool applied =
        switch_off_suspects(app) && plugin_choices_apply(app) && note_suspects(app, true);
    tell_of_trouble(app);
    saving_restore_game(app);
    if (app->game && setting_or(app, SUSPECTS_KEY, "")[0]) {
        rehearse(app);
    }
    return note_suspects(app, false) && applied;
}

void plugin_history_free(PluginHistory *history) {
    for (int i = 0; i < history->count; i++) {
        plugins_free(&history->retired[i]);
    }
    free(history->retired);
    buffer_free(&history->choices);
}

static const TengenPluginEntry *entry_at(const TengenApp *app, const char *path) {
    for (int i = 0; i < app->plugins.count; i++) {
        if (text_equal(app->plugins.items[i]->entry.path, path)) {
            return &app->plugins.items[i]->entry;
        }
    }
    return NULL;
}

const char *tengen_app_plugin_warning(TengenApp *app, const char *path) {
    APP_ADD(
        app, app_new_text(app),
        TR("A plugin is a program. %1 will be able to do all that you can on this computer, such "
           "as read, change or send your files. Add it only if you trust whoever made it."),
        path_file_name(path));
    return buffer_text(&app->text);
}

static void pass_on_failure(void *context, const char *title, bool passed, const char *remark) {
    (void)title;
    if (!passed) {
        REPORT_FAILURE(context, "%1", remark);
    }
}

/* Rules, scorers and formats will run in this process, so they have to pass their checks first. */
static bool is_fit_to_add(TengenApp *app, const char *path, const TengenReporter *reporter) {
    if (strchr(path, '\n') || utf8_valid_length(path, strlen(path)) != strlen(path)) {
        return REPORT_FAILURE(reporter, TR("Its path must be one line of UTF-8."));
    }
    if (entry_at(app, path)) {
        return REPORT_FAILURE(reporter, TR("It is in the list already."));
    }
    Pool pool = {0};
    Plugin plugin;
    bool fit = plugins_describe(&app->plugins, path, &pool, &plugin, reporter);
    const Plugin *twin = fit ? plugins_get(&app->plugins, plugin.entry.id, NULL, NULL) : NULL;
    if (twin) {
        fit = REPORT_FAILURE(reporter, TR("Another plugin with this id is used instead: %1"),
                             twin->entry.path);
    }
    Check check = {.plugins = &app->plugins,
                   .plugin = &plugin,
                   .wording = &app->wording,
                   .context = (void *)reporter,
                   .tell = pass_on_failure};
    if (fit) {
        check_trusted_parts(&check);
    }
    pool_free(&pool);
    return fit && check.failures == 0;
}

/* Its name if it has been loaded, and else its file's. */
static void tell(TengenApp *app, const char *template, const TengenPluginEntry *entry) {
    Buffer name = {0};
    buffer_add_text(&name, entry->name[0] ? wording_translate(&app->wording, entry->name)
                                          : path_file_name(entry->path));
    APP_TELL(app, template, buffer_text(&name));
    buffer_free(&name);
}

TengenOk tengen_app_add_plugin(TengenApp *app, const char *path) {
    char *absolute = os_absolute_path(path);
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, &app->wording);
    bool fit = absolute ? is_fit_to_add(app, absolute, reporter)
                        : REPORT_FAILURE(reporter, TR("There is no such file."));
    if (!fit) {
        REPORT_FAILURE(app->reporter, TR("%1 was not added. %2"), path_file_name(path),
                       notes_error(&notes));
    }
    notes_clear(&notes);
    bool added = fit && set_listed(app, OFF_KEY, absolute, false) &&
                 set_listed(app, ADDED_KEY, absolute, true) && plugin_choices_apply(app);
    if (added) {
        const TengenPluginEntry *entry = entry_at(app, absolute);
        tell(app,
             entry->opponent ? TR("Added %1. Choose it in a new game, or with Change opponent.")
                             : TR("Added %1."),
             entry);
    }
    free(absolute);
    return app_finish(app, added);
}

/* NULL after refusing the command. */
static const TengenPluginEntry *entry_to_change(TengenApp *app, const char *path, bool goes) {
    const TengenPluginEntry *entry = entry_at(app, path);
    const Game *game = app->game;
    if (!entry) {
        APP_REFUSE(app, TR("There is no plugin at %1."), path);
    } else if (goes && plugin_is_needed(entry)) {
        APP_REFUSE(app, TR("Tengen needs this plugin."));
    } else if (goes && game &&
               ((entry->rules && text_equal(entry->id, game_state(game, STATE_RULES))) ||
                (entry->scorer && text_equal(entry->id, game_state(game, STATE_SCORER))))) {
        APP_REFUSE(app, TR("The open game needs this plugin. Start or open another game first."));
    } else {
        return entry;
    }
    return NULL;
}

static bool finish_change(TengenApp *app, bool changed, const char *template, const char *path,
                          const TengenPluginEntry *before) {
    changed = changed && plugin_choices_apply(app);
    if (changed) {
        computer_free(&app->computer); /* so that no process of the plugin's stays */
        judge_free(&app->judge);
        candidates_free(&app->candidates);
        const TengenPluginEntry *after = entry_at(app, path);
        tell(app, template, after && after->name[0] ? after : before);
    }
    return app_finish(app, changed);
}

TengenOk tengen_app_remove_plugin(TengenApp *app, const char *path) {
    const TengenPluginEntry *entry = entry_to_change(app, path, true);
    if (!entry) {
        return false;
    }
    if (entry->origin != TENGEN_PLUGIN_ADDED) {
        return APP_REFUSE(
            app, TR("Only a plugin that you added can be removed. Others can be switched off."));
    }
    bool removed = set_listed(app, ADDED_KEY, entry->path, false) &&
                   set_listed(app, OFF_KEY, entry->path, false);
    return finish_change(app, removed, TR("Removed %1. Its file is still there."), entry->path,
                         entry);
}

TengenOk tengen_app_switch_plugin(TengenApp *app, const char *path, int32_t on) {
    const TengenPluginEntry *entry = entry_to_change(app, path, !on);
    return entry && finish_change(app, set_listed(app, OFF_KEY, plugin_key(entry), !on),
                                  on ? TR("%1 is switched on.") : TR("%1 is switched off."),
                                  entry->path, entry);
}
