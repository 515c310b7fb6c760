/* Saving what has changed. */
#include "records.h"

#include "document/entry_log.h"
#include "support/disk.h"

#define STORED_BYTES "SELECT total(length(bytes)) FROM changes"

typedef struct Fixture {
    Shelf shelf;
    Record *record;
    Entry *entry;
} Fixture;

static bool save(Fixture *f) { return save_entry(f->entry, f->record, f->shelf.reporter); }

static void start(Fixture *f, int games, int moves) {
    shelf_create(&f->shelf);
    f->record = make_collection(games, moves);
    f->entry = entry_create(f->shelf.store, NULL, f->record);
    REQUIRE(f->entry && save(f));
}

static void close_record(Fixture *f) {
    entry_destroy(f->entry);
    record_destroy(f->record);
}

static void finish(Fixture *f) {
    close_record(f);
    shelf_remove(&f->shelf);
}

static void reload(Fixture *f) {
    GameCode code = *entry_code(f->entry);
    close_record(f);
    REQUIRE(entry_load(f->shelf.store, NULL, &code, &f->entry, &f->record, NULL) == STORE_FOUND);
}

static bool is_stored(Fixture *f) {
    return stored_digest(f->shelf.store, NULL, entry_code(f->entry)) == exact_digest(f->record);
}

static uint64_t stored_fingerprint(const Fixture *f) {
    return (uint64_t)shelf_ask_sql(&f->shelf, "SELECT fingerprint FROM games");
}

typedef struct Recent {
    RecordChange changes[16];
    int count;
} Recent;

static void remember(void *context, RecordChange change) {
    Recent *recent = context;
    recent->changes[recent->count++ % COUNT_OF(recent->changes)] = change;
}

static void any_changes_and_reverts_come_back_exactly(void) {
    Fixture f;
    start(&f, 2, 5);
    Random dice = {14};
    for (int visit = 0; visit < 12; visit++) {
        Recent recent = {0};
        RecordWatcher watcher = {remember, &recent, NULL};
        record_watch(f.record, &watcher);
        for (int round = 0; round < 15; round++) {
            for (int left = random_below(&dice, 30); left > 0; left--) {
                RecordChange old = recent.changes[random_below(&dice, COUNT_OF(recent.changes))];
                if (recent.count < COUNT_OF(recent.changes) || random_below(&dice, 3) ||
                    old.node == game_root(f.record, 0)) {
                    change_at_random(f.record, &dice);
                } else {
                    record_revert(f.record, old);
                }
            }
            REQUIRE(save(&f) && is_stored(&f));
            CHECK(stored_fingerprint(&f) == record_fingerprint(f.record));
            if (random_below(&dice, 2)) {
                tidy_entry(f.entry, f.record);
            }
        }
        reload(&f);
    }
    CHECK_INT(shelf_count(&f.shelf), 1);
    finish(&f);
}

static void a_variation_comes_back_after_the_library_has_dropped_it(void) {
    Fixture f;
    start(&f, 3, 4);
    int second = game_root(f.record, 1);
    record_detach(f.record, second);
    entry_discard(f.entry);
    CHECK(shelf_count(&f.shelf) == 0 && shelf_ask_sql(&f.shelf, STORED_BYTES) == 0);
    CHECK(save(&f) && record_set(f.record, second + 1, "C", "while away"));
    record_revert(f.record, (RecordChange){NODE_DETACHED, second, 0, 0});
    CHECK(game_root(f.record, 1) == second && save(&f) && is_stored(&f));
    finish(&f);
}

static void a_save_adds_only_what_changed(void) {
    Fixture f;
    start(&f, 1, 40000);
    char essay[5000] = "";
    memset(essay, 'x', sizeof essay - 1);
    CHECK(record_set(f.record, 0, "C", essay) && record_set(f.record, 0, "cursor", "aa"));
    CHECK(save(&f));
    reload(&f);
    int64_t before = shelf_ask_sql(&f.shelf, STORED_BYTES);
    CHECK(record_set(f.record, 0, "cursor", "ab") && record_set(f.record, 0, "cursor", "ac"));
    CHECK(record_add(f.record, record_add_node(f.record, 20000), "B", "dd"));
    CHECK(record_set(f.record, 30000, "C", "Why?") && save(&f));
    CHECK(shelf_ask_sql(&f.shelf, STORED_BYTES) - before < 60);
    CHECK(is_stored(&f));
    finish(&f);
}

