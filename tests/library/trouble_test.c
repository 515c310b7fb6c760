/* The app with a library that fails, with a second copy beside it, and killed. */
#include "kit/random.h"
#include "reader.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Buffer library_bytes(const Sitting *s) {
    Buffer bytes = {0};
    REQUIRE(os_read_file(path_in(&s->folder, STORE_FILE_NAME).text, 1 << 30, &bytes, NULL));
    return bytes;
}

static void close_app(Sitting *s) {
    tengen_app_destroy(s->app);
    s->app = NULL;
}

static void start_with_a_game(Sitting *s) {
    sitting_start_two(s, 9);
    play(s, "e5");
    close_app(s);
}

/* The trouble is told once and kept in sight, play goes on, and the file is not touched. */
static void check_play_goes_on(Sitting *s, const char *cause) {
    Buffer before = library_bytes(s);
    sitting_restart(s);
    TengenNewGame choices = against(PUPPET, "plain", 9, TENGEN_BLACK);
    CHECK(tengen_app_new_game(s->app, &choices));
    const char *said = type(s, "c3");
    CHECK_HOLDS(said, "Games are not being saved.");
    CHECK_HOLDS(said, cause);
    CHECK_TEXT(type(s, "d3"), "Black plays D3 | White plays B9");
    CHECK_HOLDS(seen(s)->problem, cause);
    CHECK(seen(s)->unsaved);
    DO(s, tengen_app_set_setting(s->app, TENGEN_SETTING_THEME, "dark"));
    CHECK_TEXT(tengen_app_setting(s->app, TENGEN_SETTING_THEME), "dark");
    CHECK_HOLDS(refused(s, tengen_app_add_profile(s->app, "Ben")), cause);
    find(s, "");
    const char *code = cell(s, 0, TENGEN_COLUMN_CODE);
    CHECK_HOLDS(refused(s, tengen_app_delete_games(s->app, CODES(code))), cause);
    DO(s, tengen_app_save_file(s->app, path_in(&s->folder, "kept.tengen").text));
    CHECK(!seen(s)->unsaved);
    Buffer after = library_bytes(s);
    CHECK(after.length == before.length && memcmp(after.bytes, before.bytes, after.length) == 0);
    buffer_free(&after);
    buffer_free(&before);
}

static void a_damaged_or_newer_library_is_left_alone(void) {
    Sitting s;
    start_with_a_game(&s);
    run_sql(&s, "PRAGMA user_version = 2");
    check_play_goes_on(&s, "from a newer version");
    CHECK_INT(find(&s, ""), 0);
    CHECK_HOLDS(tengen_app_games_status(s.app), "from a newer version");
    CHECK(!tengen_app_profile(s.app, 0) && !tengen_app_can_undelete_games(s.app));
    close_app(&s);
    run_sql(&s, "PRAGMA user_version = 1");
    CHECK(truncate(path_in(&s.folder, STORE_FILE_NAME).text, 10000) == 0);
    check_play_goes_on(&s, "is damaged");
    CHECK_HOLDS(refused(&s, tengen_app_import_folder(s.app, s.folder.text)), "is damaged");
    sitting_end(&s);
}

static void an_unreadable_game_is_left_alone(void) {
    Sitting s;
    start_with_a_game(&s);
    run_sql(&s, "UPDATE records SET bytes = 'torn'");
    sitting_restart(&s);
    CHECK_HOLDS(heard(&s), "Your last game cannot be opened");
    play(&s, "c3");
    CHECK_INT(find(&s, ""), 2);
    refused(&s, tengen_app_reopen_game(s.app, cell(&s, 1, TENGEN_COLUMN_CODE)));
    play(&s, "d3");
    CHECK_INT(find(&s, ""), 2);
    sitting_end(&s);
}

static void replace_call(const char *name, sqlite3_syscall_ptr call) {
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, name, call);
}

/* Permissions would not bind root. */
static int open_on_read_only_disk(const char *path, int flags, int mode) {
    if (flags & (O_RDWR | O_WRONLY)) {
        errno = EROFS;
        return -1;
    }
    return open(path, flags, mode);
}

static void a_read_only_library_can_be_looked_through(void) {
    Sitting s;
    start_with_a_game(&s);
    replace_call("open", (sqlite3_syscall_ptr)open_on_read_only_disk);
    check_play_goes_on(&s, "is read-only");
    CHECK_INT(find(&s, ""), 1);
    DO(&s, tengen_app_reopen_game(s.app, cell(&s, 0, TENGEN_COLUMN_CODE)));
    CHECK(seen(&s)->move_number == 1 && !seen(&s)->unsaved);
    replace_call("open", NULL);
    sitting_end(&s);
}

static ssize_t write_to_full_disk(int descriptor, const void *bytes, size_t length, int64_t at) {
    (void)descriptor, (void)bytes, (void)length, (void)at;
    errno = ENOSPC;
    return -1;
}

static void fill_disk(bool full) {
    replace_call("pwrite", full ? (sqlite3_syscall_ptr)write_to_full_disk : NULL);
    replace_call("pwrite64", full ? (sqlite3_syscall_ptr)write_to_full_disk : NULL);
}

