#include "document/game_review.h"

#include "document/command.h"
#include "document/live_analysis.h"
#include "document/queries.h"
#include "document/rated_game.h"
#include "document/status.h"
#include "game/seats.h"
#include "kit/notes.h"
#include "kit/text.h"
#include "review/kept.h"
#include "tengen/app/review.h"

/* A game that ends sooner has nothing to review unasked. */
enum { MIN_MOVES_UNASKED = 20 };

typedef struct GameReview {
    Review *latest;
    Review *finished; /* the one before it, kept until the latest is done */
    MistakeChoice choice;
    bool is_working;
    bool is_unasked;
    bool is_unstored;
    bool told_of_start;
    bool was_in_progress;
    uint32_t sought_revision; /* of the record, when the library was last asked for a review */
    uint64_t fit_key;         /* of the game, when `fits` was found; 0 to find it again */
    bool fits;
} GameReview;

static GameReview *state_of(const TengenDocument *doc) {
    return document_state(doc, &REVIEW_FEATURE);
}

static void release(void *state) {
    review_destroy(((GameReview *)state)->latest);
    review_destroy(((GameReview *)state)->finished);
}

static Review *fitting_review(const TengenDocument *doc) {
    GameReview *state = state_of(doc);
    const Game *game = document_game(doc);
    if (!state->latest) {
        return NULL;
    }
    uint64_t key = ((uint64_t)game->tree_revision << 32 | game->position_revision) + 1;
    if (key != state->fit_key) {
        state->fit_key = key;
        state->fits = review_fits(state->latest, game);
    }
    return state->fits ? state->latest : NULL;
}

Review *game_review(const TengenDocument *doc) {
    return document_mode(doc)->hides_review ? NULL : fitting_review(doc);
}

/* False after refusing the command. */
static bool mode_allows_review(TengenDocument *doc) {
    return !document_mode(doc)->hides_review || DOC_REFUSE(doc, document_mode(doc)->refusal);
}

Review *game_review_finished(TengenDocument *doc) {
    if (!mode_allows_review(doc)) {
        return NULL;
    }
    Review *review = game_review(doc);
    if (review && review->step == STEP_DONE) {
        return review;
    }
    DOC_REFUSE(doc, game_review_is_working(doc) ? TR("The review is not ready yet.")
                                                : TR("Review the game first."));
    return NULL;
}

bool game_review_is_working(const TengenDocument *doc) { return state_of(doc)->is_working; }

int game_review_moment_of(const TengenDocument *doc, int node) {
    const Review *review = game_review(doc);
    for (int i = 0; review && i < review->moment_count; i++) {
        if (review->moments[i].move_node == node || review->moments[i].last_node == node) {
            return i;
        }
    }
    return -1;
}

MistakeChoice *game_review_choice(const TengenDocument *doc) { return &state_of(doc)->choice; }

ReviewVoice game_review_voice(TengenDocument *doc) {
    return (ReviewVoice){state_of(doc)->latest, document_describer(doc),
                         state_of(doc)->choice.colour};
}

void game_review_add_grade(TengenDocument *doc, Buffer *out, int node) {
    int moment = game_review_moment_of(doc, node);
    if (moment >= 0 && game_review(doc)->moments[moment].move_node == node) {
        ReviewVoice voice = game_review_voice(doc);
        review_add_grade(&voice, out, moment, false);
    }
}

const TengenPluginEntry *tengen_document_analyst(TengenDocument *doc, int32_t index) {
    const Plugin *first = document_game(doc) ? document_analysis_engine(doc) : NULL;
    if (!first || index == 0) {
        return first ? &first->entry : NULL;
    }
    for (int i = 0; i < document_plugins(doc)->count; i++) {
        const Plugin *plugin = document_plugins(doc)->items[i];
        if (plugin != first && analysis_can_evaluate(plugin, document_game(doc)) && --index == 0) {
            return &plugin->entry;
        }
    }
    return NULL;
}

static void show(GameReview *state, Review *review) {
    review_destroy(state->latest);
    state->latest = review;
    state->fit_key = 0;
    state->choice.chosen = -1;
}

/* A finished review is worth more than part of a later one. */
static void stop(GameReview *state) {
    state->is_working = false;
    review_stop(state->latest);
    if (state->finished) {
        show(state, state->finished);
        state->finished = NULL;
    }
}

