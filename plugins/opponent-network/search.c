#include "search.h"

#include "kit/symmetry.h"

#include <math.h>

enum { MAX_DEPTH = 200, VISITS_WORTH_A_THREAD = 8 };

typedef struct Job {
    Search *search;
    const Budget *budget;
    int first_move;
    int visits_left;
    bool lacks_memory;
} Job;

typedef struct Worker {
    Job *job;
    Network *network;
    OsThread *thread;
} Worker;

/* The way from the root to a position that is to be evaluated. */
typedef struct Path {
    int length;
    Edge *edges[MAX_DEPTH];
} Path;

bool search_init(Search *search, const Weights *weights) {
    *search = (Search){.weights = weights,
                       .networks = {network_create(weights, kernels_fastest())},
                       .monitor = os_monitor_create(),
                       .cache = evaluation_cache_create()};
    return search->networks[0] && search->monitor && search->cache;
}

void search_free(Search *search) {
    node_destroy(search->root);
    evaluation_cache_destroy(search->cache);
    for (int i = 0; i < MAX_THREADS; i++) {
        network_destroy(search->networks[i]);
    }
    if (search->monitor) {
        os_monitor_destroy(search->monitor);
    }
}

/* The node of the game's position in the last search's tree, or NULL. */
static Node *find_in_tree(const Search *search, const Game *game) {
    const TengenPosition *position = game->position;
    Node *node = root_position_leads_to(&search->root_position, game) ? search->root : NULL;
    for (int i = search->root_position.move_count; node && i < position->move_count; i++) {
        const Edge *edge = node_edge(node, fast_cell(&game->fast, position->moves[i].point));
        /* After a pass, the tree may be wrong about whether the next one ends the game. */
        node = edge && edge->cell != FAST_PASS ? edge->child : NULL;
    }
    return node && node->visits < MAX_VISITS / 2 ? node : NULL;
}

static void adopt_children(Node *root, Node *known) {
    for (int i = 0; known && i < known->edge_count; i++) {
        Edge *edge = node_edge(root, known->edges[i].cell);
        if (edge) {
            edge->child = known->edges[i].child;
            known->edges[i].child = NULL;
        }
    }
    Utility utility = utility_at(root);
    node_update(root, &utility);
}

static bool is_same_position(const Search *search, const Game *game) {
    const RootPosition *root = &search->root_position;
    const FastBoard *fast = &game->fast;
    return root->white_bonus == game->white_bonus && root->traits == game->position->traits &&
           search->passes == game->position->passes && root->fast.width == fast->width &&
           root->fast.height == fast->height && root->fast.to_move == fast->to_move &&
           root->fast.ko == fast->ko && root->fast.last == fast->last &&
           root->fast.before_last == fast->before_last &&
           memcmp(root->fast.captures, fast->captures, sizeof fast->captures) == 0 &&
           memcmp(root->fast.colour, fast->colour, (size_t)fast->cell_count) == 0;
}

static void list_allowed(const Game *game, const uint8_t *named, bool allowed[FAST_CELLS]) {
    game_worthwhile_moves(game, allowed);
    for (int point = 0; named && point < board_area(&game->board); point++) {
        int cell = fast_cell(&game->fast, point);
        allowed[cell] = named[point] && game->playable[cell];
    }
}

static void add_ownership(Search *search, const Evaluation *evaluation, int to_move) {
    for (int point = 0; point < board_area(&search->game->board); point++) {
        search->ownership_sums[point] +=
            colour_sign(to_move) * (double)evaluation->output.ownership[point];
    }
    search->ownership_count++;
}

/* `known` is the position's node in the old tree, or NULL. */
static bool replace_root(Search *search, SearchPlan plan, const bool *allowed, Node *known) {
    const Game *game = search->game;
    search->random = (Random){plan.seed};
    evaluate(search->networks[0], game, &game->fast, random_below(&search->random, SYMMETRY_COUNT),
             plan.symmetries, &search->evaluation);
    Node *root = node_create(&game->fast, &search->evaluation,
                             (Expansion){allowed, plan.temperature, game->position->passes > 0});
    if (!root) {
        return false;
    }
    adopt_children(root, known);
    node_destroy(search->root);
    search->root = root;
    memcpy(search->allowed, allowed, sizeof search->allowed);
    memset(search->ownership_sums, 0, sizeof search->ownership_sums);
    search->ownership_count = 0;
    add_ownership(search, &search->evaluation, game->fast.to_move);
    return true;
}

