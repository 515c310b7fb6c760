#ifndef FORMAT_SGF_SGF_H
#define FORMAT_SGF_SGF_H

#include "tengen/format.h"

int32_t sgf_recognise(const uint8_t *bytes, uint32_t length);
TengenOk sgf_read(const uint8_t *bytes, uint32_t length, const TengenRecordSink *sink,
                  const TengenReporter *reporter);
TengenOk sgf_write(const TengenRecordSource *source, const TengenOutput *output,
                   const TengenReporter *reporter);

#endif
