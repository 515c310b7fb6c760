/* The line to a running engine: commands out, responses in. */
#ifndef GTP_LINE_H
#define GTP_LINE_H

#include "os/files.h"
#include "os/process.h"
#include "tengen/opponent.h"

/* Starts as {0}, which is not running. Any trouble but a refused command ends the engine. */
typedef struct Line {
    OsProcess *process;
    Buffer program; /* its file's name, for messages */
    Buffer name;    /* as it gives it, with its version; may be empty */
    Buffer outgoing;
    Buffer incoming;
    size_t taken;    /* the bytes at its start that have been read as lines */
    Buffer stray;    /* the first of what it printed that is no response */
    Buffer commands; /* those it knows, each between line breaks */
    Buffer text;     /* the last response, or the last line read */
    bool is_greeted;
    int64_t heard_ms;
    int64_t stop_ms;  /* when the host asked to stop, or 0 */
    bool was_stopped; /* the engine was ended because of that */

    /* Those of the host's call that is under way. */
    const TengenSearch *search;
    const TengenReporter *reporter;
} Line;

void line_begin_call(Line *line, const TengenSearch *search, const TengenReporter *reporter);

/* A failure is reported with the engine's own last words. */
bool line_start(Line *line, const PathList *words);
void line_end(Line *line);

bool line_knows(const Line *line, const char *command);

/* Sends the words of a PHRASE as one command, and waits. False if it is refused, with the reason in
 * `text`, or if the engine has ended, which is reported. */
bool line_ask(Line *line, const char *const *words);
#define LINE_ASK(line, ...) line_ask(line, PHRASE(__VA_ARGS__))

/* The same, but a refusal is reported too. */
bool line_insist(Line *line, const char *const *words);
#define LINE_INSIST(line, ...) line_insist(line, PHRASE(__VA_ARGS__))

/* For a command that the engine need not know or obey. False only if the engine has ended. */
bool line_offer(Line *line, const char *const *words);
#define LINE_OFFER(line, ...) line_offer(line, PHRASE(__VA_ARGS__))

/* The parts of line_ask, for a response that goes on until the next command. */
void line_send(Line *line, const char *const *words);
typedef enum LineRead { LINE_TEXT, LINE_NOTHING_YET, LINE_ENDED } LineRead;
LineRead line_read(Line *line);
bool line_await(Line *line);

#endif
