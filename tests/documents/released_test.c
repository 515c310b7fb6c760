/* What tests/released/README.md lists, as the player meets it. */
#include "library/reader.h"

#define RELEASED TEST_SOURCE_FOLDER "/released/"

static void start_on(Sitting *s, const char *library) {
    sitting_prepare(s, scratch_create().text);
    scratch_copy(&s->folder, STORE_FILE_NAME, library);
    sitting_restart(s);
}

static void start_on_released_library(Sitting *s) { start_on(s, RELEASED "library-1.sqlite"); }

static void the_game_in_progress_goes_on(void) {
    Sitting s;
    start_on_released_library(&s);
    CHECK_TEXT(open_code(&s).text, "CKKVR4");
    CHECK_INT(seen(&s)->mode, TENGEN_MODE_PLAY);
    CHECK_INT(seen(&s)->move_number, 4);
    CHECK_INT(seen(&s)->cursor, at(&s, "g3"));
    CHECK(seen(&s)->sides[TENGEN_WHITE]->is_computer);
    CHECK(tengen_document_redo(front(s.app)));
    CHECK_INT(seen(&s)->move_number, 6);
    CHECK(tengen_document_resign(front(s.app)));
    CHECK_INT(me(&s)->losses, 2);
    sitting_end(&s);
}

static void profiles_keep_their_settings_and_progress(void) {
    Sitting s;
    start_on_released_library(&s);
    CHECK_TEXT(me(&s)->name, "Ann");
    CHECK_TEXT(me(&s)->step, "step 2 of 27");
    CHECK(!me(&s)->has_rating);
    CHECK_HOLDS(me(&s)->progress, "called this step 17 kyu");
    CHECK_TEXT(tengen_app_setting(s.app, TENGEN_SETTING_THEME), "dark");
    CHECK_TEXT(tengen_app_option(s.app, "opponent-gtp", "seconds"), "7");
    CHECK_HOLDS(tengen_app_recent_file(s.app, 0), "/opt/go/games");
    CHECK_INT(tengen_app_read_set(s.app, TENGEN_SET_PROBLEMS)->done, 3);
    CHECK_INT(tengen_app_progress(s.app)->themes[0].solved, 3);
    CHECK_INT(tengen_app_read_set(s.app, TENGEN_SET_COURSE)->first_to_do, 0);
    CHECK(tengen_app_open_course(s.app));
    CHECK(tengen_document_lesson(front(s.app))->has_previous);
    int switched_off = 0;
    bool has_added = false;
    for (int i = 0; tengen_app_plugin(s.app, i); i++) {
        switched_off += tengen_app_plugin(s.app, i)->switched_off;
        has_added |= tengen_app_plugin(s.app, i)->origin == TENGEN_PLUGIN_ADDED;
    }
    CHECK(has_added);
    CHECK_INT(switched_off, text_equal(TEST_LIBRARY_ENDING, ".so"));

    CHECK(tengen_app_switch_profile(s.app, tengen_app_profile(s.app, 1)->id));
    CHECK_TEXT(open_code(&s).text, "9RDFH9");
    CHECK_INT(tengen_app_read_set(s.app, TENGEN_SET_PROBLEMS)->done, 1);
    sitting_end(&s);
}

