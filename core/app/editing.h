#ifndef APP_EDITING_H
#define APP_EDITING_H

#include "app/app_state.h"

/* A whole command: the editing tool on a point of the viewed position. A variation may be a pass.
 */
bool editing_use_tool(TengenApp *app, int point);

#endif
