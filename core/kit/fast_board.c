#include "kit/fast_board.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

#define ONE_MORE(n) (n) + 0x1, (n) + 0x10, (n) + 0x100, (n) + 0x1000
#define TWO_MORE(n)                                                                                \
    ONE_MORE((n) + 0x1), ONE_MORE((n) + 0x10), ONE_MORE((n) + 0x100), ONE_MORE((n) + 0x1000)
#define THREE_MORE(n)                                                                              \
    TWO_MORE((n) + 0x1), TWO_MORE((n) + 0x10), TWO_MORE((n) + 0x100), TWO_MORE((n) + 0x1000)

const uint16_t fast_colour_counts[256] = {THREE_MORE(0x1), THREE_MORE(0x10), THREE_MORE(0x100),
                                          THREE_MORE(0x1000)};

static inline void add_liberty(FastChain *chain, int cell) {
    chain->liberties++;
    chain->liberty_sum += cell;
    chain->liberty_squares += cell * cell;
}

static inline void remove_liberty(FastChain *chain, int cell) {
    chain->liberties--;
    chain->liberty_sum -= cell;
    chain->liberty_squares -= cell * cell;
}

/* Turns a cell from empty to the colour, or back. Each neighbour sees it from the opposite step. */
static inline void toggle_colour(FastBoard *fast, int cell, int colour) {
    int stride = fast->stride;
    uint16_t *around = fast->around + cell;
    fast->colour[cell] ^= colour;
    around[stride] ^= colour;
    around[-1] ^= colour << 2;
    around[-stride] ^= colour << 4;
    around[1] ^= colour << 6;
    around[stride - 1] ^= colour << 8;
    around[-stride - 1] ^= colour << 10;
    around[-stride + 1] ^= colour << 12;
    around[stride + 1] ^= colour << 14;
}

static inline void add_empty(FastBoard *fast, int cell) {
    fast->next[cell] = (uint16_t)fast->empty_count;
    fast->empty[fast->empty_count++] = (uint16_t)cell;
}

static inline void remove_empty(FastBoard *fast, int cell) {
    uint16_t moved = fast->empty[--fast->empty_count];
    fast->empty[fast->next[cell]] = moved;
    fast->next[moved] = fast->next[cell];
}

/* Gives the chain a stone and those of the stone's liberties that it lacks. */
static inline void attach(FastBoard *fast, int stone, int head) {
    FastChain chain = fast->chains[head];
    for (int i = 0; i < 4; i++) {
        int near = stone + fast->steps[i];
        if (fast->colour[near] == TENGEN_EMPTY && !fast_touches(fast, near, head)) {
            add_liberty(&chain, near);
        }
    }
    chain.stones++;
    fast->chains[head] = chain;
    fast->head[stone] = (uint16_t)head;
}

static inline void merge(FastBoard *fast, int ring, int head) {
    int stone = ring;
    do {
        attach(fast, stone, head);
        stone = fast->next[stone];
    } while (stone != ring);
    uint16_t after_head = fast->next[head];
    fast->next[head] = fast->next[ring];
    fast->next[ring] = after_head;
}

static inline void start_chain(FastBoard *fast, int stone) {
    FastChain chain = {.stones = 1};
    for (int i = 0; i < 4; i++) {
        int near = stone + fast->steps[i];
        int is_free = fast->colour[near] == TENGEN_EMPTY;
        chain.liberties += is_free;
        chain.liberty_sum += is_free * near;
        chain.liberty_squares += is_free * near * near;
    }
    fast->chains[stone] = chain;
    fast->head[stone] = (uint16_t)stone;
}

/* Puts a stone down without capturing. Returns how many chains it took the last liberty of. */
static inline int place(FastBoard *fast, int colour, int cell, int doomed[4]) {
    int heads[4];
    int friends[4];
    int friend_count = 0;
    int doomed_count = 0;
    int count = fast_chains_beside(fast, cell, heads);
    toggle_colour(fast, cell, colour);
    remove_empty(fast, cell);
    fast->next[cell] = (uint16_t)cell;
    for (int i = 0; i < count; i++) {
        FastChain *chain = &fast->chains[heads[i]];
        bool is_friend = fast->colour[heads[i]] == colour;
        remove_liberty(chain, cell);
        friends[friend_count] = doomed[doomed_count] = heads[i];
        friend_count += is_friend;
        doomed_count += !is_friend & (chain->liberties == 0);
    }
    if (friend_count == 0) {
        start_chain(fast, cell);
        return doomed_count;
    }
    int largest = friends[0];
    for (int i = 1; i < friend_count; i++) {
        if (fast->chains[friends[i]].stones > fast->chains[largest].stones) {
            largest = friends[i];
        }
    }
    merge(fast, cell, largest);
    for (int i = 0; i < friend_count; i++) {
        if (friends[i] != largest) {
            merge(fast, friends[i], largest);
        }
    }
    return doomed_count;
}