static void each_game_opens_in_its_phase_from_the_library_and_from_its_file(void) {
    static const struct {
        const char *code;
        const char *file;
        int mode;
        int phase;
    } games[] = {{"CKKVR4", "playing.tengen", TENGEN_MODE_PLAY, TENGEN_PHASE_PLAY},
                 {"GZJP4C", "two-people.tengen", TENGEN_MODE_PLAY, TENGEN_PHASE_PLAY},
                 {"2XN7V8", "free-handicap.tengen", TENGEN_MODE_PLAY, TENGEN_PHASE_PLAY},
                 {"WHTGFD", "scoring.tengen", TENGEN_MODE_PLAY, TENGEN_PHASE_SCORING},
                 {"X3CMHC", "resumed.tengen", TENGEN_MODE_PLAY, TENGEN_PHASE_PLAY},
                 {"9THGMN", "counted.tengen", TENGEN_MODE_STUDY, TENGEN_PHASE_OVER},
                 {"7893NH", "over.tengen", TENGEN_MODE_STUDY, TENGEN_PHASE_OVER},
                 {"N6DGC4", "collection.tengen", TENGEN_MODE_STUDY, TENGEN_PHASE_PLAY}};
    Sitting library;
    Sitting files;
    start_on_released_library(&library);
    sitting_start(&files);
    for (int i = 0; i < COUNT_OF(games); i++) {
        CHECK(tengen_app_reopen_game(library.app, games[i].code));
        CHECK(tengen_app_open_file(files.app,
                                   path_in(&(Path){RELEASED "project-1"}, games[i].file).text));
        CHECK(seen(&library)->mode == games[i].mode && seen(&files)->mode == games[i].mode);
        CHECK(seen(&library)->phase == games[i].phase && seen(&files)->phase == games[i].phase);
        CHECK_TEXT(tengen_document_sgf_text(front(library.app)),
                   tengen_document_sgf_text(front(files.app)));
    }
    CHECK_INT(seen(&library)->game_index, 1);
    CHECK_INT(find(&library, ""), 14);
    sitting_end(&files);
    sitting_end(&library);
}

static void version_2_keeps_its_tabs_tags_and_review(void) {
    Sitting s;
    start_on(&s, RELEASED "library-2.sqlite");
    settle(&s);
    CHECK_INT(tengen_app_document_count(s.app), 2);
    CHECK_TEXT(open_code(&s).text, "8TW536");
    CHECK(tengen_document_go_to_move(front(s.app), 1));
    CHECK_TEXT(seen(&s)->comment, "Too far away.");
    REQUIRE(tengen_document_review(front(s.app))->mistake_count == 1);
    CHECK_INT(tengen_document_move_moment(front(s.app), 1)->loss, 4427);
    CHECK_HOLDS(tengen_document_mistake_text(front(s.app), 0), "9 black stones");
    CHECK_INT(find(&s, ""), 3);
    CHECK_INT(find(&s, "cutting"), 1);
    CHECK_TEXT(cell(&s, 0, TENGEN_COLUMN_EVENT), "Club night");
    sitting_end(&s);
}

static void note_rating(void *kyu, const TengenRating *rating) { *(double *)kyu = rating->kyu; }

static void version_2_keeps_its_rating_result_and_assignment(void) {
    Sitting s;
    start_on(&s, RELEASED "library-2.sqlite");
    double kyu = 0;
    tengen_app_list_ratings(s.app, me(&s)->id, note_rating, &kyu);
    CHECK(kyu > 11.99 && kyu < 12.01);
    CHECK_INT(me(&s)->losses, 1);
    const TengenListedAssignment *listed = tengen_app_assignment(s.app, TENGEN_ASSIGNMENTS_OWN, 0);
    REQUIRE(listed);
    const TengenClass *own = tengen_app_open_class(s.app, listed->id, true);
    REQUIRE(own && own->item_count == 3);
    CHECK_TEXT(own->title, "Week 3");
    CHECK_INT(tengen_app_class_cell(s.app, 0, 0, false)->result, TENGEN_RESULT_AT_ONCE);
    CHECK_INT(tengen_app_class_cell(s.app, 0, 1, false)->result, TENGEN_RESULT_NOT_TRIED);
    sitting_end(&s);
}

TEST_MAIN(TEST(the_game_in_progress_goes_on), TEST(profiles_keep_their_settings_and_progress),
          TEST(each_game_opens_in_its_phase_from_the_library_and_from_its_file),
          TEST(version_2_keeps_its_tabs_tags_and_review),
          TEST(version_2_keeps_its_rating_result_and_assignment))
