/* The project file, which docs/formats.md describes. cJSON gets one node at a time, as its tree for
 * a whole record would take twenty times the memory of the text. */
#ifndef FORMAT_PROJECT_PROJECT_H
#define FORMAT_PROJECT_PROJECT_H

#include "tengen/format.h"

#define PROJECT_FORMAT_NAME "tengen-project"
enum { PROJECT_VERSION = 1 };

TengenOk project_read(const uint8_t *bytes, uint32_t length, const TengenRecordSink *sink,
                      const TengenReporter *reporter);
TengenOk project_write(const TengenRecordSource *source, const TengenOutput *output,
                       const TengenReporter *reporter);

#endif
