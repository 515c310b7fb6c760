#include "game/grid.h"

#include "kit/coords.h"

#include <string.h>

static void add_padded(Buffer *out, const char *text, int width) {
    for (int i = (int)strlen(text); i < width; i++) {
        buffer_add_char(out, ' ');
    }
    buffer_add_text(out, text);
}

static ShortText column_label(const GridStyle *style, int column) {
    return style->numbers ? integer_text(column + 1) : column_name(column);
}

static void add_row(Buffer *out, const Board *board, const GridStyle *style, int row, int cell) {
    for (int column = 0; column < board->width; column++) {
        int point = row * board->width + column;
        const char *stones = style->dead && style->dead[point] ? ".xo" : ".XO";
        bool closes = column > 0 && point - 1 == style->last_move;
        char text[] = {closes ? ')' : ' ', ' ', stones[board->stones[point]], '\0'};
        text[cell - 1] = text[2];
        text[cell] = '\0';
        if (point == style->last_move) {
            text[cell - 2] = '(';
        }
        buffer_add_text(out, text);
    }
    if (style->last_move == (row + 1) * board->width - 1) {
        buffer_add_char(out, ')');
    }
}

/* Two characters a point keep a 19x19 row within the 40 cells of a common braille display. */
void grid_add(Buffer *out, const Board *board, const GridStyle *style) {
    int cell = 1 + (int)strlen(column_label(style, board->width - 1).text);
    int margin = board->height > 9 ? 2 : 1;
    add_padded(out, "", margin);
    for (int column = 0; column < board->width; column++) {
        add_padded(out, column_label(style, column).text, cell);
    }
    for (int row = 0; row < board->height; row++) {
        buffer_add_char(out, '\n');
        add_padded(out, integer_text(style->numbers ? row + 1 : board->height - row).text, margin);
        add_row(out, board, style, row, cell);
    }
}
