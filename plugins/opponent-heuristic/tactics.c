#include "tactics.h"

#include "kit/ladder.h"

#include <stddef.h>

static int liberties_at(const Board *board, int point, int *size) {
    Region chain;
    board_region(board, point, &chain);
    if (size) {
        *size = chain.inside.count;
    }
    return board_liberties(board, &chain, NULL);
}

static bool is_safe(const Board *board, int point) {
    int liberties = liberties_at(board, point, NULL);
    return liberties > 2 || (liberties == 2 && !ladder_can_start(board, point, NULL));
}

/* Only a chain next to the move, or to a stone that it lifts, can have gained a liberty. */
static int count_saved(const Board *board, const ChainMap *chains, const Board *after,
                       TengenMove move, const PointList *captured) {
    bool counted[TENGEN_MAX_POINTS] = {0};
    int saved = 0;
    for (int i = -1; i < captured->count; i++) {
        int heads[4];
        int count = chain_map_beside(chains, board, i < 0 ? move.point : captured->points[i],
                                     move.colour, heads);
        for (int k = 0; k < count; k++) {
            int head = heads[k];
            if (chains->liberties[head] == 1 && !counted[head]) {
                counted[head] = true;
                saved += is_safe(after, head) ? chains->size[head] : 0;
            }
        }
    }
    return saved;
}

static void look_at_enemies(const Board *board, const ChainMap *chains, const Board *after,
                            TengenMove move, Tactics *tactics) {
    int heads[4];
    int count = chain_map_beside(chains, board, move.point, other_colour(move.colour), heads);
    for (int i = 0; i < count; i++) {
        int liberties = chains->liberties[heads[i]];
        int size = chains->size[heads[i]];
        PointList path;
        tactics->pressed += liberties == 3;
        tactics->ataris += liberties == 2;
        if (liberties == 1 && ladder_captures(board, heads[i], NULL)) {
            tactics->doomed += size;
        } else if (liberties == 2 && ladder_captures(after, heads[i], &path)) {
            *(path.count > 1 ? &tactics->stones[TACTIC_LADDER] : &tactics->trapped) += size;
        }
    }
}

static void look_at_friends(const Board *board, const ChainMap *chains, TengenMove move,
                            Tactics *tactics) {
    int heads[4];
    tactics->joined = chain_map_beside(chains, board, move.point, move.colour, heads);
    for (int i = 0; i < tactics->joined; i++) {
        int liberties = chains->liberties[heads[i]];
        tactics->weakest = i == 0 || liberties < tactics->weakest ? liberties : tactics->weakest;
        if (liberties == 2 && tactics->liberties > 1 && !tactics->can_be_chased &&
            ladder_can_start(board, heads[i], NULL)) {
            tactics->relieved += chains->size[heads[i]];
        }
    }
}

Tactics tactics_of_move(const Board *board, const ChainMap *chains, TengenMove move) {
    Tactics tactics = {0};
    Board after = *board;
    Lifted lifted;
    board_place(&after, move.colour, move.point, &lifted);
    if (lifted.lost.count > 0) {
        return tactics;
    }
    tactics.liberties = liberties_at(&after, move.point, &tactics.size);
    tactics.can_be_chased = tactics.liberties == 2 && ladder_can_start(&after, move.point, NULL);
    tactics.stones[TACTIC_CAPTURE] = lifted.captured.count;
    tactics.stones[TACTIC_SAVE] = count_saved(board, chains, &after, move, &lifted.captured);
    look_at_enemies(board, chains, &after, move, &tactics);
    look_at_friends(board, chains, move, &tactics);
    return tactics;
}
