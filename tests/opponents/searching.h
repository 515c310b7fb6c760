/* What the tests of both searching opponents have in common. */
#ifndef OPPONENTS_SEARCHING_H
#define OPPONENTS_SEARCHING_H

#include "opponents/seat.h"

static const char two_in_atari[] = ". . . . . . . /"
                                   ". . X X . . . /"
                                   ". X O O X . . /"
                                   ". . X . O . . /"
                                   ". . . . . O . /"
                                   ". . . . O . . /"
                                   ". . . . . . .";

/* Whoever plays D3 wins: the three white stones and the three black ones share that liberty. */
static const char race[] = ". X X O O . . /"
                           "X X O X O . . /"
                           ". X O X O O . /"
                           "X X O X O . . /"
                           ". X X . O O . /"
                           ". . X X O . . /"
                           ". . X O O . .";

static inline int32_t always(void *context) { return context == NULL; }

static inline void check_tree_is_kept_only_while_the_game_goes_on(Seat *seat) {
    seat_play(seat, seat_ask(seat).point);
    uint64_t kept = seat_ask(seat).signature;
    uint64_t fresh = seat_ask(seat).signature;
    CHECK(kept != fresh);
    seat_play(seat, seat_ask(seat).point);
    seat->position.komi = 650;
    uint64_t with_other_komi = seat_ask(seat).signature;
    CHECK(with_other_komi == seat_ask(seat).signature);
}

/* No seed fixes the order in which threads run, so the position must have only one good move. */
static inline void check_threads_share_the_work_and_win_a_race(const char *level, int playouts) {
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        Seat *seat = seat_open(race, colour, level);
        seat->search.threads = 4;
        seat->search.playouts = playouts;
        TengenAnswer answer = seat_ask(seat);
        CHECK_INT(answer.playouts, playouts);
        CHECK_INT(answer.point, seat_point(seat, "D3"));
        seat_play(seat, answer.point);
        CHECK_INT(seat_ask(seat).playouts, playouts);
        seat_close(seat);
    }
}

#endif
