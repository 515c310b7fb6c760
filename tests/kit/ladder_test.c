#include "kit/ladder.h"
#include "support/check.h"
#include "support/diagram.h"

static const char plain_ladder[] = ". . . . . . . /"
                                   ". . X . . . . /"
                                   ". X O X . . . /"
                                   ". X . . . . . /"
                                   ". . . . . . . /"
                                   ". . . . . . . /"
                                   ". . . . . . .";

/* Whether the stone is gone once the path has been played out. */
static bool path_captures(Board board, int prey, const PointList *path) {
    int colour = board.stones[prey];
    for (int i = 0; i < path->count; i++, colour = other_colour(colour)) {
        Lifted lifted;
        CHECK_INT(board.stones[path->points[i]], TENGEN_EMPTY);
        board_place(&board, colour, path->points[i], &lifted);
    }
    return board.stones[prey] == TENGEN_EMPTY;
}

static void a_ladder_runs_to_the_edge(void) {
    Board board = diagram_board(plain_ladder);
    int prey = board_point(&board, "C5");
    PointList path;
    CHECK(ladder_captures(&board, prey, &path));
    CHECK(path.count >= 10);
    CHECK_INT(path.points[0], board_point(&board, "C4"));
    CHECK(path_captures(board, prey, &path));
}

static void a_breaker_saves_it_and_a_stone_off_the_path_does_not(void) {
    Board board = diagram_board(plain_ladder);
    int prey = board_point(&board, "C5");
    PointList path;
    board.stones[board_point(&board, "G7")] = TENGEN_WHITE;
    CHECK(ladder_captures(&board, prey, NULL));
    board.stones[board_point(&board, "F2")] = TENGEN_WHITE;
    CHECK(!ladder_captures(&board, prey, &path));
    CHECK(path.count > 2);
    CHECK(!path_captures(board, prey, &path));
}

static void a_counter_capture_saves_it(void) {
    Board board = diagram_board(plain_ladder);
    board.stones[board_point(&board, "B6")] = TENGEN_WHITE;
    board.stones[board_point(&board, "D6")] = TENGEN_WHITE;
    PointList path;
    CHECK(!ladder_captures(&board, board_point(&board, "C5"), &path));
    CHECK(path.count > 0);
}

static void a_capture_into_a_snapback_does_not_save_it(void) {
    Board board = diagram_board("X . O X . / O O O X . / X X X X . / . . . . .");
    CHECK(ladder_captures(&board, board_point(&board, "A3"), NULL));
}

static void only_the_right_number_of_liberties_is_read(void) {
    Board board = diagram_board(plain_ladder);
    int prey = board_point(&board, "C5");
    PointList path;
    CHECK(!ladder_can_start(&board, prey, NULL));
    CHECK(!ladder_captures(&board, board_point(&board, "A1"), NULL));
    CHECK(!ladder_captures(&board, TENGEN_PASS, NULL));
    board.stones[board_point(&board, "D5")] = TENGEN_EMPTY;
    CHECK(!ladder_captures(&board, prey, NULL));
    CHECK(ladder_can_start(&board, prey, &path));
    CHECK_INT(path.points[0], board_point(&board, "D5"));
}

static void a_ladder_crosses_the_largest_board(void) {
    Board corner = diagram_board(plain_ladder);
    Board board;
    board_init(&board, TENGEN_MAX_SIZE, TENGEN_MAX_SIZE, NULL);
    for (int point = 0; point < board_area(&corner); point++) {
        board.stones[point / 7 * TENGEN_MAX_SIZE + point % 7] = corner.stones[point];
    }
    int prey = 2 * TENGEN_MAX_SIZE + 2;
    PointList path;
    CHECK(ladder_captures(&board, prey, &path));
    CHECK(path.count > 180);
    CHECK(path_captures(board, prey, &path));
    board.stones[49 * TENGEN_MAX_SIZE + 49] = TENGEN_WHITE;
    CHECK(!ladder_captures(&board, prey, NULL));
}

TEST_MAIN(TEST(a_ladder_runs_to_the_edge),
          TEST(a_breaker_saves_it_and_a_stone_off_the_path_does_not),
          TEST(a_counter_capture_saves_it), TEST(a_capture_into_a_snapback_does_not_save_it),
          TEST(only_the_right_number_of_liberties_is_read),
          TEST(a_ladder_crosses_the_largest_board))
