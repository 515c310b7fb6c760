#include "game/markup.h"

#include "game/node.h"
#include "kit/buffer.h"
#include "kit/coords.h"
#include "kit/text.h"
#include "tengen/app/snapshot.h"

/* The first name of each mark is the one that is written. M is from before FF[4]. */
static const struct {
    const char *name;
    uint8_t mark;
} SHAPES[] = {{"CR", TENGEN_MARK_CIRCLE}, {"SQ", TENGEN_MARK_SQUARE}, {"TR", TENGEN_MARK_TRIANGLE},
              {"MA", TENGEN_MARK_CROSS},  {"M", TENGEN_MARK_CROSS},   {"SL", TENGEN_MARK_SQUARE}};

/* The old property L lists points, which are lettered in order. */
static const char LETTERS[][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
                                  "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"};

static int labelled_point(const Pair *pair, const Board *board) {
    if (text_equal(pair->name, "L")) {
        return parse_sgf_point(board->width, board->height, pair->value);
    }
    if (!text_equal(pair->name, "LB") || strcspn(pair->value, ":") != 2 || !pair->value[2]) {
        return TENGEN_NO_POINT;
    }
    return parse_sgf_point(board->width, board->height,
                           (char[]){pair->value[0], pair->value[1], 0});
}

void markup_read(const Record *record, int node, const Board *board, Markup *markup) {
    for (int point = 0; point < board_area(board); point++) {
        markup->marks[point] = TENGEN_MARK_NONE;
        markup->labels[point] = "";
    }
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        node_points(record, node, SHAPES[i].name, board, markup->marks, SHAPES[i].mark);
    }
    int letter = 0;
    for (Pair pair = {0}; record_next_pair(record, node, &pair);) {
        int point = labelled_point(&pair, board);
        if (point >= 0) {
            markup->marks[point] = TENGEN_MARK_LABEL;
            markup->labels[point] =
                pair.name[1] ? pair.value + 3 : LETTERS[letter++ % COUNT_OF(LETTERS)];
        }
    }
}

bool node_remove_point(Record *record, int node, const char *name, const Board *board, int point) {
    uint8_t points[TENGEN_MAX_POINTS] = {0};
    node_points(record, node, name, board, points, 1);
    if (!points[point]) {
        return true;
    }
    record_remove(record, node, name);
    bool added = true;
    for (int other = 0; added && other < board_area(board); other++) {
        added = !points[other] || other == point ||
                record_add(record, node, name, sgf_point_text(board->width, other).text);
    }
    return added;
}

static bool add_label(Record *record, int node, const char *place, const char *label) {
    Buffer value = {0};
    buffer_add_text(&value, place);
    buffer_add_item(&value, ":", label);
    bool added = !value.failed && record_add(record, node, "LB", value.bytes);
    buffer_free(&value);
    return added;
}

bool markup_set(Record *record, int node, const Board *board, int point, int mark,
                const char *label) {
    for (Pair pair = {0}; record_next_pair(record, node, &pair);) {
        if (labelled_point(&pair, board) == point) {
            record_remove_pair(record, node, &pair);
        }
    }
    const char *name = NULL;
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        name = !name && SHAPES[i].mark == mark ? SHAPES[i].name : name;
        if (!node_remove_point(record, node, SHAPES[i].name, board, point)) {
            return false;
        }
    }
    ShortText place = sgf_point_text(board->width, point);
    if (mark == TENGEN_MARK_LABEL) {
        return add_label(record, node, place.text, label);
    }
    return !name || record_add(record, node, name, place.text);
}
