#include "kit/fast_eyes.h"

#include "kit/fast_tactics.h"

#include <stdlib.h>

enum { LARGEST_DEAD_SHAPE = 6 };

typedef struct Shape {
    int size;
    int cells[LARGEST_DEAD_SHAPE + 4]; /* with room for the neighbours that make it too large */
} Shape;

/* A fixed number of comparisons, since a loop that stops early costs more in wrong guesses. */
static inline bool holds(const Shape *shape, int cell) {
    bool found = false;
    for (int i = 0; i < LARGEST_DEAD_SHAPE; i++) {
        found |= shape->cells[i] == cell;
    }
    return found;
}

/* The cell that touches every other one, but for the far corner of a square; or FAST_PASS. */
static int centre_of(const Shape *shape, int stride) {
    int centre = shape->cells[0];
    int most_arms = 0;
    int all_arms = 0;
    for (int i = 0; i < shape->size; i++) {
        int arms = 0;
        for (int k = 0; k < shape->size; k++) {
            int gap = abs(shape->cells[i] - shape->cells[k]);
            arms += (gap == 1) | (gap == stride);
        }
        all_arms += arms;
        if (arms > most_arms) {
            most_arms = arms;
            centre = shape->cells[i];
        }
    }
    bool has_square = all_arms / 2 >= shape->size;
    return 1 + most_arms + has_square == shape->size ? centre : FAST_PASS;
}

int fast_vital_point(const FastBoard *fast, int colour, int cell) {
    Shape space = {1, {cell}};
    bool enclosed = fast_may_be_in_eye(fast, colour, cell);
    for (int done = 0; enclosed & (done < space.size); done++) {
        for (int i = 0; i < 4; i++) {
            int near = space.cells[done] + fast->steps[i];
            bool fresh = (fast->colour[near] == TENGEN_EMPTY) & !holds(&space, near);
            enclosed &= !fresh | fast_may_be_in_eye(fast, colour, near);
            space.cells[space.size] = near & -fresh;
            space.size += fresh;
        }
        enclosed &= space.size <= LARGEST_DEAD_SHAPE;
    }
    return enclosed && space.size >= 3 ? centre_of(&space, fast->stride) : FAST_PASS;
}

/* The chain that a stone would be part of. False if it is too large to be a dead shape. */
static bool gather_chain(const FastBoard *fast, int colour, int cell, Shape *chain) {
    int heads[4];
    *chain = (Shape){1, {cell}};
    for (int i = fast_chains_beside(fast, cell, heads) - 1; i >= 0; i--) {
        if (fast->colour[heads[i]] != colour) {
            continue;
        }
        if (chain->size + fast->chains[heads[i]].stones > LARGEST_DEAD_SHAPE) {
            return false;
        }
        int stone = heads[i];
        do {
            chain->cells[chain->size++] = stone;
            stone = fast->next[stone];
        } while (stone != heads[i]);
    }
    return true;
}

static int fewest_enemy_liberties(const FastBoard *fast, int colour, const Shape *chain) {
    int fewest = INT16_MAX;
    for (int i = 0; i < chain->size; i++) {
        for (int k = 0; k < 4; k++) {
            int near = chain->cells[i] + fast->steps[k];
            if (fast->colour[near] == other_colour(colour) && fast_liberties(fast, near) < fewest) {
                fewest = fast_liberties(fast, near);
            }
        }
    }
    return fewest;
}

bool fast_is_vain_sacrifice(const FastBoard *fast, int colour, int cell) {
    int liberties[FAST_MOST_COUNTED];
    FastOutlook outlook = fast_outlook(fast, colour, cell);
    if (outlook.at_least >= 2 || outlook.captures) {
        return false;
    }
    if (outlook.at_most == 0) {
        return true;
    }
    if (fast_liberties_after(fast, colour, cell, 2, liberties) == 2) {
        return false;
    }
    Shape chain;
    if (!gather_chain(fast, colour, cell, &chain)) {
        return true;
    }
    int fewest = fewest_enemy_liberties(fast, colour, &chain);
    if (chain.size == 1) {
        return fewest > 3;
    }
    return fewest > 2 || centre_of(&chain, fast->stride) == FAST_PASS ||
           fast_is_eye(fast, colour, liberties[0]) ||
           !fast_is_self_atari(fast, colour, liberties[0]);
}
