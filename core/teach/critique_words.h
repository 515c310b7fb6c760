/* A critique in sentences, and as comments and variations in the record. */
#ifndef TEACH_CRITIQUE_WORDS_H
#define TEACH_CRITIQUE_WORDS_H

#include "kit/number.h"
#include "kit/wording.h"
#include "teach/critique.h"

typedef struct CritiqueVoice {
    const Critique *critique;
    const Wording *wording;
    ShortText (*place)(void *context, int point);
    void *context;
} CritiqueVoice;

/* "Black 62%, Black ahead by 4", for a moment that is known. */
void critique_add_outlook(const CritiqueVoice *voice, Buffer *out, int moment);

/* The move, the reason if one is known, a better move, and the cost. */
void critique_add_mistake(const CritiqueVoice *voice, Buffer *out, int index);

/* For a critique that is done: how the game went, and how many mistakes there were. */
void critique_add_summary(const CritiqueVoice *voice, Buffer *out);

/* Adds the mistakes to the game, and with `figures` every move's outlook. Comments that are there
 * stay, and come first. False for lack of memory. */
bool critique_annotate(const CritiqueVoice *voice, Game *game, bool figures);

#endif
