/* Eye spaces on a FastBoard, and the sacrifices that keep one from becoming two eyes. */
#ifndef KIT_FAST_EYES_H
#define KIT_FAST_EYES_H

#include "kit/fast_board.h"

/* A quick test for where to try fast_vital_point: whether enough of a wall is around the cell. */
static inline bool fast_is_walled_in(const FastBoard *fast, int colour, int cell) {
    unsigned around = fast->around[cell];
    unsigned counts = fast_colour_counts[around & 0xFF] + fast_colour_counts[around >> 8];
    int walls = counts >> 4 * colour & 0xF;
    int edges = counts >> 4 * FAST_EDGE & 0xF;
    return (fast_count_of(around, other_colour(colour)) == 0) & (walls + edges >= 4) &
           (walls + edges / 4 >= 2);
}

/* For a cell that the side to move encloses: whether it is a false eye only because of stones that
 * are short of liberties, and would be a real one if they were captured. */
bool fast_is_contested_eye(const FastBoard *fast, int cell);

/* If the empty cell lies in a space of three to six that only this colour encloses, and one point
 * decides between one eye and two, that point. Otherwise FAST_PASS. */
int fast_vital_point(const FastBoard *fast, int colour, int cell);

/* Whether a stone on the empty cell puts its chain in atari for nothing: it is no capture, no
 * throw-in and no killing shape inside an eye. A player who avoids these leaves a seki standing. */
bool fast_is_vain_sacrifice(const FastBoard *fast, int colour, int cell);

/* For a chain with two liberties, of which `cell` is one: whether it is a killing shape inside the
 * other side's only eye, so that an atari would turn that side's seki into death. */
bool fast_breaks_seki(const FastBoard *fast, int stone, int cell);

#endif
