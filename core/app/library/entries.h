/* Games that are in the library already. */
#ifndef APP_LIBRARY_ENTRIES_H
#define APP_LIBRARY_ENTRIES_H

#include "tengen/app/lifetime.h"

/* For a game that has just come from a file or the clipboard, and is due to be saved. If the
 * profile has the same game already, it is not added again. */
void entries_match_open_game(TengenApp *app);

#endif
