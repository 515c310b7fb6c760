/* Keeps the open game in the library. A change is saved before its command returns. Where the user
 * is looking is saved a little later, so that a held key does not wait for the disk. */
#ifndef APP_SAVING_H
#define APP_SAVING_H

#include "store/store.h"
#include "tengen/app/lifetime.h"

typedef struct Saving {
    GameCode code;
    bool is_due;
    bool is_behind;    /* the last change is neither in the library nor in a file */
    bool has_failed;   /* the last change is not in the library */
    bool place_is_due; /* the cursor, the viewed node or the time used */
    int64_t place_due_ms;
    Buffer problem; /* lasts until a game is saved again */
} Saving;

void saving_open_library(TengenApp *app);

/* Opens the game that was open last, or else starts one. */
void saving_restore_game(TengenApp *app);

/* Opens a record from the library as the open game. A failure is reported. */
bool saving_open_stored(TengenApp *app, const GameCode *code, const Buffer *stored);

/* Makes the game that has just been opened this entry, which has been loaded, or none for an empty
 * code. An untouched game that it has replaced leaves the library. */
void saving_take_code(TengenApp *app, const GameCode *code);

/* Parts the open game from its entry, so that closing it saves nothing. */
void saving_let_go(TengenApp *app);

void saving_needed(TengenApp *app);
void saving_place_changed(TengenApp *app, int within_ms);
void saving_catch_up(TengenApp *app);
int32_t saving_poll(TengenApp *app);

/* Saves what is still due, before the game is closed. */
void saving_leave_game(TengenApp *app);

/* Notes the cursor, the viewed node and the time used in the record, before it is written. */
bool saving_mark_place(TengenApp *app);

/* Tells of the library's trouble once, and keeps it in sight. */
void saving_failed(TengenApp *app, const char *cause);

void saving_free(Saving *saving);

#endif
