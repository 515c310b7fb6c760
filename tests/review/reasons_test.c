/* Reasons, from positions and from the ownership that a search might give them. */
#include "review/grades.h"
#include "review/reason.h"
#include "review/words.h"
#include "support/check.h"
#include "support/diagram.h"

static void check_reason(const char *diagram, const char *played, const char *better,
                         const char *reply, ReasonKind kind, int stones) {
    Board board = diagram_board(diagram);
    Reason reason;
    REQUIRE(reason_find(&(MoveChoice){.board = &board,
                                      .played = {TENGEN_BLACK, board_point(&board, played)},
                                      .better = board_point(&board, better),
                                      .reply = board_point(&board, reply)},
                        &reason));
    CHECK_INT(reason.kind, kind);
    CHECK_INT(reason.stones, stones);
}

static void reasons_are_named_only_when_they_hold(void) {
    const char *atari = "......./..OO.../.OXX.../..OO.../......./......./.......";
    check_reason(atari, "B2", "E5", "E5", REASON_LEFT_IN_ATARI, 2);
    check_reason(atari, "B2", "F2", "E5", REASON_NONE, 0); /* the better move leaves it too */
    check_reason(atari, "B2", "E5", "F2", REASON_NONE, 0); /* the reply does not take it */
    const char *prey = "......./..XX.../.XOO.../..XX.../......./......./.......";
    check_reason(prey, "B2", "E5", "E5", REASON_MISSED_CAPTURE, 2);
    const char *ladder = "......./......./...O.../..OXO../....O../......./.......";
    check_reason(ladder, "D3", "B6", "C3", REASON_RAN_INTO_LADDER, 2);
    check_reason(ladder, "B6", "D3", "D3", REASON_NONE, 0); /* it was lost anyway */
    const char *mouth = "......./......./...O.../..O.O../......./......./.......";
    check_reason(mouth, "D4", "B6", "D3", REASON_SELF_ATARI, 1);
    const char *edge = "......./......./......./......./..O..../.OX..../.......";
    check_reason(edge, "F6", "D2", "D2", REASON_ALLOWED_CHASE, 1);
    const char *hunt = "......./......./......./......./..X..../.XO..../.......";
    check_reason(hunt, "F6", "D2", "D2", REASON_MISSED_CHASE, 1);
    const char *fork = "......./..O..../.OX..../...XO../...O.../......./.......";
    check_reason(fork, "F2", "D5", "D5", REASON_ALLOWED_DOUBLE_ATARI, 0);
    const char *forked = "......./..X..../.XO..../...OX../...X.../......./.......";
    check_reason(forked, "F2", "D5", "D5", REASON_MISSED_DOUBLE_ATARI, 0);
    const char *three = "......./......./......./......./OOOOO../XXXXO../...XO..";
    check_reason(three, "F6", "B1", "B1", REASON_MISSED_LIFE, 5);
    const char *theirs = "......./......./......./......./XXXXX../OOOOX../...OX..";
    check_reason(theirs, "F6", "B1", "B1", REASON_ALLOWED_LIFE, 5);
    const char *alive = "......./......./......./......./OOOOOO./XXXXXO./.X..XO.";
    check_reason(alive, "A1", "D6", "D6", REASON_FILLED_EYE, 0);
    check_reason(alive, "C1", "D6", "D6", REASON_SETTLED_AREA, 0);
    check_reason(alive, "pass", "D6", "D6", REASON_EARLY_PASS, 0);
    const char *cut = "......./......./..OX.../..X..../......./......./.......";
    check_reason(cut, "F2", "D4", "D4", REASON_ALLOWED_CUT, 0);
}

/* In a diagram of ownership, X is Black's, O is White's, and a dot is nobody's. */
static void read_ownership(const char *diagram, int8_t *ownership) {
    Board board = diagram_board(diagram);
    for (int point = 0; point < board_area(&board); point++) {
        ownership[point] =
            (int8_t)(board.stones[point] ? (board.stones[point] == TENGEN_BLACK ? 90 : -90) : 0);
    }
}

