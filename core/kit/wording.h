/* Turns a template (see TengenNote) into a sentence in the user's language. */
#ifndef KIT_WORDING_H
#define KIT_WORDING_H

#include "kit/buffer.h"
#include "kit/report.h"

/* {0} is English with black and white stones, and so is a NULL Wording. */
typedef struct Wording {
    /* Returns the translation, which must last, or NULL to keep the English. */
    const char *(*translate)(void *context, const char *english);
    void *context;
    const char *names[3];       /* by colour, translated: "Orange"; NULL for the usual name */
    const char *small_names[3]; /* the same inside a sentence: "orange" */
} Wording;

const char *wording_translate(const Wording *wording, const char *english);
const char *wording_name(const Wording *wording, int colour);
const char *wording_small_name(const Wording *wording, int colour);

/* Appends the space between two sentences. There is none at the start, or after the full-width
 * punctuation of Chinese and Japanese. */
void wording_add_space(Buffer *out);

/* Appends a full stop, unless the text is empty or ends in punctuation. */
void wording_end_sentence(Buffer *out);

/* Appends an item of a list, after a separator in the language's own punctuation. */
void wording_add_item(const Wording *wording, Buffer *out, const char *separator, const char *text);

/* Appends a PHRASE. An argument that is STONE_NAME or SMALL_STONE_NAME becomes that name. */
void wording_add(const Wording *wording, Buffer *out, const char *const *phrase);
#define WORDING_ADD(wording, out, ...) wording_add(wording, out, PHRASE(__VA_ARGS__))

/* Appends a PHRASE, after the separator unless it is the first. */
#define WORDING_ADD_ITEM(wording, out, separator, ...)                                             \
    (wording_add_item(wording, out, separator, ""), WORDING_ADD(wording, out, __VA_ARGS__))

/* The control character keeps these apart from any text that a user types. */
#define STONE_NAME(colour) ((colour) == 1 ? "\033B" : "\033W")
#define SMALL_STONE_NAME(colour) ((colour) == 1 ? "\033b" : "\033w")

/* Starts an argument that is itself English to translate, where no Wording is at hand. */
#define TRANSLATED_ARGUMENT "\033T"

/* Appends a note, after its place in the file if it has one. */
void wording_add_note(const Wording *wording, Buffer *out, const TengenNote *note);

#endif
