/* The store's own view of SQLite. All work is done between db_begin and db_end. The first failure
 * sticks and makes the later calls do nothing, so only db_end needs to be checked. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include "kit/random.h"
#include "os/files.h"
#include "store/store.h"

#include <sqlite3.h>

enum { STORE_VERSION = 1 };

/* Failures of our own, beside SQLite's codes. */
enum { FAILURE_NEWER = -1, FAILURE_FOREIGN = -2 };

/* A game that this copy of the app has open. */
typedef struct Hold {
    GameCode code;
    int64_t revision; /* as this copy last saw it; 0 if it has not */
    OsClaim *claim;   /* NULL where the folder allows none */
    char *path;
} Hold;

struct Store {
    sqlite3 *db;
    char *path;
    char *claims_folder;
    Random dice;
    int64_t profile;
    Hold held;
    Hold former; /* kept until the next save, in case the game just loaded proves unreadable */
    int failure;
    int system_error;
    int64_t waiting_since_ms;
    bool damaged;
};

typedef struct Value {
    enum { VALUE_END, VALUE_INTEGER, VALUE_TEXT, VALUE_BYTES } kind;
    int64_t integer;
    const char *text;
    const Buffer *bytes;
} Value;

#define INTEGER(value) ((Value){.kind = VALUE_INTEGER, .integer = (int64_t)(value)})
#define STRING(value) ((Value){.kind = VALUE_TEXT, .text = (value)})
#define BYTES(value) ((Value){.kind = VALUE_BYTES, .bytes = (value)})

/* For ?1, ?2 and so on. NULL stands for none. */
#define WITH(...) ((const Value[]){__VA_ARGS__, {.kind = VALUE_END}})

typedef enum Access { FOR_READING, FOR_WRITING } Access;
void db_begin(Store *store, Access access);

/* Commits; or rolls back, reports the failure and returns false. */
bool db_end(Store *store, const TengenReporter *reporter);

/* Notes a result code of SQLite's, or a failure of our own. False once anything has failed. */
bool db_check(Store *store, int code);

/* for (sqlite3_stmt *row = db_query(...); db_next(store, &row);) { ... }
 * The values must last as long as the statement. To leave early, call sqlite3_finalize. */
sqlite3_stmt *db_query(Store *store, const char *sql, const Value *values);
bool db_next(Store *store, sqlite3_stmt **row);

/* Never NULL. */
const char *db_text(sqlite3_stmt *row, int column);

/* Returns how many rows it changed. */
int db_run(Store *store, const char *sql, const Value *values);

/* The first column of the last row, or 0 if there is none. */
int64_t db_integer(Store *store, const char *sql, const Value *values);

/* Makes the tables in an empty file, and refuses one that is not a sound library. */
bool db_prepare_schema(Store *store, const TengenReporter *reporter);

/* Damage is noted, as a code ends up in a file's name. */
GameCode db_code(Store *store, sqlite3_stmt *row, int column);

/* False if another copy of the app holds the game. */
bool hold_take(const Store *store, const GameCode *code, Hold *hold);
void hold_release(Hold *hold);

/* This copy's hold on a game, or NULL. */
Hold *hold_find(Store *store, const GameCode *code);

/* These two are parts of a transaction. The first adds a game under a new code. */
GameCode db_add_game(Store *store, const GameSummary *summary, const Buffer *record);

struct GameResult;
void db_add_result(Store *store, struct GameResult *result);

#endif
