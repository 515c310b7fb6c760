/* The exercises in some folders of SGF files, in the order of the files' names. */
#ifndef TEACH_SHELF_H
#define TEACH_SHELF_H

#include "host/plugins.h"

enum { SHELF_MOST_STEPS = 20000, SHELF_MOST_ENTRIES = 20000, SHELF_DEEPEST_FOLDER = 4 };

typedef struct ShelfStep {
    const char *path;
    int ordinal;    /* among the exercises of its file */
    int step;       /* within its lesson, from 0 */
    int step_count; /* 1 for a problem */
    uint64_t key;
    const char *set; /* the file's name, if it gives none */
    const char *title;
    const char *grade;
} ShelfStep;

/* Starts as {0}. */
typedef struct Shelf {
    ShelfStep *steps;
    int count;
    int capacity;
    int entries_seen;
    Buffer problems; /* one to a line */
    Pool texts;
} Shelf;

typedef enum ShelfUnit { EACH_FILE_A_LESSON, EACH_GAME_A_PROBLEM } ShelfUnit;

/* What cannot be used is left out, and named in `problems`. */
void shelf_add_folder(Shelf *shelf, const char *folder, ShelfUnit unit, const PluginSet *plugins,
                      const Wording *wording);
void shelf_free(Shelf *shelf);

/* The step with this key, which is usually `expected`; or -1. */
int shelf_find(const Shelf *shelf, uint64_t key, int expected);

#endif
