#include "host/plugins.h"

#include "host/description.h"
#include "host/link.h"
#include "host/protocol.h"
#include "kit/notes.h"
#include "kit/text.h"
#include "os/clock.h"
#include "os/paths.h"

#include <stdlib.h>

enum { SCAN_LIMIT_MS = 5000, SCAN_POLL_MS = 100 };

static const char *const NO_INTERFACES[] = {NULL};

typedef struct Scan {
    PluginSet *set;
    const Wording *wording;
    Link link;
} Scan;

static cJSON *describe_in_child(Link *link, const char *path, const TengenReporter *reporter) {
    cJSON *request = cJSON_CreateObject();
    bool sent = json_put_text(request, "task", TASK_DESCRIBE) &&
                json_put_text(request, "path", path) && link_send(link, request);
    cJSON_Delete(request);
    if (!sent) {
        report_no_memory(reporter);
        return NULL;
    }
    cJSON *reply = NULL;
    for (int64_t limit = os_monotonic_ms() + SCAN_LIMIT_MS; os_monotonic_ms() < limit;) {
        if (link_receive(link, SCAN_POLL_MS, &reply, reporter) != LINK_WAITING) {
            protocol_report_notes(reply, reporter);
            if (json_int(reply, "ok", 0)) {
                return reply;
            }
            cJSON_Delete(reply);
            return NULL;
        }
    }
    link_end(link, 0);
    REPORT_FAILURE(reporter, TR("It hung while it was being loaded."));
    return NULL;
}

/* Without a worker only the bundled plugins are trusted, so that a game can still be played. */
static cJSON *describe(Scan *scan, const char *path, bool bundled, const TengenReporter *reporter) {
    if (scan->link.process ||
        link_start(&scan->link, scan->set->worker, bundled ? NULL : reporter)) {
        return describe_in_child(&scan->link, path, reporter);
    }
    cJSON *description = bundled ? cJSON_CreateObject() : NULL;
    if (bundled && description_put(description, path, reporter)) {
        return description;
    }
    cJSON_Delete(description);
    return NULL;
}

static bool put_to_use(const PluginSet *set, Plugin *plugin, const TengenReporter *reporter) {
    TengenPluginEntry *entry = &plugin->entry;
    for (int i = 0; i < set->count; i++) {
        const TengenPluginEntry *earlier = &set->items[i]->entry;
        if (!earlier->problem[0] && text_equal(earlier->id, entry->id)) {
            return REPORT_FAILURE(reporter, TR("Another plugin with this id is used instead: %1"),
                                  earlier->path);
        }
    }
    if (!plugin_offers(plugin, TENGEN_RULES_1) && !plugin_offers(plugin, TENGEN_SCORER_1) &&
        !plugin_offers(plugin, TENGEN_FORMAT_1)) {
        return true;
    }
    const LoadedPlugin *loaded = &plugin->loaded;
    if (!plugin_load(&plugin->loaded, entry->path, reporter)) {
        return false;
    }
    entry->rules = loaded->rules ? loaded->rules->info : NULL;
    entry->scorer = loaded->scorer ? loaded->scorer->info : NULL;
    entry->format = loaded->format ? loaded->format->info : NULL;
    entry->writes = loaded->format && loaded->format->write;
    return true;
}

static void add_file(Scan *scan, const char *path, bool bundled) {
    PluginSet *set = scan->set;
    for (int i = 0; i < set->count; i++) {
        if (text_equal(set->items[i]->entry.path, path)) {
            return;
        }
    }
    Plugin *plugin = pool_array(&set->pool, 1, sizeof *plugin);
    if (!plugin || !array_reserve(&set->items, &set->capacity, set->count + 1, sizeof(void *))) {
        set->pool.failed = true;
        return;
    }
    plugin->entry = (TengenPluginEntry){.path = pool_text(&set->pool, path),
                                        .problem = "",
                                        .id = "",
                                        .name = "",
                                        .version = "",
                                        .description = "",
                                        .interfaces = NO_INTERFACES};
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, scan->wording);
    cJSON *description = describe(scan, path, bundled, reporter);
    if (description) {
        description_get(description, &set->pool, &plugin->entry);
    }
    if (!description || set->pool.failed || !put_to_use(set, plugin, reporter)) {
        plugin->entry.problem = pool_text(&set->pool, notes_error(&notes));
        plugin->entry.opponent = NULL;
    }
    set->items[set->count++] = plugin;
    cJSON_Delete(description);
    notes_clear(&notes);
}

/* A folder that cannot be listed shows later, as the plugins that are missing. */
static void add_folder(Scan *scan, const char *folder, bool bundled) {
    PathList files = {0};
    os_list_folder(folder, &files, NULL);
    for (int i = 0; i < files.count && !scan->set->pool.failed; i++) {
        if (os_is_library_name(files.paths[i])) {
            add_file(scan, files.paths[i], bundled);
        }
    }
    path_list_free(&files);
}

