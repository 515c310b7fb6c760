#include "host/worker_evaluate.h"

#include "kit/report.h"
#include "os/clock.h"

#include <string.h>

/* An analyst cannot stream, so an endless search is a row of searches, each twice as long. */
enum { FIRST_ROUND_MS = 125, LAST_ROUND_MS = 8000 };
enum { MIN_GAP_MS = 5 };

typedef struct Stream {
    WorkerTasks *tasks;
    const TengenPosition *position;
    int32_t interval_ms;
    int64_t next_at;
    bool has_latest;
    const char *fault; /* of the first publication that could not be read */
    Evaluation latest;
} Stream;

/* What comes much faster than was asked for is left out, so a plugin cannot flood the app. */
static void send_latest(Stream *stream) {
    stream->has_latest = true;
    if (stream->interval_ms == 0 || os_monotonic_ms() < stream->next_at) {
        return;
    }
    cJSON *message = cJSON_CreateObject();
    if (protocol_put_evaluation(message, &stream->latest,
                                stream->position->width * stream->position->height)) {
        stream->tasks->send_progress(stream->tasks->context, message);
    }
    cJSON_Delete(message);
    stream->next_at = os_monotonic_ms() + MIN_GAP_MS + stream->interval_ms / 4;
}

/* Where the plugin names no dead stones, they are the chains that the other side clearly owns. */
static void infer_dead(Evaluation *evaluation, const TengenPosition *position) {
    Board board;
    board_init(&board, position->width, position->height, position->stones);
    uint8_t seen[TENGEN_MAX_POINTS] = {0};
    for (int point = 0; point < board_area(&board); point++) {
        if (!board.stones[point] || seen[point]) {
            continue;
        }
        Region chain;
        board_region(&board, point, &chain);
        int sum = 0;
        for (int i = 0; i < chain.inside.count; i++) {
            sum += evaluation->ownership[chain.inside.points[i]];
        }
        int lost = board.stones[point] == TENGEN_BLACK ? -sum : sum;
        for (int i = 0; i < chain.inside.count; i++) {
            seen[chain.inside.points[i]] = 1;
            evaluation->dead[chain.inside.points[i]] =
                2 * lost > chain.inside.count * TENGEN_SURELY_BLACK;
        }
    }
}

/* NULL, or what is wrong. */
static const char *copy_evaluation(Evaluation *copy, const TengenEvaluation *given,
                                   const TengenPosition *position) {
    if (!given || given->size < offsetof(TengenEvaluation, dead) + sizeof(void *)) {
        return "TengenEvaluation.size";
    }
    if (given->move_count < 0 || (given->move_count > 0 && !given->moves)) {
        return "TengenEvaluation.moves";
    }
    *copy = (Evaluation){.visits = given->visits,
                         .winrate = given->winrate,
                         .lead = given->lead,
                         .has_lead = given->has_lead,
                         .has_ownership = given->ownership != NULL};
    for (int i = 0; i < given->move_count && i < MAX_CANDIDATES; i++) {
        if (!given->moves[i] || !TENGEN_HAS(TengenEvaluatedMove, given->moves[i], line)) {
            return "TengenEvaluatedMove.size";
        }
        copy->candidates[copy->candidate_count++] = *given->moves[i];
    }
    size_t area = (size_t)position->width * (size_t)position->height;
    if (given->ownership) {
        memcpy(copy->ownership, given->ownership, area);
        if (given->dead) {
            memcpy(copy->dead, given->dead, area);
        } else {
            infer_dead(copy, position);
        }
    }
    if (TENGEN_HAS(TengenEvaluation, given, raw_ownership) && given->raw_ownership) {
        copy->has_raw = true;
        copy->raw_lead = given->raw_lead;
        memcpy(copy->raw_ownership, given->raw_ownership, area);
    }
    return NULL;
}

static void publish(void *context, const TengenEvaluation *evaluation) {
    Stream *stream = context;
    if (!stream->fault) {
        stream->fault = copy_evaluation(&stream->latest, evaluation, stream->position);
    }
    if (stream->fault) {
        stream->tasks->stop(stream->tasks->context);
    } else {
        send_latest(stream);
    }
}

