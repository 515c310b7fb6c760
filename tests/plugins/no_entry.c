/* A library whose author misspelt the entry. */
#include "tengen/plugin.h"

TENGEN_EXPORT const TengenPlugin *tengen_plugin_main(void);

const TengenPlugin *tengen_plugin_main(void) { return NULL; }
