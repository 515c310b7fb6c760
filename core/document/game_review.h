/* A document's review, which goes on while the document is behind, and is kept in the library. */
#ifndef DOCUMENT_GAME_REVIEW_H
#define DOCUMENT_GAME_REVIEW_H

#include "document/feature.h"
#include "review/words.h"

extern const Feature REVIEW_FEATURE;

/* The one to show, or NULL if there is none, the game has changed under it, or the mode hides it.
 */
Review *game_review(const TengenDocument *doc);
/* NULL after refusing the command. */
Review *game_review_finished(TengenDocument *doc);

bool game_review_is_working(const TengenDocument *doc);

/* The moment whose move or position this node is, or -1. */
int game_review_moment_of(const TengenDocument *doc, int node);

/* Whose mistakes are listed, or TENGEN_EMPTY for both sides'; and the one that was shown last, as
 * an index into the review's own, or -1. */
typedef struct MistakeChoice {
    int colour;
    int chosen;
} MistakeChoice;

MistakeChoice *game_review_choice(const TengenDocument *doc);

ReviewVoice game_review_voice(TengenDocument *doc);

/* Appends the grade of a node's move, unless it has none or is simply good. */
void game_review_add_grade(TengenDocument *doc, Buffer *out, int node);

#endif
