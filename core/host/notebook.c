#include "host/notebook.h"

#include "host/errand.h"
#include "host/protocol.h"
#include "kit/notes.h"

#include <stdlib.h>

static const Plugin *find_keeper(const PluginSet *plugins, const char *id,
                                 const TengenReporter *reporter) {
    const Plugin *plugin = plugins_get_typed(plugins, id, "opponent-", NULL, reporter);
    if (plugin && !plugin_offers(plugin, TENGEN_NOTEBOOK_1)) {
        REPORT_FAILURE(reporter, TR("%1 keeps no notebook."), plugin->entry.id);
        return NULL;
    }
    if (plugin && !plugins->data_folder) {
        REPORT_FAILURE(reporter, TR("The system names no folder for this user's data."));
        return NULL;
    }
    return plugin;
}

static bool ask(const PluginSet *plugins, const char *id, const char *task, const Wording *wording,
                Buffer *out, const TengenReporter *reporter) {
    const Plugin *plugin = find_keeper(plugins, id, reporter);
    if (!plugin) {
        return false;
    }
    char *folder = plugin_data_folder(plugins, plugin);
    if (!folder) {
        return report_no_memory(reporter);
    }
    Notes notes;
    Errand errand = {.task = task, .path = plugin->entry.path, .file = folder};
    bool done = errand_run(plugins->worker, &errand, notes_init(&notes, wording));
    if (!done) {
        REPORT_FAILURE(reporter, TR("%1 failed. %2"), plugin->entry.id, notes_error(&notes));
    }
    for (int i = 0; done && out && i < notes.count; i++) {
        buffer_add_item(out, "\n", notes.items[i].text);
    }
    notes_clear(&notes);
    free(folder);
    return done;
}

bool notebook_show(const PluginSet *plugins, const char *id, const Wording *wording, Buffer *out,
                   const TengenReporter *reporter) {
    return ask(plugins, id, TASK_SHOW_NOTEBOOK, wording, out, reporter);
}

bool notebook_reset(const PluginSet *plugins, const char *id, const Wording *wording,
                    const TengenReporter *reporter) {
    return ask(plugins, id, TASK_RESET_NOTEBOOK, wording, NULL, reporter);
}
