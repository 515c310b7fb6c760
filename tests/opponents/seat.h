/* The opponent that SEAT_OPPONENT names, at a board, with a rules plugin as the referee. */
#ifndef OPPONENTS_SEAT_H
#define OPPONENTS_SEAT_H

#include "rules/table.h"
#include "tengen/opponent.h"

#include <stdlib.h>

enum { LONGEST_GAME = 1000 };

/* Tests change `position` and `search` as they like. */
typedef struct Seat {
    Table table;
    Loaded loaded;
    const TengenOpponent *opponent;
    TengenOpponentState *state;
    TengenPosition position;
    TengenSearch search;
    TengenMove moves[LONGEST_GAME];
    uint8_t start[TENGEN_MAX_POINTS];
    uint8_t legal[TENGEN_MAX_POINTS];
} Seat;

static inline void seat_refresh(Seat *seat) {
    seat->position.stones = table_stones(&seat->table);
    for (int point = 0; point < board_area(&seat->table.shape); point++) {
        TengenVerdict verdict = {.size = sizeof verdict};
        seat->table.rules->judge(seat->table.state, (TengenMove){seat->position.to_move, point},
                                 &verdict);
        seat->legal[point] = verdict.refusal == TENGEN_LEGAL;
    }
}

/* With half a point of komi, one thread and a fixed seed. */
static inline Seat *seat_at(const char *rules, const Board *board, int to_move, const char *level) {
    Seat *seat = calloc(1, sizeof *seat);
    REQUIRE(seat);
    seat->table = table_open_empty(rules, board->width, board->height);
    REQUIRE(seat->table.rules->set_up(seat->table.state, board->stones, to_move));
    memcpy(seat->start, board->stones, (size_t)board_area(board));
    seat->loaded = load_plugin(SEAT_OPPONENT, TENGEN_OPPONENT_1);
    seat->opponent = seat->loaded.table;
    TengenOpponentSetup setup = {.size = sizeof setup,
                                 .library_folder = TEST_BUILD_FOLDER "/lib/tengen/plugins"};
    seat->state = seat->opponent->create(&setup, NULL);
    REQUIRE(seat->state);
    seat->position = (TengenPosition){.size = sizeof(TengenPosition),
                                      .traits = seat->table.rules->info->traits,
                                      .width = board->width,
                                      .height = board->height,
                                      .komi = 50,
                                      .to_move = to_move,
                                      .moves = seat->moves,
                                      .start = seat->start,
                                      .legal = seat->legal};
    seat->search =
        (TengenSearch){.size = sizeof(TengenSearch), .threads = 1, .seed = 1, .level = level};
    seat_refresh(seat);
    return seat;
}

static inline Seat *seat_open(const char *diagram, int to_move, const char *level) {
    Board board = diagram_board(diagram);
    return seat_at("rules-superko", &board, to_move, level);
}

static inline Seat *seat_open_empty(const char *rules, int width, int height, const char *level) {
    Board board;
    board_init(&board, width, height, NULL);
    return seat_at(rules, &board, TENGEN_BLACK, level);
}

static inline void seat_close(Seat *seat) {
    seat->opponent->destroy(seat->state);
    os_library_close(seat->loaded.library);
    table_close(&seat->table);
    free(seat);
}

static inline int seat_point(const Seat *seat, const char *vertex) {
    return board_point(&seat->table.shape, vertex);
}

/* Ends the test if the rules refuse it. */
static inline void seat_play(Seat *seat, int point) {
    TengenPosition *position = &seat->position;
    TengenMove move = {position->to_move, point};
    TengenVerdict verdict = {.size = sizeof verdict};
    REQUIRE(point >= TENGEN_PASS && position->move_count < LONGEST_GAME);
    REQUIRE(seat->table.rules->play(seat->table.state, move, &verdict));
    REQUIRE(verdict.refusal == TENGEN_LEGAL);
    *(move.colour == TENGEN_BLACK ? &position->black_captures : &position->white_captures) +=
        verdict.captured;
    seat->moves[position->move_count++] = move;
    position->passes = point == TENGEN_PASS ? position->passes + 1 : 0;
    position->to_move = other_colour(move.colour);
    seat_refresh(seat);
}

static inline TengenAnswer seat_ask(Seat *seat) {
    TengenAnswer answer = {.size = sizeof answer};
    REQUIRE(seat->opponent->choose(seat->state, &seat->position, &seat->search, &answer, NULL));
    return answer;
}

/* It plays both sides, until two passes or an outright win. */
static inline void seat_play_out(Seat *seat) {
    while (seat->position.passes < 2 && !seat->table.rules->winner(seat->table.state)) {
        seat_play(seat, seat_ask(seat).point);
    }
}

#endif
