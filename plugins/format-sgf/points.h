/* Moves and lists of points, in any spelling. `value` is the pair's, without escapes. */
#ifndef FORMAT_SGF_POINTS_H
#define FORMAT_SGF_POINTS_H

#include "node.h"

/* A value that makes no sense is kept as it is. */
void add_move(SgfNode *node, const RawPair *pair, Span value);
void add_points(SgfNode *node, const RawPair *pair, const char *name, Span value);

/* Before FF[4], L gave its points the letters from A on. */
void add_old_label(SgfNode *node, Span value, int index);

#endif