bool search_begin(Search *search, const Game *game, SearchPlan plan) {
    bool allowed[FAST_CELLS];
    list_allowed(game, plan.allowed, allowed);
    bool reuses = plan.reuse != REUSE_NOTHING && plan.reuse == search->reuse;
    bool is_same = reuses && plan.reuse == REUSE_IN_ANALYSIS && is_same_position(search, game);
    bool resumes = is_same && memcmp(allowed, search->allowed, sizeof allowed) == 0;
    Node *known = reuses && !is_same ? find_in_tree(search, game) : NULL;
    if (is_same && search->root->visits < MAX_VISITS / 2) {
        known = search->root;
    }
    /* So that a game's moves depend on its seeds alone, and not on what came before it. */
    if (!known && !(reuses && plan.reuse == REUSE_IN_ANALYSIS)) {
        evaluation_cache_clear(search->cache);
    }
    search->game = game;
    search->reuse = REUSE_NOTHING;
    if (!resumes && !replace_root(search, plan, allowed, known)) {
        return false;
    }
    search->root_position = root_position_of(game);
    search->passes = game->position->passes;
    search->reuse = plan.reuse;
    search->threads = plan.threads < MAX_THREADS ? plan.threads : MAX_THREADS;
    search->new_visits = 1;
    return true;
}

/* False if it ends at a position that another thread is evaluating. */
static bool descend(const Job *job, Path *path) {
    Node *node = job->search->root;
    Utility utility = utility_at(node);
    path->length = 0;
    Edge *edge = NULL;
    do {
        bool is_root = path->length == 0;
        edge = is_root && job->first_move != ANY_MOVE ? node_edge(node, job->first_move)
                                                      : node_select(node, &utility, is_root);
        path->edges[path->length++] = edge;
        node = edge->child;
    } while (node && node->edge_count > 0);
    if (!node && edge->virtual_losses > 0) {
        return false;
    }
    for (int i = 0; i < path->length; i++) {
        path->edges[i]->virtual_losses++;
    }
    return true;
}

/* Call without the lock. */
static void recall_or_evaluate(const Worker *worker, const FastBoard *fast, int symmetry,
                               Evaluation *evaluation) {
    Search *search = worker->job->search;
    os_monitor_lock(search->monitor);
    bool is_known = evaluation_cache_find(search->cache, fast, &evaluation->output);
    os_monitor_unlock(search->monitor);
    if (is_known) {
        evaluation_complete(evaluation, search->game, fast);
        return;
    }
    evaluate(worker->network, search->game, fast, symmetry, 1, evaluation);
    os_monitor_lock(search->monitor);
    evaluation_cache_store(search->cache, fast, &evaluation->output);
    os_monitor_unlock(search->monitor);
}

/* Runs without the lock: an edge's cell never changes. A leaf with edges fills in `evaluation`. */
static Node *evaluate_leaf(const Worker *worker, const Path *path, int symmetry,
                           Evaluation *evaluation) {
    const Game *game = worker->job->search->game;
    FastBoard fast;
    int passes = game->position->passes;
    fast_copy(&fast, &game->fast);
    for (int i = 0; i < path->length; i++) {
        fast_play(&fast, path->edges[i]->cell);
        passes = fast.last == FAST_PASS ? passes + 1 : 0;
    }
    if (passes >= 2) {
        return node_create_final(evaluate_ending(worker->network, game, &fast));
    }
    recall_or_evaluate(worker, &fast, symmetry, evaluation);
    return path->length == MAX_DEPTH
               ? node_create_final(evaluation->value)
               : node_create(&fast, evaluation, (Expansion){NULL, 1, passes > 0});
}

static void back_up(Search *search, const Path *path) {
    Utility utility = utility_at(search->root);
    for (int i = path->length - 1; i >= 0; i--) {
        path->edges[i]->virtual_losses--;
        node_update(i > 0 ? path->edges[i - 1]->child : search->root, &utility);
    }
}

