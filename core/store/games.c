/* Saving and loading one game. */
#include "kit/text.h"
#include "os/clock.h"
#include "store/database.h"
#include "store/profiles.h"

/* Nothing that is easily misread, and no vowels to spell words with. */
static const char CODE_LETTERS[] = "23456789BCDFGHJKMNPQRSTVWXZ";
enum { CODE_LENGTH = sizeof(GameCode) - 1 };

GameCode db_code(Store *store, sqlite3_stmt *row, int column) {
    GameCode code = {""};
    const char *text = db_text(row, column);
    if (strlen(text) == CODE_LENGTH && strspn(text, CODE_LETTERS) == CODE_LENGTH) {
        text_store(code.text, sizeof code.text, text);
    } else {
        db_check(store, SQLITE_CORRUPT);
    }
    return code;
}

GameCode store_parse_code(const char *text) {
    GameCode code = {""};
    bool fits = text_store(code.text, sizeof code.text, text);
    for (char *at = code.text; *at; at++) {
        *at = is_lower(*at) ? *at - 'a' + 'A' : *at;
    }
    return fits && strspn(code.text, CODE_LETTERS) == CODE_LENGTH ? code : (GameCode){""};
}

static GameCode unused_code(Store *store) {
    GameCode code = {""};
    do {
        for (int i = 0; i < CODE_LENGTH; i++) {
            code.text[i] = CODE_LETTERS[random_below(&store->dice, sizeof CODE_LETTERS - 1)];
        }
    } while (db_integer(store, "SELECT 1 FROM games WHERE code = ?1", WITH(STRING(code.text))));
    return code;
}

/* ?1 to ?10 of the two statements below. */
#define GAME_VALUES(code, summary)                                                                 \
    STRING((code).text), STRING((summary)->black), STRING((summary)->white),                       \
        STRING((summary)->date), STRING((summary)->result), INTEGER((summary)->width),             \
        INTEGER((summary)->height), INTEGER((summary)->moves), INTEGER((summary)->fingerprint),    \
        INTEGER(os_unix_seconds())

static void write_record(Store *store, const GameCode *code, const Buffer *record) {
    db_run(store, "REPLACE INTO records SELECT id, ?2 FROM games WHERE code = ?1",
           WITH(STRING(code->text), BYTES(record)));
}

GameCode db_add_game(Store *store, const GameSummary *summary, const Buffer *record) {
    GameCode code = unused_code(store);
    db_run(store,
           "INSERT INTO games (code, black, white, date, result, width, height, moves, fingerprint,"
           " first_fingerprint, saved_at, profile)"
           " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?9, ?10, ?11)",
           WITH(GAME_VALUES(code, summary), INTEGER(store->profile)));
    write_record(store, &code, record);
    return code;
}

/* False if the game is gone, or is no longer as this copy last saw it. */
static bool replace_game(Store *store, const Hold *hold, const GameSummary *summary,
                         const Buffer *record) {
    if (!db_run(store,
                "UPDATE games SET black = ?2, white = ?3, date = ?4, result = ?5, width = ?6,"
                " height = ?7, moves = ?8, fingerprint = ?9, saved_at = ?10, deletion = 0,"
                " revision = revision + 1 WHERE code = ?1 AND ?11 IN (0, revision)",
                WITH(GAME_VALUES(hold->code, summary), INTEGER(hold->revision)))) {
        return false;
    }
    write_record(store, &hold->code, record);
    return true;
}

/* Makes `hold`, which may be one of the store's own, its only one. */
static void hold_only(Store *store, Hold *hold) {
    Hold kept = *hold;
    *hold = (Hold){0};
    hold_release(&store->held);
    hold_release(&store->former);
    store->held = kept;
}

void store_hold_only(Store *store, const GameCode *code) {
    Hold *hold = hold_find(store, code);
    hold_only(store, hold ? hold : &(Hold){0});
}

static void set_last_game(Store *store, const GameCode *code) {
    db_run(store, "UPDATE profiles SET last_game = ?2 WHERE id = ?1 AND last_game != ?2",
           WITH(INTEGER(store->profile), STRING(code->text)));
}

bool store_set_last_game(Store *store, const GameCode *code, const TengenReporter *reporter) {
    db_begin(store, FOR_WRITING);
    set_last_game(store, code);
    return db_end(store, reporter);
}

