#include "sgf.h"

#include "common-format/entry.h"
#include "kit/report.h"

static const char *const extensions[] = {"sgf", NULL};
static const TengenFormatInfo info = {sizeof info, 0, extensions};
static const TengenFormat format = {&info, sgf_recognise, sgf_read, sgf_write};

FORMAT_PLUGIN("format-sgf", TR("SGF game record"),
              TR("The Smart Game Format, which nearly every Go program reads."), format)
