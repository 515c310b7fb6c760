#ifndef WINDOW_PLUGINS_TEST_H
#define WINDOW_PLUGINS_TEST_H

#include "qt.h"

void aPluginIsAddedPlayedAndRemoved(const QString &folder);

#endif
