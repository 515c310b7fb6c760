#include "kit/cuts.h"

#include "kit/chain_map.h"

#include <stddef.h>

enum { WEAK_LIBERTIES = 3 };

static bool can_stand(const Board *board, int colour, int point) {
    Board after = *board;
    Lifted lifted;
    Region chain;
    board_place(&after, colour, point, &lifted);
    if (lifted.lost.count > 0) {
        return false;
    }
    board_region(&after, point, &chain);
    return board_liberties(&after, &chain, NULL) >= 2;
}

static bool share_another_liberty(const Board *board, const ChainMap *map, int weak, int other,
                                  int point) {
    Region chain;
    PointList liberties;
    board_region(board, weak, &chain);
    for (int i = board_liberties(board, &chain, &liberties) - 1; i >= 0; i--) {
        if (liberties.points[i] != point &&
            chain_map_touches(map, board, liberties.points[i], other)) {
            return true;
        }
    }
    return false;
}

void cuts_find(const Board *board, int colour, Cuts *cuts) {
    ChainMap map;
    chain_map_init(&map, board);
    cuts->double_ataris.count = 0;
    cuts->weak_cuts.count = 0;
    for (int point = 0; point < board_area(board); point++) {
        int heads[4];
        int count = board->stones[point] ? 0 : chain_map_beside(&map, board, point, colour, heads);
        int ataris = 0;
        bool parts = false;
        for (int i = 0; i < count; i++) {
            int liberties = map.liberties[heads[i]];
            ataris += liberties == 2;
            for (int k = 0; k < count && liberties >= 2 && liberties <= WEAK_LIBERTIES; k++) {
                parts = parts ||
                        (k != i && !share_another_liberty(board, &map, heads[i], heads[k], point));
            }
        }
        if ((ataris >= 2 || parts) && can_stand(board, other_colour(colour), point)) {
            point_list_add(ataris >= 2 ? &cuts->double_ataris : &cuts->weak_cuts, point);
        }
    }
}
