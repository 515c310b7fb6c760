/* An evaluator whose figures tests can foresee: ten visits a step, the first three points that it
 * may take, and Black leads by `lead` less the komi. The first move's prior is the seed, and the
 * second's the threads. Its option "fault" makes it misbehave.
 *
 * With ANALYST_ONLY it offers tengen/analyst.h in the evaluator's place. */
#include "kit/report.h"
#include "kit/text.h"
#include "mishaps.h"
#include "os/clock.h"
#include "tengen/evaluator.h"

#include <stdlib.h>

enum { MOVES = 3, VISITS_A_STEP = 10, EVALUATED_OWNER = 60, ESTIMATED_OWNER = 30 };

struct TengenOpponentState {
    char fault[24];
    int32_t lead;
    bool has_started;
    bool was_broken_off;
};

typedef struct Opinion {
    TengenEvaluation evaluation;
    TengenEvaluatedMove moves[MOVES];
    const TengenEvaluatedMove *list[MOVES];
    int8_t ownership[TENGEN_MAX_POINTS];
} Opinion;

static bool has(const TengenOpponentState *state, const char *fault) {
    return text_equal(state->fault, fault);
}

static TengenOpponentState *create(const TengenOpponentSetup *setup,
                                   const TengenReporter *reporter) {
    TengenOpponentState *state = calloc(1, sizeof *state);
    if (state) {
        text_store(state->fault, sizeof state->fault, setup->settings[0].value);
        state->lead = (int32_t)strtol(setup->settings[1].value, NULL, 10) * TENGEN_POINT;
    }
    if (state && has(state, "tells-folder")) {
        REPORT_WARNING(reporter, "%1", setup->data_folder ? setup->data_folder : "none");
    }
    return state;
}

static void destroy(TengenOpponentState *state) { free(state); }

/* Like an engine that tunes itself, it loses a start that is broken off. */
static bool start(TengenOpponentState *state, const TengenSearch *search,
                  const TengenReporter *reporter) {
    if (state->has_started || !text_starts_with(state->fault, "slow-start")) {
        return true;
    }
    if (!search->still_starting || state->was_broken_off) {
        return REPORT_FAILURE(reporter, "It cannot start.");
    }
    for (int i = 0; i < 30 || has(state, "slow-start-forever"); i++) {
        search->still_starting(search->context);
        os_sleep_ms(20);
        if (search->should_stop(search->context)) {
            state->was_broken_off = true;
            return REPORT_FAILURE(reporter, "It was stopped.");
        }
    }
    state->has_started = true;
    return true;
}

static void opine(Opinion *opinion, const TengenOpponentState *state,
                  const TengenPosition *position, const TengenSearch *search,
                  const uint8_t *allowed) {
    int area = position->width * position->height;
    int count = 0;
    for (int point = 0; point <= area && count < MOVES; point++) {
        if (point == area || (position->legal[point] && (!allowed || allowed[point]))) {
            int move = point == area ? TENGEN_PASS : point;
            opinion->moves[count] = (TengenEvaluatedMove){
                .size = sizeof opinion->moves[count],
                .point = move,
                .winrate = 6000 - count,
                .lead = state->lead - position->komi - count,
                .prior = count == 0 ? (int32_t)(search->seed % TENGEN_CERTAIN) : search->threads,
                .line_length = 2,
                .line = {move, TENGEN_PASS}};
            opinion->list[count] = &opinion->moves[count];
            count++;
        }
    }
    memset(opinion->ownership, EVALUATED_OWNER, (size_t)area);
    opinion->evaluation = (TengenEvaluation){.size = sizeof opinion->evaluation,
                                             .winrate = 4000, /* not its best move's */
                                             .has_lead = 1,
                                             .move_count = count,
                                             .moves = opinion->list};
}

static bool is_spent(const TengenSearch *search, int32_t visits, int64_t began) {
    return (search->playouts > 0 && visits >= search->playouts) ||
           (search->time_ms > 0 && os_monotonic_ms() - began >= search->time_ms);
}

