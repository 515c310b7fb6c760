#include "os/speaker.h"

#include "kit/report.h"

#include <stdlib.h>
#include <windows.h>

#include <mmsystem.h> /* it needs windows.h first */

/* Windows plays one such sound at a time, and reads it while it plays. */
struct OsSpeaker {
    Buffer playing;
};

OsSpeaker *os_speaker_create(void) { return calloc(1, sizeof(OsSpeaker)); }

static void stop(OsSpeaker *speaker) {
    if (speaker->playing.length > 0) {
        PlaySoundA(NULL, NULL, 0);
    }
    buffer_free(&speaker->playing);
}

void os_speaker_destroy(OsSpeaker *speaker) {
    if (speaker) {
        stop(speaker);
    }
    free(speaker);
}

bool os_speaker_play(OsSpeaker *speaker, const Buffer *wave, const TengenReporter *reporter) {
    stop(speaker);
    buffer_add(&speaker->playing, wave->bytes, wave->length);
    if (speaker->playing.failed) {
        return report_no_memory(reporter);
    }
    return (waveOutGetNumDevs() > 0 &&
            PlaySoundA(speaker->playing.bytes, NULL, SND_MEMORY | SND_ASYNC | SND_NODEFAULT)) ||
           REPORT_FAILURE(reporter, TR("Windows has no sound device that works."));
}
