#define SEAT_OPPONENT "opponent-network"
#include "kit/number.h"
#include "opponents/searching.h"
#include "tengen/analyst.h"

static void the_levels_are_described_and_keep_their_limits(void) {
    const int visits[] = {1, 1, 1, 1, 1, 1, 4, 12, 30, 64};
    Seat *seat = seat_open_empty("rules-superko", 5, 5, NULL);
    const TengenLevel *const *levels = seat->opponent->info->levels;
    CHECK_TEXT(levels[0]->id, "adaptive");
    while (levels[1]->flags & TENGEN_LEVEL_HUMAN_LIKE) {
        levels++;
    }
    for (int i = 1; i <= 10; i++) {
        REQUIRE(levels[i]);
        CHECK_TEXT(levels[i]->id, integer_text(i).text);
        CHECK_HOLDS(levels[i]->description, ".");
    }
    CHECK(!levels[11]);
    for (int i = 0; i < COUNT_OF(visits); i++) {
        seat->search.level = i ? levels[i]->id : "adaptive";
        CHECK_INT(seat_ask(seat).playouts, visits[i]);
    }
    TengenAnswer answer = {.size = sizeof answer};
    seat->search.level = "11";
    CHECK(!seat->opponent->choose(seat->state, &seat->position, &seat->search, &answer, NULL));
    seat_close(seat);
}

static void adaptive_climbs_with_the_ladder(void) {
    const int visits[][2] = {{-1, 1}, {0, 1}, {8, 1}, {9, 2}, {12, 12}, {13, 19}, {14, 30}};
    Seat *seat = seat_open_empty("rules-superko", 5, 5, "adaptive");
    seat->search.ladder_top = 18;
    for (int i = 0; i < COUNT_OF(visits); i++) {
        seat->search.ladder_place = visits[i][0];
        CHECK_INT(seat_ask(seat).playouts, visits[i][1]);
    }
    seat->search.size = offsetof(TengenSearch, ladder_place);
    CHECK_INT(seat_ask(seat).playouts, 1);
    seat_close(seat);
}

/* White has just put three black stones in atari. Returns how often of 24 Black saves them. */
static int rescues(const char *level) {
    Seat *seat = seat_open(". . . . . . . . . / . . . . . . . . . / . . O O O X . . . /"
                           ". O X X X . X . . / . . O O . . . . . / . . . . . . X . . /"
                           ". . O . . X . . . / . . . . . . . . . / . . . . . . . . .",
                           TENGEN_WHITE, level);
    seat_play(seat, seat_point(seat, "E5"));
    int saved = 0;
    for (seat->search.seed = 0; seat->search.seed < 24; seat->search.seed++) {
        int point = seat_ask(seat).point;
        saved += point == seat_point(seat, "F6");
        CHECK(point / 9 >= 1 && point / 9 <= 7 && point % 9 >= 1 && point % 9 <= 7);
    }
    seat_close(seat);
    return saved;
}

static void a_weak_level_overlooks_threats_but_keeps_off_the_edge(void) {
    int weak = rescues("1");
    CHECK(weak > 0 && weak < 20);
    CHECK_INT(rescues("5"), 24);
}

static int count_openings(const char *level, int playouts) {
    Seat *seat = seat_open_empty("rules-superko", 9, 9, level);
    bool seen[9 * 9] = {false};
    int count = 0;
    seat_play(seat, seat_point(seat, "D6"));
    seat_play(seat, seat_point(seat, "G3"));
    seat->search.playouts = playouts;
    for (seat->search.seed = 0; seat->search.seed < 12; seat->search.seed++) {
        int point = seat_ask(seat).point;
        count += point >= 0 && !seen[point];
        seen[point < 0 ? 0 : point] = true;
    }
    seat_close(seat);
    return count;
}

static void a_middle_level_draws_its_move_unless_it_is_given_a_limit(void) {
    CHECK(count_openings("6", 0) > count_openings("10", 4));
    CHECK_INT(count_openings("6", 4), count_openings("10", 4));
    CHECK(rescues("6") > 20);
}

static void a_seed_fixes_the_search(void) {
    Seat *seat = seat_open_empty("rules-superko", 7, 7, NULL);
    seat->search.playouts = 30;
    TengenAnswer first = seat_ask(seat);
    TengenAnswer second = seat_ask(seat);
    CHECK(first.point == second.point && first.signature == second.signature);
    seat->search.seed++;
    CHECK(seat_ask(seat).signature != first.signature);
    seat_close(seat);
}

static void the_tree_is_kept_only_while_the_game_goes_on(void) {
    Seat *seat = seat_open(two_in_atari, TENGEN_BLACK, NULL);
    seat->search.playouts = 20;
    check_tree_is_kept_only_while_the_game_goes_on(seat);
    seat_close(seat);
}

static void it_answers_at_once_when_told_to_stop(void) {
    Seat *seat = seat_open_empty("rules-superko", 25, 25, NULL);
    seat->search.should_stop = always;
    TengenAnswer answer = seat_ask(seat);
    CHECK(answer.point >= 0 && answer.playouts == 1);
    seat_close(seat);
}

