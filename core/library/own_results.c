#include "library/own_results.h"

#include "game/result.h"
#include "host/opponent_name.h"
#include "kit/text.h"
#include "library/folding.h"
#include "library/game_rows.h"
#include "store/catalogue.h"
#include "store/profiles.h"

#include <stdlib.h>

enum { LONGEST_NAME = 120 };

typedef struct OwnGame {
    GameCode code;
    char opponent[LONGEST_NAME];
    int width; /* 0 if it is unknown */
    int height;
    Outcome outcome;
    int colour;
} OwnGame;

typedef struct OwnGames {
    OwnGame *items;
    int count;
    int capacity;
} OwnGames;

typedef struct Gathering {
    const PluginSet *plugins; /* NULL where the opponents need no names */
    const Wording *wording;
    Buffer name; /* folded */
    Buffer scratch;
    OwnGames counted;
    OwnGames others;
    bool failed;
} Gathering;

static void add_game(Gathering *gathering, OwnGames *games, OwnGame game, const char *opponent) {
    text_store(game.opponent, sizeof game.opponent,
               opponent[0] ? opponent
                           : wording_translate(gathering->wording, TR("An unknown opponent")));
    game.opponent[strcspn(game.opponent, "\r\n")] = '\0';
    gathering->failed |= gathering->scratch.failed ||
                         !ARRAY_RESERVE(games->items, games->capacity, games->count + 1);
    if (!gathering->failed) {
        games->items[games->count++] = game;
    }
}

static void add_counted(void *context, const ListedResult *listed) {
    Gathering *gathering = context;
    const GameResult *result = &listed->result;
    const Plugin *plugin = gathering->plugins ? plugins_get(gathering->plugins, result->opponent,
                                                            TENGEN_OPPONENT_1, NULL)
                                              : NULL;
    buffer_clear(&gathering->scratch);
    if (plugin) {
        add_opponent_name(gathering->wording, &gathering->scratch, plugin, result->level, "");
    }
    add_game(
        gathering, &gathering->counted,
        (OwnGame){listed->code, "", result->width, result->height, result->outcome, result->colour},
        plugin ? buffer_text(&gathering->scratch) : result->opponent);
}

static bool is_own_name(Gathering *gathering, const char *player) {
    buffer_clear(&gathering->scratch);
    add_folded(&gathering->scratch, skip_spaces(player));
    return text_equal(buffer_text(&gathering->scratch), buffer_text(&gathering->name));
}

static int by_code(const void *a, const void *b) {
    return strcmp(((const OwnGame *)a)->code.text, ((const OwnGame *)b)->code.text);
}

static bool was_counted(const OwnGames *counted, const OwnGame *game) {
    return counted->count > 0 &&
           bsearch(game, counted->items, (size_t)counted->count, sizeof *game, by_code);
}

static bool is_draw(const char *result) {
    return text_equal(result, "0") || text_equal_any_case(result, "Draw") ||
           text_equal_any_case(result, "Jigo");
}

static void add_other(void *context, const ListedGame *listed) {
    Gathering *gathering = context;
    const GameSummary *summary = &listed->summary;
    bool is_black = is_own_name(gathering, summary->black);
    int winner = result_winner(summary->result);
    if (is_black == is_own_name(gathering, summary->white) ||
        (!winner && !is_draw(summary->result))) {
        return;
    }
    Outcome decided = (winner == TENGEN_BLACK) == is_black ? OUTCOME_WIN : OUTCOME_LOSS;
    OwnGame game = {listed->code,
                    "",
                    summary->width,
                    summary->height,
                    winner ? decided : OUTCOME_DRAW,
                    is_black ? TENGEN_BLACK : TENGEN_WHITE};
    if (!was_counted(&gathering->counted, &game)) {
        add_game(gathering, &gathering->others, game,
                 skip_spaces(is_black ? summary->white : summary->black));
    }
}

typedef int (*Order)(const void *, const void *);

static int by_size(const void *a, const void *b) {
    const OwnGame *left = a;
    const OwnGame *right = b;
    return left->width != right->width
               ? (left->width > right->width) - (left->width < right->width)
               : (left->height > right->height) - (left->height < right->height);
}

