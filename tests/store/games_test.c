#include "shelf.h"

static void check_summary(void *context, const ListedGame *game) {
    GameSummary expected = sample_summary();
    CHECK_TEXT(game->code.text, ((const GameCode *)context)->text);
    CHECK_TEXT(game->summary.black, expected.black);
    CHECK_TEXT(game->summary.white, expected.white);
    CHECK_TEXT(game->summary.date, expected.date);
    CHECK_TEXT(game->summary.result, expected.result);
    CHECK(game->summary.width == 9 && game->summary.height == 13 && game->summary.moves == 41);
}

static void the_last_game_returns_after_a_restart(void) {
    Shelf shelf;
    shelf_create(&shelf);
    GameCode found = {""};
    CHECK_INT(store_load_last_game(shelf.store, &found, &shelf.loaded, NULL), STORE_NOT_FOUND);
    GameCode code = shelf_add(&shelf, "first");
    CHECK_INT(strlen(code.text), 6);
    GameSummary summary = sample_summary();
    Buffer record = {0};
    buffer_add(&record, "a\0\xFF", 3);
    CHECK(store_save_game(shelf.store, &code, &summary, &record, NULL));
    shelf_reopen(&shelf);
    CHECK_INT(store_load_last_game(shelf.store, &found, &shelf.loaded, NULL), STORE_FOUND);
    CHECK_TEXT(found.text, code.text);
    CHECK(shelf.loaded.length == 3 && memcmp(shelf.loaded.bytes, record.bytes, 3) == 0);
    CHECK_INT(shelf_count(&shelf), 1);
    CHECK(store_list_games(shelf.store, check_summary, &code, NULL));
    buffer_free(&record);
    shelf_remove(&shelf);
}

static void a_game_is_held_by_one_copy_at_a_time(void) {
    Shelf shelf;
    shelf_create(&shelf);
    GameCode code = shelf_add(&shelf, "mine");
    Store *other = store_open(shelf.folder.text, NULL);
    REQUIRE(other);
    GameCode same = code;
    CHECK_INT(store_load_last_game(other, &same, &shelf.loaded, NULL), STORE_HELD_ELSEWHERE);
    CHECK(!store_delete_games(other, &code, 1, shelf.reporter));
    CHECK_HOLDS(notes_error(&shelf.notes), "open in another");
    CHECK(save_text(other, &same, "theirs", NULL, NULL));
    CHECK_TEXT(shelf_text(&shelf, &code), "mine");
    CHECK_TEXT(shelf_text(&shelf, &same), "theirs");
    shelf_add(&shelf, "next");
    CHECK_INT(store_load_game(other, &code, &shelf.loaded, NULL), STORE_FOUND);
    store_close(other);
    shelf_remove(&shelf);
}

static void two_copies_keep_their_work_even_without_claims(void) {
    Shelf shelf;
    shelf_create(&shelf);
    scratch_write(&shelf.folder, "open-games", "a file in the folder's place");
    GameCode mine = shelf_add(&shelf, "start");
    Store *other = store_open(shelf.folder.text, NULL);
    GameCode theirs = {""};
    REQUIRE(other && store_load_last_game(other, &theirs, &shelf.loaded, NULL) == STORE_FOUND);
    CHECK(save_text(other, &theirs, "theirs", NULL, NULL));
    CHECK(save_text(shelf.store, &mine, "mine", NULL, NULL));
    CHECK_TEXT(shelf_text(&shelf, &mine), "mine");
    CHECK_TEXT(shelf_text(&shelf, &theirs), "theirs");
    store_close(other);
    shelf_remove(&shelf);
}

static void deletions_are_undone_in_turn_until_they_expire(void) {
    Shelf shelf;
    shelf_create(&shelf);
    GameCode codes[3];
    for (int i = 0; i < COUNT_OF(codes); i++) {
        codes[i] = shelf_add(&shelf, "kept");
    }
    CHECK(!store_can_undelete(shelf.store));
    CHECK(store_delete_games(shelf.store, codes, 2, NULL));
    CHECK(store_delete_games(shelf.store, codes + 2, 1, NULL));
    shelf_reopen(&shelf);
    GameCode one = {""};
    CHECK_INT(shelf_count(&shelf), 0);
    CHECK_INT(store_load_last_game(shelf.store, &one, &shelf.loaded, NULL), STORE_NOT_FOUND);
    CHECK_INT(store_undelete(shelf.store, &one, NULL), 1);
    CHECK_TEXT(one.text, codes[2].text);
    CHECK_INT(store_undelete(shelf.store, &one, NULL), 2);
    CHECK_INT(store_undelete(shelf.store, &one, NULL), 0);
    CHECK_TEXT(shelf_text(&shelf, &codes[0]), "kept");

    CHECK(store_delete_games(shelf.store, codes, 1, NULL));
    shelf_run_sql(&shelf, "UPDATE games SET deleted_at = deleted_at - 31 * 86400");
    CHECK(store_delete_games(shelf.store, codes + 1, 1, NULL));
    CHECK_INT(store_undelete(shelf.store, &one, NULL), 1);
    CHECK(!store_can_undelete(shelf.store));
    CHECK_INT(shelf_count(&shelf), 2);
    shelf_remove(&shelf);
}

static void a_game_is_imported_once_even_if_it_was_changed_since(void) {
    Shelf shelf;
    shelf_create(&shelf);
    ImportedGame games[3];
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i] = (ImportedGame){.summary = sample_summary()};
        games[i].summary.fingerprint = UINT64_MAX - i % 2;
    }
    CHECK_INT(store_import_games(shelf.store, games, 3, NULL), 2);
    GameCode code = {""};
    CHECK_INT(store_find_same(shelf.store, UINT64_MAX, &code, 1), 1);
    CHECK(save_text(shelf.store, &code, "edited", NULL, NULL));
    CHECK_INT(store_find_same(shelf.store, UINT64_MAX, &code, 1), 0);
    CHECK_INT(store_import_games(shelf.store, games, 3, NULL), 0);
    CHECK_INT(shelf_count(&shelf), 2);
    shelf_remove(&shelf);
}

TEST_MAIN(TEST(the_last_game_returns_after_a_restart), TEST(a_game_is_held_by_one_copy_at_a_time),
          TEST(two_copies_keep_their_work_even_without_claims),
          TEST(deletions_are_undone_in_turn_until_they_expire),
          TEST(a_game_is_imported_once_even_if_it_was_changed_since))
