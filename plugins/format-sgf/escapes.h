/* Backslashes and line breaks in the values of a file. */
#ifndef FORMAT_SGF_ESCAPES_H
#define FORMAT_SGF_ESCAPES_H

#include "common-format/span.h"

/* Whether it has neither. */
bool is_plain(Span raw);

/* Appends a raw value without its escapes, with `line_break` for each way to end a line. */
void add_unescaped(Buffer *out, Span raw, char line_break);

#endif
