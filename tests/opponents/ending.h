/* How any searching opponent ends a game. The file that includes this defines SEAT_OPPONENT, two of
 * its levels, whether its search READS_SEKI, and WORK, which turns playouts into its own measure of
 * work. */
#include "seat.h"
#include "tengen/analyst.h"
#include "tengen/estimator.h"

static const char *const levels[] = {WEAK_LEVEL, FAIR_LEVEL};

/* With the two dead stones off, Black has 28 points and White 21. */
static const char finished[] = ". . . X O . . /"
                               ". . . X O . . /"
                               "X X X X O O O /"
                               ". . . X O . . /"
                               "O X . X O . X /"
                               ". X . X O . . /"
                               ". X . X O . .";

/* With a gap in both walls at the bottom. */
static const char unsealed[] = ". . . X O . . /"
                               ". . . X O . . /"
                               "X X X X O O O /"
                               ". . . X O . . /"
                               ". X . X O . . /"
                               ". X . X O . . /"
                               ". X . . . . .";

/* The two inner chains share their only liberties. */
static const char seki[] = ". X O . X O . /"
                           "X X O . X O O /"
                           ". X O O X O . /"
                           "X X X O X O O /"
                           ". . X X O O . /"
                           ". . . X O . . /"
                           ". . . X O . .";

typedef struct Estimate {
    int8_t ownership[TENGEN_MAX_POINTS];
    uint8_t dead[TENGEN_MAX_POINTS];
    uint8_t open[TENGEN_MAX_POINTS];
    int open_count;
} Estimate;

static Estimate estimate(Seat *seat) {
    const TengenEstimator *estimator = seat->loaded.plugin->interface_table(TENGEN_ESTIMATOR_1);
    Estimate made = {0};
    TengenEstimate arrays = {sizeof arrays, made.ownership, made.dead, made.open};
    TengenSearch search = seat->search;
    search.playouts = WORK(400);
    REQUIRE(estimator && estimator->estimate(seat->state, &seat->position, &search, &arrays, NULL));
    for (int point = 0; point < board_area(&seat->table.shape); point++) {
        made.open_count += made.open[point];
    }
    return made;
}

/* `dead` lists vertices. */
static void check_dead(const char *diagram, const char *const *dead) {
    Seat *seat = seat_open(diagram, TENGEN_BLACK, NULL);
    Estimate made = estimate(seat);
    for (; *dead; dead++) {
        CHECK_INT(made.dead[seat_point(seat, *dead)]--, 1);
    }
    for (int point = 0; point < board_area(&seat->table.shape); point++) {
        CHECK_INT(made.dead[point] ? point : TENGEN_NO_POINT, TENGEN_NO_POINT);
    }
    seat_close(seat);
}

#define CHECK_DEAD(diagram, ...) check_dead((diagram), (const char *const[]){__VA_ARGS__, NULL})

static void dead_stones_are_found(void) {
    CHECK_DEAD(finished, "A3", "G3");
    CHECK_DEAD(". X . O X . . / O O O O X . . / X X X X X X X / . . . X . . .", "A3", "B3", "C3",
               "D3", "D4");
    CHECK_DEAD(". X . . O X . / O O O O O X . / X X X X X X X / . . . X . . .", "B4");
}

static void stones_in_seki_live(void) {
    CHECK_DEAD(seki, NULL);
    /* Three stones in a row inside the only eye, with the outside liberties still open. */
    CHECK_DEAD(". X X X . O . X . / O O O O O O . X . / X X X X X X X X X / . . . . X . . . .",
               NULL);
    /* Each has one eye. */
    CHECK_DEAD(". O . X . X O . / O O O X X X O O / X X X O O O O . / . . X O . . O O /"
               "X X X O . . O . / . . X O . . O .",
               NULL);
    /* White's second eye is false only as long as the two black stones stand. */
    CHECK_DEAD(". X . O X . . / O X O O X . . / . O O X X X X / O O X X . . . / X X X . . . .",
               NULL);
}

