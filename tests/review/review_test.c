#include "kit/text.h"
#include "os/files.h"

#include "reviewer.h"
#include "support/cli.h"
#include "support/load.h"

#include <stdlib.h>

static void a_mistake_is_found_shown_and_tried_again(void) {
    Sitting s;
    start(&s, "(;KM[0]RE[W+R]" SETUP MOVES ")");
    CHECK(!tengen_document_step_mistake(front(s.app), 1));
    CHECK(was_told(&s, "Review the game first."));
    CHECK_TEXT(analyse(&s), "Reviewing 4 moves. | The review is ready. White was the favourite "
                            "from move 1 on. Found 1 big mistake.");
    CHECK_INT(review(&s)->percent, 100);
    CHECK_INT(review(&s)->moment, 4);
    CHECK_TEXT(tengen_document_moment_text(front(s.app), 0), "Start: Black 50%, even");
    CHECK_TEXT(tengen_document_moment_text(front(s.app), 1),
               "1. Black B2, a blunder, loses 16 points: Black 18%, White ahead by 16");
    CHECK_INT(tengen_document_moment(front(s.app), 1)->lead, -1600);
    CHECK(!tengen_document_moment(front(s.app), 5) &&
          !tengen_document_go_to_moment(front(s.app), 5));
    CHECK(!tengen_document_try_again(front(s.app)));
    CHECK_HOLDS(heard(&s), "Choose a mistake first.");

    CHECK(tengen_document_step_mistake(front(s.app), 0));
    CHECK_TEXT(heard(&s), "Mistake 1 of 1. " MISTAKE);
    CHECK_TEXT(tengen_document_point_name(front(s.app), seen(&s)->cursor), "E5, empty, circle");
    CHECK_INT(seen(&s)->marks[at(&s, "B2")], TENGEN_MARK_CROSS);
    CHECK_INT(review(&s)->mistake_in_view, 0);
    CHECK(tengen_document_go_to_move(front(s.app), 3));
    CHECK_INT(review(&s)->mistake_in_view, -1);
    CHECK(tengen_document_go_to_move(front(s.app), 1));
    CHECK_TEXT(review(&s)->findings, MISTAKE);

    CHECK(tengen_document_try_again(front(s.app)));
    CHECK_INT(seen(&s)->marks[at(&s, "E5")], TENGEN_MARK_NONE);
    CHECK_HOLDS(type(&s, "e5"), "White passes");
    CHECK(tengen_app_show_document(s.app, 0) && tengen_document_go_to_moment(front(s.app), 4));
    CHECK_INT(seen(&s)->stones[at(&s, "F6")], TENGEN_WHITE);
    sitting_end(&s);
}

static void trying_again_leaves_a_finished_game_finished(void) {
    Sitting s;
    start(&s, "(;KM[0]RE[W+R]" SETUP MOVES ")");
    char *finished = text_copy(tengen_document_game_code(front(s.app)));
    analyse(&s);
    CHECK(tengen_document_step_mistake(front(s.app), 1) && tengen_document_try_again(front(s.app)));
    CHECK_INT(tengen_app_front_index(s.app), 1);
    play(&s, "e5");
    CHECK_INT(tengen_app_find_games(s.app, &(TengenGameQuery){.size = sizeof(TengenGameQuery)}), 2);
    CHECK(finished && tengen_app_reopen_game(s.app, finished));
    CHECK(tengen_document_go_to_move(front(s.app), 4));
    CHECK_INT(seen(&s)->phase, TENGEN_PHASE_OVER);
    CHECK_INT(seen(&s)->move_number, 4);
    free(finished);
    sitting_end(&s);
}

/* Both sides keep missing E5, and then Black puts four other stones in atari. */
static void a_missed_point_is_told_once_and_hides_no_other_blunder(void) {
    Sitting s;
    start(&s, "(;KM[0]SZ[7]AB[cc][dc][ag:cg]AW[cb][db][bc][cd][dd][af][bf][df][eg]"
              ";B[aa];W[ga];B[ge];W[gg];B[ba];W[fa];B[dg])");
    CHECK_HOLDS(analyse(&s), "Found 2 big mistakes.");
    CHECK_HOLDS(tengen_document_mistake_text(front(s.app), 0),
                "Both sides missed this point for 7 moves.");
    const char *own = tengen_document_mistake_text(front(s.app), 1);
    CHECK_HOLDS(own, "Move 7, Black D1. E5 was better. The move cost about 32 points");
    CHECK(!strstr(own, "Both sides"));
    sitting_end(&s);
}

