/* A board for playouts. Chains, their exact liberties and each cell's 3x3 surroundings are kept up
 * to date, so that questions about them cost a look-up. It knows simple ko, allows no suicide and
 * cannot undo: copy it instead.
 *
 * It counts in cells, not points: the rows are framed by edge cells. */
#ifndef KIT_FAST_BOARD_H
#define KIT_FAST_BOARD_H

#include "kit/board.h"

enum {
    FAST_MAX_SIZE = 25,
    FAST_MAX_POINTS = FAST_MAX_SIZE * FAST_MAX_SIZE,
    FAST_CELLS = (FAST_MAX_SIZE + 2) * (FAST_MAX_SIZE + 1) + 1,
    FAST_EDGE = 3, /* the colour of the frame */
    FAST_PASS = 0  /* a cell of the frame, which also stands for "no cell" */
};

/* The sums tell the liberties of a chain that has one or two, without a walk along it. */
typedef struct FastChain {
    int16_t liberties;
    int16_t stones;
    int32_t liberty_sum;
    int32_t liberty_squares;
} FastChain;

typedef struct FastBoard {
    int width;
    int height;
    int stride;
    int cell_count;
    int steps[8]; /* up, right, down, left, then the diagonals clockwise from up-right */
    int to_move;
    int ko;          /* the cell that `to_move` may not take */
    int last;        /* the last move */
    int before_last; /* and the one before it */
    int last_lifted; /* how many stones the last move captured */
    int lifted_at;   /* one of them */
    int captures[3]; /* by colour: the stones that it has taken */
    int empty_count;

    uint8_t colour[FAST_CELLS];
    uint16_t around[FAST_CELLS]; /* two bits of colour for each of the steps, the first lowest */
    uint16_t head[FAST_CELLS];   /* the stone that stands for the chain; 0 without a stone */
    uint16_t next[FAST_CELLS]; /* a chain's stones form a ring; an empty cell's place in `empty` */
    uint16_t empty[FAST_CELLS];
    FastChain chains[FAST_CELLS]; /* by head */
} FastBoard;

/* The board is at most FAST_MAX_SIZE each way. Chains without a liberty, which a set-up position
 * may hold, stay where they are. */
void fast_init(FastBoard *fast, const Board *board, int to_move);

/* The other way: its stones as a plain board. */
void fast_export(const FastBoard *fast, Board *board);

/* Much quicker than an assignment on a small board. */
void fast_copy(FastBoard *to, const FastBoard *from);

/* Plays a legal move or FAST_PASS for `to_move`. */
void fast_play(FastBoard *fast, int cell);

/* Writes up to `most` liberties of the chain at a stone, and returns how many it wrote. */
int fast_list_liberties(const FastBoard *fast, int stone, int *liberties, int most);

/* The two liberties of a chain that has exactly two. */
void fast_two_liberties(const FastBoard *fast, int stone, int liberties[2]);

/* Stones and the empty cells next to one colour only, Black's less White's. It is the area count
 * once no two empty cells of a territory touch. `owners`, by cell, may be NULL. */
int fast_area_lead(const FastBoard *fast, uint8_t *owners);

static inline int fast_cell(const FastBoard *fast, int point) {
    return point < 0 ? FAST_PASS : point + point / fast->width + fast->stride + 1;
}

static inline int fast_column(const FastBoard *fast, int cell) { return cell % fast->stride - 1; }

static inline int fast_row(const FastBoard *fast, int cell) { return cell / fast->stride - 1; }

static inline int fast_point(const FastBoard *fast, int cell) {
    return cell == FAST_PASS ? TENGEN_PASS
                             : fast_row(fast, cell) * fast->width + fast_column(fast, cell);
}

static inline const FastChain *fast_chain(const FastBoard *fast, int stone) {
    return &fast->chains[fast->head[stone]];
}

/* A cell without a stone has more liberties than any chain. */
static inline int fast_liberties(const FastBoard *fast, int cell) {
    return fast_chain(fast, cell)->liberties;
}

/* The liberty of a chain in atari. */
static inline int fast_last_liberty(const FastBoard *fast, int stone) {
    return fast_chain(fast, stone)->liberty_sum;
}

/* For four colours in a byte: how many there are of each, in four bits a colour. */
extern const uint16_t fast_colour_counts[256];

/* How many of the four colours in the low byte of `pairs` are this one. */
static inline int fast_count_of(unsigned pairs, int colour) {
    return fast_colour_counts[pairs & 0xFF] >> 4 * colour & 7;
}

static inline int fast_count_beside(const FastBoard *fast, int cell, int colour) {
    return fast_count_of(fast->around[cell], colour);
}

/* `steps` has a bit for some of the first four steps. This is the neighbour at the lowest. */
static inline int fast_neighbour(const FastBoard *fast, int cell, unsigned steps) {
    static const uint8_t lowest[16] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return cell + fast->steps[lowest[steps]];
}

static inline bool fast_touches(const FastBoard *fast, int cell, int head) {
    return (fast->head[cell - 1] == head) | (fast->head[cell + 1] == head) |
           (fast->head[cell - fast->stride] == head) | (fast->head[cell + fast->stride] == head);
}

/* The heads of the chains next to a cell, each once. Returns how many there are. */
static inline int fast_chains_beside(const FastBoard *fast, int cell, int heads[4]) {
    int up = fast->head[cell - fast->stride];
    int right = fast->head[cell + 1];
    int down = fast->head[cell + fast->stride];
    int left = fast->head[cell - 1];
    int count = 0;
    heads[count] = up;
    count += up != 0;
    heads[count] = right;
    count += (right != 0) & (right != up);
    heads[count] = down;
    count += (down != 0) & (down != up) & (down != right);
    heads[count] = left;
    return count + ((left != 0) & (left != up) & (left != right) & (left != down));
}

/* For an empty cell. */
static inline bool fast_is_suicide(const FastBoard *fast, int colour, int cell) {
    if (fast_count_beside(fast, cell, TENGEN_EMPTY)) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        int near = cell + fast->steps[i];
        if (fast->head[near] &&
            (fast->colour[near] == colour) == (fast_liberties(fast, near) > 1)) {
            return false;
        }
    }
    return true;
}

static inline bool fast_is_legal(const FastBoard *fast, int cell) {
    return fast->colour[cell] == TENGEN_EMPTY && cell != fast->ko &&
           !fast_is_suicide(fast, fast->to_move, cell);
}

/* Whether only this colour and the edge are next to the cell. */
static inline bool fast_is_enclosed(const FastBoard *fast, int colour, int cell) {
    unsigned bits = 0x55U * (unsigned)colour;
    return (fast->around[cell] & bits) == bits;
}

/* An enclosed cell whose diagonals do not make it a false eye. */
static inline bool fast_is_eye(const FastBoard *fast, int colour, int cell) {
    unsigned diagonals = fast->around[cell] >> 8;
    return fast_is_enclosed(fast, colour, cell) &&
           fast_count_of(diagonals, other_colour(colour)) +
                   (fast_count_of(diagonals, FAST_EDGE) > 0) <
               2;
}

#endif