/* A deeper review ends at the node, where the one before it did. */
static bool start(TengenDocument *doc, const Plugin *engine, int node, int depth,
                  const TengenReporter *reporter) {
    ReviewPlan plan = {.depth = depth,
                       .plugins = document_plugins(doc),
                       .search = {.size = sizeof plan.search,
                                  .seed = random_next(document_services(doc)->random)}};
    Review *review = (depth > 0 ? review_create_up_to : review_create)(document_game(doc), node,
                                                                       &plan, reporter);
    if (!review || !(review_name_engine(review, engine->entry.id) || report_no_memory(reporter))) {
        review_destroy(review);
        return false;
    }
    GameReview *state = state_of(doc);
    if (state->is_working) {
        stop(state);
    }
    if (fitting_review(doc) && state->latest->step == STEP_DONE) {
        state->finished = state->latest;
        state->latest = NULL;
    } else {
        state->choice.colour = person_colour(document_game(doc));
    }
    show(state, review);
    state->is_working = true;
    state->is_unasked = state->told_of_start = state->is_unstored = false;
    return true;
}

static bool start_as_command(TengenDocument *doc, const char *analyst, int node, int depth) {
    if (!mode_allows_review(doc)) {
        return false;
    }
    const Plugin *engine =
        analyst[0] ? analysis_engine_for(document_plugins(doc), document_game(doc), analyst)
                   : document_analysis_engine(doc);
    if (!engine) {
        return DOC_REFUSE(doc, TR("No installed opponent can analyse this game."));
    }
    if (analyst[0] && !text_equal(analyst, engine->entry.id)) {
        return DOC_REFUSE(doc, TR("%1 cannot analyse this game."), analyst);
    }
    bool started = start(doc, engine, node, depth, document_reporter(doc));
    if (started) {
        const Review *review = state_of(doc)->latest;
        DOC_TELL(doc,
                 depth > 0 ? TR("Reviewing %1 {move|moves} more deeply.")
                           : TR("Reviewing %1 {move|moves}."),
                 integer_text(review->moments[review->moment_count - 1].number).text);
        rated_game_note_hint(doc);
    }
    return document_finish_or_refuse(doc, started);
}

TengenOk tengen_document_review_start(TengenDocument *doc, const char *analyst) {
    return document_needs_game(doc) && document_needs_text(doc, analyst) &&
           start_as_command(doc, analyst, document_game(doc)->viewed, 0);
}

TengenOk tengen_document_review_deepen(TengenDocument *doc) {
    const Review *review = game_review_finished(doc);
    if (review && review->plan.depth == REVIEW_MAX_DEPTH) {
        return DOC_REFUSE(doc,
                          TR("The review is as deep as it can be. Another engine may see more."));
    }
    return review && start_as_command(doc, review->engine,
                                      review->moments[review->moment_count - 1].last_node,
                                      review->plan.depth + 1);
}

TengenOk tengen_document_review_cancel(TengenDocument *doc) {
    if (!state_of(doc)->is_working) {
        return DOC_REFUSE(doc, TR("No review is running."));
    }
    stop(state_of(doc));
    DOC_TELL(doc, TR("The review was stopped."));
    return document_finish(doc, true);
}

static void tell_of_end(TengenDocument *doc) {
    ReviewVoice voice = game_review_voice(doc);
    Buffer title = {0};
    status_add_title(doc, &title);
    Buffer *text = DOC_TELL(
        doc, document_is_front(doc) ? TR("The review is ready.") : TR("The review of %1 is ready."),
        buffer_text(&title));
    buffer_free(&title);
    wording_add_space(text);
    review_add_summary(&voice, text);
}

static void conclude(TengenDocument *doc, const char *failure) {
    GameReview *state = state_of(doc);
    if (failure) {
        stop(state);
        DOC_TELL(doc, TR("The review was stopped."));
        DOC_SAY(doc, TENGEN_MESSAGE_WARNING, TR("The review failed. %1"), failure);
    } else {
        review_destroy(state->finished);
        state->finished = NULL;
        state->is_unstored = true;
        stop(state);
        tell_of_end(doc);
    }
    document_finish(doc, true);
}