static void it_gives_no_move_away_while_they_are_guessed(void) {
    Sitting s;
    start(&s, "(;KM[0]RE[W+R]" SETUP MOVES ")");
    analyse(&s);
    REQUIRE(tengen_document_set_guessing(front(s.app), TENGEN_GUESS_BOTH_SIDES));
    CHECK(review(&s)->mistake_count == 0 && !tengen_document_moment(front(s.app), 1));
    CHECK(!tengen_document_step_mistake(front(s.app), 1));
    CHECK(was_told(&s, "You are guessing moves."));
    CHECK(!tengen_document_review_start(front(s.app), TALLY));
    REQUIRE(tengen_document_set_guessing(front(s.app), TENGEN_GUESS_NONE));
    CHECK_INT(review(&s)->mistake_count, 1);
    sitting_end(&s);
}

static void noise_is_no_mistake(void) {
    Sitting s;
    start(&s, "(;SZ[7]KM[0];B[cc];W[ee];B[ce];W[ec])");
    tengen_app_set_option(s.app, TALLY, "fault", "noisy");
    CHECK_HOLDS(analyse(&s), "Found no clear mistake.");
    CHECK_TEXT(tengen_document_moment_text(front(s.app), 1), "1. Black C5, good: Black 50%, even");
    sitting_end(&s);
}

static void in_a_decided_game_the_points_count(void) {
    Sitting s;
    start(&s, "(;KM[40.5]" SETUP MOVES ")");
    CHECK_HOLDS(analyse(&s), "White was the favourite all along. Found 1 big mistake.");
    CHECK_HOLDS(tengen_document_mistake_text(front(s.app), 0),
                "E5 was better. The move cost about 16 points.");
    sitting_end(&s);
}

static void against_the_computer_only_the_person_is_judged(void) {
    Sitting s;
    start(&s, "(;KM[0]" SETUP MOVES ")");
    CHECK(tengen_document_continue_here(front(s.app), TALLY, "plain", TENGEN_WHITE));
    CHECK_HOLDS(analyse(&s), "Found no clear mistake by White.");
    CHECK_HOLDS(tengen_document_moment_text(front(s.app), 1), "White 82%");
    sitting_end(&s);
}

static void capture_go_has_chances_only(void) {
    Sitting s;
    start(&s, "(;SZ[7])");
    TengenNewGame choices = two_people(7);
    choices.rules = "rules-capture";
    choices.komi = 0;
    begin(&s, choices);
    play(&s, "a1 a2 d4 b1");
    analyse(&s);
    CHECK_TEXT(tengen_document_moment_text(front(s.app), 4), "4. White B1, good: Black 0%");
    CHECK_HOLDS(tengen_document_mistake_text(front(s.app), 0),
                "Move 3, Black D4. B1 was better. Black's chance fell from 50% to 34%.");
    sitting_end(&s);
}

static void it_can_stop_fail_and_go_stale(void) {
    Sitting s;
    start(&s, "(;KM[0]" SETUP MOVES ")");
    CHECK(tengen_document_review_start(front(s.app), TALLY));
    tengen_app_poll(s.app);
    CHECK_INT(review(&s)->state, TENGEN_REVIEW_WORKING);
    CHECK(tengen_document_review_cancel(front(s.app)));
    CHECK_INT(review(&s)->state, TENGEN_REVIEW_STOPPED);
    CHECK_INT(tengen_app_poll(s.app), -1);
    CHECK(!tengen_document_review_cancel(front(s.app)));

    tengen_app_set_option(s.app, TALLY, "fault", "fails");
    CHECK_HOLDS(analyse(&s), "The review failed. It lost count.");
    CHECK(tengen_document_moment(front(s.app), 1)->is_known &&
          !tengen_document_moment(front(s.app), 2)->is_known);
    tengen_app_set_option(s.app, TALLY, "fault", "mute");
    CHECK_HOLDS(analyse(&s), "Found no clear mistake.");

    CHECK(tengen_document_set_komi(front(s.app), 650));
    CHECK_INT(review(&s)->state, TENGEN_REVIEW_NONE);
    CHECK(tengen_document_review_start(front(s.app), TALLY));
    begin(&s, two_people(13));
    CHECK_INT(review(&s)->state, TENGEN_REVIEW_NONE);
    CHECK(!tengen_document_review_start(front(s.app), ""));
    CHECK_TEXT(heard(&s), "There are no moves to review.");
    CHECK(!tengen_document_review_start(front(s.app), TALLY));
    CHECK_TEXT(heard(&s), "opponent-tally cannot analyse this game.");
    CHECK_TEXT(tengen_document_analyst(front(s.app), 0)->id, "opponent-network");
    sitting_end(&s);
}

static void odd_records_blame_nobody(void) {
    Sitting s;
    start(&s, "(;SZ[7]KM[0];B[cc];W[ee];B[dc];AW[cb][db][bc][cd][dd];W[ec];B[ec];B[aa];W[];B[])");
    CHECK_HOLDS(analyse(&s), "The review is ready.");
    CHECK_INT(tengen_document_moment(front(s.app), 3)->mistake, -1);
    CHECK_INT(review(&s)->moment_count, 9);
    sitting_end(&s);
}

