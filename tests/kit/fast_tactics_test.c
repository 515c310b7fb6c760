#include "kit/fast_eyes.h"
#include "kit/fast_ladder.h"
#include "kit/fast_tactics.h"
#include "kit/ladder.h"
#include "kit/random.h"
#include "support/check.h"
#include "support/diagram.h"

typedef struct Position {
    Board board;
    FastBoard fast;
} Position;

static Position position_of(const char *diagram) {
    Position position;
    position.board = diagram_board(diagram);
    fast_init(&position.fast, &position.board, TENGEN_BLACK);
    return position;
}

static int cell_of(const Position *position, const char *vertex) {
    return fast_cell(&position->fast, board_point(&position->board, vertex));
}

static void check_vital(const char *diagram, const char *start, const char *vital) {
    Position position = position_of(diagram);
    CHECK_INT(fast_vital_point(&position.fast, TENGEN_WHITE, cell_of(&position, start)),
              cell_of(&position, vital));
}

static void only_some_eye_spaces_have_a_vital_point(void) {
    check_vital(". . . O / O O O O", "C2", "B2");
    check_vital(". . . . O / O O O O O", "D2", "pass");
    check_vital(". . O O / O O O O", "B2", "pass");
    check_vital(". . . X / O O O O", "A2", "pass");
    check_vital("O . . . O / O . . O O / O O O O O", "D3", "C3");
    check_vital("O . . . O / O . . . O / O O O O O", "D3", "pass");
}

static bool is_vain(const char *diagram, const char *vertex) {
    Position position = position_of(diagram);
    return fast_is_vain_sacrifice(&position.fast, TENGEN_BLACK, cell_of(&position, vertex));
}

static void a_sacrifice_needs_a_killing_shape_in_the_only_eye(void) {
    CHECK(!is_vain(". X X . O X / O O O O O X / X X X X X X / . . . . . .", "A4"));
    CHECK(is_vain(". X X X . O / O O O O O O / X X X X X X / . . . . . .", "A4"));
    CHECK(is_vain(". X X . O . / O O O O O O / X X X X X X / . . . . . .", "A4"));
}

static bool breaks_seki(const char *diagram) {
    Position position = position_of(diagram);
    return fast_breaks_seki(&position.fast, cell_of(&position, "B3"), cell_of(&position, "A3"));
}

static void a_killing_shape_is_left_alone_without_a_second_eye(void) {
    CHECK(breaks_seki(". O O O . X . O / X X X X X X . O / O O O O O O O O"));
    CHECK(!breaks_seki(". O O O . X . X / X X X X X X X X / O O O O O O O O"));
    CHECK(!breaks_seki(". O O O O . X . / X X X X X X X O / O O O O O O O O"));
}

/* Returns how many chains in atari a ladder captures. */
static int compare_with_plain_board(const FastBoard *fast, const Board *board, int *missed) {
    int ladders = 0;
    for (int point = 0; point < board_area(board); point++) {
        int cell = fast_cell(fast, point);
        if (fast->head[cell] == cell && fast_liberties(fast, cell) == 1) {
            bool captured = ladder_captures(board, point, NULL);
            ladders += captured;
            REQUIRE(captured || !fast_ladder_captures(fast, cell));
            *missed += captured && !fast_ladder_captures(fast, cell);
        }
        if (fast_is_legal(fast, cell)) {
            FastBoard after;
            fast_copy(&after, fast);
            fast_play(&after, cell);
            for (int wanted = 2; wanted <= FAST_MOST_COUNTED; wanted++) {
                REQUIRE(fast_gets_liberties(fast, fast->to_move, cell, wanted) ==
                        (fast_liberties(&after, cell) >= wanted));
            }
        }
    }
    return ladders;
}

static void quick_answers_agree_with_slow_ones_in_random_games(void) {
    Random random = {1};
    int ladders = 0;
    int missed = 0;
    for (int game = 0; game < 40; game++) {
        Board board;
        FastBoard fast;
        board_init(&board, 9, 9, NULL);
        fast_init(&fast, &board, TENGEN_BLACK);
        for (int turn = 0; turn < 50; turn++) {
            int cell = fast.empty[random_below(&random, fast.empty_count)];
            if (fast_is_legal(&fast, cell)) {
                Lifted lifted;
                board_place(&board, fast.to_move, fast_point(&fast, cell), &lifted);
                fast_play(&fast, cell);
                ladders += compare_with_plain_board(&fast, &board, &missed);
            }
        }
    }
    /* The quick reader takes every counter-capture for an escape. */
    CHECK(ladders > 500 && missed * 4 < ladders);
}

TEST_MAIN(TEST(only_some_eye_spaces_have_a_vital_point),
          TEST(a_sacrifice_needs_a_killing_shape_in_the_only_eye),
          TEST(a_killing_shape_is_left_alone_without_a_second_eye),
          TEST(quick_answers_agree_with_slow_ones_in_random_games))
