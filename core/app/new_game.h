/* New games, and the choices that they are made from. */
#ifndef APP_NEW_GAME_H
#define APP_NEW_GAME_H

#include "app/app_state.h"

/* These report why not. */
bool new_game_check_komi(int32_t komi, const TengenReporter *reporter);
bool new_game_check(const TengenApp *app, const TengenNewGame *choices,
                    const TengenReporter *reporter);

/* The game for choices that have been checked. NULL after a report. */
Game *new_game_make(TengenApp *app, const TengenNewGame *choices);

/* Opens it, has it saved, and tells of it. */
void new_game_open(TengenApp *app, Game *game);

/* Opens a game by the last choices, silently, and saves nothing. Without rules there is none. */
void new_game_start_first(TengenApp *app);

bool new_game_keep_choices(TengenApp *app, const TengenNewGame *choices);
bool new_game_keep_komi(TengenApp *app, int32_t komi);

#endif
