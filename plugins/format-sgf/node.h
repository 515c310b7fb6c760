/* Turns a node as it stands in a file into the pairs of FF[4]. */
#ifndef FORMAT_SGF_NODE_H
#define FORMAT_SGF_NODE_H

#include "common-format/reading.h"
#include "names.h"

/* One value, with its escapes. Values of one property share their word. */
typedef struct RawPair {
    Span word;
    Span value;
} RawPair;

/* What earlier nodes have said about the game that is being read. */
typedef struct GameFacts {
    int root;
    bool is_go;
    bool from_fox;
    bool before_ff4;
    bool has_size;
    int width;
    int height;
    int handicap;
    bool has_stones; /* a setup stone or a move has been met */
} GameFacts;

/* A node is gathered whole first, as one property can change the meaning of an earlier one. */
typedef struct SgfNode {
    Reading *reading;
    Kinds kinds;
    GameFacts game;
    int number;
    RawPair *pairs;
    int pair_count;
    int pair_capacity;
    Buffer value; /* the value in hand, without escapes */
} SgfNode;

/* Sends the gathered pairs to the sink, and forgets them. */
void node_flush(SgfNode *node);

/* The first raw value with this name, trimmed. Its start is NULL if there is none. */
Span node_find(const SgfNode *node, const char *name);

/* Appends a raw value without its escapes, with `line_break` for each way to end a line. */
void add_unescaped(Buffer *out, Span raw, char line_break);

#endif
