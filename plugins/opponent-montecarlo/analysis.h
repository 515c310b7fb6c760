/* A search's findings, as the analyst interface gives them. */
#ifndef MONTECARLO_ANALYSIS_H
#define MONTECARLO_ANALYSIS_H

#include "search.h"
#include "tengen/analyst.h"

/* The search began with a fresh tree, and has run. */
void analysis_write(const Search *search, TengenAnalysis *analysis);

#endif
