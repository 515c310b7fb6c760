/* What is drawn on a point, in words. */
#ifndef APP_POINT_NAMES_H
#define APP_POINT_NAMES_H

#include "app/app_state.h"

/* "black, dead, triangle": all but the point's own name. */
void point_add_contents(TengenApp *app, Buffer *out, int point);

/* A template that takes the label's text. NULL for no mark. */
const char *mark_name(int mark);

#endif
