#include "points.h"

#include "common-format/main_line.h"
#include "kit/coords.h"

enum { LETTERS = 26, LARGEST_WITH_TT_PASS = 19 };

static bool is_point(Span text) {
    return span_length(text) == 2 && is_lower(text.start[0]) && is_lower(text.start[1]);
}

/* Long lines were broken anywhere, and some programs pad their values. False if it does not fit. */
static bool squeeze(Span value, ShortText *squeezed) {
    size_t length = 0;
    *squeezed = (ShortText){{0}};
    for (; value.start < value.end && length + 1 < sizeof squeezed->text; value.start++) {
        if (!is_space(*value.start)) {
            squeezed->text[length++] = *value.start;
        }
    }
    return span_is_empty(value);
}

/* Rewrites "D4", and "DP" on a board too small for capitals. Returns whether it did. */
static bool respell(const SgfGame *game, ShortText *point) {
    if (game->width > LETTERS || game->height > LETTERS) {
        return false;
    }
    char *text = point->text;
    if (is_letter(text[0]) && is_letter(text[1]) && !text[2]) {
        bool has_capital = is_upper(text[0]) || is_upper(text[1]);
        text[0] = to_lower(text[0]);
        text[1] = to_lower(text[1]);
        return has_capital;
    }
    int vertex = parse_vertex(game->width, game->height, text);
    if (vertex >= 0) {
        *point = sgf_point_text(game->width, vertex);
    }
    return vertex >= 0;
}

static void warn_of_spelling(SgfNode *node, const RawPair *pair, Span value, const char *point) {
    WARN_AT(node->reading, pair->value.start, TR("The point “%1” was read as “%2”."),
            span_excerpt(value).text, point);
}

/* Some servers state a handicap, and leave it to the reader to set out the stones. */
static void meet_first_move(SgfNode *node, const RawPair *pair) {
    SgfGame *game = &node->game;
    if (pair->name.text[0] == 'W' && game->width == game->height &&
        game->width <= TENGEN_MAX_SIZE &&
        add_handicap_stones(node->reading, game->root, game->width, game->handicap)) {
        WARN_AT(node->reading, pair->value.start,
                TR("The handicap stones are not given, and were put on the usual points."));
    }
    game->has_stones = true;
}

void add_move(SgfNode *node, const RawPair *pair, Span value) {
    const SgfGame *game = &node->game;
    if (!game->has_stones) {
        meet_first_move(node, pair);
    }
    ShortText point;
    if (!is_point(value) && squeeze(value, &point)) {
        if (text_equal_any_case(point.text, "pass")) {
            point.text[0] = '\0';
        } else if (respell(game, &point)) {
            warn_of_spelling(node, pair, value, point.text);
        }
        value = span_of_text(point.text);
    }
    if (span_length(value) == 2 && value.start[0] == 't' && value.start[1] == 't' &&
        game->width <= LARGEST_WITH_TT_PASS && game->height <= LARGEST_WITH_TT_PASS) {
        value.end = value.start;
    }
    reading_add(node->reading, node->number, pair->name.text, value);
}

static bool is_comma_list(Span value) {
    if (!memchr(value.start, ',', span_length(value))) {
        return false;
    }
    while (!span_is_empty(value)) {
        if (!is_point(span_trimmed(span_take(&value, ',')))) {
            return false;
        }
    }
    return true;
}

void add_points(SgfNode *node, const RawPair *pair, const char *name, Span value) {
    ShortText point;
    value = span_trimmed(value);
    if (is_comma_list(value)) {
        WARN_AT(node->reading, pair->value.start, TR("“%1” was read as a list of points."),
                span_excerpt(value).text);
        while (!span_is_empty(value)) {
            reading_add(node->reading, node->number, name, span_trimmed(span_take(&value, ',')));
        }
    } else if (!is_point(value) && squeeze(value, &point) && !strchr(point.text, ',')) {
        /* The size may still be to come, and with it a use for capitals. */
        if (node->game.has_size && respell(&node->game, &point)) {
            warn_of_spelling(node, pair, value, point.text);
        }
        reading_add_text(node->reading, node->number, name, point.text);
    } else {
        reading_add(node->reading, node->number, name, value);
    }
}

void add_old_label(SgfNode *node, Span value, int index) {
    value = span_trimmed(value);
    if (is_point(value)) {
        const char label[] = {value.start[0], value.start[1], ':', (char)('A' + index % LETTERS),
                              0};
        reading_add_text(node->reading, node->number, "LB", label);
    } else {
        reading_add(node->reading, node->number, "L", value);
    }
}
