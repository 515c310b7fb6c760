#include "kit/prompt.h"
#include "kit/prompt_board.h"
#include "support/check.h"
#include "support/diagram.h"

#define CHECK_LACKS(text, part) CHECK(!strstr(text, part))

/* White is to move, and every empty point is legal. */
typedef struct Scene {
    Board board;
    uint8_t legal[TENGEN_MAX_POINTS];
    TengenMove moves[64];
    TengenPosition position;
    Events events;
    char text[8192];
} Scene;

static void set_scene(Scene *scene, const char *diagram) {
    scene->board = diagram_board(diagram);
    scene->position = (TengenPosition){.size = sizeof(TengenPosition),
                                       .width = scene->board.width,
                                       .height = scene->board.height,
                                       .komi = 650,
                                       .to_move = TENGEN_WHITE,
                                       .moves = scene->moves,
                                       .stones = scene->board.stones,
                                       .legal = scene->legal};
    scene->events = (Events){0};
    memset(scene->moves, 0, sizeof scene->moves);
    for (int point = 0; point < board_area(&scene->board); point++) {
        scene->legal[point] = !scene->board.stones[point];
    }
}

static void put(Scene *scene, int colour, const char *vertex) {
    int point = board_point(&scene->board, vertex);
    scene->moves[scene->position.move_count++] = (TengenMove){colour, point};
    if (point != TENGEN_PASS) {
        scene->board.stones[point] = (uint8_t)colour;
        scene->legal[point] = 0;
    }
}

/* The events go through a memo, as they do between turns. */
static const char *question(Scene *scene) {
    Buffer out = {0};
    events_write(&out, &scene->events);
    events_read(&scene->events, buffer_text(&out));
    buffer_clear(&out);
    CHECK(events_begin_turn(&scene->events, &scene->position));
    prompt_add_question(&out, &scene->position, &scene->events, "");
    CHECK(text_store(scene->text, sizeof scene->text, buffer_text(&out)));
    buffer_free(&out);
    return scene->text;
}

static const char LADDER[] = "......./..X..../.XOX.../.X...../......./......./.......";
static const char EMPTY[] = "......./......./......./......./......./......./.......";

static void every_stone_stands_under_the_last_digit_of_its_column(void) {
    Board board;
    for (int point = 0; point < 19 * 19; point++) {
        Buffer out = {0};
        board_init(&board, 19, 19, NULL);
        board.stones[point] = TENGEN_BLACK;
        prompt_add_board(&out, &board);
        size_t line_length = strcspn(out.bytes, "\n") + 1;
        size_t offset = strcspn(out.bytes, "X");
        const char *row = out.bytes + offset - offset % line_length;
        const char *column = out.bytes + offset % line_length - 1;
        const char read[] = {row[0], row[1], ',', column[0], column[1], '\0'};
        CHECK_TEXT(read, prompt_point(19, point).text);
        CHECK_INT(out.length, 20 * line_length);
        buffer_clear(&out);
        prompt_add_answer(&out, 19, point);
        CHECK_INT(prompt_read_answer(out.bytes, 19, 19).point, point);
        buffer_free(&out);
    }
    CHECK_TEXT(prompt_point(19, 3 * 19 + 15).text, "03,15");
}

