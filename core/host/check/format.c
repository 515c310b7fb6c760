#include "host/check/steps.h"

#include "game/record_io.h"
#include "kit/notes.h"
#include "kit/random.h"
#include "kit/text.h"
#include "os/files.h"

#include <stdlib.h>

enum {
    CERTAINLY = 100,
    FAIRLY_SURE = 50,
    NOISE_BYTES = 4096,
    DAMAGES = 200,
    LARGEST_SAMPLE = 1 << 20
};

static const char *const GAME[][2] = {
    {"SZ", "9"}, {"B", "cc"}, {"W", "gg"}, {"B", "gc"}, {"W", "cg"}};

bool check_format_names(const CheckSubject *subject) {
    for (const char *const *ending = subject->plugin->format->info->extensions; *ending; ending++) {
        if (!(*ending)[0] || (*ending)[strspn(*ending, "abcdefghijklmnopqrstuvwxyz0123456789_-")]) {
            return REPORT_FAILURE(subject->reporter,
                                  TR("The ending \"%1\" must be in lower case, with no dot."),
                                  *ending);
        }
    }
    return true;
}

/* The copy has no NUL after it, so that a sanitizer sees a reader that counts on one. */
static bool survives(const CheckSubject *subject, const char *bytes, size_t length, int most_sure) {
    const TengenFormat *format = subject->plugin->format;
    uint8_t *copy = malloc(length);
    if (!copy) {
        return report_no_memory(subject->reporter);
    }
    memcpy(copy, bytes, length);
    int sureness = format->recognise(copy, (uint32_t)length);
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, NULL);
    Record *record = sureness > 0 ? record_read(format, copy, length, reporter) : NULL;
    bool silent = sureness > 0 && !record && notes.count == 0;
    record_destroy(record);
    notes_clear(&notes);
    free(copy);
    if (sureness < 0 || sureness > CERTAINLY) {
        return REPORT_FAILURE(subject->reporter, TR("recognise must give a number from 0 to 100."));
    }
    if (sureness > most_sure) {
        return REPORT_FAILURE(subject->reporter, TR("recognise claims a file that is no game, and "
                                                    "would take files from other formats."));
    }
    return !silent ||
           REPORT_FAILURE(subject->reporter, TR("read failed without reporting an error."));
}

bool check_format_junk(const CheckSubject *subject) {
    static const char *const texts[] = {" ",  "\n",       "(",
                                        "{}", "\xFF\xFE", "Dear reader,\nthis is a letter.\n"};
    bool passed = true;
    for (int i = 0; passed && i < COUNT_OF(texts); i++) {
        passed = survives(subject, texts[i], strlen(texts[i]), FAIRLY_SURE);
    }
    char noise[NOISE_BYTES] = {0};
    passed = passed && survives(subject, noise, sizeof noise, FAIRLY_SURE);
    Random random = {1};
    for (int i = 0; i < NOISE_BYTES; i++) {
        noise[i] = (char)random_next(&random);
    }
    return passed && survives(subject, noise, sizeof noise, FAIRLY_SURE);
}

static bool write_game(const CheckSubject *subject, Buffer *out) {
    Record *record = record_create();
    bool made = record != NULL;
    for (int i = 0, node = TENGEN_NO_NODE; made && i < COUNT_OF(GAME); i++) {
        node = record_add_node(record, node);
        made = node != TENGEN_NO_NODE && record_add(record, node, GAME[i][0], GAME[i][1]);
    }
    bool written = made ? record_write(subject->plugin->format, record, out, subject->reporter)
                        : report_no_memory(subject->reporter);
    record_destroy(record);
    return written;
}

static Record *read_own(const CheckSubject *subject, const Buffer *file) {
    const TengenFormat *format = subject->plugin->format;
    if (file->length == 0 ||
        format->recognise((const uint8_t *)file->bytes, (uint32_t)file->length) <= 0) {
        REPORT_FAILURE(subject->reporter, TR("recognise does not know a file of its own format."));
        return NULL;
    }
    return record_read(format, file->bytes, file->length, subject->reporter);
}

static bool holds_game(const Record *record) {
    int found = 0;
    for (int node = record_first_child(record, TENGEN_NO_NODE);
         node != TENGEN_NO_NODE && found < COUNT_OF(GAME);
         node = record_first_child(record, node)) {
        found += text_equal(record_get(record, node, GAME[found][0]), GAME[found][1]);
    }
    return found == COUNT_OF(GAME);
}

bool check_format_round_trip(const CheckSubject *subject) {
    if (!subject->plugin->format->write) {
        REPORT_WARNING(subject->reporter, TR("It only reads, so this was not tried."));
        return true;
    }
    Buffer file = {0};
    Record *record = write_game(subject, &file) ? read_own(subject, &file) : NULL;
    bool passed =
        record &&
        (holds_game(record) ||
         REPORT_FAILURE(subject->reporter,
                        TR("The size and four moves that it wrote did not all come back.")));
    record_destroy(record);
    buffer_free(&file);
    return passed;
}

static bool survives_damage(const CheckSubject *subject, Buffer *file) {
    Record *record = read_own(subject, file);
    bool passed = record != NULL;
    record_destroy(record);
    Random random = {1};
    for (int i = 0; passed && i < DAMAGES; i++) {
        char *spot = &file->bytes[random_below(&random, (int)file->length)];
        char whole = *spot;
        passed = survives(subject, file->bytes, 1 + file->length * (size_t)i / DAMAGES, CERTAINLY);
        *spot = (char)random_next(&random);
        passed = passed && survives(subject, file->bytes, file->length, CERTAINLY);
        *spot = whole;
    }
    return passed;
}

bool check_format_damage(const CheckSubject *subject) {
    if (!subject->sample[0] && !subject->plugin->format->write) {
        REPORT_WARNING(subject->reporter, TR("It only reads, so give it a file with --sample."));
        return true;
    }
    Buffer file = {0};
    bool passed = (subject->sample[0]
                       ? os_read_file(subject->sample, LARGEST_SAMPLE, &file, subject->reporter)
                       : write_game(subject, &file)) &&
                  survives_damage(subject, &file);
    buffer_free(&file);
    return passed;
}