static void old_changes_do_not_pile_up(void) {
    Fixture f;
    start(&f, 1, 10);
    char comment[1000] = "";
    memset(comment, 'x', sizeof comment - 1);
    for (int i = 0; i < 40; i++) {
        CHECK(record_set(f.record, 1, "C", comment) && save(&f));
        if (i % 4 == 0) {
            reload(&f);
        }
    }
    CHECK(shelf_ask_sql(&f.shelf, STORED_BYTES) < 12000);
    CHECK(record_set(f.record, 1, "C", comment) && save(&f));
    tidy_entry(f.entry, f.record);
    CHECK(shelf_ask_sql(&f.shelf, STORED_BYTES) < 1200 && is_stored(&f));
    finish(&f);
}

static void a_large_record_is_found_again_whether_tidied_or_not(void) {
    Fixture f;
    start(&f, 200, 100);
    uint64_t first = record_fingerprint(f.record);
    CHECK(record_set(f.record, 0, "cursor", "aa") && save(&f));
    CHECK(stored_fingerprint(&f) == first);
    CHECK(record_set(f.record, 5, "C", "New") && save(&f));
    CHECK(stored_fingerprint(&f) == 0);
    Record *original = make_collection(200, 100);
    for (int tidied = 0; tidied < 2; tidied++) {
        GameCode code = {""};
        CHECK_INT(entry_find_same(f.shelf.store, NULL, original, &code, 1), 0);
        CHECK_INT(entry_find_same(f.shelf.store, NULL, f.record, &code, 1), 1);
        CHECK_TEXT(code.text, entry_code(f.entry)->text);
        reload(&f);
        tidy_entry(f.entry, f.record);
        CHECK(stored_fingerprint(&f) == record_fingerprint(f.record));
    }
    CHECK((uint64_t)shelf_ask_sql(&f.shelf, "SELECT first_fingerprint FROM games") == first);
    record_destroy(original);
    finish(&f);
}

static void the_summary_follows_the_open_game(void) {
    Fixture f;
    start(&f, 2, 6);
    CHECK(record_set(f.record, 5, "undone", "1") && save(&f));
    CHECK_INT(shelf_ask_sql(&f.shelf, "SELECT moves FROM games"), 4);
    Game second = first_game(f.record);
    second.root = game_root(f.record, 1);
    CHECK(entry_save(f.entry, &second, NULL, NULL));
    CHECK_INT(shelf_ask_sql(&f.shelf, "SELECT moves = 6 AND black = '1' FROM games"), 1);
    finish(&f);
}

static void a_game_has_one_entry_at_a_time(void) {
    Fixture f;
    start(&f, 1, 3);
    GameCode code = *entry_code(f.entry);
    Store *other = store_open(f.shelf.folder.text, NULL);
    REQUIRE(other);
    Entry *entry = NULL;
    Record *record = NULL;
    CHECK_INT(entry_load(other, NULL, &code, &entry, &record, NULL), STORE_HELD_ELSEWHERE);
    CHECK_INT(entry_load(f.shelf.store, NULL, &code, &entry, &record, NULL), STORE_HELD_ELSEWHERE);
    record = make_collection(2, 2);
    entry = entry_create(other, NULL, record);
    REQUIRE(entry);
    CHECK(!entry_adopt(entry, &code) && !entry_code(entry)->text[0]);
    close_record(&f);
    f.entry = entry;
    f.record = record;
    CHECK(entry_adopt(entry, &code) && save(&f) && is_stored(&f));
    CHECK_TEXT(entry_code(entry)->text, code.text);
    close_record(&f);
    store_close(other);
    shelf_remove(&f.shelf);
}

static void two_copies_keep_their_work_even_without_claims(void) {
    Fixture f;
    shelf_create(&f.shelf);
    scratch_write(&f.shelf.folder, "open-games", "a file in the folder's place");
    f.record = make_collection(1, 3);
    f.entry = entry_create(f.shelf.store, NULL, f.record);
    Fixture other = {.shelf = {.store = store_open(f.shelf.folder.text, NULL)}};
    REQUIRE(f.entry && save(&f) && other.shelf.store);
    REQUIRE(entry_load(other.shelf.store, NULL, entry_code(f.entry), &other.entry, &other.record,
                       NULL) == STORE_FOUND);
    CHECK(record_set(other.record, 1, "C", "theirs") && save(&other));
    CHECK(record_set(f.record, 2, "C", "mine") && save(&f));
    CHECK(is_stored(&f) && is_stored(&other) && shelf_count(&f.shelf) == 2);
    close_record(&other);
    shelf_close(&other.shelf);
    finish(&f);
}

