/* The positions that a search has appraised, and the choice of where to look next. */
#ifndef NETWORK_TREE_H
#define NETWORK_TREE_H

#include "appraisal.h"

typedef struct Node Node;

typedef struct Edge {
    Node *child; /* NULL until it has been appraised */
    float prior;
    int16_t cell;
    int16_t pending; /* threads that are at work below it */
} Edge;

struct Node {
    Outlook own;  /* the network's, or the exact result where the game is over */
    Outlook mean; /* with those of the positions below it */
    float spread;
    int visits;
    int to_move;
    int edge_count; /* 0 where the game is over */
    Edge edges[];   /* by falling prior */
};

/* What a search strives for: the win, and the more so once that is settled, points. */
typedef struct Aim {
    float even_lead; /* Black's lead that is neither good nor bad */
    float lead_scale;
    float lead_weight;
} Aim;

/* Which moves a node gets. Without `allowed` (by cell), they are the likeliest legal ones. */
typedef struct Opening {
    const bool *allowed;
    float temperature;
    bool after_pass;
} Opening;

/* Both return NULL for lack of memory. */
Node *node_create(const FastBoard *fast, const Appraisal *appraisal, Opening opening);
Node *node_create_final(Outlook result);

/* With all below it. */
void node_destroy(Node *node);

/* NULL if it has none for the cell. */
Edge *node_edge(Node *node, int cell);

Aim aim_at(const Node *root);

/* From about -1 to 1. */
float aim_value(const Aim *aim, Outlook outlook, int colour);

/* The edge that most deserves the next visit. The node must have one. */
Edge *node_select(Node *node, const Aim *aim, bool is_root);

/* Works out its visits and its mean afresh from its children. */
void node_update(Node *node, const Aim *aim);

static inline int edge_visits(const Edge *edge) { return edge->child ? edge->child->visits : 0; }

static inline Outlook outlook_after(const Node *node, const Edge *edge) {
    return edge->child ? edge->child->mean : node->mean;
}

#endif
