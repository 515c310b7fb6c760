#ifndef WINDOW_ANALYSIS_TEST_H
#define WINDOW_ANALYSIS_TEST_H

#include <QString>

void aGameIsAnalysedAndAMistakeTriedAgain(const QString &folder);

#endif
