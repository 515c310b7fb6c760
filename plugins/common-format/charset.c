#include "common-format/charset.h"

#include "common-format/convert.h"
#include "common-format/unicode.h"

bool charset_decode(Reading *reading, const char *label) {
    size_t faults = 0;
    unicode_narrow(reading, &faults);
    Span bytes = reading->text;
    if (utf8_valid_length(bytes.start, span_length(bytes)) < span_length(bytes)) {
        Buffer text = {0};
        Converter converter;
        if (label[0] && converter_open(&converter, label)) {
            faults += converter_add(&converter, bytes, &text);
            converter_close(&converter);
        } else {
            faults += add_mended_utf8(bytes, &text);
        }
        reading_take_text(reading, &text);
    }
    if (faults > 0) {
        WARN_AT(reading, NULL, TR("Some characters are damaged, and are shown as “�”."));
    }
    return !reading->failed;
}
