/* One question and its answer, in the OpenAI chat format. */
#ifndef MODEL_CHAT_H
#define MODEL_CHAT_H

#include "endpoint.h"

typedef struct Chat {
    Endpoint *endpoint;
    char *model; /* "" leaves the choice to the server */
    int32_t most_tokens;
    int32_t temperature; /* in hundredths */
    int32_t timeout_ms;
} Chat;

typedef struct ChatQuestion {
    const char *text;
    uint64_t seed;
    int64_t deadline_ms; /* on os_monotonic_ms, if it may come before the time-out; or 0 */
    const TengenSearch *search;
} ChatQuestion;

typedef struct ChatReply {
    Buffer text;  /* valid UTF-8, without the key */
    bool cut_off; /* it ran into `most_tokens` */
} ChatReply;

/* The caller frees the reply's text either way. */
bool chat_ask(const Chat *chat, const ChatQuestion *question, ChatReply *reply,
              const TengenReporter *reporter);

typedef struct Excerpt {
    char text[160];
} Excerpt;

/* The start of a server's text, as one printable line. */
Excerpt excerpt_of(const char *text);

#endif
