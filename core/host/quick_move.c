#include "host/quick_move.h"

#include "kit/random.h"

#include <stddef.h>

enum { TIE_BREAKS = 1000 };

/* Over 0 for a move worth playing. */
static int worth(const Board *board, int colour, int point) {
    int near[4];
    int count = board_neighbours(board, point, near);
    int friends = 0;
    for (int i = 0; i < count; i++) {
        friends += board->stones[near[i]] == colour;
    }
    Board after = *board;
    Lifted lifted;
    board_place(&after, colour, point, &lifted);
    if (lifted.captured.count > 0) {
        return 2 + lifted.captured.count;
    }
    if (friends == count || lifted.lost.count > 0) {
        return 0;
    }
    Region chain;
    board_region(&after, point, &chain);
    bool on_edge = count < 4;
    return board_liberties(&after, &chain, NULL) < 2 ? 0 : 2 - on_edge;
}

int quick_move(const Board *board, const uint8_t *legal, int colour, uint64_t seed) {
    Random random = {seed};
    int best = TENGEN_PASS;
    int best_score = TIE_BREAKS - 1;
    for (int point = 0; point < board_area(board); point++) {
        int score = legal[point] ? worth(board, colour, point) * TIE_BREAKS : 0;
        score += random_below(&random, TIE_BREAKS);
        if (score > best_score) {
            best = point;
            best_score = score;
        }
    }
    return best;
}