static void work(TengenDocument *doc, Review *review) {
    GameReview *state = state_of(doc);
    Notes notes;
    const TengenReporter *reporter = notes_init(&notes, document_wording(doc));
    uint32_t revision = review->revision;
    ReviewStep step = review->step;
    const Plugin *engine = plugins_get(document_plugins(doc), review->engine, NULL, reporter);
    QueryStatus status =
        engine ? review_poll(review, document_services(doc)->analysis, engine, reporter)
               : QUERY_FAILED;
    if (status == QUERY_DONE || status == QUERY_FAILED) {
        conclude(doc, status == QUERY_FAILED ? notes_error(&notes) : NULL);
    } else if (status == QUERY_STARTING && !state->told_of_start) {
        state->told_of_start = true;
        DOC_TELL(doc, TR("%1 is starting, which can take minutes."),
                 wording_translate(document_wording(doc), engine->entry.name));
    } else if (review->revision != revision) {
        /* The move list takes the grades only now and then, as a screen reader may be in it. */
        document_touch(doc, review->step != step ? ALL_SECTIONS : 1U << TENGEN_SECTION_ANALYSIS);
    }
    notes_clear(&notes);
}

/* The review shows the deeper figures of the view, so that the two agree. */
static void follow_live_analysis(TengenDocument *doc) {
    const Evaluation *evaluation = live_analysis_evaluation(doc);
    int viewed = document_game(doc)->viewed;
    int moment = evaluation ? game_review_moment_of(doc, viewed) : -1;
    if (moment >= 0 && game_review(doc)->moments[moment].last_node == viewed &&
        text_equal(game_review(doc)->engine, document_analysis_engine(doc)->entry.id)) {
        review_refresh(game_review(doc), moment, evaluation);
    }
}

static void follow_ending(TengenDocument *doc, GameReview *state) {
    const Game *game = document_game(doc);
    bool is_in_progress = document_mode(doc)->id == TENGEN_MODE_PLAY;
    if (is_in_progress && state->is_working && state->is_unasked) {
        stop(state);
        document_touch(doc, ALL_SECTIONS);
    } else if (state->was_in_progress && !is_in_progress && document_analysis_engine(doc) &&
               setting_is_on(document_settings(doc), TENGEN_SETTING_REVIEW_AFTER_GAME) &&
               replay_now(game_current(game))->move_number >= MIN_MOVES_UNASKED) {
        state->is_unasked = start(doc, document_analysis_engine(doc), game->root, 0, NULL);
        document_touch(doc, ALL_SECTIONS);
    }
    state->was_in_progress = is_in_progress;
}

static bool write_review(void *doc, Store *store, const TengenReporter *reporter) {
    GameCode code = saving_code_to_restore(document_saving(doc));
    return review_store(state_of(doc)->latest, store, &code, reporter);
}

/* A game in progress is looked up only when it opens, as each move makes another line of it. */
static void follow_library(TengenDocument *doc, GameReview *state) {
    Storage *storage = document_services(doc)->storage;
    GameCode code = saving_code_to_restore(document_saving(doc));
    uint32_t revision = document_revisions(doc)[TENGEN_SECTION_RECORD];
    if (!code.text[0] || !storage_store(storage) || state->is_working) {
        return;
    }
    if (state->is_unstored) {
        state->is_unstored =
            !storage_run(storage, write_review, doc) && store_was_busy(storage_store(storage));
    } else if (!fitting_review(doc) && revision != state->sought_revision &&
               (!state->sought_revision || !state->was_in_progress)) {
        state->sought_revision = revision;
        Review *kept = review_load(document_game(doc), storage_store(storage), &code);
        if (kept) {
            show(state, kept);
            state->choice.colour = person_colour(document_game(doc));
            document_touch(doc, ALL_SECTIONS);
        }
    }
}

static int32_t poll_review(TengenDocument *doc) {
    GameReview *state = state_of(doc);
    follow_ending(doc, state);
    if (state->is_working && !fitting_review(doc)) {
        stop(state);
        DOC_TELL(doc, TR("The review was stopped, as the game has changed."));
        document_finish(doc, true);
    } else if (state->is_working) {
        work(doc, state->latest);
    }
    follow_library(doc, state);
    follow_live_analysis(doc);
    return state->is_working ? POLL_BUSY_MS : POLL_IDLE;
}

const Feature REVIEW_FEATURE = {.state_size = sizeof(GameReview),
                                .release = release,
                                .poll = poll_review,
                                .works_behind = true};
