#include "kit/wording.h"

#include "kit/number.h"
#include "kit/text.h"
#include "tengen/go.h"

const char *wording_translate(const Wording *wording, const char *english) {
    const char *translated =
        wording && wording->translate ? wording->translate(wording->context, english) : NULL;
    return translated ? translated : english;
}

const char *wording_name(const Wording *wording, int colour) {
    if (wording && wording->names[colour]) {
        return wording->names[colour];
    }
    return wording_translate(wording, colour == TENGEN_BLACK ? TR("Black") : TR("White"));
}

const char *wording_small_name(const Wording *wording, int colour) {
    if (wording && wording->small_names[colour]) {
        return wording->small_names[colour];
    }
    return wording_translate(wording, colour == TENGEN_BLACK ? TR("black") : TR("white"));
}

static const char *stone_name_for(const Wording *wording, char letter) {
    if (to_lower(letter) != 'b' && to_lower(letter) != 'w') {
        return NULL;
    }
    int colour = to_lower(letter) == 'b' ? TENGEN_BLACK : TENGEN_WHITE;
    return is_upper(letter) ? wording_name(wording, colour) : wording_small_name(wording, colour);
}

/* What a percent sign and this character stand for, or NULL if they are plain text. */
static const char *placeholder(const Wording *wording, char letter, const char *const *arguments) {
    if (letter == '%') {
        return "%";
    }
    if (letter < '1' || letter > '9') {
        return stone_name_for(wording, letter);
    }
    for (int i = 0; arguments && arguments[i]; i++) {
        if (i == letter - '1') {
            const char *argument = arguments[i];
            if (text_starts_with(argument, TRANSLATED_ARGUMENT)) {
                return wording_translate(wording, argument + strlen(TRANSLATED_ARGUMENT));
            }
            bool is_name = argument[0] == '\033' && argument[1] && !argument[2];
            return is_name ? stone_name_for(wording, argument[1]) : argument;
        }
    }
    return NULL;
}

/* Appends one side of "{one|many}" and returns what follows it, or NULL if this is no such pair. */
static const char *add_plural(Buffer *out, const char *brace, bool one) {
    const char *bar = strchr(brace, '|');
    const char *end = strchr(brace, '}');
    if (!bar || !end || end < bar) {
        return NULL;
    }
    const char *word = one ? brace + 1 : bar + 1;
    buffer_add(out, word, (size_t)((one ? bar : end) - word));
    return end + 1;
}

static void add_filled(const Wording *wording, Buffer *out, const char *english,
                       const char *const *arguments) {
    bool one = false;
    for (const char *at = wording_translate(wording, english); *at;) {
        const char *filling = at[0] == '%' ? placeholder(wording, at[1], arguments) : NULL;
        const char *after_plural = at[0] == '{' ? add_plural(out, at, one) : NULL;
        if (filling) {
            one = is_digit(at[1]) && is_digit(filling[0]) ? text_equal(filling, "1") : one;
            buffer_add_text(out, filling);
            at += 2;
        } else if (after_plural) {
            at = after_plural;
        } else {
            buffer_add_char(out, *at++);
        }
    }
}

static bool ends_in_one_of(const Buffer *text, const char *const *marks, int count) {
    for (int i = 0; i < count; i++) {
        size_t length = strlen(marks[i]);
        if (text->length >= length && text_equal(text->bytes + text->length - length, marks[i])) {
            return true;
        }
    }
    return false;
}

void wording_add_space(Buffer *out) {
    static const char *const full_width[] = {"。", "、", "，", "：", "；", "！", "？", "」", "）"};
    if (out->length > 0 && !ends_in_one_of(out, full_width, COUNT_OF(full_width))) {
        buffer_add_char(out, ' ');
    }
}

void wording_end_sentence(Buffer *out) {
    static const char *const marks[] = {".", "!", "?", ":", ";", ",", "…", "。", "！", "？", "："};
    if (out->length > 0 && !ends_in_one_of(out, marks, COUNT_OF(marks))) {
        buffer_add_char(out, '.');
    }
}

void wording_add_item(const Wording *wording, Buffer *out, const char *separator,
                      const char *text) {
    /* The punctuation is translated as in a pair, so that a translator can see what it is for. */
    const char *pair = text_equal(separator, ", ")   ? TR("%1, %2")
                       : text_equal(separator, ": ") ? TR("%1: %2")
                                                     : NULL;
    if (pair && out->length > 0) {
        add_filled(wording, out, pair, PHRASE("", text));
    } else if (text_equal(separator, " ")) {
        wording_add_space(out);
        buffer_add_text(out, text);
    } else {
        buffer_add_item(out, separator, text);
    }
}

void wording_add(const Wording *wording, Buffer *out, const char *const *phrase) {
    add_filled(wording, out, phrase[0], phrase + 1);
}

void wording_add_note(const Wording *wording, Buffer *out, const TengenNote *note) {
    if (note->line <= 0) {
        add_filled(wording, out, note->text, note->arguments);
        return;
    }
    Buffer sentence = {0};
    add_filled(wording, &sentence, note->text, note->arguments);
    WORDING_ADD(wording, out, note->column > 0 ? TR("Line %1, column %2: %3") : TR("Line %1: %3"),
                integer_text(note->line).text, integer_text(note->column).text,
                buffer_text(&sentence));
    out->failed |= sentence.failed;
    buffer_free(&sentence);
}
