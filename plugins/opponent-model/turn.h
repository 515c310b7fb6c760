/* One turn of the model: ask, check, and ask again. */
#ifndef MODEL_TURN_H
#define MODEL_TURN_H

#include "chat.h"

struct TengenOpponentState {
    Chat chat;
    int32_t tries;
    bool guarded;
};

/* As TengenOpponent's `choose` and TengenSight's `locate`. */
TengenOk turn_choose(TengenOpponentState *model, const TengenPosition *position,
                     const TengenSearch *search, TengenAnswer *answer,
                     const TengenReporter *reporter);
TengenOk turn_locate(TengenOpponentState *model, const TengenPosition *position,
                     const TengenSearch *search, int32_t *point, const TengenReporter *reporter);

#endif
