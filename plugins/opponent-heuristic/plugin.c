/* An opponent that looks at each point once, and searches nothing but ladders. */
#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"
#include "score.h"
#include "tengen/notebook.h"

#include <stdlib.h>

enum { DEADLINE_MS = 10000 };

struct TengenOpponentState {
    char *folder; /* NULL if it neither learns nor uses what it has learned */
};

static TengenOpponentState *create(const TengenOpponentSetup *setup,
                                   const TengenReporter *reporter) {
    bool learns = setup->data_folder && text_equal(setup->settings[0].value, "true");
    TengenOpponentState *state = calloc(1, sizeof *state);
    if (state && learns) {
        state->folder = text_copy(setup->data_folder);
    }
    if (!state || (learns && !state->folder)) {
        free(state);
        report_no_memory(reporter);
        return NULL;
    }
    return state;
}

static void destroy(TengenOpponentState *state) {
    free(state->folder);
    free(state);
}

/* The memo is the number of moves studied, so that a restart teaches none of them twice. */
static Lessons study(const char *folder, const TengenPosition *position, TengenAnswer *answer,
                     const TengenReporter *reporter) {
    int32_t studied = 0;
    parse_integer(position->memo, 0, position->move_count, &studied);
    Lessons news = lessons_in_game(position, studied);
    text_store(answer->memo, answer->memo_capacity, integer_text(position->move_count).text);
    return lessons_add(folder, &news, reporter);
}

static TengenOk choose(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, TengenAnswer *answer,
                       const TengenReporter *reporter) {
    Lessons lessons =
        state->folder ? study(state->folder, position, answer, reporter) : (Lessons){0};
    score_choose(position, &lessons, search->seed, answer);
    return true;
}

static const TengenOption *const OPTIONS[] = {
    &(const TengenOption){.size = sizeof(TengenOption),
                          .type = TENGEN_OPTION_SWITCH,
                          .key = "lessons",
                          .label = TR("Learn from my games"),
                          .description =
                              TR("It comes to like the tactics that you play against it."),
                          .default_value = "true"},
    NULL};

static const TengenLevel *const LEVELS[] = {
    &(const TengenLevel){.size = sizeof(TengenLevel),
                         .id = "instant",
                         .label = TR("Instant"),
                         .description = TR("Answers at once, by rules of thumb."),
                         .deadline_ms = DEADLINE_MS},
    NULL};

static const void *interface_table(const char *id) {
    static const TengenOpponentInfo info = {
        .size = sizeof info,
        .traits = TENGEN_TRAIT_RECTANGLE | TENGEN_TRAIT_SIMPLE_KO |
                  TENGEN_TRAIT_SITUATIONAL_SUPERKO | TENGEN_TRAIT_SUICIDE |
                  TENGEN_TRAIT_FIRST_CAPTURE | TENGEN_TRAIT_TERRITORY,
        .min_size = 2,
        .max_size = TENGEN_MAX_SIZE,
        .levels = LEVELS,
        .options = OPTIONS};
    static const TengenOpponent opponent = {&info, create, destroy, choose};
    static const TengenNotebook notebook = {lessons_show, lessons_reset};
    if (text_equal(id, TENGEN_NOTEBOOK_1)) {
        return &notebook;
    }
    return text_equal(id, TENGEN_OPPONENT_1) ? &opponent : NULL;
}

const TengenPlugin *tengen_plugin_entry(void) {
    static const TengenPlugin plugin = {
        .size = sizeof plugin,
        .abi_revision = TENGEN_ABI_REVISION,
        .id = "opponent-heuristic",
        .name = TR("Heuristic"),
        .version = TENGEN_VERSION,
        .description =
            TR("Plays by rules of thumb, and keeps a lesson book of its opponents' tactics."),
        .interface_table = interface_table};
    return &plugin;
}
