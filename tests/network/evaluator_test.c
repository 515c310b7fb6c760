#define SEAT_OPPONENT "opponent-network"
#include "opponents/listener.h"

static const char open_game[] =
    ". . . . . . . . . / . X X . . . . . . / X O X . . . O . . / X . X . . . . . . /"
    ". X X . . . O . . / . . . . . . . . . / . . X . . . O . . / . . . . . . . . . /"
    ". . . . . . . . .";

static void it_gives_moves_with_lines_and_priors(void) {
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        Listener listener = listener_at(seat_open(race, colour, NULL));
        hear(&listener, 60);
        CHECK_INT(listener.count, 1);
        CHECK_INT(listener.last.visits, 60);
        CHECK(!listener.last.ownership && !listener.last.dead);
        CHECK_INT(listener.moves[0].point, seat_point(listener.seat, "D3"));
        CHECK(listener.moves[0].line_length > 1 && listener.moves[0].prior > TENGEN_CERTAIN / 4);
        CHECK_INT(listener.last.lead, listener.moves[0].lead);
        CHECK_INT(listener.last.winrate > TENGEN_CERTAIN / 2, colour == TENGEN_BLACK);
        int visits = 1;
        int priors = 0;
        for (int i = 0; i < listener.last.move_count; i++) {
            CHECK_INT(listener.moves[i].line[0], listener.moves[i].point);
            visits += listener.moves[i].visits;
            priors += listener.moves[i].prior;
        }
        CHECK_INT(visits, 60);
        CHECK(priors <= TENGEN_CERTAIN + listener.last.move_count);
        seat_close(listener.seat);
    }
}

static void it_reports_early_and_goes_on_until_it_is_stopped(void) {
    Listener listener = listener_at(seat_open(two_in_atari, TENGEN_BLACK, NULL));
    listener.seat->search.threads = 2;
    listener.request.interval_ms = 1;
    listener.stop_after = 6;
    hear(&listener, 0);
    CHECK(listener.first_visits > 1 && listener.first_visits < 8);
    CHECK_INT(listener.count, 7);
    seat_close(listener.seat);
}

static void stopped_at_once_it_still_gives_a_move(void) {
    Listener listener = listener_at(seat_open(two_in_atari, TENGEN_BLACK, NULL));
    listener.seat->search.should_stop = always;
    listener.request.wants_ownership = true;
    hear(&listener, 0);
    CHECK(listener.last.visits == 1 && listener.last.move_count == 1);
    CHECK(listener.last.ownership && !listener.last.dead);
    seat_close(listener.seat);
}

static void it_keeps_to_the_allowed_points_and_visits_each(void) {
    Listener listener = listener_at(seat_open(race, TENGEN_BLACK, NULL));
    Seat *seat = listener.seat;
    uint8_t allowed[MAX_POINTS] = {0};
    allowed[seat_point(seat, "G1")] = allowed[seat_point(seat, "A1")] = 1;
    allowed[seat_point(seat, "B7")] = 1; /* a stone */
    hear(&listener, 20);
    listener.request.allowed = allowed;
    hear(&listener, 20);
    int points = 0;
    for (int i = 0; i < listener.last.move_count; i++) {
        int point = listener.moves[i].point;
        CHECK(point == TENGEN_PASS || (allowed[point] && seat->legal[point]));
        CHECK(listener.moves[i].prior < TENGEN_CERTAIN / 20);
        points += point != TENGEN_PASS;
    }
    CHECK_INT(points, 2);
    listener.request.allowed = NULL;
    hear(&listener, 60);
    CHECK_INT(listener.moves[0].point, seat_point(seat, "D3"));
    seat_close(seat);
}

static void with_a_focus_it_reads_one_fight_and_counts_only_that(void) {
    Listener listener = listener_at(
        seat_open(". . . . . . . . . / . . . . . . . . . / . . X . . . O . . / . . . . . . . . . /"
                  ". . . . . . . . . / . . . . . . . . . / X X X X X . . . . / O O O O X . . . . /"
                  ". . . O X . . . .",
                  TENGEN_BLACK, NULL));
    uint8_t allowed[MAX_POINTS] = {0};
    uint8_t focus[MAX_POINTS] = {0};
    for (int point = 0; point < MAX_POINTS; point++) {
        allowed[point] = point / 9 >= 5 && point % 9 <= 5;
        focus[point] = point / 9 >= 7 && point % 9 <= 3 ? TENGEN_POINT : 0;
    }
    listener.request.allowed = allowed;
    listener.request.focus = focus;
    listener.request.wants_ownership = true;
    hear(&listener, 150);
    CHECK_INT(listener.moves[0].point, seat_point(listener.seat, "B1"));
    CHECK(listener.last.lead > 4 * TENGEN_POINT && listener.last.lead <= 8 * TENGEN_POINT);
    CHECK(listener.ownership[seat_point(listener.seat, "A2")] > 50);
    for (int i = 0; i < listener.last.move_count; i++) {
        for (int j = 0; j < listener.moves[i].line_length; j++) {
            CHECK(listener.moves[i].line[j] == TENGEN_PASS || allowed[listener.moves[i].line[j]]);
        }
    }
    seat_close(listener.seat);
}

