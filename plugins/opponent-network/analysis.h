/* What a search found, as the analyst's interface wants it. */
#ifndef NETWORK_ANALYSIS_H
#define NETWORK_ANALYSIS_H

#include "search.h"
#include "tengen/analyst.h"

/* How to begin a search that is to compare moves. */
SearchPlan analysis_plan(const TengenSearch *asked, const Budget *budget);

/* In the interface's units. */
int32_t analysis_lead(Value value);

/* For one of the root's edges. */
void analysis_candidate(const Search *search, const Edge *move, TengenCandidate *candidate);

void analysis_write(const Search *search, TengenAnalysis *analysis);

#endif
