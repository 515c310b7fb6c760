#include "store/database.h"

#include "kit/report.h"

#include <errno.h>
#include <string.h>

static int primary_code(int code) { return code < 0 ? code : code & 0xFF; }

bool db_check(Store *store, int code) {
    if (!store->failure && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        store->failure = code;
        store->system_error = store->db ? sqlite3_system_errno(store->db) : 0;
    }
    return !store->failure;
}

static int bind_value(sqlite3_stmt *statement, int index, const Value *value) {
    if (value->kind == VALUE_INTEGER) {
        return sqlite3_bind_int64(statement, index, value->integer);
    }
    if (value->kind == VALUE_TEXT) {
        return sqlite3_bind_text(statement, index, value->text, -1, SQLITE_STATIC);
    }
    if (value->bytes->failed) {
        return SQLITE_NOMEM;
    }
    return sqlite3_bind_blob64(statement, index, buffer_text(value->bytes), value->bytes->length,
                               SQLITE_STATIC);
}

sqlite3_stmt *db_query(Store *store, const char *sql, const Value *values) {
    sqlite3_stmt *statement = NULL;
    if (!store->failure) {
        db_check(store, sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL));
    }
    for (int i = 0; values && values[i].kind != VALUE_END && !store->failure; i++) {
        db_check(store, bind_value(statement, i + 1, &values[i]));
    }
    return statement;
}

bool db_next(Store *store, sqlite3_stmt **row) {
    int code = store->failure ? SQLITE_DONE : sqlite3_step(*row);
    if (code == SQLITE_ROW) {
        return true;
    }
    db_check(store, code);
    sqlite3_finalize(*row);
    *row = NULL;
    return false;
}

const char *db_text(sqlite3_stmt *row, int column) {
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

int64_t db_integer(Store *store, const char *sql, const Value *values) {
    int64_t value = 0;
    for (sqlite3_stmt *row = db_query(store, sql, values); db_next(store, &row);) {
        value = sqlite3_column_int64(row, 0);
    }
    return value;
}

int db_run(Store *store, const char *sql, const Value *values) {
    db_integer(store, sql, values);
    return store->failure ? 0 : sqlite3_changes(store->db);
}

void db_begin(Store *store, Access access) {
    if (access == FOR_WRITING && store->damaged) {
        db_check(store, SQLITE_CORRUPT);
    }
    db_run(store, access == FOR_WRITING ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    /* Asked each time, as a newer copy of the app may have upgraded the file meanwhile. */
    if (db_integer(store, "PRAGMA user_version", NULL) > STORE_VERSION) {
        db_check(store, FAILURE_NEWER);
    }
}

static bool means_damage(int code) {
    /* Our statements are sound, so a plain error means that a table is missing or altered. */
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

static const char *failure_template(const Store *store) {
    int code = primary_code(store->failure);
    bool from_system = code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
    int cause = from_system ? store->system_error : 0;
    if (means_damage(code)) {
        return TR("The library %1 is damaged, and has been left as it is. To begin a new one, "
                  "move it away and start Tengen again.");
    }
    if (code == FAILURE_NEWER) {
        return TR("The library %1 is from a newer version of Tengen, and has been left as it is. "
                  "Update Tengen to use it.");
    }
    if (code == FAILURE_FOREIGN) {
        return TR("%1 is another program's database, and has been left as it is.");
    }
    if (code == SQLITE_FULL || cause == ENOSPC) {
        return TR("The disk that holds the library %1 is full.");
    }
    if (store->failure == SQLITE_READONLY_DBMOVED) {
        return TR("The library %1 was moved or deleted while Tengen was running.");
    }
    if (code == SQLITE_READONLY || cause == EROFS) {
        return TR("The library %1 is read-only.");
    }
    if (code == SQLITE_BUSY) {
        return TR("Another program is keeping the library %1 locked.");
    }
    return code == SQLITE_NOMEM ? TR("There is not enough memory.")
                                : TR("Cannot use the library %1: %2.");
}

bool db_end(Store *store, const TengenReporter *reporter) {
    db_run(store, "COMMIT", NULL);
    if (!store->failure) {
        return true;
    }
    if (store->db && !sqlite3_get_autocommit(store->db)) {
        /* Should this fail too, the journal rolls back at the next use. */
        (void)sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    }
    int code = primary_code(store->failure);
    bool has_cause = store->system_error && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN);
    REPORT_FAILURE(reporter, failure_template(store), store->path,
                   has_cause ? strerror(store->system_error) : sqlite3_errstr(store->failure));
    store->damaged |= means_damage(code);
    store->failure = SQLITE_OK;
    return false;
}
