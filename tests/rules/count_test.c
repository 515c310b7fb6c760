#include "kit/notes.h"
#include "kit/random.h"
#include "support/check.h"
#include "support/diagram.h"
#include "support/load.h"
#include "tengen/scorer.h"

#include <stdlib.h>

typedef struct Counted {
    char sums[512];
    uint8_t owners[TENGEN_MAX_POINTS];
    int black;
    int white;
} Counted;

static Counted count_with(const TengenScorer *scorer, const Board *board, TengenCountInput input) {
    Counted counted;
    Notes notes;
    Buffer sums = {0};
    TengenCount count = {.size = sizeof count, .owners = counted.owners};
    input.size = sizeof input;
    input.width = board->width;
    input.height = board->height;
    input.stones = board->stones;
    CHECK(scorer->count(&input, &count, notes_init(&notes, NULL)));
    notes_join(&notes, TENGEN_NOTE_INFO, "\n", &sums);
    CHECK(text_store(counted.sums, sizeof counted.sums, buffer_text(&sums)));
    counted.black = count.black_score;
    counted.white = count.white_score;
    buffer_free(&sums);
    notes_clear(&notes);
    return counted;
}

/* A small x or o is a dead stone. */
static Counted count(const char *plugin, const char *diagram, TengenCountInput input) {
    char plain[1024];
    uint8_t dead[TENGEN_MAX_POINTS] = {0};
    REQUIRE(text_store(plain, sizeof plain, diagram));
    int point = 0;
    for (char *at = plain; *at; at++) {
        if (is_lower(*at)) {
            dead[point] = 1;
            *at = *at == 'x' ? 'X' : 'O';
        }
        point += *at != ' ' && *at != '/';
    }
    Board board = diagram_board(plain);
    Loaded loaded = load_plugin(plugin, TENGEN_SCORER_1);
    input.dead = dead;
    Counted counted = count_with(loaded.table, &board, input);
    os_library_close(loaded.library);
    return counted;
}

#define WALLS "...X.O.../...X.O.../...X.O.../"

static void two_walls_leave_a_neutral_column(void) {
    Counted counted = count("scorer-area", WALLS WALLS WALLS, (TengenCountInput){.komi = 750});
    CHECK_TEXT(counted.sums, "Black: 9 stones + 27 points = 36\n"
                             "White: 9 stones + 27 points = 36\n"
                             "Whole board: 36 black + 36 white + 9 neutral = 81\n"
                             "White's total: 36 + 7.5 komi = 43.5");
    CHECK(counted.black == 3600 && counted.white == 4350);
    counted = count("scorer-territory", WALLS WALLS WALLS, (TengenCountInput){.komi = 650});
    CHECK(counted.black == 2700 && counted.white == 3350);
}

static const char WITH_DEAD[] = ". X O . . / o X O x x / . X O . .";
static const TengenCountInput HANDICAP_GAME = {
    .komi = 50, .compensation = 200, .black_captures = 1, .white_captures = 4};

static void area_adds_compensation_and_no_prisoners(void) {
    Counted counted = count("scorer-area", WITH_DEAD, HANDICAP_GAME);
    CHECK_TEXT(counted.sums, "Dead stones, counted as empty points: 2 black, 1 white\n"
                             "Black: 3 stones + 3 points = 6\n"
                             "White: 3 stones + 6 points = 9\n"
                             "Whole board: 6 black + 9 white + 0 neutral = 15\n"
                             "White's total: 9 + 0.5 komi + 2 for the handicap = 11.5");
    CHECK_BOARD(counted.owners, "X . . O O / X . . O O / X . . O O");
    CHECK_INT(count("scorer-area", ". . / . .", (TengenCountInput){0}).black, 0);
}

static void territory_adds_prisoners_and_no_compensation(void) {
    Counted counted = count("scorer-territory", WITH_DEAD, HANDICAP_GAME);
    CHECK_TEXT(counted.sums, "Black: 3 points + 1 prisoner + 1 dead stone = 5\n"
                             "White: 6 points + 4 prisoners + 2 dead stones = 12\n"
                             "Whole board: 3 black + 6 white + 0 neutral + 6 living stones = 15\n"
                             "White's total: 12 + 0.5 komi = 12.5");
}

static int seki_points(const char *diagram) {
    Counted territory = count("scorer-territory", diagram, (TengenCountInput){0});
    const char *line = strstr(territory.sums, "and so neutral: ");
    return line ? (int)strtol(strchr(line, ':') + 1, NULL, 10) : 0;
}

