#include "support/diagram.h"

#include "kit/buffer.h"
#include "kit/coords.h"
#include "support/check.h"

static const char SYMBOLS[] = ".XO";

Board diagram_board(const char *diagram) {
    Board board = {0};
    int count = 0;
    for (const char *at = diagram; *at; at++) {
        const char *symbol = strchr(SYMBOLS, *at);
        if (symbol) {
            REQUIRE(count < TENGEN_MAX_POINTS);
            board.stones[count++] = (uint8_t)(symbol - SYMBOLS);
        } else if (*at != ' ') {
            REQUIRE(*at == '/' || *at == '\n');
            board.width = board.width ? board.width : count;
            REQUIRE(count == 0 || count % board.width == 0);
        }
    }
    board.width = board.width ? board.width : count;
    REQUIRE(count > 0 && count % board.width == 0);
    board.height = count / board.width;
    return board;
}

int board_point(const Board *board, const char *vertex) {
    int point = parse_vertex(board->width, board->height, vertex);
    REQUIRE(point != TENGEN_NO_POINT);
    return point;
}

static void draw(const Board *shape, const uint8_t *stones, Buffer *out) {
    for (int point = 0; point < board_area(shape); point++) {
        buffer_add_text(out, point % shape->width == 0 ? "\n" : " ");
        buffer_add_char(out, SYMBOLS[stones[point] % 3]);
    }
}

bool check_board(const uint8_t *stones, const char *diagram, const char *file, int line) {
    Board board = diagram_board(diagram);
    Buffer actual = {0};
    Buffer expected = {0};
    draw(&board, stones, &actual);
    draw(&board, board.stones, &expected);
    bool same = check_text(buffer_text(&actual), buffer_text(&expected), false, file, line);
    buffer_free(&actual);
    buffer_free(&expected);
    return same;
}