static void what_only_looks_like_seki_is_dead(void) {
    /* A bent four in the corner, which Black can start whenever it likes. */
    CHECK_DEAD("X X X . O X . . / . O O O O X . . / O O X X X X X X / X X X . X . . .", "E4", "B3",
               "C3", "D3", "E3", "A2", "B2");
    /* One eye, and an outside liberty that Black can fill only after connecting at A2. */
    CHECK_DEAD(". O . O X . . / X O O O X X X / . X X X X . . / . . X . X . .", "B4", "D4", "B3",
               "C3", "D3");
    /* The same three stones away from the corner do make a seki. */
    CHECK_DEAD("O . X X X . O X . . / O O O O O O O X . . / X X X X X X X X X X /"
               ". . . X . . . X . .",
               NULL);
}

static void ownership_and_open_borders_are_told(void) {
    Seat *seat = seat_open(finished, TENGEN_BLACK, NULL);
    Estimate made = estimate(seat);
    CHECK_INT(made.open_count, 0);
    CHECK(made.ownership[seat_point(seat, "A3")] > 80);
    CHECK(made.ownership[seat_point(seat, "G7")] < -80);
    seat_close(seat);
    seat = seat_open(unsealed, TENGEN_BLACK, NULL);
    made = estimate(seat);
    CHECK(made.open[seat_point(seat, "D1")] && made.open[seat_point(seat, "E1")]);
    CHECK(!made.open[seat_point(seat, "A7")] && !made.open[seat_point(seat, "G7")]);
    seat_close(seat);
    seat = seat_open(seki, TENGEN_BLACK, NULL);
    CHECK_INT(estimate(seat).open_count, 0);
    seat_close(seat);
    seat = seat_open_empty("rules-superko", 9, 9, NULL);
    CHECK_INT(estimate(seat).open_count, 81);
    seat_close(seat);
}

static void it_passes_by_itself_once_all_is_settled(void) {
    for (int i = 0; i < (READS_SEKI ? 8 : 4); i++) {
        Seat *seat = seat_open(i / 4 ? seki : finished, TENGEN_BLACK + i % 2, levels[i / 2 % 2]);
        seat->search.may_resign = true;
        CHECK_INT(seat_ask(seat).point, TENGEN_PASS);
        seat_close(seat);
    }
}

static void it_is_never_first_to_pass_with_a_border_open(void) {
    const int komis[] = {-2000, 650, 3000};
    for (int i = 0; i < 12; i++) {
        Seat *seat = seat_open(unsealed, TENGEN_BLACK + i % 2, levels[i / 2 % 2]);
        seat->position.komi = komis[i / 4];
        CHECK(seat_ask(seat).point >= 0);
        seat_close(seat);
    }
}

/* Black has 15 points, White 14, and one is left to take. A search that is unsure of a narrow loss
 * may still take it. */
static void after_a_pass_it_passes_if_ahead_and_fights_if_it_can(void) {
    const char dame[] = ". . X O . . / X X X O O O / . . X . O . / X X X O O O / . . X O . .";
    const int komis[] = {50, 150, 650};
    const char *const answers[] = {"pass", "D3", "pass"};
    Seat *seat = seat_open(dame, TENGEN_WHITE, FAIR_LEVEL);
    seat_play(seat, TENGEN_PASS);
    for (int i = 0; i < COUNT_OF(komis); i++) {
        seat->position.komi = komis[i];
        CHECK_INT(seat_ask(seat).point, seat_point(seat, answers[i]));
    }
    seat_close(seat);
}

/* Each side in turn is far ahead and far behind. The first board has one stone, and on the second a
 * wall round a living corner makes all the rest look like Black's territory. */
