#include "line.h"

#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"
#include "os/clock.h"
#include "os/paths.h"

#include <stdlib.h>

enum {
    POLL_MS = 10,
    SILENT_START_SECONDS = 20, /* an engine that is loading, and says so, may take longer */
    STOPPING_MS = 700,         /* GTP cannot hurry a move, so after this the engine is ended */
    QUITTING_MS = 100,
    LONGEST_RESPONSE = 1 << 20,
    LONGEST_QUOTE = 600
};

void line_begin_call(Line *line, const TengenSearch *search, const TengenReporter *reporter) {
    line->search = search;
    line->reporter = reporter;
    line->stop_ms = 0;
    line->was_stopped = false;
}

static OsExit end_engine(Line *line) {
    OsExit ending = line->process ? os_process_end(line->process, QUITTING_MS) : (OsExit){0};
    line->process = NULL;
    line->is_greeted = false;
    line->taken = 0;
    buffer_free(&line->outgoing);
    buffer_free(&line->incoming);
    buffer_free(&line->stray);
    buffer_free(&line->commands);
    return ending;
}

void line_end(Line *line) {
    end_engine(line);
    buffer_free(&line->program);
    buffer_free(&line->name);
    buffer_free(&line->text);
}

/* The end of the text, from the start of a line if it has to be cut, made into one line. */
static void add_last_words(Buffer *out, const char *text) {
    size_t length = strlen(text);
    if (length > LONGEST_QUOTE) {
        text += length - LONGEST_QUOTE;
        const char *next_line = strchr(text, '\n');
        text = next_line && *skip_spaces(next_line) ? next_line : text;
    }
    for (text = skip_spaces(text); *text; text = skip_spaces(text)) {
        buffer_add_item(out, " ", "");
        for (; *text && !is_space(*text); text++) {
            buffer_add_char(out, (char)((unsigned char)*text < ' ' ? '?' : *text));
        }
    }
}

typedef enum Trouble { TROUBLE_ENDED, TROUBLE_SILENT, TROUBLE_LATE, TROUBLE_FLOOD } Trouble;

static const char *trouble_template(Trouble trouble, bool crashed, bool has_words) {
    switch (trouble) {
    case TROUBLE_SILENT:
        return has_words ? TR("%1 does not answer GTP commands. Check its arguments. It said: %3")
                         : TR("%1 does not answer GTP commands. Check its arguments.");
    case TROUBLE_LATE:
        return TR("%1 did not answer in time.");
    case TROUBLE_FLOOD:
        return TR("%1 sent far more than a response can hold.");
    default:
        if (crashed) {
            return has_words ? TR("%1 crashed (signal %2). It said: %3")
                             : TR("%1 crashed (signal %2).");
        }
        return has_words ? TR("%1 ended with status %2. It said: %3")
                         : TR("%1 ended with status %2.");
    }
}

static LineRead give_up(Line *line, Trouble trouble) {
    size_t total = 0;
    Buffer words = {0};
    add_last_words(&words, os_process_errors(line->process, &total));
    if (words.length == 0) {
        add_last_words(&words, buffer_text(&line->stray));
        add_last_words(&words, buffer_text(&line->incoming) + line->taken);
    }
    OsExit ending = end_engine(line);
    line->was_stopped = trouble == TROUBLE_LATE;
    REPORT_FAILURE(line->reporter, trouble_template(trouble, ending.crashed, words.length > 0),
                   buffer_text(&line->program), integer_text(ending.code).text,
                   buffer_text(&words));
    buffer_free(&words);
    return LINE_ENDED;
}

/* Lines are dropped all together, or a flood of short ones would each move the rest. */
static bool take_line(Line *line) {
    const char *start = buffer_text(&line->incoming) + line->taken;
    const char *end = memchr(start, '\n', line->incoming.length - line->taken);
    if (!end) {
        if (line->taken > 0) {
            buffer_remove_start(&line->incoming, line->taken);
        }
        line->taken = 0;
        return false;
    }
    size_t length = (size_t)(end - start);
    line->taken += length + 1;
    while (length > 0 && is_space(start[length - 1])) {
        length--;
    }
    buffer_clear(&line->text);
    buffer_add(&line->text, start, length);
    return true;
}

