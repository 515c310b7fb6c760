/* Shows or erases what a plugin keeps between games, through tengen/notebook.h. */
#ifndef HOST_NOTEBOOK_H
#define HOST_NOTEBOOK_H

#include "host/plugins.h"

/* The plugin's id may lack "opponent-". Appends the lines, with a line break between them. */
bool notebook_show(const PluginSet *plugins, const char *id, const Wording *wording, Buffer *out,
                   const TengenReporter *reporter);
bool notebook_reset(const PluginSet *plugins, const char *id, const Wording *wording,
                    const TengenReporter *reporter);

#endif
