/* How unlikely it is that someone wrote a text in a given character set. uchardet needs a few
 * sentences, and many records have only two names outside ASCII. */
#ifndef COMMON_FORMAT_PLAUSIBILITY_H
#define COMMON_FORMAT_PLAUSIBILITY_H

#include "common-format/span.h"

enum { ASCII_BITS = 5 /* what a character of ASCII adds */ };

/* Roughly in bits, so lower is likelier. `text` is what `bytes` decode to, faults included. */
int text_surprise(const char *charset, Span bytes, Span text);

/* Whether it is one of the usual sets for Chinese, Japanese and Korean. */
bool is_double_byte(const char *charset);

#endif
