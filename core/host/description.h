/* A plugin's descriptor as JSON, so that the app can know a plugin without loading it. */
#ifndef HOST_DESCRIPTION_H
#define HOST_DESCRIPTION_H

#include "host/json.h"
#include "kit/pool.h"
#include "tengen/app/plugins.h"

/* Loads the library, adds its description to the message, and unloads it. */
bool description_put(cJSON *message, const char *path, const TengenReporter *reporter);

/* Fills in the entry's id, texts, interfaces and opponent, from the pool. Check `pool->failed`. */
void description_get(const cJSON *message, Pool *pool, TengenPluginEntry *entry);

#endif
