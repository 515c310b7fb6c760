/* Collects what a TengenReporter is told, as finished sentences. */
#ifndef KIT_NOTES_H
#define KIT_NOTES_H

#include "kit/wording.h"

enum { NOTES_MOST = 100 /* a damaged file could cause millions; errors are always kept */ };

typedef struct NoteText {
    int severity;
    char *text;
} NoteText;

/* It points to itself, so it must not be copied or moved. */
typedef struct Notes {
    TengenReporter reporter;
    const Wording *wording;
    NoteText *items;
    int count;
    int capacity;
    int left_out;
} Notes;

/* Returns the reporter to hand out. */
const TengenReporter *notes_init(Notes *notes, const Wording *wording);
void notes_clear(Notes *notes);

/* The first error's text. Never NULL: without one, it says that the cause is unknown. */
const char *notes_error(const Notes *notes);

/* Appends the notes of one severity, with the separator between them. */
void notes_join(const Notes *notes, int severity, const char *separator, Buffer *out);

#endif
