/* The structure of an SGF file: games, variations, nodes and properties. */
#include "sgf.h"

#include "common-format/charset.h"
#include "common-format/unicode.h"
#include "node.h"
#include "scan.h"

#include <stdlib.h>

typedef struct Parser {
    Reading *reading;
    const char *at;
    const char *end;
    SgfNode node;
    bool in_node;  /* properties go to `node`; false just after a round bracket */
    bool has_move; /* `node` has one */
    int last;      /* the parent of the next node */
    int *forks;    /* for each open variation, the node that it hangs from */
    int depth;
    int fork_capacity;
    int go_games;
} Parser;

static Span rest_of(const Parser *parser) { return (Span){parser->at, parser->end}; }

static void end_node(Parser *parser) {
    if (parser->in_node) {
        node_flush(&parser->node);
    }
    parser->in_node = false;
}

static void start_node(Parser *parser) {
    end_node(parser);
    node_start(&parser->node, parser->last);
    parser->last = parser->node.number;
    parser->in_node = true;
    parser->has_move = false;
}

static void open_variation(Parser *parser) {
    end_node(parser);
    if (ARRAY_RESERVE(parser->forks, parser->fork_capacity, parser->depth + 1)) {
        parser->forks[parser->depth++] = parser->last;
    } else {
        reading_lacks_memory(parser->reading);
    }
}

static void close_variation(Parser *parser) {
    end_node(parser);
    parser->last = parser->forks[--parser->depth];
}

/* A move whose "]" is missing would swallow the next node. */
static const char *move_end(Parser *parser, const char *start) {
    const char *at = start;
    while (at < parser->end && at - start < 4 && *at != ']' && *at != ';' && *at != '\\') {
        at++;
    }
    if (at < parser->end && *at == ';' && scan_is_property((Span){at + 1, parser->end})) {
        WARN_AT(parser->reading, at, TR("A “]” is missing here."));
        return at;
    }
    return scan_value_end((Span){start, parser->end});
}

/* With `mend`, it looks for a "]" that is missing or was not escaped. */
static void read_value(Parser *parser, const Name *name, Kind kind, bool mend) {
    Span value = {parser->at + 1, parser->end};
    value.end = kind == KIND_MOVE && mend ? move_end(parser, value.start) : scan_value_end(value);
    if (value.end == parser->end) {
        WARN_AT(parser->reading, parser->at, TR("The file ends inside this value."));
        if (kind != KIND_PROSE && kind != KIND_LINE) {
            parser->at = parser->end; /* half a move or a number would be a wrong one */
            return;
        }
    } else if (mend && (kind == KIND_PROSE || kind == KIND_LINE)) {
        const char *end = scan_true_end(&parser->node.kinds, (Span){value.end, parser->end});
        if (end != value.end) {
            WARN_AT(parser->reading, value.end, TR("This “]” was taken as part of the text."));
            value.end = end;
        }
    }
    parser->at = value.end + (value.end < parser->end && *value.end == ']');
    node_gather(&parser->node, name, kind, value);
}

/* Steps to a further value of the same property, if there is one. Some put commas between them. */
static bool find_value(Parser *parser) {
    const char *at = after_spaces(parser->at, parser->end);
    if (at < parser->end && *at == ',') {
        at = after_spaces(at + 1, parser->end);
    }
    bool found = at < parser->end && *at == '[';
    parser->at = found ? at : parser->at;
    return found && !parser->reading->failed;
}

static void read_property(Parser *parser, Span word) {
    Name name;
    if (!name_of_word(word, &name)) {
        WARN_AT(parser->reading, word.start, TR("The property “%1” was read as %2."),
                span_excerpt(word).text, name.text);
    }
    Kind kind = kind_of(&parser->node.kinds, name.text);
    if (!parser->in_node || (kind == KIND_MOVE && parser->has_move && parser->node.game.is_go)) {
        WARN_AT(parser->reading, word.start, TR("A “;” is missing here."));
        start_node(parser);
    }
    parser->has_move |= kind == KIND_MOVE;
    parser->at = word.end;
    /* A search for the end of a text stops at the next known property. Starting one only at such a
     * property keeps the time linear. */
    bool mend = kind == KIND_MOVE ||
                scan_is_known_property(&parser->node.kinds, (Span){word.start, parser->end});
    for (; find_value(parser); mend = false) {
        read_value(parser, &name, kind, mend);
    }
}

static bool is_structure(char c) { return c == ';' || c == '(' || c == ')'; }

