/* What tests/released/README.md lists, as the player meets it. */
#include "library/reader.h"

#define RELEASED TEST_SOURCE_FOLDER "/released/"

static void start_on_released_library(Sitting *s) {
    sitting_prepare(s, scratch_create().text);
    scratch_copy(&s->folder, STORE_FILE_NAME, RELEASED "library-1.sqlite");
    sitting_restart(s);
}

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

TEST_MAIN(TEST(the_game_in_progress_goes_on), TEST(profiles_keep_their_settings_and_progress),
          TEST(each_game_opens_in_its_phase_from_the_library_and_from_its_file))