typedef struct Case {
    const char *board;
    const char *last, *played, *better, *reply;
    const char *after_played, *after_better;
    int loss;
} Case;

/* The last two are the raw ownership, or NULL. */
static Reason reason_with_raw(Case it, const char *raw_after_played, const char *raw_after_better) {
    Board board = diagram_board(it.board);
    int8_t played[TENGEN_MAX_POINTS];
    int8_t better[TENGEN_MAX_POINTS];
    read_ownership(it.after_played, played);
    read_ownership(it.after_better, better);
    int8_t raw_played[TENGEN_MAX_POINTS];
    int8_t raw_better[TENGEN_MAX_POINTS];
    if (raw_after_played) {
        read_ownership(raw_after_played, raw_played);
        read_ownership(raw_after_better, raw_better);
    }
    Reason reason;
    REQUIRE(reason_find(&(MoveChoice){&board,
                                      board_point(&board, it.last),
                                      {TENGEN_BLACK, board_point(&board, it.played)},
                                      board_point(&board, it.better),
                                      board_point(&board, it.reply),
                                      it.loss * TENGEN_POINT,
                                      played,
                                      better,
                                      raw_after_played ? raw_played : NULL,
                                      raw_after_played ? raw_better : NULL},
                        &reason));
    return reason;
}

static Reason reason_of(Case it) { return reason_with_raw(it, NULL, NULL); }

#define EMPTY3 "........./........./........./"
#define SHUT_IN EMPTY3 "........./........./........./OOOOOOO../XXXXXXO../.....XO.."
#define DEAD EMPTY3 "........./........./........./OOOOOOO../OOOOOOO../OOOOOOO.."
#define ALIVE EMPTY3 "........./........./........./OOOOOOO../XXXXXXO../XXXXXXO.."
#define IN_DOUBT EMPTY3 "........./........./........./OOOOOOO../......O../......O.."
#define BULKY_FIVE EMPTY3 "........./........./OOOO...../XXXOO..../..XXO..../...XO...."
#define FIVE_DEAD EMPTY3 "........./........./OOOO...../OOOOO..../OOOOO..../OOOOO...."
#define FIVE_ALIVE EMPTY3 "........./........./OOOO...../XXXOO..../XXXXO..../XXXXO...."

static void a_group_that_dies_is_told_with_its_eyes(void) {
    Reason reason =
        reason_of((Case){BULKY_FIVE, "E1", "H8", "B1", "B1", FIVE_DEAD, FIVE_ALIVE, 20});
    CHECK_INT(reason.kind, REASON_GROUP_DIES);
    CHECK_INT(reason.stones, 6);
    CHECK_INT(reason.eyes, 1);
    CHECK_INT(reason.zone, ZONE_LOWER_LEFT);
    CHECK(reason.is_tenuki && reason.is_pressed);
    CHECK(reason.marked[6 * 9] && !reason.marked[5 * 9]);
}

static void check_told(const Board *board, const Mistake *mistake, const char *expected) {
    Review review = {.moments = &(Moment){.move.colour = TENGEN_BLACK}};
    Describer describer = {.width = board->width, .height = board->height};
    Buffer text = {0};
    review_add_reason(&(ReviewVoice){.review = &review, .describer = &describer}, &text, mistake);
    CHECK_TEXT(buffer_text(&text), expected);
    buffer_free(&text);
}

static void check_death_told(const char *third_move, const char *expected) {
    Board board = diagram_board(BULKY_FIVE);
    Mistake mistake = {
        .answer = {3,
                   {board_point(&board, "B1"), board_point(&board, "B2"),
                    board_point(&board, third_move)}},
        .reason = reason_of((Case){BULKY_FIVE, "E1", "F3", "B1", "B1", FIVE_DEAD, FIVE_ALIVE, 20})};
    check_told(&board, &mistake, expected);
}

#define DEATH "This leaves 6 black stones in the lower left with one eye: White kills at B1."

static void a_sequence_is_told_only_if_it_stays_with_the_stones(void) {
    check_death_told("A1", DEATH " The sequence is White B1, Black B2, White A1.");
    check_death_told("H8", DEATH);
}