/* Prose has brackets and semicolons too, which count only if SGF follows them. */
static void skip_stray_text(Parser *parser) {
    Span stray = {parser->at, parser->at};
    int open = 0;
    while (stray.end < parser->end) {
        Span rest = {stray.end, parser->end};
        const char *word_end = after_word(rest.start, rest.end);
        if (*rest.start == '(' && scan_opens_tree(&parser->node.kinds, rest)) {
            break;
        }
        if (*rest.start == ';' || (*rest.start == ')' && open == 0) || scan_is_property(rest)) {
            break;
        }
        open += (*rest.start == '(') - (*rest.start == ')');
        stray.end = word_end != rest.start ? word_end : rest.start + 1;
    }
    WARN_AT(parser->reading, stray.start, TR("“%1” is not SGF, and was left out."),
            span_excerpt(span_trimmed(stray)).text);
    parser->at = stray.end;
}

/* Most nodes are one plain move, which needs none of the care above. False for any other. */
static bool read_plain_move(Parser *parser) {
    const char *at = parser->at;
    if (parser->end - at < 7 || (at[1] != 'B' && at[1] != 'W') || at[2] != '[' ||
        !is_lower(at[3]) || !is_lower(at[4]) || at[5] != ']' || parser->last == TENGEN_NO_NODE) {
        return false;
    }
    const char *next = after_spaces(at + 6, parser->end);
    if (next == parser->end || !is_structure(*next)) {
        return false;
    }
    end_node(parser);
    parser->last = parser->node.number = reading_add_node(parser->reading, parser->last);
    node_add_move(&parser->node, at[1], (Span){at + 3, at + 5});
    parser->at = next;
    return true;
}

static void read_game(Parser *parser) {
    parser->last = TENGEN_NO_NODE;
    if (*parser->at == '(') {
        parser->at++;
    } else {
        WARN_AT(parser->reading, parser->at, TR("A “(” is missing here."));
    }
    open_variation(parser);
    while (parser->depth > 0 && parser->at < parser->end && !parser->reading->failed) {
        char c = *parser->at;
        if (c == ';' && read_plain_move(parser)) {
            continue;
        }
        if (is_structure(c)) {
            (c == ';' ? start_node : c == '(' ? open_variation : close_variation)(parser);
            parser->at++;
        } else if (is_space(c)) {
            parser->at++;
        } else if (scan_is_property(rest_of(parser))) {
            read_property(parser, (Span){parser->at, after_word(parser->at, parser->end)});
        } else {
            skip_stray_text(parser);
        }
    }
    end_node(parser);
    if (parser->depth > 0) {
        WARN_AT(parser->reading, parser->at,
                TR("The game's last “)” is missing, so the file may have been cut short."));
    }
    parser->depth = 0;
    parser->go_games += parser->node.game.is_go;
}

static void read_games(Parser *parser) {
    int games = 0;
    while (!parser->reading->failed) {
        const char *start = scan_game_start(&parser->node.kinds, rest_of(parser), games == 0);
        if (!start && games == 0) {
            break;
        }
        Span outside = span_trimmed((Span){parser->at, start ? start : parser->end});
        if (!span_is_empty(outside)) {
            WARN_AT(parser->reading, outside.start, TR("Text outside the game was left out: “%1”"),
                    span_excerpt(outside).text);
        }
        if (!start) {
            break;
        }
        parser->at = start;
        read_game(parser);
        games++;
    }
    if (parser->go_games == 0) {
        FAIL_AT(parser->reading, NULL,
                games > 0 ? TR("It holds no game of Go, but a record of another board game.")
                          : TR("It holds no game of Go."));
    }
}

int32_t sgf_recognise(const uint8_t *bytes, uint32_t length) {
    Buffer narrowed = {0};
    Kinds kinds;
    kinds_init(&kinds);
    Span text = span_trimmed(unicode_peek(span_of_bytes(bytes, length), &narrowed));
    const char *start = scan_game_start(&kinds, text, true);
    int32_t sureness = !start ? 0 : start == text.start ? 95 : 50;
    buffer_free(&narrowed);
    return sureness;
}

TengenOk sgf_read(const uint8_t *bytes, uint32_t length, const TengenRecordSink *sink,
                  const TengenReporter *reporter) {
    Reading reading = reading_start(bytes, length, sink, reporter);
    if (charset_decode(&reading, scan_label)) {
        Parser parser = {.reading = &reading,
                         .at = reading.text.start,
                         .end = reading.text.end,
                         .node = {.reading = &reading}};
        kinds_init(&parser.node.kinds);
        read_games(&parser);
        free(parser.forks);
        node_free(&parser.node);
    }
    return reading_finish(&reading);
}
