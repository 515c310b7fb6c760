/* Real processes, killed in mid-save and saving side by side. */
#include "kit/number.h"
#include "kit/random.h"
#include "os/clock.h"
#include "shelf.h"
#include "support/system.h"

/* The record is its number, padded to several pages so that a torn save would show. */
static bool save_numbered(Store *store, GameCode *code, int number, const char *prefix) {
    Buffer text = {0};
    Buffer identity = {0};
    buffer_add_text(&text, integer_text(number).text);
    for (int i = 0; i < 9000 + number % 7 * 3000; i++) {
        buffer_add_char(&text, ' ');
    }
    buffer_add_text(&identity, prefix);
    buffer_add_text(&identity, integer_text(number).text);
    GameResult win = {.identity = buffer_text(&identity), .outcome = OUTCOME_WIN};
    bool saved = save_text(store, code, buffer_text(&text), &win, NULL);
    buffer_free(&text);
    buffer_free(&identity);
    return saved;
}

static int last_number(Store *store, GameCode *code) {
    Buffer record = {0};
    int32_t number = 0;
    if (store_load_last_game(store, code, &record, NULL) != STORE_FOUND ||
        !parse_integer(buffer_text(&record), 1, INT32_MAX, &number)) {
        number = 0;
    }
    buffer_free(&record);
    return number;
}

static int save_until_killed(Child *self, const char *folder) {
    Store *store = store_open(folder, NULL);
    GameCode code = {""};
    int number = store ? last_number(store, &code) : 0;
    while (store && save_numbered(store, &code, ++number, "") &&
           child_tell(self, &number, sizeof number)) {
    }
    return 1;
}

static void a_kill_loses_no_save_and_splits_none_from_its_result(void) {
    Shelf shelf;
    shelf_create(&shelf);
    Random dice = {5};
    for (int round = 0; round < 25; round++) {
        shelf_close(&shelf);
        Child *child = child_start(save_until_killed, shelf.folder.text);
        int told = 0;
        CHECK(child_hear(child, &told, sizeof told));
        os_sleep_ms(random_below(&dice, 10));
        child_kill(child);
        while (child_hear(child, &told, sizeof told)) {
        }
        CHECK_INT(child_end(child), -1);

        shelf_reopen(&shelf);
        REQUIRE(shelf.store);
        GameCode code = {""};
        int number = last_number(shelf.store, &code);
        CHECK(number == told || number == told + 1);
        CHECK_INT(shelf_profile(&shelf).wins, number);
        CHECK_INT(shelf_count(&shelf), 1);
    }
    shelf_remove(&shelf);
}

enum { COPIES = 3, SAVES = 15 };

static int save_a_few(Child *self, const char *folder) {
    (void)self;
    Store *store = store_open(folder, NULL);
    GameCode code = {""};
    ShortText prefix = unsigned_text(os_fresh_seed());
    int saved = 0;
    while (store && saved < SAVES && save_numbered(store, &code, saved + 1, prefix.text)) {
        saved++;
    }
    return saved;
}

static void copies_that_start_together_all_save(void) {
    Shelf shelf;
    shelf_create(&shelf);
    shelf_close(&shelf);
    CHECK(remove_entry(shelf.file.text));
    Child *copies[COPIES];
    for (int i = 0; i < COPIES; i++) {
        copies[i] = child_start(save_a_few, shelf.folder.text);
    }
    for (int i = 0; i < COPIES; i++) {
        CHECK_INT(child_end(copies[i]), SAVES);
    }
    shelf_reopen(&shelf);
    REQUIRE(shelf.store);
    CHECK_INT(shelf_count(&shelf), COPIES);
    CHECK_INT(shelf_profile(&shelf).wins, COPIES * SAVES);
    shelf_remove(&shelf);
}

TEST_MAIN(TEST(a_kill_loses_no_save_and_splits_none_from_its_result),
          TEST(copies_that_start_together_all_save))
