#include "teach/practice/own_mistakes.h"

#include "document/document.h"
#include "document/entry.h"
#include "game/seats.h"
#include "host/games.h"
#include "kit/text.h"
#include "review/kept.h"
#include "store/reviews.h"
#include "teach/practice/mistake_record.h"

static int32_t loss_of(const Review *review, int index) {
    return review->moments[review->mistakes[index].moment].loss.lead;
}

enum { MIN_CLEAR_LOSS = 3 * TENGEN_POINT };

static bool is_clear(const Review *review, int index) {
    return review->mistakes[index].reason.kind && loss_of(review, index) >= MIN_CLEAR_LOSS;
}

/* A mistake about stones is plainer to see than one about points. */
static int64_t clearness(const Review *review, int index) {
    int weight = review->mistakes[index].reason.stones > 0 ? 3 : 1;
    return is_clear(review, index) ? (int64_t)loss_of(review, index) * weight : 0;
}

static bool makes_exercise(const Review *review, int index, int colour) {
    const Mistake *mistake = &review->mistakes[index];
    const Moment *moment = &review->moments[mistake->moment];
    return review->has_lead && moment->is_plain && mistake->better_line.points[0] >= 0 &&
           (!colour || moment->move.colour == colour);
}

/* Returns how many. */
static int list_clearest(const Review *review, int colour, int *indices) {
    int count = 0;
    for (int index = 0; index < review->mistake_count; index++) {
        if (!makes_exercise(review, index, colour)) {
            continue;
        }
        int at = count++;
        for (; at > 0 && clearness(review, indices[at - 1]) < clearness(review, index); at--) {
            indices[at] = indices[at - 1];
        }
        indices[at] = index;
    }
    return count;
}

int mistakes_add_exercises(ProblemSet *set, const Services *services, const Game *game,
                           const Review *review, int colour) {
    int indices[REVIEW_MAX_MISTAKES];
    int count = list_clearest(review, colour, indices);
    Describer describer = describer_for(services, game);
    ReviewVoice voice = {review, &describer, colour};
    Record *record = record_create();
    bool made = record != NULL;
    int clear = 0;
    for (int i = 0; made && i < count; i++) {
        clear += is_clear(review, indices[i]);
        made = mistake_record_add(record, game, &voice, indices[i], loss_of(review, indices[i]));
    }
    set->texts.failed |= !made;
    if (made && count > 0) {
        problem_set_add_record(
            set, record, "",
            &(ProblemSource){services->plugins, services->wording, EACH_GAME_A_PROBLEM, false});
    }
    record_destroy(record);
    return clear;
}

int mistake_tally_costliest(const MistakeTally *tally) {
    int costliest = 0;
    for (int kind = 1; kind < MISTAKE_KIND_COUNT; kind++) {
        costliest = tally->losses[kind] > tally->losses[costliest] ? kind : costliest;
    }
    return tally->losses[costliest] > 0 ? costliest : NO_MISTAKE_KIND;
}

static void add_to_tally(MistakeTally *tally, const Review *review, int colour) {
    tally->games++;
    for (int index = 0; index < review->mistake_count; index++) {
        int kind = mistake_kind_of(review->mistakes[index].reason.kind);
        if (kind != NO_MISTAKE_KIND && review_mistake_colour(review, index) == colour) {
            tally->counts[kind]++;
            tally->losses[kind] += loss_of(review, index);
        }
    }
}

typedef struct Harvest {
    ProblemSet *set;
    MistakeTally *tally;
    const Services *services;
    AttemptLog *log;
    Buffer name; /* the profile's */
    GameCode codes[OWN_MISTAKES_GAMES];
    int code_count;
} Harvest;

/* TENGEN_EMPTY if the record does not tell. */
static int own_colour(const Game *game, const char *name) {
    bool is_black =
        name[0] && text_equal_any_case(name, info_value(game->record, game->root, "PB"));
    bool is_white =
        name[0] && text_equal_any_case(name, info_value(game->record, game->root, "PW"));
    if (person_colour(game) || is_black == is_white) {
        return person_colour(game);
    }
    return is_black ? TENGEN_BLACK : TENGEN_WHITE;
}

static bool was_tried(AttemptLog *log, uint64_t key) {
    int index = attempt_log_count(log) - 1;
    while (index >= 0 && attempt_log_at(log, index)->key != key) {
        index--;
    }
    return index >= 0;
}

static void harvest_review(Harvest *harvest, const Game *game, const Review *review) {
    int colour = own_colour(game, buffer_text(&harvest->name));
    ProblemSet all = {0};
    int clear = mistakes_add_exercises(&all, harvest->services, game, review, colour);
    for (int i = 0; i < all.count; i++) {
        uint64_t key = all.steps[i].key;
        if (((colour && i < clear && i < OWN_MISTAKES_A_GAME) || was_tried(harvest->log, key)) &&
            problem_set_find(harvest->set, key, 0) < 0) {
            problem_set_add_step(harvest->set, &all.steps[i]);
        }
    }
    harvest->set->texts.failed |= all.texts.failed;
    problem_set_free(&all);
    if (colour && review->has_lead) {
        add_to_tally(harvest->tally, review, colour);
    }
}

/* A game that cannot be read, or that has changed since its review, has nothing to offer. */
static void harvest_game(Harvest *harvest, Store *store, const GameCode *code) {
    const PluginSet *plugins = harvest->services->plugins;
    Record *record = NULL;
    entry_read(store, plugins, code, &record, NULL);
    Game *game = record ? games_open(plugins, record, TENGEN_NO_NODE, NULL) : NULL;
    if (!game) {
        record_destroy(record);
        return;
    }
    Review *review = review_load(game, store, code);
    if (review) {
        harvest_review(harvest, game, review);
    }
    review_destroy(review);
    game_destroy(game);
}

static void keep_code(void *context, const GameCode *code) {
    Harvest *harvest = context;
    harvest->codes[harvest->code_count++] = *code;
}

static bool list_games(void *harvest, Store *store, const TengenReporter *reporter) {
    return store_list_own_reviewed(store, OWN_MISTAKES_GAMES, keep_code, harvest, reporter);
}

void own_mistakes_read(ProblemSet *set, MistakeTally *tally, const Services *services,
                       AttemptLog *log) {
    *tally = (MistakeTally){0};
    Harvest harvest = {.set = set, .tally = tally, .services = services, .log = log};
    if (!storage_run(services->storage, list_games, &harvest)) {
        return;
    }
    storage_profile(services->storage, &harvest.name);
    for (int i = 0; i < harvest.code_count; i++) {
        harvest_game(&harvest, storage_store(services->storage), &harvest.codes[i]);
    }
    buffer_free(&harvest.name);
}
