/* Names of character sets, and the choice of one for bytes that are not UTF-8. */
#ifndef COMMON_FORMAT_GUESS_H
#define COMMON_FORMAT_GUESS_H

#include "common-format/span.h"

/* A name for iconv, or "". */
typedef struct Charset {
    char name[32];
} Charset;

/* Programs name a standard and write its vendor's superset, so "GB2312" gives GB18030. */
Charset charset_named(Span label);

/* The set that was `stated`, unless another is far likelier. Never "". */
Charset charset_guess(Span bytes, Charset stated);

#endif
