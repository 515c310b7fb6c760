/* Games against an opponent in its own process, whether it behaves or not. */
#include "support/sitting.h"

#include "os/paths.h"
#include "support/load.h"
#include "support/system.h"

static void start_against(Sitting *s, const char *level, int colour) {
    sitting_start(s);
    begin(s, against(PUPPET, level, 9, colour));
}

static void end_with_no_process_left(Sitting *s) {
    sitting_end(s);
    CHECK(no_child_is_left());
}

static void undo_takes_back_the_reply_too(void) {
    Sitting s;
    start_against(&s, "plain", TENGEN_WHITE);
    CHECK_TEXT(tengen_document_move_text(front(s.app), 1), "1. Black A9");
    CHECK(!(seen(&s)->can & TENGEN_CAN_UNDO));
    CHECK_TEXT(type(&s, "e5"), "White plays E5 | Black plays B9");
    CHECK(tengen_document_undo(front(s.app)));
    CHECK_TEXT(heard(&s), "Took back White E5, Black B9. Your move, as White.");
    CHECK(tengen_document_redo(front(s.app)));
    CHECK_INT(seen(&s)->move_number, 3);
    CHECK_HOLDS(tengen_document_sgf_text(front(s.app)), "PB[Puppet (plain)]");
    end_with_no_process_left(&s);
}

static void while_it_thinks_no_move_queues_and_undo_drops_its_answer(void) {
    Sitting s;
    start_against(&s, "patient", TENGEN_BLACK);
    CHECK(tengen_document_type_move(front(s.app), "e5"));
    CHECK(tengen_app_poll(s.app) >= 0 && seen(&s)->thinking);
    CHECK(!tengen_document_type_move(front(s.app), "d4") && !tengen_document_pass(front(s.app)));
    CHECK_TEXT(heard(&s), "Black plays E5 | White is thinking. | White is thinking.");
    CHECK(tengen_document_undo(front(s.app)));
    settle(&s);
    CHECK_INT(seen(&s)->move_number, 0);
    CHECK(tengen_document_type_move(front(s.app), "d4") && tengen_app_poll(s.app) >= 0);
    CHECK(tengen_document_resign(front(s.app)));
    settle(&s);
    CHECK_TEXT(seen(&s)->status, "White wins by resignation.");
    CHECK_INT(seen(&s)->move_number, 1);
    end_with_no_process_left(&s);
}