static void after_a_pass_on_an_open_board_it_plays_on(void) {
    const int sizes[] = {5, 9, 19, 13};
    const char *const corner[] = {"A2", "B2", "C2", "D2", "B1", "D1", "A3",
                                  "B3", "C3", "D3", "E3", "E2", "E1"};
    for (int i = 0; i < 8 * COUNT_OF(sizes); i++) {
        Board board;
        int size = sizes[i / 8];
        board_init(&board, size, size, NULL);
        board.stones[size * size / 2] = size == 13 ? TENGEN_EMPTY : TENGEN_BLACK;
        for (int k = 0; size == 13 && k < COUNT_OF(corner); k++) {
            board.stones[board_point(&board, corner[k])] = k < 6 ? TENGEN_WHITE : TENGEN_BLACK;
        }
        Seat *seat = seat_at("rules-superko", &board, TENGEN_BLACK + i % 2, levels[i / 2 % 2]);
        seat->position.komi = i / 4 % 2 ? 20000 : -20000;
        seat->search.playouts = WORK(60);
        seat->search.may_resign = true;
        seat_play(seat, TENGEN_PASS);
        CHECK(seat_ask(seat).point >= 0);
        seat_close(seat);
    }
}

/* The stones are too dense for kit/guard.h to object, but the lower side is anyone's. */
static void a_pass_in_the_middle_game_does_not_end_it(void) {
    for (int i = 0; i < 8; i++) {
        Seat *seat = seat_open(". X . X O . O . . / X X X X O O O O O / . X . X O . O . . /"
                               "X X X X O O O O O / . X . . . . . O . / . . . O . X . . . /"
                               ". X . . . . . O . / . . . X . O . . . / . . . . . . . . .",
                               TENGEN_BLACK + i % 2, levels[i / 2 % 2]);
        seat->position.komi = i / 4 ? 4000 : -4000;
        seat->search.playouts = WORK(200);
        seat->search.may_resign = true;
        seat_play(seat, TENGEN_PASS);
        CHECK(seat_ask(seat).point >= 0);
        seat_close(seat);
    }
}

static void against_nothing_but_passes_it_stops_long_before_the_board_is_full(void) {
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Seat *seat = seat_open_empty("rules-superko", 9, 9, levels[i]);
        seat->search.playouts = WORK(100);
        while (seat->position.passes < 2) {
            bool own_turn = seat->position.to_move == TENGEN_WHITE;
            seat_play(seat, own_turn ? seat_ask(seat).point : TENGEN_PASS);
        }
        int stones = seat->position.move_count / 2 - 1;
        CHECK(stones >= 11 && stones <= 30);
        seat_close(seat);
    }
}

/* The seki again, with D1 neutral. Black leads by two without it. */
static void a_seki_does_not_make_it_give_up_the_last_point(void) {
    for (int i = 0; i < 8; i++) {
        int colour = TENGEN_BLACK + i % 2;
        Seat *seat = seat_open(". X O . X O . / X X O . X O O / . X O O X O . / X X X O X O O /"
                               ". . X X O O . / . . X X O . . / . . X . O . .",
                               other_colour(colour), levels[i / 2 % 2]);
        seat->position.komi = colour == TENGEN_BLACK ? 250 : 150;
        seat->search.may_resign = true;
        seat->search.seed = (uint64_t)i;
        seat_play(seat, TENGEN_PASS);
        CHECK_INT(seat_ask(seat).point, seat_point(seat, "D1"));
        seat_close(seat);
    }
}

static void it_resigns_only_a_hopeless_game_and_only_if_it_may(void) {
    Seat *seat = seat_open(unsealed, TENGEN_WHITE, FAIR_LEVEL);
    seat->position.komi = -1000;
    CHECK(seat_ask(seat).point >= 0);
    seat->search.may_resign = true;
    CHECK_INT(seat_ask(seat).point, TENGEN_RESIGN);
    seat->position.komi = 750;
    CHECK(seat_ask(seat).point >= 0);
    seat_close(seat);
}

static void a_whole_game_ends_soon_with_closed_borders(void) {
    for (int i = 0; i < 4; i++) {
        Seat *seat = seat_open_empty("rules-superko", 7, 7, levels[i % 2]);
        seat->search.playouts = i % 2 ? WORK(200) : 0;
        seat->position.traits |= i / 2 ? TENGEN_TRAIT_TERRITORY : 0;
        seat->position.komi = 850;
        int last_taken = 0;
        for (int point = seat_ask(seat).point; point >= 0; point = seat_ask(seat).point) {
            int before = seat->position.black_captures + seat->position.white_captures;
            seat_play(seat, point);
            last_taken = seat->position.black_captures + seat->position.white_captures - before;
        }
        seat_play(seat, TENGEN_PASS);
        CHECK(seat->position.move_count < 65);
        /* A side may have to pass because it cannot retake the last ko. */
        CHECK(estimate(seat).open_count <= (last_taken == 1 ? 2 : 0));
        seat_close(seat);
    }
}

