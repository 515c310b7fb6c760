#include "host/loaded_plugin.h"

#include "kit/number.h"
#include "kit/report.h"

#include <string.h>

static bool is_good_id(const char *id) {
    return id && id[0] && !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

static bool check_descriptor(const TengenPlugin *descriptor, const TengenReporter *reporter) {
    if (!descriptor) {
        return REPORT_FAILURE(reporter, TR("Its entry function returned nothing."));
    }
    if (descriptor->abi_revision != TENGEN_ABI_REVISION) {
        return REPORT_FAILURE(
            reporter,
            descriptor->abi_revision > TENGEN_ABI_REVISION
                ? TR("It needs a newer Tengen: it has plugin revision %1, and this one has %2.")
                : TR("It gives plugin revision %1, which does not exist; this Tengen has %2."),
            integer_text(descriptor->abi_revision).text, integer_text(TENGEN_ABI_REVISION).text);
    }
    if (!TENGEN_HAS(TengenPlugin, descriptor, interface_table) || !descriptor->name ||
        !descriptor->version || !descriptor->interface_table) {
        return REPORT_FAILURE(reporter,
                              TR("Its descriptor lacks its size, name, version or interfaces."));
    }
    return is_good_id(descriptor->id) ||
           REPORT_FAILURE(reporter, TR("Its id must be made of a-z, 0-9 and hyphens."));
}

static bool is_whole_rules(const TengenRules *rules) {
    const TengenRulesInfo *info = rules->info;
    return info && TENGEN_HAS(TengenRulesInfo, info, compensation) && info->names &&
           info->names[0] && info->scorer && rules->create && rules->destroy && rules->judge &&
           rules->play && rules->set_up && rules->undo && rules->stones && rules->winner;
}

static bool is_whole_scorer(const TengenScorer *scorer) {
    return scorer->info && TENGEN_HAS(TengenScorerInfo, scorer->info, komi) && scorer->count;
}

static bool is_whole_format(const TengenFormat *format) {
    const TengenFormatInfo *info = format->info;
    return info && info->size >= offsetof(TengenFormatInfo, extensions) + sizeof(void *) &&
           info->extensions && info->extensions[0] && format->recognise && format->read;
}

static bool is_whole_option(const TengenOption *option) {
    if (option->size < offsetof(TengenOption, choices) + sizeof(void *) || !option->key ||
        !option->label || !option->default_value) {
        return false;
    }
    for (int i = 0; option->choices && option->choices[i]; i++) {
        const TengenChoice *choice = option->choices[i];
        if (!TENGEN_HAS(TengenChoice, choice, label) || !choice->id || !choice->label) {
            return false;
        }
    }
    return option->type != TENGEN_OPTION_CHOICE || option->choices;
}

static bool is_whole_opponent(const TengenOpponent *opponent) {
    const TengenOpponentInfo *info = opponent->info;
    bool whole = info && info->size >= offsetof(TengenOpponentInfo, options) + sizeof(void *) &&
                 info->levels && info->levels[0] && opponent->create && opponent->destroy &&
                 opponent->choose;
    for (int i = 0; whole && info->levels[i]; i++) {
        const TengenLevel *level = info->levels[i];
        whole = TENGEN_HAS(TengenLevel, level, deadline_ms) && level->id && level->label;
    }
    for (int i = 0; whole && info->options && info->options[i]; i++) {
        whole = is_whole_option(info->options[i]);
    }
    return whole;
}

/* The id of the first interface that lacks something, or NULL. */
static const char *broken_interface(const LoadedPlugin *plugin) {
    if (plugin->rules && !is_whole_rules(plugin->rules)) {
        return TENGEN_RULES_1;
    }
    if (plugin->scorer && !is_whole_scorer(plugin->scorer)) {
        return TENGEN_SCORER_1;
    }
    if (plugin->format && !is_whole_format(plugin->format)) {
        return TENGEN_FORMAT_1;
    }
    if (plugin->opponent && !is_whole_opponent(plugin->opponent)) {
        return TENGEN_OPPONENT_1;
    }
    if (plugin->estimator && (!plugin->opponent || !plugin->estimator->estimate)) {
        return TENGEN_ESTIMATOR_1;
    }
    if (plugin->analyst && (!plugin->opponent || !plugin->analyst->analyse)) {
        return TENGEN_ANALYST_1;
    }
    if (plugin->sight && (!plugin->opponent || !plugin->sight->locate)) {
        return TENGEN_SIGHT_1;
    }
    return NULL;
}

static bool find_tables(LoadedPlugin *plugin, const TengenReporter *reporter) {
    OsFunction entry = os_library_function(plugin->library, TENGEN_PLUGIN_ENTRY);
    if (!entry) {
        return REPORT_FAILURE(reporter, TR("It is not a Tengen plugin: it does not export %1."),
                              TENGEN_PLUGIN_ENTRY);
    }
    plugin->descriptor = ((const TengenPlugin *(*)(void))entry)();
    if (!check_descriptor(plugin->descriptor, reporter)) {
        return false;
    }
    plugin->rules = plugin->descriptor->interface_table(TENGEN_RULES_1);
    plugin->scorer = plugin->descriptor->interface_table(TENGEN_SCORER_1);
    plugin->format = plugin->descriptor->interface_table(TENGEN_FORMAT_1);
    plugin->opponent = plugin->descriptor->interface_table(TENGEN_OPPONENT_1);
    plugin->estimator = plugin->descriptor->interface_table(TENGEN_ESTIMATOR_1);
    plugin->analyst = plugin->descriptor->interface_table(TENGEN_ANALYST_1);
    plugin->sight = plugin->descriptor->interface_table(TENGEN_SIGHT_1);
    const char *broken = broken_interface(plugin);
    if (broken) {
        return REPORT_FAILURE(reporter, TR("Its table for %1 lacks a function, a size or a text."),
                              broken);
    }
    return plugin->rules || plugin->scorer || plugin->format || plugin->opponent ||
           REPORT_FAILURE(reporter, TR("It offers no interface that this Tengen knows."));
}

bool plugin_load(LoadedPlugin *plugin, const char *path, const TengenReporter *reporter) {
    *plugin = (LoadedPlugin){.library = os_library_open(path, reporter)};
    if (!plugin->library || !find_tables(plugin, reporter)) {
        plugin_unload(plugin);
        return false;
    }
    return true;
}

void plugin_unload(LoadedPlugin *plugin) {
    os_library_close(plugin->library);
    *plugin = (LoadedPlugin){0};
}
