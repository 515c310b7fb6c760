#include "host/check/check.h"

#include "host/check/steps.h"
#include "host/errand.h"
#include "host/protocol.h"
#include "kit/text.h"
#include "os/paths.h"

#include <stdlib.h>

bool check_conclude(Check *check, const char *title, bool passed, Notes *notes) {
    const char *remark = passed ? "" : notes_error(notes);
    for (int i = 0; !remark[0] && i < notes->count; i++) {
        remark = notes->items[i].severity == TENGEN_NOTE_WARNING ? notes->items[i].text : "";
    }
    check->failures += !passed;
    check->tell(check->context, title, passed, remark);
    notes_clear(notes);
    return passed;
}

void check_trusted_parts(Check *check) {
    for (const CheckStep *step = check_steps(); step->title; step++) {
        if (plugin_offers(check->plugin, step->interface_id)) {
            Notes notes;
            Errand errand = {TASK_CHECK, check->plugin->entry.path, step->title, check->sample};
            bool passed =
                errand_run(check->plugins->worker, &errand, notes_init(&notes, check->wording));
            check_conclude(check, step->title, passed, &notes);
        }
    }
}

void check_notebook(Check *check) {
    static const char *const tasks[] = {TASK_SHOW_NOTEBOOK, TASK_RESET_NOTEBOOK,
                                        TASK_SHOW_NOTEBOOK};
    const char *data = check->plugins->data_folder;
    if (!data || !plugin_offers(check->plugin, TENGEN_NOTEBOOK_1)) {
        return;
    }
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, check->wording);
    Buffer name = {0};
    WORDING_ADD(NULL, &name, "%1.check", check->plugin->entry.id);
    char *folder = name.failed ? NULL : path_join(data, name.bytes);
    bool passed = folder || report_no_memory(reporter);
    for (int i = 0; passed && i < COUNT_OF(tasks); i++) {
        Errand errand = {.task = tasks[i], .path = check->plugin->entry.path, .file = folder};
        passed = errand_run(check->plugins->worker, &errand, reporter);
    }
    check_conclude(check, "notebook: shown and reset", passed, &notes);
    free(folder);
    buffer_free(&name);
}
