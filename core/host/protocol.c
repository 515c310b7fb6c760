#include "host/protocol.h"

#include "kit/notes.h"
#include "kit/text.h"

enum { MAX_ARGUMENTS = 9, LONGEST_NOTE = 4096 };

static const JsonField POSITION_FIELDS[] = {
    JSON_FIELD(TengenPosition, traits),         JSON_FIELD(TengenPosition, width),
    JSON_FIELD(TengenPosition, height),         JSON_FIELD(TengenPosition, komi),
    JSON_FIELD(TengenPosition, compensation),   JSON_FIELD(TengenPosition, handicap),
    JSON_FIELD(TengenPosition, to_move),        JSON_FIELD(TengenPosition, black_captures),
    JSON_FIELD(TengenPosition, white_captures), JSON_FIELD(TengenPosition, passes),
    JSON_FIELD(TengenPosition, move_count),     {0}};

static const JsonField SEARCH_FIELDS[] = {
    JSON_FIELD(TengenSearch, playouts),   JSON_FIELD(TengenSearch, time_ms),
    JSON_FIELD(TengenSearch, clock_ms),   JSON_FIELD(TengenSearch, threads),
    JSON_FIELD(TengenSearch, may_resign), JSON_FIELD(TengenSearch, ladder_place),
    JSON_FIELD(TengenSearch, ladder_top), {0}};

static const JsonField ANSWER_FIELDS[] = {JSON_FIELD(TengenAnswer, point),
                                          JSON_FIELD(TengenAnswer, chosen_by),
                                          JSON_FIELD(TengenAnswer, playouts),
                                          JSON_FIELD(TengenAnswer, rejected.taken),
                                          JSON_FIELD(TengenAnswer, rejected.suicide),
                                          JSON_FIELD(TengenAnswer, rejected.ko),
                                          JSON_FIELD(TengenAnswer, rejected.off_board),
                                          JSON_FIELD(TengenAnswer, rejected.unreadable),
                                          JSON_FIELD(TengenAnswer, rejected.other),
                                          {0}};

bool protocol_put_question(cJSON *message, const TengenPosition *position,
                           const TengenSearch *search) {
    int area = position->width * position->height;
    return json_put_fields(message, position, POSITION_FIELDS) &&
           json_put_bytes(message, "moves", position->moves,
                          position->move_count * (int)sizeof(TengenMove)) &&
           json_put_bytes(message, "start", position->start, area) &&
           json_put_bytes(message, "stones", position->stones, area) &&
           json_put_bytes(message, "legal", position->legal, area) &&
           json_put_text(message, "memo", position->memo) &&
           json_put_fields(message, search, SEARCH_FIELDS) &&
           json_put_unsigned(message, "seed", search->seed) &&
           json_put_text(message, "level", search->level);
}

static const void *get_array(const cJSON *message, const char *key, Pool *pool, int count,
                             int item_size) {
    void *items = count >= 0 ? pool_array(pool, (size_t)count, (size_t)item_size) : NULL;
    return items && json_get_bytes(message, key, items, count * item_size) ? items : NULL;
}

bool protocol_get_question(const cJSON *message, Pool *pool, TengenPosition *position,
                           TengenSearch *search) {
    *position = (TengenPosition){.size = sizeof *position, .memo = json_text(message, "memo", "")};
    json_get_fields(message, position, POSITION_FIELDS);
    int area = position->width * position->height;
    position->moves = get_array(message, "moves", pool, position->move_count, sizeof(TengenMove));
    position->start = get_array(message, "start", pool, area, 1);
    position->stones = get_array(message, "stones", pool, area, 1);
    position->legal = get_array(message, "legal", pool, area, 1);
    *search = (TengenSearch){.size = sizeof *search,
                             .seed = json_unsigned(message, "seed"),
                             .level = json_text(message, "level", "")};
    json_get_fields(message, search, SEARCH_FIELDS);
    return position->moves && position->start && position->stones && position->legal;
}

