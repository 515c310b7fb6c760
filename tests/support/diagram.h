/* Boards written as text: X, O and dots, top row first, each row ended by a slash or a line break.
 * Spaces are ignored: ". X O / . X . / . . ." */
#ifndef SUPPORT_DIAGRAM_H
#define SUPPORT_DIAGRAM_H

#include "kit/board.h"

Board diagram_board(const char *diagram);

/* The point that "D4" or "pass" names. A name off the board ends the test. */
int board_point(const Board *board, const char *vertex);

#define CHECK_BOARD(stones, diagram) check_board((stones), (diagram), __FILE__, __LINE__)
bool check_board(const uint8_t *stones, const char *diagram, const char *file, int line);

#endif
