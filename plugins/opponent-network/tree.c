#include "tree.h"

#include <math.h>
#include <stdlib.h>

/* Below the root, a node keeps only moves that a search of any length would come to. */
enum { MOST_EDGES = 24 };
static const float least_prior = 0.001F;

/* The network is not told of a pass, but the answer that ends the game must be looked at. */
static const float prior_of_second_pass = 0.2F;

static const float exploration = 0.9F;
static const float exploration_growth = 0.4F;
static const float untried_discount = 0.25F;
static const float pending_discount = 0.15F;

/* Keeps the edges in order, and drops the last when there are `most`. Returns the new count. */
static int insert_edge(Edge *edges, int count, int most, Edge edge) {
    int place = count;
    for (; place > 0 && edges[place - 1].prior < edge.prior; place--) {
        if (place < most) {
            edges[place] = edges[place - 1];
        }
    }
    if (place < most) {
        edges[place] = edge;
    }
    return count < most ? count + 1 : count;
}

/* The pass comes first. Returns how many there are. */
static int list_moves(const FastBoard *fast, const Verdict *verdict, Opening opening, Edge *moves) {
    int count = 0;
    moves[count++] =
        (Edge){.cell = FAST_PASS, .prior = verdict->liking[fast->width * fast->height]};
    float best = moves[0].prior;
    for (int i = 0; i < fast->empty_count; i++) {
        int cell = fast->empty[i];
        if (opening.allowed ? opening.allowed[cell] : fast_is_legal(fast, cell)) {
            float liking = verdict->liking[fast_point(fast, cell)];
            moves[count++] = (Edge){.cell = (int16_t)cell, .prior = liking};
            best = liking > best ? liking : best;
        }
    }
    float sum = 0;
    for (int i = 0; i < count; i++) {
        moves[i].prior = expf((moves[i].prior - best) / opening.temperature);
        sum += moves[i].prior;
    }
    for (int i = 0; i < count; i++) {
        moves[i].prior /= sum;
    }
    if (opening.after_pass && moves[0].prior < prior_of_second_pass) {
        moves[0].prior = prior_of_second_pass;
    }
    return count;
}

Node *node_create(const FastBoard *fast, const Appraisal *appraisal, Opening opening) {
    Edge moves[FAST_MAX_POINTS + 1];
    int count = list_moves(fast, &appraisal->verdict, opening, moves);
    int most = opening.allowed || count < MOST_EDGES ? count : MOST_EDGES;
    Node *node = malloc(sizeof *node + (size_t)most * sizeof(Edge));
    if (!node) {
        return NULL;
    }
    *node = (Node){appraisal->outlook, appraisal->outlook, appraisal->spread, 1, fast->to_move, 0};
    for (int i = 0; i < count; i++) {
        if (opening.allowed || moves[i].prior >= least_prior) {
            node->edge_count = insert_edge(node->edges, node->edge_count, most, moves[i]);
        }
    }
    return node;
}

Node *node_create_final(Outlook result) {
    Node *node = malloc(sizeof *node);
    if (node) {
        *node = (Node){.own = result, .mean = result, .visits = 1};
    }
    return node;
}

void node_destroy(Node *node) {
    for (int i = 0; node && i < node->edge_count; i++) {
        node_destroy(node->edges[i].child);
    }
    free(node);
}

Edge *node_edge(Node *node, int cell) {
    for (int i = 0; i < node->edge_count; i++) {
        if (node->edges[i].cell == cell) {
            return &node->edges[i];
        }
    }
    return NULL;
}

Aim aim_at(const Node *root) {
    float decided = 2 * root->mean.chance - 1;
    return (Aim){.even_lead = root->mean.lead,
                 .lead_scale = 2 * root->spread + 1,
                 .lead_weight = 0.25F + 0.75F * decided * decided};
}

float aim_value(const Aim *aim, Outlook outlook, int colour) {
    float gain = (outlook.lead - aim->even_lead) / aim->lead_scale;
    return (float)colour_sign(colour) *
           (2 * outlook.chance - 1 + aim->lead_weight * gain / sqrtf(1 + gain * gain));
}

Edge *node_select(Node *node, const Aim *aim, bool is_root) {
    float visits = (float)node->visits;
    float curiosity = (exploration + exploration_growth * logf(1 + visits / 500)) * sqrtf(visits);
    float tried = 0;
    for (int i = 0; i < node->edge_count; i++) {
        tried += node->edges[i].child ? node->edges[i].prior : 0;
    }
    float untried_value = aim_value(aim, node->mean, node->to_move) -
                          untried_discount * sqrtf(tried) / (is_root ? 2 : 1);
    Edge *best = node->edges;
    float best_urge = -INFINITY;
    for (Edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        float taken = (float)(edge_visits(edge) + edge->pending);
        float urge =
            (edge->child ? aim_value(aim, edge->child->mean, node->to_move) : untried_value) +
            (curiosity * edge->prior - pending_discount * (float)edge->pending) / (1 + taken);
        if (urge > best_urge) {
            best = edge;
            best_urge = urge;
        }
    }
    return best;
}

/* A move that has turned out worse than the mean would not be played, so it counts for less. */
void node_update(Node *node, const Aim *aim) {
    float usual = aim_value(aim, node->mean, node->to_move);
    Outlook sum = node->own;
    float weights = 1;
    node->visits = 1;
    for (int i = 0; i < node->edge_count; i++) {
        const Node *child = node->edges[i].child;
        if (child) {
            float visits = (float)child->visits;
            float shortfall = fmaxf(0, usual - aim_value(aim, child->mean, node->to_move));
            float weight = visits / (1 + 2 * shortfall * shortfall * sqrtf(visits));
            sum.chance += weight * child->mean.chance;
            sum.lead += weight * child->mean.lead;
            weights += weight;
            node->visits += child->visits;
        }
    }
    node->mean = (Outlook){sum.chance / weights, sum.lead / weights};
}
