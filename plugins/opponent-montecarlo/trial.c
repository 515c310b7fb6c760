#include "trial.h"

#include <math.h>
#include <string.h>

/* However many RAVE playouts a move has, they weigh less than this many of its own. */
static const float rave_limit = 500;

/* The prior is added as its logarithm, which fades as the position's visits pass `bias_visits`,
 * and as a bonus that shares out the exploring. */
static const float bias_weight = 0.025F;
static const float bias_visits = 300;
static const float exploration = 0.3F;

/* The share of a reward that goes by the margin, so that a won or lost game is still played well.
 */
static const float margin_share = 0.12F;

/* A leaf is expanded after this many visits, and one more for each hundred points of the board. */
static const int expansion_visits = 3;

static Node *best_child(const Node *parent, Node *children, const bool *allowed) {
    float visits = (float)node_visits(parent);
    float bias = bias_weight * sqrtf(bias_visits / (bias_visits + visits));
    float bonus = exploration * sqrtf(visits);
    int best = 0;
    float best_score = -INFINITY;
    for (int i = 0; i < parent->child_count; i++) {
        const Node *child = &children[i];
        Tally own = tally_read(&child->own);
        Tally rave = tally_read(&child->rave);
        float count = (float)tally_count(own);
        float rave_count = (float)tally_count(rave);
        /* Both weights are multiplied by the same factor, to save a division. */
        float own_weight = 1 + rave_count * (1 / rave_limit);
        float value =
            (tally_sum(own) * own_weight + tally_sum(rave)) / (count * own_weight + rave_count);
        float score = value + bias * child->log_prior + bonus * child->prior / (1 + count);
        if (score > best_score && (!allowed || allowed[child->cell])) {
            best = i;
            best_score = score;
        }
    }
    return &children[best];
}

static void visit(Trial *trial, Node *node) {
    atomic_fetch_add_explicit(&node->own, tally_of(1, 0), memory_order_relaxed);
    trial->path[trial->depth++] = node;
}

/* Stops at a leaf, or where the game would end. */
static void descend(Trial *trial, Field *field, int first_move, FastBoard *fast) {
    Tree *tree = &field->tree;
    Node *node = tree->nodes;
    int ripe = expansion_visits + fast->width * fast->height / 100;
    trial->depth = 0;
    visit(trial, node);
    for (Node *children = tree_children(tree, node); children;
         children = tree_children(tree, node)) {
        bool at_root = trial->depth == 1;
        bool after_pass = !at_root && node->cell == FAST_PASS;
        node = at_root && first_move != ANY_MOVE
                   ? tree_child(tree, node, first_move)
                   : best_child(node, children, at_root ? field->allowed : NULL);
        visit(trial, node);
        fast_play(fast, node->cell);
        if (trial->depth > DEEPEST_TRIAL || (after_pass && node->cell == FAST_PASS) ||
            (field->game->first_capture && fast->last_lifted > 0)) {
            return;
        }
        if (!tree_children(tree, node) && node_visits(node) > ripe) {
            tree_expand(tree, node, fast);
        }
    }
}

static int leader(int lead) {
    return lead > 0 ? TENGEN_BLACK : lead < 0 ? TENGEN_WHITE : TENGEN_EMPTY;
}

static int reward_for(int lead, const FastBoard *fast) {
    float win = lead == 0 ? 0.5F : (float)(lead > 0);
    float wide = 0.75F * (float)((fast->width + fast->height) * TENGEN_POINT);
    float margin = 0.5F + 0.5F * (float)lead / (wide + fabsf((float)lead));
    return (int)(FULL_REWARD * (win + margin_share * (margin - win)));
}

void trial_run(Trial *trial, Field *field, int first_move, Random *random) {
    const Game *game = field->game;
    FastBoard fast;
    fast_copy(&fast, &game->fast);
    descend(trial, field, first_move, &fast);
    memset(trial->first_mover, TENGEN_EMPTY, (size_t)fast.cell_count);
    int captor = TENGEN_EMPTY;
    if (!game->first_capture) {
        playout_run(&fast, field->shapes, random, trial->first_mover);
    } else if (fast.last_lifted > 0) {
        captor = other_colour(fast.to_move);
    } else {
        captor = playout_to_first_capture(&fast, field->shapes, random, trial->first_mover);
    }
    trial->lead = fast_area_lead(&fast, trial->owners) * TENGEN_POINT - game->area_to_beat;
    if (captor != TENGEN_EMPTY) {
        trial->lead = colour_sign(captor) * board_area(&game->board) * TENGEN_POINT;
    }
    trial->winner = leader(trial->lead);
    trial->reward = reward_for(trial->lead - field->extra_komi, &fast);
}

void trial_record(Trial *trial, Field *field) {
    for (int depth = trial->depth - 1; depth > 0; depth--) {
        int colour = field->game->fast.to_move;
        colour = depth % 2 ? colour : other_colour(colour);
        int reward = colour == TENGEN_BLACK ? trial->reward : FULL_REWARD - trial->reward;
        Node *played = trial->path[depth];
        const Node *parent = trial->path[depth - 1];
        atomic_fetch_add_explicit(&played->own, tally_of(0, reward), memory_order_relaxed);
        /* Every playout ends in passes, which say nothing about a pass now. */
        trial->first_mover[FAST_PASS] = TENGEN_EMPTY;
        trial->first_mover[played->cell] = (uint8_t)colour;
        Node *siblings = tree_children(&field->tree, parent);
        Tally gain = tally_of(1, reward);
        for (int i = 0, count = parent->child_count; i < count; i++) {
            /* Two threads may lose a count between them here, which costs less than a lock. */
            Tally share = gain & -(Tally)(trial->first_mover[siblings[i].cell] == colour);
            atomic_store_explicit(&siblings[i].rave, tally_read(&siblings[i].rave) + share,
                                  memory_order_relaxed);
        }
    }
}
