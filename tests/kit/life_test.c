#include "kit/life.h"
#include "support/check.h"
#include "support/diagram.h"

static void check_life(const char *diagram, const char *expected) {
    Board board = diagram_board(diagram);
    uint8_t owners[TENGEN_MAX_POINTS];
    life_unconditional(&board, owners);
    CHECK_BOARD(owners, expected);
}

static void two_eyes_live_and_one_does_not(void) {
    check_life(". X . X . / X X X X . / . . . . . / . . . O O / . . . O .",
               "X X X X . / X X X X . / . . . . . / . . . . . / . . . . .");
}

static void a_stone_inside_an_eye_is_dead(void) {
    check_life(". O X . O . / O O O O O . / . . . . . . / . . . . . .",
               "O O O O O . / O O O O O . / . . . . . . / . . . . . .");
}

static void a_false_eye_does_not_count(void) {
    check_life(". X . X . / X X X O . / . . . O . / . . . . .",
               ". . . . . / . . . . . / . . . . . / . . . . .");
}

static void separate_chains_may_share_their_eyes(void) {
    check_life(". X X . . / X . X . . / X X . . . / . . . . . / . . . . .",
               "X X X . . / X X X . . / X X . . . / . . . . . / . . . . .");
}

static void a_large_eye_and_an_empty_board_are_not_safe(void) {
    check_life(". . . X . / . . . X . / X X X X . / . . . . . / . . . . .",
               ". . . . . / . . . . . / . . . . . / . . . . . / . . . . .");
    check_life(". . / . .", ". . / . .");
}

static void eyes_are_told_by_their_diagonals(void) {
    Board board = diagram_board(". X . X . / X X X O O / X . X O . / O X X O O");
    CHECK_INT(life_eye_shape(&board, TENGEN_BLACK, board_point(&board, "A4")), LIFE_REAL_EYE);
    CHECK_INT(life_eye_shape(&board, TENGEN_BLACK, board_point(&board, "B2")), LIFE_REAL_EYE);
    CHECK_INT(life_eye_shape(&board, TENGEN_BLACK, board_point(&board, "C4")), LIFE_FALSE_EYE);
    CHECK_INT(life_eye_shape(&board, TENGEN_BLACK, board_point(&board, "E4")), LIFE_NO_EYE);
}

TEST_MAIN(TEST(two_eyes_live_and_one_does_not), TEST(a_stone_inside_an_eye_is_dead),
          TEST(a_false_eye_does_not_count), TEST(separate_chains_may_share_their_eyes),
          TEST(a_large_eye_and_an_empty_board_are_not_safe), TEST(eyes_are_told_by_their_diagonals))
