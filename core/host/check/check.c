#include "host/check/check.h"

#include "host/check/steps.h"
#include "host/errand.h"
#include "host/protocol.h"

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
