/* Bytes in a named character set to UTF-8, through iconv. */
#ifndef COMMON_FORMAT_CONVERT_H
#define COMMON_FORMAT_CONVERT_H

#include "common-format/span.h"

#include <iconv.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

typedef struct Converter {
    iconv_t descriptor;
    size_t unit; /* how many bytes to step over after a fault */
} Converter;

/* False if iconv does not know the name. */
bool converter_open(Converter *converter, const char *charset);
void converter_close(Converter *converter);

/* Appends the text, with U+FFFD for each fault, and returns how many faults there were. */
size_t converter_add(Converter *converter, Span bytes, Buffer *out);

/* The same with a converter of its own. A name that iconv does not know is one fault. */
size_t add_converted(const char *charset, Span bytes, Buffer *out);

/* The same for bytes that should be UTF-8 already. */
size_t add_mended_utf8(Span bytes, Buffer *out);

#endif
