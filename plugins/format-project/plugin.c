#include "project.h"

#include "common-format/entry.h"
#include "common-format/unicode.h"
#include "kit/report.h"

static int32_t recognise(const uint8_t *bytes, uint32_t length) {
    Buffer narrowed = {0};
    Span text = span_trimmed(unicode_peek(span_of_bytes(bytes, length), &narrowed));
    int32_t sureness = 0;
    if (span_starts_with(text, "{")) {
        sureness = span_find(text, "\"" PROJECT_FORMAT_NAME "\"") ? 100
                   : span_find(text, "\"nodes\"")                 ? 20
                                                                  : 0;
    }
    buffer_free(&narrowed);
    return sureness;
}

static const char *const extensions[] = {"tengen", NULL};
static const TengenFormatInfo info = {sizeof info, TENGEN_FORMAT_KEEPS_STATE, extensions};
static const TengenFormat format = {&info, recognise, project_read, project_write};

FORMAT_PLUGIN("format-project", TR("Tengen project"),
              TR("Holds a game with all of its state, so that it can go on elsewhere."), format)
