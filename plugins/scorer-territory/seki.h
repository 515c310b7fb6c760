#ifndef TERRITORY_SEKI_H
#define TERRITORY_SEKI_H

#include "kit/board.h"

/* Clears `owners` (from board_surrounded) on the points that groups in seki surround. `stones` is
 * the board with its dead stones. Returns how many points that was. */
int clear_seki(const Board *living, const uint8_t *stones, uint8_t *owners);

#endif