bool store_discard_game(Store *store, const GameCode *code, const TengenReporter *reporter) {
    const Hold *hold = hold_find(store, code);
    const Value *seen = WITH(STRING(code->text), INTEGER(hold ? hold->revision : 0));
    db_begin(store, FOR_WRITING);
    db_run(
        store,
        "DELETE FROM records WHERE game = (SELECT id FROM games WHERE code = ?1 AND revision = ?2)",
        seen);
    db_run(store, "DELETE FROM games WHERE code = ?1 AND revision = ?2", seen);
    return db_end(store, reporter);
}

bool store_save_game_and_result(Store *store, GameCode *code, const GameSummary *summary,
                                const Buffer *record, GameResult *result,
                                const TengenReporter *reporter) {
    Hold fresh = {0};
    Hold *hold = hold_find(store, code);
    if (!hold && code->text[0] && hold_take(store, code, &fresh)) {
        hold = &fresh;
    }
    db_begin(store, FOR_WRITING);
    GameCode saved = *code;
    if (!hold || !replace_game(store, hold, summary, record)) {
        saved = db_add_game(store, summary, record);
        hold_release(&fresh);
        hold = &fresh;
        if (!store->failure) {
            hold_take(store, &saved, hold); /* no other copy can know the code yet */
        }
    }
    int64_t revision =
        db_integer(store, "SELECT revision FROM games WHERE code = ?1", WITH(STRING(saved.text)));
    set_last_game(store, &saved);
    if (result) {
        db_add_result(store, result);
    }
    if (!db_end(store, reporter)) {
        hold_release(&fresh);
        return false;
    }
    hold->revision = revision;
    if (hold == &store->former) {
        return true; /* it is being left for the game that was just loaded */
    }
    hold_only(store, hold);
    *code = saved;
    return true;
}

bool store_save_game(Store *store, GameCode *code, const GameSummary *summary, const Buffer *record,
                     const TengenReporter *reporter) {
    return store_save_game_and_result(store, code, summary, record, NULL, reporter);
}

static StoreFind read_game(Store *store, const GameCode *code, Buffer *record, int64_t *revision,
                           const TengenReporter *reporter) {
    bool found = false;
    db_begin(store, FOR_READING);
    sqlite3_stmt *row = db_query(store,
                                 "SELECT revision, game, bytes FROM games LEFT JOIN records"
                                 " ON game = id WHERE code = ?1 AND deletion = 0",
                                 WITH(STRING(code->text)));
    while (db_next(store, &row)) {
        found = true;
        *revision = sqlite3_column_int64(row, 0);
        db_check(store, sqlite3_column_type(row, 1) == SQLITE_NULL ? SQLITE_CORRUPT : SQLITE_OK);
        const void *bytes = sqlite3_column_blob(row, 2);
        int length = sqlite3_column_bytes(row, 2);
        buffer_clear(record);
        if (bytes) {
            buffer_add(record, bytes, (size_t)length);
        }
        db_check(store, record->failed || (length && !bytes) ? SQLITE_NOMEM : SQLITE_OK);
    }
    if (!db_end(store, reporter)) {
        return STORE_FAILED;
    }
    return found ? STORE_FOUND : STORE_NOT_FOUND;
}

StoreFind store_read_game(Store *store, const GameCode *code, Buffer *record,
                          const TengenReporter *reporter) {
    int64_t revision = 0;
    return read_game(store, code, record, &revision, reporter);
}

StoreFind store_load_game(Store *store, const GameCode *code, Buffer *record,
                          const TengenReporter *reporter) {
    if (strspn(code->text, CODE_LETTERS) != CODE_LENGTH) {
        return STORE_NOT_FOUND;
    }
    Hold *own = hold_find(store, code);
    if (own) {
        return read_game(store, code, record, &own->revision, reporter);
    }
    Hold hold;
    if (!hold_take(store, code, &hold)) {
        return STORE_HELD_ELSEWHERE;
    }
    StoreFind found = read_game(store, code, record, &hold.revision, reporter);
    if (found != STORE_FOUND) {
        hold_release(&hold);
        return found;
    }
    hold_release(&store->former);
    store->former = store->held;
    store->held = hold;
    return found;
}

StoreFind store_load_last_game(Store *store, GameCode *code, Buffer *record,
                               const TengenReporter *reporter) {
    GameCode last = {""};
    db_begin(store, FOR_READING);
    sqlite3_stmt *row =
        db_query(store, "SELECT last_game FROM profiles WHERE id = ?1 AND last_game != ''",
                 WITH(INTEGER(store->profile)));
    while (db_next(store, &row)) {
        last = db_code(store, row, 0);
    }
    StoreFind found =
        db_end(store, reporter) ? store_load_game(store, &last, record, reporter) : STORE_FAILED;
    if (found == STORE_FOUND) {
        *code = last;
    }
    return found;
}
