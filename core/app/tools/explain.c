#include "app/tools/tools.h"

#include "host/games.h"
#include "kit/coords.h"
#include "kit/ladder.h"

typedef struct Explanation {
    const Board *board;
    int point;
    int colour;
    Region chain;
    PointList liberties;
    const char *ladder; /* NULL if the group cannot be chased */
    PointList path;
} Explanation;

/* A group in atari has the move; one with two liberties is chased if the other side has it. */
static void explain(Explanation *it, int to_move) {
    it->colour = it->board->stones[it->point];
    if (!it->colour) {
        return;
    }
    board_region(it->board, it->point, &it->chain);
    board_liberties(it->board, &it->chain, &it->liberties);
    if (it->liberties.count == 1) {
        it->ladder = ladder_captures(it->board, it->point, &it->path) ? "captured" : "escapes";
    } else if (it->liberties.count == 2 && to_move != it->colour) {
        it->ladder = ladder_can_start(it->board, it->point, &it->path) ? "captured" : "escapes";
    }
}

static bool put_text_or_null(cJSON *object, const char *key, const char *text) {
    return text ? json_put_text(object, key, text) : cJSON_AddNullToObject(object, key) != NULL;
}

static bool add_json(TengenTools *tools, const Explanation *it) {
    static const char *const colours[] = {NULL, "black", "white"};
    cJSON *object = cJSON_CreateObject();
    bool put = object && put_text_or_null(object, "colour", colours[it->colour]) &&
               json_put_int(object, "stones", it->chain.inside.count) &&
               json_put_int(object, "liberties", it->liberties.count) &&
               cJSON_AddBoolToObject(object, "atari", it->liberties.count == 1) &&
               put_text_or_null(object, "ladder", it->ladder);
    cJSON *path = put ? cJSON_AddArrayToObject(object, "path") : NULL;
    for (int i = 0; put && i < it->path.count; i++) {
        put = json_append_text(
            path, vertex_text(it->board->width, it->board->height, it->path.points[i]).text);
    }
    return tools_add_json(tools, object, put && path);
}

static void add_points(TengenTools *tools, const char *label, const Board *board,
                       const PointList *list) {
    Buffer points = {0};
    for (int i = 0; i < list->count; i++) {
        buffer_add_item(&points, " ",
                        vertex_text(board->width, board->height, list->points[i]).text);
    }
    if (list->count > 0) {
        TOOLS_LINE(tools, "%1: %2", label, buffer_text(&points));
    }
    buffer_free(&points);
}

static bool add_text(TengenTools *tools, const Explanation *it) {
    ShortText place = vertex_text(it->board->width, it->board->height, it->point);
    if (!it->colour) {
        TOOLS_LINE(tools, "%1 is empty.", place.text);
        return true;
    }
    TOOLS_LINE(tools, "%1 is in a %2 group of %3 {stone|stones} with %4 {liberty|liberties}%5.",
               place.text, SMALL_STONE_NAME(it->colour), integer_text(it->chain.inside.count).text,
               integer_text(it->liberties.count).text, it->liberties.count == 1 ? ": atari" : "");
    add_points(tools, "Liberties", it->board, &it->liberties);
    if (it->ladder) {
        TOOLS_LINE(tools, "Ladder: %1", it->ladder);
        add_points(tools, "Path", it->board, &it->path);
    }
    return true;
}

static bool add_explanation(TengenTools *tools, const Game *game, const char *vertex, bool json) {
    const Board *board = &game_current(game)->board;
    Explanation it = {.board = board, .point = parse_vertex(board->width, board->height, vertex)};
    if (it.point < 0) {
        return REPORT_FAILURE(tools->reporter, TR("\"%1\" is not a point of this %2x%3 board."),
                              vertex, integer_text(board->width).text,
                              integer_text(board->height).text);
    }
    explain(&it, game_to_move(game));
    return json ? add_json(tools, &it) : add_text(tools, &it);
}

TengenOk tengen_tools_explain(TengenTools *tools, const char *path, const char *vertex,
                              int32_t json) {
    Game *game = games_open_file(&tools->plugins, path, NULL, tools->reporter);
    bool added = game && add_explanation(tools, game, vertex, json);
    game_destroy(game);
    return tools_finish(tools, added);
}
