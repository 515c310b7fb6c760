#include "common-format/guess.h"

#include "common-format/convert.h"
#include "common-format/plausibility.h"

#include <limits.h>
#include <uchardet.h>

enum { SAMPLE_LENGTH = 4096 };

/* Each is followed by its other names, in small letters and without punctuation. */
static const struct {
    const char *name;
    const char *aliases;
} known[] = {{"UTF-8", " utf8 utf8bom utf8sig cp65001 "},
             {"CP1252", " cp1252 windows1252 iso88591 88591 latin1 isolatin1 ascii usascii ansi "},
             {"GB18030", " gb18030 gb2312 gb231280 gbk gb cp936 ms936 windows936 euccn xgbk "},
             {"CP949", " cp949 ms949 windows949 xwindows949 uhc euckr ksc5601 ksc56011987 "},
             {"CP932", " cp932 ms932 windows932 windows31j shiftjis sjis xsjis mskanji "},
             {"BIG5-HKSCS", " big5hkscs big5 cp950 ms950 windows950 "},
             {"EUC-JP", " eucjp euc xeucjp "},
             {"CP1251", " cp1251 windows1251 win1251 "}};

Charset charset_named(Span label) {
    Charset charset = {{0}};
    char key[sizeof charset.name + 2] = " ";
    label = span_trimmed(label);
    if (span_is_empty(label) || span_length(label) >= sizeof charset.name) {
        return charset;
    }
    size_t length = 1;
    for (const char *at = label.start; at < label.end; at++) {
        if (is_digit(*at) || is_lower(to_lower(*at))) {
            key[length++] = to_lower(*at);
        } else if (*at != '-' && *at != '_' && *at != ' ') {
            return charset; /* iconv would take a slash as the start of an option */
        }
    }
    key[length] = ' ';
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (strstr(known[i].aliases, key)) {
            text_store(charset.name, sizeof charset.name, known[i].name);
            return charset;
        }
    }
    memcpy(charset.name, label.start, span_length(label));
    return charset;
}

static bool is_high(char byte) { return (uint8_t)byte >= 0x80; }

/* Each stretch outside ASCII with the byte before and after it, since moves would drown the rest.
 */
static void take_sample(Span bytes, Buffer *sample) {
    for (const char *at = bytes.start; at < bytes.end && sample->length < SAMPLE_LENGTH; at++) {
        bool ends_stretch = !is_high(*at) && at > bytes.start && is_high(at[-1]);
        bool high_follows = at + 1 < bytes.end && is_high(at[1]);
        if (is_high(*at) || ends_stretch || high_follows) {
            buffer_add_char(sample, *at ? *at : ' ');
        }
        if (ends_stretch && !high_follows) {
            buffer_add_char(sample, ' ');
        }
    }
}

static Charset detect(Span sample) {
    Charset charset = {{0}};
    uchardet_t detector = uchardet_new();
    if (uchardet_handle_data(detector, sample.start, span_length(sample)) == 0) {
        uchardet_data_end(detector);
        charset = charset_named(span_of_text(uchardet_get_charset(detector)));
    }
    uchardet_delete(detector);
    return charset;
}

/* A file in which we could read the label is not in UTF-16 or EBCDIC, whatever the label says. */
static bool keeps_ascii(Converter *converter) {
    static const char probe[] = "(;AZ[az09\\])\n";
    Buffer text = {0};
    converter_add(converter, span_of_text(probe), &text);
    bool kept = text_equal(buffer_text(&text), probe);
    buffer_free(&text);
    return kept;
}

/* INT_MAX for a set that cannot be used. */
static int surprise_in(const char *charset, Span sample) {
    Converter converter;
    if (!charset[0] || text_equal(charset, "UTF-8") || !converter_open(&converter, charset)) {
        return INT_MAX;
    }
    int bits = INT_MAX;
    if (keeps_ascii(&converter)) {
        Buffer text = {0};
        converter_add(&converter, sample, &text);
        bits = text.failed ? INT_MAX : text_surprise(charset, sample, span_of_buffer(&text));
        buffer_free(&text);
    }
    converter_close(&converter);
    return bits;
}

typedef struct Choice {
    Span sample;
    int plain_bits; /* what the sample's ASCII costs in any set */
    Charset best;
    int least_bits;
} Choice;

/* `percent` and `bits` are the head start of a set that something speaks for. */
static void consider(Choice *choice, const char *charset, int percent, int bits) {
    int surprise = surprise_in(charset, choice->sample);
    if (surprise == INT_MAX) {
        return;
    }
    surprise -= (surprise - choice->plain_bits) * percent / 100 + bits;
    if (surprise < choice->least_bits) {
        choice->least_bits = surprise;
        text_store(choice->best.name, sizeof choice->best.name, charset);
    }
}

Charset charset_guess(Span bytes, Charset stated) {
    Buffer sample = {0};
    take_sample(bytes, &sample);
    Choice choice = {.sample = span_of_buffer(&sample), .best = {"CP1252"}, .least_bits = INT_MAX};
    for (size_t i = 0; i < sample.length; i++) {
        choice.plain_bits += is_high(sample.bytes[i]) ? 0 : ASCII_BITS;
    }
    /* Latin-1 is SGF's default, which programs state without looking at the text. But its accented
     * letters are also the letters of other alphabets, which must then read far better. */
    bool says_latin1 = text_equal(stated.name, "CP1252");
    consider(&choice, stated.name, says_latin1 || is_double_byte(stated.name) ? 6 : 25, 14);
    consider(&choice, "CP1252", 0, 2);
    consider(&choice, "GB18030", 0, 0);
    consider(&choice, "CP949", 0, 0);
    consider(&choice, "CP932", 0, 0);
    consider(&choice, "BIG5-HKSCS", 0, 0);
    consider(&choice, "EUC-JP", 0, -4);
    consider(&choice, "CP1251", says_latin1 ? -50 : 0, -4);
    Charset detected = detect(choice.sample);
    consider(&choice, detected.name, says_latin1 && !is_double_byte(detected.name) ? -50 : 8, -4);
    buffer_free(&sample);
    return choice.best;
}