static void a_group_in_doubt_is_weak_and_one_that_was_lost_anyway_is_no_reason(void) {
    Reason reason = reason_of((Case){SHUT_IN, "G1", "F4", "C1", "H8", IN_DOUBT, ALIVE, 10});
    CHECK_INT(reason.kind, REASON_GROUP_WEAK);
    CHECK(!reason.is_tenuki && !reason.is_pressed);
    CHECK_INT(reason_of((Case){SHUT_IN, "G1", "H8", "C1", "C1", DEAD, DEAD, 10}).kind, REASON_NONE);
}

static void a_chain_is_at_stake_as_a_whole(void) {
    const char *refilled = EMPTY3 "........./........./OOOO...../XOOOO..../OOOOO..../OOOOO....";
    Reason reason = reason_of((Case){BULKY_FIVE, "E1", "H8", "B1", "B1", refilled, FIVE_ALIVE, 20});
    CHECK_INT(reason.kind, REASON_GROUP_DIES);
    CHECK_INT(reason.stones, 6);
}

static void the_other_sides_group_is_a_missed_kill(void) {
    Reason reason = reason_of(
        (Case){EMPTY3 "........./........./XXXX...../OOOXX..../..OOX..../...OX....", "E1", "H8",
               "B1", "B1", EMPTY3 "........./........./XXXX...../OOOXX..../OOOOX..../OOOOX....",
               EMPTY3 "........./........./XXXX...../XXXXX..../XXXXX..../XXXXX....", 20});
    CHECK_INT(reason.kind, REASON_MISSED_KILL);
    CHECK_INT(reason.stones, 6);
}

static void stones_that_a_cut_parts_from_their_friends_are_cut_off(void) {
    Reason reason = reason_of(
        (Case){EMPTY3 "...O...../..XXO..../....XX.../....XX.../........./.........", "E5", "J9",
               "D4", "D4", EMPTY3 "...O...../..OOO..../...OXX.../....XX.../........./.........",
               EMPTY3 "...O...../..XXO..../...XXX.../....XX.../........./.........", 6});
    CHECK_INT(reason.kind, REASON_STONES_CUT_OFF);
    CHECK_INT(reason.stones, 2);
}

#define TWO_AREAS "..XO...../..X....../........./" EMPTY3 "........./........./........."
#define TOOK_TOP "XXXO...../XXXX...../........./" EMPTY3 "......OOO/......OOO/........."
#define TOOK_FOOT "XXXO...../XXX....../........./" EMPTY3 "......XXX/......XXX/........."

static void points_are_told_where_they_went(void) {
    Reason reason = reason_of((Case){TWO_AREAS, "D9", "D8", "H2", "H2", TOOK_TOP, TOOK_FOOT, 10});
    CHECK_INT(reason.kind, REASON_NEEDLESS_ANSWER);
    CHECK(reason.points_lost == 11 && reason.points_gained == 1 && reason.zone == ZONE_LOWER_RIGHT);
    CHECK_INT(reason_of((Case){TWO_AREAS, "A1", "D8", "H2", "H2", TOOK_TOP, TOOK_FOOT, 10}).kind,
              REASON_SMALL_MOVE);
    CHECK_INT(reason_of((Case){TWO_AREAS, "A1", "G3", "H2", "H2", TOOK_TOP, TOOK_FOOT, 10}).kind,
              REASON_LOST_POINTS);
    /* Eleven points do not explain forty. */
    CHECK_INT(reason_of((Case){TWO_AREAS, "A1", "D8", "H2", "H2", TOOK_TOP, TOOK_FOOT, 40}).kind,
              REASON_NONE);
}

static void points_are_told_by_their_middle_though_they_lie_across_zones(void) {
    const char *theirs =
        "..XO...../..X....../........./........./........./....OOO../....OOO../....OOO../.........";
    const char *ours =
        "..XO...../..X....../........./........./........./....XXX../....XXX../....XXX../.........";
    Board board = diagram_board(TWO_AREAS);
    Mistake mistake = {.reason =
                           reason_of((Case){TWO_AREAS, "A1", "H5", "F3", "F2", theirs, ours, 20})};
    check_told(&board, &mistake,
               "This gives up about 16 points around F3, on the lower side: White plays F2.");
}

