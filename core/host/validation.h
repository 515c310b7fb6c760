/* Holds what a plugin says of itself against the ABI, before anything else relies on it. */
#ifndef HOST_VALIDATION_H
#define HOST_VALIDATION_H

#include "host/loaded_plugin.h"

/* A failure names the member that the author should mend. */
bool validate_descriptor(const TengenPlugin *descriptor, const TengenReporter *reporter);
bool validate_tables(const LoadedPlugin *plugin, const TengenReporter *reporter);

#endif
