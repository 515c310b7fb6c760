#include "kit/notes.h"

#include "kit/number.h"

#include <stdlib.h>

static void collect(void *context, const TengenNote *note) {
    Notes *notes = context;
    if (!note || !note->text) {
        return;
    }
    int most = note->severity == TENGEN_NOTE_ERROR ? 2 * NOTES_MOST : NOTES_MOST;
    char *text = NULL;
    if (notes->count < most && ARRAY_RESERVE(notes->items, notes->capacity, notes->count + 1)) {
        Buffer sentence = {0};
        wording_add_note(notes->wording, &sentence, note);
        text = buffer_take(&sentence);
    }
    if (text) {
        notes->items[notes->count++] = (NoteText){note->severity, text};
    } else {
        notes->left_out++;
    }
}

const TengenReporter *notes_init(Notes *notes, const Wording *wording) {
    *notes = (Notes){.reporter = {sizeof notes->reporter, notes, collect}, .wording = wording};
    return &notes->reporter;
}

void notes_clear(Notes *notes) {
    for (int i = 0; i < notes->count; i++) {
        free(notes->items[i].text);
    }
    free(notes->items);
    notes_init(notes, notes->wording);
}

const char *notes_error(const Notes *notes) {
    for (int i = 0; i < notes->count; i++) {
        if (notes->items[i].severity == TENGEN_NOTE_ERROR) {
            return notes->items[i].text;
        }
    }
    return wording_translate(notes->wording, notes->left_out > 0 ? TR("There is not enough memory.")
                                                                 : TR("No cause was given."));
}

void notes_join(const Notes *notes, int severity, const char *separator, Buffer *out) {
    for (int i = 0; i < notes->count; i++) {
        if (notes->items[i].severity == severity) {
            buffer_add_item(out, separator, notes->items[i].text);
        }
    }
    if (severity == TENGEN_NOTE_WARNING && notes->left_out > 0) {
        buffer_add_item(out, separator, "");
        WORDING_ADD(notes->wording, out, TR("%1 more {warning is|warnings are} not shown."),
                    integer_text(notes->left_out).text);
    }
}
