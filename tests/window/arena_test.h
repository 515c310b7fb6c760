#ifndef WINDOW_ARENA_TEST_H
#define WINDOW_ARENA_TEST_H

#include "qt.h"

void aMatchIsPlayedStoppedAndOpened(const QString &folder);

#endif
