#include "app/app_state.h"

#include "app/naming.h"
#include "host/options.h"

#include <stdlib.h>

static Setting *find_setting(const Settings *settings, const char *key) {
    for (int i = 0; i < settings->count; i++) {
        if (text_equal(settings->items[i].key, key)) {
            return &settings->items[i];
        }
    }
    return NULL;
}

static Setting *add_setting(Settings *settings, const char *key) {
    char *copy = text_copy(key);
    if (!copy || !ARRAY_RESERVE(settings->items, settings->capacity, settings->count + 1)) {
        free(copy);
        return NULL;
    }
    settings->items[settings->count] = (Setting){copy, NULL};
    return &settings->items[settings->count++];
}

/* `value` may be the setting's own. Returns the copy that is kept, or NULL. */
static const char *remember(Settings *settings, const char *key, const char *value) {
    char *copy = text_copy(value);
    Setting *setting = find_setting(settings, key);
    setting = setting || !copy ? setting : add_setting(settings, key);
    if (!copy || !setting) {
        free(copy);
        return NULL;
    }
    free(setting->value);
    setting->value = copy;
    return copy;
}

static void load_one(void *context, const char *key, const char *value) {
    TengenApp *app = context;
    if (!remember(&app->settings, key, value)) {
        REPORT_WARNING(app->reporter, TR("There is not enough memory."));
    }
}

void settings_load(TengenApp *app) {
    settings_free(&app->settings);
    Notes notes;
    if (app->store &&
        !store_read_settings(app->store, load_one, app, notes_init(&notes, &app->wording))) {
        saving_failed(app, notes_error(&notes));
    }
    if (app->store) {
        notes_clear(&notes);
    }
    naming_follow_theme(app);
}

void settings_free(Settings *settings) {
    for (int i = 0; i < settings->count; i++) {
        free(settings->items[i].key);
        free(settings->items[i].value);
    }
    free(settings->items);
    *settings = (Settings){0};
}

const char *setting_or(const TengenApp *app, const char *key, const char *usual) {
    const Setting *setting = find_setting(&app->settings, key);
    return setting ? setting->value : usual;
}

int32_t setting_number(const TengenApp *app, const char *key, int32_t usual) {
    parse_integer(setting_or(app, key, ""), INT32_MIN, INT32_MAX, &usual);
    return usual;
}

bool setting_put(TengenApp *app, const char *key, const char *value) {
    if (text_equal(setting_or(app, key, NULL), value)) {
        return true;
    }
    const char *kept = remember(&app->settings, key, value);
    if (kept && app->store) {
        Notes notes;
        if (!store_write_setting(app->store, key, kept, notes_init(&notes, &app->wording))) {
            saving_failed(app, notes_error(&notes));
        }
        notes_clear(&notes);
    }
    return app_allocated(app, kept != NULL);
}

/* A later version may have stored a value that this one does not know. It stays stored. */
static const char *checked_value(const TengenApp *app, const char *key,
                                 const TengenOption *option) {
    const char *value = setting_or(app, key, NULL);
    return value && option_accepts(option, value, NULL) ? value : option->default_value;
}

const char *tengen_app_setting(TengenApp *app, const char *key) {
    const TengenOption *option = find_option(tengen_settings(), key);
    if (option) {
        return checked_value(app, key, option);
    }
    return text_starts_with(key, TENGEN_SETTING_SHELL_PREFIX) ? setting_or(app, key, "") : "";
}

bool setting_is(TengenApp *app, const char *key, const char *value) {
    return text_equal(tengen_app_setting(app, key), value);
}

TengenOk tengen_app_set_setting(TengenApp *app, const char *key, const char *value) {
    const TengenOption *option = find_option(tengen_settings(), key);
    if (!option && !text_starts_with(key, TENGEN_SETTING_SHELL_PREFIX)) {
        return APP_REFUSE(app, TR("There is no setting \"%1\"."), key);
    }
    if (!app_needs_text(app, value)) {
        return false;
    }
    bool set =
        (!option || option_accepts(option, value, app->reporter)) && setting_put(app, key, value);
    naming_follow_theme(app);
    return app_finish_or_refuse(app, set);
}

static Buffer option_key(const char *plugin, const char *key) {
    Buffer full = {0};
    buffer_add_text(&full, "option");
    buffer_add_item(&full, ".", plugin);
    buffer_add_item(&full, ".", key);
    return full;
}

static const TengenOption *plugin_option(TengenApp *app, const char *plugin, const char *key) {
    const Plugin *opponent = plugins_get(&app->plugins, plugin, TENGEN_OPPONENT_1, NULL);
    return opponent ? find_option(opponent->entry.opponent->options, key) : NULL;
}

const char *tengen_app_option(TengenApp *app, const char *plugin, const char *key) {
    const TengenOption *option = plugin_option(app, plugin, key);
    Buffer full = option_key(plugin, key);
    const char *value = option ? checked_value(app, buffer_text(&full), option) : "";
    buffer_free(&full);
    return value;
}

TengenOk tengen_app_set_option(TengenApp *app, const char *plugin, const char *key,
                               const char *value) {
    const TengenOption *option = plugin_option(app, plugin, key);
    if (!option) {
        return APP_REFUSE(app, TR("%1 has no option \"%2\"."), plugin, key);
    }
    if (text_equal(tengen_app_option(app, plugin, key), value)) {
        return true;
    }
    Buffer full = option_key(plugin, key);
    bool set = app_allocated(app, !full.failed) && option_accepts(option, value, app->reporter) &&
               setting_put(app, full.bytes, value);
    buffer_free(&full);
    if (set) {
        computer_free(&app->computer); /* an opponent takes its options when it starts */
        judge_free(&app->judge);
        candidates_free(&app->candidates);
    }
    return app_finish_or_refuse(app, set);
}

Engine *settings_create_engine(TengenApp *app, const Plugin *opponent,
                               const TengenReporter *reporter) {
    const TengenOption *const *options = opponent->entry.opponent->options;
    int count = 0;
    while (options[count]) {
        count++;
    }
    TengenSetting *settings = calloc((size_t)count + 1, sizeof *settings);
    if (!settings) {
        report_no_memory(reporter);
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        const char *key = options[i]->key;
        settings[i] = (TengenSetting){key, tengen_app_option(app, opponent->entry.id, key)};
    }
    Engine *engine = engine_create(&app->plugins, opponent, settings, count, reporter);
    free(settings);
    if (engine) {
        engine_share_data(engine);
    }
    return engine;
}
