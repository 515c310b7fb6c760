/* Opening and closing, and settings. */
#include "kit/report.h"
#include "os/clock.h"
#include "os/paths.h"
#include "store/database.h"

#include <stdlib.h>

enum { LONGEST_WAIT_MS = 2000, RETRY_MS = 2 };

/* SQLite's own handler backs off to 100 ms, and would miss the gaps in another copy's import. */
static int wait_for_lock(void *context, int tries) {
    Store *store = context;
    if (tries == 0) {
        store->waiting_since_ms = os_monotonic_ms();
    }
    os_sleep_ms(RETRY_MS);
    return os_monotonic_ms() - store->waiting_since_ms < LONGEST_WAIT_MS;
}

/* A rollback journal, unlike a write-ahead log, keeps the whole library in the one file, and works
 * in a read-only folder and on a school's network drive. */
static bool connect(Store *store, const TengenReporter *reporter) {
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (db_check(store, sqlite3_open_v2(store->path, &store->db, flags, NULL))) {
        sqlite3_extended_result_codes(store->db, 1);
        sqlite3_busy_handler(store->db, wait_for_lock, store);
        /* Were the file a newer version's, and in WAL mode, closing it would write to it. */
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    db_run(store, "PRAGMA synchronous = EXTRA", NULL);
    db_run(store, "PRAGMA cell_size_check = ON", NULL);
    db_run(store, "PRAGMA trusted_schema = OFF", NULL);
    return db_prepare_schema(store, reporter);
}

Store *store_open(const char *folder, const TengenReporter *reporter) {
    if (!os_make_folder(folder, reporter)) {
        return NULL;
    }
    Store *store = calloc(1, sizeof *store);
    if (store) {
        store->path = path_join(folder, STORE_FILE_NAME);
        store->claims_folder = path_join(folder, "open-games");
        store->dice.state = os_fresh_seed();
    }
    bool made = (store && store->path && store->claims_folder) || report_no_memory(reporter);
    if (!made || !connect(store, reporter)) {
        store_close(store);
        return NULL;
    }
    return store;
}

void store_close(Store *store) {
    if (store) {
        hold_release(&store->held);
        hold_release(&store->former);
        sqlite3_close(store->db);
        free(store->path);
        free(store->claims_folder);
        free(store);
    }
}

bool store_read_settings(Store *store, SettingVisitor visit, void *context,
                         const TengenReporter *reporter) {
    db_begin(store, FOR_READING);
    sqlite3_stmt *row = db_query(store, "SELECT key, value FROM settings WHERE profile = ?1",
                                 WITH(INTEGER(store->profile)));
    while (db_next(store, &row)) {
        visit(context, db_text(row, 0), db_text(row, 1));
    }
    return db_end(store, reporter);
}

bool store_write_setting(Store *store, const char *key, const char *value,
                         const TengenReporter *reporter) {
    db_begin(store, FOR_WRITING);
    db_run(store,
           "INSERT INTO settings VALUES (?1, ?2, ?3)"
           " ON CONFLICT (profile, key) DO UPDATE SET value = ?3 WHERE value != ?3",
           WITH(INTEGER(store->profile), STRING(key), STRING(value)));
    return db_end(store, reporter);
}