/* A name goes into records, so it ends before any byte that is not plain text on one line. */
static void store_name(char name[TENGEN_NAME_CAPACITY], const char *given) {
    size_t length = 0;
    while (length < TENGEN_NAME_CAPACITY - 1 && (unsigned char)given[length] >= ' ') {
        length++;
    }
    length = utf8_valid_length(given, length);
    while (length > 0 && given[length - 1] == ' ') {
        length--;
    }
    memcpy(name, given, length);
    name[length] = '\0';
}

bool protocol_put_answer(cJSON *message, const TengenAnswer *answer) {
    char name[TENGEN_NAME_CAPACITY];
    store_name(name, answer->name);
    return json_put_fields(message, answer, ANSWER_FIELDS) &&
           json_put_text(message, "name", name) &&
           json_put_unsigned(message, "signature", answer->signature) &&
           json_put_text(message, "memo", answer->memo);
}

void protocol_get_answer(const cJSON *message, TengenAnswer *answer) {
    *answer =
        (TengenAnswer){.size = sizeof *answer, .signature = json_unsigned(message, "signature")};
    json_get_fields(message, answer, ANSWER_FIELDS);
    answer->point = json_int(message, "point", TENGEN_NO_POINT);
    store_name(answer->name, json_text(message, "name", ""));
}

bool protocol_put_estimate(cJSON *message, const Estimate *estimate, int area) {
    return json_put_bytes(message, "ownership", estimate->ownership, area) &&
           json_put_bytes(message, "dead", estimate->dead, area) &&
           json_put_bytes(message, "open", estimate->open, area);
}

bool protocol_get_estimate(const cJSON *message, Estimate *estimate, int area) {
    return json_get_bytes(message, "ownership", estimate->ownership, area) &&
           json_get_bytes(message, "dead", estimate->dead, area) &&
           json_get_bytes(message, "open", estimate->open, area);
}

bool protocol_put_analysis(cJSON *message, const Analysis *analysis) {
    return json_put_bytes(message, "analysis", analysis, sizeof *analysis);
}

bool protocol_get_analysis(const cJSON *message, Analysis *analysis) {
    return json_get_bytes(message, "analysis", analysis, sizeof *analysis);
}

bool protocol_put_evaluation_plan(cJSON *message, const EvaluationPlan *plan, int area) {
    return json_put_int(message, "interval_ms", plan->interval_ms) &&
           json_put_int(message, "wants_ownership", plan->wants_ownership) &&
           (!plan->allowed || json_put_bytes(message, "allowed", plan->allowed, area)) &&
           (!plan->focus || json_put_bytes(message, "focus", plan->focus, area));
}

EvaluationPlan protocol_get_evaluation_plan(const cJSON *message, uint8_t *allowed, uint8_t *focus,
                                            int area) {
    return (EvaluationPlan){.interval_ms = json_int(message, "interval_ms", 0),
                            .wants_ownership = json_int(message, "wants_ownership", 0),
                            .allowed =
                                json_get_bytes(message, "allowed", allowed, area) ? allowed : NULL,
                            .focus = json_get_bytes(message, "focus", focus, area) ? focus : NULL};
}

static const JsonField EVALUATION_FIELDS[] = {JSON_FIELD(Evaluation, visits),
                                              JSON_FIELD(Evaluation, winrate),
                                              JSON_FIELD(Evaluation, lead),
                                              JSON_FIELD(Evaluation, raw_lead),
                                              JSON_FIELD(Evaluation, candidate_count),
                                              {0}};

bool protocol_put_evaluation(cJSON *message, const Evaluation *evaluation, int area) {
    return json_put_fields(message, evaluation, EVALUATION_FIELDS) &&
           json_put_int(message, "has_lead", evaluation->has_lead) &&
           json_put_bytes(message, "candidates", evaluation->candidates,
                          evaluation->candidate_count * (int)sizeof(TengenEvaluatedMove)) &&
           (!evaluation->has_ownership ||
            (json_put_bytes(message, "ownership", evaluation->ownership, area) &&
             json_put_bytes(message, "dead", evaluation->dead, area))) &&
           (!evaluation->has_raw ||
            json_put_bytes(message, "raw_ownership", evaluation->raw_ownership, area));
}

