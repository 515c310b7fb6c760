/* Undo and redo. */
#ifndef APP_HISTORY_H
#define APP_HISTORY_H

#include "game/game.h"

bool history_can_undo(const Game *game);
bool history_can_redo(const Game *game);

#endif