static void answers_are_read_leniently_and_never_guessed(void) {
    static const char *const same[] = {"MOVE 03,15",
                                       "3,15",
                                       "**Move:** (3, 15).",
                                       "move 3-15",
                                       "{\"move\": {\"row\": 3, \"col\": 15}}",
                                       "MOVE 01,01\nNo, better:\nMOVE 03,15\n04,04",
                                       "<think>MOVE 01,01</think>MOVE 03,15",
                                       "MOVE 03,15\nPLAN then move 04,04"};
    for (int i = 0; i < COUNT_OF(same); i++) {
        CHECK_INT(prompt_read_answer(same[i], 19, 19).point, 3 * 19 + 15);
    }
    static const char *const unreadable[] = {"",         "D4",
                                             "MOVE 03",  "Move 12: 03,15",
                                             "passable", "<think>MOVE 01,01",
                                             "\xff\xfe", "03,15 looks bad",
                                             "MOVE\n3",  "I will not pass"};
    for (int i = 0; i < COUNT_OF(unreadable); i++) {
        CHECK_INT(prompt_read_answer(unreadable[i], 19, 19).reading, PROMPT_UNREADABLE);
    }
    CHECK_INT(prompt_read_answer("Pass.", 9, 9).point, TENGEN_PASS);
    CHECK_INT(prompt_read_answer("MOVE 03,09", 9, 19).reading, PROMPT_OFF_BOARD);
    CHECK_INT(prompt_read_answer("MOVE -1,03", 9, 9).reading, PROMPT_OFF_BOARD);
    CHECK_INT(prompt_read_answer("MOVE 4294967297,1", 9, 9).reading, PROMPT_OFF_BOARD);
    CHECK_TEXT(prompt_read_answer("MOVE 3,3 Plan: live %1\r\nbye", 9, 9).plan, "live %1");
}

static void facts_tell_of_ataris_and_ladders(void) {
    Scene scene;
    set_scene(&scene, LADDER);
    CHECK_HOLDS(question(&scene), "You have 1 stone in atari at 02,02. Running at 03,02 fails.");
    CHECK_LACKS(scene.text, "Nothing is in atari");
    put(&scene, TENGEN_WHITE, "F2");
    CHECK_HOLDS(question(&scene), "last liberty at 03,02. There is a way out.");
    scene.position.to_move = TENGEN_BLACK;
    CHECK_HOLDS(question(&scene), "You can capture 1 stone at 02,02 by playing 03,02.");
    scene.legal[board_point(&scene.board, "C4")] = 0;
    CHECK_HOLDS(question(&scene), "in atari at 02,02, but 03,02 is barred for now.");
    CHECK_HOLDS(scene.text, "barred by ko or as suicide: 03,02\n");
    set_scene(&scene, "......./..X..../.XO..../.X...../......./......./.......");
    CHECK_HOLDS(question(&scene), "threatens a ladder at 02,03 against your 1 stone at 02,02.");
    CHECK_HOLDS(scene.text, "Nothing is in atari");
    scene.position.to_move = TENGEN_BLACK;
    CHECK_HOLDS(question(&scene), "A ladder that starts at 02,03 captures 1 stone at 02,02.");
}

static void facts_tell_of_eyes_and_neutral_points(void) {
    Scene scene;
    set_scene(&scene, ". O O X X X X / O O . X . . . / . O O X X X X / O X X X . X . /"
                      "O O O O X X X / . . . O X . . / . . . O X . .");
    CHECK_HOLDS(question(&scene), "Your eyes, not to be filled: 00,00\n");
    CHECK_HOLDS(scene.text, "Your false eyes: 02,00\n");
    CHECK_HOLDS(scene.text, "The opponent's eyes: 03,04 03,06\n");
    CHECK_HOLDS(scene.text, "The opponent's eye space of 3 points has its vital point at 01,05.");
    CHECK_HOLDS(scene.text, "Neutral points, between the two sides: 01,02\n");
    CHECK_LACKS(scene.text, "eye space of 4");
    CHECK_LACKS(scene.text, "eye space of 6");
    set_scene(&scene, ". O O X . / O O . X . / X X X X . / . . . . . / . . . . .");
    CHECK_LACKS(question(&scene), "Neutral points");
}

static void the_rules_are_an_event_that_is_renewed_when_they_change(void) {
    Scene scene;
    set_scene(&scene, EMPTY);
    CHECK_HOLDS(question(&scene), "- Move 0: Agreed: Stones and territory count. White gets 6.5");
    put(&scene, TENGEN_BLACK, "pass");
    put(&scene, TENGEN_WHITE, "pass");
    scene.position.komi = 50;
    scene.position.traits = TENGEN_TRAIT_TERRITORY | TENGEN_TRAIT_SIMPLE_KO;
    CHECK_HOLDS(question(&scene),
                "- Move 2: Agreed: Territory and prisoners count. White gets 0.5");
    CHECK_HOLDS(scene.text, "- Move 2, until move 22: Both sides passed, but play was resumed.");
    CHECK_LACKS(scene.text, "6.5");
}

