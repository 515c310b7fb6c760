/* A whole Tengen opponent. It plays next to as many of your stones as it can.
 * Copy it, give it another id and name, and change `worth`. */
#include <tengen/opponent.h>

#include <stdlib.h>
#include <string.h>

/* Whatever you keep from move to move. Each request holds the whole game, so it can be little. */
struct TengenOpponentState {
    long eagerness;
};

static TengenOpponentState *create(const TengenOpponentSetup *setup,
                                   const TengenReporter *reporter) {
    TengenOpponentState *state = calloc(1, sizeof *state);
    if (!state) {
        TengenNote note = {.size = sizeof note,
                           .severity = TENGEN_NOTE_ERROR,
                           .text = "There is not enough memory."};
        reporter->report(reporter->context, &note);
        return NULL;
    }
    /* There is a checked value for each option, in the order of `options` below. */
    state->eagerness = strtol(setup->settings[0].value, NULL, 10);
    return state;
}

static void destroy(TengenOpponentState *state) { free(state); }

/* Points count from 0 at the top left. Off the board, this gives the mover's own colour. */
static int stone_at(const TengenPosition *position, int column, int row) {
    if (column < 0 || column >= position->width || row < 0 || row >= position->height) {
        return position->to_move;
    }
    return position->stones[row * position->width + column];
}

/* How much it wants to play here. 0 is not at all. */
static long worth(const TengenOpponentState *state, const TengenPosition *position, int point) {
    int column = point % position->width;
    int row = point / position->width;
    int around[3] = {0}; /* by TENGEN_EMPTY, TENGEN_BLACK and TENGEN_WHITE */
    around[stone_at(position, column - 1, row)]++;
    around[stone_at(position, column + 1, row)]++;
    around[stone_at(position, column, row - 1)]++;
    around[stone_at(position, column, row + 1)]++;
    if (around[position->to_move] == 4) {
        return 0; /* its own eye */
    }
    int enemies = around[position->to_move == TENGEN_BLACK ? TENGEN_WHITE : TENGEN_BLACK];
    return 1 + around[TENGEN_EMPTY] + state->eagerness * enemies;
}

static TengenOk choose(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, TengenAnswer *answer,
                       const TengenReporter *reporter) {
    (void)reporter;
    answer->point = TENGEN_PASS;
    int area = position->width * position->height;
    long best = 0;
    /* A longer search would also look at search->time_ms, and call search->should_stop. */
    for (int i = 0; i < area && position->passes == 0; i++) {
        int point = (int)((search->seed + (uint64_t)i) % (uint64_t)area); /* the seed breaks ties */
        if (position->legal[point] && worth(state, position, point) > best) {
            best = worth(state, position, point);
            answer->point = point;
        }
    }
    return 1;
}

static const TengenLevel level = {.size = sizeof level,
                                  .id = "usual",
                                  .label = "Usual",
                                  .description = "Sticks to your stones.",
                                  .deadline_ms = 5000};
static const TengenLevel *const levels[] = {&level, NULL};

/* The app builds a control for it; on the command line it is --set eagerness=5. */
static const TengenOption eagerness = {.size = sizeof eagerness,
                                       .type = TENGEN_OPTION_INTEGER,
                                       .key = "eagerness",
                                       .label = "Eagerness to fight",
                                       .default_value = "2",
                                       .maximum = 10};
static const TengenOption *const options[] = {&eagerness, NULL};

static const void *interface_table(const char *id) {
    static const TengenOpponentInfo info = {
        .size = sizeof info,
        .traits = TENGEN_TRAIT_RECTANGLE | TENGEN_TRAIT_SIMPLE_KO | TENGEN_TRAIT_TERRITORY,
        .min_size = 2,
        .max_size = TENGEN_MAX_SIZE,
        .levels = levels,
        .options = options};
    static const TengenOpponent opponent = {&info, create, destroy, choose};
    return strcmp(id, TENGEN_OPPONENT_1) == 0 ? &opponent : NULL;
}

const TengenPlugin *tengen_plugin_entry(void) {
    static const TengenPlugin plugin = {.size = sizeof plugin,
                                        .abi_revision = TENGEN_ABI_REVISION,
                                        .id = "opponent-example",
                                        .name = "Example",
                                        .version = "1.0",
                                        .description = "The opponent to start your own from.",
                                        .interface_table = interface_table};
    return &plugin;
}
