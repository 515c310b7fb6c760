#ifndef SHELL_ICON_H
#define SHELL_ICON_H

#include "ui.h"

// Two stones on a small board.
QIcon appIcon();

#endif
