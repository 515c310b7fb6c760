#include "table.h"

static const char KO[] = ". X O . / X O . O / . X O . / . . . .";

static void captures_come_before_the_stones_own_liberties(void) {
    Table table = table_open("rules-superko", ". O X / O X . / X . .");
    TengenVerdict verdict = table_play(&table, "B A3");
    CHECK_INT(verdict.refusal, TENGEN_LEGAL);
    CHECK_INT(verdict.captured, 2);
    CHECK_BOARD(table_stones(&table), "X . X / . X . / X . .");
    table.rules->undo(table.state);
    CHECK_BOARD(table_stones(&table), ". O X / O X . / X . .");
    table_close(&table);
}

static void a_refused_move_can_still_be_replayed(void) {
    Table table = table_open("rules-superko", ". X O / O O . / . . .");
    CHECK_INT(table_judge(&table, "B C3").refusal, TENGEN_REFUSED_TAKEN);
    CHECK_INT(table_judge(&table, "B pass").refusal, TENGEN_LEGAL);
    TengenVerdict verdict = table_play(&table, "B A3");
    CHECK_INT(verdict.refusal, TENGEN_REFUSED_SUICIDE);
    CHECK_INT(verdict.lost, 2);
    CHECK_INT(table_play(&table, "B C3").refusal, TENGEN_REFUSED_TAKEN);
    CHECK_BOARD(table_stones(&table), ". . X / O O . / . . .");
    table_close(&table);
}

static void a_ko_waits_for_a_threat_and_its_answer(void) {
    const char *plugins[] = {"rules-superko", "rules-aga", "rules-new-zealand", "rules-simple-ko"};
    for (int i = 0; i < COUNT_OF(plugins); i++) {
        Table table = table_open(plugins[i], KO);
        bool simple = table.rules->info->traits & TENGEN_TRAIT_SIMPLE_KO;
        CHECK_INT(table_play(&table, "B C3").captured, 1);
        CHECK(table.rules->set_up(table.state, table_stones(&table), TENGEN_WHITE));
        TengenVerdict verdict = table_judge(&table, "W B3");
        CHECK_INT(verdict.refusal, simple ? TENGEN_REFUSED_KO : TENGEN_REFUSED_SUPERKO);
        CHECK_INT(verdict.repeated_step, 1);
        table_play(&table, "W D1");
        table_play(&table, "B A1");
        CHECK_INT(table_judge(&table, "W B3").refusal, TENGEN_LEGAL);
        table_close(&table);
    }
}

static void only_simple_ko_lets_a_triple_ko_go_round(void) {
    const char *plugins[] = {"rules-superko", "rules-aga", "rules-simple-ko"};
    const char *cycle[] = {"B C8", "W B5", "B C2", "W B8", "B C5"};
    for (int i = 0; i < COUNT_OF(plugins); i++) {
        Table table = table_open(plugins[i], ". X O . / X O . O / . X O . /"
                                             ". X O . / X . X O / . X O . /"
                                             ". X O . / X O . O / . X O .");
        for (int move = 0; move < COUNT_OF(cycle); move++) {
            CHECK_INT(table_play(&table, cycle[move]).refusal, TENGEN_LEGAL);
        }
        TengenVerdict verdict = table_judge(&table, "W B2");
        CHECK_INT(verdict.refusal, i < 2 ? TENGEN_REFUSED_SUPERKO : TENGEN_LEGAL);
        CHECK_INT(verdict.repeated_step, i < 2 ? 1 : 0);
        table_close(&table);
    }
}

/* Black gives two stones and takes one back: the same stones, with the other side to move. */
static void situational_superko_minds_whose_turn_it_is(void) {
    const char *plugins[] = {"rules-superko", "rules-aga"};
    for (int i = 0; i < COUNT_OF(plugins); i++) {
        Table table = table_open(plugins[i], ". X . X / O O X . / . . . .");
        CHECK_INT(table_play(&table, "B A3").captured, 0);
        CHECK_INT(table_play(&table, "W C3").captured, 2);
        TengenVerdict verdict = table_play(&table, "B B3");
        CHECK_BOARD(table_stones(&table), ". X . X / O O X . / . . . .");
        CHECK_INT(verdict.refusal, i == 0 ? TENGEN_REFUSED_SUPERKO : TENGEN_LEGAL);
        table_close(&table);
    }
}

static void new_zealand_allows_suicide_that_changes_the_board(void) {
    Table table = table_open("rules-new-zealand", ". X O / O O . / . . .");
    TengenVerdict verdict = table_play(&table, "B A3");
    CHECK_INT(verdict.refusal, TENGEN_LEGAL);
    CHECK_INT(verdict.lost, 2);
    table_play(&table, "W B3");
    verdict = table_judge(&table, "B A3");
    CHECK_INT(verdict.refusal, TENGEN_REFUSED_OTHER);
    CHECK_HOLDS(verdict.explanation, "lone stone");
    table_close(&table);
}

static void the_first_capture_wins_capture_go(void) {
    Table table = table_open("rules-capture", KO);
    table_play(&table, "W D1");
    table_judge(&table, "B C3");
    CHECK_INT(table.rules->winner(table.state), TENGEN_EMPTY);
    table_play(&table, "B C3");
    table_play(&table, "W B3");
    CHECK_INT(table.rules->winner(table.state), TENGEN_BLACK);
    table.rules->undo(table.state);
    table.rules->undo(table.state);
    CHECK_INT(table.rules->winner(table.state), TENGEN_EMPTY);
    table_close(&table);
}

static void sizes_run_from_1_to_52(void) {
    Table table = table_open_empty("rules-superko", 1, 1);
    CHECK_INT(table_judge(&table, "B A1").refusal, TENGEN_REFUSED_SUICIDE);
    table.rules->undo(table.state);
    CHECK(!table.rules->create(0, 9) && !table.rules->create(9, 53));
    table_close(&table);
    table = table_open_empty("rules-superko", 52, 52);
    table_play(&table, "W BB1");
    CHECK_INT(table_stones(&table)[52 * 52 - 1], TENGEN_WHITE);
    table.rules->undo(table.state);
    CHECK_INT(table_stones(&table)[52 * 52 - 1], TENGEN_EMPTY);
    table_close(&table);
}

TEST_MAIN(TEST(captures_come_before_the_stones_own_liberties),
          TEST(a_refused_move_can_still_be_replayed), TEST(a_ko_waits_for_a_threat_and_its_answer),
          TEST(only_simple_ko_lets_a_triple_ko_go_round),
          TEST(situational_superko_minds_whose_turn_it_is),
          TEST(new_zealand_allows_suicide_that_changes_the_board),
          TEST(the_first_capture_wins_capture_go), TEST(sizes_run_from_1_to_52))
