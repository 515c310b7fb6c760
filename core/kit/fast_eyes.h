/* Eye spaces on a FastBoard, and the sacrifices that keep one from becoming two eyes. */
#ifndef KIT_FAST_EYES_H
#define KIT_FAST_EYES_H

#include "kit/fast_board.h"

/* A quick test that rules out most cells for fast_vital_point: too little wall is around them. */
static inline bool fast_may_be_in_eye(const FastBoard *fast, int colour, int cell) {
    unsigned around = fast->around[cell];
    unsigned counts = fast_colour_counts[around & 0xFF] + fast_colour_counts[around >> 8];
    int walls = counts >> 4 * colour & 0xF;
    int edges = counts >> 4 * FAST_EDGE & 0xF;
    return (fast_count_of(around, other_colour(colour)) == 0) & (walls + edges >= 3) &
           (walls + edges / 4 >= 2);
}

/* If the empty cell lies in a space of three to six that only this colour encloses, and one point
 * decides between one eye and two, that point. Otherwise FAST_PASS. */
int fast_vital_point(const FastBoard *fast, int colour, int cell);

/* Whether a stone on the empty cell puts its chain in atari for nothing: it is no capture, no
 * throw-in and no killing shape inside an eye. A player who avoids these leaves a seki standing. */
bool fast_is_vain_sacrifice(const FastBoard *fast, int colour, int cell);

#endif
