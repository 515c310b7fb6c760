/* What a search found, as the analyst's interface wants it. */
#ifndef NETWORK_ANALYSIS_H
#define NETWORK_ANALYSIS_H

#include "search.h"
#include "tengen/analyst.h"

void analysis_write(const Search *search, TengenAnalysis *analysis);

#endif
