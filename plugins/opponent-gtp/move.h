/* Gets a move from the engine, and deals with one that the game does not allow. */
#ifndef GTP_MOVE_H
#define GTP_MOVE_H

#include "mirror.h"

/* `seconds` is the user's time for a move, or 0 to leave that to the engine. *is_timed is whether
 * the engine has been given a limit. */
bool move_set_limits(Line *line, int colour, int seconds, bool *is_timed);

/* The engine has the position. */
bool move_generate(Line *line, Mirror *mirror, const TengenPosition *position,
                   TengenAnswer *answer);

#endif