static void lift(FastBoard *fast, int head) {
    int colour = fast->colour[head];
    int stone = head;
    do {
        int following = fast->next[stone];
        int heads[4];
        int count = fast_chains_beside(fast, stone, heads);
        for (int i = 0; i < count; i++) {
            add_liberty(&fast->chains[heads[i]], stone);
        }
        toggle_colour(fast, stone, colour);
        fast->head[stone] = 0;
        add_empty(fast, stone);
        stone = following;
    } while (stone != head);
}

void fast_play(FastBoard *fast, int cell) {
    int colour = fast->to_move;
    fast->to_move = other_colour(colour);
    fast->before_last = fast->last;
    fast->last = cell;
    fast->ko = FAST_PASS;
    fast->last_lifted = 0;
    if (cell == FAST_PASS) {
        return;
    }
    bool in_enemy_eye = fast_is_enclosed(fast, fast->to_move, cell);
    int doomed[4];
    int count = place(fast, colour, cell, doomed);
    for (int i = 0; i < count; i++) {
        fast->last_lifted += fast->chains[doomed[i]].stones;
        fast->lifted_at = doomed[i];
        lift(fast, doomed[i]);
    }
    fast->captures[colour] += fast->last_lifted;
    if (in_enemy_eye && fast->last_lifted == 1) {
        fast->ko = fast->lifted_at;
    }
}

void fast_init(FastBoard *fast, const Board *board, int to_move) {
    int stride = board->width + 1;
    *fast = (FastBoard){
        .width = board->width,
        .height = board->height,
        .stride = stride,
        .cell_count = (board->height + 2) * stride + 1,
        .steps = {-stride, 1, stride, -1, -stride + 1, stride + 1, stride - 1, -stride - 1},
        .to_move = to_move,
        .chains = {{.liberties = INT16_MAX}}};
    memset(fast->colour, FAST_EDGE, sizeof fast->colour);
    memset(fast->around, 0xFF, sizeof fast->around);
    for (int point = 0; point < board_area(board); point++) {
        toggle_colour(fast, fast_cell(fast, point), FAST_EDGE);
        add_empty(fast, fast_cell(fast, point));
    }
    for (int point = 0; point < board_area(board); point++) {
        if (board->stones[point] != TENGEN_EMPTY) {
            int doomed[4];
            place(fast, board->stones[point], fast_cell(fast, point), doomed);
        }
    }
}

void fast_export(const FastBoard *fast, Board *board) {
    board->width = fast->width;
    board->height = fast->height;
    for (int row = 0; row < fast->height; row++) {
        int first = row * fast->width;
        memcpy(board->stones + first, fast->colour + fast_cell(fast, first), (size_t)fast->width);
    }
}

void fast_copy(FastBoard *to, const FastBoard *from) {
    size_t cells = (size_t)from->cell_count;
    memcpy(to, from, offsetof(FastBoard, colour) + cells);
    memcpy(to->around, from->around, cells * sizeof *to->around);
    memcpy(to->head, from->head, cells * sizeof *to->head);
    memcpy(to->next, from->next, cells * sizeof *to->next);
    memcpy(to->empty, from->empty, (size_t)from->empty_count * sizeof *to->empty);
    memcpy(to->chains, from->chains, cells * sizeof *to->chains);
}

int fast_list_liberties(const FastBoard *fast, int stone, int *liberties, int most) {
    int wanted = fast_liberties(fast, stone) < most ? fast_liberties(fast, stone) : most;
    int count = 0;
    for (; count < wanted; stone = fast->next[stone]) {
        for (int i = 0; i < 4 && count < wanted; i++) {
            int near = stone + fast->steps[i];
            bool fresh = fast->colour[near] == TENGEN_EMPTY;
            for (int k = 0; fresh && k < count; k++) {
                fresh = liberties[k] != near;
            }
            if (fresh) {
                liberties[count++] = near;
            }
        }
    }
    return count;
}

void fast_two_liberties(const FastBoard *fast, int stone, int liberties[2]) {
    const FastChain *chain = fast_chain(fast, stone);
    /* (a - b)^2 = 2 (a^2 + b^2) - (a + b)^2, which a float holds exactly. */
    int square = 2 * chain->liberty_squares - chain->liberty_sum * chain->liberty_sum;
    int gap = (int)sqrtf((float)square);
    liberties[0] = (chain->liberty_sum - gap) / 2;
    liberties[1] = liberties[0] + gap;
}

int fast_area_lead(const FastBoard *fast, uint8_t *owners) {
    int lead = 0;
    for (int cell = 0; cell < fast->cell_count; cell++) {
        lead += (fast->colour[cell] == TENGEN_BLACK) - (fast->colour[cell] == TENGEN_WHITE);
    }
    if (owners) {
        memcpy(owners, fast->colour, (size_t)fast->cell_count);
    }
    for (int i = 0; i < fast->empty_count; i++) {
        int cell = fast->empty[i];
        int black = fast_count_beside(fast, cell, TENGEN_BLACK) > 0;
        int white = fast_count_beside(fast, cell, TENGEN_WHITE) > 0;
        lead += black - white;
        if (owners && black != white) {
            owners[cell] = black ? TENGEN_BLACK : TENGEN_WHITE;
        }
    }
    return lead;
}
