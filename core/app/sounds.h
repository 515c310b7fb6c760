/* The sounds for a stone, a capture and a refusal. They are computed, not recorded. */
#ifndef APP_SOUNDS_H
#define APP_SOUNDS_H

#include "os/speaker.h"
#include "tengen/app/lifetime.h"

typedef struct Sounds {
    OsSpeaker *speaker;
    bool failed; /* which has been told; switching them off and on tries again */
} Sounds;

/* Appends the WAV file for a kind of message. False for a kind that has no sound. */
bool sounds_add_wave(Buffer *wave, int message_kind);

/* Plays it if sounds are on. */
void sounds_play(TengenApp *app, int message_kind);

void sounds_free(Sounds *sounds);

#endif
