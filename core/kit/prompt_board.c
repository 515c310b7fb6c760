#include "kit/prompt_board.h"

static ShortText two_digits(int number) {
    return (ShortText){{(char)('0' + number / 10), (char)('0' + number % 10)}};
}

ShortText prompt_point(int width, int point) {
    if (point == TENGEN_PASS) {
        return (ShortText){"pass"};
    }
    ShortText row = two_digits(point / width);
    ShortText column = two_digits(point % width);
    return (ShortText){{row.text[0], row.text[1], ',', column.text[0], column.text[1]}};
}

void prompt_add_board(Buffer *out, const Board *board) {
    static const char *const cells[] = {"  .", "  X", "  O"};
    buffer_add_text(out, "  ");
    for (int column = 0; column < board->width; column++) {
        buffer_add_char(out, ' ');
        buffer_add_text(out, two_digits(column).text);
    }
    for (int point = 0; point < board_area(board); point++) {
        if (point % board->width == 0) {
            buffer_add_char(out, '\n');
            buffer_add_text(out, two_digits(point / board->width).text);
        }
        buffer_add_text(out, cells[board->stones[point]]);
    }
    buffer_add_char(out, '\n');
}
