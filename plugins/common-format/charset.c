#include "common-format/charset.h"

#include "common-format/convert.h"
#include "common-format/guess.h"
#include "common-format/plausibility.h"
#include "common-format/unicode.h"

/* A guess takes about a millisecond, so beyond this many parts the rest is taken as one. */
enum { MOST_PARTS = 200 };

/* The bytes outside ASCII, by what they would be in UTF-8. */
typedef struct Census {
    size_t in_pairs;
    size_t in_longer;
    size_t faulty;
} Census;

static Census take_census(Span bytes) {
    Census census = {0};
    while (!span_is_empty(bytes)) {
        const char *valid_end = bytes.start + utf8_valid_length(bytes.start, span_length(bytes));
        for (; bytes.start < valid_end; bytes.start++) {
            uint8_t byte = (uint8_t)*bytes.start;
            census.in_pairs += byte >= 0xC0 && byte < 0xE0 ? 2 : 0;
            census.in_longer += byte >= 0xE0 ? 3 : 0;
        }
        if (!span_is_empty(bytes)) {
            census.faulty++;
            bytes.start++;
        }
    }
    return census;
}

static bool is_seven_bit_japanese(Span bytes) {
    return span_find(bytes, "\033$B") || span_find(bytes, "\033$@");
}

/* Other sets form valid UTF-8 by chance: pairs often, and longer sequences seldom. */
static bool is_utf8(Census census, Charset stated) {
    if (census.faulty == 0) {
        return census.in_longer > 0 || census.in_pairs > 12 || census.in_pairs == 0 ||
               !is_double_byte(stated.name);
    }
    size_t evidence = census.in_longer + census.in_pairs / 2;
    return text_equal(stated.name, "UTF-8") ? evidence >= census.faulty * 3 / 2
                                            : evidence >= census.faulty * 2 + 4;
}

static Charset choose_charset(Reading *reading, Labelled part) {
    Charset stated = charset_named(part.label);
    Census census = take_census(part.bytes);
    Charset chosen = {"UTF-8"};
    if (census.in_pairs + census.in_longer + census.faulty == 0) {
        return is_seven_bit_japanese(part.bytes) ? (Charset){"ISO-2022-JP"} : chosen;
    }
    if (!is_utf8(census, stated)) {
        chosen = charset_guess(part.bytes, stated);
    }
    if (span_is_empty(part.label) && !text_equal(chosen.name, "UTF-8")) {
        WARN_AT(reading, NULL, TR("The file names no character set, and was read as %1."),
                chosen.name);
    } else if (!span_is_empty(part.label) && !text_equal(chosen.name, stated.name)) {
        WARN_AT(reading, NULL, TR("The file names the character set “%1”, but was read as %2."),
                span_excerpt(part.label).text, chosen.name);
    }
    return chosen;
}

/* Returns how many faults there were. */
static size_t decode_parts(Reading *reading, FindLabel find_label) {
    Buffer text = {0};
    size_t faults = 0;
    Span rest = reading->text;
    for (int count = 1; !span_is_empty(rest); count++) {
        Labelled part = find_label ? find_label(rest) : (Labelled){rest, span_of_text("")};
        part.bytes.end = count < MOST_PARTS ? part.bytes.end : rest.end;
        rest.start = part.bytes.end;
        Charset charset = choose_charset(reading, part);
        size_t length = span_length(part.bytes);
        if (!text_equal(charset.name, "UTF-8")) {
            faults += add_converted(charset.name, part.bytes, &text);
        } else if (count == 1 && span_is_empty(rest) &&
                   utf8_valid_length(part.bytes.start, length) == length) {
            return 0; /* the usual case needs no copy */
        } else {
            faults += add_mended_utf8(part.bytes, &text);
        }
    }
    reading_take_text(reading, &text);
    return faults;
}

static void drop_nuls(Reading *reading) {
    Span rest = reading->text;
    const char *first = memchr(rest.start, '\0', span_length(rest));
    if (!first) {
        return;
    }
    WARN_AT(reading, first, TR("The file holds zero bytes, which were left out."));
    Buffer text = {0};
    while (!span_is_empty(rest)) {
        buffer_add_span(&text, span_take(&rest, '\0'));
    }
    reading_take_text(reading, &text);
}

bool charset_decode(Reading *reading, FindLabel find_label) {
    size_t faults = 0;
    if (!unicode_narrow(reading, &faults)) {
        faults = decode_parts(reading, find_label);
    }
    drop_nuls(reading);
    if (faults > 0) {
        WARN_AT(reading, span_find(reading->text, REPLACEMENT_CHARACTER),
                TR("Some characters are damaged, and are shown as “�”."));
    }
    /* DOS ended text files with this. */
    while (!span_is_empty(reading->text) && reading->text.end[-1] == '\x1A') {
        reading->text.end--;
    }
    return !reading->failed;
}
