#include "kit/fast_tactics.h"
#include "kit/random.h"
#include "support/check.h"
#include "support/diagram.h"

#include <string.h>

static int plain_liberties(const Board *board, int point) {
    Region chain;
    board_region(board, point, &chain);
    return board_liberties(board, &chain, NULL);
}

static void require_same_chain(const FastBoard *fast, const Board *board, int point) {
    int cell = fast_cell(fast, point);
    Region chain;
    PointList liberties;
    board_region(board, point, &chain);
    REQUIRE(fast_chain(fast, cell)->stones == chain.inside.count);
    REQUIRE(fast_liberties(fast, cell) == board_liberties(board, &chain, &liberties));
    if (liberties.count == 1) {
        REQUIRE(fast_point(fast, fast_last_liberty(fast, cell)) == liberties.points[0]);
    } else if (liberties.count == 2) {
        int two[2];
        fast_two_liberties(fast, cell, two);
        int first = liberties.points[0] > liberties.points[1];
        REQUIRE(fast_point(fast, two[0]) == liberties.points[first]);
        REQUIRE(fast_point(fast, two[1]) == liberties.points[!first]);
    }
}

static void require_same_board(const FastBoard *fast, const Board *board) {
    REQUIRE(fast->empty_count == board_count(board, TENGEN_EMPTY));
    for (int point = 0; point < board_area(board); point++) {
        int cell = fast_cell(fast, point);
        REQUIRE(fast_point(fast, cell) == point);
        REQUIRE(fast->colour[cell] == board->stones[point]);
        for (int i = 0; i < 8; i++) {
            REQUIRE((fast->around[cell] >> 2 * i & 3) == fast->colour[cell + fast->steps[i]]);
        }
        if (board->stones[point] == TENGEN_EMPTY) {
            REQUIRE(fast->empty[fast->next[cell]] == cell);
        } else {
            require_same_chain(fast, board, point);
        }
    }
}

/* Returns how many moves were refused as a ko. */
static int compare_random_game(int width, int height, Random *random) {
    Board board;
    FastBoard fast;
    board_init(&board, width, height, NULL);
    fast_init(&fast, &board, TENGEN_BLACK);
    Board earlier = board;
    int kos = 0;
    for (int turn = 0; turn < 4 * width * height; turn++) {
        int cell = fast.empty[random_below(random, fast.empty_count)];
        if (fast.last_lifted && random_below(random, 2)) {
            cell = fast.lifted_at;
        }
        int point = fast_point(&fast, cell);
        Board after = board;
        Lifted lifted;
        board_place(&after, fast.to_move, point, &lifted);
        bool repeats = memcmp(after.stones, earlier.stones, (size_t)board_area(&board)) == 0;
        bool legal = lifted.lost.count == 0 && !repeats;
        kos += lifted.lost.count == 0 && repeats;
        REQUIRE(fast_is_legal(&fast, cell) == legal);
        for (int most = 2; legal && most <= FAST_MOST_COUNTED; most++) {
            int found[FAST_MOST_COUNTED];
            int expected = plain_liberties(&after, point);
            REQUIRE(fast_liberties_after(&fast, fast.to_move, cell, most, found) ==
                    (expected < most ? expected : most));
        }
        FastBoard copy;
        fast_copy(&copy, &fast);
        fast_play(&copy, legal ? cell : FAST_PASS);
        fast_copy(&fast, &copy);
        REQUIRE(fast.last_lifted == (legal ? lifted.captured.count : 0));
        earlier = board;
        board = legal ? after : board;
        if (width * height < 50 || turn % 64 == 0) {
            require_same_board(&fast, &board);
        }
    }
    fast_init(&fast, &board, TENGEN_BLACK);
    require_same_board(&fast, &board);
    return kos;
}

static void random_games_match_the_plain_board(void) {
    Random random = {1};
    int kos = 0;
    for (int game = 0; game < 150; game++) {
        kos += compare_random_game(2 + game % 6, 2 + game / 6 % 6, &random);
    }
    kos += compare_random_game(19, 19, &random);
    kos += compare_random_game(FAST_MAX_SIZE, FAST_MAX_SIZE, &random);
    CHECK(kos > 20);
}

static void false_eyes_are_not_eyes(void) {
    Board board = diagram_board(". X . X . / X X X O O / X . X O . / O X X O O");
    FastBoard fast;
    fast_init(&fast, &board, TENGEN_BLACK);
    CHECK(fast_is_eye(&fast, TENGEN_BLACK, fast_cell(&fast, board_point(&board, "A4"))));
    CHECK(fast_is_eye(&fast, TENGEN_BLACK, fast_cell(&fast, board_point(&board, "B2"))));
    CHECK(!fast_is_eye(&fast, TENGEN_BLACK, fast_cell(&fast, board_point(&board, "C4"))));
    CHECK(!fast_is_eye(&fast, TENGEN_BLACK, fast_cell(&fast, board_point(&board, "E2"))));
    CHECK_INT(fast_area_lead(&fast, NULL), 12 - 7);
}

TEST_MAIN(TEST(random_games_match_the_plain_board), TEST(false_eyes_are_not_eyes))
