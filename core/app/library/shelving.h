/* What the library needs to know of a record, and copies of single games. */
#ifndef APP_LIBRARY_SHELVING_H
#define APP_LIBRARY_SHELVING_H

#include "game/facts.h"
#include "store/store.h"

/* Of the moves and text of all its games, but not of the app's own state. Never 0. */
uint64_t shelving_fingerprint(const Record *record);

/* Its text is the record's. */
GameSummary shelving_summary(const Record *record, int root, const GameFacts *facts);

/* Adds a game of one record to another, as its last. Fails for lack of memory, or at the limit. */
bool shelving_copy_game(const Record *from, int root, Record *to);

#endif
