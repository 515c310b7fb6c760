/* Playing, ending, and taking back. Who may do so now is the caller's to decide. */
#ifndef GAME_MOVES_H
#define GAME_MOVES_H

#include "game/game.h"

/* Plays a move that the caller has judged. `chosen_by` is kept with it. The moves that were undone
 * at this point are dropped; a line that came from a file, or holds notes, stays as a variation. */
bool game_play(Game *game, TengenMove move, const char *chosen_by);

/* The child of `parent` that holds this move, made if need be. TENGEN_NO_NODE on failure. */
int game_child_for_move(Game *game, int parent, TengenMove move);

/* Removes the moves that were undone at a node, which can then not be redone. */
void game_drop_undone(Game *game, int parent);

/* Ends the game at the current node, with a result from result.h. */
bool game_end(Game *game, const char *result);

/* Takes that back, leaving the moves. */
bool game_reopen(Game *game);

/* Makes the viewed node the current one, and ready for a move even if the game ended there. */
bool game_continue_at_view(Game *game);

/* Undo goes to the node before the last move of `colour`, or of either for TENGEN_EMPTY. Redo goes
 * past the next move, and on until it is that colour's turn. TENGEN_NO_NODE if there is none. */
int game_undo_target(const Game *game, int colour);
int game_redo_target(const Game *game, int colour);
bool game_undo_to(Game *game, int node);
bool game_redo_to(Game *game, int node);

/* Free handicap: the stones go into the root, one at a time. */
int game_handicap_to_place(const Game *game);
bool game_place_handicap(Game *game, int point);
bool game_can_lift_handicap(const Game *game);
bool game_lift_handicap(Game *game);

#endif
