#include "kit/coords.h"
#include "kit/notes.h"
#include "kit/wording.h"
#include "support/check.h"
#include "tengen/go.h"

static void points_are_written_without_needless_digits(void) {
    CHECK_TEXT(points_text(750).text, "7.5");
    CHECK_TEXT(points_text(0).text, "0");
    CHECK_TEXT(points_text(1000).text, "10");
    CHECK_TEXT(points_text(-25).text, "-0.25");
    CHECK_TEXT(points_text(605).text, "6.05");
}

static void points_are_read_whole_or_not_at_all(void) {
    const struct {
        const char *text;
        int32_t value;
    } good[] = {{"7.5", 750}, {" 6.500000 ", 650}, {"-.5", -50}, {"+3.", 300}, {"2.749", 275}};
    for (int i = 0; i < COUNT_OF(good); i++) {
        int32_t value = 0;
        CHECK(parse_points(good[i].text, &value));
        CHECK_INT(value, good[i].value);
    }
    const char *bad[] = {"", "-", ".", "7,5", "7.5 points", "1e3", "99999999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        int32_t value = 1;
        CHECK(!parse_points(bad[i], &value));
        CHECK_INT(value, 1);
    }
}

static void integers_keep_to_their_range(void) {
    int32_t value = 0;
    uint64_t large = 0;
    CHECK(parse_integer("-3", -3, 3, &value) && value == -3);
    CHECK(!parse_integer("4", -3, 3, &value));
    CHECK(!parse_integer("- 3", -3, 3, &value));
    CHECK(!parse_integer("4294967297", 0, 9, &value));
    CHECK(parse_unsigned("18446744073709551615", &large) && large == UINT64_MAX);
    CHECK(!parse_unsigned("18446744073709551616", &large));
}

static void vertices_skip_the_letter_i(void) {
    CHECK_TEXT(vertex_text(9, 9, 8).text, "J9");
    CHECK_TEXT(vertex_text(52, 52, 52 * 52 - 1).text, "BB1");
    CHECK_INT(parse_vertex(9, 9, "a1"), 72);
    CHECK_INT(parse_vertex(9, 9, "Pass"), TENGEN_PASS);
    const char *bad[] = {"", "I5", "K1", "A0", "A10", "A", "5", "A-1", "A1x"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        CHECK_INT(parse_vertex(9, 9, bad[i]), TENGEN_NO_POINT);
    }
    for (int point = 0; point < 52 * 31; point++) {
        CHECK_INT(parse_vertex(52, 31, vertex_text(52, 31, point).text), point);
        CHECK_INT(parse_sgf_point(52, 31, sgf_point_text(52, point).text), point);
    }
}

static void ranges_are_ordered_and_cut_to_the_board(void) {
    PointRange range = parse_sgf_range(9, 9, "zc:ba");
    CHECK(range.left == 1 && range.top == 0 && range.right == 8 && range.bottom == 2);
    range = parse_sgf_range(9, 9, "tt");
    CHECK(range.right < range.left);
    range = parse_sgf_range(9, 9, "aa:");
    CHECK(range.right < range.left);
}

static void text_is_cut_between_characters(void) {
    char array[6];
    CHECK(!text_store(array, sizeof array, "바둑"));
    CHECK_TEXT(array, "바");
    CHECK_INT(utf8_valid_length("a바\xED\xA0\x80", 7), 4);
    CHECK_INT(utf8_valid_length("a\xC0\x80", 3), 1);
    CHECK_INT(utf8_valid_length("a\xEB\xB0", 3), 1);
}

static const char *reorder(void *context, const char *english) {
    (void)context;
    return text_equal(english, "%1 takes %2 {stone|stones}") ? "%2 by %1" : NULL;
}

static void templates_are_filled_once(void) {
    Wording wording = {.names = {NULL, "Orange", NULL}};
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, &wording);
    REPORT_INFO(reporter, "%1 takes %2 {stone|stones}", STONE_NAME(TENGEN_BLACK), "1");
    REPORT_INFO(reporter, "%2 %w {stone|stones}, 100%%, %1", "%2 {a|b}", "2");
    wording.translate = reorder;
    report_note(reporter, TENGEN_NOTE_ERROR, 3, 14,
                PHRASE("%1 takes %2 {stone|stones}", STONE_NAME(TENGEN_WHITE), "4"));
    REQUIRE(notes.count == 3);
    CHECK_TEXT(notes.items[0].text, "Orange takes 1 stone");
    CHECK_TEXT(notes.items[1].text, "2 white stones, 100%, %2 {a|b}");
    CHECK_TEXT(notes_error(&notes), "Line 3, column 14: 4 by White");
    notes_clear(&notes);
}

static void a_sentence_is_ended_once_in_any_script(void) {
    const char *const cases[][2] = {
        {"", ""}, {"Void", "Void. "}, {"Draw.", "Draw. "}, {"黒の勝ち。", "黒の勝ち。"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_add_text(&text, cases[i][0]);
        wording_end_sentence(&text);
        wording_add_space(&text);
        CHECK_TEXT(buffer_text(&text), cases[i][1]);
        buffer_free(&text);
    }
}

TEST_MAIN(TEST(points_are_written_without_needless_digits),
          TEST(points_are_read_whole_or_not_at_all), TEST(integers_keep_to_their_range),
          TEST(vertices_skip_the_letter_i), TEST(ranges_are_ordered_and_cut_to_the_board),
          TEST(text_is_cut_between_characters), TEST(templates_are_filled_once),
          TEST(a_sentence_is_ended_once_in_any_script))