static void saving_catches_up_once_a_full_disk_has_room(void) {
    Sitting s;
    start_with_a_game(&s);
    fill_disk(true);
    check_play_goes_on(&s, "is full");
    fill_disk(false);
    CHECK_HOLDS(type(&s, "e3"), "Games are being saved again.");
    CHECK_TEXT(seen(&s)->problem, "");
    fill_disk(true);
    play(&s, "resign");
    DO(&s, tengen_app_save_file(s.app, path_in(&s.folder, "kept.sgf").text));
    fill_disk(false);
    sitting_restart(&s);
    CHECK(seen(&s)->move_number == 6 && me(&s)->losses == 1);
    CHECK_INT(find(&s, ""), 2);
    sitting_end(&s);
}

static void two_copies_keep_their_games_apart(void) {
    Sitting one;
    sitting_start_two(&one, 9);
    play(&one, "e5");
    GameCode code = open_code(&one);
    Path file = path_in(&one.folder, "a.tengen");
    DO(&one, tengen_app_save_file(one.app, file.text));
    Sitting two;
    start_second(&two, &one);
    CHECK_HOLDS(heard(&two), "open in another window");
    CHECK_HOLDS(refused(&two, tengen_app_delete_games(two.app, CODES(code.text))), "another");
    DO(&two, tengen_app_open_file(two.app, file.text));
    CHECK_HOLDS(DO(&two, tengen_app_reopen_game(two.app, code.text)), "a copy");
    CHECK_INT(find(&two, ""), 1);
    play(&two, "a1 a2 a3");
    play(&one, "c3");
    CHECK_INT(find(&one, ""), 2);

    begin(&one, two_people(5));
    CHECK_HOLDS(DO(&two, tengen_app_reopen_game(two.app, code.text)), "Opened game");
    CHECK_INT(seen(&two)->move_number, 2);
    DO(&two, tengen_app_add_profile(two.app, "Ben"));
    CHECK_TEXT(me(&one)->name, "Player 1");
    CHECK_HOLDS(DO(&one, tengen_app_reopen_game(one.app, code.text)), "Opened game");
    leave_second(&two);
    sitting_end(&one);
}

static void a_reopened_game_is_held_though_the_last_is_saved_on_leaving(void) {
    Sitting one;
    sitting_start_two(&one, 9);
    play(&one, "e5");
    GameCode code = open_code(&one);
    begin(&one, two_people(7));
    play(&one, "d4");
    GameCode left = open_code(&one);
    DO(&one, tengen_app_step(one.app, TENGEN_STEP_BACK));
    DO(&one, tengen_app_reopen_game(one.app, code.text));
    Sitting two;
    start_second(&two, &one);
    CHECK_HOLDS(heard(&two), "open in another window");
    CHECK_HOLDS(DO(&two, tengen_app_reopen_game(two.app, left.text)), "Opened game");
    leave_second(&two);
    sitting_end(&one);
}

/* What a window would have shown. */
typedef struct Shown {
    int losses;
    int moves; /* of the game after those */
} Shown;

/* Each game is the person's move, the puppet's and a resignation. */
_Noreturn static void lose_until_killed(Sitting *s, int pipe_end) {
    TengenApp *app = s->app = tengen_app_create(&s->setup);
    for (bool going = app != NULL; going;) {
        const TengenSnapshot *now = tengen_app_snapshot(app);
        Shown shown = {me(s)->losses, now->phase == TENGEN_PHASE_OVER ? 0 : now->move_number};
        going = write(pipe_end, &shown, sizeof shown) == sizeof shown;
        if (now->phase == TENGEN_PHASE_OVER) {
            going &= tengen_app_rematch(app, 0);
        } else if (now->thinking) {
            settle(s);
        } else {
            going &= tengen_app_type_move(app, now->move_number ? "resign" : "e5");
        }
    }
    _exit(1);
}

static Shown play_and_kill(Sitting *s, Random *dice) {
    int ends[2];
    REQUIRE(pipe2(ends, O_CLOEXEC) == 0);
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        lose_until_killed(s, ends[1]);
    }
    close(ends[1]);
    Shown shown = {0};
    for (int steps = 1 + random_below(dice, 8); steps > 0; steps--) {
        CHECK(read(ends[0], &shown, sizeof shown) == sizeof shown);
    }
    usleep((useconds_t)random_below(dice, 4000));
    int status = 0;
    CHECK(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    while (read(ends[0], &shown, sizeof shown) > 0) {
    }
    close(ends[0]);
    return shown;
}

static void a_kill_loses_no_move_and_counts_each_game_once(void) {
    Sitting s;
    sitting_start(&s);
    begin(&s, against(PUPPET, "plain", 9, TENGEN_BLACK));
    Random dice = {7};
    for (int round = 0; round < 12; round++) {
        close_app(&s);
        Shown shown = play_and_kill(&s, &dice);
        sitting_restart(&s);
        CHECK_TEXT(heard(&s), "");
        int losses = me(&s)->losses;
        CHECK_INT(find(&s, "w+r"), losses);
        CHECK(losses == shown.losses ? seen(&s)->move_number >= shown.moves
                                     : losses == shown.losses + 1);
    }
    CHECK(me(&s)->losses > 0);
    sitting_end(&s);
}

TEST_MAIN(TEST(a_damaged_or_newer_library_is_left_alone), TEST(an_unreadable_game_is_left_alone),
          TEST(a_read_only_library_can_be_looked_through),
          TEST(saving_catches_up_once_a_full_disk_has_room),
          TEST(two_copies_keep_their_games_apart),
          TEST(a_reopened_game_is_held_though_the_last_is_saved_on_leaving),
          TEST(a_kill_loses_no_move_and_counts_each_game_once))
