#include "kit/coords.h"

#include "kit/text.h"
#include "tengen/go.h"

static const char COLUMN_LETTERS[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
static const char SGF_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { COLUMN_LETTER_COUNT = sizeof COLUMN_LETTERS - 1 };

ShortText column_name(int column) {
    ShortText name = {{0}};
    int length = 0;
    if (column >= COLUMN_LETTER_COUNT) {
        name.text[length++] = COLUMN_LETTERS[column / COLUMN_LETTER_COUNT - 1];
    }
    name.text[length] = COLUMN_LETTERS[column % COLUMN_LETTER_COUNT];
    return name;
}

ShortText vertex_text(int width, int height, int point) {
    if (point < 0) {
        return point == TENGEN_RESIGN ? (ShortText){"resign"} : (ShortText){"pass"};
    }
    ShortText name = column_name(point % width);
    size_t length = strlen(name.text);
    text_store(name.text + length, sizeof name.text - length,
               integer_text(height - point / width).text);
    return name;
}

static int column_letter_index(char letter) {
    for (int i = 0; i < COLUMN_LETTER_COUNT; i++) {
        if (to_lower(COLUMN_LETTERS[i]) == to_lower(letter)) {
            return i;
        }
    }
    return -1;
}

int parse_vertex(int width, int height, const char *text) {
    if (text_equal_any_case(text, "pass")) {
        return TENGEN_PASS;
    }
    if (text_equal_any_case(text, "resign")) {
        return TENGEN_RESIGN;
    }
    int column = column_letter_index(*text++);
    if (column < 0) {
        return TENGEN_NO_POINT;
    }
    if (column_letter_index(*text) >= 0) {
        column = (column + 1) * COLUMN_LETTER_COUNT + column_letter_index(*text++);
    }
    int32_t row = 0;
    if (column >= width || !is_digit(*text) || !parse_integer(text, 1, height, &row)) {
        return TENGEN_NO_POINT;
    }
    return (height - row) * width + column;
}

ShortText sgf_point_text(int width, int point) {
    if (point < 0) {
        return (ShortText){""};
    }
    return (ShortText){{SGF_LETTERS[point % width], SGF_LETTERS[point / width]}};
}

static bool read_sgf_pair(const char *text, int *column, int *row) {
    int axes[2];
    for (int i = 0; i < 2; i++) {
        if (!is_lower(text[i]) && !is_upper(text[i])) {
            return false;
        }
        axes[i] = is_lower(text[i]) ? text[i] - 'a' : text[i] - 'A' + 26;
    }
    *column = axes[0];
    *row = axes[1];
    return true;
}

int parse_sgf_point(int width, int height, const char *text) {
    int column = 0;
    int row = 0;
    if (!read_sgf_pair(text, &column, &row) || text[2] || column >= width || row >= height) {
        return TENGEN_NO_POINT;
    }
    return row * width + column;
}

static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

PointRange parse_sgf_range(int width, int height, const char *text) {
    const PointRange none = {0, 0, -1, -1};
    PointRange given;
    if (!read_sgf_pair(text, &given.left, &given.top)) {
        return none;
    }
    const char *far_corner = text[2] == ':' ? text + 3 : text;
    if (!read_sgf_pair(far_corner, &given.right, &given.bottom) || far_corner[2]) {
        return none;
    }
    PointRange range = {smaller(given.left, given.right), smaller(given.top, given.bottom),
                        smaller(larger(given.left, given.right), width - 1),
                        smaller(larger(given.top, given.bottom), height - 1)};
    return range.right < range.left || range.bottom < range.top ? none : range;
}
