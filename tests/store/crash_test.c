/* Real processes, killed in mid-save and saving side by side. */
#include "kit/number.h"
#include "kit/random.h"
#include "shelf.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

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

_Noreturn static void save_until_killed(const Shelf *shelf, int told) {
    Store *store = store_open(shelf->folder.text, NULL);
    GameCode code = {""};
    int number = store ? last_number(store, &code) : 0;
    while (store && save_numbered(store, &code, ++number, "") &&
           write(told, &number, sizeof number) == sizeof number) {
    }
    _exit(1);
}

static void a_kill_loses_no_save_and_splits_none_from_its_result(void) {
    Shelf shelf;
    shelf_create(&shelf);
    Random dice = {5};
    for (int round = 0; round < 25; round++) {
        shelf_close(&shelf);
        int ends[2];
        REQUIRE(pipe(ends) == 0);
        pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            save_until_killed(&shelf, ends[1]);
        }
        close(ends[1]);
        int told = 0;
        CHECK(read(ends[0], &told, sizeof told) == sizeof told);
        usleep((useconds_t)random_below(&dice, 10000));
        int status = 0;
        CHECK(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
        CHECK(WIFSIGNALED(status));
        while (read(ends[0], &told, sizeof told) > 0) {
        }
        close(ends[0]);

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

static void copies_that_start_together_all_save(void) {
    Shelf shelf;
    shelf_create(&shelf);
    shelf_close(&shelf);
    CHECK(unlink(shelf.file.text) == 0);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            Store *store = store_open(shelf.folder.text, NULL);
            GameCode code = {""};
            const char prefix[] = {(char)('a' + copy), '\0'};
            int saved = 0;
            while (store && saved < SAVES && save_numbered(store, &code, saved + 1, prefix)) {
                saved++;
            }
            _exit(saved);
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        int status = 0;
        CHECK(wait(&status) > 0 && WIFEXITED(status));
        CHECK_INT(WEXITSTATUS(status), SAVES);
    }
    shelf_reopen(&shelf);
    REQUIRE(shelf.store);
    CHECK_INT(shelf_count(&shelf), COPIES);
    CHECK_INT(shelf_profile(&shelf).wins, COPIES * SAVES);
    shelf_remove(&shelf);
}

TEST_MAIN(TEST(a_kill_loses_no_save_and_splits_none_from_its_result),
          TEST(copies_that_start_together_all_save))