static TengenOk choose(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, TengenAnswer *answer,
                       const TengenReporter *reporter) {
    if (!start(state, search, reporter)) {
        return false;
    }
    for (int64_t began = os_monotonic_ms(); search->time_ms > 0 && !is_spent(search, 0, began) &&
                                            !search->should_stop(search->context);) {
        os_sleep_ms(1);
    }
    Opinion opinion;
    opine(&opinion, state, position, search, NULL);
    answer->point = position->move_count > 8 ? TENGEN_PASS : opinion.moves[0].point;
    return true;
}

static TengenOk estimate(TengenOpponentState *state, const TengenPosition *position,
                         const TengenSearch *search, TengenEstimate *result,
                         const TengenReporter *reporter) {
    (void)search;
    memset(result->ownership, ESTIMATED_OWNER, (size_t)position->width * (size_t)position->height);
    return !has(state, "no-estimate") || REPORT_FAILURE(reporter, "It cannot tell.");
}

#ifdef ANALYST_ONLY
#define ID "opponent-analyst"
#define INTERFACE TENGEN_ANALYST_1

/* It answers at once, with a visit for each playout or millisecond that it was given. */
static TengenOk analyse(TengenOpponentState *state, const TengenPosition *position,
                        const TengenSearch *search, TengenAnalysis *analysis,
                        const TengenReporter *reporter) {
    (void)reporter;
    Opinion opinion;
    opine(&opinion, state, position, search, NULL);
    analysis->visits = search->playouts + search->time_ms;
    analysis->has_lead = 1;
    for (int i = 0; i < opinion.evaluation.move_count && i < analysis->capacity; i++) {
        TengenCandidate *candidate = analysis->candidates[analysis->candidate_count++];
        candidate->point = opinion.moves[i].point;
        candidate->chance = opinion.moves[i].winrate;
        candidate->lead = opinion.moves[i].lead;
    }
    return true;
}

static const TengenAnalyst TABLE = {analyse};
#else
#define ID "opponent-streamer"
#define INTERFACE TENGEN_EVALUATOR_1

static void spoil(Opinion *opinion, const TengenOpponentState *state) {
    TengenEvaluation *evaluation = &opinion->evaluation;
    TengenEvaluatedMove *best = &opinion->moves[0];
    evaluation->size = has(state, "size") ? sizeof(uint32_t) : evaluation->size;
    evaluation->moves = has(state, "no-moves") ? NULL : evaluation->moves;
    evaluation->ownership = has(state, "no-ownership") ? NULL : evaluation->ownership;
    best->size = has(state, "move-size") ? 0 : best->size;
    best->point = has(state, "off-board") ? TENGEN_MAX_POINTS : best->point;
    best->winrate = has(state, "winrate") ? TENGEN_CERTAIN + 1 : best->winrate;
    best->prior = has(state, "prior") ? -1 : best->prior;
    best->lead = has(state, "lead") ? INT32_MIN : best->lead;
    best->line[1] = has(state, "line") ? best->point : best->line[1];
    best->line_length = has(state, "line-length") ? INT32_MAX : best->line_length;
    if (has(state, "raw") || has(state, "raw-too-short") || has(state, "raw-ownership")) {
        evaluation->raw_lead = -TENGEN_POINT;
        evaluation->raw_ownership = opinion->ownership;
    }
    if (has(state, "raw-too-short")) {
        evaluation->size = offsetof(TengenEvaluation, raw_lead);
    }
    evaluation->ownership = has(state, "raw-ownership") ? NULL : evaluation->ownership;
    if (has(state, "ownership") || has(state, "raw-ownership")) {
        opinion->ownership[1] = TENGEN_SURELY_BLACK + 1;
    }
    if (has(state, "twice")) {
        opinion->list[1] = best;
    }
}

