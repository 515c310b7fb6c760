#include "teach/shelf.h"

#include "host/formats.h"
#include "kit/notes.h"
#include "kit/number.h"
#include "kit/text.h"
#include "os/paths.h"
#include "teach/exercise.h"

#include <stdlib.h>

enum { LONGEST_TITLE = 160 };

typedef struct Scan {
    Shelf *shelf;
    ShelfUnit unit;
    const PluginSet *plugins;
    const Wording *wording;
    Notes notes;
} Scan;

/* For a row of a list. */
static const char *keep_line(Shelf *shelf, const char *text) {
    char line[LONGEST_TITLE];
    text_store(line, sizeof line, skip_spaces(text));
    line[strcspn(line, "\r\n")] = '\0';
    return pool_text(&shelf->texts, line);
}

static const char *keep_file_stem(Shelf *shelf, const char *path) {
    char stem[LONGEST_TITLE];
    bool whole = text_store(stem, sizeof stem, path_file_name(path));
    if (whole) {
        stem[strlen(stem) - strlen(path_extension(path)) - 1] = '\0';
    }
    return pool_text(&shelf->texts, stem);
}

static void add_exercises(Scan *scan, const Record *record, const char *path) {
    Shelf *shelf = scan->shelf;
    ShelfStep step = {.path = pool_text(&shelf->texts, path), .step_count = 1};
    int first = shelf->count;
    for (int top = exercise_next_top(record, TENGEN_NO_NODE);
         top != TENGEN_NO_NODE && shelf->count < SHELF_MOST_STEPS;
         top = exercise_next_top(record, top), step.ordinal++) {
        Exercise exercise;
        notes_clear(&scan->notes);
        if (!exercise_read(record, top, &exercise, &scan->notes.reporter)) {
            buffer_add_item(&shelf->problems, "\n", "");
            WORDING_ADD(scan->wording, &shelf->problems, TR("%1, problem %2: %3"), path,
                        integer_text(step.ordinal + 1).text, notes_error(&scan->notes));
        } else if (ARRAY_RESERVE(shelf->steps, shelf->capacity, shelf->count + 1)) {
            if (!step.set) {
                step.set =
                    exercise.set[0] ? keep_line(shelf, exercise.set) : keep_file_stem(shelf, path);
            }
            step.key = exercise.key;
            step.title = keep_line(shelf, exercise.title);
            step.grade = keep_line(shelf, exercise.grade);
            shelf->steps[shelf->count++] = step;
        } else {
            shelf->texts.failed = true;
        }
    }
    for (int i = first; scan->unit == EACH_FILE_A_LESSON && i < shelf->count; i++) {
        shelf->steps[i].step = i - first;
        shelf->steps[i].step_count = shelf->count - first;
    }
}

static void note_failure(Scan *scan) {
    buffer_add_item(&scan->shelf->problems, "\n", notes_error(&scan->notes));
}

static void add_file(Scan *scan, const char *path) {
    notes_clear(&scan->notes);
    Record *record = formats_read_file(scan->plugins, path, scan->wording, &scan->notes.reporter);
    if (record) {
        add_exercises(scan, record, path);
    } else {
        note_failure(scan);
    }
    record_destroy(record);
}

/* So that problem 2 comes before problem 10. */
static int compare_naturally(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    for (; *a || *b; a++, b++) {
        size_t a_digits = strspn(a, "0123456789");
        size_t b_digits = strspn(b, "0123456789");
        if (a_digits && b_digits && a_digits != b_digits) {
            return a_digits < b_digits ? -1 : 1;
        }
        if (*a != *b) {
            return (uint8_t)*a - (uint8_t)*b;
        }
    }
    return 0;
}

static bool is_full(const Shelf *shelf) {
    return shelf->count >= SHELF_MOST_STEPS || shelf->entries_seen >= SHELF_MOST_ENTRIES;
}

static void add_folder(Scan *scan, const char *folder, int depth) {
    PathList entries = {0};
    notes_clear(&scan->notes);
    if (!os_list_folder(folder, &entries, &scan->notes.reporter)) {
        note_failure(scan);
    }
    if (entries.count > 1) {
        qsort(entries.paths, (size_t)entries.count, sizeof *entries.paths, compare_naturally);
    }
    for (int i = 0; i < entries.count && !is_full(scan->shelf); i++) {
        const char *path = entries.paths[i];
        OsFileKind kind = path_file_name(path)[0] == '.' ? OS_SPECIAL : os_file_kind(path);
        scan->shelf->entries_seen++;
        if (kind == OS_FOLDER && depth < SHELF_DEEPEST_FOLDER) {
            add_folder(scan, path, depth + 1);
        } else if (kind == OS_FILE && text_equal_any_case(path_extension(path), "sgf")) {
            add_file(scan, path);
        }
    }
    path_list_free(&entries);
}

void shelf_add_folder(Shelf *shelf, const char *folder, ShelfUnit unit, const PluginSet *plugins,
                      const Wording *wording) {
    Scan scan = {.shelf = shelf, .unit = unit, .plugins = plugins, .wording = wording};
    notes_init(&scan.notes, wording);
    add_folder(&scan, folder, 0);
    notes_clear(&scan.notes);
    if (is_full(shelf) || shelf->texts.failed) {
        buffer_add_item(&shelf->problems, "\n", "");
        WORDING_ADD(wording, &shelf->problems,
                    shelf->texts.failed ? TR("There is not enough memory.")
                                        : TR("%1 holds too much, so only a part is listed."),
                    folder);
    }
}

void shelf_free(Shelf *shelf) {
    free(shelf->steps);
    buffer_free(&shelf->problems);
    pool_free(&shelf->texts);
    *shelf = (Shelf){0};
}

int shelf_find(const Shelf *shelf, uint64_t key, int expected) {
    if (expected >= 0 && expected < shelf->count && shelf->steps[expected].key == key) {
        return expected;
    }
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->steps[i].key == key) {
            return i;
        }
    }
    return -1;
}
