#include "json_stream.h"

static void move_to(JsonStream *json, const char *at) {
    json->at = after_spaces(at, json->reading->text.end);
}

JsonStream json_start(Reading *reading) {
    JsonStream json = {reading, NULL};
    move_to(&json, reading->text.start);
    return json;
}

static bool fail_syntax(JsonStream *json, const char *at) {
    const char *end = json->reading->text.end;
    /* cJSON blames the start of a text that is never closed, or the last byte. */
    bool cut_short =
        span_trimmed(json->reading->text).end[-1] != '}' && !memchr(at, '}', (size_t)(end - at));
    if (cut_short || at == end) {
        return FAIL_AT(json->reading, end, TR("The project ends too soon: a part is missing."));
    }
    return FAIL_AT(json->reading, at, TR("This is not valid JSON."));
}

bool json_accept(JsonStream *json, char mark) {
    bool found = json->at < json->reading->text.end && *json->at == mark;
    if (found) {
        move_to(json, json->at + 1);
    }
    return found;
}

bool json_expect(JsonStream *json, char mark) {
    return json_accept(json, mark) || fail_syntax(json, json->at);
}

bool json_more(JsonStream *json, int count, char closing) {
    return !json->reading->failed && !json_accept(json, closing) &&
           (count == 0 || json_expect(json, ','));
}

/* cJSON would cut a text short there without a word; it reads a \u with bad digits as 0 too. */
static const char *find_escaped_nul(Span text) {
    for (; (text.start = memchr(text.start, '\\', span_length(text))); text.start += 2) {
        if (span_length(text) >= 6 && text.start[1] == 'u') {
            char digits[5] = {0};
            memcpy(digits, text.start + 2, 4);
            if (strspn(digits, "0123456789abcdefABCDEF") < 4 || text_equal(digits, "0000")) {
                return text.start;
            }
        }
    }
    return NULL;
}

cJSON *json_value(JsonStream *json) {
    Span rest = {json->at, json->reading->text.end};
    const char *stop = rest.start;
    cJSON *value = cJSON_ParseWithLengthOpts(rest.start, span_length(rest), &stop, false);
    if (!value) {
        fail_syntax(json, stop);
        return NULL;
    }
    const char *nul = find_escaped_nul((Span){rest.start, stop});
    if (nul) {
        FAIL_AT(json->reading, nul, TR("A text holds a character code that is not allowed."));
        cJSON_Delete(value);
        return NULL;
    }
    move_to(json, stop);
    return value;
}
