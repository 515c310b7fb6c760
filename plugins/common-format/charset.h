/* Finds out how a record's text is encoded, and decodes it. */
#ifndef COMMON_FORMAT_CHARSET_H
#define COMMON_FORMAT_CHARSET_H

#include "common-format/reading.h"

/* Makes the reading's text UTF-8 without NULs. `label` is the character set that the file names,
 * or "". False on failure. */
bool charset_decode(Reading *reading, const char *label);

#endif
