/* The eight ways to turn and mirror a board. */
#ifndef KIT_SYMMETRY_H
#define KIT_SYMMETRY_H

/* A symmetry is any sum of these three, applied in this order. */
enum { SYMMETRY_MIRROR = 1, SYMMETRY_FLIP = 2, SYMMETRY_TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* Where a point goes; a pass stays one. A transposed board is `height` points wide. */
static inline int symmetric_point(int width, int height, int point, int symmetry) {
    if (point < 0) {
        return point;
    }
    int column = symmetry & SYMMETRY_MIRROR ? width - 1 - point % width : point % width;
    int row = symmetry & SYMMETRY_FLIP ? height - 1 - point / width : point / width;
    return symmetry & SYMMETRY_TRANSPOSE ? column * height + row : row * width + column;
}

#endif
