/* A main line: "PAIRS", then a line for each size or move, such as "B cc". */
#include "tengen/format.h"
#include "entry.h"

#include <string.h>

static const char HEADING[] = "PAIRS\n";
static const char *const NAMES[] = {"SZ", "RU", "B", "W", NULL};

static int32_t recognise(const uint8_t *bytes, uint32_t length) {
    return length >= strlen(HEADING) && memcmp(bytes, HEADING, strlen(HEADING)) == 0 ? 100 : 0;
}

static const char *known_name(const char *text, size_t length) {
    const char *const *name = NAMES;
    while (*name && (strlen(*name) != length || memcmp(*name, text, length) != 0)) {
        name++;
    }
    return *name;
}

static TengenOk read_pairs(const uint8_t *bytes, uint32_t length, const TengenRecordSink *sink,
                           const TengenReporter *reporter) {
    const char *end = (const char *)bytes + length;
    int32_t node = sink->add_node(sink->context, TENGEN_NO_NODE);
    for (const char *line = (const char *)bytes + strlen(HEADING);
         line < end && node != TENGEN_NO_NODE;) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        const char *space = line_end ? memchr(line, ' ', (size_t)(line_end - line)) : NULL;
        const char *name = space ? known_name(line, (size_t)(space - line)) : NULL;
        if (!name) {
            tell(reporter, TENGEN_NOTE_ERROR, "A line is not a pair.", NULL);
            return 0;
        }
        node = name[1] ? node : sink->add_node(sink->context, node);
        if (node == TENGEN_NO_NODE || !sink->add_value(sink->context, node, name, space + 1,
                                                       (uint32_t)(line_end - space - 1))) {
            return 0;
        }
        line = line_end + 1;
    }
    return node != TENGEN_NO_NODE;
}

static TengenOk put(const TengenOutput *output, const char *text) {
    return output->write(output->context, text, (uint32_t)strlen(text));
}

static TengenOk write_pairs(const TengenRecordSource *source, const TengenOutput *output,
                            const TengenReporter *reporter) {
    (void)reporter;
    TengenOk written = put(output, HEADING);
    for (int32_t node = source->first_root; node != TENGEN_NO_NODE;
         node = source->first_child(source->context, node)) {
        const char *name = NULL;
        const char *value = NULL;
        for (int32_t cursor = 0;
             written && source->next_value(source->context, node, &cursor, &name, &value);) {
            written = !known_name(name, strlen(name)) || (put(output, name) && put(output, " ") &&
                                                          put(output, value) && put(output, "\n"));
        }
    }
    return written;
}

static const void *interface_table(const char *id) {
    static const char *const endings[] = {"pairs", NULL};
    static const TengenFormatInfo info = {sizeof info, 0, endings};
    static const TengenFormat format = {&info, recognise, read_pairs, write_pairs};
    return strcmp(id, TENGEN_FORMAT_1) == 0 ? &format : NULL;
}

FROZEN_PLUGIN("frozen-format")
