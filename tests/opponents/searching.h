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

#endif
