/* Analysis through kata-analyze or lz-analyze. */
#ifndef GTP_ANALYSIS_H
#define GTP_ANALYSIS_H

#include "line.h"
#include "tengen/analyst.h"

bool analysis_is_offered(const Line *line);

/* The engine has the position. */
bool analysis_run(Line *line, const TengenPosition *position, TengenAnalysis *analysis);

#endif