static void a_failure_names_its_cause_and_leaves_the_game_intact(void) {
    const char *const cases[][2] = {{"crash", "It crashed"},
                                    {"exit", "It ended its own process"},
                                    {"hang", "It did not answer within 0.1 seconds."},
                                    {"illegal", "It answered E5, which the rules do not allow."},
                                    {"refuse", "It is out of ideas."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sitting s;
        start_against(&s, cases[i][0], TENGEN_BLACK);
        CHECK_HOLDS(type(&s, "e5"), cases[i][1]);
        CHECK_HOLDS(seen(&s)->problem, "Puppet (");
        CHECK(!seen(&s)->thinking && seen(&s)->can & TENGEN_CAN_RETRY);
        CHECK(tengen_document_retry(front(s.app)) && seen(&s)->thinking);
        settle(&s);
        CHECK_HOLDS(heard(&s), cases[i][1]);
        CHECK(tengen_document_continue_here(front(s.app), PUPPET, "plain", TENGEN_BLACK));
        settle(&s);
        CHECK_TEXT(seen(&s)->problem, "");
        CHECK_INT(seen(&s)->move_number, 2);
        end_with_no_process_left(&s);
    }
}

static void a_move_is_never_swapped_silently(void) {
    Sitting s;
    start_against(&s, "flood", TENGEN_BLACK);
    CHECK_TEXT(type(&s, "e5"), "Black plays E5 | White plays A9");
    begin(&s, against(PUPPET, "guarded", 9, TENGEN_BLACK));
    CHECK_HOLDS(type(&s, "e5"), "White plays A9 | A safety check overruled");
    paste(&s, "(;SZ[5]AB[cc]AW[bc][dc][cb]PL[W])");
    CHECK(tengen_document_continue_here(front(s.app), PUPPET, "late", TENGEN_BLACK));
    settle(&s);
    CHECK_HOLDS(heard(&s), "White plays C2, captures 1 | That was a quick move");
    end_with_no_process_left(&s);
}

static void the_beginner_plays_even_if_its_process_cannot_start(void) {
    Sitting s;
    sitting_start(&s);
    s.setup.worker = TEST_BUILD_FOLDER "/bin/no-such-program";
    sitting_restart(&s);
    begin(&s, against("opponent-montecarlo", "beginner", 9, TENGEN_BLACK));
    CHECK_HOLDS(type(&s, "e5"), "That was a quick move");
    CHECK_INT(seen(&s)->move_number, 2);
    end_with_no_process_left(&s);
}

static void it_resigns_only_if_it_may(void) {
    Sitting s;
    start_against(&s, "resign", TENGEN_BLACK);
    CHECK_HOLDS(type(&s, "e5"), "Black plays E5 | Black wins by resignation.");
    CHECK(tengen_document_undo(front(s.app)));
    CHECK_INT(seen(&s)->move_number, 0);
    CHECK(tengen_app_set_setting(s.app, TENGEN_SETTING_COMPUTER_RESIGNS, "false"));
    CHECK_HOLDS(type(&s, "e5"), "White plays A9");
    end_with_no_process_left(&s);
}

static void options_reach_it_and_a_restart_asks_again(void) {
    Sitting s;
    start_against(&s, "plain", TENGEN_BLACK);
    CHECK(!tengen_app_set_option(s.app, PUPPET, "from", "81"));
    CHECK(tengen_app_set_option(s.app, PUPPET, "from", "9"));
    CHECK(tengen_document_type_move(front(s.app), "e5"));
    sitting_restart(&s);
    settle(&s);
    CHECK_TEXT(heard(&s), "White plays A8");
    end_with_no_process_left(&s);
}

static void its_memo_survives_a_restart_and_follows_an_undo(void) {
    Sitting s;
    start_against(&s, "memo", TENGEN_BLACK);
    CHECK_HOLDS(type(&s, "e5"), "Memo [].");
    CHECK_HOLDS(type(&s, "e4"), "Memo [b].");
    sitting_restart(&s);
    CHECK_HOLDS(type(&s, "e3"), "Memo [bd].");
    CHECK(tengen_document_undo(front(s.app)) && tengen_document_undo(front(s.app)));
    CHECK_HOLDS(type(&s, "d4"), "Memo [b].");
    CHECK(!strstr(tengen_document_sgf_text(front(s.app)), "opponent-puppet"));
    CHECK(tengen_document_continue_here(front(s.app), PUPPET, "memo", TENGEN_WHITE));
    settle(&s);
    CHECK_HOLDS(heard(&s), "Memo [].");
    end_with_no_process_left(&s);
}

static void it_is_offered_only_games_that_it_understands(void) {
    Sitting s;
    sitting_start(&s);
    TengenNewGame choices = against(PUPPET, "plain", 21, TENGEN_BLACK);
    CHECK(!tengen_app_opponent_suits(s.app, PUPPET, &choices));
    choices.board_size = 9;
    CHECK(tengen_app_opponent_suits(s.app, PUPPET, &choices));
    choices.rules = "rules-capture";
    CHECK(!tengen_app_new_game(s.app, &choices));
    CHECK_TEXT(heard(&s), "Puppet cannot play on this board under these rules.");
    sitting_end(&s);
}

static void copy_plugins_but_one(const Path *folder, const char *const *ids, int count,
                                 int absent) {
    for (int i = 0; i < count; i++) {
        Path original = bundled_plugin_path(ids[i]);
        if (i != absent) {
            scratch_copy(folder, path_file_name(original.text), original.text);
        }
    }
}

static void a_missing_plugin_is_named_and_the_stored_game_kept(void) {
    const char *const ids[] = {"rules-superko", "scorer-area", "opponent-montecarlo", "format-sgf",
                               "format-project"};
    Sitting s;
    sitting_start_two(&s, 9);
    play(&s, "e5 d4");
    const char *bundled = s.setup.plugin_folder;
    for (int absent = 0; absent < COUNT_OF(ids); absent++) {
        Path folder = scratch_create();
        copy_plugins_but_one(&folder, ids, COUNT_OF(ids), absent);
        s.setup.plugin_folder = folder.text;
        sitting_restart(&s);
        CHECK_HOLDS(heard(&s), ids[absent]);
        CHECK_HOLDS(seen(&s)->problem, " is missing from ");
        CHECK_INT(seen(&s)->phase, absent == 0 ? TENGEN_PHASE_NONE : TENGEN_PHASE_PLAY);
        CHECK_INT(tengen_document_ask(front(s.app), TENGEN_ASK_SCORE), absent != 0);
        CHECK_INT(tengen_document_sgf_text(front(s.app)) != NULL, absent != 0 && absent != 3);
        s.setup.plugin_folder = bundled;
        sitting_restart(&s);
        CHECK_INT(seen(&s)->move_number, 2);
        scratch_remove(&folder);
    }
    sitting_end(&s);
}

static void the_review_opens_with_dead_stones_marked_and_the_players_marks_win(void) {
    Sitting s;
    sitting_start(&s);
    const char *const ending =
        "(;SZ[7]KM[0]AB[ca:cg][ab:bb][af:bf][gd]AW[da:eg][fb:gb][ff:gf][ad];B[])";
    paste(&s, ending);
    CHECK_HOLDS(type(&s, "pass"), "Marked dead: 1 white at A4, 1 black at G4. White leads by 7");
    paste(&s, ending);
    CHECK(tengen_document_pass(front(s.app)) && !tengen_document_accept(front(s.app)));
    CHECK(tengen_document_type_move(front(s.app), "a4") &&
          tengen_document_type_move(front(s.app), "a4"));
    settle(&s);
    CHECK_TEXT(tengen_document_point_name(front(s.app), at(&s, "a4")), "A4, white");
    CHECK_TEXT(tengen_document_point_name(front(s.app), at(&s, "g4")), "G4, black, dead");
    sitting_end(&s);
}

static void the_review_tells_of_open_borders_and_an_estimate_is_labelled(void) {
    Sitting s;
    sitting_start_two(&s, 9);
    /* Lone stones would not do: a long enough search trades their corners. */
    play(&s, "c3 g7 c5 g5 c7 g3");
    CHECK(tengen_document_toggle_estimate(front(s.app)));
    settle(&s);
    CHECK_HOLDS(heard(&s), "By this estimate");
    CHECK_TEXT(seen(&s)->sums_heading, "Estimate");
    REQUIRE(seen(&s)->estimate);
    CHECK(seen(&s)->estimate[at(&s, "c5")] > 50 && seen(&s)->estimate[at(&s, "g5")] < -50);
    play(&s, "pass");
    CHECK(!seen(&s)->estimate);
    CHECK_HOLDS(type(&s, "pass"), "Borders are still open");
    CHECK_HOLDS(seen(&s)->status, "Borders are still open");
    end_with_no_process_left(&s);
}

TEST_MAIN(TEST(undo_takes_back_the_reply_too),
          TEST(while_it_thinks_no_move_queues_and_undo_drops_its_answer),
          TEST(a_failure_names_its_cause_and_leaves_the_game_intact),
          TEST(a_move_is_never_swapped_silently),
          TEST(the_beginner_plays_even_if_its_process_cannot_start),
          TEST(it_resigns_only_if_it_may), TEST(options_reach_it_and_a_restart_asks_again),
          TEST(its_memo_survives_a_restart_and_follows_an_undo),
          TEST(it_is_offered_only_games_that_it_understands),
          TEST(a_missing_plugin_is_named_and_the_stored_game_kept),
          TEST(the_review_opens_with_dead_stones_marked_and_the_players_marks_win),
          TEST(the_review_tells_of_open_borders_and_an_estimate_is_labelled))
