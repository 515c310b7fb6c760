#include "app/consulting.h"

#include "app/play.h"
#include "host/options.h"

bool consult(TengenApp *app, Engine **engine, const Plugin *plugin, const char *task,
             const Replay *replay, const TengenReporter *reporter) {
    if (!*engine || engine_plugin(*engine) != plugin) {
        engine_destroy(*engine);
        *engine = settings_create_engine(app, plugin, reporter);
    }
    TengenSearch search = {.size = sizeof search,
                           .seed = random_next(&app->random),
                           .level = strongest_level(plugin->entry.opponent)->id};
    return *engine &&
           (games_ask(*engine, task, app->game, replay, replay_now(replay)->to_move, &search) ||
            report_no_memory(reporter));
}

const char *advice_hindrance(const TengenApp *app) {
    const Game *game = app->game;
    const char *of_play = game_is_browsing(game) ? NULL : play_hindrance(app);
    return of_play || game_phase(game, game_viewed(game)) == TENGEN_PHASE_PLAY
               ? of_play
               : TR("The game is over.");
}
