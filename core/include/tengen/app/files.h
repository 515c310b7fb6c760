/* Files and the clipboard. Whatever fails, the open game is untouched. */
#ifndef TENGEN_APP_FILES_H
#define TENGEN_APP_FILES_H

#include "tengen/app/lifetime.h"

/* The format is told by the content. Of a collection, it opens the first game. */
TengenOk tengen_app_open_file(TengenApp *app, const char *path);

/* The name's ending chooses the format. Every game of a collection is written. */
TengenOk tengen_app_save_file(TengenApp *app, const char *path);

/* Whether something else has changed the snapshot's `path` since it was opened or saved. */
int32_t tengen_app_file_has_changed(TengenApp *app);

TengenOk tengen_app_paste(TengenApp *app, const char *text);

/* The record as SGF, or NULL after a message. */
const char *tengen_app_sgf_text(TengenApp *app);

/* The games of a collection, from 0 to the snapshot's game_count - 1. */
const char *tengen_app_game_title(TengenApp *app, int32_t index);
TengenOk tengen_app_choose_game(TengenApp *app, int32_t index);

/* The newest is 0. NULL past the last. */
const char *tengen_app_recent_file(TengenApp *app, int32_t index);

#endif
