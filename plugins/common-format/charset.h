/* Finds out how a record's text is encoded, and decodes it. */
#ifndef COMMON_FORMAT_CHARSET_H
#define COMMON_FORMAT_CHARSET_H

#include "common-format/reading.h"

/* Bytes in one character set, and the name that the file gives it, which may be empty. */
typedef struct Labelled {
    Span bytes;
    Span label;
} Labelled;

/* Gives the first such part, never an empty one, of bytes that are not yet decoded. */
typedef Labelled (*FindLabel)(Span bytes);

/* Makes the reading's text UTF-8 without NULs. `find_label` is NULL for a format that names no
 * character set. False on failure. */
bool charset_decode(Reading *reading, FindLabel find_label);

#endif
