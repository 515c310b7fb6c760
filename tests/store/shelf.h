/* A library in a temporary folder. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include "kit/notes.h"
#include "os/files.h"
#include "store/catalogue.h"
#include "store/profiles.h"
#include "support/check.h"
#include "support/scratch.h"

#include <sqlite3.h>

typedef struct Shelf {
    Path folder;
    Path file;
    Notes notes;
    const TengenReporter *reporter;
    Store *store;
    Buffer loaded;
} Shelf;

static inline void shelf_reopen(Shelf *shelf) {
    store_close(shelf->store);
    shelf->store = store_open(shelf->folder.text, shelf->reporter);
}

static inline void shelf_close(Shelf *shelf) {
    store_close(shelf->store);
    shelf->store = NULL;
}

static inline void shelf_create_in(Shelf *shelf, const Path *folder) {
    *shelf = (Shelf){.folder = *folder};
    shelf->file = path_in(&shelf->folder, STORE_FILE_NAME);
    shelf->reporter = notes_init(&shelf->notes, NULL);
    shelf_reopen(shelf);
    REQUIRE(shelf->store);
}

static inline void shelf_create(Shelf *shelf) {
    Path folder = scratch_create();
    shelf_create_in(shelf, &folder);
}

static inline void shelf_remove(Shelf *shelf) {
    shelf_close(shelf);
    notes_clear(&shelf->notes);
    buffer_free(&shelf->loaded);
    scratch_remove(&shelf->folder);
}

static inline GameSummary sample_summary(void) {
    return (GameSummary){.black = "이세돌'); DROP TABLE games; --",
                         .white = "Ann",
                         .date = "2024-03-09",
                         .result = "W+7.5",
                         .width = 9,
                         .height = 13,
                         .moves = 41};
}

static inline bool save_text(Store *store, GameCode *code, const char *text, GameResult *result,
                             const TengenReporter *reporter) {
    GameSummary summary = sample_summary();
    Buffer record = {0};
    buffer_add_text(&record, text);
    bool saved = store_save_game_and_result(store, code, &summary, &record, result, reporter);
    buffer_free(&record);
    return saved;
}

static inline GameCode shelf_add(Shelf *shelf, const char *text) {
    GameCode code = {""};
    REQUIRE(save_text(shelf->store, &code, text, NULL, shelf->reporter));
    return code;
}

/* "" if there is no such game. */
static inline const char *shelf_text(Shelf *shelf, const GameCode *code) {
    buffer_clear(&shelf->loaded);
    CHECK(store_read_game(shelf->store, code, &shelf->loaded, shelf->reporter) != STORE_FAILED);
    return buffer_text(&shelf->loaded);
}

static inline void count_game(void *context, const ListedGame *game) {
    (void)game;
    ++*(int *)context;
}

static inline int shelf_count(Shelf *shelf) {
    int count = 0;
    CHECK(store_list_games(shelf->store, count_game, &count, shelf->reporter));
    return count;
}

static inline void keep_profile(void *context, const Profile *profile) {
    Profile *wanted = context;
    if (profile->id == wanted->id) {
        *wanted = *profile;
        wanted->name = NULL;
    }
}

static inline Profile shelf_profile(Shelf *shelf) {
    Profile profile = {.id = store_current_profile(shelf->store), .wins = -1};
    CHECK(store_list_profiles(shelf->store, keep_profile, &profile, shelf->reporter));
    return profile;
}

/* Changes the file behind the store's back. */
static inline void shelf_run_sql(const Shelf *shelf, const char *sql) {
    sqlite3 *db = NULL;
    CHECK_INT(sqlite3_open(shelf->file.text, &db), SQLITE_OK);
    CHECK_INT(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

#endif