/* Black has 15 points by area and 5 by territory; White 15 and 7, before the prisoners. */
static void the_count_follows_the_rules(void) {
    Seat *seat = seat_open(". X X O . . / X X X O O . / . . X O . O / X X X O O . / . . X O . .",
                           TENGEN_BLACK, FAIR_LEVEL);
    const TengenAnalyst *analyst = seat->loaded.plugin->interface_table(TENGEN_ANALYST_1);
    const int leads[] = {-50, -250, 50, 150};
    seat->search.playouts = WORK(300);
    for (int i = 0; i < COUNT_OF(leads); i++) {
        TengenAnalysis analysis = {.size = sizeof analysis};
        seat->position.traits = i == 1 || i == 2 ? TENGEN_TRAIT_TERRITORY : 0;
        seat->position.black_captures = i == 2 ? 3 : 0;
        seat->position.compensation = i == 3 ? -200 : 0;
        REQUIRE(analyst->analyse(seat->state, &seat->position, &seat->search, &analysis, NULL));
        CHECK(abs(analysis.lead - leads[i]) <= 60);
    }
    seat_close(seat);
}

static void the_analysis_is_blacks_and_its_lines_can_be_played(void) {
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        Seat *seat = seat_open(". . . O X . X / O O O O X X . / X X X X X X X / X X X X X X X /"
                               "O O O O O O O / . . O . O . . / . . O . O . .",
                               colour, NULL);
        const TengenAnalyst *analyst = seat->loaded.plugin->interface_table(TENGEN_ANALYST_1);
        TengenCandidate first = {.size = sizeof first};
        TengenCandidate second = first;
        TengenAnalysis analysis = {.size = sizeof analysis,
                                   .capacity = 2,
                                   .candidates = (TengenCandidate *const[]){&first, &second}};
        seat->search.playouts = WORK(1000);
        REQUIRE(analyst->analyse(seat->state, &seat->position, &seat->search, &analysis, NULL));
        CHECK(analysis.visits == WORK(1000) && analysis.has_lead && analysis.candidate_count >= 1);
        CHECK(colour == TENGEN_BLACK ? analysis.chance > 9000 : analysis.chance < 1000);
        CHECK(abs(analysis.lead - (colour == TENGEN_BLACK ? 650 : -950)) < 200);
        CHECK_INT(first.point, seat_point(seat, "B7"));
        CHECK(first.visits > second.visits && first.line_length > 1);
        for (int i = 0; i < first.line_length; i++) {
            seat_play(seat, first.line[i]);
        }
        seat_close(seat);
    }
}

TEST_MAIN(TEST(dead_stones_are_found), TEST(stones_in_seki_live),
          TEST(what_only_looks_like_seki_is_dead), TEST(ownership_and_open_borders_are_told),
          TEST(it_passes_by_itself_once_all_is_settled),
          TEST(it_is_never_first_to_pass_with_a_border_open),
          TEST(after_a_pass_it_passes_if_ahead_and_fights_if_it_can),
          TEST(after_a_pass_on_an_open_board_it_plays_on),
          TEST(a_pass_in_the_middle_game_does_not_end_it),
          TEST(against_nothing_but_passes_it_stops_long_before_the_board_is_full),
          TEST(a_seki_does_not_make_it_give_up_the_last_point),
          TEST(it_resigns_only_a_hopeless_game_and_only_if_it_may),
          TEST(a_whole_game_ends_soon_with_closed_borders), TEST(the_count_follows_the_rules),
          TEST(the_analysis_is_blacks_and_its_lines_can_be_played))
