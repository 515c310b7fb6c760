/* Short ways to send a TengenNote. The reporter may be NULL. */
#ifndef KIT_REPORT_H
#define KIT_REPORT_H

#include "tengen/plugin.h"

#include <stdbool.h>

/* Marks English text for the translation files. It is translated where it is shown. */
#define TR(text) text

/* A template and its arguments, as one list that ends with NULL. */
#define PHRASE(...) ((const char *const[]){__VA_ARGS__, NULL})

void report_note(const TengenReporter *reporter, int severity, int line, int column,
                 const char *const *phrase);

/* For a plugin, which may count on having a reporter. */
const TengenReporter *silent_reporter(void);

/* Returns false, so that a function can end with `return report_failure(...)`. */
static inline bool report_failure(const TengenReporter *reporter, const char *const *phrase) {
    report_note(reporter, TENGEN_NOTE_ERROR, 0, 0, phrase);
    return false;
}

static inline bool report_no_memory(const TengenReporter *reporter) {
    return report_failure(reporter, PHRASE(TR("There is not enough memory.")));
}

#define REPORT_INFO(reporter, ...)                                                                 \
    report_note(reporter, TENGEN_NOTE_INFO, 0, 0, PHRASE(__VA_ARGS__))
#define REPORT_WARNING(reporter, ...)                                                              \
    report_note(reporter, TENGEN_NOTE_WARNING, 0, 0, PHRASE(__VA_ARGS__))
#define REPORT_FAILURE(reporter, ...) report_failure(reporter, PHRASE(__VA_ARGS__))

#endif
