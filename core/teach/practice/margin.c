#include "teach/practice/margin.h"

#include "analysis/outlook.h"
#include "document/command.h"
#include "document/queries.h"
#include "teach/lesson.h"

enum { EVALUATION_MS = 700 };

int answer_add_move(Record *record, int parent, int width, TengenMove move) {
    int node = record_add_node(record, parent);
    return node != TENGEN_NO_NODE &&
                   record_add(record, node, move.colour == TENGEN_BLACK ? "B" : "W",
                              sgf_point_text(width, move.point).text)
               ? node
               : TENGEN_NO_NODE;
}

bool answer_add_wrong_try(Record *record, int parent, int width, TengenMove move, int reply,
                          const char *comment) {
    int node = answer_add_move(record, parent, width, move);
    TengenMove refutation = {other_colour(move.colour), reply};
    return node != TENGEN_NO_NODE && record_add(record, node, "BM", "1") &&
           record_add(record, node, "C", comment) &&
           (reply < 0 || answer_add_move(record, node, width, refutation) != TENGEN_NO_NODE);
}

void margin_drop(Margin *margin) {
    query_drop(&margin->after_try);
    query_drop(&margin->after_answer);
    margin->is_judging = false;
}

static const Answer *first_right(const Answers *answers) {
    int index = answers->items[0].first_child;
    while (index != NO_ANSWER && !answers->items[index].leads_right) {
        index = answers->items[index].next_sibling;
    }
    return index == NO_ANSWER ? NULL : &answers->items[index];
}

void margin_ask(TengenDocument *doc, TengenMove move) {
    Lesson *lesson = lesson_of(doc);
    Margin *margin = &lesson->margin;
    const Plugin *engine = document_analysis_engine(doc);
    const Answer *right = first_right(&lesson->answers);
    margin_drop(margin);
    margin->is_judging = true;
    margin->move = move;
    if (engine && right && right->move.point != ANY_POINT) {
        margin->after_try = document_ask_after(doc, engine, move, EVALUATION_MS);
        margin->after_answer = document_ask_after(doc, engine, right->move, EVALUATION_MS);
    }
}

static bool add_right_try(Lesson *lesson, const Wording *wording) {
    const Answer *right = first_right(&lesson->answers);
    Record *source = lesson->source;
    int node = answer_add_move(source, lesson->exercise.start, lesson->exercise.facts.width,
                               lesson->margin.move);
    Buffer text = {0};
    WORDING_ADD(wording, &text, TR("That is a good move too."));
    wording_add_item(wording, &text, " ", right->comment);
    bool added = node != TENGEN_NO_NODE && !text.failed && record_add(source, node, "TE", "1") &&
                 record_add(source, node, "C", buffer_text(&text)) &&
                 markup_copy(source, right->node, source, node);
    buffer_free(&text);
    return added;
}

static bool add_wrong_try(Lesson *lesson, const Wording *wording, const Evaluation *evaluation,
                          int32_t loss) {
    Buffer text = {0};
    WORDING_ADD(wording, &text, TR("That loses about %1 {point|points}."),
                integer_text(outlook_points((Outlook){.lead = loss})).text);
    int reply = evaluation->candidate_count > 0 ? evaluation->candidates[0].point : TENGEN_NO_POINT;
    bool added = !text.failed && answer_add_wrong_try(lesson->source, lesson->exercise.start,
                                                      lesson->exercise.facts.width,
                                                      lesson->margin.move, reply, text.bytes);
    buffer_free(&text);
    return added;
}

static bool add_judged_try(Lesson *lesson, const Wording *wording) {
    const Margin *margin = &lesson->margin;
    const Evaluation *tried = query_evaluation_with_lead(margin->after_try);
    const Evaluation *answer = query_evaluation_with_lead(margin->after_answer);
    if (!tried || !answer) {
        return false;
    }
    int32_t loss = (answer->lead - tried->lead) * (margin->move.colour == TENGEN_BLACK ? 1 : -1);
    Answers answers = {0};
    if (!(loss <= margin->points ? add_right_try(lesson, wording)
                                 : add_wrong_try(lesson, wording, tried, loss)) ||
        !answers_read(&lesson->exercise, &answers)) {
        answers_free(&answers);
        return false;
    }
    answers_free(&lesson->answers);
    lesson->answers = answers;
    return true;
}

MarginNews margin_poll(TengenDocument *doc) {
    Lesson *lesson = lesson_of(doc);
    Margin *margin = &lesson->margin;
    if (!margin->is_judging) {
        return MARGIN_IDLE;
    }
    if (query_is_open(margin->after_try) || query_is_open(margin->after_answer)) {
        return MARGIN_WORKING;
    }
    bool is_judged = add_judged_try(lesson, document_wording(doc));
    margin->points = is_judged ? margin->points : 0;
    margin_drop(margin);
    return is_judged ? MARGIN_JUDGED : MARGIN_FAILED;
}