static void mistakes_are_kept_in_the_record_once(void) {
    Sitting s;
    start(&s, "(;KM[0]" SETUP ";B[bf]C[Mine.];W[ec])");
    analyse(&s);
    CHECK(tengen_document_review_keep(front(s.app)) && tengen_document_review_keep(front(s.app)));
    sitting_restart(&s);
    CHECK(tengen_document_go_to_move(front(s.app), 1));
    CHECK_TEXT(seen(&s)->comment, "Mine.\n\n" MISTAKE);
    heard(&s);
    CHECK(tengen_document_step(front(s.app), TENGEN_STEP_NEXT_VARIATION));
    CHECK_HOLDS(heard(&s), "out of atari, centre, variation 2 of 2");
    CHECK_INT(seen(&s)->line_length, 2);
    sitting_end(&s);
}

static void the_command_adds_to_all_that_the_record_held(void) {
    Path folder = scratch_create();
    Path in = scratch_write(&folder, "in.sgf",
                            "(;KM[0]RU[Chinese]ZZ[own]C[Club night]" SETUP
                            "(;B[bf]TE[1]TR[cc];W[ec])(;B[aa]C[Other]))(;SZ[5]GN[Second])");
    Path out = path_in(&folder, "out.sgf");
    Path tally = {ANALYSTS "/" TALLY};
    text_store(tally.text + strlen(tally.text), 8, strrchr(bundled_plugin_path("x").text, '.'));
    CliRun run = CLI("review", in.text, out.text, "--plugin", tally.text);
    CHECK_TEXT(run.errors, "");
    CHECK_HOLDS(run.out, "Found 1 big mistake.\n" MISTAKE "\n");
    Buffer sgf = {0};
    REQUIRE(os_read_file(out.text, 1 << 16, &sgf, NULL));
    const char *const parts[] = {"ZZ[own]",
                                 "C[Club night\n\nWhite was",
                                 ";B[bf]TE[1]TR[cc]C[Move 1",
                                 "Black 18%, White ahead by 16]",
                                 ";B[aa]C[Other]",
                                 ";B[ec]C[Better than the game's move.]",
                                 "GN[Second]"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        CHECK_HOLDS(sgf.bytes, parts[i]);
    }
    CHECK(!strstr(sgf.bytes, "BM["));
    buffer_free(&sgf);

    Path none = path_in(&folder, "none.sgf");
    run = CLI("review", in.text, none.text, "--plugin", tally.text, "--set", "fault=fails");
    CHECK_INT(run.status, 1);
    CHECK_HOLDS(run.errors, "opponent-tally failed. It lost count.");
    CHECK(!os_read_file(none.text, 1, &sgf, NULL));
    buffer_free(&sgf);
    CHECK_HOLDS(CLI("review", in.text, "out.txt").errors, "its name must end in");
    CHECK_HOLDS(CLI("review", in.text, none.text, "--opponent", "puppet").errors,
                "offers no analysis");
    scratch_remove(&folder);
}

/* Three black stones can be saved at D4, and Black plays in a corner instead. */
static void the_bundled_analyst_sees_a_blunder(void) {
    Path folder = scratch_create();
    Path in = scratch_write(&folder, "in.sgf",
                            "(;SZ[7]KM[0.5]AB[ad:cd][ed:gd]AW[ac:cc][ae:ce]AB[ec:gc]"
                            "AW[ee:ge];B[ga];W[dd])");
    Path out = path_in(&folder, "out.sgf");
    CliRun run =
        CLI("review", in.text, out.text, "--playouts", "200", "--threads", "1", "--seed", "1");
    CHECK_HOLDS(run.out, "Move 1, Black G7.");
    CHECK_HOLDS(run.out, "D4 saves them.");
    scratch_remove(&folder);
}

TEST_MAIN(TEST(a_mistake_is_found_shown_and_tried_again),
          TEST(trying_again_leaves_a_finished_game_finished),
          TEST(a_missed_point_is_told_once_and_hides_no_other_blunder), TEST(noise_is_no_mistake),
          TEST(it_gives_no_move_away_while_they_are_guessed),
          TEST(in_a_decided_game_the_points_count),
          TEST(against_the_computer_only_the_person_is_judged), TEST(capture_go_has_chances_only),
          TEST(it_can_stop_fail_and_go_stale), TEST(odd_records_blame_nobody),
          TEST(mistakes_are_kept_in_the_record_once),
          TEST(the_command_adds_to_all_that_the_record_held),
          TEST(the_bundled_analyst_sees_a_blunder))
