#ifndef WINDOW_LANGUAGE_TEST_H
#define WINDOW_LANGUAGE_TEST_H

#include "qt.h"

void theSystemsLanguageIsFollowed(const QString &folder);
void eachLanguageIsSpokenAndFits(const QString &folder);

#endif
