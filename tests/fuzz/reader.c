/* A libFuzzer target for whichever format plugin it is linked with. */
#include "game/record_io.h"
#include "kit/notes.h"
#include "kit/text.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* glibc unloads a character set that is not open, and loading them again would take most of the
 * time. */
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    static const char *const usual[] = {"CP1252", "CP1251",     "GB18030", "CP949",
                                        "CP932",  "BIG5-HKSCS", "EUC-JP",  "UTF-16LE"};
    static volatile iconv_t held[COUNT_OF(usual)];
    (void)argc;
    (void)argv;
    for (int i = 0; i < COUNT_OF(usual); i++) {
        held[i] = iconv_open("UTF-8", usual[i]);
    }
    (void)held;
    return 0;
}

static void demand(bool holds, const char *claim) {
    if (!holds) {
        (void)fprintf(stderr, "Not true: %s\n", claim);
        abort();
    }
}

static void check_notes(const Notes *notes, bool read) {
    int errors = 0;
    for (int i = 0; i < notes->count; i++) {
        const char *text = notes->items[i].text;
        errors += notes->items[i].severity == TENGEN_NOTE_ERROR;
        demand(utf8_valid_length(text, strlen(text)) == strlen(text), "a note is UTF-8");
        demand(!text_starts_with(text, "The format plugin gave"), "the reader keeps its contract");
    }
    demand(errors == !read, "a failure has one error, and a success none");
}

static void check_saving(const TengenFormat *format, const Record *record) {
    Buffer once = {0};
    Buffer twice = {0};
    demand(record_write(format, record, &once, NULL), "what was read can be written");
    Record *again = record_read(format, once.bytes, once.length, NULL);
    demand(again, "what was written can be read");
    demand(record_node_count(again) == record_node_count(record), "saving keeps every node");
    demand(record_write(format, again, &twice, NULL), "it can be written again");
    demand(text_equal(once.bytes, twice.bytes), "a second saving changes nothing");
    record_destroy(again);
    buffer_free(&once);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const TengenFormat *format = tengen_plugin_entry()->interface_table(TENGEN_FORMAT_1);
    int sureness = format->recognise(bytes, (uint32_t)length);
    demand(sureness >= 0 && sureness <= 100, "sureness is from 0 to 100");
    Notes notes;
    Record *record = record_read(format, bytes, length, notes_init(&notes, NULL));
    check_notes(&notes, record != NULL);
    if (record && format->write) {
        check_saving(format, record);
    }
    record_destroy(record);
    notes_clear(&notes);
    return 0;
}
