#include "kit/report.h"

void report_note(const TengenReporter *reporter, int severity, int line, int column,
                 const char *const *phrase) {
    if (reporter) {
        TengenNote note = {sizeof note, severity, phrase[0], phrase + 1, line, column};
        reporter->report(reporter->context, &note);
    }
}

static void ignore(void *context, const TengenNote *note) {
    (void)context;
    (void)note;
}

const TengenReporter *silent_reporter(void) {
    static const TengenReporter silent = {sizeof silent, NULL, ignore};
    return &silent;
}
