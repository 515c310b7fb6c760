#ifndef OS_WINDOWS_REPLACEMENT_H
#define OS_WINDOWS_REPLACEMENT_H

#include "os/draft.h"

/* A draft of `target`, with the permissions of any file that is there. Its errors name `shown`. */
OsDraft *draft_replacement(const char *target, const char *shown, const TengenReporter *reporter);

#endif
