#include "kit/chain_map.h"

#include <string.h>

void chain_map_init(ChainMap *map, const Board *board) {
    memset(map->size, 0, (size_t)board_area(board) * sizeof *map->size);
    for (int point = 0; point < board_area(board); point++) {
        if (map->size[point] > 0) {
            continue;
        }
        Region chain;
        board_region(board, point, &chain);
        int liberties = board_liberties(board, &chain, NULL);
        for (int i = 0; i < chain.inside.count; i++) {
            int member = chain.inside.points[i];
            map->head[member] = (int16_t)point;
            map->size[member] = (int16_t)chain.inside.count;
            map->liberties[member] = (int16_t)liberties;
        }
    }
}

int chain_map_beside(const ChainMap *map, const Board *board, int point, int colour, int heads[4]) {
    int near[4];
    int found = 0;
    for (int i = board_neighbours(board, point, near) - 1; i >= 0; i--) {
        bool fresh = board->stones[near[i]] == colour;
        for (int k = 0; fresh && k < found; k++) {
            fresh = heads[k] != map->head[near[i]];
        }
        if (fresh) {
            heads[found++] = map->head[near[i]];
        }
    }
    return found;
}

bool chain_map_touches(const ChainMap *map, const Board *board, int point, int head) {
    int near[4];
    for (int i = board_neighbours(board, point, near) - 1; i >= 0; i--) {
        if (map->head[near[i]] == head) {
            return true;
        }
    }
    return false;
}
