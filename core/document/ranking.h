/* Which results count, and the ladder in words.
 *
 * A game's identity is a ticket for one result. Its first ending turns the ticket into an owed
 * result, which is dropped from the record by the save that records it. So a finished game counts
 * nowhere else, and a result whose save failed is still in the record for the next. The library
 * refuses an identity that it has seen, which covers copies made before the ending. */
#ifndef DOCUMENT_RANKING_H
#define DOCUMENT_RANKING_H

#include "services/services.h"

/* Call after every change, before the game is saved. */
void ranking_note_ending(Messages *messages, Game *game);

/* No result of this game will count. */
void ranking_disqualify(Game *game);

/* Takes the owed result, if there is one, out of the record. After the save, call ranking_settle.
 */
bool ranking_take_result(const Services *services, Game *game, GameResult *result);
void ranking_settle(const Services *services, Game *game, const GameResult *result, bool was_saved);

/* "step 3 of 27" */
void ranking_add_step(const Wording *wording, Buffer *out, LadderPlace place);
/* "1 point. 2 more wins to reach step 4." */
void ranking_add_progress(const Wording *wording, Buffer *out, LadderPlace place);
/* So that the rank which the first release showed does not seem lost. */
void ranking_add_old_name(const Wording *wording, Buffer *out, LadderPlace place);

#endif
