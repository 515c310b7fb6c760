/* Every chain of a board at once, for questions that would otherwise flood it many times. */
#ifndef KIT_CHAIN_MAP_H
#define KIT_CHAIN_MAP_H

#include "kit/board.h"

/* By point. Empty regions are mapped too, and have no liberties. */
typedef struct ChainMap {
    int16_t head[TENGEN_MAX_POINTS]; /* the lowest point of the chain, which stands for it */
    int16_t size[TENGEN_MAX_POINTS];
    int16_t liberties[TENGEN_MAX_POINTS];
} ChainMap;

void chain_map_init(ChainMap *map, const Board *board);

/* The heads of this colour's chains next to a point, each once. Returns how many there are. */
int chain_map_beside(const ChainMap *map, const Board *board, int point, int colour, int heads[4]);

bool chain_map_touches(const ChainMap *map, const Board *board, int point, int head);

#endif
