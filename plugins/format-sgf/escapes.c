#include "escapes.h"

static const char *after_line_break(const char *at, const char *end) {
    Span rest = {at, end};
    if (span_starts_with(rest, "\n\r") && !span_starts_with(rest, "\n\r\n")) {
        return at + 2;
    }
    span_take_line(&rest);
    return rest.start;
}

static bool is_line_break(char c) { return c == '\n' || c == '\r'; }

void add_unescaped(Buffer *out, Span raw, char line_break) {
    const char *plain = raw.start;
    for (const char *at = raw.start; at < raw.end;) {
        bool escape = *at == '\\' && at + 1 < raw.end;
        if (!escape && !is_line_break(*at)) {
            at++;
            continue;
        }
        buffer_add_span(out, (Span){plain, at});
        if (!escape) {
            buffer_add_char(out, line_break);
            plain = at = after_line_break(at, raw.end);
        } else if (is_line_break(at[1])) {
            plain = at = after_line_break(at + 1, raw.end);
        } else {
            plain = at + 1;
            at += 2;
        }
    }
    buffer_add_span(out, (Span){plain, raw.end});
}

bool is_plain(Span raw) {
    while (raw.start < raw.end && *raw.start != '\\' && !is_line_break(*raw.start)) {
        raw.start++;
    }
    return span_is_empty(raw);
}
