#include "app/tools/tools.h"

#include "app/tools/progress.h"
#include "game/question.h"
#include "host/formats.h"
#include "host/seat.h"
#include "kit/coords.h"
#include "teach/critique_words.h"

enum { WAIT_MS = 100 };

static ShortText name_place(void *game, int point) {
    const GameFacts *facts = &((const Game *)game)->facts;
    return vertex_text(facts->width, facts->height, point);
}

static bool can_analyse(const Plugin *plugin, const Game *game, const TengenReporter *reporter) {
    if (!plugin_offers(plugin, TENGEN_ANALYST_1)) {
        return REPORT_FAILURE(reporter, TR("%1 offers no analysis."), plugin->entry.id);
    }
    return opponent_suits(plugin->entry.opponent, game->facts.width, game->facts.height,
                          game_traits(game)) ||
           REPORT_FAILURE(reporter, TR("%1 cannot analyse this game."), plugin->entry.id);
}

static bool run(TengenTools *tools, Critique *critique, Engine *analyst) {
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, NULL);
    EngineStatus status = ENGINE_WAITING;
    Progress progress = progress_start(tools);
    while (status == ENGINE_WAITING) {
        if (progress_is_due(&progress)) {
            PROGRESS_SHOW(&progress, "Reviewing: %1%%",
                          integer_text(critique_percent(critique)).text);
        }
        status = critique_poll(critique, analyst, WAIT_MS, reporter);
    }
    progress_end(&progress);
    if (status == ENGINE_FAILED) {
        REPORT_FAILURE(tools->reporter, TR("%1 failed. %2"), engine_plugin(analyst)->entry.id,
                       notes_error(&notes));
    }
    notes_clear(&notes);
    return status == ENGINE_DONE;
}

static bool write_review(TengenTools *tools, const Critique *critique, Game *game, const char *to) {
    CritiqueVoice voice = {critique, NULL, name_place, game};
    critique_add_summary(&voice, &tools->out);
    for (int i = 0; i < critique->mistake_count; i++) {
        buffer_add_char(&tools->out, '\n');
        critique_add_mistake(&voice, &tools->out, i);
    }
    buffer_add_char(&tools->out, '\n');
    return (critique_annotate(&voice, game, true) || report_no_memory(tools->reporter)) &&
           formats_write_file(&tools->plugins, game->record, to, tools->reporter);
}

TengenOk tengen_tools_review(TengenTools *tools, const TengenEngineChoice *choice, const char *from,
                             const char *to) {
    Game *game = games_open_file(&tools->plugins, from, NULL, tools->reporter);
    Seat seat = {0};
    Critique *critique = NULL;
    if (game && formats_can_write(&tools->plugins, to, tools->reporter) &&
        seat_init(&seat, &tools->plugins, choice,
                  tools_helper(tools, game, TENGEN_ANALYST_1, USUAL_ANALYST), tools->reporter) &&
        can_analyse(engine_plugin(seat.engine), game, tools->reporter)) {
        CritiquePlan plan = {.search = seat.search};
        plan.search.seed = random_next(&seat.random);
        critique = critique_create(game, game->root, &plan, tools->reporter);
    }
    bool written =
        critique && run(tools, critique, seat.engine) && write_review(tools, critique, game, to);
    critique_destroy(critique);
    seat_free(&seat);
    game_destroy(game);
    return tools_finish(tools, written);
}