static int by_opponent(const void *a, const void *b) {
    int order = strcmp(((const OwnGame *)a)->opponent, ((const OwnGame *)b)->opponent);
    return order ? order : by_size(a, b);
}

static void sort_games(OwnGames *games, Order order) {
    if (games->count > 1) {
        qsort(games->items, (size_t)games->count, sizeof *games->items, order);
    }
}

static void add_line(const Wording *wording, Buffer *out, const OwnGame *game, Order order,
                     const int *tally) {
    const char *size = game->width ? NULL : wording_translate(wording, TR("unknown size"));
    Buffer line = {0};
    buffer_add_text(&line, order == by_opponent ? game->opponent : "");
    wording_add_item(wording, &line, ", ", size ? size : size_text(game->width, game->height).text);
    WORDING_ADD_ITEM(wording, &line, ": ", TR("%1 {win|wins}, %2 {loss|losses}, %3 {draw|draws}"),
                     integer_text(tally[OUTCOME_WIN + 1]).text,
                     integer_text(tally[OUTCOME_LOSS + 1]).text,
                     integer_text(tally[OUTCOME_DRAW + 1]).text);
    buffer_add_item(out, "\n", buffer_text(&line));
    out->failed |= line.failed;
    buffer_free(&line);
}

/* One for each run of games that the order holds equal. */
static void add_lines(const Wording *wording, Buffer *out, OwnGames *games, Order order) {
    sort_games(games, order);
    for (int first = 0, next = 0; first < games->count; first = next) {
        int tally[3] = {0};
        for (; next < games->count && order(&games->items[first], &games->items[next]) == 0;
             next++) {
            Outcome outcome = games->items[next].outcome;
            tally[(outcome > 0) - (outcome < 0) + 1]++;
        }
        add_line(wording, out, &games->items[first], order, tally);
    }
}

static void add_section(const Wording *wording, Buffer *out, OwnGames *games, const char *heading,
                        const char *name) {
    if (games->count > 0) {
        buffer_add_item(out, "\n\n", "");
        WORDING_ADD(wording, out, heading, name);
        add_lines(wording, out, games, by_size);
        buffer_add_char(out, '\n');
        add_lines(wording, out, games, by_opponent);
    }
}

static bool gather(Store *store, Gathering *gathering, const char *name,
                   const TengenReporter *reporter) {
    add_folded(&gathering->name, name);
    bool listed = store_list_results(store, add_counted, gathering, reporter);
    sort_games(&gathering->counted, by_code);
    return listed && (!name[0] || store_list_games(store, add_other, gathering, reporter)) &&
           (!(gathering->failed || gathering->name.failed) || report_no_memory(reporter));
}

static void free_gathering(Gathering *gathering) {
    free(gathering->counted.items);
    free(gathering->others.items);
    buffer_free(&gathering->name);
    buffer_free(&gathering->scratch);
}

bool own_results_list(Store *store, const char *name, OwnGameVisitor visit, void *context,
                      const TengenReporter *reporter) {
    Gathering gathering = {0};
    bool listed = gather(store, &gathering, name, reporter);
    const OwnGames *lists[] = {&gathering.counted, &gathering.others};
    for (int list = 0; listed && list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            const OwnGame *game = &lists[list]->items[i];
            visit(context, &game->code, game->colour, game->width, game->height);
        }
    }
    free_gathering(&gathering);
    return listed;
}

bool own_results_describe(Store *store, const PluginSet *plugins, const Wording *wording,
                          const char *name, Buffer *out, const TengenReporter *reporter) {
    Gathering gathering = {.plugins = plugins, .wording = wording};
    bool listed = gather(store, &gathering, name, reporter);
    if (listed && gathering.counted.count + gathering.others.count == 0) {
        WORDING_ADD(wording, out,
                    TR("No results yet. Finish a game against the computer, or import games in "
                       "which a player has your profile's name."));
    } else if (listed) {
        add_section(wording, out, &gathering.counted, TR("Games against the computer"), "");
        add_section(wording, out, &gathering.others, TR("Other games of %1"), name);
    }
    free_gathering(&gathering);
    return listed;
}