static void a_failed_save_is_made_up_for(void) {
    Fixture f;
    start(&f, 1, 3);
    disk_become(DISK_FULL);
    CHECK(record_add(f.record, record_add_node(f.record, 1), "C", "first") && !save(&f));
    CHECK(!store_was_busy(f.shelf.store));
    disk_become(DISK_SOUND);
    sqlite3 *db = NULL;
    CHECK_INT(sqlite3_open(f.shelf.file.text, &db), SQLITE_OK);
    store_set_patience(f.shelf.store, 5);
    const char *const locks[] = {"BEGIN; SELECT * FROM games", "BEGIN IMMEDIATE",
                                 "BEGIN EXCLUSIVE"};
    for (int i = 0; i < COUNT_OF(locks); i++) {
        CHECK_INT(sqlite3_exec(db, locks[i], NULL, NULL, NULL), SQLITE_OK);
        CHECK(record_add(f.record, i, "C", "next") && !save(&f) && store_was_busy(f.shelf.store));
        CHECK(!store_mark_done(f.shelf.store, 1, NULL) && store_was_busy(f.shelf.store));
        CHECK_INT(sqlite3_exec(db, "COMMIT", NULL, NULL, NULL), SQLITE_OK);
    }
    sqlite3_close(db);
    CHECK(save(&f) && !store_was_busy(f.shelf.store) && is_stored(&f));
    CHECK_INT(shelf_count(&f.shelf), 1);
    finish(&f);
}

static LogOutcome replay_bytes(const char *bytes, size_t length) {
    Buffer steps = {0};
    buffer_add(&steps, bytes, length);
    Record *record = record_create();
    size_t whole_bytes = 0;
    LogOutcome outcome = change_log_replay(record, &steps, &whole_bytes);
    CHECK(outcome != LOG_REPLAYED || exact_digest(record) != 0);
    record_destroy(record);
    buffer_free(&steps);
    return outcome;
}

static void damaged_steps_are_refused(void) {
    Fixture f;
    start(&f, 2, 3);
    Random dice = {3};
    int64_t whole = shelf_ask_sql(&f.shelf, STORED_BYTES);
    for (int i = 0; i < 40; i++) {
        change_at_random(f.record, &dice);
    }
    StoredGame stored = {0};
    GameCode code = *entry_code(f.entry);
    REQUIRE(save(&f) && store_load(f.shelf.store, &code, NULL, &stored, NULL) == STORE_FOUND);
    Buffer *steps = &stored.changes;
    for (size_t i = 0; i < steps->length; i++) {
        CHECK(replay_bytes(steps->bytes, i) == LOG_DAMAGED || (int64_t)i >= whole);
        char sound = steps->bytes[i];
        steps->bytes[i] = (char)random_below(&dice, 256);
        CHECK(replay_bytes(steps->bytes, steps->length) != LOG_NO_MEMORY);
        steps->bytes[i] = sound;
    }
    stored_game_free(&stored);
    shelf_run_sql(&f.shelf, "UPDATE changes SET bytes = x'6E7F'");
    Record *record = NULL;
    CHECK_INT(entry_read(f.shelf.store, NULL, &code, &record, f.shelf.reporter), STORE_FAILED);
    CHECK_HOLDS(notes_error(&f.shelf.notes), code.text);
    finish(&f);
}

TEST_MAIN(TEST(any_changes_and_reverts_come_back_exactly),
          TEST(a_variation_comes_back_after_the_library_has_dropped_it),
          TEST(a_save_adds_only_what_changed), TEST(old_changes_do_not_pile_up),
          TEST(a_large_record_is_found_again_whether_tidied_or_not),
          TEST(the_summary_follows_the_open_game), TEST(a_game_has_one_entry_at_a_time),
          TEST(two_copies_keep_their_work_even_without_claims), TEST(a_failed_save_is_made_up_for),
          TEST(damaged_steps_are_refused))