/* The given path, or the usual one, made absolute if it exists. */
static const char *locate(Pool *pool, const char *given, const char *from_program) {
    char *folder = given ? NULL : os_program_folder();
    char *usual = folder ? path_join(folder, from_program) : NULL;
    const char *path = given ? given : usual;
    char *absolute = path ? os_absolute_path(path) : NULL;
    pool->failed |= !path;
    const char *kept = path ? pool_text(pool, absolute ? absolute : path) : "";
    free(absolute);
    free(usual);
    free(folder);
    return kept;
}

static const char *locate_data(Pool *pool, const char *given) {
    char *usual = given ? NULL : os_data_folder();
    char *folder = given || usual ? path_join(given ? given : usual, "plugin-data") : NULL;
    const char *kept = folder ? pool_text(pool, folder) : NULL;
    free(folder);
    free(usual);
    return kept;
}

bool plugins_find(PluginSet *set, const TengenAppSetup *setup, const char *first,
                  const Wording *wording) {
    *set = (PluginSet){0};
    set->worker = locate(&set->pool, setup->worker, "tengen-worker");
    set->bundled_folder = locate(&set->pool, setup->plugin_folder, "../lib/tengen/plugins");
    set->data_folder = locate_data(&set->pool, setup->data_folder);
    Scan scan = {set, wording, {0}};
    if (first) {
        add_file(&scan, first, false);
    }
    PathList folders = {0};
    set->pool.failed |= !os_folders_from_variable("TENGEN_PLUGIN_PATH", &folders);
    for (int i = 0; i < folders.count; i++) {
        add_folder(&scan, folders.paths[i], false);
    }
    path_list_free(&folders);
    add_folder(&scan, set->bundled_folder, true);
    link_end(&scan.link, 0);
    return !set->pool.failed;
}

void plugins_free(PluginSet *set) {
    for (int i = 0; i < set->count; i++) {
        plugin_unload(&set->items[i]->loaded);
    }
    free(set->items);
    pool_free(&set->pool);
    *set = (PluginSet){0};
}

bool plugin_offers(const Plugin *plugin, const char *interface_id) {
    for (int i = 0; !plugin->entry.problem[0] && plugin->entry.interfaces[i]; i++) {
        if (text_equal(plugin->entry.interfaces[i], interface_id)) {
            return true;
        }
    }
    return false;
}

/* A library that did not load has no id, but its file is usually named after one. */
static bool is_named(const TengenPluginEntry *entry, const char *id) {
    const char *file = path_file_name(entry->path);
    return text_equal(entry->id, id) || (text_starts_with(file, id) && file[strlen(id)] == '.');
}

const Plugin *plugins_get(const PluginSet *set, const char *id, const char *interface_id,
                          const TengenReporter *reporter) {
    const char *problem = NULL;
    for (int i = 0; i < set->count; i++) {
        const Plugin *plugin = set->items[i];
        if (text_equal(plugin->entry.id, id) && plugin_offers(plugin, interface_id)) {
            return plugin;
        }
        if (plugin->entry.problem[0] && is_named(&plugin->entry, id)) {
            problem = plugin->entry.problem;
        }
    }
    if (problem) {
        REPORT_FAILURE(reporter, TR("The plugin %1 did not load. %2"), id, problem);
    } else {
        REPORT_FAILURE(reporter, TR("The plugin %1 is missing from %2."), id, set->bundled_folder);
    }
    return NULL;
}

const Plugin *plugins_get_typed(const PluginSet *set, const char *name, const char *prefix,
                                const char *interface_id, const TengenReporter *reporter) {
    const Plugin *plugin = plugins_get(set, name, interface_id, NULL);
    if (plugin) {
        return plugin;
    }
    Buffer id = {0};
    buffer_add_text(&id, text_starts_with(name, prefix) ? "" : prefix);
    buffer_add_text(&id, name);
    plugin = plugins_get(set, buffer_text(&id), interface_id, reporter);
    buffer_free(&id);
    return plugin;
}

typedef struct Regrading {
    int severity;
    const TengenReporter *reporter;
} Regrading;

static void regrade(void *context, const TengenNote *note) {
    const Regrading *regrading = context;
    TengenNote copy = *note;
    copy.severity = regrading->severity;
    regrading->reporter->report(regrading->reporter->context, &copy);
}

void plugins_report_missing(const PluginSet *set, int severity, const TengenReporter *reporter) {
    static const char *const needed[][2] = {{USUAL_RULES, TENGEN_RULES_1},
                                            {USUAL_SCORER, TENGEN_SCORER_1},
                                            {USUAL_OPPONENT, TENGEN_OPPONENT_1},
                                            {SGF_FORMAT, TENGEN_FORMAT_1},
                                            {PROJECT_FORMAT, TENGEN_FORMAT_1}};
    Regrading regrading = {severity, reporter};
    TengenReporter regrader = {sizeof regrader, &regrading, regrade};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        plugins_get(set, needed[i][0], needed[i][1], &regrader);
    }
}
