/* Files are replaced whole or not at all. */
#include "kit/notes.h"
#include "os/files.h"
#include "support/check.h"
#include "support/scratch.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

static void check_contents(const Path *path, const char *expected) {
    Buffer contents = {0};
    CHECK(os_read_file(path->text, 100, &contents, NULL));
    CHECK_TEXT(buffer_text(&contents), expected);
    buffer_free(&contents);
}

static void a_file_is_replaced_and_nothing_is_left_beside_it(void) {
    Path folder = scratch_create();
    Path file = scratch_write(&folder, "기보 1.sgf", "the old text");
    CHECK(os_write_file(file.text, "new\r\n\n", 6, NULL));
    check_contents(&file, "new\r\n\n");
    PathList entries = {0};
    REQUIRE(os_list_folder(folder.text, &entries, NULL) && entries.count == 1);
    CHECK_TEXT(entries.paths[0], file.text);
    path_list_free(&entries);
    scratch_remove(&folder);
}

#ifndef _WIN32
static void a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else(void) {
    Path folder = scratch_create();
    Path file = scratch_write(&folder, "game.sgf", "old");
    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max}) == 0);
    Notes notes;
    bool written = os_write_file(file.text, "much longer", 11, notes_init(&notes, NULL));
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    CHECK(!written);
    CHECK_HOLDS(notes_error(&notes), "game.sgf");
    notes_clear(&notes);
    check_contents(&file, "old");
    PathList entries = {0};
    CHECK(os_list_folder(folder.text, &entries, NULL));
    CHECK_INT(entries.count, 1);
    path_list_free(&entries);
    scratch_remove(&folder);
}

static void a_link_is_followed_and_permissions_are_kept(void) {
    Path folder = scratch_create();
    Path file = scratch_write(&folder, "game.sgf", "old");
    Path link = path_in(&folder, "link.sgf");
    REQUIRE(chmod(file.text, 0640) == 0 && symlink(file.text, link.text) == 0);
    CHECK(os_write_file(link.text, "new", 3, NULL));
    check_contents(&file, "new");
    struct stat status;
    REQUIRE(stat(file.text, &status) == 0);
    CHECK_INT(status.st_mode & 0777, 0640);
    scratch_remove(&folder);
}
#endif

static void a_folder_and_a_file_over_the_limit_are_refused(void) {
    Path folder = scratch_create();
    Path file = scratch_write(&folder, "game.sgf", "12345");
    Buffer contents = {0};
    CHECK(!os_read_file(file.text, 4, &contents, NULL));
    CHECK(!os_read_file(folder.text, 100, &contents, NULL));
    CHECK(!os_write_file(folder.text, "x", 1, NULL));
    buffer_free(&contents);
    scratch_remove(&folder);
}

TEST_MAIN(TEST(a_file_is_replaced_and_nothing_is_left_beside_it),
          TEST(a_folder_and_a_file_over_the_limit_are_refused),
          POSIX_ONLY(TEST(a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else),
                     TEST(a_link_is_followed_and_permissions_are_kept)))
