/* What the library needs to know of a record, and copies of single games. */
#ifndef APP_LIBRARY_SHELVING_H
#define APP_LIBRARY_SHELVING_H

#include "game/facts.h"
#include "store/store.h"

/* Its text is the record's. The fingerprint covers every game of the record. */
GameSummary shelving_summary(const Record *record, int root, const GameFacts *facts);

/* Adds a game of one record to another, as its last. Fails for lack of memory, or at the limit. */
bool shelving_copy_game(const Record *from, int root, Record *to);

#endif
