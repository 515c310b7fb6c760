/* The encodings that show in the first bytes: byte-order marks, UTF-16 and UTF-32. */
#ifndef COMMON_FORMAT_UNICODE_H
#define COMMON_FORMAT_UNICODE_H

#include "common-format/reading.h"

/* The start of a file with its ASCII as single bytes, which is enough to tell its format. It lasts
 * as long as the bytes and `scratch` do. */
Span unicode_peek(Span bytes, Buffer *scratch);

/* Drops a byte-order mark, and turns UTF-16 and UTF-32 into UTF-8. Returns whether the text was one
 * of those two, and counts what could not be decoded in *faults. */
bool unicode_narrow(Reading *reading, size_t *faults);

/* The same, but the reading fails unless the result is flawless UTF-8. */
bool unicode_decode_strictly(Reading *reading);

/* Makes the buffer the reading's text, and leaves it {0}. */
void reading_take_text(Reading *reading, Buffer *text);

#endif
