/* The rules interface for every rule set that its traits describe in full. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "kit/report.h"
#include "kit/text.h"
#include "tengen/rules.h"

TengenRulesState *referee_create(const TengenRulesInfo *info, int32_t width, int32_t height);
void referee_destroy(TengenRulesState *state);
void referee_judge(TengenRulesState *state, TengenMove move, TengenVerdict *verdict);
TengenOk referee_play(TengenRulesState *state, TengenMove move, TengenVerdict *verdict);
TengenOk referee_set_up(TengenRulesState *state, const uint8_t *stones, int32_t to_move);
void referee_undo(TengenRulesState *state);
const uint8_t *referee_stones(const TengenRulesState *state);
int32_t referee_winner(const TengenRulesState *state);

/* Defines the entry of a plugin that offers one interface. */
#define ONE_TABLE_PLUGIN(interface_id, table, plugin_id, title, summary)                           \
    static const void *interface_table(const char *id) {                                           \
        return text_equal(id, interface_id) ? &(table) : NULL;                                     \
    }                                                                                              \
    const TengenPlugin *tengen_plugin_entry(void) {                                                \
        static const TengenPlugin plugin = {.size = sizeof plugin,                                 \
                                            .abi_revision = TENGEN_ABI_REVISION,                   \
                                            .id = (plugin_id),                                     \
                                            .name = (title),                                       \
                                            .version = TENGEN_VERSION,                             \
                                            .description = (summary),                              \
                                            .interface_table = interface_table};                   \
        return &plugin;                                                                            \
    }

/* Defines a whole rules plugin from its TengenRulesInfo. */
#define RULES_PLUGIN(rules_info, plugin_id, title, summary)                                        \
    static TengenRulesState *create(int32_t width, int32_t height) {                               \
        return referee_create(&(rules_info), width, height);                                       \
    }                                                                                              \
    static const TengenRules RULES = {.info = &(rules_info),                                       \
                                      .create = create,                                            \
                                      .destroy = referee_destroy,                                  \
                                      .judge = referee_judge,                                      \
                                      .play = referee_play,                                        \
                                      .set_up = referee_set_up,                                    \
                                      .undo = referee_undo,                                        \
                                      .stones = referee_stones,                                    \
                                      .winner = referee_winner};                                   \
    ONE_TABLE_PLUGIN(TENGEN_RULES_1, RULES, plugin_id, title, summary)

#endif
