#include "node.h"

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

Span node_find(const SgfNode *node, const char *name) {
    for (int i = 0; i < node->pair_count; i++) {
        if (i == 0 || node->pairs[i].word.start != node->pairs[i - 1].word.start) {
            Name found;
            name_of_word(node->pairs[i].word, &found);
            if (text_equal(found.text, name)) {
                return span_trimmed(node->pairs[i].value);
            }
        }
    }
    return (Span){NULL, NULL};
}

void node_flush(SgfNode *node) {
    for (int i = 0; i < node->pair_count; i++) {
        Name name;
        name_of_word(node->pairs[i].word, &name);
        buffer_clear(&node->value);
        add_unescaped(&node->value, node->pairs[i].value, '\n');
        if (reading_check(node->reading, &node->value)) {
            reading_add(node->reading, node->number, name.text, span_of_buffer(&node->value));
        }
    }
    node->pair_count = 0;
}