static void eyes_in_seki_are_not_territory(void) {
    const char *one_eye_each = ". X . O . O X . . /"
                               "X X X O O O X . . /"
                               "O O O X X X X . . /"
                               ". . O X . . . . . /"
                               ". . O X . . . . . /"
                               ". . O X . . . . .";
    Counted counted = count("scorer-territory", one_eye_each, (TengenCountInput){0});
    CHECK_BOARD(counted.owners, ". . . . . . . X X /"
                                ". . . . . . . X X /"
                                ". . . . . . . X X /"
                                "O O . . X X X X X /"
                                "O O . . X X X X X /"
                                "O O . . X X X X X");
    CHECK_HOLDS(counted.sums, "Surrounded in seki, and so neutral: 2 points");
    CHECK_BOARD(count("scorer-area", one_eye_each, (TengenCountInput){0}).owners,
                "X...O..XX/.......XX/.......XX/OO..XXXXX/OO..XXXXX/OO..XXXXX");
    /* With outside liberties still open, and with big eyes whose vital points are taken. */
    CHECK_INT(seki_points(". X . O . O . X . /"
                          "X X X O O O . X . /"
                          ". . O X X X X X . /"
                          "O O O X . . . . . /"
                          ". . O X . . . . . /"
                          ". . O X . . . . . /"
                          ". . O X . . . . ."),
              2);
    CHECK_INT(seki_points(". o . X . O . x . /"
                          "X X X X X O O O O /"
                          "O O O O O X X X X /"
                          ". . . . O X . . ."),
              6);
}

static void a_false_eye_does_not_lift_a_group_out_of_seki(void) {
    CHECK_INT(seki_points("X . X . X . O . O X . /"
                          "O X X X X X O O O X . /"
                          "O O O O O O X X X X . /"
                          ". . . . . O X . . . ."),
              3);
    /* A double ko. */
    CHECK_INT(seki_points(". X X . X O O . /"
                          "X X X X O O O O /"
                          "X X X O . O O O"),
              4);
}

static void unfilled_dame_are_not_seki(void) {
    /* The smallest living groups. */
    CHECK_INT(seki_points(". X . O . / X X . O O / . X . O ."), 0);
    CHECK_INT(seki_points(". X . O . / . X . O . / . X . O ."), 0);
    /* Eyes whose stones are joined only across dame. */
    CHECK_INT(seki_points(". X . O . / X . . . O / . X . O . / X X . O O"), 0);
    /* A false eye of a living group, next to a stone that is not yet connected. */
    CHECK_INT(seki_points(". X . X . X O . . O . / X X X X X . . . . O ."), 0);
    /* One eye each, with the whole board still open. */
    CHECK_INT(seki_points(". X . O . / X X . O O / . . . . . / . . . . . / . . . . ."), 0);
    /* Against a living group, a group with one eye is just one that nobody marked dead. */
    CHECK_INT(seki_points(". X . O . / X X O O O / O O O . ."), 0);
}

/* Checks each "a + b + ... = c" in the text, and returns how many there were. */
static int check_arithmetic(const char *sums) {
    int equations = 0;
    long total = 0;
    bool is_answer = false;
    for (const char *at = sums; *at; at++) {
        if (is_digit(*at)) {
            char *end = NULL;
            long number = strtol(at, &end, 10);
            at = end - 1;
            equations += is_answer && CHECK_INT(total, number);
            total += number;
        }
        is_answer = *at == '=' || (is_answer && *at != '\n');
        total = *at == '\n' ? 0 : total;
    }
    return equations;
}

static void the_sums_cover_any_board_and_favour_neither_colour(void) {
    Loaded scorers[] = {load_plugin("scorer-area", TENGEN_SCORER_1),
                        load_plugin("scorer-territory", TENGEN_SCORER_1)};
    Random dice = {11};
    for (int round = 0; round < 400; round++) {
        const TengenScorer *scorer = scorers[round % 2].table;
        int most = round < 10 ? TENGEN_MAX_SIZE : 9;
        Board board;
        board_init(&board, 1 + random_below(&dice, most), 1 + random_below(&dice, most), NULL);
        Board swapped = board;
        uint8_t dead[TENGEN_MAX_POINTS] = {0};
        int last = board_area(&board) - 1;
        int density = random_below(&dice, 100);
        for (int point = 0; point <= last; point++) {
            if (random_below(&dice, 100) < density) {
                board.stones[point] = (uint8_t)(1 + random_below(&dice, 2));
                swapped.stones[last - point] = (uint8_t)other_colour(board.stones[point]);
                dead[point] = random_below(&dice, 8) == 0;
            }
        }
        uint8_t turned[TENGEN_MAX_POINTS];
        for (int point = 0; point <= last; point++) {
            turned[last - point] = dead[point];
        }
        Counted counted = count_with(scorer, &board, (TengenCountInput){.dead = dead});
        Counted mirror = count_with(scorer, &swapped, (TengenCountInput){.dead = turned});
        CHECK_INT(check_arithmetic(counted.sums), 4);
        CHECK(counted.black == mirror.white && counted.white == mirror.black);
        for (int point = 0; point <= last; point++) {
            REQUIRE(!counted.owners[point] || !board.stones[point] || dead[point]);
        }
    }
    os_library_close(scorers[0].library);
    os_library_close(scorers[1].library);
}

TEST_MAIN(TEST(two_walls_leave_a_neutral_column), TEST(area_adds_compensation_and_no_prisoners),
          TEST(territory_adds_prisoners_and_no_compensation), TEST(eyes_in_seki_are_not_territory),
          TEST(a_false_eye_does_not_lift_a_group_out_of_seki), TEST(unfilled_dame_are_not_seki),
          TEST(the_sums_cover_any_board_and_favour_neither_colour))
