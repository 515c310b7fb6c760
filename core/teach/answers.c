#include "teach/answers.h"

#include "kit/text.h"
#include "teach/answer_marks.h"

#include <stdlib.h>

/* What a node of the record hands down to its children. */
typedef struct Descent {
    int answer; /* NO_ANSWER under a diagram, which is no line of play */
    int marks;  /* from a node that opens a variation but holds no move */
} Descent;

static int add_answer(Answers *answers, int parent, int node, TengenMove move) {
    if (!ARRAY_RESERVE(answers->items, answers->capacity, answers->count + 1)) {
        answers->texts.failed = true;
        return NO_ANSWER;
    }
    answers->items[answers->count] =
        (Answer){move, parent, NO_ANSWER, NO_ANSWER, node, .comment = ""};
    return answers->count++;
}

static void add_comment(Answers *answers, Answer *answer, const char *comment) {
    if (!comment) {
        return;
    }
    Buffer text = {0};
    buffer_add_text(&text, answer->comment);
    buffer_add_char(&text, '\n');
    add_without_keywords(&text, comment);
    char *trimmed = text_copy_trimmed(buffer_text(&text));
    answers->texts.failed |= text.failed || !trimmed;
    answer->comment = pool_text(&answers->texts, trimmed ? trimmed : "");
    free(trimmed);
    buffer_free(&text);
}

static Descent read_node(const Exercise *exercise, Answers *answers, int node, Descent above) {
    const Record *record = exercise->record;
    if (above.answer == NO_ANSWER || node_has_setup(record, node)) {
        return (Descent){NO_ANSWER, 0};
    }
    TengenMove move = node_move(record, node, exercise->facts.width, exercise->facts.height);
    if (!move.colour && record_get(record, node, SGF_ANY_MOVE)) {
        move = (TengenMove){exercise->learner, ANY_POINT};
    }
    int marks = record_get(record, node, SGF_DEAD_STONES)
                    ? MARKED_RIGHT
                    : answer_mark(record, node, exercise->learner);
    marks |= above.marks;
    bool opens_variation = record_first_child(record, node) != TENGEN_NO_NODE &&
                           (record_first_child(record, record_parent(record, node)) != node ||
                            record_next_sibling(record, node) != TENGEN_NO_NODE);
    if (!move.colour && (opens_variation || above.marks || above.answer == 0)) {
        return (Descent){above.answer, marks};
    }
    int answer = move.colour ? add_answer(answers, above.answer, node, move) : above.answer;
    if (answer != NO_ANSWER) {
        answers->items[answer].marks |= marks;
        add_comment(answers, &answers->items[answer], record_get(record, node, "C"));
    }
    return (Descent){answer, 0};
}

/* Children come after their parents, so one walk backwards is enough. */
static void link_and_rate(Answers *answers) {
    for (int i = answers->count - 1; i > 0; i--) {
        Answer *answer = &answers->items[i];
        Answer *parent = &answers->items[answer->parent];
        answer->next_sibling = parent->first_child;
        parent->first_child = i;
        answer->leads_right |= answer->marks == MARKED_RIGHT;
        parent->leads_right |= answer->leads_right;
    }
}

/* Where nothing is marked right, it is the first line in which nothing is marked wrong. */
static void take_main_line(Answers *answers) {
    int end = 0;
    for (int i = 1; i < answers->count && end == 0; i++) {
        Answer *answer = &answers->items[i];
        answer->marks |= answers->items[answer->parent].marks & MARKED_WRONG;
        end = answer->first_child == NO_ANSWER && !answer->marks ? i : 0;
    }
    for (; end != NO_ANSWER; end = answers->items[end].parent) {
        answers->items[end].leads_right = true;
    }
}

bool answers_read(const Exercise *exercise, Answers *answers) {
    const Record *record = exercise->record;
    *answers = (Answers){0};
    Descent *descents = calloc((size_t)record_node_count(record), sizeof *descents);
    if (!descents || add_answer(answers, NO_ANSWER, exercise->start, exercise->lead_in) != 0) {
        free(descents);
        return false;
    }
    for (int node = record_walk(record, exercise->start, exercise->start); node != TENGEN_NO_NODE;
         node = record_walk(record, exercise->start, node)) {
        descents[node] = read_node(exercise, answers, node, descents[record_parent(record, node)]);
    }
    free(descents);
    link_and_rate(answers);
    if (!answers->items[0].leads_right) {
        take_main_line(answers);
    }
    return !answers->texts.failed;
}

void answers_free(Answers *answers) {
    free(answers->items);
    pool_free(&answers->texts);
    *answers = (Answers){0};
}

int answers_find(const Answers *answers, int parent, TengenMove move) {
    int named = NO_ANSWER;
    int any = NO_ANSWER;
    for (int i = answers->items[parent].first_child; i != NO_ANSWER;
         i = answers->items[i].next_sibling) {
        const Answer *answer = &answers->items[i];
        if (answer->move.colour != move.colour) {
            continue;
        }
        /* Some files list a move twice, once for each line. */
        if (answer->move.point == move.point &&
            (named == NO_ANSWER || (answer->leads_right && !answers->items[named].leads_right))) {
            named = i;
        }
        any = answer->move.point == ANY_POINT && move.point != TENGEN_PASS ? i : any;
    }
    return named != NO_ANSWER ? named : any;
}

/* The first move of this colour that keeps to the line's outcome. A reply has to be legal. */
static int next_move(const Answers *answers, int at, int colour, const Replay *judge) {
    for (int i = answers->items[at].first_child; i != NO_ANSWER;
         i = answers->items[i].next_sibling) {
        const Answer *answer = &answers->items[i];
        if (answer->move.colour == colour &&
            answer->leads_right == answers->items[at].leads_right &&
            (!judge || !replay_judge(judge, answer->move).refusal)) {
            return i;
        }
    }
    return NO_ANSWER;
}

Attempt answers_follow(const Answers *answers, const Exercise *exercise, const Game *game) {
    const Replay *replay = game_current(game);
    Attempt attempt = {0, NO_ANSWER, NO_ANSWER, 0, false};
    for (int depth = exercise->lead_in.colour ? 2 : 1;
         depth < replay->length && attempt.at != NO_ANSWER; depth++) {
        TengenMove move = game_node_move(game, replay->path[depth].node);
        attempt.at = move.colour ? answers_find(answers, attempt.at, move) : attempt.at;
        if (!attempt.wrong_depth &&
            (attempt.at == NO_ANSWER || !answers->items[attempt.at].leads_right)) {
            attempt.wrong_depth = depth;
        }
    }
    if (attempt.at == NO_ANSWER) {
        return attempt;
    }
    int colour = game_to_move(game);
    if (colour != exercise->learner && game_phase(game, replay) == TENGEN_PHASE_PLAY) {
        attempt.reply = next_move(answers, attempt.at, colour, replay);
    } else if (colour == exercise->learner && !attempt.wrong_depth) {
        attempt.next_right = next_move(answers, attempt.at, colour, NULL);
    }
    attempt.is_solved =
        !attempt.wrong_depth && attempt.reply == NO_ANSWER && attempt.next_right == NO_ANSWER;
    return attempt;
}