bool worker_analyse(WorkerTasks *tasks, const WorkerQuestion *question, Analysis *analysis) {
    *analysis = (Analysis){0};
    TengenCandidate *candidates[MAX_CANDIDATES];
    for (int i = 0; i < MAX_CANDIDATES; i++) {
        candidates[i] = &analysis->candidates[i];
        candidates[i]->size = sizeof(TengenCandidate);
    }
    TengenAnalysis found = {
        .size = sizeof found, .capacity = MAX_CANDIDATES, .candidates = candidates};
    if (!tasks->plugin.analyst->analyse(tasks->state, &question->position, &question->search,
                                        &found, question->reporter)) {
        return false;
    }
    analysis->visits = found.visits;
    analysis->winrate = found.chance;
    analysis->lead = found.lead;
    analysis->has_lead = found.has_lead;
    analysis->candidate_count = found.candidate_count;
    return (found.candidate_count >= 0 && found.candidate_count <= MAX_CANDIDATES) ||
           REPORT_FAILURE(question->reporter, TR("Its analysis holds a figure out of range."));
}

/* An analyst knows of no area, so its moves outside one are left out. */
static void take_analysis(Stream *stream, const Analysis *analysis, const uint8_t *allowed) {
    Evaluation *latest = &stream->latest;
    int area = stream->position->width * stream->position->height;
    *latest = (Evaluation){.visits = analysis->visits > 0 ? analysis->visits : 0,
                           .winrate = analysis->winrate,
                           .lead = analysis->lead,
                           .has_lead = analysis->has_lead};
    for (int i = 0; i < analysis->candidate_count; i++) {
        const TengenCandidate *from = &analysis->candidates[i];
        if (allowed && from->point >= 0 && from->point < area && !allowed[from->point]) {
            continue;
        }
        TengenEvaluatedMove *move = &latest->candidates[latest->candidate_count++];
        *move = (TengenEvaluatedMove){.point = from->point,
                                      .visits = from->visits > 0 ? from->visits : 0,
                                      .winrate = from->chance,
                                      .lead = from->lead,
                                      .line_length = from->line_length};
        memcpy(move->line, from->line, sizeof move->line);
    }
}

static bool ask_analyst(Stream *stream, const WorkerQuestion *question, const uint8_t *allowed) {
    WorkerQuestion round = *question;
    TengenSearch *search = &round.search;
    bool is_endless = search_is_endless(search);
    search->time_ms = is_endless ? FIRST_ROUND_MS : search->time_ms;
    for (;; search->time_ms *= 2) {
        Analysis analysis;
        if (!worker_analyse(stream->tasks, &round, &analysis)) {
            return stream->has_latest && search->should_stop(search->context);
        }
        if (!stream->has_latest || analysis.visits >= stream->latest.visits) {
            take_analysis(stream, &analysis, allowed);
        }
        stream->has_latest = true;
        if (!is_endless || search->time_ms >= LAST_ROUND_MS ||
            search->should_stop(search->context)) {
            return true;
        }
        send_latest(stream);
    }
}

bool worker_evaluate(WorkerTasks *tasks, const WorkerQuestion *question) {
    const TengenReporter *reporter = question->reporter;
    int area = question->position.width * question->position.height;
    uint8_t allowed[TENGEN_MAX_POINTS];
    uint8_t focus[TENGEN_MAX_POINTS];
    EvaluationPlan plan = protocol_get_evaluation_plan(question->request, allowed, focus, area);
    Stream stream = {
        .tasks = tasks, .position = &question->position, .interval_ms = plan.interval_ms};
    TengenEvaluationRequest request = {.size = sizeof request,
                                       .max_moves = MAX_CANDIDATES,
                                       .interval_ms = plan.interval_ms,
                                       .wants_ownership = plan.wants_ownership,
                                       .allowed = plan.allowed,
                                       .context = &stream,
                                       .publish = publish,
                                       .focus = plan.focus};
    const TengenEvaluator *evaluator = tasks->plugin.evaluator;
    bool evaluated = evaluator ? evaluator->evaluate(tasks->state, &question->position,
                                                     &question->search, &request, reporter)
                               : ask_analyst(&stream, question, plan.allowed);
    if (stream.fault || (evaluated && !stream.has_latest)) {
        json_put_int(question->reply, "malformed", 1);
        return REPORT_FAILURE(reporter,
                              stream.fault ? TR("It published an evaluation with a wrong %1.")
                                           : TR("It published no evaluation."),
                              stream.fault);
    }
    return evaluated && (protocol_put_evaluation(question->reply, &stream.latest, area) ||
                         report_no_memory(reporter));
}
