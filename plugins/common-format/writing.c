#include "common-format/writing.h"

#include "kit/report.h"

enum { PIECE = 32 << 10 };

static void hand_on(Writing *writing) {
    const TengenOutput *output = writing->output;
    if (writing->failed) {
        return;
    }
    writing->failed = writing->pending.failed
                          ? !report_no_memory(writing->reporter)
                          : !output->write(output->context, buffer_text(&writing->pending),
                                           (uint32_t)writing->pending.length);
    buffer_clear(&writing->pending);
}

void writing_drain(Writing *writing) {
    if (writing->pending.length >= PIECE || writing->pending.failed) {
        hand_on(writing);
    }
}

bool writing_finish(Writing *writing) {
    hand_on(writing);
    buffer_free(&writing->pending);
    return !writing->failed;
}
