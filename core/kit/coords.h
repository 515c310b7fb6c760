/* The names of points: "D4" for people and GTP, "dp" for SGF. */
#ifndef KIT_COORDS_H
#define KIT_COORDS_H

#include "kit/number.h"

/* A to Z without I, then AA, AB and so on. */
ShortText column_name(int column);

/* "D4", with row 1 at the bottom; or "pass" or "resign". */
ShortText vertex_text(int width, int height, int point);

/* Reads the same in any case. TENGEN_NO_POINT for anything else, or a point off the board. */
int parse_vertex(int width, int height, const char *text);

/* "dp", or "" for a pass. */
ShortText sgf_point_text(int width, int point);

/* TENGEN_NO_POINT unless the text is two letters that name a point of the board. */
int parse_sgf_point(int width, int height, const char *text);

/* One point or a rectangle ("aa:cc"), cut to the board. It is empty when right < left. */
typedef struct PointRange {
    int left;
    int top;
    int right;
    int bottom;
} PointRange;

PointRange parse_sgf_range(int width, int height, const char *text);

#endif
