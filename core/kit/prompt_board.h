/* The board and its points as a language model reads them. Play and training data both come from
 * here: a model that is trained on one layout misreads another from column 10 on. */
#ifndef KIT_PROMPT_BOARD_H
#define KIT_PROMPT_BOARD_H

#include "kit/board.h"
#include "kit/buffer.h"
#include "kit/number.h"

/* "03,15" for row 3 and column 15, counted from 0 at the top left; or "pass". */
ShortText prompt_point(int width, int point);

/* A line of column numbers, then a line for each row. Every cell is three characters wide. */
void prompt_add_board(Buffer *out, const Board *board);

#endif
