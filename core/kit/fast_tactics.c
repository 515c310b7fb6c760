#include "kit/fast_tactics.h"

static inline int add_once(int *cells, int count, int cell) {
    for (int i = 0; i < count; i++) {
        if (cells[i] == cell) {
            return count;
        }
    }
    cells[count] = cell;
    return count + 1;
}

/* Whether a stone of the colour on `cell` would have `stone` next to its chain. */
static bool would_touch(const FastBoard *fast, int colour, int cell, int stone) {
    for (int i = 0; i < 4; i++) {
        int near = stone + fast->steps[i];
        if (near == cell ||
            (fast->colour[near] == colour && fast_touches(fast, cell, fast->head[near]))) {
            return true;
        }
    }
    return false;
}

int fast_liberties_after(const FastBoard *fast, int colour, int cell, int most, int *liberties) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int near = cell + fast->steps[i];
        if (fast->colour[near] == colour && fast_liberties(fast, near) > most) {
            return most;
        }
        liberties[count] = near;
        count += fast->colour[near] == TENGEN_EMPTY;
    }
    int heads[4];
    int chain_count = count < most ? fast_chains_beside(fast, cell, heads) : 0;
    for (int i = 0; i < chain_count && count < most; i++) {
        int head = heads[i];
        int own_count = fast->chains[head].liberties;
        if (fast->colour[head] == colour && own_count == 2) {
            count = add_once(liberties, count, fast->chains[head].liberty_sum - cell);
        } else if (fast->colour[head] == colour && own_count > 2) {
            int own[FAST_MOST_COUNTED];
            own_count = fast_list_liberties(fast, head, own, FAST_MOST_COUNTED);
            for (int k = 0; k < own_count && count < most; k++) {
                count = own[k] == cell ? count : add_once(liberties, count, own[k]);
            }
        } else if (fast->colour[head] != colour && own_count == 1) {
            int stone = head;
            do {
                if (would_touch(fast, colour, cell, stone)) {
                    liberties[count++] = stone;
                }
                stone = fast->next[stone];
            } while (stone != head && count < most);
        }
    }
    return count < most ? count : most;
}

int fast_stones_in_atari(const FastBoard *fast, int colour, int cell) {
    int heads[4];
    int count = fast_chains_beside(fast, cell, heads);
    int stones = 0;
    for (int i = 0; i < count; i++) {
        if (fast->colour[heads[i]] == colour && fast->chains[heads[i]].liberties == 1) {
            stones += fast->chains[heads[i]].stones;
        }
    }
    return stones;
}

int fast_stones_after(const FastBoard *fast, int colour, int cell) {
    int heads[4];
    int count = fast_chains_beside(fast, cell, heads);
    int stones = 1;
    for (int i = 0; i < count; i++) {
        stones += fast->colour[heads[i]] == colour ? fast->chains[heads[i]].stones : 0;
    }
    return stones;
}

int fast_weak_neighbours(const FastBoard *fast, int stone, int liberties, int *heads, int most) {
    int enemy = other_colour(fast->colour[stone]);
    int count = 0;
    int member = stone;
    do {
        unsigned weak = 0;
        for (int i = 0; i < 4; i++) {
            int near = member + fast->steps[i];
            weak |= (unsigned)((fast->colour[near] == enemy) &
                               (fast_liberties(fast, near) <= liberties))
                    << i;
        }
        for (; weak && count < most; weak &= weak - 1) {
            count = add_once(heads, count, fast->head[fast_neighbour(fast, member, weak)]);
        }
        member = fast->next[member];
    } while (member != stone && count < most);
    return count;
}
