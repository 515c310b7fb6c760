/* Numbers to and from text. By hand, since the C library would follow the user's locale. */
#ifndef KIT_NUMBER_H
#define KIT_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Returned by value, so `integer_text(n).text` lasts until the end of its statement. */
typedef struct ShortText {
    char text[24];
} ShortText;

ShortText integer_text(int64_t value);
ShortText unsigned_text(uint64_t value);

/* Hundredths of a point, without needless digits: "7.5", "6", "-0.25". */
ShortText points_text(int32_t hundredths);

/* These take the whole text, apart from spaces around it, and leave *value alone on failure. */
bool parse_integer(const char *text, int32_t minimum, int32_t maximum, int32_t *value);
bool parse_unsigned(const char *text, uint64_t *value);

/* "7.5" gives 750. Further decimals are rounded; more than 100,000 points is refused. */
bool parse_points(const char *text, int32_t *hundredths);

#endif
