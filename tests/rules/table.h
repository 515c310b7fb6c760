/* A rules plugin with a board on it. */
#ifndef RULES_TABLE_H
#define RULES_TABLE_H

#include "support/check.h"
#include "support/diagram.h"
#include "support/load.h"
#include "tengen/rules.h"

typedef struct Table {
    Loaded loaded;
    const TengenRules *rules;
    TengenRulesState *state;
    Board shape;
} Table;

static inline Table table_open_empty(const char *plugin, int width, int height) {
    Table table = {.loaded = load_plugin(plugin, TENGEN_RULES_1)};
    table.rules = table.loaded.table;
    board_init(&table.shape, width, height, NULL);
    table.state = table.rules->create(width, height);
    REQUIRE(table.state);
    return table;
}

/* The diagram is step 1, with Black to move. */
static inline Table table_open(const char *plugin, const char *diagram) {
    Board board = diagram_board(diagram);
    Table table = table_open_empty(plugin, board.width, board.height);
    REQUIRE(table.rules->set_up(table.state, board.stones, TENGEN_BLACK));
    return table;
}

static inline void table_close(Table *table) {
    table->rules->destroy(table->state);
    os_library_close(table->loaded.library);
}

static inline const uint8_t *table_stones(const Table *table) {
    return table->rules->stones(table->state);
}

/* From text such as "B C3" or "W pass". */
static inline TengenMove table_move(const Table *table, const char *text) {
    return (TengenMove){text[0] == 'B' ? TENGEN_BLACK : TENGEN_WHITE,
                        board_point(&table->shape, text + 2)};
}

static inline TengenVerdict table_judge(Table *table, const char *move) {
    TengenVerdict verdict = {.size = sizeof verdict};
    table->rules->judge(table->state, table_move(table, move), &verdict);
    return verdict;
}

static inline TengenVerdict table_play(Table *table, const char *move) {
    TengenVerdict verdict = {.size = sizeof verdict};
    REQUIRE(table->rules->play(table->state, table_move(table, move), &verdict));
    return verdict;
}

#endif