static void threads_share_the_visits_and_win_a_race(void) {
    check_threads_share_the_work_and_win_a_race(NULL, 81);
}

static void far_ahead_or_behind_it_still_takes_what_there_is(void) {
    const int komis[] = {-100000, -3000, 3000, 100000};
    Seat *seat = seat_open(". . . O X . X / O O O O X X . / X X X X X X X / X X X X X X X /"
                           "O O O O O O O / . . O . O . . / . . O . O . .",
                           TENGEN_BLACK, "8");
    for (int i = 0; i < COUNT_OF(komis); i++) {
        seat->position.komi = komis[i];
        CHECK_INT(seat_ask(seat).point, seat_point(seat, "B7"));
    }
    seat_close(seat);
}

static void a_handicap_is_no_reason_to_crawl(void) {
    Seat *seat = seat_open(". . . . . . . . . / . . . . . . . . . / . . X . . . X . . /"
                           ". . . . . . . . . / . . . . X . . . . / . . . . . . . . . /"
                           ". . X . . . X . . / . . . . . . . . . / . . . . . . . . .",
                           TENGEN_WHITE, "8");
    seat->position.handicap = 5;
    int point = seat_ask(seat).point;
    CHECK(point / 9 >= 1 && point / 9 <= 7 && point % 9 >= 1 && point % 9 <= 7);
    seat_close(seat);
}

static void a_handicap_is_no_reason_to_resign(void) {
    Seat *seat = seat_open(". . . X O . . / . . . X O . . / X X X X O O O / . . . X O . . /"
                           ". X . X O . . / . X . X O . . / . X . . . . .",
                           TENGEN_WHITE, "7");
    seat->position.komi = -2000;
    seat->search.may_resign = true;
    CHECK_INT(seat_ask(seat).point, TENGEN_RESIGN);
    seat->position.handicap = 4;
    CHECK(seat_ask(seat).point >= 0);
    seat_close(seat);
}

/* No processor could finish, so only the limit can end the search. */
static void a_time_or_a_clock_ends_the_search(void) {
    Seat *seat = seat_open_empty("rules-superko", 19, 19, NULL);
    seat->search.playouts = 100000;
    for (int has_clock = 0; has_clock < 2; has_clock++) {
        seat->search.time_ms = has_clock ? 0 : 20;
        seat->search.clock_ms = has_clock ? 20 : 0;
        TengenAnswer answer = seat_ask(seat);
        CHECK(answer.point >= 0 && answer.playouts < 10000);
    }
    seat_close(seat);
}

static void a_pass_that_ends_the_game_is_counted_exactly(void) {
    Seat *seat =
        seat_open(". . X O . / . . X O . / X X X O O / . . X O . / . . X O .", TENGEN_WHITE, NULL);
    const TengenAnalyst *analyst = seat->loaded.plugin->interface_table(TENGEN_ANALYST_1);
    seat_play(seat, TENGEN_PASS);
    memset(seat->legal, 0, sizeof seat->legal);
    seat->search.playouts = 5;
    for (int komi = 450; komi <= 550; komi += 50) {
        TengenAnalysis analysis = {.size = sizeof analysis};
        seat->position.komi = komi;
        REQUIRE(analyst->analyse(seat->state, &seat->position, &seat->search, &analysis, NULL));
        CHECK_INT(analysis.lead, 500 - komi);
        CHECK_INT(analysis.chance, (550 - komi) * 100);
    }
    seat_close(seat);
}

static void every_rule_set_and_shape_is_played_to_the_end(void) {
    const char *const rules[] = {"rules-superko", "rules-simple-ko", "rules-aga",
                                 "rules-new-zealand"};
    for (int i = 0; i < COUNT_OF(rules) * 2; i++) {
        Seat *seat = seat_open_empty(rules[i / 2], 5, i % 3 ? 5 : 8, i % 2 ? "1" : "7");
        seat->position.traits |= i % 4 == 1 || i % 4 == 2 ? TENGEN_TRAIT_TERRITORY : 0;
        CHECK_INT(seat->position.traits & ~seat->opponent->info->traits, 0);
        seat->search.playouts = 4;
        seat_play_out(seat);
        CHECK(seat->position.move_count > 5 && seat->position.move_count < 100);
        seat_close(seat);
    }
}

TEST_MAIN(TEST(the_levels_are_described_and_keep_their_limits),
          TEST(adaptive_climbs_with_the_ladder),
          TEST(a_weak_level_overlooks_threats_but_keeps_off_the_edge),
          TEST(a_middle_level_draws_its_move_unless_it_is_given_a_limit),
          TEST(a_seed_fixes_the_search), TEST(the_tree_is_kept_only_while_the_game_goes_on),
          TEST(it_answers_at_once_when_told_to_stop), TEST(threads_share_the_visits_and_win_a_race),
          TEST(far_ahead_or_behind_it_still_takes_what_there_is),
          TEST(a_handicap_is_no_reason_to_crawl), TEST(a_handicap_is_no_reason_to_resign),
          TEST(a_time_or_a_clock_ends_the_search),
          TEST(a_pass_that_ends_the_game_is_counted_exactly),
          TEST(every_rule_set_and_shape_is_played_to_the_end))