static void a_plan_holds_until_it_expires_or_its_stone_is_lost(void) {
    Scene scene;
    set_scene(&scene, EMPTY);
    events_note_move(&scene.events, &scene.position, board_point(&scene.board, "C3"), "go left");
    put(&scene, TENGEN_WHITE, "C3");
    scene.position.move_count = 10;
    CHECK_HOLDS(question(&scene),
                "Move 1, until move 11: You played 04,02 with this plan: go left");
    scene.board.stones[board_point(&scene.board, "C3")] = TENGEN_EMPTY;
    CHECK_LACKS(question(&scene), "go left");
    put(&scene, TENGEN_WHITE, "C3");
    CHECK_LACKS(question(&scene), "go left");
    CHECK_INT(scene.events.count, 1);
}

static void mistakes_chases_and_losses_are_shown_only_where_they_bear(void) {
    Scene scene;
    set_scene(&scene, LADDER);
    events_note_mistake(&scene.events, &scene.position, board_point(&scene.board, "C4"));
    put(&scene, TENGEN_BLACK, "G7");
    CHECK_HOLDS(question(&scene), "until move 21: You wanted 03,02, a mistake: it runs into a");
    put(&scene, TENGEN_WHITE, "F2");
    CHECK_LACKS(question(&scene), "mistake");

    set_scene(&scene, "......./..O..../.OX..../.O...../......./......./.......");
    events_note_move(&scene.events, &scene.position, board_point(&scene.board, "D5"), "");
    put(&scene, TENGEN_WHITE, "D5");
    put(&scene, TENGEN_BLACK, "C4");
    CHECK_HOLDS(question(&scene), "You are chasing the chain at 02,02 in a ladder.");
    scene.position.black_captures = 3;
    put(&scene, TENGEN_BLACK, "D4");
    CHECK_HOLDS(question(&scene), "The opponent played 03,03 and captured 3 of your stones.");
    CHECK_LACKS(scene.text, "chasing");
    put(&scene, TENGEN_BLACK, "G1");
    CHECK_LACKS(question(&scene), "of your stones");
}

static void a_memo_always_fits_and_a_damaged_one_does_no_harm(void) {
    Scene scene;
    set_scene(&scene, EMPTY);
    Buffer memo = {0};
    buffer_add_text(&memo, "rules 0 0 -3 old\nplan x\n\nchase 0 9 2703 \nplan 0 9 9999 far\n");
    for (int i = 0; i < 40; i++) {
        buffer_add_text(&memo, "mistake 0 999999 ");
        buffer_add_text(&memo, integer_text(2600 + i).text);
        for (int k = 0; k < 100 + i; k++) {
            buffer_add_text(&memo, " é");
        }
        buffer_add_char(&memo, '\n');
    }
    events_read(&scene.events, memo.bytes);
    CHECK_INT(scene.events.count, MOST_EVENTS);
    CHECK_HOLDS(question(&scene), "6.5 points more. No earlier position may return. Suicide is not "
                                  "allowed.\nWhat do you play");
    buffer_clear(&memo);
    events_write(&memo, &scene.events);
    CHECK(memo.length < TENGEN_MEMO_CAPACITY);
    CHECK_INT(utf8_valid_length(memo.bytes, memo.length), memo.length);
    buffer_free(&memo);
}

TEST_MAIN(TEST(every_stone_stands_under_the_last_digit_of_its_column),
          TEST(answers_are_read_leniently_and_never_guessed),
          TEST(facts_tell_of_ataris_and_ladders), TEST(facts_tell_of_eyes_and_neutral_points),
          TEST(the_rules_are_an_event_that_is_renewed_when_they_change),
          TEST(a_plan_holds_until_it_expires_or_its_stone_is_lost),
          TEST(mistakes_chases_and_losses_are_shown_only_where_they_bear),
          TEST(a_memo_always_fits_and_a_damaged_one_does_no_harm))
