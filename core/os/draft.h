/* A file that is written bit by bit under a hidden name, and then put in its place whole. */
#ifndef OS_DRAFT_H
#define OS_DRAFT_H

#include "tengen/plugin.h"

#include <stdbool.h>

typedef struct OsDraft OsDraft;

/* NULL after a report. */
OsDraft *os_draft_start(const char *folder, const char *name, const TengenReporter *reporter);

bool os_draft_add(OsDraft *draft, const void *bytes, size_t length, const TengenReporter *reporter);

/* Replaces any file of that name. Nothing can be added afterwards. */
bool os_draft_keep(OsDraft *draft, const TengenReporter *reporter);

/* Removes the draft unless it was kept. It may be NULL. */
void os_draft_end(OsDraft *draft);

#endif