static void the_tree_serves_the_same_position_and_the_next(void) {
    Listener listener = listener_at(seat_open(race, TENGEN_BLACK, NULL));
    hear(&listener, 40);
    hear(&listener, 1);
    CHECK_INT(listener.last.visits, 40);
    hear(&listener, 50);
    CHECK_INT(listener.last.visits, 50);
    seat_play(listener.seat, listener.moves[0].point);
    hear(&listener, 1);
    CHECK(listener.last.visits > 10);
    listener.seat->position.komi = 650;
    hear(&listener, 1);
    CHECK_INT(listener.last.visits, 1);
    seat_close(listener.seat);
}

static void an_analysis_does_not_strengthen_the_next_move(void) {
    uint64_t signatures[2];
    for (int analyses = 0; analyses < 2; analyses++) {
        Listener listener = listener_at(seat_open(race, TENGEN_BLACK, "6"));
        if (analyses) {
            hear(&listener, 40);
        }
        seat_play(listener.seat, seat_point(listener.seat, "D3"));
        signatures[analyses] = seat_ask(listener.seat).signature;
        seat_close(listener.seat);
    }
    CHECK(signatures[0] == signatures[1]);
}

static void the_ownership_follows_the_search(void) {
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        Listener listener = listener_at(seat_open(open_game, colour, NULL));
        listener.request.wants_ownership = true;
        hear(&listener, 1);
        Listener unsearched = listener;
        hear(&listener, 40);
        CHECK(memcmp(listener.ownership, unsearched.ownership, MAX_POINTS) != 0);
        CHECK(listener.ownership[seat_point(listener.seat, "B7")] > 50);
        CHECK(listener.ownership[seat_point(listener.seat, "H5")] < -50);
        seat_close(listener.seat);
    }
}

static void the_raw_figures_are_blacks_and_stay_as_the_search_goes_on(void) {
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        Listener listener = listener_at(seat_open(open_game, colour, NULL));
        hear(&listener, 1);
        Listener unsearched = listener;
        CHECK_INT(unsearched.last.raw_lead, unsearched.last.lead);
        hear(&listener, 40);
        CHECK_INT(listener.last.raw_lead, unsearched.last.raw_lead);
        CHECK(memcmp(listener.raw_ownership, unsearched.raw_ownership, MAX_POINTS) == 0);
        CHECK(listener.raw_ownership[seat_point(listener.seat, "B7")] > 50);
        CHECK(listener.raw_ownership[seat_point(listener.seat, "H5")] < -50);
        seat_close(listener.seat);
    }
}

static void the_dead_stones_are_the_estimators(void) {
    const char *const diagrams[] = {
        ". . . X O . . / . O . X O . . / . . . X O . . / X X X X O O O / . . . X O . . /"
        ". X . X O X . / . . . X O . .",
        open_game};
    for (int i = 0; i < COUNT_OF(diagrams); i++) {
        Listener listener = listener_at(seat_open(diagrams[i], TENGEN_WHITE, NULL));
        Seat *seat = listener.seat;
        const TengenEstimator *estimator = seat->loaded.plugin->interface_table(TENGEN_ESTIMATOR_1);
        TengenEstimate estimate = {sizeof estimate, (int8_t[MAX_POINTS]){0},
                                   (uint8_t[MAX_POINTS]){0}, (uint8_t[MAX_POINTS]){0}};
        REQUIRE(estimator->estimate(seat->state, &seat->position, &seat->search, &estimate, NULL));
        listener.request.wants_ownership = true;
        hear(&listener, 3);
        CHECK(listener.dead[seat_point(seat, i ? "B7" : "B6")]);
        CHECK(memcmp(listener.dead, estimate.dead, MAX_POINTS) == 0);
        seat_close(seat);
    }
}

/* Only a pass is left, which ends the game, so the visits cost next to nothing. */
static void without_limits_it_ends_when_the_tree_is_full(void) {
    Seat *seat =
        seat_open(". . X O . / . . X O . / X X X O O / . . X O . / . . X O .", TENGEN_WHITE, NULL);
    Listener listener = listener_at(seat);
    seat_play(seat, TENGEN_PASS);
    memset(seat->legal, 0, sizeof seat->legal);
    hear(&listener, 0);
    CHECK_INT(listener.last.visits, 150000);
    CHECK_INT(listener.last.lead, 450);
    seat_close(seat);
}

TEST_MAIN(TEST(it_gives_moves_with_lines_and_priors),
          TEST(it_reports_early_and_goes_on_until_it_is_stopped),
          TEST(stopped_at_once_it_still_gives_a_move),
          TEST(it_keeps_to_the_allowed_points_and_visits_each),
          TEST(with_a_focus_it_reads_one_fight_and_counts_only_that),
          TEST(the_tree_serves_the_same_position_and_the_next),
          TEST(an_analysis_does_not_strengthen_the_next_move),
          TEST(the_ownership_follows_the_search),
          TEST(the_raw_figures_are_blacks_and_stay_as_the_search_goes_on),
          TEST(the_dead_stones_are_the_estimators),
          TEST(without_limits_it_ends_when_the_tree_is_full))
