/* What a record says about a game as a whole. */
#ifndef GAME_FACTS_H
#define GAME_FACTS_H

#include "game/record.h"

typedef struct GameFacts {
    int width;
    int height;
    int handicap;
    bool has_komi;
    int32_t komi;
} GameFacts;

/* Fails only for a board size that cannot be used. Other values are passed over, with a warning. */
bool facts_read(const Record *record, int root, GameFacts *facts, const TengenReporter *reporter);

/* Game information may stand on any node. This is the first on the main line that has the property,
 * or else the root. */
int info_node(const Record *record, int root, const char *name);

/* Its value, or "". */
const char *info_value(const Record *record, int root, const char *name);

/* "" removes it. */
bool info_set(Record *record, int root, const char *name, const char *value);

/* Some records give these facts after the root, so a change of the main line can take them away or
 * bring others. This writes any such fact into the root. It fails only for lack of memory. */
bool facts_keep(Record *record, int root, const GameFacts *facts);

int count_games(const Record *record);

/* TENGEN_NO_NODE if there is no such game. */
int game_root(const Record *record, int index);

#endif