static void points_are_told_only_if_the_search_and_the_raw_network_see_them_go(void) {
    Case it = {TWO_AREAS, "A1", "G3", "H2", "H2", TOOK_TOP, TOOK_FOOT, 10};
    CHECK_INT(reason_with_raw(it, TOOK_TOP, TOOK_FOOT).kind, REASON_LOST_POINTS);
    CHECK_INT(reason_with_raw(it, TOOK_FOOT, TOOK_FOOT).kind, REASON_NONE);
    it.after_played = TOOK_FOOT;
    CHECK_INT(reason_with_raw(it, TOOK_TOP, TOOK_FOOT).kind, REASON_NONE);
}

static void a_move_elsewhere_saves_no_stones_and_no_points(void) {
    Case dies = {BULKY_FIVE, "E1", "H8", "J9", "J8", FIVE_DEAD, FIVE_ALIVE, 20};
    CHECK_INT(reason_of(dies).kind, REASON_NONE);
    dies.played = "A1"; /* here the move itself does the harm */
    CHECK_INT(reason_of(dies).kind, REASON_GROUP_DIES);
}

static void a_death_needs_only_the_search_and_a_weakness_the_raw_network_too(void) {
    Case dies = {BULKY_FIVE, "E1", "H8", "B1", "B1", FIVE_DEAD, FIVE_ALIVE, 16};
    CHECK_INT(reason_with_raw(dies, FIVE_ALIVE, FIVE_ALIVE).kind, REASON_GROUP_DIES);
    Case weak = {SHUT_IN, "G1", "F4", "C1", "H8", IN_DOUBT, ALIVE, 10};
    CHECK_INT(reason_with_raw(weak, IN_DOUBT, ALIVE).kind, REASON_GROUP_WEAK);
    CHECK_INT(reason_with_raw(weak, ALIVE, ALIVE).kind, REASON_NONE);
}

static void tactics_that_the_search_ignores_are_not_told(void) {
    const char *atari = "......./..OO.../.OXX.../..OO.../......./......./.......";
    const char *lost = "......./..OO.../.OOO.../..OO.../......./......./.......";
    CHECK_INT(reason_of((Case){atari, "D4", "B2", "E5", "E5", lost, atari, 4}).kind,
              REASON_LEFT_IN_ATARI);
    CHECK_INT(reason_of((Case){atari, "D4", "B2", "E5", "E5", lost, lost, 4}).kind, REASON_NONE);
}

static void ranks_are_read_as_servers_write_them(void) {
    const char *const ranks[] = {"5k",   " 12 Kyu?", "1d", "9p", "3段",
                                 "18급", "2-dan",    "",   "k",  "1900"};
    const int kyu[] = {5, 12, 0, -8, -2, 18, -1, KYU_UNKNOWN, KYU_UNKNOWN, KYU_UNKNOWN};
    for (int i = 0; i < COUNT_OF(ranks); i++) {
        CHECK_INT(parse_kyu(ranks[i]), kyu[i]);
    }
}

TEST_MAIN(TEST(reasons_are_named_only_when_they_hold),
          TEST(a_group_that_dies_is_told_with_its_eyes),
          TEST(a_sequence_is_told_only_if_it_stays_with_the_stones),
          TEST(a_group_in_doubt_is_weak_and_one_that_was_lost_anyway_is_no_reason),
          TEST(a_chain_is_at_stake_as_a_whole), TEST(the_other_sides_group_is_a_missed_kill),
          TEST(stones_that_a_cut_parts_from_their_friends_are_cut_off),
          TEST(points_are_told_where_they_went),
          TEST(points_are_told_by_their_middle_though_they_lie_across_zones),
          TEST(points_are_told_only_if_the_search_and_the_raw_network_see_them_go),
          TEST(a_move_elsewhere_saves_no_stones_and_no_points),
          TEST(a_death_needs_only_the_search_and_a_weakness_the_raw_network_too),
          TEST(tactics_that_the_search_ignores_are_not_told),
          TEST(ranks_are_read_as_servers_write_them))
