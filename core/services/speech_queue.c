#include "kit/buffer.h"
#include "kit/text.h"
#include "kit/wording.h"
#include "tengen/app/speech.h"

#include <stdlib.h>

enum {
    MAX_WAIT_MS = 10000, /* after which a message is stale */
    MAX_MESSAGES = 32,   /* beyond which the oldest go */
    /* No screen reader tells when it has finished, so this guesses, at a slow 150 words a minute.
     * Counting bytes gives a Korean, Japanese or Chinese syllable the time of three letters. */
    MS_PER_BYTE = 70,
    START_MS = 300
};

typedef struct Utterance {
    char *text;
    bool is_taken;
    int64_t until_ms; /* when it is stale, or once taken when it has been heard */
} Utterance;

struct TengenSpeechQueue {
    int reader;
    Utterance utterances[MAX_MESSAGES];
    int count;
    Buffer line;
};

TengenSpeechQueue *tengen_speech_queue_create(int32_t reader) {
    TengenSpeechQueue *queue = calloc(1, sizeof *queue);
    if (queue) {
        queue->reader = reader;
    }
    return queue;
}

static void drop(TengenSpeechQueue *queue, int index) {
    Utterance *gone = &queue->utterances[index];
    free(gone->text);
    memmove(gone, gone + 1, (size_t)(--queue->count - index) * sizeof *gone);
}

static void drop_expired(TengenSpeechQueue *queue, int64_t now_ms) {
    for (int i = queue->count - 1; i >= 0; i--) {
        if (queue->utterances[i].until_ms <= now_ms) {
            drop(queue, i);
        }
    }
}

void tengen_speech_queue_destroy(TengenSpeechQueue *queue) {
    if (queue) {
        drop_expired(queue, INT64_MAX);
        buffer_free(&queue->line);
    }
    free(queue);
}

void tengen_speech_queue_add(TengenSpeechQueue *queue, const char *text, int64_t now_ms) {
    drop_expired(queue, now_ms);
    char *copy = text[0] ? text_copy(text) : NULL;
    if (!copy) {
        return;
    }
    if (queue->count == MAX_MESSAGES) {
        drop(queue, 0);
    }
    queue->utterances[queue->count++] = (Utterance){copy, false, now_ms + MAX_WAIT_MS};
}

void tengen_speech_queue_silence(TengenSpeechQueue *queue) {
    while (queue->count > 0 && queue->utterances[0].is_taken) {
        drop(queue, 0);
    }
}

/* A braille display has one line, and speech does not pause at a line's end. */
static void add_as_one_line(Buffer *line, const char *text) {
    while (*(text += strspn(text, "\n"))) {
        wording_end_sentence(line);
        wording_add_space(line);
        size_t length = strcspn(text, "\n");
        buffer_add(line, text, length);
        text += length;
    }
}

const char *tengen_speech_queue_take(TengenSpeechQueue *queue, int64_t now_ms) {
    drop_expired(queue, now_ms);
    buffer_clear(&queue->line);
    if (queue->count == 0 || queue->utterances[queue->count - 1].is_taken) {
        return "";
    }
    for (int i = 0; i < queue->count; i++) {
        Utterance *utterance = &queue->utterances[i];
        add_as_one_line(&queue->line, utterance->text);
        /* One that is repeated keeps its time, or a stream of messages would grow without end. */
        if (!utterance->is_taken) {
            utterance->until_ms = now_ms + START_MS + (int64_t)queue->line.length * MS_PER_BYTE;
        }
        utterance->is_taken = true;
    }
    if (queue->reader == TENGEN_READER_QUEUES) {
        tengen_speech_queue_silence(queue);
    }
    return buffer_text(&queue->line);
}
