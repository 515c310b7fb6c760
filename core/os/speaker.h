/* Plays short sounds without waiting for them. */
#ifndef OS_SPEAKER_H
#define OS_SPEAKER_H

#include "kit/buffer.h"
#include "tengen/plugin.h"

typedef struct OsSpeaker OsSpeaker;

OsSpeaker *os_speaker_create(void);

/* Cuts off whatever is still playing. */
void os_speaker_destroy(OsSpeaker *speaker);

/* `wave` holds a WAV file. False, after a report, if the system has no way to play it. */
bool os_speaker_play(OsSpeaker *speaker, const Buffer *wave, const TengenReporter *reporter);

#endif