/* Call with the lock held. */
static void visit(const Worker *worker, const Path *path) {
    Job *job = worker->job;
    Search *search = job->search;
    Edge *last = path->edges[path->length - 1];
    job->visits_left--;
    if (last->child) {
        last->child->visits++;
    } else {
        int symmetry = random_below(&search->random, SYMMETRY_COUNT);
        os_monitor_unlock(search->monitor);
        Evaluation evaluation = {0};
        Node *leaf = evaluate_leaf(worker, path, symmetry, &evaluation);
        os_monitor_lock(search->monitor);
        last->child = leaf;
        if (leaf && leaf->edge_count > 0) {
            add_ownership(search, &evaluation, leaf->to_move);
        }
    }
    if (last->child) {
        search->new_visits++;
    } else {
        job->visits_left = 0;
        job->lacks_memory = true;
    }
    back_up(search, path);
    os_monitor_wake_all(search->monitor);
}

static void work(void *argument) {
    const Worker *worker = argument;
    Job *job = worker->job;
    Search *search = job->search;
    os_monitor_lock(search->monitor);
    while (job->visits_left > 0 && search->root->visits < MAX_VISITS &&
           !budget_is_late(job->budget)) {
        Path path;
        if (descend(job, &path)) {
            visit(worker, &path);
        } else {
            os_monitor_wait(search->monitor);
        }
    }
    os_monitor_unlock(search->monitor);
}

bool search_run(Search *search, const Budget *budget, int visits, int first_move) {
    Job job = {search, budget, first_move, visits, false};
    Worker workers[MAX_THREADS] = {{&job, search->networks[0], NULL}};
    /* Threads that cannot be had leave the work to the others. */
    for (int i = 1; i < search->threads && i < visits / VISITS_WORTH_A_THREAD; i++) {
        if (!search->networks[i]) {
            search->networks[i] = network_create(search->weights, kernels_fastest());
        }
        workers[i] = (Worker){&job, search->networks[i], NULL};
        workers[i].thread = workers[i].network ? os_thread_start(work, &workers[i]) : NULL;
    }
    work(&workers[0]);
    for (int i = 1; i < MAX_THREADS; i++) {
        if (workers[i].thread) {
            os_thread_join(workers[i].thread);
        }
    }
    return !job.lacks_memory && search->root->visits < MAX_VISITS;
}

/* LCB: its utility, less a doubt that shrinks with the visits. A move with few cannot come first.
 */
static float lower_bound(const Node *root, const Utility *utility, const Edge *edge,
                         int most_visits) {
    float visits = (float)edge_visits(edge);
    if (!edge->child || 4 * edge->child->visits < most_visits) {
        return -10 - 1 / (1 + visits + edge->prior);
    }
    return utility_of(utility, edge->child->mean, root->to_move) - 0.7F / sqrtf(visits);
}

int search_ranking(const Search *search, const Edge *moves[FAST_MAX_POINTS + 1]) {
    const Node *root = search->root;
    Utility utility = utility_at(root);
    float bounds[FAST_MAX_POINTS + 1];
    int most_visits = 0;
    for (int i = 0; i < root->edge_count; i++) {
        int visits = edge_visits(&root->edges[i]);
        most_visits = visits > most_visits ? visits : most_visits;
    }
    for (int i = 0; i < root->edge_count; i++) {
        float found = lower_bound(root, &utility, &root->edges[i], most_visits);
        int place = i;
        for (; place > 0 && found > bounds[place - 1]; place--) {
            moves[place] = moves[place - 1];
            bounds[place] = bounds[place - 1];
        }
        moves[place] = &root->edges[i];
        bounds[place] = found;
    }
    return root->edge_count;
}

void search_ownership(const Search *search, OwnershipMap *map) {
    int8_t ownership[FAST_MAX_POINTS] = {0};
    for (int point = 0; point < board_area(&search->game->board); point++) {
        ownership[point] = (int8_t)lround(TENGEN_SURELY_BLACK * search->ownership_sums[point] /
                                          search->ownership_count);
    }
    ownership_map_init(map, &search->game->board, ownership, true);
}

uint64_t search_signature(const Search *search) {
    uint64_t signature = (uint64_t)lroundf(search->root->mean.lead * 1e3F);
    for (int i = 0; i < search->root->edge_count; i++) {
        const Edge *edge = &search->root->edges[i];
        signature =
            mix_bits(signature + ((uint64_t)edge_visits(edge) << 16) + (uint64_t)edge->cell);
    }
    return signature;
}