bool protocol_get_evaluation(const cJSON *message, Evaluation *evaluation, int area) {
    *evaluation = (Evaluation){.has_lead = json_int(message, "has_lead", 0)};
    json_get_fields(message, evaluation, EVALUATION_FIELDS);
    evaluation->has_ownership = json_get_bytes(message, "ownership", evaluation->ownership, area) &&
                                json_get_bytes(message, "dead", evaluation->dead, area);
    evaluation->has_raw = json_get_bytes(message, "raw_ownership", evaluation->raw_ownership, area);
    return evaluation->candidate_count >= 0 && evaluation->candidate_count <= MAX_CANDIDATES &&
           json_get_bytes(message, "candidates", evaluation->candidates,
                          evaluation->candidate_count * (int)sizeof(TengenEvaluatedMove));
}

bool protocol_put_human_plan(cJSON *message, HumanPolicyPlan plan) {
    return json_put_int(message, "kyu", plan.kyu) && json_put_int(message, "point", plan.point);
}

HumanPolicyPlan protocol_get_human_plan(const cJSON *message) {
    return (HumanPolicyPlan){json_int(message, "kyu", 0), json_int(message, "point", TENGEN_PASS)};
}

bool protocol_put_human_policy(cJSON *message, const HumanPolicy *policy, int area) {
    return json_put_bytes(message, "by_point", policy->by_point, (area + 1) * (int)sizeof(float)) &&
           json_put_bytes(message, "by_rank", policy->by_rank, sizeof policy->by_rank);
}

bool protocol_get_human_policy(const cJSON *message, HumanPolicy *policy, int area) {
    return json_get_bytes(message, "by_point", policy->by_point, (area + 1) * (int)sizeof(float)) &&
           json_get_bytes(message, "by_rank", policy->by_rank, sizeof policy->by_rank);
}

typedef struct NotePart {
    char text[LONGEST_NOTE];
} NotePart;

/* Cut to a length, and with a question mark for each byte that is not UTF-8. */
static NotePart mended(const char *text) {
    NotePart part;
    text_store(part.text, sizeof part.text, text);
    size_t length = strlen(part.text);
    for (size_t at = 0; (at += utf8_valid_length(part.text + at, length - at)) < length;) {
        part.text[at] = '?';
    }
    return part;
}

/* A note lost for lack of memory leaves the reply's "ok" to tell of the failure. */
static void take_note(void *context, const TengenNote *note) {
    if (!note || !note->text ||
        cJSON_GetArraySize(context) >= NOTES_MOST * (note->severity == TENGEN_NOTE_ERROR ? 2 : 1)) {
        return;
    }
    cJSON *item = json_append_object(context);
    cJSON *arguments = cJSON_AddArrayToObject(item, "arguments");
    bool put = json_put_int(item, "severity", note->severity);
    for (int i = 0; put && note->arguments && i < MAX_ARGUMENTS && note->arguments[i]; i++) {
        put = json_append_text(arguments, mended(note->arguments[i]).text);
    }
    if (put) {
        json_put_text(item, "text", mended(note->text).text);
    }
}

TengenReporter protocol_note_taker(cJSON *message) {
    return (TengenReporter){sizeof(TengenReporter), cJSON_AddArrayToObject(message, "notes"),
                            take_note};
}

void protocol_report_notes(const cJSON *message, const TengenReporter *reporter) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, json_member(message, "notes")) {
        const char *phrase[MAX_ARGUMENTS + 2] = {json_text(item, "text", NULL)};
        for (int i = 0; i < MAX_ARGUMENTS; i++) {
            phrase[i + 1] =
                cJSON_GetStringValue(cJSON_GetArrayItem(json_member(item, "arguments"), i));
        }
        if (phrase[0]) {
            report_note(reporter, json_int(item, "severity", TENGEN_NOTE_ERROR), 0, 0, phrase);
        }
    }
}