/* Each move loses five points more than the one before, and its line goes down its column. */
static void give_lines(Opinion *opinion, const TengenPosition *position) {
    for (int i = 0; i < opinion->evaluation.move_count; i++) {
        TengenEvaluatedMove *move = &opinion->moves[i];
        int loss = 5 * TENGEN_POINT * i;
        move->lead = opinion->moves[0].lead + (position->to_move == TENGEN_BLACK ? -loss : loss);
        move->visits = INT32_MAX / 4;
        move->line_length = 3;
        move->line[1] = move->point + position->width;
        move->line[2] = move->point + 2 * position->width;
    }
}

static TengenOk evaluate(TengenOpponentState *state, const TengenPosition *position,
                         const TengenSearch *search, const TengenEvaluationRequest *request,
                         const TengenReporter *reporter) {
    if (!start(state, search, reporter)) {
        return false;
    }
    Opinion opinion;
    opine(&opinion, state, position, search, has(state, "trespass") ? NULL : request->allowed);
    TengenEvaluation *evaluation = &opinion.evaluation;
    evaluation->ownership = request->wants_ownership ? opinion.ownership : NULL;
    spoil(&opinion, state);
    if (has(state, "lines")) {
        give_lines(&opinion, position);
    }
    int64_t began = os_monotonic_ms();
    int64_t due = began;
    for (int32_t visits = VISITS_A_STEP; !has(state, "mute"); visits += VISITS_A_STEP) {
        evaluation->visits = has(state, "shrinks") ? INT32_MAX - visits : visits;
        bool is_last = is_spent(search, visits, began) ||
                       (!has(state, "deaf") && search->should_stop(search->context));
        bool is_due = request->interval_ms > 0 && os_monotonic_ms() >= due && !has(state, "hoards");
        if (is_last || is_due || has(state, "flood")) {
            request->publish(request->context, evaluation);
            due = os_monotonic_ms() + request->interval_ms;
        }
        if (is_last) {
            break;
        }
        crash_if(has(state, "crash"));
        if (!has(state, "flood") || visits > INT32_MAX / 2) {
            os_sleep_ms(has(state, "hang") ? 600000 : 1);
        }
    }
    return !has(state, "refuse") || REPORT_FAILURE(reporter, "It has no opinion.");
}

static const TengenEvaluator TABLE = {evaluate};
#endif

static const TengenLevel *const LEVELS[] = {
    &(const TengenLevel){sizeof(TengenLevel), 0, 400, "hasty", "Hasty", "For tests.", 0, 0},
    &(const TengenLevel){sizeof(TengenLevel), 0, 0, "plain", "Plain", "For tests.", 0, 0}, NULL};

static const TengenOption *const OPTIONS[] = {
    &(const TengenOption){sizeof(TengenOption), TENGEN_OPTION_TEXT, "fault", "Fault", NULL, "", 0,
                          0, NULL},
    &(const TengenOption){sizeof(TengenOption), TENGEN_OPTION_INTEGER, "lead", "Lead", NULL, "10",
                          0, 99, NULL},
    NULL};

static const void *interface_table(const char *id) {
    static const TengenOpponentInfo info = {.size = sizeof info,
                                            .traits =
                                                TENGEN_TRAIT_SIMPLE_KO | TENGEN_TRAIT_TERRITORY,
                                            .min_size = 5,
                                            .max_size = 9,
                                            .levels = LEVELS,
                                            .options = OPTIONS};
    static const TengenOpponent opponent = {&info, create, destroy, choose};
    static const TengenEstimator estimator = {estimate};
    if (text_equal(id, INTERFACE)) {
        return &TABLE;
    }
    if (text_equal(id, TENGEN_ESTIMATOR_1)) {
        return &estimator;
    }
    return text_equal(id, TENGEN_OPPONENT_1) ? &opponent : NULL;
}

const TengenPlugin *tengen_plugin_entry(void) {
    static const TengenPlugin plugin = {sizeof plugin, TENGEN_ABI_REVISION, ID, ID, "1",
                                        "For tests.",  interface_table};
    return &plugin;
}
