/* Which copy of the app has a game open. A claim ends with its process, so a crash leaves no game
 * locked. Where claims cannot be made, a game's revision still keeps two copies' work apart. */
#include "kit/text.h"
#include "os/paths.h"
#include "store/database.h"

#include <stdio.h>
#include <stdlib.h>

bool hold_take(const Store *store, const GameCode *code, Hold *hold) {
    *hold = (Hold){.code = *code, .path = path_join(store->claims_folder, code->text)};
    bool taken = false;
    if (hold->path && os_make_folder(store->claims_folder, NULL)) {
        hold->claim = os_claim(hold->path, &taken);
    }
    if (taken) {
        hold_release(hold);
    }
    return !taken;
}

void hold_release(Hold *hold) {
    if (hold->claim) {
        (void)remove(hold->path); /* one that is left behind does no harm */
        os_release_claim(hold->claim);
    }
    free(hold->path);
    *hold = (Hold){0};
}

Hold *hold_find(Store *store, const GameCode *code) {
    if (!code->text[0]) {
        return NULL;
    }
    if (text_equal(store->held.code.text, code->text)) {
        return &store->held;
    }
    return text_equal(store->former.code.text, code->text) ? &store->former : NULL;
}
