/* The open game's critique, and the process that works on it. */
#ifndef APP_REVIEW_CRITIC_H
#define APP_REVIEW_CRITIC_H

#include "game/markup.h"
#include "teach/critique_words.h"
#include "tengen/app/review.h"

typedef struct Critic {
    Critique *critique;
    Engine *engine; /* only while it works */
    const Plugin *analyst;
    int mistake; /* the one that was shown last, or -1 */
    Buffer status;
    TengenCritique shown;
    TengenMoment moment;
} Critic;

int32_t critic_poll(TengenApp *app);

/* Drops the critique and ends the process. The critic can still be used. */
void critic_free(Critic *critic);

/* The critique, or NULL if there is none or the game has changed under it. */
const Critique *critic_critique(const TengenApp *app);

CritiqueVoice critic_voice(TengenApp *app);

/* Marks the move and the better one, while the position before a mistake is being looked at. */
void critic_mark(const TengenApp *app, Markup *markup);

#endif