LineRead line_read(Line *line) {
    if (!line->process) {
        return LINE_ENDED;
    }
    int64_t now = os_monotonic_ms();
    if (!line->stop_ms && line->search->should_stop(line->search->context)) {
        line->stop_ms = now;
    }
    if (line->stop_ms && now - line->stop_ms > STOPPING_MS) {
        return give_up(line, TROUBLE_LATE);
    }
    if (!line->is_greeted && now - line->heard_ms > SILENT_START_SECONDS * 1000) {
        return give_up(line, TROUBLE_SILENT);
    }
    if (take_line(line)) {
        return LINE_TEXT;
    }
    size_t before = 0;
    size_t after = 0;
    os_process_errors(line->process, &before);
    if (!os_process_exchange(line->process, &line->outgoing, &line->incoming, POLL_MS)) {
        return give_up(line, TROUBLE_ENDED);
    }
    os_process_errors(line->process, &after);
    line->heard_ms = after > before ? now : line->heard_ms;
    return line->incoming.length > LONGEST_RESPONSE ? give_up(line, TROUBLE_FLOOD)
                                                    : LINE_NOTHING_YET;
}

void line_send(Line *line, const char *const *words) {
    for (; *words; words++) {
        buffer_add_text(&line->outgoing, *words);
        buffer_add_char(&line->outgoing, words[1] ? ' ' : '\n');
    }
}

/* Some engines print a banner before their first response, which may be a row of equals signs. */
static bool starts_response(const char *text) {
    return (text[0] == '=' || text[0] == '?') && text[1] != text[0];
}

bool line_await(Line *line) {
    Buffer response = {0};
    size_t strayed = 0;
    for (LineRead read = line_read(line); read != LINE_ENDED; read = line_read(line)) {
        const char *text = buffer_text(&line->text);
        if (read != LINE_TEXT) {
            continue;
        }
        if (response.length > 0 && !text[0]) {
            break;
        }
        if (response.length > 0 || starts_response(text)) {
            buffer_add_item(&response, "\n", text);
        } else if ((strayed += line->text.length + 1) < LONGEST_QUOTE && !line->is_greeted) {
            buffer_add_item(&line->stray, "\n", text);
        }
        if (response.length + strayed > LONGEST_RESPONSE) {
            give_up(line, TROUBLE_FLOOD);
        }
    }
    bool accepted = line->process && !response.failed && buffer_text(&response)[0] == '=';
    buffer_clear(&line->text);
    buffer_add_text(&line->text, response.length > 0 ? skip_spaces(response.bytes + 1) : "");
    buffer_free(&response);
    return accepted;
}

bool line_ask(Line *line, const char *const *words) {
    if (!line->process) {
        return false;
    }
    line_send(line, words);
    return line_await(line);
}

bool line_insist(Line *line, const char *const *words) {
    if (line_ask(line, words) || !line->process) {
        return line->process != NULL;
    }
    Buffer command = {0};
    for (; *words; words++) {
        buffer_add_item(&command, " ", *words);
    }
    REPORT_FAILURE(line->reporter, TR("%1 refused \"%2\": %3."), buffer_text(&line->program),
                   buffer_text(&command), buffer_text(&line->text));
    buffer_free(&command);
    return false;
}

bool line_offer(Line *line, const char *const *words) {
    if (line_knows(line, words[0])) {
        line_ask(line, words);
    }
    return line->process != NULL;
}

bool line_knows(const Line *line, const char *command) {
    const char *list = buffer_text(&line->commands);
    for (const char *at = strstr(list, command); at; at = strstr(at + 1, command)) {
        if (at[-1] == '\n' && at[strlen(command)] == '\n') {
            return true;
        }
    }
    return false;
}

/* Some engines follow their version with a greeting or the name of a network. */
static void ask_name(Line *line) {
    if (!line_knows(line, "name") || !LINE_ASK(line, "name")) {
        return;
    }
    buffer_add_text(&line->name, buffer_text(&line->text));
    if (line_knows(line, "version") && LINE_ASK(line, "version")) {
        const char *version = buffer_text(&line->text);
        buffer_add_item(&line->name, " ", "");
        buffer_add(&line->name, version, strcspn(version, " :+\n"));
    }
}

bool line_start(Line *line, const PathList *words) {
    line_end(line);
    const char **arguments = calloc((size_t)words->count + 1, sizeof *arguments);
    if (!arguments) {
        return report_no_memory(line->reporter);
    }
    memcpy(arguments, words->paths, (size_t)words->count * sizeof *arguments);
    line->process = os_process_start_helper(arguments, line->reporter);
    free(arguments);
    buffer_add_text(&line->program, path_file_name(words->paths[0]));
    line->heard_ms = os_monotonic_ms();
    if (LINE_ASK(line, "list_commands")) {
        buffer_add_char(&line->commands, '\n');
        buffer_add_text(&line->commands, buffer_text(&line->text));
        buffer_add_char(&line->commands, '\n');
    }
    ask_name(line);
    line->is_greeted = line->process != NULL;
    return line->is_greeted;
}
