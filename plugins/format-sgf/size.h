/* The board's size: "19" and "7:11", but also "19x19" and "19路". */
#ifndef FORMAT_SGF_SIZE_H
#define FORMAT_SGF_SIZE_H

#include "node.h"

/* Leaves both alone on failure. */
bool parse_size(Span value, int *width, int *height);

/* Adds SZ. `value` is the pair's, without escapes. One that makes no sense is kept as it is. */
void add_size(SgfNode *node, const RawPair *pair, Span value);

#endif
